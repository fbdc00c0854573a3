"""Each row's label, from a column or from a list, and rows grouped by label."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any, TypeVar

from ..results.exact import unwrapped
from ..results.words import quoted
from .cells import is_missing
from .messages import warn
from .rows import ROWS_FIRST, is_frame, is_series

T = TypeVar("T")


def is_name(target: object) -> bool:
    """Whether a target names a column, and is not the labels themselves."""
    return isinstance(target, str) or not isinstance(target, Iterable)


def name_of(target: Any) -> Any:
    """What to call the class in a table."""
    return target if is_name(target) else "class"


def as_labels(labels: Any, rows: Any = None, what: str = "target") -> Iterator[Any]:
    """Labels, one for each of the rows in turn."""
    if is_name(labels) or is_frame(labels) or isinstance(labels, (Mapping, Set)):
        raise TypeError(
            f"{what} must give one label for each row, in order, as a list or one column does; "
            f"it is a {type(labels).__name__}." + f" {ROWS_FIRST}" * (what == "target")
        )
    if is_series(labels) and hasattr(rows, "iloc"):
        ours, theirs = list(labels.index), list(rows.index)
        if ours != theirs and len(ours) == len(theirs) and set(ours) == set(theirs):
            warn(
                "The labels have the rows' index in another order, but are paired with them by "
                "position. To pair them by index, give labels.loc[rows.index]; to keep this "
                "order, list(labels)."
            )
    plain: Iterable[Any] = labels.tolist() if hasattr(labels, "tolist") else labels
    return iter(plain)


def grouped(items: Iterable[T], labels: Iterable[Any]) -> dict[Any, list[T]]:
    """label -> its items. Those with no label are left out."""
    groups = defaultdict(list)
    try:
        for item, label in zip(items, labels, strict=True):
            groups[label].append(item)
    except TypeError:
        raise TypeError(
            f"A label must be one value, such as a word or a number, and {quoted(label)} "
            f"is not. Give a flat list of labels. {ROWS_FIRST}"
        ) from None
    return {unwrapped(label): group for label, group in groups.items() if not is_missing(label)}
