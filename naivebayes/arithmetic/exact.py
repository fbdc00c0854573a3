"""Exact numbers that remember how they were made.

`Exact` is a fraction that behaves as a student expects. A `Ratio` also keeps its counts, and a
`Typed` keeps the way that it was written. A `Numerator` gives a `Ratio` when it is divided.
"""

import sys
from collections.abc import Collection
from decimal import Context, Decimal
from fractions import Fraction
from functools import cached_property
from numbers import Rational
from typing import Any, NamedTuple

from .logarithms import log

Number = Fraction | float
DECIMALS = Context(prec=30)  # our own, so that a user's decimal settings change nothing
MAX_EXACT = 50  # factors; with more, a fraction is too long to read and slow to multiply
MAX_FRACTION = 10**30  # a fraction with more digits than this prints as a decimal


def _staying_exact(operation: Any) -> Any:
    def method(*operands: Any) -> Any:
        return Exact(result) if type(result := operation(*operands)) is Fraction else result

    return method


def _meeting_floats(comparison: str) -> Any:
    """A comparison in which 3/5 equals 0.6, though no float is exactly 3/5."""

    def method(self: Fraction, other: Any) -> Any:
        if isinstance(other, float) and sys.float_info.min <= abs(Fraction(self)) <= 1e308:
            return getattr(float(self), comparison)(other)
        return getattr(Fraction, comparison)(self, other)

    return method


class Exact(Fraction):
    """A Fraction that prints as 1/5, and formats, rounds and compares with floats as a float does.

    >>> p = Exact(125, 611)
    >>> p, 1 - p, f"{p:.3f}", round(p, 2), p == 125 / 611
    (125/611, 486/611, '0.205', 0.2, True)
    """

    __add__ = _staying_exact(Fraction.__add__)
    __radd__ = _staying_exact(Fraction.__radd__)
    __sub__ = _staying_exact(Fraction.__sub__)
    __rsub__ = _staying_exact(Fraction.__rsub__)
    __mul__ = _staying_exact(Fraction.__mul__)
    __rmul__ = _staying_exact(Fraction.__rmul__)
    __neg__ = _staying_exact(Fraction.__neg__)
    __abs__ = _staying_exact(Fraction.__abs__)
    __truediv__ = _staying_exact(Fraction.__truediv__)
    __rtruediv__ = _staying_exact(Fraction.__rtruediv__)
    __pow__ = _staying_exact(Fraction.__pow__)
    __lt__ = _meeting_floats("__lt__")
    __le__ = _meeting_floats("__le__")
    __gt__ = _meeting_floats("__gt__")
    __ge__ = _meeting_floats("__ge__")
    __eq__ = _meeting_floats("__eq__")
    __hash__ = Fraction.__hash__

    def __repr__(self) -> str:
        if max(abs(self.numerator), self.denominator) < MAX_FRACTION:
            return Fraction.__str__(self)
        return f"{as_decimal(self):.15g}"

    def __str__(self) -> str:
        return repr(self)

    def __format__(self, spec: str, /) -> str:
        if "." not in spec and not spec.endswith(tuple("eEfFgGn%")):
            return format(str(self), spec)
        return format(float(self) if self == 0 or float(self) else as_decimal(self), spec)

    def __round__(self, ndigits: Any = None) -> Any:
        rounded = round(Fraction(self), ndigits)
        return rounded if ndigits is None else float(rounded)

    def __reduce__(self) -> Any:
        return Exact, (self.numerator, self.denominator)

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: Any) -> Any:
        return self


class Division(NamedTuple):
    """The numbers that a probability was made of: the arguments of `core.share`."""

    n: Any
    total: Any
    smoothing: Any = 0
    values: int = 0


class Ratio(Exact):
    """A fraction of counts, which prints without cancelling.

    `division` holds the count, the total and the smoothing that it was made of.

    >>> Ratio(3, 9), Ratio(3, 9) == Fraction(1, 3), Ratio(3, 9).complement
    (3/9, True, 6/9)
    """

    raw_numerator: Any
    raw_denominator: Any
    division: Division

    def __new__(cls, numerator: Any, denominator: Any = None, division: Any = ()) -> "Ratio":
        if denominator is None:  # `statistics` makes its result by calling the type of its data
            return Exact(numerator)  # type: ignore[return-value]
        if type(numerator) is not int or type(denominator) is not int:
            numerator, denominator = as_fraction(numerator), as_fraction(denominator)
        self = super().__new__(cls, numerator, denominator)
        self.raw_numerator = numerator
        self.raw_denominator = denominator
        self.division = Division(*division) if division else Division(numerator, denominator)
        return self

    @classmethod
    def of(cls, number: Number, division: Division) -> "Ratio":
        """Any number as a ratio, with the counts that it was made of."""
        if isinstance(number, Ratio):
            return cls(number.raw_numerator, number.raw_denominator, division)
        return cls(*as_fraction(number).as_integer_ratio(), division)

    def __repr__(self) -> str:
        return over(as_setting(self.raw_numerator), as_setting(self.raw_denominator))

    def __reduce__(self) -> Any:
        return Ratio, (self.raw_numerator, self.raw_denominator, tuple(self.division))

    @cached_property
    def complement(self) -> "Ratio":
        """1 - p, still as counts."""
        division = self.division._replace(n=self.division.total - self.division.n)
        return Ratio(self.raw_denominator - self.raw_numerator, self.raw_denominator, division)

    @cached_property
    def logarithm(self) -> float:
        """The natural logarithm, kept because many words share one ratio."""
        return log(Fraction(self))


