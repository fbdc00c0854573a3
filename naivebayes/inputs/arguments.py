"""Checks that an argument is the right sort of thing: a kind of column, a list or a number."""

import math
import sys
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from numbers import Rational
from typing import Any

from ..arithmetic.exact import Exact, Number, Typed, as_fraction, as_setting
from ..display.words import quoted
from ..results.notes import ZeroEvidenceError
from .cells import is_number
from .numerals import as_python, has_form


def checked_kind(kind: Any, column: Any) -> Any:
    """The kind, if it is one."""
    is_kind = all(hasattr(kind, step) for step in ("count", "tabulate", "estimate", "factors"))
    if isinstance(kind, type) or not is_kind:
        raise TypeError(
            f"The kind of {quoted(column)} is {getattr(kind, '__name__', quoted(kind))}. Use "
            "nb.Categorical(), nb.Gaussian(), nb.Multinomial(), nb.Bernoulli() or your own "
            "nb.Kind, with its brackets. For one column, write kinds={'Age': nb.Gaussian()}."
        )
    return kind


def check_mapping(table: Any, what: str, example: str, of_mappings: bool = False) -> None:
    """Refuse what is not a mapping with something in it, or not one `of_mappings`."""
    cells = [cell for _, cell in table.items()] if hasattr(table, "items") else []
    if not cells or (of_mappings and not all(hasattr(cell, "items") for cell in cells)):
        raise TypeError(f"{what}, as in {example}.")


def as_tuple(values: Any, what: str) -> tuple[Any, ...]:
    """Names or values in order, each once. A lone name stands for a list of one."""
    many = isinstance(values, Iterable) and not isinstance(values, str)
    try:
        return tuple(dict.fromkeys(values if many else [values]))
    except TypeError:
        raise TypeError(f"{what} must be a flat list, and not {quoted(values)}.") from None


# Numbers that users type: settings, probabilities, scores and answers.

SLACK = 1e-9  # for rounding in floats that users worked out
USE_LOGS = "If they are floats that left a float's range, work from model.log_scores(row)."


def non_negative(number: Any, what: str) -> Fraction | int:
    """A finite number, 0 or more, as the fraction that was meant."""
    if not is_number(number) or number != number or not 0 <= number < math.inf:
        error = ValueError if is_number(number) else TypeError
        raise error(f"{what} must be a finite number, 0 or more, and not {quoted(number)}.")
    return as_fraction(number)


def whole_number(number: Any, what: str, least: int = 0) -> int:
    """A whole number, `least` or more."""
    value = non_negative(number, what)
    if value.denominator != 1 or value < least:
        raise ValueError(f"{what} must be a whole number, {least} or more, and not {number}.")
    return int(value)


def checked_base(base: Any) -> float:
    """The base of a logarithm."""
    if not 1 < non_negative(base, "base") <= 1e308:
        raise ValueError("base must be over 1 and at most 1e308, such as 2, 10 or math.e.")
    return float(base)


def typed_number(number: Any) -> Typed:
    """A number, or a string such as "0,20", "3/9" or "40%", exactly and with its spelling.

    >>> [typed_number(number).places for number in (0.25, "0.20", "33.3%", "3/9")]
    [2, 2, 3, None]
    """
    text = "".join(str(number).split()) if isinstance(number, str) or is_number(number) else ""
    if isinstance(number, float) and len(text) > 12 and math.isfinite(number):
        meant = as_fraction(number)  # Python has made 0.333... of what was typed as 1 / 3
        text = as_setting(meant) if meant.denominator < 10_000 else text
    numerator, slash, denominator = text.removesuffix("%").replace(",", ".").partition("/")
    denominator = denominator if slash else "100" if text.endswith("%") else "1"
    if isinstance(number, Fraction) and not isinstance(number, Typed):
        as_shown = slash and numerator.isdigit() and denominator.isdigit()
        return Typed(number, text if as_shown else str(Fraction(number)))
    if has_form(numerator) and has_form(denominator) and not (slash and text.endswith("%")):
        over, under = Decimal(as_python(numerator)), Decimal(as_python(denominator))
        if under and abs(value := Fraction(over) / Fraction(under)) < 1e307:
            places = -int(over.as_tuple().exponent) + 2 * text.endswith("%")
            return Typed(value, text, None if slash else places)
    raise ValueError(f"{quoted(number)} is not a number. Write it as 0.205, '20%' or '125/611'.")


def checked_probabilities(prior: Any, likelihood: Any, evidence: Any) -> tuple[Exact, Exact, Exact]:
    """The three probabilities of Bayes' rule, exactly, if they can all be true."""
    given = {"prior": prior, "likelihood": likelihood, "evidence": evidence}
    for what, number in given.items():
        if non_negative(number, f"The {what}") > 1:
            raise ValueError(f"The {what} is {number}, and cannot be over 1. Write 60% as 0.6.")
    prior, likelihood, evidence = (Exact(as_fraction(number)) for number in given.values())
    least = prior * likelihood
    most = least + (1 - prior)
    if evidence == 0 or not least * (1 - SLACK) <= evidence <= most * (1 + SLACK):
        raise ValueError(
            f"These cannot all be true: with a prior of {prior:g} and a likelihood of "
            f"{likelihood:g}, the evidence must be above 0 and lie between {least:g} and {most:g}, "
            f"and it is {evidence:g}. Check which number is which."
        )
    return prior, likelihood, max(evidence, least)


def checked_scores(scores: Any) -> dict[Any, Number]:
    """Scores that can be normalised: all fractions, or else floats whose sum cannot overflow."""
    if not hasattr(scores, "items") or not len(scores):
        error = ValueError if hasattr(scores, "items") else TypeError
        raise error("Scores must be a mapping by class, such as {'No': 0.02, 'Yes': 0.005}.")
    scores = dict(scores.items())
    for label, score in scores.items():
        if not is_number(score) or score != score or not 0 <= score < math.inf:
            error = ValueError if is_number(score) else TypeError
            raise error(
                f"Scores must be finite numbers, and not negative; {quoted(label)} has "
                f"{quoted(score)}. If they are logarithms, subtract the largest from each and take "
                f"math.exp first. {USE_LOGS}"
            )
    if not any(scores.values()):
        raise ZeroEvidenceError(
            "Every score is 0, so they cannot be scaled to add up to 1. "
            f"If zero counts caused it, fit with smoothing=1. {USE_LOGS}"
        )
    exact = {
        label: Exact(as_fraction(score) if isinstance(score, Rational) else float(score))
        for label, score in scores.items()
    }
    if all(isinstance(score, Rational) for score in scores.values()):
        return dict(exact)
    if (largest := max(exact.values())) < sys.float_info.min:
        raise ValueError(f"These scores are so small that they have lost digits. {USE_LOGS}")
    unit = 1 if 1e-300 < largest < 1e300 else largest
    return {label: float(score / unit) for label, score in exact.items()}
