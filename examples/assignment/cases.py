"""The calls that are graded, drawn from a seed. Their data is made up, except for the penguins.

For each function of the starter, the one of the same name here yields its calls: what is special
about each, and its arguments. Plain cases have no missing cell, zero or extreme. They come first,
with the smallest at the start, since a report shows the first case that fails.
"""

import math
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from examples.assignment import answer_key, mistakes, tables
from examples.assignment.tables import RARE_SOIL, SOILS, TREES, telling_call

Calls = Iterator[tuple[str, tuple]]

PLAIN = ""
PENGUINS = "the penguins"
TOPICS = ["art", "food", "news", "sport"]
WORDS = ["big", "cup", "day", "new", "red", "top", "win"]


class Case(NamedTuple):
    """One call, and what it should return."""

    special: str  # what makes it harder than a plain case, in words for the report
    arguments: tuple
    expected: Any


def shuffled(rng: Random, items: list) -> list:
    return rng.sample(items, len(items))


def mix(rng: Random, groups: dict) -> tuple[list, list]:
    """Return the cells and their labels in a random order, from class -> its cells."""
    pairs = shuffled(rng, [(cell, label) for label, cells in groups.items() for cell in cells])
    return [cell for cell, _ in pairs], [label for _, label in pairs]


def every_value(rng: Random, classes: list, values: list) -> dict:
    """Return class -> cells. Each class has every value, a repeat, and a size of its own."""
    return {label: values + rng.choices(values, k=n) for n, label in enumerate(classes, 1)}


def tenths(rng: Random, keys: list) -> dict:
    """Return key -> probability. They are different tenths above 0, and add up to 1."""
    while True:
        parts = rng.sample(range(1, 8), len(keys))
        if sum(parts) == 10:
            return {key: part / 10 for key, part in zip(keys, parts, strict=True)}


def fit_priors(rng: Random) -> Calls:
    for sizes in [(rng.choice([1, 2]), 5), rng.sample(range(1, 6), 3), rng.sample(range(1, 6), 4)]:
        classes = rng.sample(TREES, len(sizes))
        labels = [label for label, n in zip(classes, sizes, strict=True) for _ in range(n)]
        yield PLAIN, (shuffled(rng, labels),)
    yield "only one class", ([rng.choice(TREES)] * rng.randint(1, 3),)


def fit_categorical(rng: Random) -> Calls:
    for classes, values, smoothing in [(2, 2, 1), (2, 3, 0.5), (3, 2, 2)]:
        groups = every_value(rng, rng.sample(TREES, classes), rng.sample(SOILS, values))
        yield PLAIN, (*mix(rng, groups), smoothing)
    a, b = rng.sample(TREES, 2)
    *values, rare = rng.sample(SOILS, 3)
    groups = every_value(rng, [a, b], values)
    with_rare = {a: groups[a], b: [values[0], rare]}
    yield "a value that one class never has", (*mix(rng, with_rare), 1)
    yield "smoothing=0", (*mix(rng, with_rare), 0)
    yield "a cell that is None", (*mix(rng, {a: [*groups[a], None], b: groups[b]}), 1)
    with_none = {a: [*groups[a], None, None], b: [*groups[b], None]}
    yield "cells that are None", (*mix(rng, with_none), 0.5)


def fit_gaussian(rng: Random) -> Calls:
    a, b, c = rng.sample(TREES, 3)

    def whole(n: int) -> list:
        return rng.sample(range(1, 13), n)

    yield PLAIN, mix(rng, {a: whole(2), b: whole(3)})
    yield PLAIN, mix(rng, {a: whole(3) + whole(1), b: [x / 10 for x in whole(3)], c: whole(2)})
    yield PLAIN, mix(rng, {a: [-x for x in whole(3)], b: 2 * whole(2)})
    yield "a number that is 0", mix(rng, {a: [0, *whole(2)], b: [0.0, -rng.randint(1, 9)]})
    yield "a cell that is None", mix(rng, {a: [None, *whole(3)], b: whole(2)})
    yield "cells that are None", mix(rng, {a: [None, None, *whole(2)], b: [None, *whole(3)]})


def gaussian_log_density(rng: Random) -> Calls:
    for variance in [rng.choice([4, 9, 16]), rng.choice([2, 3, 5]), rng.choice([0.25, 0.5])]:
        x, mean = rng.sample(range(1, 9), 2)
        yield PLAIN, (x, mean, variance)
    yield PLAIN, (-rng.randint(1, 9) / 10, -1, rng.choice([0.04, 0.09]))
    mean = rng.randint(1, 9)
    stdev = rng.randint(2, 6)
    yield "a number that is 0", (0, mean, stdev**2)
    yield "a mean that is 0", (mean, 0, stdev**2)
    yield "x at the mean", (mean, mean, stdev**2)
    yield "x very far from the mean", (mean + 50 * stdev, mean, stdev**2)
    yield "x very far from the mean", (mean - 45 * stdev, mean, stdev**2)


def fit_multinomial(rng: Random) -> Calls:
    for classes, size, smoothing in [(2, 2, 1), (2, 3, 0.5), (3, 2, 2)]:
        words = rng.sample(WORDS, size)
        groups = every_value(rng, rng.sample(TOPICS, classes), words)
        documents = {label: [shuffled(rng, document)] for label, document in groups.items()}
        documents[rng.choice(list(groups))].append(rng.sample(words, 2))
        yield PLAIN, (*mix(rng, documents), smoothing)
    a, b = rng.sample(TOPICS, 2)
    x, y, z = rng.sample(WORDS, 3)
    documents = {a: [[x, y, x]], b: [[z], [y] * rng.randint(1, 3)]}
    yield "a word that one class never has", (*mix(rng, documents), 1)
    yield "smoothing=0", (*mix(rng, documents), 0)
    yield "an empty document", (*mix(rng, {a: [[x, y, x], []], b: [[y, x]]}), 1)


