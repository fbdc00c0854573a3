"""Reading a table, as people and spreadsheets really save it, or as it was pasted."""

import csv
import io
import math
import re
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import dropwhile, filterfalse, islice
from typing import IO, Any, NamedTuple

from ..display.words import counted, listed, quoted
from ..inputs.cells import GAPS, SIGN, caseless, has_form, is_number, is_numeral, value_of
from ..inputs.messages import warn, warns_once
from ..inputs.paths import Path, contents, decode
from ..inputs.rows import Rows

WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods start, and how .xls does


class Record(NamedTuple):
    """A row's cells, and the line on which it starts."""

    line: int
    cells: list[Any]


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
    given = _checked_options(delimiter, decimal, names)
    path, data, encoding = contents(path, encoding)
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
    other_mark = 'delimiter=" "' if delimiter is None and _cut_alike(text) else "delimiter="
    columns = _columns(header, records, path, other_mark)
    lines = [record.line for record in records]
    if len(columns) == 1 and delimiter is None and not given:
        warn(f"{path} is one column, from line {lines[0]}. If it has more, pass {other_mark}.")
    spellings = [na_values] if isinstance(na_values, str) else na_values or ()
    missing = {caseless(str(spelling)) for spelling in spellings}
    typed, doubts = typed_columns(columns, missing, used, decimal)
    question(header, columns, typed, records, path)  # first, since a stray line causes the others
    for name, (cell, why) in doubts.items():
        line = lines[columns[name].index(cell)]
        warn(f"In {path}, column {quoted(name)} stays text: {quoted(cell)} on line {line} {why}")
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


# Cutting the text into rows of cells, without losing or merging one.

LONGEST_CELL = 8_000_000  # characters
DELIMITERS = "\t;,"  # in order of preference: cells are likelier to hold a comma than a tab
RULE = re.compile(r"[-|:+\s]+")
EMPHASIS, ESCAPE = re.compile(r"^(\*\*|`)(.+)\1$"), re.compile(r"\\([!-/:-@[-`{-~])")
_reading = threading.Lock()  # csv's limit on a cell is global, so files take turns to raise it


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
    with _reading:
        before = csv.field_size_limit(LONGEST_CELL)
        try:
            delimiter = delimiter or _delimiter(text, decimal)
            return delimiter, _quoted_or_not(text, path, delimiter)
        finally:
            csv.field_size_limit(before)


def _markdown_rule(text: str, delimiter: str | None) -> str:
    """The line of dashes by a Markdown table's header, if this is one."""
    lines = list(filter(str.strip, text.split("\n", 100)[:100]))
    first = next((n for n, line in enumerate(lines) if "|" in line), len(lines))
    if "".join(lines[: first + 1]).count('"') % 2:  # it is inside a quoted cell
        return ""
    # In a file that is known to have pipes, lone dashes may be a row of missing cells.
    dashes = "-" if delimiter is None else "--|:-|-:"
    rules = filter(RULE.fullmatch, lines[first : first + 2])
    return next((line for line in rules if re.search(dashes, line)), "")


def _markdown_records(text: str, rule: str) -> Iterator[Record]:
    for line, row in enumerate(text.split("\n"), 1):
        if row == rule or ("---" in row and RULE.fullmatch(row)):
            continue
        cells = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", row.strip()))
        # Bold, code marks and backslashes say how a cell looks, and are no part of it.
        if any(cells := [EMPHASIS.sub(r"\2", cell.strip()) for cell in cells]):
            yield Record(line, [ESCAPE.sub(r"\1", cell) for cell in cells])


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
        if stream.tell() - start > LONGEST_CELL:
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
    """Whether every line below any title has the same number of cells, but for empty last ones."""
    lines = list(dropwhile(lambda line: "\t" not in line, filter(str.strip, text.split("\n"))))
    filled = max((line.rstrip().count("\t") for line in lines), default=0)
    return bool(lines) and all(line.count("\t") >= max(1, filled) for line in lines)


