"""Finding the header, and the lines that are not rows: titles, repeats, totals and notes."""

import math
import re
from collections import Counter
from collections.abc import Callable
from enum import Enum
from itertools import pairwise, product
from typing import Any

from ..display.words import listed, quoted
from ..inputs.messages import warn
from ..inputs.numerals import as_python, has_form, is_counting, is_numeral, is_quantity
from .layouts import SplitTable
from .records import SAMPLE_SIZE, Record, check_complete, set_apart

IsMissing = Callable[[str], bool]
# What one cell looks like, beside the others in its column. `_looks` defines them.
Look = Enum("Look", "NUMBER YEAR KNOWN_WORD ABOVE_NUMBERS NEW_WORD")
# What a whole line looks like. EITHER has signs of both, and NEITHER has no sign.
Reading = Enum("Reading", "HEADER ROW EITHER NEITHER")

MAX_EXTRA_LINES = 10  # of a title, or of totals and notes
YEAR = re.compile(r"(18|19|20|21)\d\d")
UNITS = "$€£¥₹% "
DIGITS = re.compile(r"\d[\d.,]*")
TOTAL = re.compile(
    r"(grand |sub ?)?(totals?|totale?s?|totaux|totaal|sum|summe|summa|suma|soma|gesamt\w*"
    r"|(?P<mean>average|mean)|razem|итого|всего|合計|合计|総計|总计)( \w+)?:?",
    re.IGNORECASE,
)
# Two signs of a note: it is marked or punctuated as one, or it has three words or more.
PUNCTUATED = re.compile(r"^[*#©※(\[]|\w: |：|[\w)][.。?？]$|\?\)$")
THREE_WORDS = re.compile(r"\S\s+\S+\s+\S")


def header_and_rows(
    table: SplitTable, path: str, header: bool | None, names: list[Any] | None, is_na: IsMissing
) -> tuple[Record, list[Record]]:
    """Return the columns' names and the rows. A column with no name has an empty string."""
    check_complete(table.records, table.delimiter, path)
    title = _title_length(table, not names if header is None else header, is_na)
    rows = table.records[title:]
    heading = None
    if header is None and rows:
        header = _has_header(table, title, path, names, is_na)
    if title and (not header or table.records[title - 1].width > 1):
        warn(f"In {path}, the text above line {rows[0].line} is left out as a title.")
    if header and rows:
        heading = rows[0]
        rows = _without_repeats(rows[0].cells, rows[1:], path)
    if names:
        heading = Record(0, names)
        rows = _without_repeats(names, rows, path)
    if not (rows := _without_footer(rows, path)):
        raise ValueError(f"{path} has no data rows. If its only line is a row, pass header=False.")
    _check_one_table(rows, path, is_na)
    return heading or Record(rows[0].line, [""] * len(rows[0].cells)), rows


def _column(records: list[Record], place: int) -> list[str]:
    return [cells[place] for _, cells in records if place < len(cells)]


def _spelling(cells: list[Any]) -> list[str]:
    return [str(cell).casefold() for cell in cells if cell != ""]


# What a line looks like.


def _looks(line: Record, rows: list[Record], is_na: IsMissing) -> list[Look]:
    """Return what each cell of a line looks like beside some rows. A cell may show nothing."""
    looks = []
    spelling = _spelling(line.cells)
    others = [row for row in rows[:SAMPLE_SIZE] if _spelling(row.cells) != spelling]
    times = 1 + len(rows[:SAMPLE_SIZE]) - len(others)  # that this line comes
    for place, cell in enumerate(line.cells):
        column = [each for each in _column(others, place) if each and not is_na(each)]
        if not cell or is_na(cell) or not column:
            continue
        if is_numeral(cell) and any(map(is_numeral, column)):
            is_odd_year = YEAR.fullmatch(cell) and not all(map(YEAR.fullmatch, column))
            looks.append(Look.YEAR if is_odd_year else Look.NUMBER)
        elif cell in column:
            looks.append(Look.KNOWN_WORD)
        elif DIGITS.sub("0", cell) in (DIGITS.sub("0", each) for each in column):
            looks.append(Look.NUMBER)  # only its digits differ, as in a date, a price or an ID
        elif 2 * sum(map(is_quantity, column)) > len(column):
            looks.append(Look.ABOVE_NUMBERS)
        elif len(column) >= 2 * len(set(column)):
            # A header comes again in joined files, but less often than a column's values do.
            is_value = times >= len(column) / len(set(column))
            looks.append(Look.KNOWN_WORD if is_value else Look.NEW_WORD)
        elif " " not in cell and 2 * sum(map(_has_three_words, column)) > len(column):
            looks.append(Look.NEW_WORD)
    return looks


def _has_three_words(cell: str) -> bool:
    return len(cell.split(None, 2)) == 3


