"""The usual mistakes. Each changes one step of the reference, and has a message for the student.

A mistake is named only if it gives the student's result or exception on every case, so some
are here in several forms, with one message. To add one, write its class and list it in MISTAKES.
A function whose mistake is named keeps part of its marks.
"""

import math
from dataclasses import dataclass
from itertools import product
from typing import Any

from examples.assignment.outcomes import Outcome, agree
from examples.assignment.reference import Reference

KEY_IN_OTHER_CASE = (
    "A key is in another letter case. To Python, 'F1' and 'f1' are different keys. "
    "Write each key exactly as the expected result has it."
)


@dataclass
class AnyOf:
    """Equal to each of these classes."""

    labels: list

    def __eq__(self, other: object) -> bool:
        return other in self.labels


class Mistake(Reference):
    message: str

    def classify(self, train: list, target: str, test: list) -> list:
        # A mistake can cause a tie, and a student's code may break it either way.
        return [
            AnyOf([label for label in scores if math.isclose(scores[label], max(scores.values()))])
            for scores in self.row_scores(train, target, test)
        ]


class UnsmoothedDenominator(Mistake):
    message = (
        "Smoothing is left out of the denominator. It is added to every count, so add "
        "smoothing * (the number of different values) to the total."
    )

    def share(self, count: int, total: int, smoothing: float, size: int) -> float:
        return (count + smoothing) / total


@dataclass
class OtherSmoothing(Mistake):
    message = "It adds another amount of smoothing than the one that the docstring asks for."
    amount: float

    def share(self, count: int, total: int, smoothing: float, size: int) -> float:
        return super().share(count, total, self.amount, size)


class NoneAsValue(Mistake):
    message = "None is counted as a value. It is a missing cell, so leave it out before you count."

    def present(self, cells: list) -> list:
        return list(cells)


class NoneSorted(NoneAsValue):
    def vocabulary(self, cells: list) -> list:
        return sorted(set(cells))


class NoneAsZero(NoneAsValue):
    def mean_and_variance(self, cells: list) -> tuple:
        return super().mean_and_variance([cell or 0 for cell in cells])


class NoneInSampleSize(Mistake):
    message = NoneAsValue.message

    def sample_size(self, cells: list) -> int:
        return len(cells)


@dataclass
class NoneHalfRemoved(Mistake):
    """None is left out in some places, but not in all."""

    message = NoneAsValue.message
    in_total: bool
    in_size: bool
    in_keys: bool

    def vocabulary(self, cells: list) -> list:
        return list(dict.fromkeys(cells))

    def likelihoods(self, cells: list, vocabulary: list, smoothing: float) -> dict:
        cells = cells if self.in_total else self.present(cells)
        size = len(vocabulary if self.in_size else self.present(vocabulary))
        keys = vocabulary if self.in_keys else self.present(vocabulary)
        return {v: self.share(cells.count(v), len(cells), smoothing, size) for v in keys}


class VarianceOverN(Mistake):
    message = "The variance is over n. Divide the sum of squares by n - 1."

    def variance(self, sum_of_squares: float, n: int) -> float:
        return sum_of_squares / n


class StdevForVariance(Mistake):
    message = (
        "A standard deviation and a variance are mixed up. "
        "The variance is the square of the standard deviation."
    )

    def variance(self, sum_of_squares: float, n: int) -> float:
        return math.sqrt(super().variance(sum_of_squares, n))


@dataclass
class StdevInDensity(Mistake):
    """In each term of the log density, the variance is right (power 1), rooted or squared."""

    message = StdevForVariance.message
    first_power: float
    second_power: float

    def gaussian_log_density(self, x: float, mean: float, variance: float) -> float:
        first, second = variance**self.first_power, variance**self.second_power
        return -self.log(2 * math.pi * first) / 2 - (x - mean) ** 2 / (2 * second)


@dataclass
class OwnVocabulary(Mistake):
    message = (
        "Each class uses its own vocabulary: only the values or words that it has. "
        "Count and list those of all classes together."
    )
    in_size: bool
    in_keys: bool

    def likelihoods(self, cells: list, vocabulary: list, smoothing: float) -> dict:
        own = self.vocabulary(cells)
        cells = self.present(cells)
        size = len(own if self.in_size else vocabulary)
        keys = own if self.in_keys else vocabulary
        return {v: self.share(cells.count(v), len(cells), smoothing, size) for v in keys}


class RepeatsIgnored(Mistake):
    message = "A repeated word is counted once. Count it each time that it comes in a document."

    def words(self, document: list) -> list:
        return list(dict.fromkeys(document))


