"""Cutting a table whose columns are between spaces. `help(read_csv)` has the same rules.

There are three ways to cut: at any white space, at runs of two or more spaces, and where the
columns line up. A way fits if it gives every line the same number of cells.
"""

import re
from collections.abc import Callable
from statistics import mode
from typing import NamedTuple

from .lining_up import is_padded, lined_up
from .records import (
    R_HEADING,
    SAMPLE_SIZE,
    Record,
    check_complete,
    filled_lines,
    is_row_of_signs,
    ragged_between_spaces,
    with_row_numbers,
)

QUOTED = re.compile(r'(?<!\S)"((?:[^"\\]|\\.|"")*)"(?!\S)')
HIDDEN_SPACE = "\0"  # stands for a space inside quotes. No text that was read has this character


class Line(NamedTuple):
    """A line that is not blank."""

    number: int
    text: str


Way = Callable[[list[Line]], list[Record]]


def cut_at_spaces(text: str, path: str) -> list[Record]:
    """Return the records, or an empty list if the columns are not between spaces."""
    start = _table_lines("\n".join(text.split("\n", SAMPLE_SIZE)[:SAMPLE_SIZE]))
    if not start or len(_at_any_space(start)[0].cells) == 1:
        return []
    lines = _table_lines(text)
    if records := _with_title_and_note(lines, path, is_stated=False):
        return records
    if 2 * sum("," in line.text for line in start) >= len(start):
        return []  # it has commas, below a title of several lines
    raise _refusal(lines, path)


def cut_at_stated_spaces(text: str, path: str) -> list[Record]:
    """Return the records for delimiter=" ". Any that is ragged is refused later."""
    lines = _table_lines(text)
    if not lines:
        return []
    if records := _with_title_and_note(lines, path, is_stated=True):
        return records
    records = _at_any_space(lines)
    width = mode(len(record.cells) for record in records)
    usual = [x for x, record in zip(lines, records, strict=True) if len(record.cells) == width]
    if _may_be_shifted(usual[:SAMPLE_SIZE]):
        raise _refusal(usual, path)
    return records


def cut_around_commas(text: str, path: str) -> list[Record]:
    """Return the records of a padded table whose cells hold commas, or else an empty list."""
    start = _table_lines("\n".join(text.split("\n", SAMPLE_SIZE)[:SAMPLE_SIZE]))
    if not _fitted(_at_wide_gaps, start) and not _fitted(_lined_up, start):
        return []
    records = _of_several_words(_table_lines(text), path, is_stated=False)
    return [] if any(cell.endswith(",") for _, cells in records for cell in cells) else records


def _table_lines(text: str) -> list[Line]:
    """Return the lines without rules of dashes, and without what R prints around a header."""
    lines = [Line(n, _hide_quoted_spaces(line.rstrip())) for n, line in filled_lines(text).items()]
    lines[:4] = [line for line in lines[:4] if not R_HEADING.fullmatch(" ".join(line.text.split()))]

    def is_rule(place: int, text: str) -> bool:
        if text.replace("-", "").strip():
            return False
        return "---" in text or (
            place == 1 and not is_row_of_signs(text, [x.text for x in lines[2:]])
        )

    return [line for place, line in enumerate(lines) if not is_rule(place, line.text)]


def _hide_quoted_spaces(text: str) -> str:
    if '"' not in text:
        return text
    return QUOTED.sub(lambda cell: re.sub(r"\s", HIDDEN_SPACE, cell[0]), text)


# Choosing a way.


def _with_title_and_note(lines: list[Line], path: str, is_stated: bool) -> list[Record]:
    """Cut the lines. If no way fits all, the first may differ, and so may a last one set apart.

    Later those two are left out as a title and a note, or are refused by their line.
    """
    if records := _cut(lines, path, is_stated):
        return records
    if len(lines) < 3:
        return []
    has_title_gap = _are_apart(lines[0], lines[1]) and not _are_apart(lines[1], lines[2])
    parts = [(1, len(lines))]
    if _are_apart(lines[-2], lines[-1]):
        parts = [(0, len(lines) - 1), (1, len(lines)), (1, len(lines) - 1)]
    for start, end in parts:
        if not (records := _cut(lines[start:end], path, is_stated)):
            continue
        title = [_record(line, line.text.split()) for line in lines[:start]]
        note = [_record(line, [line.text.strip()]) for line in lines[end:]]
        if title and len(title[0].cells) == len(records[0].cells):
            if not has_title_gap:
                return []  # it is a header that does not line up
            title = [_record(lines[0], [lines[0].text.strip()])]
        return [*title, *records, *note]
    return []


