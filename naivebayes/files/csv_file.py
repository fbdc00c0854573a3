"""Reading a table, as people and spreadsheets really save it, or as it was pasted."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from typing import IO, Any

from ..inputs.cells import caseless
from ..inputs.messages import warn, warns_once
from ..inputs.paths import Path, decode, read_source
from ..results.mappings import Rows
from ..results.words import counted, listed, quoted
from .column_types import convert_columns, merge_spellings
from .header import check_header, count_title_lines
from .printed_tables import _markdown_records, _markdown_rule
from .records import (
    MAX_CELL_LENGTH,
    Record,
    _cut_alike,
    _has_decimal_commas_between_spaces,
    _limit_lock,
    _read_records,
    infer_delimiter,
)

WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods start, and how .xls does


@warns_once
def read_csv(
    path: Path | IO[str] | IO[bytes],
    *,
    delimiter: str | None = None,
    decimal: str | None = None,
    names: Iterable[Any] | None = None,
    na_values: Iterable[str] = ("", "NA", "N/A", "#N/A", "NaN", "null", "?"),
    encoding: str = "utf-8-sig",
    merge_case: bool = True,
) -> Rows:
    """A table, as a list of dicts, which prints as a table.

    path        a text file's path, an open file, or the table itself: a string with a line break
    delimiter   between cells; by default a comma, semicolon or tab, whichever the file uses, or
                the pipes of a Markdown table. " " stands for any run of white space
    decimal     "." or ","; by default whichever the file uses. Once it is stated, the other mark
                and spaces are read as grouping thousands
    names       the columns' names, for a file with no header
    na_values   what a missing cell says, in any letter case; it becomes None. With "?", so does
                any cell of question marks alone
    encoding    of the file
    merge_case  in a column of at most 20 values, give spellings that differ only in case the
                commonest one, with a warning. So too if they differ in zero-width spaces, or in
                how an accent is encoded

    Blank rows, empty trailing columns, spaces round cells and a title above the header are passed
    over. A column with no name is called after its position: "column 1".

    A column of numbers becomes numbers. Codes such as 007, dates, TRUE and FALSE stay text. So do
    numbers with units, stray words or ambiguous grouping (1,200), and a warning names a cell. A
    line that looks like something else, such as a row of totals, is kept and warned of.

    A ragged row, a repeated name, a file over 500 MB and a cell over 8 million characters are
    refused with ValueError.

    >>> list(read_csv("Sky;Temp\\nSunny;21,5\\nRainy;NA"))
    [{'Sky': 'Sunny', 'Temp': 21.5}, {'Sky': 'Rainy', 'Temp': None}]
    """
    given = _check_options(delimiter, decimal, names)
    path, data, encoding = read_source(path, encoding)
    if data.startswith(WORKBOOKS):
        raise ValueError(
            f"{path} is a spreadsheet workbook or a zip file, not text. "
            "Open it and save it as CSV (UTF-8), then read that file."
        )
    text = decode(data, path, encoding)
    if re.match(r"([ \t]*(%.*)?\n)*[ \t]*@relation\s", text[:100_000], re.IGNORECASE):
        raise ValueError(
            f"{path} is in Weka's ARFF format. Save it from Weka as CSV; or delete every line down "
            "to @data, and pass the attributes' names in names=[...]."
        )
    used, records = split_records(text, path, delimiter, decimal)
    records = records[count_title_lines(records, path, given) :]
    if len(records) < (1 if given else 2):
        raise ValueError(f"{path} has no data rows. It needs a header, and a row or more below it.")
    header = Record(0, given) if given else records.pop(0)
    other_mark = 'delimiter=" "' if delimiter is None and _cut_alike(text) else "delimiter="
    columns = _columns(header, records, path, other_mark)
    lines = [record.line for record in records]
    if len(columns) == 1 and delimiter is None and not given:
        warn(f"{path} is one column, from line {lines[0]}. If it has more, pass {other_mark}.")
    spellings = [na_values] if isinstance(na_values, str) else na_values or ()
    missing = {caseless(str(spelling)) for spelling in spellings}
    typed, reasons = convert_columns(columns, missing, used, decimal)
    check_header(
        header, columns, typed, records, path
    )  # first, since a stray line causes the others
    for name, (cell, why) in reasons.items():
        line = lines[columns[name].index(cell)]
        warn(f"In {path}, column {quoted(name)} stays text: {quoted(cell)} on line {line} {why}")
    if merge_case:
        typed = {name: merge_spellings(cells, name, path) for name, cells in typed.items()}
    return Rows(dict(zip(typed, row, strict=True)) for row in zip(*typed.values(), strict=True))


def _check_options(delimiter: Any, decimal: Any, names: Any) -> list[Any] | None:
    one = isinstance(delimiter, str) and len(delimiter) == 1 and delimiter not in '"\r\n\0'
    if delimiter is not None and not one:
        raise ValueError(f"delimiter must be one character, such as ';', not {quoted(delimiter)}.")
    if decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.' or ',', and not {quoted(decimal)}.")
    if names is None:
        return None
    if isinstance(names, str) or not isinstance(names, Iterable) or not (names := list(names)):
        raise TypeError("names must be a list with a name for each column, such as ['a', 'b'].")
    return list(names)


def _columns(
    header: Record, records: list[Record], path: str, other_mark: str
) -> dict[Any, list[str]]:
    """name -> its cells, if every row fits the header."""
    named = max(place for place, name in enumerate(header.cells, 1) if name != "")
    source = f"the header on line {header.line}" if header.line else "names="
    for line, cells in records:
        if len(cells) < named or any(cells[len(header.cells) :]):
            raise ValueError(
                f"{path}, line {line}, has {counted(len(cells), 'cell')} where {source} has "
                f"{len(header.cells)}: {listed(cells, 5)}. Give each row a cell for every column, "
                "put quotes round a cell that holds the delimiter, and delete any line that is not "
                f"part of the table. If it is cut at the wrong mark, pass {other_mark}."
            )
    used = {place for place, name in enumerate(header.cells) if name != ""}
    if len(used) < len(header.cells):
        for _, cells in records:
            used.update(place for place, cell in enumerate(cells) if cell)
    columns = []
    for place in sorted(used):
        name = f"column {place + 1}" if header.cells[place] == "" else header.cells[place]
        columns.append((name, [row[place] if place < len(row) else "" for _, row in records]))
    if repeated := [name for name, n in Counter(name for name, _ in columns).items() if n > 1]:
        raise ValueError(
            f"In {path}, {source} repeats the name {listed(repeated)}. Give each column its own "
            "name. If the file has no header, pass names=[...]."
        )
    return dict(columns)


def split_records(
    text: str, path: str, delimiter: str | None, decimal: str | None
) -> tuple[str, list[Record]]:
    """The delimiter, and the rows that are not blank."""
    if text.lstrip().startswith("```") and text.rstrip().endswith("```"):  # as a chat sets it off
        text = re.sub(r"(?m)^ *```\w* *$", "", text)
    if hint := re.match(r'"?sep=(.)"?\1*$', text, re.IGNORECASE | re.MULTILINE):  # as Excel reads
        text, delimiter = text[hint.end() :], delimiter or hint[1]
    if delimiter in (None, "|") and (rule := _markdown_rule(text, delimiter)):
        return "|", list(_markdown_records(text, rule))
    if delimiter is None and _has_decimal_commas_between_spaces(text):
        if decimal == ",":
            delimiter = " "
        else:
            warn(f"{path} seems to have decimal commas between spaces. If so, pass delimiter=' '.")
    if delimiter == " ":
        text = re.sub(r'("[^"\n]*")|[^\S\n]+', lambda found: found[1] or " ", text)
        text = re.sub(r"(?m)^ | $", "", text)
    with _limit_lock:
        before = csv.field_size_limit(MAX_CELL_LENGTH)
        try:
            delimiter = delimiter or infer_delimiter(text, decimal)
            return delimiter, _read_records(text, path, delimiter)
        finally:
            csv.field_size_limit(before)
