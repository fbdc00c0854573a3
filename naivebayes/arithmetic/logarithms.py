"""Logarithms, which hold numbers that are too small or too large for a float."""

import math
from collections.abc import Collection
from fractions import Fraction
from typing import Any


class FromLog(float):
    """A float that may have underflowed to 0.0, with the logarithm that it should have.

    >>> tiny = FromLog(math.exp(-1000), -1000)
    >>> tiny, log(tiny)
    (0.0, -1000.0)
    """

    logarithm: float

    def __new__(cls, value: Any, logarithm: float | None = None) -> Any:
        if logarithm is None:  # as for a `Ratio`
            return float(value)
        self = super().__new__(cls, value)
        self.logarithm = logarithm
        return self

    def __reduce__(self) -> Any:
        return FromLog, (float(self), self.logarithm)


def log(number: Fraction | float) -> float:
    """The natural logarithm, -inf for 0, of a number that may be beyond a float's range."""
    if hasattr(number, "logarithm"):  # some numbers keep their own
        return float(number.logarithm)
    if not 0 <= number < math.inf:
        raise ValueError(f"A factor must be a finite number, 0 or more, and not {number}.")
    if number == 0:
        return -math.inf
    if isinstance(number, Fraction) and not 1e-300 < number < 1e300:
        return math.log(number.numerator) - math.log(number.denominator)
    return math.log(number)


def exp(log: float) -> float:
    """e ** log, which underflows to 0.0 and overflows to inf as a product of floats would."""
    try:
        return math.exp(log)
    except OverflowError:
        return math.inf


def rounding_error(log: float) -> float:
    """How far apart two logarithms of about this size may be, and still be a tie."""
    return 1e-12 + 1e-14 * abs(log)


def with_ties(logs: Collection[float]) -> list[float]:
    """The logarithms. Any that is within rounding error of the largest is made equal to it."""
    best = max(logs)
    return [best if best - each <= rounding_error(best) else each for each in logs]


def keeping_logs(posterior: dict[Any, float], log_scores: dict[Any, float]) -> dict[Any, float]:
    """The probabilities. One that underflows keeps its logarithm, so it does not print as 0."""
    log_evidence = logsumexp(log_scores.values())
    return {
        label: p if p > 1e-300 else FromLog(p, log_scores[label] - log_evidence)
        for label, p in posterior.items()
    }


def logsumexp(logs: Collection[float]) -> float:
    """log(sum(exp(x))), without underflow: the largest term is taken outside the sum.

    >>> logsumexp([-5000.0, -5000.0]) == -5000 + math.log(2)
    True
    """
    largest = max(logs, default=-math.inf)
    if largest == -math.inf:
        return largest
    return largest + math.log(math.fsum(math.exp(each - largest) for each in logs))
