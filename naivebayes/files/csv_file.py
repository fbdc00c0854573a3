"""Reading a table, as people and spreadsheets really save it, or as it was pasted."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import IO, Any

from ..display.words import counted, listed, quoted
from ..inputs.messages import warn, warns_once
from ..inputs.paths import Path, decode, read_source
from ..inputs.rows import Rows
from .column_types import convert_columns, merge_spellings, missing_test
from .header import header_and_rows
from .layouts import split_table
from .records import Record

WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods start, and how .xls does
ARFF = re.compile(r"([ \t]*(%.*)?\n)*[ \t]*@relation\s", re.IGNORECASE)
# One of the first lines opens a table, or is a row of one.
LATEX = re.compile(r'\s*([^"\n]*\n){0,5}( *\\begin\{(tab|array)|[^"&\n]*&.*\\\\( |\\hline)*\n)')


@warns_once
def read_csv(
    path: Path | IO[str] | IO[bytes],
    *,
    delimiter: str | None = None,
    decimal: str | None = None,
    header: bool | None = None,
    names: Iterable[Any] | None = None,
    na_values: Iterable[str] = ("", "NA", "N/A", "#N/A", "NaN", "null", "?", "<NA>"),
    encoding: str = "utf-8-sig",
    merge_case: bool = True,
) -> Rows:
    """Read a table into a list of dicts, which prints as a table.

    path        a text file's path, an open file, or the table itself: a string with a line break
    delimiter   the character between cells. " " stands for any run of white space
    decimal     "." or ","; by default whichever the file uses. Once it is stated, the other mark
                and spaces are read as grouping thousands
    header      True if the table has a header, and False if it has none
    names       the columns' names. Alone, it means that there is no header. With header=True, they
                replace those in the header
    na_values   what a missing cell says, in any letter case; it becomes None. With "?", so does
                any cell of question marks alone
    encoding    of the file
    merge_case  in a column of at most 20 values, give spellings that differ only in case the
                commonest one, with a warning. So too if they differ in zero-width spaces, or in
                how an accent is encoded. Genotypes (AA, Aa) stay apart, and so do spellings in
                which a capital follows a small letter (hid, hId)

    How the lines are cut, if you give no `delimiter`:

    1. A Markdown table is cut at its pipes.
    2. If the first two lines have a comma, semicolon, tab or pipe, the one that cuts most lines
       alike is used.
    3. If not, the lines are cut at any white space, if that gives them all the same number of
       cells. If it does not, runs of two or more spaces are tried, so a cell may have several
       words. Row numbers with no name above them, as pandas and R print them, are "column 1".
       If only the first line differs, it is a title, or it is refused. Put quotes around a name
       of two words, as in "Play Golf".
    4. Otherwise the table is one column, with a warning. With one name in `names`, the lines are
       left whole, unless every one of them has a delimiter.

    Whether the first line is the header, if you give no `header`. Compare each of its cells with
    the cells below it. It looks like a name if it is a word above numbers, or a new word above
    values that come twice each, on average. It looks like data if it is a number above numbers, or
    differs from a cell below only in its digits (D1, D2). So does a word that comes again below,
    unless some word stands above numbers.

    - If no cell looks like data, the line is the header. So is a line of two or more rising years.
    - If some cells look like data and none like a name, it is a row. The columns are then
      "column 1", "column 2" and so on, and a warning says so.
    - A line that may be either is refused, and you pass header=True or header=False. It has cells
      of both sorts; or it counts 0, 1, 2 or 1, 2, 3; or its numbers are other years, above numbers
      that are not years; or it looks like data, but follows a title, stands above a Markdown rule
      or starts with an empty cell. With `names`, a line that looks like a header is refused.

    Blank rows, empty trailing columns, spaces around cells, a title and R's line of types are
    skipped. A repeated header, and last lines of totals or notes, are left out with a warning.
    Totals have a word such as Total in one of their first two cells, and a sum or mean that fits.

    A column of numbers becomes numbers. Codes such as 007, dates, TRUE and FALSE stay text. So do
    numbers with units, stray words or ambiguous grouping (1,200), and a warning names a cell.

    These are refused with ValueError: a ragged row, a repeated name, a line of dots, a second
    table, a stray quote mark that would merge rows, LaTeX, ARFF, a workbook, a file over 500 MB
    and a cell over 8 million characters.

    >>> list(read_csv("Sky;Temp\\nSunny;21,5\\nRainy;NA"))
    [{'Sky': 'Sunny', 'Temp': 21.5}, {'Sky': 'Rainy', 'Temp': None}]
    >>> list(read_csv("Day  Sky         Play\\nD1   light rain  no"))
    [{'Day': 'D1', 'Sky': 'light rain', 'Play': 'no'}]
    >>> list(read_csv("Sunny,21.5\\nRainy,9", header=False))
    [{'column 1': 'Sunny', 'column 2': 21.5}, {'column 1': 'Rainy', 'column 2': 9}]
    """
    names = _check_options(delimiter, decimal, header, names)
    path, text = _read_text(path, encoding)
    is_missing = missing_test(na_values)
    if hint := re.match(r'"?sep=(.)"?\1*$', text, re.IGNORECASE | re.MULTILINE):  # as Excel reads
        text = text[hint.end() :]
        delimiter = delimiter or hint[1]

    table = split_table(text, path, delimiter, decimal, is_one_column=len(names or ()) == 1)
    heading, rows = header_and_rows(table, path, header, names, is_missing)
    columns = _columns(heading, rows, path)
    if len(columns) == 1 and delimiter is None and not names and not table.rule:
        warn(
            f"{path} is one column, from line {rows[0].line}. If it has more, pass delimiter=. For "
            'spaces that is delimiter=" ", with quotes around each name or cell of several words.'
        )
    typed, reasons = convert_columns(columns, is_missing, table.delimiter, decimal)
    for name, (cell, why) in reasons.items():
        line = rows[columns[name].index(cell)].line
        warn(f"In {path}, column {quoted(name)} stays text: {quoted(cell)} on line {line} {why}")
    if merge_case:
        typed = {name: merge_spellings(cells, name, path) for name, cells in typed.items()}
    return Rows(dict(zip(typed, row, strict=True)) for row in zip(*typed.values(), strict=True))


def _check_options(delimiter: Any, decimal: Any, header: Any, names: Any) -> list[Any] | None:
    """Refuse a bad option, and return the names as a list."""
    one = isinstance(delimiter, str) and len(delimiter) == 1 and delimiter not in '"\r\n\0'
    if delimiter is not None and not one:
        raise ValueError(f"delimiter must be one character, such as ';', not {quoted(delimiter)}.")
    if decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.' or ',', and not {quoted(decimal)}.")
    if header is not None and not isinstance(header, bool):
        raise TypeError(f"header must be True (there is one) or False, not {quoted(header)}.")
    if names is None:
        return None
    names = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else []
    if not any(str(name).strip() for name in names):
        raise TypeError("names must be a list with a name for each column, such as ['a', 'b'].")
    return list(names)


def _read_text(source: Any, encoding: str) -> tuple[str, str]:
    """Return the name to show in messages, and the text. Other file formats are refused."""
    path, data, encoding = read_source(source, encoding)
    if data.startswith(WORKBOOKS):
        raise ValueError(f"{path} is a workbook or a zip file. Open it and save it as CSV (UTF-8).")
    text = decode(data, path, encoding)
    if ARFF.match(text[:100_000]):
        raise ValueError(
            f"{path} is in Weka's ARFF format. Save it from Weka as CSV; or delete every line down "
            "to @data, and pass a list of the attributes' names in names=."
        )
    if LATEX.match(text[:10_000]):
        raise ValueError(
            f"{path} is a LaTeX table. Keep only the header and the rows, without the \\\\ at "
            "their ends, and pass delimiter='&'."
        )
    if text.lstrip().startswith("```") and text.rstrip().endswith("```"):  # a Markdown code block
        text = re.sub(r"(?m)^ *```\w* *$", "", text)
    return path, text.replace("\n\ufeff", "\n")  # each of two joined files may have had a BOM


def _columns(header: Record, rows: list[Record], path: str) -> dict[Any, list[str]]:
    """Return name -> cells, if every row fits the header."""
    width = len(header.cells)
    min_width = header.width or rows[0].width
    source = f"line {header.line}" if header.line else "names="
    for line, cells in rows:
        if len(cells) < min_width or any(cells[width:]):
            raise ValueError(
                f"{path}, line {line}, has {counted(len(cells), 'cell')} where {source} has "
                f"{width}: {listed(cells, 5)}. Give each column a name and each row a cell for it, "
                'put quotes around a name or cell that holds the delimiter, as in "Play Golf", and '
                "delete any line that is not part of the table. If it is cut at the wrong mark, "
                'pass delimiter=, such as delimiter=" " for spaces.'
            )
    if repeated := [name for name, times in Counter(header.filled).items() if times > 1]:
        raise ValueError(
            f"In {path}, {source} repeats the name {listed(repeated)}. Give each column its own "
            "name. If the file has no header, pass header=False."
        )
    used = {place for place, name in enumerate(header.cells) if name != ""}
    if len(used) < width:
        used.update(place for _, cells in rows for place, cell in enumerate(cells) if cell)
    columns = {}
    taken = set(header.cells)
    for place in sorted(used):
        name = header.cells[place]
        if name == "":
            name = f"column {place + 1}"
            while name in taken:  # as in the print of a table that was itself read from a print
                name += "_"
        columns[name] = [cells[place] if place < len(cells) else "" for _, cells in rows]
    return columns