def _quoted_or_not(text: str, path: str, delimiter: str) -> list[Record]:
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


# From a column of strings to numbers, where that is what they surely are.

MAX_TO_MERGE = 20  # values
MAX_LEVELS = 7  # in a column of categories that have digits in them
CODE = re.compile(r"0\d+")  # a leading zero
OTHER_DIGIT = re.compile(r"(?![0-9])\d")  # another script's, which a file keeps as text
WITH_UNIT = re.compile(
    r"[-+(]?([A-Z]{0,2}[^\w\s#.,(+-] ?|[A-Z]{3} (?!.*[^\d)]$))?"  # a currency
    rf"{SIGN}(\d[\d.,{GAPS}]{{0,30}}?)"
    r" ?([^\d\s.,]{1,5})?\)?"  # a unit
)


def typed_columns(
    columns: dict[Any, list[str]], missing: set[str], delimiter: str, decimal: str | None
) -> tuple[dict[Any, list[Any]], dict[Any, tuple[str, str]]]:
    """The columns with None for missing cells and numbers for numbers, and each one's `_doubt`."""

    def is_gap(text: str) -> bool:
        return not text or caseless(text) in missing or ("?" in missing and not text.strip("?？"))

    values = {name: [*filterfalse(is_gap, dict.fromkeys(cells))] for name, cells in columns.items()}
    marks = {name: _marks(texts, delimiter, decimal) for name, texts in values.items()}
    # A cell such as 21,5 can be read in only one way, and so says how the whole file is written.
    proved = {
        mark
        for name, texts in values.items()
        for mark in marks[name]
        if any(mark in text and not has_form(text, "either", mark) for text in texts)
    }
    typed: dict[Any, list[Any]] = {}
    doubts = {}
    for name, cells in columns.items():
        texts = values[name]
        mark = _sure_mark(texts, marks[name], proved, delimiter, decimal)
        numbers = {text: value_of(text, mark) for text in texts} if mark else {}
        if numbers and all(math.isfinite(number) for number in numbers.values()):
            typed[name] = list(map(numbers.get, cells))
            continue
        kept = {text: text for text in (texts if "" in missing else [*texts, ""])}
        typed[name] = list(map(kept.get, cells))
        if doubt := _doubt(texts, cells):
            doubts[name] = doubt
    return typed, doubts


def _marks(texts: list[str], delimiter: str, decimal: str | None) -> list[str]:
    """The decimal marks under which every text is a number."""
    fitting = [
        mark
        for mark in decimal or ("." if delimiter == "," else ".,")
        if all(
            has_form(t, "plain", mark) or (decimal and has_form(t, "grouped", mark)) for t in texts
        )
    ]
    stay_text = (CODE.fullmatch(text) or OTHER_DIGIT.search(text) for text in texts)
    return fitting if fitting and not any(stay_text) else []


def _sure_mark(
    texts: list[str], marks: list[str], proved: set[str], delimiter: str, decimal: str | None
) -> str | None:
    """The column's decimal mark, unless it has none or the mark may be grouping thousands."""
    if not marks:
        return None
    mark = marks[0]
    marked = [text for text in texts if mark in text]
    if (
        decimal
        or not marked
        or not all(has_form(t, "either", mark) for t in marked)
        or proved == {mark}
    ):
        return mark
    return mark if mark == "." and delimiter != ";" and "," not in proved else None


def _is_number(text: str) -> bool:
    return is_numeral(text) and not OTHER_DIGIT.search(text)


