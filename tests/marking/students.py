"""Made-up questions and students, worked without the library's arithmetic.

`python -m tests.marking.students 4000` prints how often `check` misjudges 4,000 of each sort.
"""

import math
import random
import statistics
import sys
from collections import Counter
from fractions import Fraction

import naivebayes as nb


def question(rng):
    """Return a model, a row, and class -> its prior and factors, each as (text or None, value)."""
    sizes = {label: rng.randint(4, 12) for label in "abc"[: rng.choice([2, 2, 3])]}
    labels = [label for label, size in sizes.items() for _ in range(size)]
    work = {label: [ratio(size, len(labels))] for label, size in sizes.items()}
    rows, row, kinds = [{} for _ in labels], {}, {}
    for column in "wxyz"[: rng.randint(2, 4)]:
        sort = rng.choice([nb.Categorical] * 4 + [nb.Gaussian, nb.Multinomial])
        kinds[column] = sort()
        if sort is nb.Gaussian:
            cells = [round(rng.gauss(20 + "abc".index(label), 3), 2) for label in labels]
            row[column] = round(rng.gauss(21, 1.5), 1)
            seen = []
        else:
            cells = [rng.choices("pqr", k=3 if sort is nb.Multinomial else 1) for _ in labels]
            known = sorted({word for cell in cells for word in cell})
            seen = rng.choices(known, k=len(cells[0]))
            row[column] = seen if sort is nb.Multinomial else seen[0]
        for each, cell in zip(rows, cells, strict=True):
            each[column] = cell[0] if sort is nb.Categorical else cell
        for label in sizes:
            own = [cell for cell, its in zip(cells, labels, strict=True) if its == label]
            if sort is nb.Gaussian:
                work[label].append((None, statistics.NormalDist.from_samples(own).pdf(row[column])))
            else:
                counts = Counter(word for cell in own for word in cell)
                work[label] += [ratio(counts[x] + 1, counts.total() + len(known)) for x in seen]
    if any(value < 1e-50 for numbers in work.values() for _, value in numbers):
        return question(rng)  # such a density could underflow in a student's product
    return nb.NaiveBayes(1, kinds=kinds).fit(rows, labels), row, work


def ratio(numerator, denominator):
    return f"{numerator}/{denominator}", Fraction(numerator, denominator)


def write(number, places, truncate=False):
    """Write a number to some decimals, or to more where it would show under two digits."""
    places = max(places, 1 - math.floor(math.log10(number)))
    digits = math.floor(Fraction(number) * 10**places + (0 if truncate else Fraction(1, 2)))
    return f"{digits / 10**places:.{places}f}"


def student(rng, work, slip=None, shows_scores=True):
    """Return the steps that a student hands in, with random habits and at most one slip."""
    places, truncate = rng.choice([None, None, 2, 3, 4]), rng.random() < 0.15
    keeps_digits, rounds_on_the_way = rng.random() < 0.4, rng.random() < 0.2
    as_product, score_digits = rng.random() < 0.5, rng.choice([2, 3, 3, 4])
    unlucky = rng.choice(list(work))
    steps, scores = {"priors": {}, "factors": {}, "scores": {}}, {}
    for label, numbers in work.items():
        numbers = list(numbers)
        if label == unlucky and slip in ("priors", "factors"):
            place = 0 if slip == "priors" else rng.randrange(1, len(numbers))
            text, value = miscount(rng, *numbers[place])
            if places or not text:  # `check` takes a wrong number to stand only for itself
                value = Fraction(write(value, places or 4, truncate))
            numbers[place] = text, value
        texts = [t if t and not places else write(x, places or 4, truncate) for t, x in numbers]
        score = 1
        for text, (_, value) in zip(texts, numbers, strict=True):
            score *= value if keeps_digits else Fraction(text)
            score = Fraction(f"{float(score):.3g}") if rounds_on_the_way else score
        if label == unlucky and slip == "scores":
            score *= rng.choice([0.1, 0.5, 0.8, 1.25, 2, 10])
        text = write(score, score_digits - 1 - math.floor(math.log10(score)), truncate)
        steps["scores"][label] = text
        scores[label] = score if keeps_digits or not shows_scores else Fraction(text)
        if rng.random() < 0.3:
            texts[1:] = rng.sample(texts[1:], len(texts) - 1)
        if as_product:
            repeats = Counter(texts[1:]).items()
            powers = [text if n == 1 else f"({text})^{n}" for text, n in repeats]
            steps["factors"][label] = " x ".join([texts[0], *powers])
        else:
            steps["priors"][label], steps["factors"][label] = texts[0], texts[1:]
    posterior = float(scores[unlucky] / sum(scores.values()))
    if slip == "posterior":
        errors = [sign * rng.uniform(0.025, 0.1) for sign in (-1, 1)]  # 0.02 or more once rounded
        posterior += rng.choice([error for error in errors if 0.01 < posterior + error < 1])
    steps["answer"] = {unlucky: write(posterior, rng.choice([2, 3]), truncate and not slip)}
    steps["scores"] = steps["scores"] if shows_scores else {}
    at_fault = "factors" if slip == "priors" and as_product else slip
    return {step: each for step, each in steps.items() if each}, at_fault


def miscount(rng, text, value):
    """Count one too many or too few; or, for a density, use the wrong spread."""
    if text is None:
        return None, value * rng.choice([0.5, 0.8, 1.25, 2])
    numerator, denominator = map(int, text.split("/"))
    return ratio(numerator + rng.choice([-1, 1] if numerator > 1 else [1]), denominator)


def misjudged(slips, count, shows_scores=True):
    """Return the seeds of students whose wrong steps are not exactly the one with the slip."""
    seeds = []
    for seed in range(count):
        rng = random.Random(seed)
        model, row, work = question(rng)
        steps, at_fault = student(rng, work, rng.choice(slips), shows_scores)
        marks = nb.check(model, row, **steps).steps
        if {step for step in marks if marks[step] == "wrong"} != {at_fault} - {None}:
            seeds.append(seed)
    return seeds


# The sort of student -> the slips that they make, and the largest share that may be misjudged.
AIMS = {
    "honest rounding": ([None], 0.02),
    "a slip before the posterior": (["priors", "factors", "scores"], 0.005),
    "a wrong final division": (["posterior"], 0.01),
}

if __name__ == "__main__":
    for sort, (slips, aim) in AIMS.items():
        seeds = misjudged(slips, count := int(sys.argv[1]))
        print(f"{sort}: {len(seeds) / count:.2%} misjudged (aim {aim:.1%}); seeds {seeds[:10]}")
