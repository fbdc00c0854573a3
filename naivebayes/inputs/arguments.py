"""Checks that an argument is the right sort of thing: a kind of column, or a list."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from ..results.words import quoted


class Counting(Protocol):
    """As much of a kind of column as counting needs. `likelihoods/protocol.py` has the whole."""

    reads_text: bool

    def count(self, cells: list[Any]) -> Mapping[Any, Any]: ...

    def tabulate(self, counts: Any, feature: Any, target: Any) -> Any: ...


def checked_kind(kind: Any, column: Any) -> Any:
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
