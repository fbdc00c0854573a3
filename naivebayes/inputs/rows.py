"""Rows of every accepted shape, as dicts, a chunk at a time."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, repeat
from operator import itemgetter
from typing import Any

from ..results.words import counted, listed, quoted
from .cells import is_missing
from .messages import ErrorsIn, row_number

Row = dict[Any, Any]
TEXT = "text"  # the name of the column that plain strings make
CHUNK_ROWS, CHUNK_CELLS = 4096, 500_000  # in one chunk
ROWS_FIRST = "The rows come first and the target second, as in fit(rows, target)."


def is_frame(rows: object) -> bool:
    """Whether this is a pandas DataFrame."""
    return hasattr(rows, "itertuples") and hasattr(rows, "columns")


def is_series(row: object) -> bool:
    """Whether this is a pandas Series."""
    return hasattr(row, "iloc") and not is_frame(row)


def is_list(row: object) -> bool:
    """Whether this is a list, a tuple or one row of an array."""
    if isinstance(row, (str, bytes)) or is_series(row):
        return False
    return isinstance(row, Sequence) or getattr(row, "ndim", 0) == 1


def as_row(row: Any) -> Row:
    """One row as a new dict."""
    if isinstance(row, str):
        return {TEXT: row}
    if isinstance(row, (dict, Mapping)) or is_series(row):
        return dict(row.items())
    if is_list(row):
        return dict(enumerate(row.tolist() if hasattr(row, "tolist") else row))
    raise TypeError(
        f"A row must be a dict, a list or a string, and {quoted(row)} is not. For a column of "
        f"single values, write [[x] for x in column]. {ROWS_FIRST}"
    )


def each_row(rows: Any, convert: Callable[[Any], Row] = as_row) -> Iterator[Row]:
    """Each row as a new dict. Rows that are lists must all be of one length."""
    if is_frame(rows):
        names = list(rows.columns)
        if len(set(names)) < len(names):
            raise ValueError(f"The DataFrame repeats a column name: {listed(names)}. Rename one.")
        yield from (dict(zip(names, cells, strict=True)) for cells in rows.itertuples(False, None))
        return
    _check_iterable(rows)
    length = None
    for index, row in enumerate(rows):
        plain = isinstance(row, (dict, str))
        if not plain and is_list(row):
            length = len(row) if length is None else length
            check_length(row, length, row_number(index))
        elif not plain and not is_series(row) and is_missing(row):  # a gap in a list of texts
            row = {}
        try:
            cells = convert(row)
        except (ValueError, TypeError):
            with ErrorsIn(row_number(index)):
                raise
        yield cells


def check_length(row: Sequence[Any], length: int, where: str) -> None:
    """Refuse a list that is too short or long, since its cells may be in the wrong columns."""
    if len(row) != length:
        raise ValueError(
            f"There must be {counted(length, 'cell')} in {where}, and it has {len(row)}. Put None "
            "for a missing cell. A list of words goes in a dict: {'text': [...]}."
        )


def _check_iterable(rows: object) -> None:
    if hasattr(rows, "toarray"):
        raise TypeError(
            "This is a sparse matrix. Give the texts that it was made from, or rows.toarray(); "
            "if it counts words, [{'text': dict(enumerate(row))} for row in rows.toarray()]."
        )
    if isinstance(rows, Mapping):
        raise TypeError(
            "Rows are needed here, not one dict. Give a list with a dict for each row: "
            "[{'column': value, ...}, ...]."
        )
    if isinstance(rows, (str, bytes, os.PathLike)) or not isinstance(rows, Iterable):
        raise TypeError(
            f"Rows are needed here, not {quoted(rows)}. Give a list of dicts or of texts, or read "
            f"a file with nb.read_csv(path). {ROWS_FIRST}"
        )


def chunks(
    rows: Any, most: int = CHUNK_ROWS, convert: Callable[[Any], Row] = as_row
) -> Iterator[list[Row]]:
    """The rows in short lists, so that a million need no more memory than a few thousand."""
    ready = isinstance(rows, (list, tuple)) and set(map(type, rows)) == {dict}
    stream = iter(rows) if ready else each_row(rows, convert)
    for first in stream:
        size = min(most, CHUNK_CELLS // max(1, len(first)))
        yield [first, *islice(stream, max(0, size - 1))]


def column_names(rows: list[Row]) -> dict[Any, None]:
    """Every column that any row has, in the order that they appear."""
    if rows and len(rows[0]) == len(set().union(*rows)):
        return dict.fromkeys(rows[0])
    return dict.fromkeys(chain.from_iterable(rows))


def cells_of(rows: list[Row], column: Any) -> list[Any]:
    """One column, with None where a row lacks it."""
    try:
        return list(map(itemgetter(column), rows))  # quicker, if every row has it
    except KeyError:
        return list(map(dict.get, rows, repeat(column)))
