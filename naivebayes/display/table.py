"""The one kind of table, described without saying how it is drawn, and how a long one is cut."""

from collections.abc import Callable, Collection, Sequence
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from ..results.words import counted, name

T = TypeVar("T")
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
    most_rows: int = MOST_ROWS,
) -> Table:
    """A table of `cell(across, down)`, cut to fit a screen. Only cells that show are made."""
    columns, more_columns = cut(across, MOST_COLUMNS, noun)
    names, more_rows = cut(down, most_rows, "row")
    rows = [[name(d), *(cell(a, d) for a in columns)] for d in names]
    caption = left_out(more_rows, more_columns)
    return Table([corner, *map(name, columns)], rows, title=title, caption=caption)
