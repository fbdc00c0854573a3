"""Cutting a text into cells, in any layout: delimited, Markdown, or lined up with spaces."""

import re
from contextlib import suppress
from html import unescape
from itertools import pairwise
from statistics import mode
from textwrap import dedent
from typing import NamedTuple

from ..inputs.numerals import is_counting
from .records import DELIMITERS, SAMPLE_SIZE, Record, delimited_records, infer_delimiter, set_apart

# A rule is the line of dashes under a header. A long one may also stand between rows.
LONG_RULE = re.compile(r"[|+]?\s*:?[-=]{3,}:?(\s*[|+]\s*:?[-=]{3,}:?)*\s*[|+]?")
SHORT_RULE = re.compile(r"\|?\s*:?-+:?(\s*\|\s*:?-+:?)*\s*\|?")
SIGNS = re.compile(r"(?<![^\s|])[-+]{1,2}(?![^\s|])")  # a cell such as + or --
OUTER_PIPES = re.compile(r"\|.*\|")
# Up to three marks around a whole cell: *Yes*, __No__ or **`Yes`**, but not *a* or *b*.
EMPHASIS = re.compile(r"([*_`])([*_`]?)([*_`]?)(?![\s*_`])((?:(?!\1\s).)+)(?<![\s\\])\3\2\1")
MARKUP = re.compile(r"\\([!-/:-@[-`{-~])|(&#?\w{1,32};)|</?span>")
# What R prints around the header of a tibble.
R_TYPE = "<(chr|dbl|int|fct|fctr|ord|lgl|date|dttm|time|drtn|list)>"
R_HEADING = re.compile(rf"(# )?A (tibble|data\.frame): .*|# Groups: .*|({R_TYPE}\s*)+")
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
    start = _lines(sample)
    if delimiter in (None, "|") and (found := _find_markdown(text, start, delimiter)):
        return SplitTable(_markdown_records(text, path, *found), "|", found[1])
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
    records = _without_types(delimited_records(text, path, delimiter))
    return SplitTable(_with_row_numbers(records) if delimiter == "\t" else records, delimiter)


def _lines(text: str) -> dict[int, str]:
    """Return line number -> line, for the lines that are not blank."""
    return {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}


def _has_usual_delimiter(text: str) -> bool:
    """Whether the first two lines have one, or half of all do, as below a title of two lines."""
    lines = [line.strip() for line in _lines(text).values()]
    marked = sum(bool(re.search(r"[\t;|]|, ", line)) for line in lines)
    return any(mark in "".join(lines[:2]) for mark in DELIMITERS) or 2 * marked >= len(lines)


def _is_row_of_signs(line: str, below: list[str]) -> bool:
    """Whether a line of short dashes is data, because other rows have cells of + or - too."""
    return "---" not in line and ":" not in line and any(map(SIGNS.search, below))


def _without_types(records: list[Record]) -> list[Record]:
    """Return the records without the size and the types that R prints around a header."""
    kept = [row for row in records[:4] if not R_HEADING.fullmatch(" ".join(row.cells).strip())]
    return kept + records[4:]


def _with_row_numbers(records: list[Record]) -> list[Record]:
    """Give the header an empty first name, if it is one name short above rows 1, 2, 3."""
    rows = records[1:SAMPLE_SIZE]
    is_short = len(rows) > 1 and max(row.width for row in rows) == len(records[0].cells) + 1 > 2
    if is_short and records[0].cells[0] and is_counting([row.cells[0] for row in rows]):
        return [Record(records[0].line, ["", *records[0].cells]), *records[1:]]
    return records


# Markdown.


