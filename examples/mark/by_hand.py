"""Finding what only the teacher can mark, and reading the teacher's own mark."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction

from examples.exercise.papers import steps
from examples.mark.scripts import ANSWER_COLUMNS, Script
from naivebayes.marking.answers import read_factors, read_number

# What a spreadsheet makes of 3/5, in the forms that are also arithmetic. 5-Mar cannot be read.
DATE = re.compile(
    r"""
      \d{1,2} ([-/.])\ ? \d{1,2} \1\ ? (\d{2}|\d{4})\.?     # 3/5/2026, 05.03.26
    | \d{4} ([-/.])\ ? \d{1,2} \3\ ? \d{1,2}\.?             # 2026-03-05
    | 4\d{4}                                                # 46086, the date as a count of days
    """,
    re.VERBOSE,
)
MAX_QUOTED = 80  # characters


def teachers_mark(script: Script) -> Fraction | None:
    """Return the one mark in the column `marks`, if the question can have that mark."""
    cells = script.column("marks").values()
    if not all(re.fullmatch(r"\d{0,3}[.,]?\d{1,20}", cell) for cell in cells):
        return None
    marks = {Fraction(cell.replace(",", ".")) for cell in cells}
    return marks.pop() if len(marks) == 1 and max(marks) <= full_marks(script) else None


def full_marks(script: Script) -> int:
    """Return the marks that the paper prints for a question."""
    return sum(steps(script.kind).values())


def obstacles(script: Script) -> Iterator[str]:
    """Describe each cell that keeps a question from being marked."""
    if marks := script.column("marks"):
        if teachers_mark(script) is None:
            cells = " and ".join(map(_quoted, marks.values()))
            yield f"marks must be one number from 0 to {full_marks(script)}, and not {cells}"
        return
    for column in ANSWER_COLUMNS:
        for label, cell in script.column(column).items():
            if fault := _fault(script, column, cell):
                where = column if column == "prediction" else f"{column} of {label}"
                yield f"{where}: {_quoted(cell)} {fault}"
    predictions = script.column("prediction").values()
    if len(set(map(script.class_named, predictions)) - {None}) > 1:
        yield f"prediction: {' and '.join(map(_quoted, predictions))} differ"


def _fault(script: Script, column: str, cell: str) -> str:
    """Say what is wrong with a cell, or return "" if it can be marked."""
    if column not in script.asks_for():
        return "is in a column that this question does not use"
    if column == "prediction":
        return "" if script.class_named(cell) else "is not a class"
    if DATE.fullmatch(cell):
        return "looks like a date"
    try:
        if column == "factors":
            read_factors(cell)
        elif column in ("mean", "variance"):
            if read_number(cell, is_log=True).value == -math.inf:  # is_log allows a minus sign
                return "cannot be read"
        else:
            read_number(cell, is_log=column == "score" and script.kind == "text")
    except ValueError:
        return "cannot be read"
    return ""


def _quoted(cell: str) -> str:
    return f"'{cell}'" if len(cell) <= MAX_QUOTED else f"'{cell[:MAX_QUOTED]}...'"
