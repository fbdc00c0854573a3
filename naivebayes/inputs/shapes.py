"""Checks that an argument is the right sort of thing: a kind, a list, one value."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Any

from ..display.words import quoted


def check_kind(kind: Any, column: Any) -> Any:
    """The kind, if it is one."""
    if isinstance(kind, type):
        raise TypeError(f"The kind of {quoted(column)} needs its brackets: {kind.__name__}().")
    if not all(hasattr(kind, step) for step in ("count", "tabulate", "estimate", "factors")):
        raise TypeError(
            f"The kind of {quoted(column)} is {quoted(kind)}. Use nb.Categorical(), nb.Gaussian(), "
            "nb.Multinomial(), nb.Bernoulli(), or a subclass of nb.Kind."
        )
    return kind


def as_tuple(values: Any, what: str) -> tuple[Any, ...]:
    """Names or values in order, each once. A lone name stands for a list of one."""
    many = isinstance(values, Iterable) and not isinstance(values, str)
    try:
        return tuple(dict.fromkeys(values if many else [values]))
    except TypeError:
        raise TypeError(f"{what} must be a flat list, and not {quoted(values)}.") from None


def one_value(cell: Any) -> Any:
    """The cell, if it can be a category."""
    if not isinstance(cell, Hashable):
        raise TypeError(
            f"a category must be one value, and {quoted(cell)} is a {type(cell).__name__}. "
            "If it is a list of words, give the column nb.Multinomial() in kinds=."
        )
    return cell


def count_values(cells: list[Any]) -> Counter[Any]:
    """Counter(cells), with a clear error for a cell that cannot be counted."""
    try:
        return Counter(cells)
    except TypeError:
        return Counter(map(one_value, cells))
