"""Cutting a text into cells, in any layout: delimited, Markdown, or lined up with spaces."""

import re
from contextlib import suppress
from statistics import mode
from textwrap import dedent
from typing import NamedTuple

from .markdown import find_markdown, markdown_records
from .records import (
    DELIMITERS,
    SAMPLE_SIZE,
    Record,
    delimited_records,
    filled_lines,
    infer_delimiter,
    is_row_of_signs,
    with_row_numbers,
    without_types,
)

NO_DELIMITER = "\x1f"  # a control character, which leaves each line whole
ANY_SPACE = r"[^\S\n]+"
WIDE_SPACE = r"[^\S\n]{2,}"


class SplitTable(NamedTuple):
    """The lines of a text that are not blank, cut into cells."""

    records: list[Record]
    delimiter: str
    rule: int = 0  # the line of dashes under a Markdown header, if there is one


def split_table(
    text: str, path: str, delimiter: str | None, decimal: str | None, is_one_column: bool
) -> SplitTable:
    """Cut a text into records. With no delimiter, the first layout that fits is used."""
    sample = "\n".join(text.split("\n", SAMPLE_SIZE)[:SAMPLE_SIZE])
    start = filled_lines(sample)
    if delimiter in (None, "|") and (found := find_markdown(text, start, delimiter)):
        return SplitTable(markdown_records(text, path, *found), "|", found[1])
    if is_one_column and not delimiter:
        # A mark that every line has is a delimiter all the same, and then a name is missing.
        marks = [mark for mark in DELIMITERS if all(mark in line for line in start.values())]
        delimiter = marks[0] if marks and marks[0] != decimal else NO_DELIMITER
    may_be_spaced = not delimiter and not _has_usual_delimiter(sample)
    # The sample is tried first, so that a long column of sentences is not cut up in vain.
    if may_be_spaced and _find_spaced(sample, path) and (records := _find_spaced(text, path)):
        return SplitTable(records, " ")
    delimiter = delimiter or infer_delimiter(text, path, decimal)
    if delimiter == " ":
        return SplitTable(_spaced_records(text, path, ANY_SPACE), delimiter)
    records = without_types(delimited_records(text, path, delimiter))
    return SplitTable(with_row_numbers(records) if delimiter == "\t" else records, delimiter)


def _has_usual_delimiter(text: str) -> bool:
    """Whether the first two lines have one, or half of all do, as below a title of two lines."""
    lines = [line.strip() for line in filled_lines(text).values()]
    marked = sum(bool(re.search(r"[\t;|]|, ", line)) for line in lines)
    return any(mark in "".join(lines[:2]) for mark in DELIMITERS) or 2 * marked >= len(lines)


# Columns between spaces.


def _spaced_records(text: str, path: str, space: str) -> list[Record]:
    """Return the rows of a table whose cells are separated by the pattern `space`."""
    lines = filled_lines(text)
    tidy = re.sub(rf'("[^"\n]*")|{space}', lambda found: found[1] or "\t", text)
    tidy = re.sub(r"(?m)^[^\S\n]|[^\S\n]$", "", tidy)

    def is_rule(place: int, line: str) -> bool:
        if line.replace("-", "").strip():
            return False
        return "---" in line or (place == 1 and not is_row_of_signs(line, [*lines.values()][2:]))

    records = without_types(delimited_records(tidy, path, "\t"))
    records = [row for place, row in enumerate(records) if not is_rule(place, lines[row.line])]
    row_numbers = [re.match(r"\s*\d+\s", lines[record.line]) for record in records[:SAMPLE_SIZE]]
    for place, (line, cells) in enumerate(records[: len(row_numbers) - 1]):
        indent = len(lines[line]) - len(lines[line].lstrip())
        below = row_numbers[place + 1 :]
        if below[0] and all(number.end() <= indent for number in below if number):
            cells.insert(0, "")  # this is the header, and the row numbers have no name
            break
    if space == ANY_SPACE and records:
        _check_alignment(lines, with_row_numbers(records)[:SAMPLE_SIZE], path)
    return with_row_numbers(records)


def _find_spaced(text: str, path: str) -> list[Record]:
    """Return the records if white space cuts the lines alike, and otherwise an empty list.

    In the last try the first line may differ, and so may a last one that is set apart. Later they
    are left out as a title and a note, or are refused by their line.
    """
    for space, is_last_try in (ANY_SPACE, False), (WIDE_SPACE, False), (ANY_SPACE, True):
        with suppress(ValueError):
            rows = records = _spaced_records(text, path, space)
            if is_last_try and len(rows) > 2 and len(rows[0].cells) > 1:
                rows = rows[1:-1] if rows[-1].is_apart_from(rows[-2]) else rows[1:]
            widths = {len(row.cells) for row in rows}
            # Under a header with no first name, a row number may have been joined to the next cell.
            are_numbered = all(row.cells[0].isdigit() for row in rows[1:])
            if len(widths) == 1 and widths != {1} and (are_numbered or rows[0].cells[0]):
                return records
    return []


def _check_alignment(all_lines: dict[int, str], records: list[Record], path: str) -> None:
    """Refuse a table that is padded to line up, if a cell of two words would shift the others.

    A row with such a cell and an empty one is not ragged, so only its layout shows the fault.
    """
    width = mode(len(row.cells) for row in records)  # a title, a note or a ragged row has another
    records = [row for row in records if len(row.cells) == width]
    numbers = [row.line for row in records if '"' not in all_lines[row.line]]
    lines = [all_lines[number].expandtabs().rstrip() for number in numbers]
    # A column runs from one gap that all the lines share to the next.
    filled = {i for line in lines for i, mark in enumerate(line) if not mark.isspace()}
    starts = sorted(i for i in filled if i - 1 not in filled)
    spans = zip(starts, sorted(i + 1 for i in filled if i + 1 not in filled), strict=True)
    columns = [[line[a:b].ljust(b - a) for line in lines] for a, b in spans]
    layout = "\n".join(lines)
    if "  " not in dedent(layout) or not re.search(r"\S \S", layout):
        return
    has_name = records[0].cells[0] != ""
    if all(map(_is_aligned, columns)):
        rows = zip(*(columns if has_name else columns[1:]), strict=True)
        words = [[len(cell.split()) for cell in row] for row in rows]
        shifted = [number for number, row in zip(numbers, words, strict=False) if row != words[0]]
    else:  # it may be pandas' print, copied without the spaces before its header
        is_from_0 = [row.cells[0] for row in records[1:]] == [*map(str, range(len(records) - 1))]
        shifted = numbers[1:] if has_name and is_from_0 else []
    if shifted:
        raise ValueError(
            f"{path}, line {shifted[0]}, does not line up with line {numbers[0]}. Put quotes "
            "around a cell or name of two words and NA in an empty cell, or line the cells up."
        )


def _is_aligned(column: list[str]) -> bool:
    """Whether a column's cells share their left or right edge, and have no wide gap inside."""
    cells = [cell for cell in column if cell.strip()]
    shares_edge = all(cell[0] != " " for cell in cells) or all(cell[-1] != " " for cell in cells)
    return shares_edge and not any("  " in cell.strip() for cell in cells)
