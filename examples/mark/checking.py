"""Marking each number of one script as right, following or wrong, with the marker of `nb.check`.

A script can leave it open what the student went on with: a blank factor may have been used or left
out, and a prior that is left out may be 1 minus the others. So it is marked in each such way, and
a later number is wrong only if it is wrong in all of them.
"""

from collections.abc import Iterator, Mapping
from itertools import product as combinations_of
from typing import Any, NamedTuple

from examples.exercise.questions import Slot
from examples.mark.scripts import Script
from naivebayes.marking.answers import (
    Answer,
    as_probabilities,
    read_factors,
    read_number,
    read_signed,
)
from naivebayes.marking.lines import FOLLOWS, RIGHT, WRONG, Line
from naivebayes.marking.pairing import expected_factor
from naivebayes.marking.question import question_of
from naivebayes.marking.slips import slips
from naivebayes.marking.steps import Marked, Marker, Product
from naivebayes.marking.verdict import find_slip

BASE = 10  # of the log scores that a paper asks for
LATER_STEPS = ("scores", "posterior", "prediction")


class LabelledFactors(NamedTuple):
    """One class's factors on a sheet, in the order of the working. A blank is None."""

    labels: list[str]
    answers: list[Answer | None]
    leave_out_blanks: bool = False
    is_multiplied_out: bool = False  # how to take a wrong number for a repeated word


class SheetMarker(Marker):
    """A marker that can also mark each factor against its own label."""

    def factors(self, label: Any, numbers: Any, product: Product) -> Marked:
        if not isinstance(numbers, LabelledFactors):
            return super().factors(label, numbers, product)
        if len(numbers.labels) != len(self.working.lines):  # this slip has other factors
            return [Line("factors", "", WRONG, "")], product
        own = self.own_densities(label)
        lines = []
        carried = product[:1]
        for place, answer in enumerate(numbers.answers):
            if answer is None:
                if not numbers.leave_out_blanks:
                    carried.append(product[place + 1])
                continue
            factor = expected_factor(self.working.lines[place], label, own)
            factor = factor._replace(name=numbers.labels[place])
            line, number = self.factor(label, answer._replace(power=1), factor._replace(power=1))
            readings = [(line, number._replace(power=factor.power))]
            if factor.power > 1 and answer.power == 1:  # it may have been multiplied out
                readings.append(self.factor(label, answer, factor))
            if numbers.is_multiplied_out:
                readings.reverse()
            line, number = min(readings, key=_is_wrong)
            lines.append(line)
            carried.append(number)
        return lines, carried


def _is_wrong(reading: tuple[Line, Any]) -> bool:
    line, _ = reading
    return line.mark == WRONG


class Checked(NamedTuple):
    """A script's marked numbers, the one slip that explains them if any, and the marker."""

    lines: list[Line]
    slip: str
    marker: Marker


def read_cell(script: Script, slot: Slot) -> Answer:
    """Read the number on one line. What cannot be read is a ValueError."""
    text = script.cells[slot]
    if slot.step in ("means", "variances"):
        return read_signed(text)
    number = read_number(text, is_log=slot.step == "scores" and script.question.in_logs)
    if slot.step != "factors":
        return number
    # A repeated word may be written with its power, or as 3/7 x 3/7.
    place = script.question.slots_of("factors", slot.of_class).index(slot)
    repeats = script.question.working.lines[place].power
    _, parts = read_factors([text]) if repeats > 1 else ([], [])
    is_power = len({part.value for part in parts}) == 1 and sum(p.power for p in parts) == repeats
    return parts[0]._replace(power=repeats) if is_power else number


def mark_numbers(script: Script) -> Checked:
    """Mark each number that was written. Every one must be readable."""
    problem = script.question.problem
    marker = SheetMarker(question_of(problem.model, problem.query), read_steps(script), BASE, False)
    first = list(marker.lines())
    lines = list(map(_with_slots_step, first))
    if any(line.mark == WRONG and line.step in LATER_STEPS for line in lines):
        others = (
            marker.under(marker.working, steps) for steps in _other_ways(script, marker, lines)
        )
        passed = {_place(line) for other in others for line in other.lines() if line.mark != WRONG}
        lines = [
            _forgiven(x) if x.step in LATER_STEPS and _place(x) in passed else x for x in lines
        ]
    lines = _with_complement(marker, lines)
    is_wrong = any(line.mark == WRONG for line in lines)
    usual = slips(problem.model, problem.query, marker.working)
    return Checked(lines, find_slip(marker, first, usual) if is_wrong else "", marker)


