"""Marking a student's working a step at a time, as a teacher does. Nothing here is a guess.

A number is right if it is the model's. It follows if it comes of rounding, or of the student's own
earlier steps, so that one slip costs one mark. Otherwise it is wrong.
"""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..bayes import add_logs, multiply
from ..display.notation import fixed, written
from ..results.exact import MOST_EXACT, FromLog, Number, Ratio, exp, log, rounding_error, with_ties
from ..results.factors import each_number, heading
from ..results.words import listed, name
from ..working import Working
from .answers import Answer, Answers
from .rounding import (
    Products,
    as_probabilities,
    posterior_of,
    products_of,
    rounded_factors,
    rounding,
)

RIGHT, FOLLOWS, WRONG = "right", "follows", "wrong"
Expected = tuple[str, Number]  # a factor's name, and the model's number for it


class Line(NamedTuple):
    """One line of a marked script. Only a wrong one has a `cause`."""

    what: str
    yours: str
    mark: str
    ours: str
    cause: str = ""


class Marker:
    """Marks the steps of one answer. Each is a method, and they must be called in order.

    `routes` holds the model's products, and what they become with each of the student's steps in
    place: as it was written, and as a calculator kept it, with every digit of each right number.
    """

    def __init__(self, working: Working, base: float, hint: bool, in_logs: bool) -> None:
        self.working, self.base, self.hint, self.in_logs = working, base, hint, in_logs
        self.routes = [products_of(working)]
        self.as_written, self.as_kept = dict(self.routes[0]), dict(self.routes[0])
        self.classes_with_working: set[Any] = set()
        self.has_fault = False
        self.own_posterior: Mapping[Any, Number] = {}

    def mark(self, step: str, handed_in: Any) -> list[Line]:
        """The marked lines of one step."""
        lines = list(getattr(self, step)(handed_in))
        self.has_fault |= any(line.mark == WRONG for line in lines)
        for route in (self.as_written, self.as_kept):
            if route not in self.routes:
                self.routes.append(dict(route))
        return lines

    def priors(self, answers: Answers) -> Iterator[Line]:
        for label, answer in answers.items():
            prior = self.working.priors[label]
            line = self._counted_line(answer, (f"P({name(label)})", prior))
            self._carry(label, slice(1), [(answer.value, prior, line.mark)])
            yield line

    def factors(self, lists: Mapping[Any, list[Answer]]) -> Iterator[Line]:
        for label, answers in lists.items():
            expected = [
                (heading(line, label), number)
                for line in self.working.lines
                for number in each_number([line], label)
            ]
            yield from self._paired_lines(label, answers, expected)
            self.classes_with_working.add(label)

    def likelihoods(self, answers: Answers) -> Iterator[Line]:
        return self._product_lines(answers, "likelihood", slice(1, None), "its factors")

    def scores(self, answers: Answers) -> Iterator[Line]:
        return self._product_lines(answers, "score", slice(None), "its prior by its factors")

    def log_scores(self, answers: Answers) -> Iterator[Line]:
        unit, self.in_logs = math.log(self.base), True
        for label, answer in answers.items():
            ours, half = self.working.log_scores[label] / unit, float(answer.last_digit) / 2
            terms = len(self.working.factors[label]) + 1  # each may have been rounded
            own = (each / unit for each in self._own_logs(label, slice(None)))
            if _within(answer.value, ours, half):
                mark = RIGHT
            else:
                mark = (
                    FOLLOWS if any(_within(answer.value, x, terms * half) for x in own) else WRONG
                )
            base = "e" if self.base == math.e else f"{self.base:g}"
            fix = f"Add the logarithms again, to base {base}, or give yours in base=."
            shown = fixed(ours, max(4, answer.places))
            yield self._line(f"log score of {name(label)}", answer, mark, shown, fix, [label])
            mine, right = (FromLog(exp(x * unit), x * unit) for x in (float(answer.value), ours))
            self._carry(label, slice(None), [(mine, right, mark)])
            self.classes_with_working.add(label)

    def posterior(self, answers: Answers) -> Iterator[Line]:
        ours, read = posterior_of(self.routes[0]), as_probabilities(answers)
        for label, answer in read.items():
            fix = "Divide its score by the sum of all the scores."
            if ours and answers[label].matches(ours[label]):
                mark = RIGHT
            elif not any(self._gives(route, label, answer) for route in self.routes):
                mark = WRONG
            elif self.has_fault or (ours and answer.is_near(ours[label])):
                mark = FOLLOWS
            else:
                mark, fix = WRONG, "Rounding has moved it too far, so keep more digits on the way."
            what, shown = f"posterior of {name(label)}", answer.like(ours.get(label))
            yield self._line(what, answer, mark, shown, fix, list(self.working.priors))
        left = max(0, 1 - sum(answer.value for answer in read.values()))
        share = left / max(1, len(self.working.priors) - len(read))
        self.own_posterior = {k: read[k].value if k in read else share for k in self.working.priors}

    def prediction(self, label: Any) -> Iterator[Line]:
        leaders, place = self.working.leaders, list(self.working.priors).index(label)
        own = [list(map(add_logs, route.values())) for route in self.routes[1:]]
        if self.own_posterior:
            own.append(list(map(log, self.own_posterior.values())))
        if label in leaders:
            mark = RIGHT
        else:
            leads = (with_ties(logs)[place] == max(logs) > -math.inf for logs in own)
            mark = FOLLOWS if any(leads) else WRONG
        ours, fix = listed(leaders, show=name), "Choose the class with the largest score."
        rests_on = [] if self.own_posterior else list(self.working.priors)
        yield self._line("prediction", Answer(name(label), 0, None), mark, ours, fix, rests_on)

    # What the student's own steps give.

    def _carry(self, label: Any, part: slice, numbers: list[tuple[Number, Number, str]]) -> None:
        """Put some numbers, each with the model's and its mark, in place of a part of a product."""
        for route in (self.as_written, self.as_kept):
            route[label] = route[label].copy()
        self.as_written[label][part] = [(mine, 1) for mine, _, _ in numbers]
        self.as_kept[label][part] = [
            (ours if mark == RIGHT else mine, 1) for mine, ours, mark in numbers
        ]

    def _own_logs(self, label: Any, part: slice) -> Iterator[float]:
        """The logarithm of a part of a class's product, by each route and each way of rounding."""
        for route in self.routes:
            yield add_logs(route[label][part])
        for route in self.routes:
            for _, way in rounded_factors({label: route[label]}):
                yield add_logs(way[label][part])

    def _gives(self, route: Products, label: Any, answer: Answer) -> bool:
        own = posterior_of(route)
        if own and answer.matches(own[label]):
            return True
        return bool(rounding({label: answer}, route, self.in_logs))

    # The lines, and a sentence for each that is wrong.

    def _line(
        self, what: str, answer: Answer, mark: str, ours: str, fix: str, rests_on: list[Any]
    ) -> Line:
        if mark != WRONG:
            return Line(what, answer.text, mark, ours)
        if self.hint:
            cause = f"Your {what}, {answer.text}, is wrong. {fix}"
        else:
            cause = f"The model's {what} is {ours}, and you have {answer.text}. {fix}"
        if not self.classes_with_working.issuperset(rests_on):
            whose = name(rests_on[0]) if len(rests_on) == 1 else "every class"
            cause += f" To find the fault, hand in factors= for {whose}."
        return Line(what, answer.text, mark, ours, cause)

    def _product_lines(self, answers: Answers, noun: str, part: slice, how: str) -> Iterator[Line]:
        for label, answer in answers.items():
            terms = self.routes[0][label][part]
            ours, size = multiply(terms), add_logs(terms)
            ours = FromLog(ours, size) if isinstance(ours, float) else ours
            if (mark := _mark(answer, size)) == WRONG:
                fits = (_mark(answer, own) != WRONG for own in self._own_logs(label, part))
                mark = FOLLOWS if any(fits) else WRONG
            what = f"{noun} of {name(label)}"
            yield self._line(
                what, answer, mark, answer.like(ours), f"Multiply {how} again.", [label]
            )
            self._carry(label, part, [(answer.value, ours, mark)])
            self.classes_with_working.add(label)

    def _counted_line(self, answer: Answer, expected: Expected) -> Line:
        """A prior or a factor."""
        what, number = expected
        mark, ours = _mark(answer, log(number)), written(number).text
        if mark != WRONG:
            return Line(what, answer.text, mark, ours)
        if self.hint:
            cause = f"{what} is not {answer.text}."
        elif isinstance(number, Ratio) and number.parts[2]:
            sums = written(number, worked=True).text
            cause = f"{what} is {sums} = {ours}, and you have {answer.text}."
        else:
            cause = f"{what} is {ours}, and you have {answer.text}."
        return Line(what, answer.text, mark, ours, cause + _fraction_advice(answer.text, ours))

    def _paired_lines(
        self, label: Any, answers: list[Answer], expected: list[Expected]
    ) -> Iterator[Line]:
        logs = [log(number) for _, number in expected]
        pairs = _agreeing(answers, logs)
        names: dict[float, dict[str, None]] = defaultdict(dict)  # of the factors with each number
        for (what, _), size in zip(expected, logs, strict=True):
            names[size][what] = None
        found = Counter(logs[place] for place in pairs.values())

        def unclear(place: int) -> str:
            """A factor's name or, if one equal to it was given, all that it might be."""
            what, alike = expected[place][0], names[logs[place]]
            if not found[logs[place]] or len(alike) == 1:
                return what
            return f"One of {listed(alike, MOST_EXACT, str)}"

        lacking = sorted({*range(len(expected))} - {*pairs.values()})
        strays = {n: answer.text for n, answer in enumerate(answers) if n not in pairs}
        meant = pair_wrong_factors(
            strays, {place: written(expected[place][1]).text for place in lacking}
        )
        numbers = []
        for n, answer in enumerate(answers):
            if (place := pairs.get(n, meant.get(n))) is None:
                cause = f"{answer.text} is one factor too many for {name(label)}."
                yield Line(f"extra, for {name(label)}", answer.text, WRONG, "-", cause)
                numbers.append((answer.value, answer.value, WRONG))
                continue
            what, number = expected[place]
            is_sure = n in pairs or (n == place and len(answers) == len(expected))
            line = self._counted_line(answer, (what if is_sure else unclear(place), number))
            yield line._replace(what=what)
            numbers.append((answer.value, number, line.mark))
        for place in sorted({*lacking} - {*meant.values()}):
            what, number = expected[place]
            cause = f"{unclear(place)} is left out."
            if found[logs[place]] and len(names[logs[place]]) == 1:
                cause = f"{what} is there too few times. Write it as often as it comes."
            yield Line(what, "left out", WRONG, written(number).text, cause)
        self._carry(label, slice(1, None), numbers)


