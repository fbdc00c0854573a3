"""A student's answer, with as much precision as it was written with."""

import math
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from ..display.notation import fixed
from ..inputs.arguments import typed_number
from ..inputs.cells import Vocabulary
from ..inputs.messages import ErrorsIn, not_among
from ..results.exact import Number, is_short

FEWEST, MOST = 2, 10  # decimals


class Answer(NamedTuple):
    """A number, as it was written, and its decimals; None if it is a fraction."""

    text: str
    value: Fraction
    typed_places: int | None

    @property
    def places(self) -> int:
        """The decimals that it is matched to."""
        return MOST if self.typed_places is None else min(max(self.typed_places, FEWEST), MOST)

    def matches(self, number: Number) -> bool:
        """Whether `number`, rounded, could be written like this."""
        if self.typed_places is None and isinstance(number, Fraction):
            return number == self.value
        return abs(float(min(number, 1e308)) - float(self.value)) <= 0.5 / 10.0**self.places + 1e-15

    def is_cut_off(self, number: Number) -> bool:
        """Whether this is `number` with its further decimals dropped."""
        kept = Fraction(math.floor(number * 10**self.places + 1e-9), 10**self.places)
        return self.typed_places is not None and self.value == kept

    def is_one_decimal(self, number: Number) -> bool:
        """Whether this is `number` to one decimal."""
        return self.typed_places == 1 and abs(float(number - self.value)) <= 0.05 + 1e-15

    def as_percentage(self) -> "Answer":
        """The answer, had it been followed by a percent sign."""
        places = None if self.typed_places is None else self.typed_places + 2
        return Answer(self.text, self.value / 100, places)

    def like(self, number: Number | None) -> str:
        """Another number, in the same form."""
        if self.typed_places is None and is_short(number):
            return str(number)
        places = 4 if self.typed_places is None or self.value > 1 else self.places
        return fixed(None if number is None else float(number), places)


Answers = Mapping[Any, Answer]


def read_answers(answers: Any, classes: Collection[Any]) -> Answers:
    """class -> the answer for it."""
    if not hasattr(answers, "items") or not len(answers):
        raise TypeError("The answer must map a class to its posterior, such as {'Yes': 0.205}.")
    known, found = Vocabulary(classes), {}
    for label, number in answers.items():
        if known.match(label) is None:
            raise ValueError(f"In the answer: {not_among(label, classes, 'class')}")
        with ErrorsIn("the answer for", label):
            if (typed := typed_number(number)) < 0:
                raise ValueError(f"{typed} is below 0. Give the probability, not its logarithm.")
        found[known.match(label)] = Answer(typed.text, Fraction(typed), typed.places)
    return found
