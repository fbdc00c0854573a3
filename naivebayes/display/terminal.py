"""Tables and paragraphs as plain text."""

import textwrap
from collections.abc import Iterable, Sequence

from .tables import Block, Cell, Table, cell_text, column_widths, in_panels, width
from .words import visible

SCREEN = 100  # terminal cells across


def _padded(text: str, size: int, left: bool) -> str:
    gap = " " * (size - width(text))
    return text + gap if left else gap + text


def as_text(blocks: Iterable[Block]) -> str:
    """For a terminal."""
    return "\n\n".join(_text_table(b) if isinstance(b, Table) else _fill(b) for b in blocks)


def _fill(paragraph: str) -> str:
    return textwrap.fill(visible(paragraph), 88, break_long_words=False, break_on_hyphens=False)


def _text_table(table: Table) -> str:
    widths = column_widths(table)

    def line(row: Sequence[Cell], panel: list[int]) -> str:
        cells = (_padded(cell_text(row[c]), widths[c], c in table.left) for c in panel)
        return "  ".join(cells).rstrip()

    panels = []
    for panel in in_panels(table, widths, SCREEN):
        lines = [line(row, panel) for row in (table.header, *table.rows)]
        if table.footer:
            lines.append("-" * (sum(widths[c] + 2 for c in panel) - 2))
            lines += [line(row, panel) for row in table.footer]
        panels.append("\n".join(filter(None, lines)))
    return "\n".join(filter(None, [_fill(table.title), "\n\n".join(panels), _fill(table.caption)]))