class Numerator(Exact):
    """A count that is about to be divided. It lets the core's plain arithmetic make a `Ratio`.

    >>> (Numerator(2) + 1) / 12
    3/12
    """

    def __new__(cls, count: Any) -> "Numerator":
        return super().__new__(cls, as_fraction(count))

    def __add__(self, more: Any) -> Any:
        return Numerator(as_fraction(self) + as_fraction(more))

    def __truediv__(self, denominator: Any) -> Any:
        return Ratio(as_fraction(self), denominator)


class Typed(Exact):
    """A number that prints as it was typed. `places` is its decimals, or None for a fraction.

    >>> Typed(Fraction(2, 5), "40%", 2).complement
    60%
    """

    text: str
    places: int | None

    def __new__(cls, value: Any, text: str = "", places: int | None = None) -> "Typed":
        if not text:  # as for a `Ratio`
            return Exact(value)  # type: ignore[return-value]
        self = super().__new__(cls, value)
        self.text = text
        self.places = places
        return self

    def __repr__(self) -> str:
        return self.text

    def __reduce__(self) -> Any:
        return Typed, (Fraction(self), self.text, self.places)

    @cached_property
    def complement(self) -> "Typed":
        """1 - p, written in the same way."""
        rest = Exact(1 - self)
        if self.text.endswith("%"):
            return Typed(rest, f"{as_decimal(rest * 100)}%", self.places)
        if self.places is not None:
            return Typed(rest, str(as_decimal(rest)), self.places)
        under = self.text.partition("/")[2]
        return Typed(rest, f"{rest * int(under)}/{under}" if under.isdigit() else str(rest))


def stays_exact(factors: Collection[tuple[Number, int]]) -> bool:
    """Whether (number, power) pairs are all fractions, and few enough to multiply as fractions."""
    are_fractions = all(isinstance(number, Rational) for number, _ in factors)
    return are_fractions and sum(power for _, power in factors) <= MAX_EXACT


def as_decimal(number: Fraction | int) -> Decimal:
    """A fraction of any size, to 30 digits."""
    return DECIMALS.divide(number.numerator, number.denominator)


def square_root(number: Fraction) -> float:
    """The square root of a fraction that may be beyond a float's range."""
    return float(DECIMALS.sqrt(as_decimal(number)))


def as_fraction(number: Any) -> Fraction | int:
    """The fraction that the user meant: 0.1 is 1/10 and 1 / 3 is 1/3, not the nearest floats."""
    if isinstance(number, (int, Fraction)) and number.denominator == 1:
        return int(number.numerator)
    if isinstance(number, Rational):  # int(), because NumPy's integers would overflow
        meant = Fraction(int(number.numerator), int(number.denominator))
    else:
        simple = Fraction(float(number)).limit_denominator(10_000)
        meant = simple if float(simple) == float(number) else Fraction(str(number))
    return int(meant) if meant.denominator == 1 else Exact(meant)


def as_setting(number: Fraction | int) -> str:
    """A count or a smoothing as people write it: 3, 0.5 or 1/3."""
    if number.denominator == 1:
        return str(number.numerator)
    if number.denominator < 10_000 and 10**12 % number.denominator:
        return f"{number.numerator}/{number.denominator}"
    return f"{float(number):.12g}"


def smoothing_words(smoothing: Fraction | int) -> str:
    """How much smoothing there is."""
    return f"smoothing {as_setting(smoothing)}" if smoothing else "no smoothing"


def over(numerator: str, denominator: str) -> str:
    """A fraction on one line, with brackets where they are needed."""
    parts = numerator, denominator
    return "/".join(f"({part})" if "+" in part or "/" in part else part for part in parts)


def is_short(number: object) -> bool:
    """Whether a number is exact, and its fraction short enough to be worth showing."""
    return isinstance(number, Fraction) and number.denominator < 10**12