def _mark(answer: Answer, logarithm: float) -> str:
    """Right if it is that number rounded, and it follows if it is that number cut off."""
    for mark, (low, high) in ((RIGHT, answer.span()), (FOLLOWS, answer.span(truncated=True))):
        if low <= logarithm <= high:
            return mark
    return WRONG


def _within(mine: Number, ours: float, allowed: float) -> bool:
    if math.isinf(mine) or math.isinf(ours):
        return mine == ours
    return abs(mine - ours) <= allowed + 10 * rounding_error(ours)


def _agreeing(answers: list[Answer], logs: list[float]) -> dict[int, int]:
    """The place of each answer that is some factor -> that factor's place."""
    pairs: dict[int, int] = {}
    for truncated in (False, True):
        spans = {n: answer.span(truncated) for n, answer in enumerate(answers) if n not in pairs}
        free = {*range(len(logs))} - {*pairs.values()}
        pairs |= {n: n for n, (low, high) in spans.items() if n in free and low <= logs[n] <= high}
        rest = sorted((logs[place], place) for place in free - {*pairs.values()})
        # The span that ends first takes the least that fits it, which leaves most for the others.
        for n in sorted(spans.keys() - pairs.keys(), key=lambda n: (spans[n][1], n)):
            at = bisect_left(rest, (spans[n][0], 0))
            if at < len(rest) and rest[at][0] <= spans[n][1]:
                pairs[n] = rest.pop(at)[1]
    return pairs


