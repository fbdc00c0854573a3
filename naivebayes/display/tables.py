"""The one description of a table, and how it is cut to fit a screen or a page."""

import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from .words import counted, name, visible

T = TypeVar("T")
MAX_ROWS = 20
MAX_COLUMNS = 10
MAX_LINES = 100  # of one printout that is made of many tables


class Math(NamedTuple):
    """A number or formula, which LaTeX writes differently from plain text."""

    text: str
    latex: str


Cell = str | Math


class Table(NamedTuple):
    """Rows under a header. The first column names the rows, and a rule sets off the footer."""

    header: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    footer: Sequence[Sequence[Cell]] = ()
    title: str = ""
    caption: str = ""
    left: Collection[int] = (0,)  # the columns of words; those of numbers are set to the right
    has_formulas: bool = False  # whether each row is a name and a formula, which may be long


Block = Table | str  # a string is a paragraph


def cut(items: Collection[T], most: int, noun: str) -> tuple[list[T], str]:
    """The items that there is room to show, and a count of the rest if there are any.

    >>> cut("abcde", 2, "class")
    (['a', 'b'], '3 more classes')
    """
    rest = len(items) - most
    plural = f"more {noun}{'es' if noun.endswith('s') else 's'}"
    return list(islice(items, most)), counted(rest, f"more {noun}", plural) if rest > 0 else ""


def left_out(*rests: str) -> str:
    """The caption of a table that was cut."""
    return f"... and {' and '.join(filter(None, rests))}" if any(rests) else ""


def grid(
    corner: str,
    down: Collection[Any],
    across: Collection[Any],
    cell: Callable[[Any, Any], Cell],
    title: str = "",
    noun: str = "class",
    most_rows: int = MAX_ROWS,
) -> Table:
    """A table of `cell(across, down)`, cut to fit a screen. Only cells that show are made."""
    columns, more_columns = cut(across, MAX_COLUMNS, noun)
    names, more_rows = cut(down, most_rows, "row")
    rows = [[name(d), *(cell(a, d) for a in columns)] for d in names]
    caption = left_out(more_rows, more_columns)
    return Table([corner, *map(name, columns)], rows, title=title, caption=caption)


# How wide a table is.


def width(text: str) -> int:
    """How many terminal cells the text takes: 2 for a wide character, 0 for an accent."""
    if text.isascii():
        return len(text)
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def cell_text(cell: Cell) -> str:
    """A cell as plain text."""
    return cell.text if isinstance(cell, Math) else visible(cell)


def column_widths(table: Table, text: Callable[[Cell], str] = cell_text) -> list[int]:
    """The width of each column's widest cell."""
    columns = zip(table.header, *table.rows, *table.footer, strict=True)
    return [max(width(text(cell)) for cell in column) for column in columns]


def in_panels(table: Table, widths: list[int], room: int) -> Iterator[list[int]]:
    """The columns in groups that fit the room, each led by the column of names."""
    panel = [0]
    for column in range(1, len(widths)):
        too_wide = sum(widths[c] + 2 for c in panel) + widths[column] > room
        if too_wide and len(panel) > 1 and column not in table.left:
            yield panel
            panel = [0]
        panel.append(column)
    yield panel