def _find_markdown(
    text: str, start: dict[int, str], delimiter: str | None
) -> tuple[int, int] | None:
    """Return the line numbers of a Markdown table's header and of its rule (0 if it has none)."""
    numbers = list(start)
    lines = [line.strip() for line in start.values()]
    for place, (header, below) in enumerate(pairwise(lines)):
        if "|" not in header or LONG_RULE.fullmatch(header):
            continue
        if "".join(lines[: place + 1]).count('"') % 2 and '"' in text.partition(header)[2]:
            continue  # it is inside a quoted cell of a CSV file
        has_rule = LONG_RULE.fullmatch(below) or SHORT_RULE.fullmatch(below)
        rows = lines[place + 2 :] if has_rule else lines[place + 1 :]
        first_row = rows[0] if rows else header
        if OUTER_PIPES.fullmatch(header) and OUTER_PIPES.fullmatch(first_row):
            return numbers[place], numbers[place + 1] if has_rule else 0
        if len(_split(header)) != len(_split(first_row)):
            continue
        if has_rule and not (delimiter and _is_row_of_signs(below, rows)):
            return numbers[place], numbers[place + 1]
        if numbers[place] + 1 in start and (SIGNS.search(below) or "--" not in "".join(rows[1:2])):
            break  # two rows with no rule, and not "Find P(a | b)." just above a header
    return None


def _split(line: str, outer_pipes: bool = False) -> list[str]:
    if outer_pipes or OUTER_PIPES.fullmatch(line):
        line = re.sub(r"^\||(?<!\\)\|$", "", line)
    return re.split(r"(?<!\\)\|", line)


def _markdown_records(text: str, path: str, header: int, rule: int) -> list[Record]:
    """Return the header and the rows of the table that `_find_markdown` found."""
    lines = {number: line.strip() for number, line in _lines(text).items() if number >= header}
    rows = {n: line for n, line in lines.items() if n != rule and not LONG_RULE.fullmatch(line)}
    outer_pipes = all(map(OUTER_PIPES.fullmatch, [*rows.values()][:2]))
    records = [
        Record(number, [_plain_text(cell.strip()) for cell in _split(line, outer_pipes)])
        for number, line in rows.items()
    ]
    spacing = [*lines][1] - header  # some pasted tables have a blank line after every line
    for above, number in pairwise(lines):
        line = lines[number]
        lacks_pipes = outer_pipes and number in rows and "|" not in (line[0], line[-1])
        if number - above > spacing or lacks_pipes:
            raise set_apart(Record(number, [line]), path)
    return _without_types([record for record in records if record.filled])


def _plain_text(cell: str) -> str:
    """Return a cell as a page would show it, without emphasis, escapes or character references."""
    if emphasis := EMPHASIS.fullmatch(cell):
        cell = emphasis[4]
    return MARKUP.sub(lambda found: found[1] or unescape(found[2] or ""), cell).strip()


# Columns between spaces.


def _spaced_records(text: str, path: str, space: str) -> list[Record]:
    """Return the rows of a table whose cells are separated by the pattern `space`."""
    lines = _lines(text)
    tidy = re.sub(rf'("[^"\n]*")|{space}', lambda found: found[1] or "\t", text)
    tidy = re.sub(r"(?m)^[^\S\n]|[^\S\n]$", "", tidy)

    def is_rule(place: int, line: str) -> bool:
        if line.replace("-", "").strip():
            return False
        return "---" in line or (place == 1 and not _is_row_of_signs(line, [*lines.values()][2:]))

    records = _without_types(delimited_records(tidy, path, "\t"))
    records = [row for place, row in enumerate(records) if not is_rule(place, lines[row.line])]
    row_numbers = [re.match(r"\s*\d+\s", lines[record.line]) for record in records[:SAMPLE_SIZE]]
    for place, (line, cells) in enumerate(records[: len(row_numbers) - 1]):
        indent = len(lines[line]) - len(lines[line].lstrip())
        below = row_numbers[place + 1 :]
        if below[0] and all(number.end() <= indent for number in below if number):
            cells.insert(0, "")  # this is the header, and the row numbers have no name
            break
    if space == ANY_SPACE and records:
        _check_alignment(lines, _with_row_numbers(records)[:SAMPLE_SIZE], path)
    return _with_row_numbers(records)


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