def _are_apart(above: Line, below: Line) -> bool:
    return below.number > above.number + 1


def _cut(lines: list[Line], path: str, is_stated: bool) -> list[Record]:
    """Return the records by the first way that fits, or an empty list."""
    words = _fitted(_at_any_space, lines)
    if words and not _may_be_shifted(lines[:SAMPLE_SIZE]):
        return words
    return _of_several_words(lines, path, is_stated)


def _may_be_shifted(lines: list[Line]) -> bool:
    """Whether the padding shows that some cell or name has several words."""
    texts = [line.text for line in lines]
    if rows := lined_up(texts):
        return any(len(cell.split()) > 1 for row in rows for cell in row)
    # It may be pandas' print, copied without the spaces before its header.
    header, *records = _at_any_space(lines)
    is_from_0 = bool(records) and all(row.cells[0] == str(n) for n, row in enumerate(records))
    has_one_space = any(re.search(r"\S \S", text) for text in texts)
    return is_from_0 and header.cells[0] != "" and is_padded(texts) and has_one_space


def _of_several_words(lines: list[Line], path: str, is_stated: bool) -> list[Record]:
    """Return the records by the two ways that allow a cell several words, if they agree."""
    wide = _fitted(_at_wide_gaps, lines)
    aligned = _fitted(_lined_up, lines)
    if wide and aligned and wide != aligned:
        line, cells = next(a for a, b in zip(wide, aligned, strict=True) if a != b)
        raise ValueError(
            f"{path}, line {line}, has {len(cells)} cells between its wide gaps, but the columns "
            "line up in another way. Put a comma between cells, and quotes around a cell that has "
            "one."
        )
    return aligned if is_stated else aligned or wide


def _fitted(way: Way, lines: list[Line]) -> list[Record]:
    """Return the records if this way fits. The first lines are tried first, to save time."""
    if len(lines) > SAMPLE_SIZE and not _fitted(way, lines[:SAMPLE_SIZE]):
        return []
    records = way(lines)
    return records if records and records[0].width > 1 and not _misfit(records, way) else []


def _misfit(records: list[Record], way: Way) -> Record | None:
    """Return the first record that is not cut as the header is."""
    header, *rows = records
    width = len(header.cells)
    if way is _lined_up:  # only the first column may lack a name
        return header if "" in header.cells[1:] else next((r for r in rows if "" in r.cells), None)
    # Under a header with no first name, a row number may have been joined to the next cell.
    needs_number = header.cells[0] == ""
    wrong = (
        r for r in rows if len(r.cells) != width or (needs_number and not r.cells[0].isdigit())
    )
    return next(wrong, None)


def _refusal(lines: list[Line], path: str) -> ValueError:
    """Return the refusal of lines that no way fits, with the first that differs."""
    words = _at_any_space(lines)
    check_complete(words, " ", path)
    way = _lined_up if not _misfit(words, _at_any_space) else _at_any_space
    misfit = _misfit(way(lines) or words, way) or words[min(1, len(words) - 1)]
    return ragged_between_spaces(misfit.line, lines[0].number, path)


# The three ways.


def _at_any_space(lines: list[Line]) -> list[Record]:
    return _with_unnamed_numbers([_record(line, line.text.split()) for line in lines], lines)


def _at_wide_gaps(lines: list[Line]) -> list[Record]:
    records = [_record(line, re.split(r"\s{2,}", line.text.strip())) for line in lines]
    return _with_unnamed_numbers(records, lines)


def _lined_up(lines: list[Line]) -> list[Record]:
    rows = lined_up([line.text for line in lines])
    return [_record(line, cells) for line, cells in zip(lines, rows, strict=False)]


def _record(line: Line, cells: list[str]) -> Record:
    return Record(line.number, list(map(_unquoted, cells)) if '"' in line.text else cells)


def _unquoted(cell: str) -> str:
    if quoted := QUOTED.fullmatch(cell):
        cell = quoted[1].replace(r"\"", '"').replace('""', '"')
    return cell.replace(HIDDEN_SPACE, " ").strip()


def _with_unnamed_numbers(records: list[Record], lines: list[Line]) -> list[Record]:
    """Give the header an empty first name, if row numbers end to the left of its first name."""
    numbers = [re.match(r"\s*\d+\s", line.text) for line in lines[:SAMPLE_SIZE]]
    for place, line in enumerate(lines[: len(numbers) - 1]):
        indent = len(line.text) - len(line.text.lstrip())
        below = numbers[place + 1 :]
        if below[0] and all(number.end() <= indent for number in below if number):
            records[place].cells.insert(0, "")
            break
    return with_row_numbers(records)
