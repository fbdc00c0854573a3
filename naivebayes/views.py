"""Read-only collections that print as tables: by class, by value and by column."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice
from typing import Any, TypeVar

from .display.numbers import equal, figure, magnitude, probability
from .display.printable import Printable
from .display.render import as_text
from .display.table import MOST_COLUMNS, Block, Cell, grid
from .display.words import counted, listed, name, quoted
from .exact import Ratio, is_short, log, written

T = TypeVar("T")
MOST_LINES = 100  # of one printout that is made of many tables


def cell_for(value: Any, places: int = 3) -> Cell:
    """Any value as a cell of a table."""
    if isinstance(value, Ratio):
        return equal(written(value), probability(log(value), places=places))
    if isinstance(value, Fraction):
        return written(value)
    return figure(value) if value is None or isinstance(value, float) else name(value)


class View(Printable, Mapping[Any, T]):
    """A read-only mapping whose KeyError says what it does hold."""

    _noun = "class"

    def __init__(self, items: Mapping[Any, T], title: str = "") -> None:
        self._items, self._title = items, title

    def __getitem__(self, key: Any) -> T:
        if key not in self._items:
            raise KeyError(f"No {self._noun} {quoted(key)} here. Choose from: {listed(self)}.")
        return self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)


class OnDemand(Mapping[Any, T]):
    """A mapping that works out a value when asked, so that a big table costs nothing unread."""

    def __init__(self, keys: Collection[Any], value: Callable[[Any], T]) -> None:
        self._keys, self._value = keys, value

    def __getitem__(self, key: Any) -> T:
        return self._value(key)

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[Any]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


class ByClass(View[T]):
    """class -> one thing, printed with the classes across."""

    def _blocks(self) -> Iterable[Block]:
        yield grid("", [self._title], self, lambda label, _: cell_for(self[label]))


class Scores(ByClass[Any]):
    """class -> a number, printed as a decimal and, if it is a short one, as a fraction."""

    def _decimal(self, label: Any) -> Cell:
        score = self[label]
        # A float is shown as it is, so that 0.0 gives underflow away.
        return magnitude(log(score)) if isinstance(score, Fraction) else str(float(f"{score:.5g}"))

    def _blocks(self) -> Iterable[Block]:
        rows: dict[str, Callable[[Any], Cell]] = {self._title: self._decimal}
        if all(map(is_short, self.values())):
            rows["exactly"] = lambda label: written(self[label])
        yield grid("", rows, self, lambda label, row: rows[row](label))


class Probabilities(Scores):
    """class -> its probability."""

    def _decimal(self, label: Any) -> Cell:
        rest = sum(p for other, p in self.items() if other != label)
        return probability(log(self[label]), log(rest))


class Lists(ByClass[list[Any]]):
    """class -> a list, printed with the items down."""

    def _blocks(self) -> Iterable[Block]:
        lists = {label: self[label] for label in islice(self, MOST_COLUMNS)}
        places = range(1, max(map(len, lists.values())) + 1)
        yield grid(self._title, places, self, lambda label, n: cell_for(lists[label][n - 1]))


class ByValue(View[T]):
    """value -> one thing, printed with the values down."""

    _noun = "value"

    def _blocks(self) -> Iterable[Block]:
        yield grid("", self, [self._title], lambda _, value: cell_for(self[value]))


class Grid(View[Mapping[Any, Any]]):
    """class -> name -> one thing, printed with the names down and the classes across."""

    def _blocks(self) -> Iterable[Block]:
        names = dict.fromkeys(key for row in islice(self.values(), MOST_COLUMNS) for key in row)
        yield grid("", names, self, lambda label, key: cell_for(self[label].get(key)), self._title)


class ByColumn(View[Any]):
    """column -> its table, printed one under another for as long as there is room."""

    _noun = "column"

    def _blocks(self) -> Iterable[Block]:
        lines = 0
        for shown, table in enumerate(self.values()):
            if lines > MOST_LINES:
                rest = counted(len(self) - shown, "more column")
                yield f"... and {rest}. See each in .{self._title}[column]."
                return
            blocks = list(table._blocks())
            lines += as_text(blocks).count("\n") + 2
            yield from blocks


class Records(Printable, tuple[T, ...]):
    """A sequence that prints as a report, and still does when it is sliced."""

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return type(self)(found) if isinstance(index, slice) else found
