"""Cutting a file's text into rows of cells, without losing or merging one."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile, islice
from typing import Any, NamedTuple

from ..messages import warn

LONGEST_CELL = 8_000_000  # characters
DELIMITERS = "\t;,"  # in order of preference: cells are likelier to hold a comma than a tab


class Record(NamedTuple):
    """A row's cells, and the line on which it starts."""

    line: int
    cells: list[Any]


def split_records(
    text: str, path: str, delimiter: str | None, decimal: str | None
) -> tuple[str, list[Record]]:
    """The delimiter, and the rows that are not blank."""
    before = csv.field_size_limit(LONGEST_CELL)  # the limit is global, so put it back
    try:
        text = re.sub(r"\Asep=.\n", "\n", text)  # a hint that is meant for Excel
        delimiter = delimiter or _delimiter(text, decimal)
        return delimiter, _quoted_or_not(text, path, delimiter)
    finally:
        csv.field_size_limit(before)


def _records(text: str, path: str, delimiter: str, **dialect: Any) -> Iterator[Record]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, **dialect)
    line = 1
    try:
        for raw in reader:
            if any(cells := [cell.strip() for cell in raw]):
                yield Record(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise ValueError(
                f"{path}, line {line}, has a cell of over {LONGEST_CELL:,} characters, the most "
                "allowed. Look for a quote mark that is never closed, or shorten the cell."
            ) from None
        raise ValueError(
            f"{path}, line {line}, has a quote mark that opens a cell and does not close at its "
            'end. Remove it, or quote the whole cell and double the marks inside: "say ""hi""".'
        ) from None


def _delimiter(text: str, decimal: str | None) -> str:
    """The mark that cuts most of the first rows into the same number of cells."""

    def agreeing_rows(delimiter: str) -> int:
        widths: list[int] = []
        quoting = csv.QUOTE_NONE if delimiter == "\t" and tab_grid else csv.QUOTE_MINIMAL
        with suppress(ValueError):  # the real reading will report it
            sample = _records(text, "", delimiter, quoting=quoting)
            widths.extend(len(record.cells) for record in islice(sample, 100))
        if delimiter == decimal and widths[:1] == [1]:
            return -1  # one column of decimal commas
        return max((rows for width, rows in Counter(widths).items() if width > 1), default=0)

    tab_grid = _is_tab_grid(text)
    rows = {delimiter: agreeing_rows(delimiter) for delimiter in DELIMITERS}
    best = max(rows, key=rows.__getitem__)
    return best if rows[best] else ";" if decimal == "," else ","


def _is_tab_grid(text: str) -> bool:
    """Whether every line below any title has the same number of tabs."""
    tabs = (line.count("\t") for line in text.split("\n") if line.strip())
    return len(set(dropwhile(lambda count: count == 0, tabs))) == 1


def _quoted_or_not(text: str, path: str, delimiter: str) -> list[Record]:
    """The rows, with quote marks read as CSV means them unless they are plainly just text."""
    if '"' not in text:
        return list(_records(text, path, delimiter))
    # Tab-separated text is often written with no quoting, so a cell may just start with a mark.
    literal = delimiter == "\t" and _is_tab_grid(text)
    try:
        # Spaces after a closing mark are harmless, though strict reading would refuse them.
        tidy = re.sub(rf'" +(?={re.escape(delimiter)}|\n|\Z)', '"', text)
        records = list(_records(tidy, path, delimiter, strict=True))
    except ValueError:
        if not literal:
            raise
        return list(_records(text, path, delimiter, quoting=csv.QUOTE_NONE))
    if tidy != text:
        records = list(_records(text, path, delimiter))
    for line, cells in records:
        lines = list(filter(None, delimiter.join(cells).split("\n")))
        if len(lines) > 1 and literal:
            warn(f"{path}, line {line}, has a stray quote mark, so each line is read as a row.")
            return list(_records(text, path, delimiter, quoting=csv.QUOTE_NONE))
        if len(lines) > 1 and all(each.count(delimiter) == len(cells) - 1 for each in lines):
            warn(
                f"{path}, line {line}, starts a quoted cell that takes in lines which look like "
                "rows. If they are, remove the stray quote mark.",
                topic="quotes",
            )
    return records
