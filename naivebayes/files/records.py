"""Splitting delimited text into records, without losing or merging a row."""

import csv
import io
import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import dropwhile, islice
from typing import Any, NamedTuple

from ..display.words import quoted
from ..inputs.messages import warn
from ..inputs.numerals import CURRENCY, is_counting


class Record(NamedTuple):
    """A row's cells, and the line on which it starts."""

    line: int
    cells: list[Any]

    @property
    def filled(self) -> list[Any]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell != ""]

    @property
    def width(self) -> int:
        """The number of cells, not counting empty ones at the end."""
        return max((place for place, cell in enumerate(self.cells, 1) if cell != ""), default=0)

    def is_apart_from(self, above: "Record") -> bool:
        """Whether there is a blank line between this record and the one above it."""
        return self.line > above.line + 1 + "".join(above.cells).count("\n")


MAX_CELL_LENGTH = 8_000_000  # characters
SAMPLE_SIZE = 200  # the lines that are enough to show how a table is written
DELIMITERS = "\t;,|"  # in order of preference: cells are likelier to hold a comma than a tab
DECIMAL_COMMA = re.compile(r"[-+]?\d*,\d+([eE][-+]?\d+)?")
PRICE = re.compile(rf"({CURRENCY}) ?\d+(,\d\d\d?)+\b| \d+(,\d\d\d?)+ ")
_limit_lock = threading.Lock()  # csv's limit on a cell is global, so files take turns to raise it


@contextmanager
def _long_cells() -> Iterator[None]:
    """Let the csv module read cells of up to `MAX_CELL_LENGTH` characters."""
    with _limit_lock:
        before = csv.field_size_limit(MAX_CELL_LENGTH)
        try:
            yield
        finally:
            csv.field_size_limit(before)


def set_apart(record: Record, path: str) -> ValueError:
    """Return the refusal of a line that may not belong to the table above it."""
    return ValueError(
        f"{path}, line {record.line}, is set apart from the table above it: "
        f"{quoted(' '.join(record.cells))}. If it is a question, a note or a second table, delete "
        "the text from there on. If it is a row, write it like the others, with no blank line."
    )


def ragged_between_spaces(line: int, first: int, path: str) -> ValueError:
    """Return the refusal of a line that spaces do not cut as they cut the first."""
    return ValueError(
        f"{path}, line {line}, cannot be cut at its spaces into the same columns as line {first}. "
        "Put a comma between cells, and quotes around a cell that has one. If each line is one "
        "text, pass one name, as in names=['text'], with header=True if there is a header."
    )


def _records(text: str, path: str, delimiter: str, **dialect: Any) -> Iterator[Record]:
    stream = io.StringIO(text)
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, **dialect)
    line = 1
    start = 0
    try:
        for raw in reader:
            if any(cells := [cell.strip() for cell in raw]):
                yield Record(line, cells)
            line = reader.line_num + 1
            start = stream.tell()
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


@_long_cells()
def infer_delimiter(text: str, path: str, decimal: str | None) -> str:
    """Return the mark that cuts most of the first rows into the same number of cells."""

    def agreeing_rows(delimiter: str) -> int:
        widths: list[int] = []
        quoting = csv.QUOTE_NONE if delimiter == "\t" and tab_grid else csv.QUOTE_MINIMAL
        with suppress(ValueError):  # the real reading will report it
            sample = _records(text, "", delimiter, quoting=quoting)
            widths.extend(len(record.cells) for record in islice(sample, 100))
        if delimiter == decimal and widths[:1] == [1]:
            return -1  # one column of decimal commas
        rows = max((n for width, n in Counter(widths).items() if width > 1), default=0)
        # Pipes that the first line lacks are more likely to be inside cells, as in A|B.
        return min(rows, 1) if delimiter == "|" and widths[:1] == [1] else rows

    tab_grid = _is_tab_grid(text)
    rows = {delimiter: agreeing_rows(delimiter) for delimiter in DELIMITERS}
    best = max(rows, key=rows.__getitem__)
    if (best == "," or rows[best] <= 0) and _has_decimal_commas_between_spaces(text):
        if decimal == ",":
            return " "
        advice = f'{path} seems to have decimal commas between spaces. If so, pass delimiter=" ".'
        lines = text.strip().split("\n", SAMPLE_SIZE)[:SAMPLE_SIZE]
        if len({line.count(",") for line in lines if line.strip()}) == 1:
            advice += ' If the commas separate the cells, pass delimiter=",".'
        raise ValueError(advice)
    if rows[best] > 0:
        return best
    return ";" if decimal == "," else ","


def _has_decimal_commas_between_spaces(text: str) -> bool:
    """Whether spaces cut the lines below the first alike, and every comma is inside a number."""
    lines = [line.split() for line in text.split("\n", SAMPLE_SIZE)[:SAMPLE_SIZE] if line.strip()]
    words = [word for line in lines for word in line if "," in word]
    is_grid = len({len(line) for line in lines[1:] or lines}) == 1 and len(lines[-1]) > 1
    return is_grid and bool(words) and all(map(DECIMAL_COMMA.fullmatch, words))


