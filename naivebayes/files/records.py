"""Cutting the text into rows of cells, without losing or merging one."""

import csv
import io
import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile, islice
from typing import Any, NamedTuple

from ..inputs.cells import has_form
from ..inputs.messages import warn


class Record(NamedTuple):
    """A row's cells, and the line on which it starts."""

    line: int
    cells: list[Any]


MAX_CELL_LENGTH = 8_000_000  # characters
DELIMITERS = "\t;,"  # in order of preference: cells are likelier to hold a comma than a tab
_limit_lock = threading.Lock()  # csv's limit on a cell is global, so files take turns to raise it


def _cut_alike(text: str) -> list[str]:
    """The first lines, if white space cuts each into the same number of cells, two or more."""
    lines = list(filter(str.strip, text.split("\n", 100)[:100]))
    widths = {len(line.split()) for line in lines}
    return lines if len(widths) == 1 and widths != {1} else []


def _has_decimal_commas_between_spaces(text: str) -> bool:
    """Whether spaces cut the first lines alike, and leave every comma inside a number."""
    lines = _cut_alike(text)
    with_commas = [cell for line in lines for cell in line.split() if "," in cell]
    tabs = {line.strip().count("\t") for line in lines}
    if not with_commas or (len(tabs) == 1 and tabs != {0}):  # then tabs will be the delimiter
        return False
    return all(has_form(cell, "plain", ",") for cell in with_commas)


def _records(text: str, path: str, delimiter: str, **dialect: Any) -> Iterator[Record]:
    stream = io.StringIO(text)
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, **dialect)
    line, start = 1, 0
    try:
        for raw in reader:
            if any(cells := [cell.strip() for cell in raw]):
                yield Record(line, cells)
            line, start = reader.line_num + 1, stream.tell()
    except csv.Error:
        if stream.tell() - start > MAX_CELL_LENGTH:
            raise ValueError(
                f"{path}, line {line}, has a cell of over {MAX_CELL_LENGTH:,} characters, the most "
                "allowed. Look for a quote mark that is never closed, or shorten the cell."
            ) from None
        raise ValueError(
            f"{path}, line {line}, has a quote mark that opens a cell and does not close at its "
            'end. Remove it, or quote the whole cell and double the marks inside: "say ""hi""".'
        ) from None


def infer_delimiter(text: str, decimal: str | None) -> str:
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
    """Whether every line below any title has the same number of cells, but for empty last ones."""
    lines = list(dropwhile(lambda line: "\t" not in line, filter(str.strip, text.split("\n"))))
    filled = max((line.rstrip().count("\t") for line in lines), default=0)
    return bool(lines) and all(line.count("\t") >= max(1, filled) for line in lines)


def _read_records(text: str, path: str, delimiter: str) -> list[Record]:
    """The rows, with quote marks read as CSV means them unless they are plainly just text."""
    if '"' not in text:
        return list(_records(text, path, delimiter))
    # Tab-separated text is often written with no quoting, so a cell may just start with a mark.
    literal, all_quoted = delimiter == "\t" and _is_tab_grid(text), text.lstrip().startswith('"')
    try:
        records = _strictly_quoted(text, path, delimiter)
    except ValueError:
        if r"\"" in text and (all_quoted or not literal):  # R writes \" for a mark in a cell
            with suppress(ValueError):
                return _strictly_quoted(text.replace(r"\"", '""'), path, delimiter)
        if not literal:
            raise
        if all_quoted:
            warn(f"{path} has a stray quote mark, so every quote mark is kept as part of its cell.")
        return list(_records(text, path, delimiter, quoting=csv.QUOTE_NONE))
    # Prose has a space after its commas. Unless the table has too, they are not delimiters.
    spaced = delimiter == "\t" or f"{delimiter} " in text.lstrip().partition("\n")[0]
    between_cells = re.compile(re.escape(delimiter) + ("" if spaced else "(?! )"))
    needed = max(
        (n for _, cells in records[:100] for n, cell in enumerate(cells) if cell), default=0
    )
    for line, cells in records:
        lines = [each for each in delimiter.join(cells).split("\n") if each.strip(f"{delimiter} ")]
        if len(lines) > 1 and literal:
            warn(f"{path}, line {line}, has a stray quote mark, so each line is read as a row.")
            return list(_records(text, path, delimiter, quoting=csv.QUOTE_NONE))
        if len(lines) > 1 and all(len(between_cells.findall(each)) >= needed for each in lines):
            warn(
                f"{path}, line {line}, starts a quoted cell that takes in lines which look like "
                "rows. If they are, remove the stray quote mark.",
                topic="quotes",
            )
    return records


def _strictly_quoted(text: str, path: str, delimiter: str) -> list[Record]:
    # Spaces after a closing mark are harmless, though strict reading would refuse them.
    tidy = re.sub(rf'" +(?={re.escape(delimiter)}|\n|\Z)', '"', text)
    records = list(_records(tidy, path, delimiter, strict=True))
    return records if tidy == text else list(_records(text, path, delimiter))
