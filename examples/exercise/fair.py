"""Choose the seeds whose problems are fair to students.

In a fair problem the data agrees with common sense, and each common mistake changes the answer
by more than 0.01, so that no student is right by luck.
"""

import math
import random
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import NormalDist
from typing import Any, NamedTuple

import naivebayes as nb
from examples.problems import MIXED, TOPICS, Problem, make_problem

Work = dict[Any, list[float]]  # class -> its prior, and then its factors

# class -> the feature values that should be more likely in it than in any other.
TYPICAL = {
    "late": {"Weather": "snow", "Traffic": "heavy"},
    "on time": {"Weather": "dry", "Day": "weekend"},
    "bland": {"Skin": "green"},
    "sweet": {"Sound": "hollow"},
    "thrived": {"Soil": "loam", "Light": "sun", "Water": "daily"},
    "hit": {"Budget": "high"},
    "cold": {"Sneezing": True},
    "flu": {"Fever": True, "Cough": True},
    "battery": {"Clicks": True},
    "fuel": {"Lights": True, "Smell": True},
    "crow": {"Alone": True},
    "rook": {"Calling": True},
    "orange": {"Peel": "rough"},
    "duck": {"Shell": "white"},
    "car": {"Sky": "wet"},
}
# Classes from the smallest numbers to the largest.
RISING = [("early", "late"), ("small", "large"), ("coast", "hills"), *(s[1][1:] for s in MIXED)]


def makes_sense(problem: Problem) -> bool:
    """Whether large kittens are the longer ones, spam says "prize", and so on."""
    tables = problem.model.likelihoods
    classes = problem.model.classes
    typical = [(k, *pair) for k in classes for pair in TYPICAL.get(k, {}).items()]
    for _, _, liked in TOPICS:
        typical += [(k, "text", word) for k in classes for word in liked.get(k, "").split()]
    for label, column, value in typical:
        if column in tables and value in tables[column][label]:
            rivals = [tables[column][other][value] for other in classes if other != label]
            if tables[column][label][value] <= max(rivals):
                return False
    for gaussians in (table for table in tables.values() if is_gaussian(table)):
        [order] = (order for order in RISING if sorted(order) == classes)
        if any(gaussians[a].mean >= gaussians[b].mean for a, b in pairwise(order)):
            return False
    return True


def is_gaussian(table: Any) -> bool:
    """Whether a feature is Gaussian, with a mean and a standard deviation for each class."""
    return all(hasattr(each, "stdev") for each in table.values())


class Counts(NamedTuple):
    """The numbers in a frequency table that a student might use, for one class and value."""

    n: int
    total: int
    values: int
    own_values: int
    own_rows: int
    value_total: int
    all_total: int


UNSMOOTHED: dict[str, Callable[[Counts], float]] = {
    "divided by the value's total": lambda c: c.n / c.value_total,
    "divided by all the rows": lambda c: c.n / c.all_total,
    "smoothed without being asked": lambda c: (c.n + 1) / (c.total + c.values),
}
SMOOTHED: dict[str, Callable[[Counts], float]] = {
    "not smoothed": lambda c: c.n / c.total,
    "added nothing to the totals": lambda c: (c.n + 1) / c.total,
    "added 1 to the totals": lambda c: (c.n + 1) / (c.total + 1),
    "smoothed only the zeros": lambda c: c.n / c.total or 1 / (c.total + c.values),
}
WORDS: dict[str, Callable[[Counts], float]] = SMOOTHED | {
    "took the class's own vocabulary": lambda c: (c.n + 1) / (c.total + c.own_values),
    "divided by documents": lambda c: (c.n + 1) / (c.own_rows + c.values),
}
# The wrong standard deviation, given the right one and the class's number of rows.
STDEVS: dict[str, Callable[[float, int], float]] = {
    "took the variance for the stdev": lambda stdev, n: stdev**2,
    "divided the variance by n": lambda stdev, n: stdev * math.sqrt((n - 1) / n),
}


def wrong_factors(problem: Problem, label: Any, column: Any, cell: Any) -> dict[str, float]:
    """Return the factor that each mistake gives, for one class and one feature."""
    model = problem.model
    likelihoods = problem.model.likelihoods[column]
    if isinstance(cell, bool):  # only the stated problems have True and False
        return {"took p for 1 - p": likelihoods[label][True]}
    rows = round(model.priors[label] * len(problem.table))
    if is_gaussian(likelihoods):
        mean, stdev = likelihoods[label]
        return {slip: NormalDist(mean, f(stdev, rows)).pdf(cell) for slip, f in STDEVS.items()}
    table = model.frequencies[column]
    counts = Counts(
        n=table[label][cell],
        total=table.class_totals[label],
        values=len(table.vocabulary),
        own_values=table.distinct_by_class[label],
        own_rows=rows,
        value_total=table.value_totals[cell],
        all_total=sum(table.class_totals.values()),
    )
    slips = WORDS if column == "text" else SMOOTHED if model.settings.smoothing else UNSMOOTHED
    return {slip: formula(counts) for slip, formula in slips.items()}


def usual_slips(problem: Problem) -> dict[str, Work]:
    """Return, for each mistake, the numbers that a student who makes it will multiply."""
    working = problem.model.explain(problem.query)
    query = problem.query
    right = {k: [working.priors[k], *working.factors[k]] for k in working.priors}
    features = list(query.items()) if isinstance(query, dict) else []
    if isinstance(query, str):  # the working keeps a repeated word together
        features = [("text", word) for word in sorted(query.split(), key=query.split().index)]
    slips = {"forgot the prior": {k: [1 / len(right), *own[1:]] for k, own in right.items()}}
    slips["added in place of multiplying"] = {k: [sum(own)] for k, own in right.items()}
    for place, (column, cell) in enumerate(features, 1):
        slips[f"left out {column} = {cell}"] = {
            k: own[:place] + own[place + 1 :] for k, own in right.items()
        }
        for label in right:
            for slip, factor in wrong_factors(problem, label, column, cell).items():
                work = slips.setdefault(slip, {k: own.copy() for k, own in right.items()})
                work[label][place] = factor
    return slips


def is_fair(problem: Problem) -> bool:
    """Whether it makes sense, its rounded posteriors sum to 1, and every mistake changes them."""
    if not makes_sense(problem):
        return False
    right = problem.model.predict_proba(problem.query)
    hundredths = [100 * p for p in right.values()]
    if sum(map(round, hundredths)) != 100 or any(abs(h % 1 - 0.5) < 0.01 for h in hundredths):
        return False
    best = max(right, key=right.__getitem__)
    for work in usual_slips(problem).values():
        scores = {label: math.prod(numbers) for label, numbers in work.items()}
        if any(scores.values()) and abs(nb.normalise(scores)[best] - right[best]) <= 0.01:
            return False
    return True


def fair_seeds(seed: int, kind: str) -> Iterator[int]:
    """Yield the seeds of different fair problems, the same in every Python version."""
    draw = random.Random(f"{seed} {kind}").random
    seen = set()
    while True:
        problem = make_problem(candidate := int(draw() * 1_000_000), kind)
        content = repr((sorted(map(repr, problem.table)), problem.query))
        if content not in seen and is_fair(problem):
            seen.add(content)
            yield candidate