def _is_tab_grid(text: str) -> bool:
    """Whether the lines below any title have equally many cells, ignoring empty last cells."""
    lines = list(dropwhile(lambda line: "\t" not in line, filter(str.strip, text.split("\n"))))
    filled = max((line.rstrip().count("\t") for line in lines), default=0)
    return bool(lines) and all(line.count("\t") >= max(1, filled) for line in lines)


@_long_cells()
def delimited_records(text: str, path: str, delimiter: str) -> list[Record]:
    """Return the rows that are not blank. Quote marks are CSV's, unless they are clearly text."""
    if '"' not in text:
        return list(_records(text, path, delimiter))
    # Tab-separated text is often written with no quoting, so a cell may just start with a mark.
    is_quoted = re.match(r'\s*"[^"\t\n]*"\t', text)
    may_be_literal = delimiter == "\t" and not is_quoted and _is_tab_grid(text)
    try:
        records = _strictly_quoted(text, path, delimiter)
    except ValueError:
        if may_be_literal:
            return list(_records(text, path, delimiter, quoting=csv.QUOTE_NONE))
        with suppress(ValueError):  # R writes \" for a mark in a cell
            return _strictly_quoted(text.replace(r"\"", '""'), path, delimiter)
        raise
    # Prose has a space after its commas. Unless the table has too, they are not delimiters.
    spaced = delimiter == "\t" or f"{delimiter} " in text.lstrip().partition("\n")[0]
    between_cells = re.compile(re.escape(delimiter) + ("" if spaced else "(?! )"))
    needed = max((row.width for row in records[:SAMPLE_SIZE]), default=0) - 1
    for line, cells in records:
        lines = [each for each in delimiter.join(cells).split("\n") if each.strip(f"{delimiter} ")]
        if len(lines) < 2 or sum(delimiter in each.removesuffix(",") for each in lines) < 2:
            continue  # a line of prose may end in a comma, as "Dear Ann," does
        if may_be_literal:
            return list(_records(text, path, delimiter, quoting=csv.QUOTE_NONE))
        if all(len(between_cells.findall(PRICE.sub("$", each))) >= needed for each in lines):
            message = (
                f"{path}, line {line}, starts a quoted cell that takes in lines which look like "
                "rows. If they are rows, remove the stray quote mark."
            )
            if delimiter not in ",;":  # where quote marks are often just text
                raise ValueError(f"{message} If not, read the file with Python's csv.DictReader.")
            warn(f"{message} It is read as one cell.", "quoted lines")
    return records


def _strictly_quoted(text: str, path: str, delimiter: str) -> list[Record]:
    # Spaces after a closing mark are harmless, though strict reading would refuse them.
    tidy = re.sub(rf'" +(?={re.escape(delimiter)}|\n|\Z)', '"', text)
    records = list(_records(tidy, path, delimiter, strict=True))
    return records if tidy == text else list(_records(text, path, delimiter))


SIGNS = re.compile(r"(?<![^\s|])[-+]{1,2}(?![^\s|])")  # a cell such as + or --
# What R prints around the header of a tibble.
R_TYPE = "<(chr|dbl|int|fct|fctr|ord|lgl|date|dttm|time|drtn|list)>"
R_HEADING = re.compile(rf"(# )?A (tibble|data\.frame): .*|# Groups: .*|({R_TYPE}\s*)+")


def filled_lines(text: str) -> dict[int, str]:
    """Return line number -> line, for the lines that are not blank."""
    return {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}


def is_row_of_signs(line: str, below: list[str]) -> bool:
    """Whether a line of short dashes is data, because other rows have cells of + or - too."""
    return "---" not in line and ":" not in line and any(map(SIGNS.search, below))


def without_types(records: list[Record]) -> list[Record]:
    """Return the records without the size and the types that R prints around a header."""
    kept = [row for row in records[:4] if not R_HEADING.fullmatch(" ".join(row.cells).strip())]
    return kept + records[4:]


def with_row_numbers(records: list[Record]) -> list[Record]:
    """Give the header an empty first name, if it is one name short above rows 1, 2, 3."""
    rows = records[1:SAMPLE_SIZE]
    is_short = len(rows) > 1 and max(row.width for row in rows) == len(records[0].cells) + 1 > 2
    if is_short and records[0].cells[0] and is_counting([row.cells[0] for row in rows]):
        return [Record(records[0].line, ["", *records[0].cells]), *records[1:]]
    return records


# What a print shows in place of the rows that it has no room for, after any row number.
DOTS = r"(\.\.+|[…⋮])"
CUT_SHORT = re.compile(rf"(\d+ {DOTS} )?({DOTS}\s+)*{DOTS}|(\.\.\. and|#.{{2,9}}) [\d,]+ more .*")


def check_complete(records: list[Record], delimiter: str, path: str) -> None:
    """Refuse a print that has dots in place of some rows or columns."""
    for line, cells in records:
        is_printed_header = line == records[0].line and delimiter in " |"
        lacks_columns = is_printed_header and ("..." in cells or "…" in cells)
        if lacks_columns or CUT_SHORT.fullmatch(" ".join(cells).strip()):
            raise ValueError(
                f"{path}, line {line}, stands for a part of the table that is not shown. Give the "
                "whole table, or delete that line, or the column of '...', to read what is shown."
            )
