"""What a column gives for one cell: factors, and notes on them."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ..arithmetic.exact import Number, Ratio, Typed
from ..arithmetic.logarithms import FromLog, exp, log
from ..display.words import listed, name


class Factor(NamedTuple):
    """One line of the working: something that was seen, and how likely each class makes it.

    `power` says how many times it was seen. `symbol` is "P" for a probability and "p" for a
    density. `parts` is for a line that stands for many factors: given a class, it lists them.

    >>> Factor("coin=heads", {"fair": 0.5, "bent": 0.9}).by_class["bent"]
    0.9
    """

    event: str
    by_class: Mapping[Any, Number]
    power: int = 1
    symbol: str = "P"
    parts: Callable[[Any], Iterable[Number]] | None = None

    @classmethod
    def from_logs(cls, event: str, logs: Mapping[Any, float], symbol: str = "P") -> "Factor":
        """A factor given by its logarithms, which still count when it is too small for a float.

        >>> Factor.from_logs("x=0", {"A": 0.0, "B": -2000.0}).by_class
        {'A': 1.0, 'B': 0.0}
        """
        return cls(event, {k: FromLog(exp(log), log) for k, log in logs.items()}, symbol=symbol)


AVOID_ZEROS = "Use smoothing=1 (Laplace smoothing) to avoid zeros."
FactorsAndNotes = Iterable[Factor | str | UserWarning]


class NeverSeen(UserWarning):
    """A warning that a value never seen is left out. A row that is asked about may be refused.

    `refusal` says why, if the value is probably a mistake. `is_code` is true of a number.
    """

    def __init__(self, message: str, refusal: str = "", is_code: bool = False) -> None:
        super().__init__(message)
        self.refusal = refusal
        self.is_code = is_code


def heading(factor: Factor, given: Any) -> str:
    """A factor's name, such as P(Outlook=Rainy | Play)."""
    return f"{factor.symbol}({factor.event} | {name(given)})" if factor.symbol else factor.event


def is_smoothed(factor: object) -> bool:
    """Whether this is a factor made of counts, to which smoothing was added."""
    if not isinstance(factor, Factor):
        return False
    label = next(iter(factor.by_class))
    number = next(iter(factor.parts(label)), None) if factor.parts else factor.by_class[label]
    return isinstance(number, Ratio) and bool(number.parts[2])


# The sentences under a working: what was left out, which factors are 0, and ties.


def zeros(priors: Mapping[Any, Number], factors: list[Factor]) -> list[str]:
    """Each factor that is 0. The classes take turns, so a shortened list still names each."""
    found: list[tuple[int, str]] = []
    for label, prior in priors.items():
        own = [f"P({name(label)})"] if prior == 0 else []
        own += [heading(f, label) for f in factors if log(f.by_class[label]) == -math.inf]
        found += enumerate(own)
    return [zero for _, zero in sorted(found, key=lambda pair: pair[0])]


def why_no_answer(priors: Mapping[Any, Number], factors: list[Factor]) -> str:
    """Why there is no answer, and the fix."""
    found = zeros(priors, factors)
    fix = AVOID_ZEROS if _counted(factors) else "Check them."
    return f"Every class scores 0, because these are 0: {listed(found, show=str)}. {fix}"


def _counted(factors: list[Factor]) -> bool:
    """Whether some 0 was counted, and not stated, so that smoothing could fix it."""
    numbers = (p for factor in factors for p in factor.by_class.values())
    return any(not isinstance(p, Typed) and log(p) == -math.inf for p in numbers)


def notes_on_answer(
    priors: Mapping[Any, Number], factors: list[Factor], leaders: list[Any]
) -> Iterator[str]:
    """The notes that are about the whole working, and not one cell."""
    if not factors:
        yield "No factor is left, so the answer is the prior."
    if not leaders:
        yield why_no_answer(priors, factors)
    elif found := zeros(priors, factors):
        subject = f"{listed(found, 4, str)} {'is' if len(found) == 1 else 'are'}"
        fix = f" {AVOID_ZEROS}" if _counted(factors) else ""
        yield f"{subject} 0, and one zero makes a class's whole score 0.{fix}"
    if len(leaders) > 1:
        yield f"There is a tie ({listed(leaders, show=name)}), and it goes to the first."