def _reading(line: Record, looks: list[Look]) -> Reading:
    """Return what a line looks like, from the looks of its cells."""
    has_name = Look.ABOVE_NUMBERS in looks or Look.NEW_WORD in looks
    has_known_word = Look.KNOWN_WORD in looks and Look.ABOVE_NUMBERS not in looks
    numbers = list(filter(is_numeral, line.cells))
    if Look.YEAR in looks and all(map(YEAR.fullmatch, numbers)):
        are_rising = len(numbers) > 1 and numbers == sorted(set(numbers))
        return Reading.HEADER if are_rising and not has_known_word else Reading.EITHER
    if len(line.filled) >= 3 and is_counting(line.filled):
        return Reading.EITHER
    if has_known_word or Look.NUMBER in looks or Look.YEAR in looks:
        return Reading.EITHER if has_name else Reading.ROW
    return Reading.HEADER if has_name else Reading.NEITHER


def _starts_with_header(records: list[Record], is_na: IsMissing) -> bool:
    """Whether the first line is so like a header that what stands above it may be a title."""
    looks = _looks(records[0], records[1:], is_na)
    return _reading(records[0], looks) is Reading.HEADER and looks != [Look.NEW_WORD]


# The first lines.


def _title_length(table: SplitTable, has_header: bool, is_na: IsMissing) -> int:
    """Return the number of lines in the title: those above the table that are narrower than it."""
    lines = table.records[:SAMPLE_SIZE]
    widths = Counter(line.width for line in lines if line.width > 1)
    if table.rule or not widths:
        return 0
    # Between spaces, more lines than that are a part of the table, as when pandas wraps it.
    most = 2 if table.delimiter == " " else MAX_EXTRA_LINES
    width = max(widths, key=lambda each: (widths[each], each))  # the commonest
    start = next(n for n, line in enumerate(lines) if line.width > 1)
    full = next(n for n, line in enumerate(lines) if line.width == width)
    if has_header and start < full <= most:
        first, *rest = lines[full:]
        is_row = _reading(first, _looks(first, rest, is_na)) is Reading.ROW
        is_set_off = _has_one_gap(lines[full - 1 :]) and not is_row
        if is_set_off or _starts_with_header(lines[full:], is_na):
            return full
    if not 0 < start <= max(2, len(table.records) - start):
        return 0  # if most lines have one cell, they are the rows
    # A spreadsheet pads a title with empty cells, and then it is like a header or row with gaps.
    title, *below = lines[start - 1 :]
    is_phrase = " " in title.cells[0]
    if len(title.cells) == 1 or below[0].is_apart_from(title):
        return start
    if has_header:
        return start if width > 2 or is_phrase or _starts_with_header(below, is_na) else 0
    is_name = _reading(title, _looks(title, below, is_na)) is Reading.HEADER
    return start if is_name or (is_phrase and " " not in "".join(_column(below, 0))) else 0


def _has_header(
    table: SplitTable, title: int, path: str, names: list[Any] | None, is_na: IsMissing
) -> bool:
    """Whether the first line below the title is a header. If it may be either, it is refused."""
    first, *rest = table.records[title : title + SAMPLE_SIZE]
    reading = _reading(first, _looks(first, rest, is_na))
    is_above_rule = first.line < table.rule
    if names and first not in _without_repeats(names, [first, *rest], path):
        return False  # it is left out as a repeat of the names
    if names:
        is_clear = reading is not Reading.HEADER and not is_above_rule
    elif reading is Reading.ROW:
        is_clear = not title and not is_above_rule and first.cells[0] != ""
    else:
        is_clear = reading is not Reading.EITHER
    if not is_clear or (not is_above_rule and _may_be_title(first, rest, is_na)):
        raise ValueError(
            f"{path}, line {first.line} ({listed(first.cells, 4)}), may be a header, a row or a "
            "title. If it is the header, pass header=True. If it is a row, pass header=False. "
            "Either way, names= can name the columns. If it is a title, delete it."
        )
    if reading is Reading.ROW and not names:
        warn(
            f"{path}, line {first.line}, looks like data, so the columns are 'column 1' and so on. "
            "To name them, pass a list in names=. If that line is the header, pass header=True."
        )
    return not names and reading is not Reading.ROW


def _may_be_title(line: Record, below: list[Record], is_na: IsMissing) -> bool:
    """Whether a line has only its first cell, or is set off from a header below it."""
    if len(below) < 2:
        return False
    is_phrase = " " in line.cells[0] and " " not in "".join(below[0].cells)
    is_set_off = is_phrase or _has_one_gap([line, *below])
    return line.width == 1 < below[0].width or (is_set_off and _starts_with_header(below, is_na))


def _has_one_gap(lines: list[Record]) -> bool:
    """Whether a blank line follows the first line, and none follows the second."""
    return [below.is_apart_from(above) for above, below in pairwise(lines[:3])] == [True, False]


# Later lines.


