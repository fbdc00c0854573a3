"""A mean and a variance need just three totals: the count, the sum, and the sum of squares.

They are kept as fractions. Batches then simply add, and the short formula for the variance, which
loses every digit in floats when the numbers are large and close, is safe.
"""

import math
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from operator import mul
from typing import Any

from ..frequencies import CountsByClass
from ..inputs.cells import LARGEST, ordered
from ..results.mappings import ByValue, Grid
from .protocol import Kind

TOTALS = ("count", "sum", "sum of squares")
Totals = Mapping[str, Any]


def sums_of(numbers: list[float]) -> dict[str, Any]:
    """The three totals of one or more numbers."""
    # Fractions are slow, so add up floats, as gaps from the first number so that nothing cancels.
    start, unit = numbers[0], 1.0
    gaps = [x - start for x in numbers]
    squared = sum(map(mul, gaps, gaps))
    if not 1e-200 < squared < 1e200:  # near the ends of a float's range, so change the unit
        unit = 2.0 ** math.frexp(min(math.hypot(*gaps), LARGEST))[1]
        gaps = [gap / unit for gap in gaps]
        squared = sum(map(mul, gaps, gaps))
    n, origin = len(numbers), Fraction(start)
    total, squares = Fraction(sum(gaps)) * Fraction(unit), Fraction(squared) * Fraction(unit) ** 2
    totals = n, total + n * origin, squares + 2 * origin * total + n * origin**2
    return dict(zip(TOTALS, totals, strict=True))


def is_rounding(stdev: float, mean: float, totals: Totals, column_stdev: float = 0) -> bool:
    """Whether a spread is no more than the difference between 0.3 and 0.1 + 0.2."""
    if abs(mean) < 2**53 and all(Fraction(totals[key]).denominator == 1 for key in TOTALS):
        return False  # floats hold such whole numbers exactly
    size = abs(mean) if abs(mean) > stdev else column_stdev  # near 0, go by the other classes
    return stdev <= 1e-14 * size


class Sums(Grid):
    """class -> its three totals: what a column of numbers has in place of a frequency table."""

    def __init__(self, counts: CountsByClass, feature: Any, target: Any, kind: Kind) -> None:
        super().__init__(
            (label, ByValue({key: counts[label][key] for key in TOTALS}, str(label)))
            for label in ordered(counts)
        )
        self.feature, self.target, self.kind = feature, target, kind

    def counts(self, label: Any) -> Counter[Any]:
        """A copy of one class's totals."""
        return Counter(self[label])

    def of_all_classes(self) -> Totals:
        """The totals of the whole column."""
        return {key: sum(row[key] for row in self.values()) for key in TOTALS}
