"""CSV files for a spreadsheet, in which students' text stays text.

A spreadsheet runs a cell that starts like a formula. This is known as CSV injection, and the
characters here are from OWASP's page of that name.
"""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

FORMULA_START = re.compile(
    r"""
    (?: ^ | (?<=[,;\t\r\n]) )       # where a cell may start, in any locale
    (?=
        (?: [^\S\t\r\n] | " )*      # spaces and quotation marks, which a spreadsheet may remove
        [-=+@－＝＋＠\t\r]
    )
    """,
    re.VERBOSE,
)


def as_text(cell: str) -> str:
    """Return the cell with an apostrophe wherever a spreadsheet could start a formula.

    That may be in the middle: where lists are written with `;`, a spreadsheet cuts the line there.
    Use it for text only, since a negative number would become text too.

    >>> print(as_text("=1+1"), as_text("Ann;=1+1"), as_text("O'Neil, Mary-Jo"), sep="  ")
    '=1+1  Ann;'=1+1  O'Neil, Mary-Jo
    """
    return FORMULA_START.sub("'", cell)


def as_csv(lines: Iterable[Iterable[Any]]) -> str:
    """Return a table as the text of a CSV file."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(lines)
    return text.getvalue()
