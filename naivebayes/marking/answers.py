"""A student's numbers as they were written, and the rounding that could have made them."""

import math
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from ..display.notation import probability, scientific
from ..inputs.arguments import typed_number
from ..inputs.cells import Vocabulary
from ..inputs.messages import ErrorsIn, not_among
from ..results.exact import Number, is_short, log, rounding_error

MIN_PLACES, MAX_PLACES = 2, 10
MAX_ROUNDING = 0.05 + 1e-15  # that rounding may move a posterior and leave it close


class Answer(NamedTuple):
    """A number, as it was written, and its decimals; None if it is a fraction."""

    text: str
    value: Number
    typed_places: int | None

    @property
    def places(self) -> int:
        """The decimals that a posterior is matched to."""
        if self.typed_places is None:
            return MAX_PLACES
        return min(max(self.typed_places, MIN_PLACES), MAX_PLACES)

    @property
    def last_digit(self) -> Fraction:
        """What 1 in its last decimal, the second at least, is worth; 0 for a fraction."""
        if self.typed_places is None:
            return Fraction(0)
        return Fraction(1, 10 ** max(self.typed_places, MIN_PLACES))

    def span(self, truncated: bool = False) -> tuple[float, float]:
        """The logarithms of the least and the most that it may stand for. Only 0 is written 0."""
        if self.value == 0:
            return -math.inf, -math.inf
        slack = 10 * rounding_error(log(self.value))
        if truncated:
            return log(self.value), log(self.value + self.last_digit) - slack
        half = self.last_digit / 2
        return log(self.value - half) - slack, log(self.value + half) + slack

    def matches(self, number: Number) -> bool:
        """Whether the posterior `number`, rounded, could be written like this."""
        if self.typed_places is None and isinstance(number, Fraction):
            return number == self.value
        return abs(float(min(number, 1e308)) - float(self.value)) <= 0.5 / 10.0**self.places + 1e-15

    def is_truncated(self, number: Number) -> bool:
        """Whether this is `number` with its further decimals dropped."""
        kept = Fraction(math.floor(number * 10**self.places + 1e-9), 10**self.places)
        return self.typed_places is not None and self.value == kept

    def is_one_decimal(self, number: Number) -> bool:
        """Whether this is `number` to one decimal."""
        return self.typed_places == 1 and abs(float(number - self.value)) <= 0.05 + 1e-15

    def is_near(self, number: Number) -> bool:
        """Whether this is near enough to the posterior `number` to be put down to rounding."""
        return abs(float(number - self.value)) <= MAX_ROUNDING and not self.value == 0 < number

    def as_percentage(self) -> "Answer":
        """The answer, had it been followed by a percent sign."""
        places = None if self.typed_places is None else self.typed_places + 2
        return Answer(self.text, self.value / 100, places)

    def like(self, number: Number | None) -> str:
        """Another number, in the same form, with enough digits to tell the two apart."""
        if number is None:
            return "-"
        if self.typed_places is None and is_short(number):
            return str(number)
        size, places = log(number), 4 if self.typed_places is None else self.places
        if math.isfinite(size) and not math.log(0.001) <= size <= 0:
            digits = len(str(abs(int(self.value / (self.last_digit or 1)))))
            return scientific(size, min(max(3, digits), 10)).text if size < 0 else f"{number:.6g}"
        return probability(size, places=places if size > math.log(0.1) else max(places, 5)).text


Answers = Mapping[Any, Answer]


def read_number(number: Any, is_log: bool = False) -> Answer:
    """One number. Only a logarithm may be below 0, or -inf."""
    if is_log and str(number).strip() == "-inf":
        return Answer("-inf", -math.inf, None)
    if (typed := typed_number(number)) < 0 and not is_log:
        raise ValueError(f"{typed} is below 0. If it is a logarithm, it belongs in log_scores=.")
    return Answer(typed.text, Fraction(typed), typed.places)


def read_class(label: Any, classes: Collection[Any], what: str) -> Any:
    """The class that a student means, whatever its letter case."""
    known = Vocabulary(classes)
    if getattr(label, "__hash__", None) is None or known.match(label) is None:
        raise ValueError(f"In {what}: {not_among(label, classes, 'class')}")
    return known.match(label)


def read_answers(answers: Any, classes: Collection[Any], what: str) -> Answers:
    """class -> its number, in the step that is called `what`."""
    if not hasattr(answers, "items") or not len(answers):
        raise TypeError(f"{what} must map one or more classes to numbers, as in {{'Yes': 0.205}}.")
    found = {}
    for label, number in answers.items():
        label = read_class(label, classes, what)
        with ErrorsIn(f"{what} for", label):
            found[label] = read_number(number, is_log=what == "log_scores=")
    return found
