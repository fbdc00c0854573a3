"""A column of numbers gives one factor: the density of the class's Gaussian at that number.

A mean and a variance need just three totals, the sufficient statistics: the count, the sum, and the
sum of squares. The totals of two batches can be added. They are kept as fractions, because in
floats the short formula for the variance loses every digit when the numbers are large and close.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from operator import mul
from typing import Any, NamedTuple

from ..arithmetic.exact import Typed, as_decimal, square_root
from ..charts.canvas import COLOURS, Chart
from ..charts.curves import Curve, draw_curves
from ..display.notation import format_mean
from ..display.tables import Block, cut, grid, left_out
from ..display.words import figure, listed, name, quoted
from ..frequencies import CountsByClass, likelihood_name, likelihood_title
from ..inputs.arguments import non_negative
from ..inputs.cells import MAX_NUMBER, are_plain_numbers, as_number, as_numbers, is_missing, ordered
from ..inputs.messages import ErrorsIn
from ..results.factors import Density, Derivation
from ..results.mappings import ByClass, ByValue, Grid
from .protocol import BatchLogs, Column, Factor, FactorsAndNotes, Kind, Label, Logarithms, Value
from .stated import Stated

TOTALS = ("count", "sum", "sum of squares")
Totals = Mapping[str, Any]
Gaps = dict[str, list[Label]]  # what was done for lack of data -> the classes that it was done for


def mean_of(sums: Totals) -> float:
    """The sum divided by the count; 0 if there are no numbers."""
    return float(sums["sum"] / sums["count"]) if sums["count"] else 0.0


def variance_of(sums: Totals, ddof: Any = 1) -> Fraction:
    """The sum of squared deviations from the mean, over n - `ddof`; 0 for too few numbers."""
    n = sums["count"]
    return Fraction(squared_deviations_of(sums) / (n - ddof) if n > ddof else 0)


def squared_deviations_of(sums: Totals) -> Fraction:
    """The sum of (x - mean)^2. Expand it for each x, and add them up, to get this short formula."""
    return Fraction(sums["sum of squares"] - sums["sum"] ** 2 / sums["count"])


def stdev_of(sums: Totals, ddof: Any = 1) -> float:
    """The standard deviation is the square root of the variance."""
    return square_root(variance_of(sums, ddof))


class Normal(NamedTuple):
    """A normal curve.

    >>> normal = Normal(mean=73.0, stdev=6.0)
    >>> normal.variance, round(math.exp(normal.log_density(66)), 4)
    (36.0, 0.0337)
    """

    mean: float
    stdev: float

    @property
    def variance(self) -> float:
        """The square of the standard deviation."""
        return self.stdev * self.stdev

    def log_density(self, x: float) -> float:
        """The logarithm of the density, exp(-z^2 / 2) / (stdev * sqrt(2 * pi)).

        In floats the density underflows to 0.0 at 39 standard deviations. Its logarithm does not.
        """
        z = (x - self.mean) / self.stdev
        return -z * z / 2 - math.log(self.stdev * math.sqrt(2 * math.pi))

    def log_densities(self, numbers: Iterable[float]) -> list[float]:
        """`log_density` at many numbers, quickly."""
        peak, mean, scale = _as_parabola(self)
        return [peak - (distance := (x - mean) * scale) * distance for x in numbers]


def _as_parabola(normal: Normal) -> tuple[float, float, float]:
    """Return (peak, mean, scale), such that a log density is peak - ((x - mean) x scale)^2."""
    return normal.log_density(normal.mean), normal.mean, math.sqrt(0.5) / normal.stdev


class Gaussian(Kind):
    """A normal distribution for each class, from its mean and its variance over n - `ddof`.

    Books and R divide by n - 1. scikit-learn divides by n, which is `ddof=0`. Cells are numbers up
    to 1e307 in size, or strings such as "5.1".

    If a class's numbers are all equal, except for rounding error, it takes the whole column's
    standard deviation. If it has no numbers, it takes the column's mean too. So a change of units
    never changes an answer. A column that does not vary at all is left out. A number over 25
    standard deviations from every class is answered with a warning, and one over 1e12 is scored as
    if it were 1e12 away.

    >>> import naivebayes as nb
    >>> rows = [{"height": h} for h in (150, 160, 170, 170, 180, 190)]
    >>> model = nb.NaiveBayes().fit(rows, list("AAABBB"))
    >>> model.likelihoods["height"]["A"]
    Normal(mean=160.0, stdev=10.0)
    """

    reads_numbers = True

    def __init__(self, ddof: int = 1) -> None:
        self.ddof = non_negative(ddof, "ddof")

    def count(self, cells: list[Value]) -> Mapping[str, Any]:
        return sums_of(as_numbers(cells))

    def tabulate(self, counts: CountsByClass, feature: Column, target: Column) -> Grid:
        return SufficientStatistics(counts, feature, target, self)

    def estimate(self, table: "SufficientStatistics", smoothing: Any) -> "GaussianTable":
        def normal(sums: Totals) -> Normal:
            return Normal(mean_of(sums), stdev_of(sums, self.ddof))

        normals = {label: normal(sums) for label, sums in table.items()}
        gaps = _fill_in(normals, normal(table.of_all_classes()), table)
        return GaussianTable(normals, table.feature, table.target, self, self.ddof, gaps, table)

    def factors(self, column: Column, cell: Value, likelihoods: "GaussianTable") -> FactorsAndNotes:
        x = as_number(cell)
        event = f"{name(column)}={figure(x, 8)}"
        if likelihoods.varies:
            yield from likelihoods.warning_if_far(x, event)
            x = likelihoods.within_reach(x)
            logs = {k: max(normal.log_density(x), MIN_LOG) for k, normal in likelihoods.items()}
            density = Density(column, x, likelihoods.derivations)
            yield Factor.from_logs(event, logs, symbol="p")._replace(density=density)

    def score_cell(
        self, column: Column, cell: Value, likelihoods: "GaussianTable", classes: list[Label]
    ) -> Logarithms:
        """The fast form of `factors`, for a number that is near some class."""
        if type(cell) in (float, int):
            for low, high in likelihoods.usual_ranges:
                if low < cell < high:
                    return [
                        peak - (distance := (cell - mean) * scale) * distance
                        for peak, mean, scale in likelihoods.parabolas
                    ]
        return super().score_cell(column, cell, likelihoods, classes)

    def score_batch(
        self, column: Column, cells: list[Value], likelihoods: "GaussianTable", classes: list[Label]
    ) -> BatchLogs:
        """The same for many numbers, a class at a time."""
        if not likelihoods.parabolas:
            return super().score_batch(column, cells, likelihoods, classes)
        numbers = cells
        if not are_plain_numbers(cells):
            numbers = [math.nan if is_missing(cell) else as_number(cell) for cell in cells]
        by_class = [normal.log_densities(numbers) for normal in likelihoods.values()]
        for index in likelihoods.unusual(numbers):  # a missing cell, or a number to warn of
            logs = self.score_cell(column, cells[index], likelihoods, classes)
            for own, each in zip(by_class, logs, strict=True):
                own[index] = each
        return by_class

    def rows_counted(self, counts: Counter[Value]) -> int:
        return counts["count"]

    def from_stated(self, numbers: Stated, feature: Column, target: Column) -> "GaussianTable":
        normals = {label: Normal(*stated_spread(label, row)) for label, row in numbers.items()}
        return GaussianTable(normals, feature, target, self, None, {})


# The three totals.


def sums_of(numbers: list[float]) -> dict[str, Any]:
    """The three totals of one or more numbers."""
    # Fractions are slow, so add up floats, as deviations from the first number, to keep digits.
    start = numbers[0]
    unit = 1.0
    deviations = [x - start for x in numbers]
    squared = sum(map(mul, deviations, deviations))
    if not 1e-200 < squared < 1e200:  # near the ends of a float's range, so change the unit
        unit = 2.0 ** math.frexp(min(math.hypot(*deviations), MAX_NUMBER))[1]
        deviations = [deviation / unit for deviation in deviations]
        squared = sum(map(mul, deviations, deviations))
    n = len(numbers)
    origin = Fraction(start)
    total = Fraction(sum(deviations)) * Fraction(unit)
    squares = Fraction(squared) * Fraction(unit) ** 2
    totals = n, total + n * origin, squares + 2 * origin * total + n * origin**2
    return dict(zip(TOTALS, totals, strict=True))


def is_rounding(stdev: float, mean: float, totals: Totals, column_stdev: float = 0) -> bool:
    """Whether a spread is no more than the difference between 0.3 and 0.1 + 0.2."""
    if abs(mean) < 2**53 and all(Fraction(totals[key]).denominator == 1 for key in TOTALS):
        return False  # floats hold such whole numbers exactly
    size = abs(mean) if abs(mean) > stdev else column_stdev  # near 0, use the column's scale
    return stdev <= 1e-14 * size


class SufficientStatistics(Grid):
    """class -> its three totals: what a column of numbers has in place of a frequency table."""

    def __init__(self, counts: CountsByClass, feature: Column, target: Column, kind: Kind) -> None:
        totals = {label: {key: counts[label][key] for key in TOTALS} for label in ordered(counts)}
        super().__init__({label: ByValue(row, str(label)) for label, row in totals.items()})
        self.feature = feature
        self.target = target
        self.kind = kind

    def counts(self, label: Label) -> Counter[Value]:
        """A copy of one class's totals."""
        return Counter(self[label])

    def of_all_classes(self) -> Totals:
        """The totals of the whole column."""
        return {key: sum(row[key] for row in self.values()) for key in TOTALS}

    def _blocks(self) -> Iterator[Block]:
        def cell(label: Label, key: str) -> str:
            total = as_decimal(self[label][key])
            return f"{float(total):.12g}" if abs(total.adjusted()) < 300 else f"{total:.6g}"

        yield grid("", TOTALS, self, cell, f"Sums of {name(self.feature)} by {name(self.target)}")


