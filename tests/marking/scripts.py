"""Made-up students who answer a whole question of a class set, from only what the paper prints.

`python -m tests.marking.scripts 3000` prints how often `examples.mark` misjudges 3,000 of a sort.
"""

import math
import random
import statistics
import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import islice

from examples.exercise.fair import fair_seeds
from examples.mark.awarding import mark_question
from examples.mark.scripts import Script
from examples.problems import KINDS, make_problem

from .students import miscount, ratio, write

SLIPS = ["prior", "factor", "score", "probability"]
GAUSSIAN_SLIPS = ["mean", "variance over n", "stdev for variance", "sum of squares"]


def counted(problem, kind, label):
    """Return a class's prior and categorical factors as (text, value), and its numbers."""
    table, query = problem.table, problem.query
    target = list(table[0])[0 if kind == "probabilities" else -1]
    own = [row for row in table if row[target] == label]
    if kind == "probabilities":
        stated = [own[0]["Prior"], *(own[0][c] if v else 1 - own[0][c] for c, v in query.items())]
        return [ratio(round(10 * p), 10) for p in stated], []
    work, numbers, added = [ratio(len(own), len(table))], [], int(kind == "smoothing")
    if kind == "text":
        words = Counter(word for row in own for word in row["text"].split())
        known = {word for row in table for word in row["text"].split()}
        return work + [ratio(words[w] + 1, words.total() + len(known)) for w in query.split()], []
    for column, value in query.items():
        cells = [row[column] for row in own]
        if isinstance(value, str):
            values = len({row[column] for row in table})
            work.append(ratio(cells.count(value) + added, len(own) + added * values))
        else:
            numbers = cells
    return work, numbers


class Student:
    """Random habits of writing and rounding, which are the same for each class."""

    def __init__(self, rng):
        self.rng = rng
        self.places, self.truncates = rng.choice([None, None, 2, 3, 4]), rng.random() < 0.15
        self.keeps_digits, self.rounds_on_the_way = rng.random() < 0.4, rng.random() < 0.2
        self.prior_is = rng.choice(["apart", "apart", "first", "also first", "last"])
        self.repeats = rng.choice(["listed", "listed", "power"])
        self.digits, self.shows_formula = rng.choice([2, 3, 3, 4]), rng.random() < 0.3

    def gaussian(self, numbers, x, slip):
        """Return the cells for the mean and the variance, and the density as (text, value)."""
        n, mean = len(numbers), Fraction(sum(numbers), len(numbers))
        mean += self.rng.choice([-1, 1, Fraction(1, 2)]) if slip == "mean" else 0
        squares = sum((each - mean) ** 2 for each in numbers)
        squares += self.rng.choice([1, 2, 4]) if slip == "sum of squares" else 0
        variance = squares / (n if slip == "variance over n" else n - 1)
        text = write(variance, self.places or 2, self.truncates)
        variance = float(variance if self.keeps_digits else text)
        density = statistics.NormalDist(float(mean), math.sqrt(variance)).pdf(x)
        formula = (
            f"1/√(2π x {variance:.8g}) x e^(-({x} - {float(mean):g})^2 / (2 x {variance:.8g}))"
        )
        text = f"{math.sqrt(variance):g}" if slip == "stdev for variance" else text
        cells = {"mean": f"{float(mean):g}", "variance": text}
        return cells, (formula if self.shows_formula and slip != "factor" else None, density)

    def line(self, problem, kind, label, slip):
        """Return one class's cells, and the score that the student goes on with."""
        (work, numbers), cells = counted(problem, kind, label), {}
        if numbers:
            cells, density = self.gaussian(numbers, list(problem.query.values())[-1], slip)
            work.append(density)
        if slip in ("prior", "factor"):
            place = 0 if slip == "prior" else self.rng.randrange(1, len(work))
            text, value = miscount(self.rng, *work[place])
            if self.places or not text:  # `check` takes a wrong number to stand only for itself
                value = Fraction(write(value, self.places or 4, self.truncates))
            work[place] = text, value
        texts, values = [], []
        for text, value in work:
            is_decimal = not text or (self.places and "√" not in text)
            texts.append(write(value, self.places or 4, self.truncates) if is_decimal else text)
            values.append(Fraction(texts[-1]) if is_decimal and not self.keeps_digits else value)
        error = self.rng.choice([0.1, 0.5, 0.8, 1.25, 2, 10]) if slip == "score" else 1
        cells["score"], score = (self.log_score if kind == "text" else self.score)(values, error)
        prior, *factors = texts
        if self.repeats == "power":
            factors = [t if n == 1 else f"({t})^{n}" for t, n in Counter(factors).items()]
        before = [prior] if self.prior_is in ("first", "also first") else []
        cells["factors"] = " x ".join(
            before + factors + ([prior] if self.prior_is == "last" else [])
        )
        cells["prior"] = "" if self.prior_is in ("first", "last") else prior
        return cells, score

    def score(self, values, error):
        """Return a product as it is written, and as the student goes on with it."""
        score = Fraction(str(error))
        for value in values:
            score *= Fraction(value)
            score = Fraction(f"{float(score):.3g}") if self.rounds_on_the_way else score
        text = write(score, self.digits - 1 - math.floor(math.log10(score)), self.truncates)
        return text, score if self.keeps_digits and error == 1 else Fraction(text)

    def log_score(self, values, error):
        """The same, in logarithms to base 10."""
        logs = [math.log10(value) for value in [*values, error]]
        total = sum(logs if self.keeps_digits else [round(x, self.digits) for x in logs])
        text = f"{total:.{self.digits}f}"
        return text, 10 ** (total if self.keeps_digits and error == 1 else float(text))

    def answer(self, problem, kind, slip=None):
        """Return class -> its cells. The slip is made in one class."""
        rng, lines, scores = self.rng, {}, {}
        unlucky, other = rng.sample(problem.model.classes, 2)
        for label in problem.model.classes:
            own_slip = slip if label == unlucky else None
            lines[label], scores[label] = self.line(problem, kind, label, own_slip)
        shares = {label: score / sum(scores.values()) for label, score in scores.items()}
        if slip == "probability":  # the other class gets the rest
            error = rng.uniform(0.3, 0.9) * shares[unlucky]
            shares[unlucky], shares[other] = shares[unlucky] - error, shares[other] + error
        in_percent = rng.random() < 0.15
        for label, share in shares.items():
            text = (
                f"{float(share):.2f}"
                if share < 0.1
                else write(share, 2, self.truncates and not slip)
            )
            lines[label]["probability"] = f"{100 * float(text):.0f}%" if in_percent else text
        if slip is None and rng.random() < 0.2:
            lines[other]["probability"] = ""
        lines[other]["prediction"] = max(shares, key=shares.get)
        return lines


