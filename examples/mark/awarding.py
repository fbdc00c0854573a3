"""Sharing out the marks that the paper prints for each step of a question."""

from fractions import Fraction
from statistics import mean
from typing import NamedTuple

from examples.exercise.papers import steps
from examples.mark.by_hand import obstacles, teachers_mark
from examples.mark.checking import mark_numbers
from examples.mark.gaussians import Marked
from examples.mark.scripts import Script

MAY_LEAVE_ONE_OUT = ("prior", "probability")


class Part(NamedTuple):
    """One cell of a script, its marked numbers, and how much of its share it earns, from 0 to 1."""

    column: str
    label: str
    numbers: list[Marked]
    credit: Fraction


class Step(NamedTuple):
    """One line of the paper's table of marks. Its parts count alike."""

    title: str
    marks: int
    parts: list[Part]

    def earned(self) -> Fraction:
        """Return the student's marks for this step."""
        return self.marks * mean(part.credit for part in self.parts)


class Result(NamedTuple):
    """A marked question. It has no steps if it is the teacher's to mark."""

    script: Script
    mark: Fraction | None
    steps: list[Step]
    obstacles: list[str]

    def mistakes(self) -> list[Marked]:
        """Return the numbers that are wrong."""
        parts = (part for step in self.steps for part in step.parts)
        return [number for part in parts for number in part.numbers if number.mark == "wrong"]


def mark_question(script: Script) -> Result:
    """Mark one question, unless the teacher has marked it or must."""
    if (found := list(obstacles(script))) or script.column("marks"):
        return Result(script, teachers_mark(script), [], found)
    marked = [] if script.is_blank() else mark_numbers(script)
    parts = {column: _parts(script, column, marked) for column in script.asks_for()}
    if "mean" in parts:  # the mean and the variance are one step
        parts["mean"] += parts.pop("variance")
    printed = steps(script.kind).items()
    result = [Step(*step, each) for step, each in zip(printed, parts.values(), strict=True)]
    return Result(script, sum((step.earned() for step in result), Fraction(0)), result, [])


def _parts(script: Script, column: str, marked: list[Marked]) -> list[Part]:
    """Return a column's part for each class, or its one part if it is the prediction."""
    numbers = [number for number in marked if number.column == column]
    if column == "prediction":
        return [Part(column, "", numbers, _credit(numbers, 1))]
    problem = script.problem
    shares = len(problem.model.explain(problem.query).lines) if column == "factors" else 1
    parts = []
    for label in script.lines:
        own = [number for number in numbers if number.label == label]
        parts.append(Part(column, label, own, _credit(own, shares)))
    written = [part.credit for part in parts if part.numbers]
    if column in MAY_LEAVE_ONE_OUT and len(written) == len(parts) - 1:
        return [part if part.numbers else part._replace(credit=mean(written)) for part in parts]
    return parts


def _credit(numbers: list[Marked], shares: int) -> Fraction:
    """Return how much of a cell is earned. Each wrong factor loses one of its shares."""
    wrong = {number.factor for number in numbers if number.mark == "wrong"}
    return Fraction(max(shares - len(wrong), 0), shares) if numbers else Fraction(0)
