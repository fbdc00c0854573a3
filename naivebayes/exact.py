"""Numbers that remember where they came from.

`Exact` is a fraction that behaves as a student expects, `Ratio` one that keeps its counts, and
`FromLog` a float that keeps its logarithm.
"""

import math
from decimal import Context, Decimal
from fractions import Fraction
from functools import cached_property, lru_cache
from numbers import Rational
from typing import Any

from .display.numbers import over, plain, scientific
from .display.table import Math

Number = Fraction | float
DECIMALS = Context(prec=30)  # our own, so that a user's decimal settings change nothing


def _keeping_exact(operation: Any) -> Any:
    def method(*operands: Any) -> Any:
        result = operation(*operands)
        return Exact(result) if isinstance(result, Fraction) else result

    return method


class Exact(Fraction):
    """A Fraction that prints as 1/5, and formats and rounds like a float on every Python.

    >>> p = Exact(125, 611)
    >>> p, 1 - p, f"{p:.3f}", round(p, 2)
    (125/611, 486/611, '0.205', 0.2)
    """

    __add__, __radd__ = _keeping_exact(Fraction.__add__), _keeping_exact(Fraction.__radd__)
    __sub__, __rsub__ = _keeping_exact(Fraction.__sub__), _keeping_exact(Fraction.__rsub__)
    __mul__, __rmul__ = _keeping_exact(Fraction.__mul__), _keeping_exact(Fraction.__rmul__)
    __neg__, __abs__ = _keeping_exact(Fraction.__neg__), _keeping_exact(Fraction.__abs__)
    __truediv__ = _keeping_exact(Fraction.__truediv__)
    __rtruediv__ = _keeping_exact(Fraction.__rtruediv__)
    __pow__ = _keeping_exact(Fraction.__pow__)

    def __repr__(self) -> str:
        if max(abs(self.numerator), self.denominator) < 10**30:
            return written(self).text
        return f"{as_decimal(self):.15g}"  # hundreds of digits would tell nobody anything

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


class Ratio(Exact):
    """(count + smoothing) / (total + smoothing x values), printed without cancelling.

    Every probability that is made of counts is one of these.

    >>> Ratio(3, 9), Ratio(2, 9, smoothing=1, values=3), Ratio(3, 9) == Fraction(1, 3)
    (3/9, 3/12, True)
    """

    parts: tuple[Any, Any, Any, int]
    top: Any
    bottom: Any

    def __new__(cls, count: Any, total: Any = 1, smoothing: Any = 0, values: int = 0) -> "Ratio":
        top, bottom = count + smoothing, total + smoothing * values
        self = super().__new__(cls, top, bottom)
        self.parts, self.top, self.bottom = (count, total, smoothing, values), top, bottom
        return self

    def __reduce__(self) -> Any:
        return Ratio, self.parts

    @cached_property
    def _log(self) -> float:
        return log(Fraction(self))


ratio = lru_cache(maxsize=1 << 16)(Ratio)  # most words share their count with many others


class FromLog(float):
    """e ** log. The float may underflow to 0.0, but the logarithm is kept.

    >>> tiny = FromLog(-1000)
    >>> float(tiny), log(tiny)
    (0.0, -1000)
    """

    _log: float

    def __new__(cls, log: float) -> "FromLog":
        self = super().__new__(cls, exp(log))
        self._log = log
        return self

    def __reduce__(self) -> Any:
        return FromLog, (self._log,)


def log(number: Number) -> float:
    """The natural logarithm, -inf for 0, of a number that may be beyond a float's range."""
    if isinstance(number, (FromLog, Ratio)):
        return number._log
    if not 0 <= number < math.inf:
        raise ValueError(f"A factor must be a finite number, 0 or more, and not {number}.")
    if number == 0:
        return -math.inf
    if isinstance(number, Fraction) and not 1e-300 < number < 1e300:
        return math.log(number.numerator) - math.log(number.denominator)
    return math.log(number)


def exp(log: float) -> float:
    """e ** log, which underflows to 0.0 and overflows to inf as a product of floats would."""
    try:
        return math.exp(log)
    except OverflowError:
        return math.inf


def as_decimal(number: Fraction | int) -> Decimal:
    """A fraction of any size, to 30 digits."""
    return DECIMALS.divide(number.numerator, number.denominator)


def as_typed(number: Any) -> Fraction | int:
    """The fraction that was meant: 0.1 is 1/10 and 1 / 3 is 1/3, not the floats nearest them."""
    if isinstance(number, Rational):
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


def written(number: Fraction | int, worked: bool = False) -> Math:
    """An exact number as a fraction. `worked` shows a smoothed ratio's sums."""
    if isinstance(number, Ratio):
        count, total, smoothing, values = number.parts
        if worked and smoothing:
            extra = as_setting(smoothing * values)
            return over(f"{count}+{as_setting(smoothing)}", f"{total}+{extra}")
        return over(as_setting(number.top), as_setting(number.bottom))
    if max(abs(number.numerator), number.denominator) >= 10**30:
        return scientific(log(number))
    if number.denominator == 1:
        return plain(str(number.numerator))
    return over(str(number.numerator), str(number.denominator))


def is_short(number: object) -> bool:
    """Whether a number is exact, and its fraction short enough to be worth showing."""
    return isinstance(number, Fraction) and number.denominator < 10**12
