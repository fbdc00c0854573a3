"""What a column gives for one cell: factors, and notes on them."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from ..arithmetic.exact import Number, Ratio
from ..arithmetic.logarithms import FromLog, exp
from ..display.words import name


class Derivation(NamedTuple):
    """One class's mean and variance, and the totals that they came from.

    Stated numbers have no totals. `note` says so, or says what was filled in for lack of data.
    """

    mean: Fraction
    variance: Fraction
    n: int = 0
    squared_deviations: Fraction | None = None
    ddof: Any = 0
    note: str = ""


class Density(NamedTuple):
    """What is behind a Gaussian factor: the column, the row's number, and each class's curve."""

    column: Any
    x: float
    by_class: Mapping[Any, Derivation]


class Factor(NamedTuple):
    """One line of the working: something that was seen, and how likely each class makes it.

    `power` says how many times it was seen. `symbol` is "P" for a probability and "p" for a
    density. `parts` is for a line that stands for many factors: given a class, it lists them.
    `density` is set by `Gaussian`, for `Working.densities`.

    >>> Factor("coin=heads", {"fair": 0.5, "bent": 0.9}).by_class["bent"]
    0.9
    """

    event: str
    by_class: Mapping[Any, Number]
    power: int = 1
    symbol: str = "P"
    parts: Callable[[Any], Iterable[Number]] | None = None
    density: Density | None = None

    @classmethod
    def from_logs(cls, event: str, logs: Mapping[Any, float], symbol: str = "P") -> "Factor":
        """A factor given by its logarithms, which still count when it is too small for a float.

        >>> Factor.from_logs("x=0", {"A": 0.0, "B": -2000.0}).by_class
        {'A': 1.0, 'B': 0.0}
        """
        return cls(event, {k: FromLog(exp(log), log) for k, log in logs.items()}, symbol=symbol)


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
    return isinstance(number, Ratio) and bool(number.division.smoothing)
