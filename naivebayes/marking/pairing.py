"""Pairing the factors that a student wrote, in any order, with the model's.

Equal factors are counted and never listed, so a word's count does not affect the time.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate, product
from typing import Any, NamedTuple

from ..arithmetic.exact import Number
from ..arithmetic.logarithms import log
from ..display.notation import written
from ..results.factors import Density, Factor, heading
from ..working import Working, shortened
from .answers import Answer, Interval, WrittenFactors, overlap
from .question import Question
from .rounding import PLACES, rounded


class Target(NamedTuple):
    """What an answer may equal: the factor at `place`, to this `power`."""

    value: Any  # a logarithm or, for a wrong factor, a numerator
    place: int
    power: int = 1


class Pair(NamedTuple):
    """How many `times` an answer is paired with a factor, and the `power` that each stands for."""

    times: int
    power: int


class Expected(NamedTuple):
    """One of the model's factors, which is multiplied in `power` times.

    `own` has the logarithms that a density may have, from the student's own mean and variance.
    """

    name: str
    number: Number
    power: int = 1
    is_density: bool = False
    density: Density | None = None
    own: Sequence[Interval] = ()

    def multiplied_out(self, power: int) -> list[float]:
        """Return the logarithms of a power over 1 of this factor: exact, and rounded first."""
        if power == 1:
            return []
        size = log(self.number)
        ways = product(PLACES, (True, False))
        return [power * base for base in (size, *(rounded(size, *way) for way in ways))]


class Pairing:
    """The pairs that agree, and the factors that remain on each side.

    `n` is an index into `answers`, and `place` is one into `expected`.

    pairs    (n, place) -> their `Pair`
    strays   n -> how many of that answer's factors have no pair
    lacking  place -> how many of the model's have none
    """

    def __init__(self, answers: list[Answer], expected: list[Expected]) -> None:
        self.answers = answers
        self.expected = expected
        self.pairs: dict[tuple[int, int], Pair] = {}
        self.strays = {n: answer.power for n, answer in enumerate(answers) if answer.power}
        self.lacking = {place: each.power for place, each in enumerate(expected) if each.power}
        ends = list(accumulate(factor.power for factor in expected))
        starts = accumulate((answer.power for answer in answers), initial=0)
        self.in_place = [bisect_right(ends, start) for start in starts]  # n -> the place it is at
        if len(answers) == len(expected):  # one number for each line, so repeats are multiplied out
            self.in_place = list(range(len(answers) + 1))

        spans = {n: answer.spans(is_by_hand=True) for n, answer in enumerate(answers)}
        singles = [Target(log(factor.number), place) for place, factor in enumerate(expected)]
        logs = sorted(target.value for target in singles)
        # Those that are no one factor, rounded. They may be a word multiplied out, or truncated.
        unlike = {n: x for n, x in spans.items() if not _has(x.right, logs)}
        self._pair_within({n: x.right for n, x in unlike.items()}, self._powers())
        # 0.66 is 0.657 rounded, but also 2/3 truncated. One who truncates once may do so always.
        if not any(_has(x.rounding, logs) for x in unlike.values()):
            self._pair_within({n: x.right for n, x in spans.items()}, singles)
        rounding = {n: x.rounding for n, x in spans.items()}
        self._pair_within(rounding, singles)
        self._pair_within(rounding, self._powers())
        densities = [target for target in singles if expected[target.place].is_density]
        self._pair_within({n: x.by_hand for n, x in spans.items()}, densities)
        for place, factor in enumerate(expected):
            for n in list(self.strays) if factor.own else ():
                if any(overlap(spans[n].by_hand, interval) for interval in factor.own):
                    self._pair(n, Target(None, place))

    def pair_wrong_factors(self) -> None:
        """Pair each wrong number with the factor that it was probably meant for."""
        mine = {n: self.answers[n].fraction.partition("/")[0] for n in self.strays}
        ours = {p: written(self.expected[p].number).text.partition("/")[0] for p in self.lacking}
        # With no more numbers than words, each stands for all of a repeated word's factors.
        whole = sum(self.strays.values()) <= len(self.lacking)
        targets = [Target(ours[p], p, n if whole else 1) for p, n in self.lacking.items()]
        if set(mine.values()) == set(ours.values()):  # only the denominators are wrong
            self._pair_within({n: (x, x) for n, x in mine.items()}, targets)
        # Any number that remains may go with any factor, so all are given one value.
        self._pair_within(dict.fromkeys(mine, (0, 0)), [t._replace(value=0) for t in targets])

    def _powers(self) -> list[Target]:
        """Return each repeated word's unpaired factors multiplied out, if numbers are too few."""
        lacking = self.lacking.items() if _size(self.answers) < _size(self.expected) else ()
        return [Target(x, p, n) for p, n in lacking for x in self.expected[p].multiplied_out(n)]

    def _pair_within(self, intervals: dict[int, Any], targets: list[Target]) -> None:
        """Pair answers with targets that are in their intervals: in place, then freely."""
        target_at = {target.place: target for target in targets}
        for n, (low, high) in intervals.items():
            if (target := target_at.get(self.in_place[n])) and low <= target.value <= high:
                self._pair(n, target)
        # The interval that ends first takes its smallest target, which leaves most for the others.
        targets = sorted(target for target in targets if target.place in self.lacking)
        for high, n, low in sorted((high, n, low) for n, (low, high) in intervals.items()):
            at = bisect_left(targets, low, key=lambda target: target.value)
            while n in self.strays and at < len(targets) and targets[at].value <= high:
                self._pair(n, targets[at])
                if targets[at].place not in self.lacking:
                    del targets[at]

    def _pair(self, n: int, target: Target) -> None:
        _, place, power = target
        if n not in self.strays or place not in self.lacking:
            return
        times = min(self.strays[n], self.lacking[place] // power)
        self.pairs[n, place] = Pair(times, power)
        for remaining, key, used in ((self.strays, n, times), (self.lacking, place, times * power)):
            remaining[key] -= used
            if not remaining[key]:
                del remaining[key]


def pair_factors(
    numbers: WrittenFactors,
    question: Question,
    label: Any,
    own_prior: Answer | None,
    own_densities: Mapping[Any, Sequence[Interval]],
) -> tuple[Answer | None, Pairing]:
    """Return the prior, if it is among a class's factors, and the pairing of the others.

    `own_prior` is the prior that the student handed in as a step of its own. `own_densities` is
    column -> the densities that follow from the student's own mean and variance.
    """
    whole, split = numbers
    working = question.working
    expected = _expected(working, label, split, own_densities)
    prior = log(working.priors[label])
    # In a list, a product is the working for one factor, unless the list is then too short, or
    # each part is a factor or the prior.
    logs = sorted([prior, *(log(factor.number) for factor in expected)])
    is_split = _size(whole) < _size(expected) or all(_has(x.spans().rounding, logs) for x in split)
    answers = list(split if is_split else whole)
    pairing = Pairing(answers, expected)
    priors = [(prior, prior), own_prior.spans().right] if own_prior else [(prior, prior)]
    zeros = question.unseen.get(label, [])
    if not pairing.strays or (n := _find_prior(pairing, priors, zeros)) is None:
        return None, pairing
    answers[n] = answers[n]._replace(power=answers[n].power - 1)
    return answers[n]._replace(power=1), Pairing(answers, expected)


def expected_factor(
    line: Factor, label: Any, own_densities: Mapping[Any, Sequence[Interval]]
) -> Expected:
    """Return one class's part of a line of the working."""
    own = own_densities.get(line.density.column, ()) if line.density else ()
    is_density = line.symbol == "p"
    return Expected(
        heading(line, label), line.by_class[label], line.power, is_density, line.density, own
    )


def _expected(
    working: Working,
    label: Any,
    answers: list[Answer],
    own_densities: Mapping[Any, Sequence[Interval]],
) -> list[Expected]:
    """Return a class's factors in the form whose length is nearest to what was written.

    A student may copy the lines, list each absent word of a line, or copy a shortened print.
    """

    def expected(line: Factor) -> Expected:
        return expected_factor(line, label, own_densities)

    def distance(form: list[Expected]) -> int:
        return min(abs(len(form) - len(answers)), abs(_size(form) - _size(answers)))

    lines = list(map(expected, working.lines))
    listed = []
    for line, each in zip(working.lines, lines, strict=True):
        listed += [Expected(each.name, p) for p in line.parts(label)] if line.parts else [each]
    printed = list(map(expected, shortened(working.lines, list(working.priors))))
    return min(lines, listed, printed, key=distance)


def _find_prior(pairing: Pairing, priors: list[Interval], zeros: list[float]) -> int | None:
    """Return the index of the number that is the prior, by the rules in the docstring of `check`.

    `priors` has the model's prior, and then the student's if one was handed in. `zeros` has the
    smoothed counts of 0 that a student may write for a word never seen.
    """
    answers = pairing.answers
    equal = [
        n
        for n, answer in enumerate(answers)
        if any(overlap(answer.spans().rounding, prior) for prior in priors)
    ]
    # A number may have been paired by chance, which leaves an equal one over.
    unpaired = {answers[n].value for n in pairing.strays}
    spare_ends = [n for n in (0, len(answers) - 1) if answers[n].value in unpaired]
    surplus = _size(answers) - _size(pairing.expected)
    has_extra = surplus > 0 or (surplus < 0 and len(unpaired) > len(pairing.lacking))
    if has_extra:
        are_unseen_words = [
            n for n in spare_ends if _has(answers[n].spans().rounding, sorted(zeros))
        ]
        spare_ends = [n for n in spare_ends if n not in are_unseen_words]
        return _extra_prior(pairing, equal, spare_ends, has_own_prior=len(priors) > 1)
    return _prior_in_place_of_a_factor(pairing, equal, spare_ends)


def _extra_prior(
    pairing: Pairing, equal: list[int], spare_ends: list[int], has_own_prior: bool
) -> int | None:
    """With a number too many. `equal` are those that equal a prior."""
    answers = pairing.answers
    last = len(answers) - 1
    equals_a_prior = [n for n in equal if n == 0 or n in pairing.strays]
    are_shifted = any(pairing.in_place[n] != place for n, place in pairing.pairs)
    could_be_prior = [n for n in spare_ends if answers[n].power == 1]
    stands_first = 0 in could_be_prior and (0 in pairing.strays or are_shifted)
    stands_last = last in could_be_prior and not has_own_prior
    if equals_a_prior:
        return equals_a_prior[0]
    if stands_first:
        return 0
    if stands_last or last in equal:
        return last
    return None


def _prior_in_place_of_a_factor(
    pairing: Pairing, equal: list[int], spare_ends: list[int]
) -> int | None:
    """With no number too many, each is one factor, except in two cases."""
    answers = pairing.answers
    powers = sorted(x for factor in pairing.expected for x in factor.multiplied_out(factor.power))
    a_word_repeats = bool(powers)
    if a_word_repeats:
        is_multiplied_out = any(_has(answers[n].spans().rounding, powers) for n in pairing.strays)
        ends = [0, len(answers) - 1] if is_multiplied_out else spare_ends
        return next((n for n in ends if n in equal), None)
    first_equals_the_prior = 0 in equal and 0 in pairing.strays
    a_later_factor_is_left_out = 0 not in pairing.lacking
    return 0 if first_equals_the_prior and a_later_factor_is_left_out else None


def _size(factors: list[Answer] | list[Expected]) -> int:
    """Count factors. A power is that many."""
    return sum(factor.power for factor in factors)


def _has(interval: Interval, logs: list[float]) -> bool:
    """Whether any of these sorted logarithms is in the interval."""
    low, high = interval
    at = bisect_left(logs, low)
    return at < len(logs) and logs[at] <= high