# One column's Gaussians, and what is done about too little data or an outlier.

FAR = 25  # standard deviations: further than this from every class is worth a warning
NEAR = FAR - 1  # for the fast form, so that rounding cannot hide a warning
MAX_STDEVS = 1e12  # beyond this, floats cannot tell two Gaussians apart
MIN_LOG = -1e300  # stands in for a logarithm that overflowed, since no density is 0
SPREADS = ("stdev", "variance")


def _fill_in(normals: dict[Label, Normal], whole: Normal, sums: SufficientStatistics) -> Gaps:
    """Give a class with too little data the `whole` column's numbers, and say what was done."""
    if not whole.stdev or is_rounding(whole.stdev, whole.mean, sums.of_all_classes()):
        normals.update(dict.fromkeys(normals, whole._replace(stdev=0.0)))
        return {"The column does not vary in the training rows, so it is left out": []}
    gaps: Gaps = {}
    for label, (mean, stdev) in normals.items():
        if not sums[label]["count"]:
            normals[label] = whole
            gaps.setdefault("No numbers, so the whole column's Gaussian is used", []).append(label)
        elif not stdev or is_rounding(stdev, mean, sums[label], whole.stdev):
            normals[label] = Normal(mean, whole.stdev)
            gaps.setdefault("No spread, so the whole column's stdev is used", []).append(label)
    return gaps