def log_scores(rng: Random) -> Calls:
    def model(classes: int, words: list) -> tuple[dict, dict]:
        priors = tenths(rng, rng.sample(TOPICS, classes))
        return priors, {label: tenths(rng, words) for label in priors}

    x, y, z, unknown = rng.sample(WORDS, 4)
    yield PLAIN, (*model(2, [x, y]), shuffled(rng, [x, y, x]))
    yield PLAIN, (*model(3, [x, y, z]), shuffled(rng, [y, z, z, z]))
    priors, likelihoods = model(2, [x, y])
    a, b = priors
    with_zero = {a: {x: 0.0, y: 1.0}, b: likelihoods[b]}
    yield "an unknown word", (priors, likelihoods, [x, unknown, y])
    long = [x] * rng.randint(1000, 1500) + [y] * rng.randint(1000, 1500)
    yield "a very long document", (priors, likelihoods, long)
    yield "a likelihood of 0", (priors, with_zero, [y, x])
    yield "a likelihood of 0 that is not needed", (priors, with_zero, [y])
    yield "P(class) = 0", ({a: 0.0, b: 1.0}, likelihoods, [x, y])
    yield "an empty document", (priors, likelihoods, [])


def posterior(rng: Random) -> Calls:
    def near(*levels: float) -> tuple[dict]:
        classes = rng.sample(TOPICS, len(levels))
        gaps = rng.sample(range(1, 13), len(levels))
        scores = [level - gap / 2 for level, gap in zip(levels, gaps, strict=True)]
        return (dict(zip(classes, shuffled(rng, scores), strict=True)),)

    yield PLAIN, near(0, 0)
    yield PLAIN, near(-5, -5, -5)
    yield PLAIN, near(-1, -1, -1, -1)
    yield "very low log scores", near(-10_000, -10_000)
    [scores] = near(-2000, -2000, -9000)
    for descending in (False, True):  # so that the first score is not always the largest
        ordered = sorted(scores.items(), key=lambda item: item[1], reverse=descending)
        yield "log scores that are thousands apart", (dict(ordered),)
    yield "a log score of -inf", near(0, 0, -math.inf)
    yield "very low log scores, and -inf", near(-10_000, -10_000, -math.inf)


def evaluate(rng: Random) -> Calls:
    def call(counts: dict) -> tuple:
        pairs = shuffled(rng, [pair for pair, n in counts.items() for _ in range(n)])
        return [actual for actual, _ in pairs], [predicted for _, predicted in pairs], yes

    yes, no, other = rng.sample(TREES, 3)
    fp, fn = rng.sample([1, 2, 3], 2)  # different, so that precision and recall differ
    tp = rng.randint(1, 3)
    tn = rng.randint(1, 3)
    yield PLAIN, call({(yes, yes): tp, (no, yes): fp, (yes, no): fn, (no, no): tn})
    yes, no = no, yes  # so that the positive class is not always the first in sorted order
    counts = {(yes, yes): rng.randint(1, 5), (other, yes): fn, (yes, no): fp}
    yield PLAIN, call(counts | {(no, other): rng.randint(1, 3), (other, other): rng.randint(1, 3)})
    yield "no predicted positive", call({(yes, no): fn, (no, no): rng.randint(1, 5)})
    yield "no actual positive", call({(no, yes): fp, (no, no): rng.randint(1, 5)})
    yield "no true positive", call({(no, yes): fp, (yes, no): fn, (no, no): rng.randint(1, 5)})


def classify(rng: Random) -> Calls:
    yield PLAIN, telling_call(rng, mistakes.NoPrior())
    yield PLAIN, telling_call(rng, mistakes.UnsmoothedDenominator())
    yield PLAIN, telling_call(rng, mistakes.VarianceOverN())
    yield PLAIN, telling_call(rng, mistakes.StdevForVariance())
    yield PLAIN, telling_call(rng, mistakes.StdevInDensity(2, 2))
    yield PLAIN, telling_call(rng, mistakes.OtherBase(10))
    yield PLAIN, tables.two_row_call(rng)
    yield PLAIN, tables.wide_call(rng)
    own_vocabulary = mistakes.OwnVocabulary(in_size=True, in_keys=False)
    rare = {"soil": RARE_SOIL}
    no_soil = {"soil": None}
    for mistake in own_vocabulary, mistakes.OtherSmoothing(0.5), mistakes.OtherSmoothing(2):
        yield "a value that one class never has", telling_call(rng, mistake, rare, rare)
    yield "a category that training never saw", telling_call(rng, tables.UnseenSmoothed(), {}, rare)
    yield "a number that is 0", telling_call(rng, tables.ZeroAsMissing(), {"year": 0})
    yield "a number that is 0", telling_call(rng, tables.ZeroAsMissing(), {}, {"year": 0})
    yield "a cell that is None", telling_call(rng, mistakes.NoneAsValue(), no_soil)
    yield "a cell that is None", telling_call(rng, tables.RowsDropped(), {"year": None})
    yield "cells that are None", telling_call(rng, mistakes.NoneAsValue(), no_soil, no_soil)
    train, _ = tables.small_table(rng)
    yield "cells that are None", (train, "tree", [{"soil": None, "year": None}])
    yield "numbers very far from every mean", tables.far_call(rng)
    yield PENGUINS, tables.penguin_call(rng)


def draw_cases(function: str, seed: int) -> list[Case]:
    """Return the cases of the function with this name. One seed always gives the same ones."""
    calls = globals()[function](Random(f"{seed} {function}"))
    return [Case(special, call, answer_key.expected(function, *call)) for special, call in calls]