@cache
def problems(kind, count):
    return [make_problem(seed, kind) for seed in islice(fair_seeds(0, kind), count)]


def marked(seed, slips, different=100):
    """Return a student's slip, script and mark."""
    rng = random.Random(seed)
    kind = rng.choice(list(KINDS))
    problem = rng.choice(problems(kind, different))
    slip = rng.choice(SLIPS + (GAUSSIAN_SLIPS if kind in ("numbers", "mixed") else []))
    script = Script(kind, problem, Student(rng).answer(problem, kind, slip if slips else None))
    return slip, script, mark_question(script).mark


def cost(slip, script):
    """Return what one slip should cost, from the marks that the paper prints."""
    has_numbers, classes = script.kind in ("numbers", "mixed"), len(script.lines)
    factor = {"numbers": 2, "mixed": 1}[script.kind] if has_numbers else Fraction(4, 3)
    return Fraction({"factor": factor, "score": 2, "probability": 2}.get(slip, 1), classes)


def has_stdev_1(script):
    """A standard deviation of 1 is its variance too, so writing it is no mistake."""
    return "1" in script.column("variance").values()


def misjudged(count, different=100):
    """Return each sort of misjudgement -> the seeds of the students who suffered it."""
    seeds = {"honest, and short of 10": [], "one slip, charged twice": [], "one slip, missed": []}
    for seed in range(count):
        if marked(seed, False, different)[2] != 10:
            seeds["honest, and short of 10"].append(seed)
        slip, script, mark = marked(seed, True, different)
        if mark < 10 - cost(slip, script):
            seeds["one slip, charged twice"].append(seed)
        elif mark == 10 and not (slip == "stdev for variance" and has_stdev_1(script)):
            seeds["one slip, missed"].append(seed)
    return seeds


if __name__ == "__main__":
    for sort, seeds in misjudged(count := int(sys.argv[1])).items():
        print(f"{sort}: {len(seeds) / count:.2%}; seeds {seeds[:10]}")
