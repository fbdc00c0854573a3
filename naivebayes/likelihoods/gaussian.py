"""A column of numbers gives one factor: the height of the class's bell curve at that number."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from ..frequencies import CountsByClass
from ..inputs.arguments import non_negative
from ..inputs.cells import as_number, as_numbers
from ..results.exact import square_root
from ..results.words import figure, name
from .bells import LOWEST_LOG, Bells, stated_spread
from .protocol import Factor, FactorsAndNotes, Kind
from .stated import Stated
from .totals import Sums, Totals, sums_of


def mean_of(sums: Totals) -> float:
    """The sum over the count. The mean of no numbers is called 0."""
    return float(sums["sum"] / sums["count"]) if sums["count"] else 0.0


def variance_of(sums: Totals, ddof: Any = 1) -> Fraction:
    """The squared gaps from the mean, added up, over n - 1. It is called 0 for too few numbers."""
    n = sums["count"]
    if n <= ddof:
        return Fraction(0)
    # Multiplying out (x - mean)^2 for each x, and adding, leaves just this.
    squared_gaps = sums["sum of squares"] - sums["sum"] ** 2 / n
    return Fraction(squared_gaps / (n - ddof))


def stdev_of(sums: Totals, ddof: Any = 1) -> float:
    """The standard deviation is the square root of the variance."""
    return square_root(variance_of(sums, ddof))


class Bell(NamedTuple):
    """A normal curve.

    >>> bell = Bell(mean=73.0, stdev=6.0)
    >>> bell.variance, round(math.exp(bell.log_density(66)), 4)
    (36.0, 0.0337)
    """

    mean: float
    stdev: float

    @property
    def variance(self) -> float:
        """The square of the standard deviation."""
        return self.stdev * self.stdev

    def log_density(self, x: float) -> float:
        """The logarithm of the height, exp(-z^2 / 2) / (stdev * sqrt(2 * pi)).

        The height itself becomes 0.0 in floats 39 standard deviations out. Its logarithm does not.
        """
        z = (x - self.mean) / self.stdev
        return -z * z / 2 - math.log(self.stdev * math.sqrt(2 * math.pi))

    def log_densities(self, numbers: Iterable[float]) -> list[float]:
        """`log_density` at each number."""
        return list(map(self.log_density, numbers))


class Gaussian(Kind):
    """A normal curve for each class, from its mean and its variance over n - `ddof`.

    Books and R divide by n - 1; scikit-learn's way is `ddof=0`. Cells are numbers up to 1e307 in
    size, or strings that spell them.

    A class whose numbers are alike, but for rounding error, takes the whole column's standard
    deviation, and a class with none takes its mean too, so a change of units never changes an
    answer. A column that does not vary at all is left out. A number over 25 standard deviations
    from every class is answered with a warning, and one over 1e12 out is scored as 1e12 out.

    >>> import naivebayes as nb
    >>> rows = [{"height": h} for h in (150, 160, 170, 170, 180, 190)]
    >>> model = nb.NaiveBayes().fit(rows, list("AAABBB"))
    >>> model.likelihoods["height"]["A"]
    Bell(mean=160.0, stdev=10.0)
    """

    reads_numbers = True

    def __init__(self, ddof: int = 1) -> None:
        self.ddof = non_negative(ddof, "ddof")

    def count(self, cells: list[Any]) -> Mapping[str, Any]:
        return sums_of(as_numbers(cells))

    def tabulate(self, counts: CountsByClass, feature: Any, target: Any) -> Sums:
        return Sums(counts, feature, target, self)

    def estimate(self, table: Sums, smoothing: Any) -> Bells[Bell]:
        def bell(sums: Totals) -> Bell:
            return Bell(mean_of(sums), stdev_of(sums, self.ddof))

        bells = {label: bell(sums) for label, sums in table.items()}
        return Bells.filled_in(bells, bell(table.of_all_classes()), table, self.ddof)

    def factors(self, column: Any, cell: Any, likelihoods: Bells[Bell]) -> FactorsAndNotes:
        x = as_number(cell)
        event = f"{name(column)}={figure(x, 8)}"
        yield from likelihoods.notes
        if likelihoods.varies:
            yield from likelihoods.warning_if_far(x, event)
            x = likelihoods.within_reach(x)
            logs = {k: max(bell.log_density(x), LOWEST_LOG) for k, bell in likelihoods.items()}
            yield Factor.from_logs(event, logs, symbol="p")

    def rows_counted(self, counts: Counter[Any]) -> int:
        return counts["count"]

    def from_stated(self, numbers: Stated, feature: Any, target: Any) -> Bells[Bell]:
        bells = {label: Bell(*stated_spread(label, row)) for label, row in numbers.items()}
        return Bells(bells, feature, target, self)
