"""A mean and a standard deviation need just three totals: the count, the sum, the sum of squares.

They are kept as fractions. Batches then simply add, and the textbook's formula for the variance,
which loses every digit in floats when the numbers are large and close, is safe.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from operator import mul
from typing import Any

from ..data.cells import LARGEST
from ..display.table import Block, grid
from ..display.words import name
from ..exact import DECIMALS, as_decimal
from ..frequencies import Counts
from ..views import View

TOTALS = ("count", "sum", "sum of squares")


def sums_of(numbers: list[float]) -> dict[str, Any]:
    """The three totals of one or more numbers."""
    # Fractions are slow, so add up floats, in a form that cannot overflow or cancel: as gaps from
    # the first number, in a unit that is a power of 2.
    _, exponent = math.frexp(min(math.hypot(*numbers), LARGEST))
    start, unit = numbers[0], 2.0**exponent
    gaps = [(x - start) / unit for x in numbers]
    n, origin, scale = len(numbers), Fraction(start), Fraction(unit)
    total = Fraction(sum(gaps)) * scale
    squares = Fraction(sum(map(mul, gaps, gaps))) * scale**2
    totals = n, total + n * origin, squares + 2 * origin * total + n * origin**2
    return dict(zip(TOTALS, totals, strict=True))


def mean_of(sums: Mapping[str, Any]) -> float:
    """sum / count; NaN is avoided by calling the mean of nothing 0."""
    return float(sums["sum"] / sums["count"]) if sums["count"] else 0.0


def stdev_of(sums: Mapping[str, Any], ddof: Any = 1) -> float:
    """The square root of (sum of squares - sum^2 / count) / (count - ddof); 0 for too few."""
    count, total, squares = (sums[key] for key in TOTALS)
    if count <= ddof:
        return 0.0
    variance = Fraction(squares - total**2 / count) / (count - ddof)
    return float(DECIMALS.sqrt(as_decimal(variance)))


class Sums(View[Mapping[str, Any]]):
    """class -> its three totals: what a column of numbers has in place of a frequency table."""

    def __init__(self, counts: Counts, feature: Any, target: Any, kind: Any) -> None:
        super().__init__({k: {key: row[key] for key in TOTALS} for k, row in counts.items()})
        self._counts, self._feature, self._target, self._kind = counts, feature, target, kind

    def _whole(self) -> Counter[str]:
        whole: Counter[str] = Counter()
        for row in self._counts.values():
            whole.update(row)
        return whole

    def _blocks(self) -> Iterable[Block]:
        def cell(label: Any, key: str) -> str:
            total = as_decimal(self[label][key])
            return f"{float(total):.12g}" if abs(total.adjusted()) < 300 else f"{total:.6g}"

        yield grid("", TOTALS, self, cell, f"Sums of {name(self._feature)} by {name(self._target)}")
