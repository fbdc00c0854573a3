"""The rows that a model is asked about, checked against the columns that it knows."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from typing import Any, NamedTuple

from ..display.words import listed, quoted
from .batches import grouped
from .cells import Column, is_missing, is_number
from .messages import ErrorsIn, none_among, row_number
from .shapes import TEXT, Row, as_row, chunks, is_frame, is_list, is_series, wrong_length


class Chunk(NamedTuple):
    """Some rows to answer, the columns that they have, and the position of the first."""

    rows: list[Row]
    columns: Set[Column]
    start: int = 0
    is_the_only_row: bool = False

    def naming_row(self, index: int) -> AbstractContextManager[None]:
        """Add a row's position to any refusal, if it is one of many."""
        return nullcontext() if self.is_the_only_row else ErrorsIn(row_number(self.start + index))


class Queries:
    """Reads rows for a model that uses `features`, and was trained on rows with `columns`.

    `features` is column -> its kind. `target` is the column that held the `classes`, or None if
    they came as a list.
    """

    def __init__(
        self,
        features: Mapping[Column, Any],
        columns: Collection[Any],
        target: Any,
        classes: list[Any],
    ) -> None:
        self.features = features
        self.columns = frozenset(columns)
        self.target = target
        self.classes = frozenset(classes)
        self.text_column = next(iter(features)) if len(features) == 1 else TEXT
        self.shortest = max((c + 1 for c in features if type(c) is int), default=0)

    def is_one(self, x: Any) -> bool:
        """Whether `x` is one row, and not many."""
        if isinstance(x, str) or self._names_its_cells(x):
            return True
        if isinstance(x, (dict, Mapping)):
            return not self._holds_columns(x)
        if not is_series(x) or x.empty or isinstance(x.iloc[0], Mapping):
            return False
        if self.text_column not in self.features:
            return True
        if x.index.inferred_type != "integer":
            return not self.columns.isdisjoint(map(self._column, x.index))
        # Rows and columns may both be numbered. A row fits the columns, and its label is a class.
        fits = self.columns.issuperset(x.index) and self.text_column in x.index
        return fits and self._could_be_label(x.get(self.target))

    def _holds_columns(self, x: Mapping[Any, Any]) -> bool:
        """Whether a mapping has a list under each name, even where a cell must be one value."""
        if not all(map(_is_column, x.values())):
            return False
        kinds = (self.features.get(self._column(name)) for name in x)
        return any(kind and (kind.reads_categories or kind.reads_numbers) for kind in kinds)

    def _names_its_cells(self, row: Any) -> bool:
        """Whether this is a named tuple whose fields name the features, or only columns."""
        if not isinstance(row, tuple) or not hasattr(row, "_fields"):
            return False
        fields = set(map(self._column, row._fields))
        return fields >= self.features.keys() or fields <= self.columns

    def one(self, row: Any) -> Row:
        """One row as a dict, with its columns named as they were in training."""
        if type(row) is not dict:
            holds_rows = is_list(row) and any(is_list(x) or isinstance(x, Mapping) for x in row)
            holds_rows = holds_rows and not self.shortest and not self._names_its_cells(row)
            if is_frame(row) or holds_rows:
                raise TypeError(
                    f"One row is needed here. {self._how_to_write()} "
                    "From many, pick one, as in rows[0] or frame.iloc[0]; predict takes many."
                )
            row = self._as_row(row)
        return row if self.columns.issuperset(row) else self._renamed(row)

    def _renamed(self, row: Row) -> Row:
        """The row, with each name that is spelt another way changed to the column's own.

        A row that has every feature may have any other name too. But a list may not be too long.
        """
        columns = {name: self._column(name) for name in row}
        unknown = [name for name, column in columns.items() if column not in self.columns]
        has_every_feature = self.features.keys() <= set(columns.values())
        is_too_long = self.shortest and any(type(name) is int for name in unknown)
        if unknown and (is_too_long or not has_every_feature):
            raise ValueError(none_among(unknown, self.features))
        for column, names in grouped(columns, columns.values()).items():
            if len(names) > 1:
                raise ValueError(f"{listed(names)} are both the column {quoted(column)}. Keep one.")
        return {columns[name]: cell for name, cell in row.items()}

    def _column(self, name: Any) -> Column:
        alike = () if name in self.columns else self._by_spelling.get(_spelling(name), ())
        return alike[0] if len(alike) == 1 else name

    @cached_property
    def _by_spelling(self) -> dict[str | None, list[Column]]:
        return grouped(self.columns, map(_spelling, self.columns))

    def cells(self, row: Any) -> dict[Any, Any]:
        """column -> cell, for each feature that is not missing from one row."""
        row = self.one(row)
        return {column: row[column] for column in self.features if not is_missing(row.get(column))}

    def chunks(self, x: Any, is_one: bool, most: int) -> Iterable[Chunk]:
        """One row or many, as dicts, at most `most` at a time."""
        if is_one:
            row = self.one(x)
            return [Chunk([row], row.keys(), is_the_only_row=True)]
        return self.many(x, most)

    def many(self, rows: Any, most: int) -> Iterator[Chunk]:
        """Many rows as dicts, at most `most` at a time."""
        start = 0
        for chunk in chunks(rows, None, most, self._as_row):
            columns = set().union(*chunk)
            if not columns <= self.columns:
                for index, row in enumerate(chunk):
                    with ErrorsIn(row_number(start + index)):
                        chunk[index] = self.one(row)
                columns = set().union(*chunk)
            yield Chunk(chunk, columns, start)
            start += len(chunk)

    def _as_row(self, row: Any) -> Row:
        if isinstance(row, str) and self.text_column in self.features:
            return {self.text_column: row}
        if isinstance(row, (dict, Mapping)) or is_series(row):
            return as_row(row)
        if self._names_its_cells(row):
            return as_row(row._asdict())
        if not is_list(row):
            raise TypeError(f"{quoted(row)} is not a row for this model. {self._how_to_write()}")
        if not self.shortest:  # the columns have names
            if len(row) != len(self.features):
                raise wrong_length(row, len(self.features), f"a list for {listed(self.features)}")
            return dict(zip(self.features, as_row(row).values(), strict=True))
        if len(row) < self.shortest:
            raise wrong_length(row, self.shortest, "the row, counting any place for the label")
        # Without its label, every later cell of a list is one place too early.
        early = type(self.target) is int and 0 <= self.target < self.shortest
        if early and len(row) < len(self.columns):
            cell = row[self.target]
            if not is_missing(cell) and (is_number(cell) or not self._could_be_label(cell)):
                raise ValueError(
                    f"The training rows had {len(self.columns)} cells, with the label at position "
                    f"{self.target}, and this has {len(row)}. Put None in the label's place."
                )
        return as_row(row)

    def _could_be_label(self, cell: Any) -> bool:
        return is_missing(cell) or (cell.__hash__ is not None and cell in self.classes)

    def _how_to_write(self) -> str:
        brackets = "predict takes a list of rows, so one list needs two brackets: [[..., ...]]."
        if self.shortest:
            return brackets
        cells = listed(self.features, 6, lambda column: f"{quoted(column)}: ...")
        return f"Write a row as a dict, {{{cells}}}, or as a list in that order. {brackets}"


def _is_column(cells: Any) -> bool:
    """Whether this is a list, an array or a Series. A tuple is one value."""
    return not isinstance(cells, (str, float, int, tuple)) and (is_list(cells) or is_series(cells))


def _spelling(name: Any) -> str | None:
    """A name without case, spaces, - or _. A name that is no string has only one spelling."""
    return re.sub(r"[\s_-]", "", name).casefold() if isinstance(name, str) else None
