"""Made-up students who answer a whole question of a class set, from only what the paper prints.

Each is marked twice: from a sheet, and from answers.csv.
`python -m tests.marking.scripts 3000` prints how often `examples.mark` misjudges 3,000 of a sort.
"""

import math
import random
import statistics
import sys
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import islice

from examples.exercise.fair import fair_seeds
from examples.exercise.questions import made_up_question
from examples.mark import returned, typed
from examples.mark.awarding import mark_question
from examples.mark.scripts import Script
from examples.problems import KINDS

from .students import miscount, ratio, write

SLIPS = ["prior", "factor", "score", "probability"]
GAUSSIAN_SLIPS = ["mean", "variance over n", "stdev for variance", "sum of squares"]
DENOMINATORS = ("total", "vocabulary")  # each of these slips is in several factors
MORE_SLIPS = {
    "categories": ["total"],
    "smoothing": ["total"],
    "text": ["total", "vocabulary"],
    "numbers": GAUSSIAN_SLIPS,
    "mixed": GAUSSIAN_SLIPS,
}
BLUFF = "bluff"  # invented factors, and then right arithmetic
MOST_FOR_A_BLUFF = 5  # half marks


def events(problem, kind):
    """Return the word or the column of each factor."""
    return problem.query.split() if kind == "text" else list(problem.query)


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
        self.off_by = rng.choice([1, 1, 2])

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

    def as_wrong(self, text, value):
        """`check` takes a wrong number to stand only for itself, as it is written."""
        is_decimal = self.places or not text
        return text, Fraction(
            write(value, self.places or 4, self.truncates)
        ) if is_decimal else value

    def guess(self):
        """Return a fraction that looks like a factor."""
        total = self.rng.randint(3, 12)
        return ratio(self.rng.randint(1, total - 1), total)

    def line(self, problem, kind, label, slip):
        """Return one class's cells, and the score that the student goes on with."""
        (work, numbers), cells = counted(problem, kind, label), {}
        if numbers:
            cells, density = self.gaussian(numbers, list(problem.query.values())[-1], slip)
            work.append(density)
        names = ["prior", *events(problem, kind)]
        if slip in ("prior", "factor"):
            place = 0 if slip == "prior" else self.rng.randrange(1, len(work))
            wrong = self.as_wrong(*miscount(self.rng, *work[place]))
            work = [wrong if x == names[place] else w for x, w in zip(names, work, strict=True)]
        elif slip in DENOMINATORS:
            parts = (map(int, text.split("/")) for text, _ in work[1:])
            work[1:] = [self.as_wrong(*ratio(n, total + self.off_by)) for n, total in parts]
        elif slip == BLUFF:
            guesses = {name: self.guess() for name in names[1:]}
            work[1:] = [self.as_wrong(*guesses[name]) for name in names[1:]]
            cells = {step: str(self.rng.randint(2, 99)) for step in cells}
        texts, values = [], []
        for text, value in work:
            is_decimal = not text or (self.places and "√" not in text)
            texts.append(write(value, self.places or 4, self.truncates) if is_decimal else text)
            values.append(Fraction(texts[-1]) if is_decimal and not self.keeps_digits else value)
        error = self.rng.choice([0.1, 0.5, 0.8, 1.25, 2, 10]) if slip == "score" else 1
        cells["score"], score = (self.log_score if kind == "text" else self.score)(values, error)
        prior, *factors = texts
        on_sheet = Counter(zip(names[1:], factors, strict=True))
        cells["sheet"] = [prior] + [
            f"({text})^{n}" if n > 1 and self.repeats == "power" else text
            for (_, text), n in on_sheet.items()
        ]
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
        """Return class -> its cells. Most slips are made in one class."""
        rng, lines, scores = self.rng, {}, {}
        unlucky, other = rng.sample(problem.model.classes, 2)
        for label in problem.model.classes:
            own_slip = slip if label == unlucky or slip in ("vocabulary", BLUFF) else None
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


def from_answers_csv(question, lines):
    script = Script(question)
    for label, cells in lines.items():
        typed.add_line(script, label, cells)
    return script


def from_a_sheet(question, lines):
    answers = {}
    for label, cells in lines.items():
        prior, *factors = cells["sheet"]
        slots = question.slots_of("factors", label)
        answers.update(zip(slots, factors, strict=True))
        for column, step in typed.STEP_OF.items():
            text = prior if column == "prior" else cells.get(column)
            answers.update(dict.fromkeys(question.slots_of(step, label), text))
        if "prediction" in cells:
            answers[question.slots[-1]] = cells["prediction"]
    script = Script(question)
    returned.add_answers(script, [f"{slot.label}: {text}" for slot, text in answers.items()])
    return script


WAYS = {"sheet": from_a_sheet, "answers.csv": from_answers_csv}


@cache
def questions(kind, count):
    return [made_up_question(seed, kind) for seed in islice(fair_seeds(0, kind), count)]


def answered(seed, sort, different=100):
    """Return a student's slip, question and cells. `sort` is "honest", "slip" or "bluff"."""
    rng = random.Random(seed)
    kind = rng.choice(list(KINDS))
    question = rng.choice(questions(kind, different))
    slips = {"honest": None, "slip": rng.choice(SLIPS + MORE_SLIPS.get(kind, [])), BLUFF: BLUFF}
    return slips[sort], question, Student(rng).answer(question.problem, kind, slips[sort])


def cost(slip, kind, classes):
    """Return what one slip should cost, from the marks that the paper prints."""
    factor = {"numbers": 2, "mixed": 1}.get(kind, Fraction(4, 3))
    marks = dict.fromkeys(["factor", *DENOMINATORS], factor) | {"score": 2, "probability": 2}
    return Fraction(marks.get(slip, 1), classes)


def verdict(slip, question, lines, mark):
    """Return who the student is, and whether the mark is unfair."""
    if slip is None:
        return {"honest, and short of 10": mark != 10}
    if slip == BLUFF:
        return {f"a bluff, with over {MOST_FOR_A_BLUFF}": mark > MOST_FOR_A_BLUFF}
    # A standard deviation of 1 is its variance too, so writing it is no mistake.
    has_stdev_1 = any(cells.get("variance") == "1" for cells in lines.values())
    who = "one slip"
    if slip in DENOMINATORS:
        has_fractions = any("/" in cells["factors"] for cells in lines.values())
        who = f"a miscounted {slip}, in {'fractions' if has_fractions else 'decimals'}"
    return {
        f"{who}, charged twice": mark < 10 - cost(slip, question.kind, len(lines)),
        f"{who}, missed": mark == 10 and not (slip == "stdev for variance" and has_stdev_1),
    }


def misjudged(count, way, different=100):
    """Return each sort of misjudgement -> seed -> whether that student suffered it."""
    found = defaultdict(dict)
    for seed in range(count):
        for sort in ("honest", "slip", BLUFF):
            slip, question, lines = answered(seed, sort, different)
            mark = mark_question(WAYS[way](question, lines)).mark
            for name, is_unfair in verdict(slip, question, lines, mark).items():
                found[name][seed] = is_unfair
    return found


if __name__ == "__main__":
    for way in WAYS:
        for sort, students in sorted(misjudged(int(sys.argv[1]), way).items()):
            seeds = [seed for seed, is_unfair in students.items() if is_unfair]
            print(f"{way}: {sort}: {len(seeds)} of {len(students)}; seeds {seeds[:8]}")
