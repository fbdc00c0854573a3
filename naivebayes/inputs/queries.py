"""The rows that a model is asked about, checked against the columns that it knows."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from ..data.rows import TEXT, Row, as_row, check_length, chunks, is_frame, is_list, is_series
from ..display.words import quoted
from ..messages import not_among, place, placed, warn, warns_once

T = TypeVar("T")


class Queries:
    """Reads rows for a model that uses `features`, and was trained on rows with `columns`."""

    def __init__(self, features: Collection[Any], columns: Collection[Any]) -> None:
        self.features, self.columns = features, frozenset(columns)
        self.text_column = next(iter(features)) if len(features) == 1 else TEXT
        self.shortest = max((c + 1 for c in features if type(c) is int), default=0)

    def is_one(self, x: Any) -> bool:
        """Whether `x` is one row, and not many."""
        if isinstance(x, (dict, str, Mapping)):
            return True
        if not is_series(x) or x.empty or isinstance(x.iloc[0], Mapping):
            return False
        return self.text_column not in self.features or not self.columns.isdisjoint(x.index)

    def one(self, row: Any) -> Row:
        """One row as a dict."""
        if type(row) is not dict:
            if is_frame(row) or (is_list(row) and not self.shortest):
                raise TypeError(
                    "One row is needed here, as a dict such as {'column': value}. "
                    "Pick one, as in rows[0] or frame.iloc[0]; predict takes many."
                )
            if is_list(row) and len(row) < self.shortest:
                check_length(row, self.shortest, "the row")
            row = as_row(row, self.text_column)
        if not self.columns.issuperset(row):
            raise ValueError(self._unknown(row))
        return row  # type: ignore[no-any-return]

    def many(self, rows: Any, most: int) -> Iterator[list[Row]]:
        """Many rows as dicts, at most `most` at a time."""
        start = 0
        for chunk in chunks(rows, most, self.text_column, self.shortest):
            if not all(map(self.columns.issuperset, chunk)):
                index = next(i for i, row in enumerate(chunk) if not self.columns.issuperset(row))
                raise ValueError(f"In {place(start + index)}: {self._unknown(chunk[index])}")
            yield chunk
            start += len(chunk)

    def _unknown(self, row: Row) -> str:
        column = next(column for column in row if column not in self.columns)
        message = not_among(column, self.features)
        if column == TEXT:
            return f"{message} A string is read as a row of text; is each row a dict or a list?"
        if isinstance(column, int) and not self.shortest:
            return f"{message} The model knows its columns by name, so give each row as a dict."
        return message


@contextmanager
def naming(column: Any) -> Iterator[None]:
    """Put a column's name to any complaint about its cell."""
    try:
        yield
    except (ValueError, TypeError) as error:
        raise placed(error, f"column {quoted(column)}") from None


@warns_once
def aloud(working: T) -> T:
    """The working, once the warnings among its notes are given."""
    for remark in working._remarks:  # type: ignore[attr-defined]
        if isinstance(remark, UserWarning):
            warn(str(remark))
    return working
