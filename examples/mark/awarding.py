"""Sharing out the marks that the paper prints for each step of a question."""

from fractions import Fraction
from statistics import mean
from typing import NamedTuple

from examples.exercise.questions import Slot, Step
from examples.mark.by_hand import bad_marks, obstacles, teachers_mark
from examples.mark.checking import LATER_STEPS, Checked, mark_numbers, passes_alone
from examples.mark.fairness import cost_of_factors
from examples.mark.scripts import Script
from naivebayes.marking.lines import FOLLOWS, RIGHT, WRONG, Line

MAY_LEAVE_ONE_OUT = ("priors", "posterior")
NO_MARK = "no mark"  # for a number that follows only from invented factors


class Part(NamedTuple):
    """One line of a script, its marked numbers, and whether it is blank but earns marks."""

    label: str
    written: str
    lines: list[Line]
    is_implied: bool = False


class MarkedStep(NamedTuple):
    """One line of the paper's table of marks, and how much of it is earned, from 0 to 1."""

    step: Step
    parts: list[Part]
    credit: Fraction
    notes: tuple[str, ...] = ()

    def earned(self) -> Fraction:
        """Return the student's marks for this step."""
        return self.step.marks * self.credit


class Result(NamedTuple):
    """A marked question. It has no steps if its working could not be marked."""

    script: Script
    mark: Fraction | None
    steps: list[MarkedStep]
    obstacles: list[str]
    slip: str = ""
    is_invented: bool = False

    def mistakes(self) -> list[Line]:
        """Return the numbers that are wrong."""
        parts = (part for step in self.steps for part in step.parts)
        return [line for part in parts for line in part.lines if line.mark == WRONG]


def mark_question(script: Script) -> Result:
    """Mark one question. The teacher's own mark stands, whatever the working earns."""
    found = list(obstacles(script))
    result = Result(script, None, [], found) if found else _mark_working(script)
    if script.marks:
        return result._replace(mark=teachers_mark(script), obstacles=list(bad_marks(script)))
    return result


def _mark_working(script: Script) -> Result:
    checked = mark_numbers(script)
    cost = cost_of_factors(script, checked)
    factor_credit = 1 - cost.factors / len(script.question.slots_of("factors"))
    is_invented = _is_invented(script, checked, factor_credit)
    lines = checked.lines
    if is_invented:
        lines = [_without_working(checked, x) if x.step in LATER_STEPS else x for x in lines]
    steps = []
    for step in script.question.steps():
        if step.covers == ("factors",):
            steps.append(
                MarkedStep(step, _factor_parts(script, lines), factor_credit, tuple(cost.notes))
            )
        else:
            steps.append(_marked_step(script, step, lines))
    mark = sum((step.earned() for step in steps), Fraction(0))
    return Result(script, mark, steps, [], checked.slip or cost.slip, is_invented)


def _is_invented(script: Script, checked: Checked, factor_credit: Fraction) -> bool:
    """Whether too few factors are right for later steps to follow from them."""
    gaussians = [x for x in checked.lines if x.step in ("means", "variances") and x.mark != WRONG]
    asked = script.question.slots_of("means") + script.question.slots_of("variances")
    has_every_gaussian = bool(asked) and len(gaussians) == len(asked)
    has_wrong_number = any(line.mark == WRONG for line in checked.lines)
    return factor_credit < Fraction(1, 3) and has_wrong_number and not has_every_gaussian


def _without_working(checked: Checked, line: Line) -> Line:
    if line.mark == FOLLOWS and not passes_alone(checked.marker, line):
        return line._replace(mark=NO_MARK)
    return line


def _marked_step(script: Script, step: Step, lines: list[Line]) -> MarkedStep:
    """Mark a step whose lines count alike."""
    slots = [slot for slot in script.question.slots if slot.step in step.covers]
    parts = [Part(s.label, script.cells.get(s, ""), _lines_of(s, lines)) for s in slots]
    written = [part for part in parts if part.lines]
    earned = [Fraction(all(x.mark in (RIGHT, FOLLOWS) for x in part.lines)) for part in written]
    if written and step.covers[0] in MAY_LEAVE_ONE_OUT and len(written) == len(parts) - 1:
        parts = [part._replace(is_implied=not part.lines) for part in parts]
        return MarkedStep(step, parts, mean(earned))
    return MarkedStep(step, parts, Fraction(sum(earned), len(parts)))


def _lines_of(slot: Slot, lines: list[Line]) -> list[Line]:
    own = [line for line in lines if line.step == slot.step]
    if slot.step == "prediction":
        return own
    return [line for line in own if (line.label, line.column) == (slot.of_class, slot.column)]


def _factor_parts(script: Script, lines: list[Line]) -> list[Part]:
    """Return a part for each labelled factor, or for each class's product."""
    parts = []
    for label in script.question.classes:
        own = [line for line in lines if line.step == "factors" and line.label == label]
        if not script.is_sheet:
            parts.append(Part(f"factors of {label}", script.products.get(label, ""), own))
            continue
        for slot in script.question.slots_of("factors", label):
            marked = [line for line in own if line.what == slot.label]
            parts.append(Part(slot.label, script.cells.get(slot, ""), marked))
    return parts