def pair_wrong_factors(strays: dict[int, str], lacking: dict[int, str]) -> dict[int, int]:
    """The place of each wrong number -> that of the factor which it was meant for."""
    my_tops = sorted((text.split("/")[0], place) for place, text in strays.items())
    our_tops = sorted((text.split("/")[0], place) for place, text in lacking.items())
    if [top for top, _ in my_tops] == [top for top, _ in our_tops]:  # only the bottoms are out
        return {mine: ours for (_, mine), (_, ours) in zip(my_tops, our_tops, strict=True)}
    # Otherwise one that stands in a factor's place is meant for it, and the rest go in order.
    meant = {place: place for place in strays if place in lacking}
    my_rest = [place for place in strays if place not in meant]
    our_rest = [place for place in lacking if place not in meant]
    return meant | dict(zip(my_rest, our_rest, strict=False))


def _fraction_advice(mine: str, ours: str) -> str:
    """Which part of a fraction is out, if both numbers are written as one."""
    if mine.count("/") != 1 or ours.count("/") != 1:
        return ""
    (top, bottom), (our_top, our_bottom) = mine.split("/"), ours.split("/")
    if bottom == our_bottom:
        return " The bottom is right; count the top again."
    if top == our_top:
        return " The top is right; count the bottom again."
    return " As it is written, both the top and the bottom are out."