class GaussianTable(ByClass[Normal]):
    """class -> its `Normal`. `ddof` and `sums` are None if they were stated."""

    sums: Mapping[Label, Totals] | None = None  # pickles before release 4.0 lack them

    def __init__(
        self,
        normals: Any,
        feature: Column,
        target: Column,
        kind: Kind,
        ddof: Any,
        gaps: Gaps,
        sums: Any = None,
    ):
        super().__init__(normals)
        self.feature = feature
        self.target = target
        self.kind = kind
        self.ddof = ddof
        self.gaps = gaps
        self.sums = sums
        self.notes = [f"{done}: {listed(who or [feature], 8, name)}." for done, who in gaps.items()]

    @cached_property
    def varies(self) -> bool:
        """Whether the column has any spread, and so can tell anything."""
        return all(normal.stdev for normal in self.values())

    @cached_property
    def derivations(self) -> dict[Label, Derivation]:
        """class -> its mean and variance, with the totals that they came from."""
        filled_in = {label: f"{done}." for done, labels in self.gaps.items() for label in labels}
        derivations = {}
        for label, normal in self.items():
            own = Derivation(Fraction(normal.mean), Fraction(normal.stdev) ** 2)
            if self.sums is None:
                own = own._replace(note="The mean and the spread are as stated.")
            elif label in filled_in or not self.varies:
                own = own._replace(n=self.sums[label]["count"], note=filled_in.get(label, ""))
            else:
                sums = self.sums[label]
                variance = variance_of(sums, self.ddof)
                squares = squared_deviations_of(sums)
                own = Derivation(own.mean, variance, sums["count"], squares, self.ddof)
            derivations[label] = own
        return derivations

    @cached_property
    def parabolas(self) -> list[tuple[float, float, float]]:
        """For the fast form: each class's log density. There are none if there is no spread."""
        if any(normal.stdev < 1 / MAX_NUMBER for normal in self.values()):
            return []
        return list(map(_as_parabola, self.values()))

    @cached_property
    def usual_ranges(self) -> list[tuple[float, float]]:
        """For each class, the numbers between which the fast form is right, with no warning."""
        if not self.parabolas:
            return []
        ends = ((mean - NEAR * stdev, mean + NEAR * stdev) for mean, stdev in self.values())
        return [(max(low, -MAX_NUMBER), min(high, MAX_NUMBER)) for low, high in ends]

    def unusual(self, numbers: list[float]) -> Iterable[int]:
        """The indexes of the numbers that are in none of those ranges. NaN is in none."""
        indexes: Iterable[int] = range(len(numbers))
        for low, high in self.usual_ranges:
            indexes = [index for index in indexes if not low < numbers[index] < high]
        return indexes

    def within_reach(self, x: float) -> float:
        """The number, or the nearest one at which floats can still tell the classes apart."""
        lowest = min(normal.mean - MAX_STDEVS * normal.stdev for normal in self.values())
        highest = max(normal.mean + MAX_STDEVS * normal.stdev for normal in self.values())
        return min(max(x, lowest), highest)

    def warning_if_far(self, x: float, event: str) -> Iterator[UserWarning]:
        """A warning, if a number is far from every class."""
        if all(abs(x - normal.mean) > FAR * normal.stdev for normal in self.values()):
            scored = self.within_reach(x)
            yield UserWarning(
                f"{event} is over {FAR} standard deviations from every class"
                + ("." if scored == x else f", so far that it is scored as {scored:.3g}.")
                + " Is it in other units, or was a transform forgotten?"
            )

    def chart(self, at: Any = None) -> Chart:
        """The classes' normal curves on one axis, with a line and their densities at `at`.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit([[1], [2], [3], [5], [6], [7]], list("AAABBB"))
        >>> print(model.likelihoods[0].chart(at=3))  # doctest: +ELLIPSIS
        p(0 | class): the density of each class...Densities at 3: A 0.24197; B 0.00443.
        """
        if not self.varies:
            raise ValueError(f"{quoted(self.feature)} does not vary, so it has no curves to draw.")
        with ErrorsIn("at="):
            x = None if at is None else as_number(at)
        labels, more = cut(self, len(COLOURS), "class")
        curves = [Curve(name(k), *self[k], self[k].log_density) for k in labels]
        title = f"{likelihood_name(self.feature, self.target, 'p')}: the density of each class"
        return draw_curves(title, name(self.feature), curves, x, left_out(more))

    def _blocks(self) -> Iterator[Block]:
        def cell(label: Label, row: str) -> str:
            return format_mean(*self[label]) if row == "mean" else figure(getattr(self[label], row))

        stated = self.ddof is None
        how = "as stated" if stated else "variance over n"
        if self.ddof:
            how += f" - {self.ddof}"
        rows = ["mean", "variance", "stdev"]
        title = likelihood_title(self.feature, self.target, self.kind, "p")
        table = grid("", rows, self, cell, f"{title}, {how}")
        yield table._replace(caption=" ".join([table.caption, *self.notes]).strip())


def describes_normal(row: Mapping[Any, Any]) -> bool:
    """Whether a class's part of a typed table describes a Gaussian, and not categories."""
    return "mean" in row and (len(row) == 1 or any(spread in row for spread in SPREADS))


def stated_spread(label: Label, row: Mapping[Value, Typed]) -> tuple[float, float]:
    """The mean and standard deviation that were stated for one class."""
    spread = "variance" if "variance" in row else "stdev"
    if row.keys() != {"mean", spread}:
        raise ValueError(
            f"{quoted(label)} has {listed(row)}. Give each class a 'mean', and either a 'stdev' or "
            "a 'variance'."
        )
    if row[spread] <= 1e-307:
        raise ValueError(f"The {spread} for {quoted(label)} is {row[spread]}. It must be over 0.")
    stdev = square_root(row[spread]) if spread == "variance" else float(row[spread])
    return float(row["mean"]), stdev
