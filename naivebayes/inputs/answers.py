"""A student's answer, with as much precision as it was written with."""

from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from ..data.cells import Vocabulary, is_number
from ..display.numbers import fixed
from ..display.words import quoted
from ..exact import Exact, Number, is_short
from ..messages import not_among

FEWEST, MOST = 2, 10  # decimals


class Answer(NamedTuple):
    """A number, as it was written, and its decimals; None if it is a fraction."""

    text: str
    value: Fraction
    places: int | None

    def matches(self, number: Number) -> bool:
        """Whether `number` could be written like this."""
        if self.places is None and isinstance(number, Fraction):
            return number == self.value
        gap = abs(float(number) - float(self.value))
        return gap <= 0.5 / 10.0 ** (self.places or MOST) + 1e-15

    def like(self, number: Number | None) -> str:
        """Another number, in the same form."""
        if self.places is None and is_short(number):
            return str(number)
        return fixed(None if number is None else float(number), self.places or 4)


def read_answers(answers: Any, classes: Collection[Any]) -> dict[Any, Answer]:
    """class -> the answer for it."""
    if not hasattr(answers, "items") or not len(answers):
        raise TypeError("The answer must map a class to its posterior, such as {'Yes': 0.205}.")
    known, found = Vocabulary(classes), {}
    for label, number in answers.items():
        if known.match(label) is None:
            raise ValueError(f"In the answer: {not_among(label, classes, 'class')}")
        try:
            found[known.match(label)] = _read(number)
        except (ArithmeticError, ValueError):
            raise ValueError(
                f"The answer for {quoted(label)} is {quoted(number)}. "
                "Write a probability, such as 0.205, '0.20', '20%' or '125/611'."
            ) from None
    return found


def _read(number: Any) -> Answer:
    if isinstance(number, Fraction) and number >= 0:
        return Answer(str(Exact(number)), number, None)
    text = str(number).replace(" ", "") if isinstance(number, str) or is_number(number) else ""
    top, slash, bottom = text.removesuffix("%").replace(",", ".").partition("/")
    parts = Decimal(top), Decimal(bottom if slash else 100 if text.endswith("%") else 1)
    if not all(part.is_finite() and part >= 0 and abs(part.adjusted()) < 400 for part in parts):
        raise ValueError
    value = Fraction(parts[0]) / Fraction(parts[1])
    if value > 1e300:
        raise ValueError
    places = -int(parts[0].as_tuple().exponent) + 2 * text.endswith("%")
    return Answer(text, value, None if slash else min(max(places, FEWEST), MOST))
