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
from .records import Record, ragged_between_spaces

WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods start, and how .xls does
ARFF = re.compile(r"([ \t]*(%.*)?\n)*[ \t]*@relation\s", re.IGNORECASE)
JSON = re.compile(r'\s*(\[\s*\[|(\[\s*)?\{\s*"[^"\n]*"\s*:)')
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

    1. A Markdown table is cut at its pipes, and a table drawn as a box at its walls. A > or ## that
       starts every line is dropped.
    2. If the first two lines have a comma, semicolon, tab or pipe, the one that cuts most lines
       alike is used.
    3. If not, each word is a cell, if that gives all lines the same number of cells and the columns
       do not line up in another way. Row numbers with no name above them, as pandas and R print
       them, are "column 1".
    4. If not, cells may have several words. The lines are cut at runs of two or more spaces, or
       where the columns line up: where every line has a space, and each column keeps to its left or
       right edge. If these two disagree, the table is refused. Such cells may hold commas, if the
       first line has none and no cell ends in one.
    5. If only the first line differs, it is a title, or it is refused with `names` to paste. If
       other lines differ, the table is refused. Put commas between its cells.

    Under a first line of one word, the table is one column, with a warning. With one name in
    `names`, the lines are left whole, unless every one of them has a delimiter.

    Whether the first line is the header, if you give no `header`. Compare each of its cells with
    the cells below it. It looks like a name if it is a word above numbers, or a new word above
    values that come twice each, on average, or that mostly have 3 or more words. It looks like data
    if it is a number above numbers, or differs from a cell below only in its digits (D1, D2). So
    does a word that comes again below, unless some word stands above numbers.

    - If no cell looks like data, the line is the header. So is a line of two or more rising years.
    - If some cells look like data and none like a name, it is a row. The columns are then
      "column 1", "column 2" and so on, and a warning says so.
    - A line that may be either is refused, and you pass header=True or header=False. It has cells
      of both sorts; or it counts 0, 1, 2 or 1, 2, 3; or its numbers are other years, above numbers
      that are not years; or it looks like data, but follows a title, stands above a Markdown rule
      or starts with an empty cell. With `names`, a line that looks like a header is refused.

    Blank rows, empty trailing columns, spaces around cells, a title and a line of types from R or
    polars are skipped. A repeated header, and last lines of totals or notes, are left out with a
    warning. Totals have a word such as Total in one of their first two cells, and a sum or mean
    that fits. A quoted cell of several lines is one cell, with a warning if they look like rows.

    A column of numbers becomes numbers. So does one of over 4 different cells that all have one
    unit (125K, $40), with a warning, unless they are a few bands that repeat, such as 20s and 30s.
    Codes such as 007, dates, TRUE and FALSE stay text. So do numbers with mixed units, stray words
    or ambiguous grouping (1,200), and a warning names a cell.

    These are refused with ValueError: a ragged row, a repeated name, a line of dots, a second
    table, a quote mark that is not closed, LaTeX, ARFF, JSON, a workbook, a file over 500 MB and a
    cell over 8 million characters.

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
    _check_widths(heading, rows, table.delimiter, path)
    columns = _columns(heading, rows, path)
    if len(columns) == 1 and delimiter is None and not names and not table.rule:
        warn(
            f"{path} is one column, from line {rows[0].line}. If it has more, delete any title, "
            "or give the mark between its cells in delimiter=."
        )
    typed, reasons, units = convert_columns(columns, is_missing, table.delimiter, decimal)
    for name, unit in units.items():
        warn(f"In {path}, column {quoted(name)} is read as numbers, in the unit {quoted(unit)}.")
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
    if JSON.match(text[:10_000]):
        raise ValueError(
            f"{path} is JSON. Open it, and read it with json.load(file); or, if each line is one "
            "row, with [json.loads(line) for line in file]. Give the result to fit."
        )
    if LATEX.match(text[:10_000]):
        raise ValueError(
            f"{path} is a LaTeX table. Keep only the header and the rows, without the \\\\ at "
            "their ends, and pass delimiter='&'."
        )
    if text.lstrip().startswith("```") and text.rstrip().endswith("```"):  # a Markdown code block
        text = re.sub(r"(?m)^ *```\w* *$", "", text)
    return path, text.replace("\n\ufeff", "\n")  # each of two joined files may have had a BOM


def _source(header: Record) -> str:
    return f"line {header.line}" if header.line else "names="


def _check_widths(header: Record, rows: list[Record], delimiter: str, path: str) -> None:
    """Refuse a row that does not fit the header."""
    width = len(header.cells)
    min_width = header.width or rows[0].width
    for line, cells in rows:
        if len(cells) >= min_width and not any(cells[width:]):
            continue
        problem = f"{path}, line {line}, has {counted(len(cells), 'cell')} where {_source(header)}"
        problem += f" has {width}: {listed(cells, 5)}."
        if delimiter != " " or not header.line:
            raise ValueError(
                f"{problem} Give each column a name and each row a cell for it, put quotes around "
                "a name or cell that holds the delimiter, and delete any line that is not part of "
                "the table. If it is cut at the wrong mark, give the right one in delimiter=."
            )
        if header.filled and len(cells) < width and all(len(r.cells) == len(cells) for r in rows):
            names = [f"column {n}" for n in range(1, len(cells) + 1)]
            raise ValueError(
                f"{problem} Some name may have several words. Pass these, with your own names if "
                f"you like: header=True, names={names}"
            )
        raise ragged_between_spaces(line, header.line, path)


def _columns(header: Record, rows: list[Record], path: str) -> dict[Any, list[str]]:
    """Return name -> cells."""
    width = len(header.cells)
    if repeated := [name for name, times in Counter(header.filled).items() if times > 1]:
        raise ValueError(
            f"In {path}, {_source(header)} repeats the name {listed(repeated)}. Give each column "
            "its own name. If the file has no header, pass header=False."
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
