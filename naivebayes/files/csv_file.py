"""Reading a table from a file, as people and spreadsheets really save it."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from ..inputs.messages import warn, warns_once
from ..inputs.paths import Path, checked_path, decode, read_bytes
from ..results.mappings import Rows
from ..results.words import counted, listed, quoted
from .csv_columns import merged_case, typed_columns
from .csv_doubts import question, title_length
from .csv_records import Record, split_records

WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods start, and how .xls does


@warns_once
def read_csv(
    path: Path,
    *,
    delimiter: str | None = None,
    decimal: str | None = None,
    names: Iterable[Any] | None = None,
    na_values: Iterable[str] = ("", "NA", "N/A", "#N/A", "NaN", "null", "?"),
    encoding: str = "utf-8-sig",
    merge_case: bool = True,
) -> Rows:
    """A table in a text file, as a list of dicts, which prints as a table.

    delimiter   between cells; by default a comma, semicolon or tab, whichever the file uses.
                " " stands for any run of spaces and tabs
    decimal     "." or ","; by default whichever the file uses. Once it is stated, the other mark
                and spaces are read as grouping thousands
    names       the columns' names, for a file with no header
    na_values   what a missing cell says, in any letter case; it becomes None
    encoding    of the file
    merge_case  in a column of at most 20 values, give spellings that differ only in case the
                commonest one, with a warning

    Blank rows, empty trailing columns, spaces round cells and a title above the header are passed
    over. A column with no name is called after its position: "column 1".

    A column of numbers becomes numbers. Codes such as 007, dates, TRUE and FALSE stay text. So do
    numbers with units, stray words or ambiguous grouping (1,200), and a warning names a cell. A
    line that looks like something else, such as a row of totals, is kept and warned of.

    A ragged row, a repeated name, a file over 500 MB and a cell over 8 million characters are
    refused with ValueError.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "days.csv")
    ...     _ = path.write_text("Sky;Temp\\nSunny;21,5\\nRainy;NA\\n")
    ...     list(read_csv(path))
    [{'Sky': 'Sunny', 'Temp': 21.5}, {'Sky': 'Rainy', 'Temp': None}]
    """
    path, given = checked_path(path), _checked_options(delimiter, decimal, names)
    data = read_bytes(path)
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
    records = records[title_length(records, path, given) :]
    if len(records) < (1 if given else 2):
        raise ValueError(f"{path} has no data rows. It needs a header, and a row or more below it.")
    header = Record(0, given) if given else records.pop(0)
    columns = _columns(header, records, path)
    lines = [record.line for record in records]
    if len(columns) == 1 and delimiter is None and not given:
        warn(
            f"{path} came out as one column, from line {lines[0]}. If it has more, pass delimiter=."
        )
    spellings = [na_values] if isinstance(na_values, str) else na_values or ()
    missing = {str(spelling).strip().casefold() for spelling in spellings}
    typed = typed_columns(columns, lines, missing, used, decimal, path)
    question(header, columns, typed, records, path)
    if merge_case:
        typed = {name: merged_case(cells, name, path) for name, cells in typed.items()}
    return Rows(dict(zip(typed, row, strict=True)) for row in zip(*typed.values(), strict=True))


def _checked_options(delimiter: Any, decimal: Any, names: Any) -> list[Any] | None:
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


def _columns(header: Record, records: list[Record], path: str) -> dict[Any, list[str]]:
    """name -> its cells, if every row fits the header."""
    named = max(place for place, name in enumerate(header.cells, 1) if name != "")
    source = f"the header on line {header.line}" if header.line else "names="
    for line, cells in records:
        if len(cells) < named or any(cells[len(header.cells) :]):
            raise ValueError(
                f"{path}, line {line}, has {counted(len(cells), 'cell')} where {source} has "
                f"{len(header.cells)}: {listed(cells, 5)}. Give each row a cell for every column, "
                "put quotes round a cell that holds the delimiter, and delete any line that is not "
                "part of the table. If the file is cut at the wrong mark, pass delimiter=."
            )
    used = {place for place, name in enumerate(header.cells) if name != ""}
    for _, cells in records if len(used) < len(header.cells) else ():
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
