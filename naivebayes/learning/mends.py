"""Settings written out for the user to paste. Each keeps what the user had set already."""

import re
from collections.abc import Mapping
from typing import Any

from ..likelihoods.guessing import as_code
from ..likelihoods.protocol import Kind
from ..results.exact import unwrapped
from .settings import Settings

MOST_WRITTEN = 20  # columns of one kind; more become a comprehension


def ignoring(columns: list[Any], settings: Settings) -> str:
    """An `ignore=` that leaves out these columns too."""
    return f"ignore={_as_list([*settings.ignore, *columns])}"


def stating(kinds: Mapping[Any, Kind], settings: Settings) -> str:
    """A `kinds=` that gives these columns these kinds too."""
    columns_by_code: dict[str, list[Any]] = {}
    for column, kind in {**settings.kinds, **kinds}.items():
        columns_by_code.setdefault(as_code(kind), []).append(unwrapped(column))
    few, many = [], []
    for code, columns in columns_by_code.items():
        if len(columns) <= MOST_WRITTEN:
            few += [f"{column!r}: {code}" for column in columns]
        else:
            many.append(f"{{c: {code} for c in {_as_list(columns)}}}")
    return "kinds=" + " | ".join([f"{{{', '.join(few)}}}"] * bool(few) + many)


def _as_list(columns: list[Any]) -> str:
    """Code for a list of names: a range if they are many and numbered, as pixels are.

    >>> _as_list([f"pixel{n}" for n in range(784) if n != 5])
    "['pixel' + str(n) for n in range(0, 784) if n not in [5]]"
    """
    written = repr(list(map(unwrapped, columns)))
    parts = [re.fullmatch(r"(.*?)(0|[1-9][0-9]{0,4})", str(column)) for column in columns]
    prefixes = {
        part and (part[1], type(column)) for part, column in zip(parts, columns, strict=True)
    }
    if len(columns) <= MOST_WRITTEN or len(prefixes) > 1 or not (shared := prefixes.pop()):
        return written
    numbers = {int(part[2]) for part in parts if part}
    span = range(min(numbers), max(numbers) + 1)
    gaps = [n for n in span if n not in numbers]
    each = "n" if shared == ("", int) else f"{shared[0]!r} + str(n)"
    ranged = f"[{each} for n in {span}{f' if n not in {gaps}' * bool(gaps)}]"
    return min(written, ranged, key=len) if shared[1] is str or each == "n" else written
