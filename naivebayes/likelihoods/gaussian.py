"""A column of numbers gives one factor: the height of the class's bell curve at that number."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ..data.cells import as_number, as_numbers, ordered
from ..display.numbers import centre, figure
from ..display.table import Block, grid
from ..display.words import listed, name
from ..frequencies import Counts
from ..inputs.numbers import amount
from ..layouts import likelihood_title
from ..views import View
from .protocol import Factor, FactorsAndNotes, Kind
from .sums import Sums, mean_of, stdev_of, sums_of

FAR = 25  # standard deviations: further than this from every class is worth a warning
FURTHEST = 1e12  # and past this, floats can no longer tell two bells apart
LOWEST_LOG = -1e300  # stands in for a logarithm that overflowed, since no density is 0


class Bell(NamedTuple):
    """A normal curve.

    >>> Bell(mean=73.0, stdev=6.2).mean
    73.0
    """

    mean: float
    stdev: float

    def log_densities(self, numbers: Iterable[float]) -> list[float]:
        """The logarithm of the curve's height at each number.

        The height is exp(-z^2 / 2) / (stdev x sqrt(2 pi)), where z = (x - mean) / stdev. It
        underflows 39 standard deviations out, and its logarithm does not.

        >>> [round(math.exp(log), 4) for log in Bell(73, 6.2).log_densities([66])]
        [0.034]
        """
        mean, stdev = self
        peak = -math.log(stdev) - math.log(2 * math.pi) / 2
        unit = stdev * math.sqrt(2)  # so that u x u is z^2 / 2
        return [peak - u * u for x in numbers for u in [(x - mean) / unit]]


class Bells(View[Bell]):
    """class -> its `Bell`. A class with too little data borrows from the whole column."""

    def __init__(self, sums: Sums, ddof: Any) -> None:
        whole = sums._whole()
        mean, stdev = mean_of(whole), stdev_of(whole, ddof)
        own = {label: stdev_of(row, ddof) for label, row in sums.items()}
        means = {label: mean_of(row) if row["count"] else mean for label, row in sums.items()}
        super().__init__({label: Bell(means[label], own[label] or stdev) for label in sums})
        self._sums, self._ddof, self._constant = sums, ddof, not stdev
        self._notes = list(self._loans([label for label in sums if not own[label]]))

    def _loans(self, borrowers: list[Any]) -> Iterator[str]:
        column = name(self._sums._feature)
        if self._constant:
            yield f"{column} does not vary in the training rows, so it is left out."
            return
        if flat := [label for label in borrowers if self._sums[label]["count"]]:
            who = listed(flat, show=name)
            yield f"{column} has no spread for {who}, so the whole column's stdev is used."
        if empty := [label for label in borrowers if not self._sums[label]["count"]]:
            who = listed(empty, show=name)
            yield f"{column} has no numbers for {who}, so the whole column's bell is used."

    def _blocks(self) -> Iterable[Block]:
        def cell(label: Any, row: str) -> str:
            mean, stdev = self[label]
            return centre(mean, stdev) if row == "mean" else figure(stdev)

        sums = self._sums
        title = likelihood_title(sums._feature, sums._target, sums._kind, "p")
        divisor = f"n - {self._ddof}" if self._ddof else "n"
        table = grid("", Bell._fields, self, cell, f"{title}, variance over {divisor}")
        yield table._replace(caption=" ".join([table.caption, *self._notes]).strip())


class Gaussian(Kind):
    """A normal curve for each class, from its mean and its variance over n - `ddof`.

    Books and R divide by n - 1; scikit-learn's way is `ddof=0`. Cells are numbers up to 1e307 in
    size, or strings that spell them.

    A class whose numbers are all alike takes the whole column's standard deviation, and a class
    with none takes its mean too, so a change of units never changes an answer. A column that does
    not vary at all is left out. A number over 25 standard deviations from every class is answered
    with a warning, and one over 1e12 out is scored as if it were 1e12 out.

    >>> import naivebayes as nb
    >>> rows = [{"height": h} for h in (150, 160, 170, 170, 180, 190)]
    >>> model = nb.NaiveBayes().fit(rows, list("AAABBB"))
    >>> model.likelihoods["height"]["A"]
    Bell(mean=160.0, stdev=10.0)
    """

    def __init__(self, ddof: int = 1) -> None:
        self.ddof = amount(ddof, "ddof")

    def count(self, cells: list[Any]) -> Mapping[str, Any]:
        return sums_of(as_numbers(cells))

    def tabulate(self, counts: Counts, feature: Any, target: Any) -> Sums:
        return Sums({label: counts[label] for label in ordered(counts)}, feature, target, self)

    def estimate(self, table: Sums, smoothing: Any) -> Bells:
        return Bells(table, self.ddof)

    def factors(self, column: Any, cell: Any, likelihoods: Bells) -> FactorsAndNotes:
        x = as_number(cell)
        event = f"{name(column)}={figure(x, 8)}"
        yield from likelihoods._notes
        if likelihoods._constant:
            return
        bells = likelihoods.values()
        if all(abs(x - mean) > FAR * stdev for mean, stdev in bells):
            lowest = min(mean - FURTHEST * stdev for mean, stdev in bells)
            highest = max(mean + FURTHEST * stdev for mean, stdev in bells)
            given, x = x, min(max(x, lowest), highest)
            yield UserWarning(
                f"{event} is over {FAR} standard deviations from every class"
                + ("." if x == given else f", so far that it is scored as {x:.3g}.")
                + " Is it in other units, or was a transform forgotten?"
            )
        logs = {k: max(*bell.log_densities([x]), LOWEST_LOG) for k, bell in likelihoods.items()}
        yield Factor.from_logs(event, logs, symbol="p")