class NoPrior(Mistake):
    message = "The prior is left out. Start each class's log score at the logarithm of its prior."

    def log_score(self, prior: float, log_likelihoods: list) -> float:
        return sum(log_likelihoods)


@dataclass
class OtherBase(Mistake):
    message = "It uses another base than e. Logarithms are natural here: use math.log and math.exp."
    base: int

    def log(self, p: float) -> float:
        return super().log(p) / math.log(self.base)

    def exp(self, x: float) -> float:
        return self.base**x


class DensityInOtherBase(OtherBase):
    def gaussian_log_density(self, x: float, mean: float, variance: float) -> float:
        return Reference().gaussian_log_density(x, mean, variance) / math.log(self.base)


class DensityThenOtherBase(OtherBase):
    def gaussian_log_density(self, x: float, mean: float, variance: float) -> float:
        return math.log(math.exp(Reference().gaussian_log_density(x, mean, variance)), self.base)


class Underflow(Mistake):
    message = (
        "Underflow. A number that is too small for a float, such as exp(-1000), becomes 0. "
        "The formula in this function's docstring avoids such numbers."
    )

    def final_log(self, p: float) -> float:
        return math.log(p)  # raises ValueError at 0

    def gaussian_log_density(self, x: float, mean: float, variance: float) -> float:
        return self.final_log(math.exp(super().gaussian_log_density(x, mean, variance)))

    def log_score(self, prior: float, log_likelihoods: list) -> float:
        return self.final_log(prior * math.prod(map(math.exp, log_likelihoods)))

    def posterior(self, log_scores: dict) -> dict:
        return self.normalise({label: math.exp(score) for label, score in log_scores.items()})


@dataclass
class SilentUnderflow(Underflow):
    """An `if`, or NumPy, hides the exception. Where all scores are 0, each gets `probability`."""

    probability: float | None  # None for equal probabilities

    def final_log(self, p: float) -> float:
        return self.log(p)

    def normalise(self, scores: dict) -> dict:
        if any(scores.values()):
            return super().normalise(scores)
        equal = 1 / len(scores)
        return dict.fromkeys(scores, equal if self.probability is None else self.probability)


class PrecisionForRecall(Mistake):
    message = (
        "Precision and recall are swapped. Precision divides by the predicted positives, "
        "and recall by the actual positives."
    )

    def evaluate(self, actual: list, predicted: list, positive: str) -> dict:
        return super().evaluate(predicted, actual, positive)


MISTAKES = [
    UnsmoothedDenominator(),
    OtherSmoothing(0.5),
    OtherSmoothing(2),
    NoneAsValue(),
    NoneSorted(),
    NoneAsZero(),
    NoneInSampleSize(),
    *(NoneHalfRemoved(*places) for places in product([True, False], repeat=3) if any(places)),
    VarianceOverN(),
    StdevForVariance(),
    *(StdevInDensity(*powers) for powers in product([1, 0.5, 2], repeat=2) if powers != (1, 1)),
    *(OwnVocabulary(*places) for places in product([True, False], repeat=2) if any(places)),
    RepeatsIgnored(),
    NoPrior(),
    *(way(n) for way in (OtherBase, DensityInOtherBase, DensityThenOtherBase) for n in (2, 10)),
    Underflow(),
    *(SilentUnderflow(probability) for probability in (0.0, math.nan, None)),
    PrecisionForRecall(),
]


def outcome_of(mistake: Reference, function: str, arguments: tuple) -> Outcome:
    """Return what a student who makes this mistake gets from one call."""
    try:
        return Outcome(getattr(mistake, function)(*arguments))
    except (ArithmeticError, TypeError, ValueError) as error:
        return Outcome(exception=type(error).__name__)


def with_lower_case_keys(value: Any) -> Any:
    """Return the value with the keys of its dicts in lower case, as every expected key is."""
    if not isinstance(value, dict):
        return value
    return {
        key.lower() if isinstance(key, str) else key: with_lower_case_keys(item)
        for key, item in value.items()
    }


def explains(mistake: Reference, function: str, calls: list[tuple], got: list[Outcome]) -> bool:
    """Return whether the mistake gives the student's outcome on every call."""
    return all(map(agree, (outcome_of(mistake, function, call) for call in calls), got))


def name_mistakes(function: str, calls: list[tuple], outcomes: list[Outcome]) -> list[str]:
    """Return the message of each mistake that gives these outcomes, of which some are wrong."""
    lowered = [got._replace(value=with_lower_case_keys(got.value)) for got in outcomes]
    if explains(Reference(), function, calls, lowered):
        return [KEY_IN_OTHER_CASE]
    messages = []
    for mistake in MISTAKES:
        if mistake.message not in messages and explains(mistake, function, calls, outcomes):
            messages.append(mistake.message)
    return messages
