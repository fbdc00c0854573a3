"""Finding a Markdown table in a text, and cutting it into cells."""

import re
from html import unescape
from itertools import pairwise

from .records import SIGNS, Record, filled_lines, is_row_of_signs, set_apart, without_types

# A rule is the line of dashes under a header. A long one may also stand between rows.
LONG_RULE = re.compile(r"[|+]?\s*:?[-=]{3,}:?(\s*[|+]\s*:?[-=]{3,}:?)*\s*[|+]?")
SHORT_RULE = re.compile(r"\|?\s*:?-+:?(\s*\|\s*:?-+:?)*\s*\|?")
OUTER_PIPES = re.compile(r"\|.*\|")
# Up to three marks around a whole cell: *Yes*, __No__ or **`Yes`**, but not *a* or *b*.
EMPHASIS = re.compile(r"([*_`])([*_`]?)([*_`]?)(?![\s*_`])((?:(?!\1\s).)+)(?<![\s\\])\3\2\1")
MATHS = re.compile(r"\$([^$]*[^$\\])\$")  # around a whole cell, so not $$$
LATEX_TEXT = re.compile(r"\\text\{([^{}]*)\}")
MARKUP = re.compile(r"\\([!-/:-@[-`{-~])|(&#?\w{1,32};)|</?span>")


def find_markdown(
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
        if has_rule and not (delimiter and is_row_of_signs(below, rows)):
            return numbers[place], numbers[place + 1]
        if numbers[place] + 1 in start and (SIGNS.search(below) or "--" not in "".join(rows[1:2])):
            break  # two rows with no rule, and not "Find P(a | b)." just above a header
    return None


def _split(line: str, outer_pipes: bool = False) -> list[str]:
    if outer_pipes or OUTER_PIPES.fullmatch(line):
        line = re.sub(r"^\||(?<!\\)\|$", "", line)
    return re.split(r"(?<!\\)\|", line)


def markdown_records(text: str, path: str, header: int, rule: int) -> list[Record]:
    """Return the header and the rows of the table that `find_markdown` found."""
    lines = {
        number: line.strip() for number, line in filled_lines(text).items() if number >= header
    }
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
    return without_types([record for record in records if record.filled])


def _plain_text(cell: str) -> str:
    """Return a cell as a page would show it, without emphasis, escapes or character references."""
    if emphasis := EMPHASIS.fullmatch(cell):
        cell = emphasis[4]
    for wrapper in (MATHS, LATEX_TEXT):
        if wrapped := wrapper.fullmatch(cell):
            cell = wrapped[1].strip()
    return MARKUP.sub(lambda found: found[1] or unescape(found[2] or ""), cell).strip()
