"""Wrong factors that have one cause cost once."""

import math
from collections import Counter, defaultdict
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from typing import Any, NamedTuple

from examples.mark.checking import Checked
from examples.mark.scripts import Script
from naivebayes.marking.answers import Answer, read_factors
from naivebayes.marking.lines import WRONG, Line
from naivebayes.marking.slips import slips, swaps

Place = tuple[Any, Any]  # a class, and one of its factors
Faults = dict[Place, list[Line]]  # the wrong numbers that were written for each


class Cost(NamedTuple):
    """How many factors' marks are lost, and a sentence for each cause that costs once."""

    factors: Fraction
    notes: list[str]
    slip: str = ""


def cost_of_factors(script: Script, checked: Checked) -> Cost:
    """Return what the factors that are wrong, extra, left out or blank cost together."""
    question = script.question
    in_a_class = len(question.working.lines)
    in_all = in_a_class * len(question.classes)
    faults: Faults = defaultdict(list)
    for place, line in enumerate(checked.lines):
        if line.step == "factors" and line.mark == WRONG:
            is_extra = line.ours == "-"  # each of these counts by itself
            faults[line.label, place if is_extra else line.what].append(line)

    cost = Fraction(0)
    notes = []
    shared = []
    slip, given = _one_slip(script, checked, faults)
    if len(given) > Fraction(in_all, 2):
        shared += given
        cost += Fraction(in_all, 2)
        notes.append(f"{len(given)} factors have one cause, so they cost half of these marks.")
    elif len(given) < len(faults):
        slip = ""  # it explains too little to be named
    by_offset = defaultdict(list)
    for factor, lines in faults.items():
        if factor not in shared and len(offsets := set(map(_offset, lines))) == 1:
            by_offset[offsets.pop()].append(factor)
    for offset, factors in by_offset.items():
        if offset and len(factors) > 1:
            shared += factors
            cost += 1
            off_by = f"{len(factors)} denominators are off by {float(abs(offset)):g}"
            notes.append(f"{off_by}. That is one miscount, so it costs as one factor.")

    # A class cannot lose more than its own part.
    charged = Counter(label for label, _ in shared)
    wrong = Counter(label for label, _ in faults)
    for label in question.classes:
        slots = question.slots_of("factors", label)
        blanks = 0 if label in script.products else sum(s not in script.cells for s in slots)
        cost += min(wrong[label] + blanks, in_a_class) - charged[label]
    return Cost(cost, notes, slip)


def _one_slip(script: Script, checked: Checked, faults: Faults) -> tuple[str, list[Place]]:
    """Return the slip that explains the most wrong factors, two at least, and those factors."""
    best: tuple[str, list[Place]] = "", []
    if len(faults) < 2:
        return best
    marker = checked.marker
    problem = script.question.problem
    steps = {
        step: marker.handed_in[step] for step in ("priors", "factors") if step in marker.handed_in
    }
    usual = slips(problem.model, problem.query, marker.working)
    most = 1
    for slip in chain(usual, swaps(marker.working, script.question.classes)):
        if "factors" in slip.unused:
            continue
        lines = marker.under(slip.working, steps).lines()
        passed = Counter(_key(script, x) for x in lines if x.mark != WRONG and not x.is_prior)
        given = []
        for factor, own in faults.items():
            needed = Counter(_key(script, line) for line in own)
            if needed <= passed:
                passed -= needed  # a number that is written twice must be given twice
                given.append(factor)
        if len(given) > most:
            best = slip.description, given
            most = len(given)
    return best


def _key(script: Script, line: Line) -> tuple[Any, str]:
    """On a sheet, a factor is known by its label. In a product, it is known by its number."""
    return line.label, line.what if script.is_sheet else line.yours


def _offset(line: Line) -> Fraction:
    """Return how far a denominator is off, if the numerator is right; or else 0."""
    with suppress(ValueError):  # it is not one fraction
        [yours] = read_factors([line.yours])[1]
        [ours] = read_factors([line.ours])[1]
        numerator, denominator = _parts(yours)
        our_numerator, our_denominator = _parts(ours)
        if numerator == our_numerator:
            return denominator - our_denominator
        # A repeated word may have been multiplied out.
        root = round(math.pow(denominator, 1 / ours.power))
        if numerator == our_numerator**ours.power and denominator == root**ours.power:
            return root - our_denominator
    return Fraction(0)


def _parts(answer: Answer) -> tuple[Fraction, Fraction]:
    numerator, denominator = answer.fraction.split("/")
    return Fraction(numerator), Fraction(denominator)
