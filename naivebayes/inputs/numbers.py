"""Checks on numbers that users type: settings, probabilities and scores."""

import math
import sys
from collections.abc import Mapping
from fractions import Fraction
from numbers import Rational
from typing import Any

from ..data.cells import is_number
from ..display.words import quoted
from ..exact import Exact, as_typed
from ..messages import warn, warns_once

SLACK = 1e-9  # for rounding in floats that users worked out
USE_LOGS = "If they are floats that left a float's range, work from model.log_scores(row)."


def amount(number: Any, what: str) -> Fraction | int:
    """A finite number, 0 or more, as the fraction that was meant."""
    if not is_number(number):
        raise TypeError(f"{what} must be a number, 0 or more, and not {quoted(number)}.")
    if number != number or not 0 <= number < math.inf:
        raise ValueError(f"{what} must be a finite number, 0 or more, and not {number}.")
    return as_typed(number)


def whole(number: Any, what: str, least: int = 0) -> int:
    """A whole number, `least` or more."""
    value = amount(number, what)
    if value.denominator != 1 or value < least:
        raise ValueError(f"{what} must be a whole number, {least} or more, and not {number}.")
    return int(value)


def possible(prior: Any, likelihood: Any, evidence: Any) -> tuple[Exact, Exact, Exact]:
    """The three probabilities of Bayes' rule, exactly, if they can all be true."""
    given = {"prior": prior, "likelihood": likelihood, "evidence": evidence}
    for what, number in given.items():
        if amount(number, f"The {what}") > 1:
            raise ValueError(f"The {what} is {number}, and cannot be over 1. Write 60% as 0.6.")
    prior, likelihood, evidence = (Exact(as_typed(number)) for number in given.values())
    if evidence == 0:
        raise ValueError("The evidence is 0, but it happened. Give its probability, above 0.")
    least = prior * likelihood
    most = least + (1 - prior)
    if not least * (1 - SLACK) <= evidence <= most * (1 + SLACK):
        raise ValueError(
            f"These cannot all be true: with a prior of {prior:g} and a likelihood of "
            f"{likelihood:g}, the evidence must lie between {least:g} and {most:g}, and it is "
            f"{evidence:g}. Check which number is which."
        )
    return prior, likelihood, max(evidence, least)


@warns_once
def exact_scores(scores: Any) -> dict[Any, Exact]:
    """Scores that can be normalised, as fractions, so that their sum cannot overflow."""
    if not hasattr(scores, "items"):
        raise TypeError("Scores must be a mapping by class, such as {'No': 0.02, 'Yes': 0.005}.")
    for label, score in scores.items():
        if not is_number(score):
            raise TypeError(f"The score of {quoted(label)} must be a number, not {quoted(score)}.")
        if score != score or score == math.inf:
            raise ValueError(f"Scores must be finite, and {quoted(label)} has {score}. {USE_LOGS}")
        if score < 0:
            raise ValueError(
                f"Scores cannot be negative, and {quoted(label)} has {score}. If they are "
                "logarithms, subtract the largest from each and take math.exp first."
            )
    exact = {k: Exact(s if isinstance(s, Rational) else float(s)) for k, s in scores.items()}
    if not exact:
        raise ValueError("There are no scores. Give one for each class.")
    if not all_exact(scores) and 0 < max(exact.values()) < sys.float_info.min:
        warn(f"These scores are so small that they have lost digits. {USE_LOGS}")
    return exact


def all_exact(numbers: Mapping[Any, Any]) -> bool:
    """Whether every value is a whole number or a fraction."""
    return all(isinstance(number, Rational) for number in numbers.values())
