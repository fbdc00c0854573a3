"""Cutting a table whose columns line up, because its cells are padded with spaces."""

import re
from textwrap import dedent
from typing import NamedTuple

MAX_LENGTH = 10_000  # characters; a longer line was not padded for anyone to read


class Span(NamedTuple):
    """The positions from one gap that all the lines share to the next."""

    start: int
    end: int

    def cells(self, lines: list[str]) -> list[str]:
        """This part of each line, with its padding."""
        return [line[self.start : self.end].ljust(self.end - self.start) for line in lines]


def is_padded(lines: list[str]) -> bool:
    """Whether some line has two spaces together, and none has a tab."""
    layout = dedent("\n".join(lines))
    return "  " in layout and "\t" not in layout


def lined_up(lines: list[str]) -> list[list[str]]:
    """Return each line's cells, or an empty list if the columns do not line up."""
    if len(lines) < 2 or max(map(len, lines)) > MAX_LENGTH or not is_padded(lines):
        return []
    spans = _joined(_spans(lines), lines)
    columns = [span.cells(lines) for span in spans]
    if len(columns) < 2 or not all(map(_is_aligned, columns)):
        return []
    last = columns[-1]
    if _keeps_left(last) and all(" " in cell.strip() for cell in last):
        return []  # it may be several columns that are not padded
    return [[cell.strip() for cell in row] for row in zip(*columns, strict=True)]


def _spans(lines: list[str]) -> list[Span]:
    filled = bytearray(b" " * max(map(len, lines)))
    for line in lines:
        for word in re.finditer(r"\S+", line):
            filled[word.start() : word.end()] = b"x" * len(word[0])
    return [Span(*run.span()) for run in re.finditer(b"x+", filled)]


def _joined(spans: list[Span], lines: list[str]) -> list[Span]:
    """Join words that have no name over them, or no cell under them, to their column."""
    first, *rest = spans
    name, *cells = map(str.strip, first.cells(lines))
    if not name and all(map(str.isdigit, cells)):  # row numbers need no name
        return [first, *_joined(rest, lines)] if rest else spans

    def is_loose(span: Span) -> bool:
        name, *cells = map(str.strip, span.cells(lines))
        return not name or not any(cells)

    # Loose words that stand together move together.
    groups: list[Span] = []
    for span in spans:
        is_together = (
            groups and _touch(groups[-1], span) and is_loose(span) and is_loose(groups[-1])
        )
        groups.append(Span(groups.pop().start, span.end) if is_together else span)
    loose = set(filter(is_loose, groups))
    columns = [span.cells(lines) for span in groups if span not in loose]
    all_left = all(map(_keeps_left, columns))
    all_right = all(map(_keeps_right, columns))

    joins = set()  # the spans that are joined to the one before them
    for before, span, after in zip([None, *groups[:-1]], groups, [*groups[1:], None], strict=True):
        has_left = span in loose and _touch(before, span)
        has_right = span in loose and _touch(span, after)
        if has_left and (not has_right or (all_left and not all_right)):
            joins.add(span)
        elif has_right and (not has_left or (all_right and not all_left)):
            joins.add(after or span)
    joined: list[Span] = []
    for span in groups:
        joined.append(Span(joined.pop().start, span.end) if span in joins else span)
    return joined


def _touch(left: Span | None, right: Span | None) -> bool:
    """Whether two spans are one space apart."""
    return left is not None and right is not None and right.start == left.end + 1


def _keeps_left(column: list[str]) -> bool:
    return not any(cell[0].isspace() for cell in column if cell.strip())


def _keeps_right(column: list[str]) -> bool:
    return not any(cell[-1].isspace() for cell in column if cell.strip())


def _is_aligned(column: list[str]) -> bool:
    """Whether a column's cells share their left or right edge, and have no wide gap inside."""
    has_gap = any(re.search(r"\s\s", cell.strip()) for cell in column)
    return (_keeps_left(column) or _keeps_right(column)) and not has_gap