def _doubt(texts: list[str], cells: list[str]) -> tuple[str, str] | None:
    """A cell that keeps a column from being the numbers that it seems to be, and the mend."""
    if not texts or any(map(CODE.fullmatch, texts)):
        return None
    words = [text for text in texts if not _is_number(text)]
    if not words:
        grouped = (t for t in texts if any(has_form(t, "grouped", mark) for mark in ".,"))
        if text := next(grouped, None) or next((t for t in texts if "," in t), None):
            return text, (
                "may have a decimal mark, or grouped thousands. Say which mark is the decimal one: "
                "decimal=',' or decimal='.'."
            )
        return max(texts, key=lambda text: abs(value_of(text, "."))), "is too large. Correct it."
    times = Counter(cells)
    strays, total = sum(times[word] for word in words), sum(times[text] for text in texts)
    common = strays >= max(2, total / 20)
    few = len(texts) <= MAX_LEVELS
    if few and common and len(texts) > len(words) == 1 and any(map(str.isalnum, words[0])):
        return None  # categories such as 0, 1, 2, more
    units = [WITH_UNIT.fullmatch(word) for word in words[:1000]]
    measured = [unit for unit in units if unit and _is_number(unit[2].strip())]
    if 2 * len(measured) > len(units) and len({(m[1], m[3]) for m in measured}) <= 2:
        if not few or total < 2 * len(texts):
            return measured[0][0], "has a unit or a sign. For numbers, take it out of the cells."
        if common:
            return None  # bands such as <30 and >30
    many_numbers = 2 * strays <= total or len(texts) - len(words) > 5
    if 10 * strays <= total or (len(words) <= 3 and many_numbers):
        mend = "Correct it or, if it means missing, add it to na_values=."
        return words[0], f"is not a number. {mend}"
    return None


def merged_case(cells: list[Any], name: Any, path: str) -> list[Any]:
    """The column with the commonest spelling of each value, if it has few values."""
    spellings = defaultdict(list)
    for cell, _ in Counter(cells).most_common():
        if isinstance(cell, str):
            spellings[caseless(cell)].append(cell)
    changes = {rare: common for common, *others in spellings.values() for rare in others}
    if not changes or len(spellings) > MAX_TO_MERGE:
        return cells
    shown = [f"{quoted(rare)} as {quoted(common)}" for rare, common in changes.items()]
    warn(
        f"In {path}, column {quoted(name)}, read {listed(shown, 5, str)}. They differ only in "
        "case, or in ways that cannot be seen. To keep them apart, pass merge_case=False."
    )
    return [changes.get(cell, cell) for cell in cells]


# Lines that look like something else: a title, data for a header, a row of totals.

TOTAL = re.compile(
    r"(grand |sub ?)?(totals?|totale?s?|totaux|totaal|sum|summe|summa|suma|soma|gesamt\w*|average"
    r"|mean|razem|итого|всего|合計|合计|総計|总计)( \w+)?:?",
    re.IGNORECASE,
)


def _filled(record: Record) -> int:
    return len(record.cells) - record.cells.count("")


def title_length(records: list[Record], path: str, names: list[Any] | None) -> int:
    """How many rows stand above the table. A warning says so where that is in any doubt."""
    sample = records[:100]
    width = max(map(_filled, sample), default=0)
    if width < 2 or (names and len(names) < 2):
        return 0
    if names:  # only a line of one cell is sure not to be a row
        if start := next(place for place, record in enumerate(sample) if len(record.cells) > 1):
            warn(f"In {path}, the text above line {records[start].line} is passed over as a title.")
        return start

    def is_title(record: Record) -> bool:
        # A header over columns of row numbers has one name too, but in its last cell.
        return _filled(record) == 1 and not any(record.cells[width - 1 :])

    start = next(place for place, record in enumerate(sample) if not is_title(record))
    full = next(place for place, record in enumerate(sample) if _filled(record) == width)
    if start < full <= 10 and _is_header(sample, full):
        start, sure = full, False
    elif 0 < start <= 10 and len(records) > start + 1:
        above, header = sample[start - 1], sample[start]
        sure = width > 2 or len(above.cells) == 1 or header.line > above.line + 1
        sure = (sure and start < 3) or _is_header(sample, start)
    else:
        return 0
    if not sure:
        warn(
            f"In {path}, line {records[0].line} is passed over as a title, and line "
            f"{records[start].line} is taken as the header. If it is not, name every column."
        )
    return start


