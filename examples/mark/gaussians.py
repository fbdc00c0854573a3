"""Marking a class's mean and variance, and finding the Gaussians that the student may have used."""

import math
import statistics
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

import naivebayes as nb
from examples.mark.scripts import Script
from naivebayes.marking.answers import Answer, read_number

Gaussian = tuple[Fraction, Fraction]  # a mean and a variance
LARGEST = 10**50  # beyond this, a density could overflow
# As `nb.check` words it, so that the summary counts the two together.
OVER_N = "divided the variance by n, not n - 1, as scikit-learn does"
STDEV = "given the standard deviation for the variance, which is its square"


class Marked(NamedTuple):
    """One number's mark: "right", "follows" or "wrong". Only a wrong one has a cause or a slip."""

    column: str
    label: str
    mark: str
    cause: str = ""
    slip: str = ""
    factor: object = None  # the same for all the numbers that stand for one factor


def mark_gaussian(script: Script, label: str) -> tuple[list[Marked], list[Gaussian]]:
    """Return the marks of a class's mean and variance, and the Gaussians that follow from them."""
    feature = script.numeric_feature()
    table = script.problem.table
    target = list(table[0])[-1]
    numbers = [Fraction(row[feature]) for row in table if row[target] == label]
    true = statistics.mean(numbers), statistics.variance(numbers)
    of_mean, mean = _mark_mean(_written(script, "mean", label), label, numbers)
    of_variance, variances = _mark_variance(
        _written(script, "variance", label), label, numbers, mean
    )
    own = [(mean, variance) for variance in [*variances, true[1]]]
    usable = [(m, v) for m, v in own if abs(m) < LARGEST and 1 / LARGEST < v < LARGEST]
    return of_mean + of_variance, list(dict.fromkeys([*usable, true]))


def _mark_mean(
    written: Answer | None, label: str, numbers: list[Fraction]
) -> tuple[list[Marked], Fraction]:
    """Return the mark, unless the cell is blank, and the mean that the student goes on with."""
    true = statistics.mean(numbers)
    n = len(numbers)
    if written is None:
        return [], true
    if _matches(written, true):
        return [Marked("mean", label, "right")], true
    cause = f"The mean of {label} is {true}, and you have {written.text}."
    fix = f"Add its {n} numbers again, and divide by {n}."
    return [Marked("mean", label, "wrong", f"{cause} {fix}")], Fraction(written.value)


def _mark_variance(
    written: Answer | None, label: str, numbers: list[Fraction], mean: Fraction
) -> tuple[list[Marked], list[Fraction]]:
    """Return the mark, unless the cell is blank, and the variances that a density may have."""
    true = statistics.variance(numbers)
    n = len(numbers)
    squares = sum(((x - mean) ** 2 for x in numbers), Fraction(0))
    # The two textbook formulas give different results from a wrong mean.
    own = [squares / (n - 1), (sum(x**2 for x in numbers) - n * mean**2) / (n - 1)]
    if written is None:
        return [], own
    if _matches(written, true):
        return [Marked("variance", label, "right")], []
    value = Fraction(written.value)
    if unrounded := [each for each in own if _matches(written, each)]:
        return [Marked("variance", label, "follows")], [value, *unrounded]
    is_over_n = _matches(written, squares / n)
    slip = OVER_N if is_over_n else STDEV if _matches(written, Fraction(math.sqrt(true))) else ""
    cause = f"The variance of {label} is {true}, and you have {written.text}."
    fix = f"Add the squares of the differences from the mean, and divide by {n} - 1."
    marked = Marked("variance", label, "wrong", f"{cause} {fix}", slip)
    return [marked], [value, squares / n if is_over_n else own[0], value**2]


def _written(script: Script, column: str, label: str) -> Answer | None:
    cell = script.column(column).get(label)
    return read_number(cell, is_log=True) if cell else None  # is_log allows a minus sign


def _matches(written: Answer, number: Fraction) -> bool:
    """Whether a number was rounded or truncated to what is written, at one decimal or more."""
    unit = Fraction(1, 10 ** (12 if written.typed_places is None else max(written.typed_places, 1)))
    return bool(-unit / 2 <= number - written.value < unit)


def model_with(script: Script, gaussians: Mapping[str, Gaussian]) -> nb.NaiveBayes:
    """Return the question's model, with these Gaussians for some of its classes."""
    model = script.problem.model
    feature = script.numeric_feature()
    tables: dict[Any, Any] = {}
    for column, value in script.problem.query.items():
        tables[column] = {}
        for label, true in model.likelihoods[column].items():
            if column == feature:
                mean, variance = gaussians.get(label, (true.mean, true.variance))
                tables[column][label] = {"mean": float(mean), "variance": float(variance)}
            else:
                tables[column][label] = {value: true[value]}
    return nb.NaiveBayes.from_probabilities(model.priors, tables)
