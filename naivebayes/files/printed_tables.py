"""Tables that were written to be looked at, such as those in Markdown."""

import re
from collections.abc import Iterator

from .records import Record

RULE = re.compile(r"[-|:+\s]+")
EMPHASIS, ESCAPE = re.compile(r"^(\*\*|`)(.+)\1$"), re.compile(r"\\([!-/:-@[-`{-~])")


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
