"""Rows of every accepted shape, as dicts, a chunk at a time."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, repeat
from operator import itemgetter
from typing import Any

from ..display.words import counted, listed, quoted
from ..results.python_types import unwrapped
from .cells import is_missing
from .messages import ErrorsIn, row_number

Row = dict[Any, Any]
TEXT = "text"  # the name of the column that plain strings make
CHUNK_ROWS = 4096  # the most in one chunk
CHUNK_CELLS = 500_000
ROWS_FIRST = "The rows come first and the target second, as in fit(rows, target)."
GIVE_ROWS = "Give a list of dicts or of texts, or read a table with nb.read_csv(path)."
NO_ROWS = "There are no rows. (A generator is empty once it has been read.)"


def is_frame(rows: object) -> bool:
    """Whether this is a pandas DataFrame."""
    return hasattr(rows, "itertuples") and hasattr(rows, "columns")


def is_series(row: object) -> bool:
    """Whether this is a pandas Series."""
    return hasattr(row, "iloc") and not is_frame(row)


def index_of(rows: Any) -> list[Any] | None:
    """The index that pandas gave some rows, or the Series in a dict of columns; or None."""
    tables = rows.values() if isinstance(rows, Mapping) else [rows]
    return next((list(table.index) for table in tables if hasattr(table, "iloc")), None)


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


def each_row(rows: Any, target: Any, convert: Callable[[Any], Row]) -> Iterator[Row]:
    """Each row as a new dict. Rows that are lists must all be of one length."""
    names, rows = _names_and_rows(rows, target)
    if len(set(names)) < len(names):
        raise ValueError(f"The table repeats a column name: {listed(names)}. Rename one.")
    length = len(names)
    for index, row in enumerate(rows):
        if names or (not isinstance(row, (dict, str)) and is_list(row)):
            length = length or len(row)
            if len(row) != length:
                raise wrong_length(row, length, row_number(index))
        elif not is_series(row) and is_missing(row):  # such as None in a list of texts
            row = {}
        try:
            yield dict(zip(names, row, strict=True)) if names else convert(row)
        except (ValueError, TypeError):
            with ErrorsIn(row_number(index)):
                raise


def _names_and_rows(rows: Any, target: Any) -> tuple[list[Any], Iterable[Any]]:
    """The names of the columns, if the table keeps them apart from its rows; and the rows."""
    if is_frame(rows):
        return list(rows.columns), rows.itertuples(False, None)
    if isinstance(rows, Mapping):
        if not all(is_list(cells) or is_series(cells) for cells in rows.values()):
            raise TypeError(f"Rows are needed here, not one dict. {GIVE_ROWS}")
        lengths = {len(cells): f"{quoted(c)} has {len(cells)}" for c, cells in rows.items()}
        if len(lengths) > 1:
            sizes = listed(lengths.values(), show=str)
            raise ValueError(f"The columns differ in length: {sizes}. Put None for a missing cell.")
        if len({tuple(cells.index) for cells in rows.values() if is_series(cells)}) > 1:
            raise ValueError("The columns' indexes differ. Align them with pd.DataFrame(rows).")
        return list(rows), zip(*rows.values(), strict=True)
    _check_iterable(rows)
    rest = iter(rows)
    first = list(islice(rest, 1))
    if isinstance(target, str) and first and is_list(first[0]) and target in map(str, first[0]):
        return list(map(unwrapped, first[0])), filter(len, rest)  # a blank line is no row
    return [], chain(first, rest)


def wrong_length(row: Sequence[Any], length: int, where: str) -> ValueError:
    """The refusal of a list that is too short or long, whose cells may be in the wrong columns."""
    return ValueError(
        f"There must be {counted(length, 'cell')} in {where}, and it has {len(row)}. Put None "
        "for a missing cell. A list of words goes in a dict: {'text': [...]}."
    )


def _check_iterable(rows: object) -> None:
    if hasattr(rows, "toarray"):
        raise TypeError(
            "This is a sparse matrix. Give the texts that it was made from, or rows.toarray(); "
            "if it counts words, [{'text': dict(enumerate(row))} for row in rows.toarray()]."
        )
    if hasattr(rows, "to_dicts"):  # to loop over a polars DataFrame gives its columns
        raise TypeError("This is a polars DataFrame. Give its rows, as frame.to_dicts().")
    if isinstance(rows, (str, bytes, os.PathLike)) or not isinstance(rows, Iterable):
        raise TypeError(f"Rows are needed here, not {quoted(rows)}. {GIVE_ROWS} {ROWS_FIRST}")


def chunks(
    rows: Any, target: Any = None, most: int = CHUNK_ROWS, convert: Callable[[Any], Row] = as_row
) -> Iterator[list[Row]]:
    """The rows in short lists, so that a million need no more memory than a few thousand."""
    ready = isinstance(rows, (list, tuple)) and set(map(type, rows)) == {dict}
    stream = iter(rows) if ready else each_row(rows, target, convert)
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


def is_name(target: object) -> bool:
    """Whether a target names a column, and is not the labels themselves."""
    return isinstance(target, str) or not isinstance(target, Iterable)