def _is_header(sample: list[Record], place: int) -> bool:
    """Whether a row is no data, and is set apart or has words over numbers or a few categories."""
    header, below = sample[place], [record.cells for record in sample[place + 1 :]]
    named = [(c, name) for c, name in enumerate(header.cells) if name]
    pairs = [(name, [row[c] for row in below if c < len(row) and row[c]]) for c, name in named]
    if not below or any(is_numeral(name) or name in cells for name, cells in pairs):
        return False
    gap_above = place > 0 and header.line > sample[place - 1].line + 1
    if gap_above and sample[place + 1].line == header.line + 1:
        return True
    columns = (cells for _, cells in pairs if cells)
    return any(all(map(is_numeral, each)) or 4 * len(set(each)) <= len(each) for each in columns)


def question(
    header: Record,
    columns: dict[Any, list[str]],
    typed: dict[Any, list[Any]],
    records: list[Record],
    path: str,
) -> None:
    """Warn of each line that may not be what it was read as."""
    names = [str(name).casefold() for name in header.cells if name != ""]
    repeats = [
        line
        for line, cells in records
        if cells[header.cells[0] == ""].casefold().lstrip("\ufeff") == names[0]
        and [cell.casefold().lstrip("\ufeff") for cell in cells if cell] == names
    ]
    for line in repeats:
        mend = "Delete the line." if header.line else "If it is a header, leave out names=."
        warn(
            f"{path}, line {line}, repeats the columns' names and is read as a row. {mend}", "names"
        )
    if header.line and not repeats and _looks_like_data(columns, typed):
        warn(
            f"{path}, line {header.line}, is taken as the header but looks like data: "
            f"{listed(columns, 4)}. If the file has no header, pass names=[...]."
        )
    elif not header.line and not repeats and _starts_with_no_row(records[:100], typed):
        warn(
            f"{path}, line {records[0].line}, looks like a header or title, and is read as a row: "
            f"{listed(records[0].cells, 4)}. Delete the line, or leave out names=."
        )
    elif header.line and header.cells[0] and _filled(records[0]) == len(columns) >= len(names) + 2:
        warn(f"{path}, line {header.line}, names few columns. If it is a title, delete it.")
    if len(records) > 2 and (what := _last_row_is(typed, records)):
        warn(
            f"{path}, line {records[-1].line}, looks like {what} and is read as a row: "
            f"{quoted(next(filter(None, records[-1].cells)))}. Delete the line, or use rows[:-1]."
        )


def _starts_with_no_row(sample: list[Record], typed: dict[Any, list[Any]]) -> bool:
    lone = [place for place, record in enumerate(sample) if _filled(record) == 1]
    complete = all(cells[0] is not None for cells in typed.values())
    return (len(typed) > 2 and lone == [0]) or (complete and _is_header(sample, 0))


def _looks_like_data(columns: dict[Any, list[str]], typed: dict[Any, list[Any]]) -> bool:
    numeric = any(is_numeral(name) and any(map(is_number, typed[name])) for name in columns)
    return numeric or 2 * sum(name in cells for name, cells in columns.items()) >= len(columns)


def _last_row_is(typed: dict[Any, list[Any]], records: list[Record]) -> str:
    """ "totals", "a note" or nothing."""
    sums = []
    for *above, last in typed.values():
        if isinstance(last, str) and TOTAL.fullmatch(last) and last not in above:
            return "totals"
        if is_number(last):
            parts = [float(cell) for cell in above if cell]
            sums.append(len(parts) > 2 and math.isclose(sum(parts), last, rel_tol=1e-6))
    if sums and all(sums):
        return "totals"
    lone = [_filled(record) == 1 for record in records[-20:]]
    return "a note" if len(typed) > 2 and lone[-1] and not any(lone[:-3]) else ""
