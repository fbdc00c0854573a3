"""The one kind of table, described without saying how it is drawn."""

from collections.abc import Callable, Collection, Sequence
from itertools import islice
from typing import Any, NamedTuple

from .words import counted, name

MOST_ROWS = 20
MOST_COLUMNS = 10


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


Block = Table | str  # a string is a paragraph


def left_out(
    rows: int = 0, columns: int = 0, across: tuple[str, str] = ("class", "classes")
) -> str:
    """The caption of a table that was cut."""
    parts = [counted(rows, "more row")] if rows > 0 else []
    if columns > 0:
        parts.append(counted(columns, f"more {across[0]}", f"more {across[1]}"))
    return f"... and {' and '.join(parts)}" if parts else ""


def grid(
    corner: str,
    down: Collection[Any],
    across: Collection[Any],
    cell: Callable[[Any, Any], Cell],
    title: str = "",
    noun: tuple[str, str] = ("class", "classes"),
) -> Table:
    """A table of `cell(across, down)`, cut to fit a screen. Only cells that show are made."""
    columns = list(islice(across, MOST_COLUMNS))
    rows = [[name(d), *(cell(a, d) for a in columns)] for d in islice(down, MOST_ROWS)]
    caption = left_out(len(down) - len(rows), len(across) - len(columns), noun)
    return Table([corner, *map(name, columns)], rows, title=title, caption=caption)