def read_steps(script: Script) -> dict[str, Any]:
    """Return step -> what was written, as the marker takes it."""
    question = script.question

    def by_class(step: str) -> dict[Any, Answer]:
        return {slot.of_class: read_cell(script, slot) for slot in script.written(step)}

    def by_column(step: str) -> dict[Any, Answer]:
        return {(s.column, s.of_class): read_cell(script, s) for s in script.written(step)}

    def factors(label: Any) -> Any:
        if label in script.products:
            return read_factors(script.products[label])
        slots = question.slots_of("factors", label)
        answers = [read_cell(script, slot) if slot in script.cells else None for slot in slots]
        return LabelledFactors([slot.label for slot in slots], answers)

    steps = {
        "priors": by_class("priors"),
        "means": by_column("means"),
        "variances": by_column("variances"),
        "factors": {label: factors(label) for label in question.classes},
        "log_scores" if question.in_logs else "scores": by_class("scores"),
        "posterior": by_class("posterior"),
    }
    steps = {step: numbers for step, numbers in steps.items() if numbers}
    for text in script.written("prediction").values():
        steps["prediction"] = script.class_named(text)
    return steps


def _other_ways(script: Script, marker: Marker, lines: list[Line]) -> Iterator[Mapping[str, Any]]:
    """Yield the steps again, for each other thing that the student may have gone on with."""
    steps = marker.handed_in
    ways = [steps["factors"]]
    if script.is_sheet:
        ways = [
            {
                label: own._replace(leave_out_blanks=leave_out, is_multiplied_out=multiplied)
                for label, own in steps["factors"].items()
            }
            for leave_out, multiplied in combinations_of((False, True), repeat=2)
        ]
    priors = steps.get("priors", {})
    implied = _implied_prior(marker, lines)
    for own_priors in [priors, priors | implied] if implied else [priors]:
        yield from ({**steps, "priors": own_priors, "factors": way} for way in ways)


def _implied_prior(marker: Marker, lines: list[Line]) -> dict[Any, Answer]:
    """Return the one prior that is left out, as 1 minus the others, if one of those is wrong."""
    written = marker.handed_in.get("priors", {})
    priors = [line for line in lines if line.step == "priors"]
    left_out = marker.ours.keys() - {line.label for line in priors}
    if len(written) + 1 != len(marker.ours) or all(line.mark != WRONG for line in priors):
        return {}
    rest = 1 - sum(answer.value for answer in written.values())
    return dict.fromkeys(left_out, read_number(f"{float(rest):.12f}")) if rest > 0 else {}


def _with_slots_step(line: Line) -> Line:
    """Give a line the step that its `Slot` has."""
    if line.is_prior:
        return line._replace(step="priors")
    return line._replace(step="scores") if line.step == "log_scores" else line


def _place(line: Line) -> tuple[str, Any]:
    return _with_slots_step(line).step, line.label


def _forgiven(line: Line) -> Line:
    return line if line.mark == RIGHT else line._replace(mark=FOLLOWS, cause="")


def _with_complement(marker: Marker, lines: list[Line]) -> list[Line]:
    """Let one wrong probability follow, if it is 1 minus the others."""
    written = as_probabilities(marker.handed_in.get("posterior", {}))
    if len(written) < len(marker.ours):
        return lines
    for wrong in reversed([x for x in lines if x.step == "posterior" and x.mark == WRONG]):
        rest = 1 - sum(each.value for label, each in written.items() if label != wrong.label)
        if rest >= 0 and written[wrong.label].matches(rest):
            return [_forgiven(line) if line is wrong else line for line in lines]
    return lines


def passes_alone(marker: Marker, line: Line) -> bool:
    """Whether a score, a probability or a prediction would earn its part with no working."""
    step = line.step if line.step in marker.handed_in else "log_scores"
    alone = marker.under(marker.working, {step: marker.handed_in[step]})
    return any(each.label == line.label and each.mark != WRONG for each in alone.lines())
