"""What is said of a whole answer: which factors are 0, whether there is a tie, or no answer."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from ..arithmetic.exact import Number, Typed
from ..arithmetic.logarithms import log
from ..display.words import listed, name
from .factors import Factor, heading

AVOID_ZEROS = "Use smoothing=1 (Laplace smoothing) to avoid zeros."


def zeros(priors: Mapping[Any, Number], factors: list[Factor]) -> list[str]:
    """Each factor that is 0. The classes take turns, so a shortened list still names each."""
    found: list[tuple[int, str]] = []
    for label, prior in priors.items():
        own = [f"P({name(label)})"] if prior == 0 else []
        own += [heading(f, label) for f in factors if log(f.by_class[label]) == -math.inf]
        found += enumerate(own)
    return [zero for _, zero in sorted(found, key=lambda pair: pair[0])]


def why_no_answer(priors: Mapping[Any, Number], factors: list[Factor], advice: str) -> str:
    """Why there is no answer, and the fix."""
    found = zeros(priors, factors)
    fix = AVOID_ZEROS if _counted(factors) else "Check them."
    reason = f"Every class scores 0, because these are 0: {listed(found, show=str)}."
    return f"{reason} {fix} {advice}".rstrip()


def _counted(factors: list[Factor]) -> bool:
    """Whether some 0 was counted, and not stated, so that smoothing could fix it."""
    numbers = (p for factor in factors for p in factor.by_class.values())
    return any(not isinstance(p, Typed) and log(p) == -math.inf for p in numbers)


def notes_on_answer(
    priors: Mapping[Any, Number], factors: list[Factor], leaders: list[Any], advice: str
) -> Iterator[str]:
    """The notes that are about the whole working, and not one cell."""
    if not factors:
        yield "No factor is left, so the answer is the prior."
    if not leaders:
        yield why_no_answer(priors, factors, advice)
    elif found := zeros(priors, factors):
        subject = f"{listed(found, 4, str)} {'is' if len(found) == 1 else 'are'}"
        fix = f" {AVOID_ZEROS}" if _counted(factors) else ""
        yield f"{subject} 0, and one zero makes a class's whole score 0.{fix}"
    if len(leaders) > 1:
        yield f"There is a tie ({listed(leaders, show=name)}), and it goes to the first."


class ZeroEvidenceError(ValueError):
    """Every class scored 0, so there is nothing to divide by. Smoothing is the usual fix.

    >>> import naivebayes as nb
    >>> nb.normalise({"No": 0, "Yes": 0})  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    naivebayes.ZeroEvidenceError: Every score is 0, ...
    """

    __module__ = "naivebayes"  # so that a traceback shows the name to catch it by
