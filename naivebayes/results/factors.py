"""What a column gives for one cell: factors, and perhaps notes on them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from .exact import FromLog, Number, exp
from .words import name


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


FactorsAndNotes = Iterable[Factor | str | UserWarning]


class ColumnNote(str):
    """A note on one column. Many columns with the same `trouble` get one note between them."""

    column: Any = None
    trouble = ""

    def about(self, column: Any, trouble: str) -> "ColumnNote":
        """This note, once it is told its column, and a sentence with {} for many columns' names."""
        self.column, self.trouble = column, trouble
        return self


def heading(factor: Factor, given: Any) -> str:
    """A factor's name, such as P(Outlook=Rainy | Play)."""
    return f"{factor.symbol}({factor.event} | {name(given)})" if factor.symbol else factor.event


def each_number(factors: Iterable[Factor], label: Any) -> list[Number]:
    """One class's numbers to multiply, with every power and every long line written out."""
    numbers: list[Number] = []
    for factor in factors:
        numbers += factor.parts(label) if factor.parts else [factor.by_class[label]] * factor.power
    return numbers