def _without_repeats(header: list[Any], records: list[Record], path: str) -> list[Record]:
    """Return the records without those that repeat the header, as joined files have."""
    names = _spelling(header)
    start = next(n for n, name in enumerate(header) if name != "")
    alike = (r for r in records if "".join(r.cells[start : start + 1]).casefold() == names[0])
    repeats = {line: cells for line, cells in alike if _spelling(cells) == names}
    if not repeats:
        return records
    rows = [record for record in records if record.line not in repeats]
    cells = next(iter(repeats.values()))
    known = [cell in _column(rows, place) for place, cell in enumerate(cells) if cell]
    # In another letter case it is more likely to be a row, such as rain,play under Rain,Play.
    if all(known) or (any(known) and cells[start] != str(header[start])):
        return records
    for line in sorted(repeats.keys() - {records[0].line}):
        warn(f"{path}, line {line}, repeats the header, so it is left out.", "repeats")
    return rows


def _check_one_table(rows: list[Record], path: str, is_na: IsMissing) -> None:
    """Refuse a line that follows a blank one and is the header of the lines below it."""
    starts = [n for n in range(1, len(rows)) if rows[n].is_apart_from(rows[n - 1])]
    if len(starts) in (0, len(rows) - 1):
        return  # no blank line, or one after every row
    times = Counter(cell for row in rows for cell in enumerate(row.cells))
    blocks = [rows[start:end] for start, end in pairwise([0, *starts, len(rows)])]
    for above, (line, *below) in pairwise(blocks):
        is_new = all(times[place, cell] == 1 for place, cell in enumerate(line.cells) if cell)
        if below and is_new and len(line.filled) > 1:
            looks = _looks(line, above, is_na) + _looks(line, below, is_na)
            if _reading(line, looks) is Reading.HEADER:
                raise set_apart(line, path)


def _without_footer(records: list[Record], path: str) -> list[Record]:
    """Return the records without any last lines of totals or notes."""
    rows = records
    notes = 0
    while len(rows) > 1 and len(records) - len(rows) < MAX_EXTRA_LINES:
        *above, last = rows
        is_apart = last.is_apart_from(above[-1]) and not rows[1].is_apart_from(rows[0])
        is_note = (len(last.filled) == 1 or is_apart) and _is_note(last, above[:SAMPLE_SIZE])
        if not is_note and not _is_totals(last, above):
            break
        if is_note and is_apart and _has_known_word(last, above):
            raise set_apart(last, path)
        notes += is_note
        rows = above
    if notes > len(rows):  # most lines are never notes
        return records
    for last in reversed(records[len(rows) :]):
        text = quoted(" ".join(last.filled))
        warn(f"{path}, line {last.line}, is a note or a total, so it is left out: {text}.")
    return rows


def _has_known_word(record: Record, above: list[Record], start: int = 0) -> bool:
    """Whether a record has a word, from the cell `start` on, that its column has above it."""
    words = ((n, cell) for n, cell in enumerate(record.cells) if any(map(str.isalpha, cell)))
    return any(n >= start and cell in _column(above, n) for n, cell in words)


def _is_note(record: Record, others: list[Record]) -> bool:
    """Whether a record starts in the first column, and reads as a sentence where no row does."""
    size = len(record.filled)
    text = " ".join(record.cells[:size])
    rows = [" ".join(row.cells[:size]) for row in others if len(row.filled) > 1]
    signs = [PUNCTUATED, THREE_WORDS] if size == 1 else [PUNCTUATED]
    return bool(rows) and any(s.search(text) and not any(map(s.search, rows)) for s in signs)


def _is_totals(record: Record, above: list[Record]) -> bool:
    """Whether a record starts with a word such as Total, and has a column's sum or mean."""
    word = next(filter(None, map(TOTAL.fullmatch, record.filled[:2])), None)
    if not word or _has_known_word(record, above, start=(at := record.cells.index(word[0]))):
        return False  # a line of totals has no category, and "average" may be one
    rows = [row for row in above if not any(map(TOTAL.fullmatch, row.cells[at : at + 1]))]
    places = range(at + 1, record.width) or range(at)  # a row number may stand before the word
    for place, mark in product(places, ".,"):
        total = _numbers([record], place, mark)
        parts = _numbers(rows, place, mark)
        decimals = len(record.cells[place].strip(UNITS).partition(mark)[2])
        rounding = 10**-decimals / 2 if decimals or word["mean"] else 0
        # Any row has the mean of a constant column, so that proves nothing.
        figures = [sum(parts), sum(parts) / len(parts)] if len(set(parts)) > 1 else [sum(parts)]
        if any(parts) and any(math.isclose(a, b, abs_tol=rounding) for a in total for b in figures):
            return True
    return False


def _numbers(records: list[Record], place: int, mark: str) -> list[float]:
    """Return a column's numbers that have this decimal mark, ignoring a currency or %."""
    texts = (cell.strip(UNITS) for cell in _column(records, place))
    numerals = (t for t in texts if has_form(t, "plain", mark) or has_form(t, "grouped", mark))
    return [float(as_python(numeral, mark)) for numeral in numerals]
