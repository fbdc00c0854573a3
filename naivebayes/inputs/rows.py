"""The list of rows that the readers and the data sets give, which prints as a table."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from ..display.tables import MAX_ROWS, Block, grid
from ..display.words import name
from ..results.mappings import KeepsSlices
from .cells import is_missing
from .shapes import column_names, is_frame


class Rows(KeepsSlices, list[dict[Any, Any]]):
    """An ordinary list of dicts, which prints as a table."""

    _categories: Collection[Any] = ()  # the columns that pandas held as a `category`

    def _blocks(self) -> Iterator[Block]:
        if not self or not all(isinstance(row, dict) and row for row in self[:MAX_ROWS]):
            yield list.__repr__(self)  # it has been emptied, or given something else to hold
            return
        most = MAX_ROWS if len(self) <= MAX_ROWS else MAX_ROWS // 2
        columns = column_names(self[:most])

        def cell(column: Any, position: int) -> str:
            value = self[position].get(column)
            return "NA" if is_missing(value) else name(value)

        yield grid("", range(len(self)), columns, cell, "", "column", most)


def is_category(rows: Any, column: Any) -> bool:
    """Whether pandas holds this column as a `category`, or did before the rows were copied."""
    if isinstance(rows, Rows):
        return column in rows._categories
    has_columns = is_frame(rows) or isinstance(rows, Mapping)
    return has_columns and str(getattr(rows[column], "dtype", "")) == "category"
