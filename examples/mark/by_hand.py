"""Finding what only the teacher can mark, and reading the teacher's own mark."""

import re
from collections.abc import Iterator
from fractions import Fraction

from examples.mark.checking import read_cell
from examples.mark.scripts import Script, quoted
from naivebayes.marking.answers import read_factors


def teachers_mark(script: Script) -> Fraction | None:
    """Return the one mark in the column `marks`, if the question can have that mark."""
    if not all(re.fullmatch(r"\d{0,3}[.,]?\d{1,20}", cell) for cell in script.marks):
        return None
    marks = {Fraction(cell.replace(",", ".")) for cell in script.marks}
    is_possible = len(marks) == 1 and max(marks) <= script.question.full_marks()
    return marks.pop() if is_possible else None


def bad_marks(script: Script) -> Iterator[str]:
    """Describe a mark of the teacher's that cannot stand."""
    if script.marks and teachers_mark(script) is None:
        cells = " and ".join(map(quoted, script.marks))
        yield f"marks must be one number from 0 to {script.question.full_marks()}, and not {cells}"


def obstacles(script: Script) -> Iterator[str]:
    """Describe each thing that keeps the working from being marked."""
    yield from script.obstacles
    for slot, text in script.cells.items():
        if slot.step == "prediction":
            if script.class_named(text) is None:
                yield f"{slot.label}: {quoted(text)} is not a class"
            continue
        try:
            read_cell(script, slot)
        except ValueError:
            yield f"{slot.label}: {quoted(text)} cannot be read"
    for label, product in script.products.items():
        try:
            read_factors(product)
        except ValueError:
            yield f"factors of {label}: {quoted(product)} cannot be read"
