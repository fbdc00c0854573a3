"""Pairing the factors that a student wrote, in any order, with the model's.

Equal factors are counted and never listed, so a word's count does not affect the time.
"""

from bisect import bisect_left, bisect_right
from itertools import accumulate, product
from typing import Any, NamedTuple

from ..arithmetic.exact import Number
from ..arithmetic.logarithms import log
from ..display.notation import written
from ..results.factors import Factor, heading
from ..working import Working, shortened
from .answers import Answer, Interval
from .rounding import PLACES, rounded


class Expected(NamedTuple):
    """One of the model's factors, which is multiplied in `power` times."""

    name: str
    number: Number
    power: int = 1
    is_density: bool = False

    def logs(self, power: int) -> list[float]:
        """Return the logarithm of a power of it, and of what that is if it is rounded first."""
        ways = product(PLACES, (True, False)) if power > 1 else ()
        bases = [rounded(log(self.number), places, half_up) for places, half_up in ways]
        return [power * base for base in (log(self.number), *bases)]


class Pairing:
    """The pairs that agree, and the factors that remain on each side.

    `n` is an index into `answers`, and `place` is one into `expected`.

    pairs    (n, place) -> how many of the student's factors, and the power that each stands for
    strays   n -> how many of that answer's factors have no pair
    lacking  place -> how many of the model's have none
    """

    def __init__(self, answers: list[Answer], expected: list[Expected], strict: bool) -> None:
        self.answers, self.expected = answers, expected
        self.pairs: dict[tuple[int, int], tuple[int, int]] = {}
        self.strays = {n: answer.power for n, answer in enumerate(answers) if answer.power}
        self.lacking = {place: each.power for place, each in enumerate(expected) if each.power}
        ends = list(accumulate(factor.power for factor in expected))
        starts = accumulate((answer.power for answer in answers), initial=0)
        self.in_place = [bisect_right(ends, start) for start in starts]  # n -> the place it is at
        if len(answers) == len(expected):  # one number for each line, so repeats are multiplied out
            self.in_place = list(range(len(answers) + 1))

        spans = [answer.spans(is_by_hand=True) for answer in answers]
        right, rounding = [each.right for each in spans], [each.rounding for each in spans]
        logs = [(log(factor.number), place) for place, factor in enumerate(expected)]
        if strict:
            self._pair_within(right, logs)
        self._pair_within(right, self._powers(), multiplied_out=True)
        self._pair_within(rounding, logs)
        self._pair_within(rounding, self._powers(), multiplied_out=True)
        densities = [(size, place) for size, place in logs if expected[place].is_density]
        self._pair_within([each.by_hand for each in spans], densities)

    def pair_wrong_factors(self) -> None:
        """Pair each wrong number with the factor that it was probably meant for."""
        mine = [answer.fraction.partition("/")[0] for answer in self.answers]
        ours = {p: written(self.expected[p].number).text.partition("/")[0] for p in self.lacking}
        # With no more numbers than words, each stands for all of a repeated word's factors.
        whole = sum(self.strays.values()) <= len(self.lacking)
        if {mine[n] for n in self.strays} == set(ours.values()):  # only the denominators are wrong
            self._pair_within([(x, x) for x in mine], [(x, p) for p, x in ours.items()], whole)
        self._pair_within([(0, 0)] * len(mine), [(0, place) for place in ours], whole)

    def _powers(self) -> list[tuple[float, int]]:
        """Return what the unpaired factors of each repeated word give, multiplied out."""
        repeated = [(place, power) for place, power in self.lacking.items() if power > 1]
        return [(x, place) for place, power in repeated for x in self.expected[place].logs(power)]

    def _pair_within(
        self, intervals: list[Any], targets: list[tuple[Any, int]], multiplied_out: bool = False
    ) -> None:
        """Pair answers with (target, place)s that are in their intervals: in place, then freely."""
        target_at = {place: target for target, place in targets}
        for n, (low, high) in enumerate(intervals):
            if (place := self.in_place[n]) in target_at and low <= target_at[place] <= high:
                self._pair(n, place, multiplied_out)
        # The interval that ends first takes its smallest target, which leaves most for the others.
        targets = sorted(target for target in targets if target[1] in self.lacking)
        for n in sorted(self.strays, key=lambda n: intervals[n][1]):
            at = bisect_left(targets, (intervals[n][0], 0))
            while n in self.strays and at < len(targets) and targets[at][0] <= intervals[n][1]:
                self._pair(n, targets[at][1], multiplied_out)
                if targets[at][1] not in self.lacking:
                    del targets[at]

    def _pair(self, n: int, place: int, multiplied_out: bool) -> None:
        if n not in self.strays or place not in self.lacking:
            return
        power = self.lacking[place] if multiplied_out else 1
        count = min(self.strays[n], self.lacking[place] // power)
        self.pairs[n, place] = count, power
        for remaining, key, used in ((self.strays, n, count), (self.lacking, place, count * power)):
            remaining[key] -= used
            if not remaining[key]:
                del remaining[key]


def pair_factors(
    readings: list[list[Answer]], working: Working, label: Any, has_prior: bool
) -> tuple[Answer | None, Pairing]:
    """Return the prior, if it is among a class's factors, and the best pairing of the others.

    `has_prior` says that the student has handed in the prior as a step of its own.
    """

    def expected(line: Factor) -> Expected:
        return Expected(heading(line, label), line.by_class[label], line.power, line.symbol == "p")

    # A student may copy the lines, list each absent word of a line, or copy a shortened print.
    lines, listed = list(map(expected, working.lines)), []
    for line, each in zip(working.lines, lines, strict=True):
        listed += [Expected(each.name, p) for p in line.parts(label)] if line.parts else [each]
    printed = list(map(expected, shortened(working.lines, list(working.priors))))
    best = _best_pairing(readings, [lines, *(form for form in (listed, printed) if form != lines)])
    if not best.strays or (n := _find_prior(best, log(working.priors[label]), has_prior)) is None:
        return None, best
    rest = best.answers.copy()
    rest[n] = rest[n]._replace(power=rest[n].power - 1)
    return rest[n]._replace(power=1), _best_pairing([rest], [best.expected])


def _best_pairing(readings: list[list[Answer]], forms: list[list[Expected]]) -> Pairing:
    """Return the pairing that leaves the fewest factors over.

    A strict pairing takes exact matches first. One of those may be chance: 0.66 is 0.657 rounded,
    but also 2/3 truncated. So a pairing that is not strict is tried too.
    """
    tried = (Pairing(*each) for each in product(readings, forms, (True, False)))
    return min(tried, key=lambda pairing: len(pairing.strays) + len(pairing.lacking))


def _find_prior(pairing: Pairing, prior: float, has_prior: bool) -> int | None:
    """Return the index of an extra factor that equals the prior, or else of one that is first."""
    answers, strays, lacking = pairing.answers, pairing.strays, pairing.lacking
    equal = [n for n in (0, *strays) if overlap(answers[n].spans().rounding, (prior, prior))]
    different = {answers[n].value for n in strays}
    if sum(strays.values()) <= sum(lacking.values()) and len(different) <= len(lacking):
        # There is no extra, unless the prior is first and a later factor was left out.
        return 0 if 0 in equal and 0 in strays and 0 not in lacking and not has_prior else None
    if equal:
        return equal[0]
    # The first number may have been paired by chance, which leaves an equal one over.
    is_shifted = 0 in strays or any(pairing.in_place[n] != place for n, place in pairing.pairs)
    return 0 if is_shifted and answers[0].value in different and answers[0].power == 1 else None


def overlap(a: Interval, b: Interval) -> bool:
    return a[0] <= b[1] and b[0] <= a[1]
