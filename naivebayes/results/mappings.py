"""The read-only collections that answers come in. Each one prints as a table."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, NoReturn, TypeVar

from ..arithmetic.exact import is_short
from ..arithmetic.logarithms import log, logsumexp
from ..display.notation import cell_for, magnitude, probability, written
from ..display.printable import Printable
from ..display.tables import MAX_COLUMNS, MAX_LINES, Block, Cell, cut, grid, left_out
from ..display.terminal import as_text
from ..display.words import listed, name, quoted
from .python_types import in_python_types

T = TypeVar("T")


class Convertible(Printable):
    """A table that other libraries can be given."""

    _were_private = ("title", "feature", "target", "kind", "ddof", "notes")

    def to_dict(self) -> dict[Any, Any]:
        """The table as plain nested dicts of ints and floats, for `json` and pandas.

        >>> import naivebayes as nb
        >>> nb.frequency_table(nb.datasets.golf(), "Humidity", "Play").to_dict()
        {'No': {'High': 4, 'Normal': 1}, 'Yes': {'High': 3, 'Normal': 6}}
        """
        return dict(in_python_types(self))


class ReadOnly(Convertible, dict[Any, T]):
    """A dict that cannot be changed, and whose KeyError says what it does hold."""

    _noun = "class"

    def __init__(self, items: Mapping[Any, T] | Iterable[tuple[Any, T]], title: str = "") -> None:
        super().__init__(items)
        self.title = title

    def __missing__(self, key: Any) -> NoReturn:
        raise KeyError(f"No {self._noun} {quoted(key)} here. Choose from: {listed(self)}.")

    get: Any = Mapping.get  # as in the other tables, it takes `default` by name

    def _refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise TypeError("This table is read-only. For one that you can change, use dict(table).")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> Any:
        return _remade, (type(self), dict(self)), vars(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        items = state.pop("_items", {})  # release 1.0 kept a dict here, or keys and a function
        cell = getattr(items, "_value", None) or items.get
        dict.update(self, {key: cell(key) for key in getattr(items, "_keys", items)})
        # Its Gaussian tables kept their names in their sums.
        super().__setstate__(vars(state.pop("_sums")) | state if "_sums" in state else state)


def _remade(cls: Any, items: dict[Any, Any]) -> Any:
    table = dict.__new__(cls)
    dict.update(table, items)
    return table


class ByClass(ReadOnly[T]):
    """class -> one thing."""

    def _blocks(self) -> Iterator[Block]:
        yield grid("", [self.title], self, lambda label, _: cell_for(self[label]))


class Scores(ByClass[Any]):
    """class -> a score or a likelihood."""

    def _blocks(self) -> Iterator[Block]:
        rows: dict[str, Callable[[Any], Cell]] = {self.title: self._decimal}
        if all(map(is_short, self.values())):
            rows["exactly"] = lambda label: written(self[label])
        yield grid("", rows, self, lambda label, row: rows[row](label))

    def _decimal(self, label: Any) -> Cell:
        score = self[label]
        # A float is shown as it is, so that 0.0 shows an underflow.
        return magnitude(log(score)) if isinstance(score, Fraction) else str(float(f"{score:.5g}"))


class Probabilities(Scores):
    """class -> its probability."""

    def _decimal(self, label: Any) -> Cell:
        log_rest = logsumexp([log(p) for other, p in self.items() if other != label])
        return probability(log(self[label]), log_rest)


class Lists(ByClass[list[Any]]):
    """class -> a list."""

    def _blocks(self) -> Iterator[Block]:
        places = range(1, max(map(len, self.values())) + 1)
        yield grid(self.title, places, self, lambda label, n: cell_for(self[label][n - 1]))


class Grid(ByClass[Mapping[Any, Any]]):
    """class -> name -> one thing."""

    def _blocks(self) -> Iterator[Block]:
        names = dict.fromkeys(key for row in list(self.values())[:MAX_COLUMNS] for key in row)
        yield grid("", names, self, lambda label, key: cell_for(self[label].get(key)), self.title)


class ByValue(ReadOnly[T]):
    """value -> one thing."""

    _noun = "value"

    def _blocks(self) -> Iterator[Block]:
        yield grid("", self, [self.title], lambda _, value: cell_for(self[value]))


class ByColumn(ReadOnly[Any]):
    """column -> its table."""

    _noun = "column"

    def _blocks(self) -> Iterator[Block]:
        lines = 0
        for shown, (column, table) in enumerate(self.items()):
            if lines > MAX_LINES:
                rest = cut(self, shown, "column")[1]
                yield f"{left_out(rest)}. See each in .{self.title}[column]."
                return
            if isinstance(table, Printable):
                blocks = list(table._blocks())
            else:  # a kind of the user's own may keep its counts in anything
                blocks = [f"{name(column)}: {name(table)}"]
            lines += as_text(blocks).count("\n") + 2
            yield from blocks


class TwoWayTable(Convertible, Mapping[Any, ByValue[T]]):
    """class -> value -> cell. A subclass gives `classes` and `cell`.

    Most cells of a table of words are never read, so a class's row is made only when asked for.
    """

    _noun = "class"
    _row = None  # pickles of release 1.0 name this method

    @property
    def classes(self) -> Collection[Any]:
        """The first index, in order."""
        raise NotImplementedError

    @cached_property
    def vocabulary(self) -> Collection[Any]:
        """The second index, in order. In a square table it is the first again."""
        return list(self.classes)

    def cell(self, label: Any, value: Any) -> T:
        """What stands in the table for one class and one value."""
        raise NotImplementedError

    @cached_property
    def _rows(self) -> dict[Any, ByValue[T]]:
        return {}

    def __getitem__(self, label: Any) -> ByValue[T]:
        if label not in self.classes:
            message = f"No {self._noun} {quoted(label)} here. Choose from: {listed(self)}."
            if label in self.vocabulary:
                example = f"table[{quoted(next(iter(self)))}][{quoted(label)}]"
                message += f" The class comes first, as in {example}."
            raise KeyError(message)
        if label not in self._rows:
            cells = {v: self.cell(label, v) for v in self.vocabulary if self.has(label, v)}
            self._rows[label] = ByValue(cells, str(label))
        return self._rows[label]

    def has(self, label: Any, value: Any) -> bool:
        """Whether there is a cell for one class and one value. Only a stated table has gaps."""
        return True

    def __contains__(self, label: object) -> bool:
        return label in self.classes

    def __iter__(self) -> Iterator[Any]:
        return iter(self.classes)

    def __len__(self) -> int:
        return len(self.classes)

    def __setattr__(self, attribute: str, value: Any) -> None:
        if getattr(self, attribute, value) is not value:
            raise AttributeError(f"A table is read-only, so its {attribute} cannot be changed.")
        super().__setattr__(attribute, value)

    def __array__(self, *arguments: Any, **keywords: Any) -> NoReturn:
        # Without this, pandas would quietly make a table of the classes' names.
        raise TypeError("Convert the table first, as in pd.DataFrame(table.to_dict()).")


class KeepsSlices(Printable):
    """A sequence whose slices print as it does."""

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)  # type: ignore[misc]
        if isinstance(index, slice):
            found = type(self)(found)  # type: ignore[call-arg]
            vars(found).update(vars(self))
        return found


class Records(KeepsSlices, tuple[T, ...]):
    """A tuple that prints as a report."""


class Cache(dict[Any, T]):
    """key -> `compute(key)`, for up to `most` keys. A look-up is quicker than `lru_cache`'s."""

    def __init__(self, compute: Callable[[Any], T], most: int) -> None:
        self.compute = compute
        self.most = most

    def __missing__(self, key: Any) -> T:
        if len(self) >= self.most:
            self.clear()
        self[key] = value = self.compute(key)
        return value
