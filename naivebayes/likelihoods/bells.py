"""One column's bell curves, and what is done about too little data or a number far out."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol, TypeVar

from ..results.exact import Typed, square_root
from ..results.factors import ColumnNote
from ..results.mappings import ByClass
from ..results.printable import Chart, draw
from ..results.words import listed, name, quoted
from .protocol import Kind
from .totals import Sums, is_rounding

FAR = 25  # standard deviations: further than this from every class is worth a warning
FURTHEST = 1e12  # and past this, floats can no longer tell two bells apart
LOWEST_LOG = -1e300  # stands in for a logarithm that overflowed, since no density is 0
SPREADS = ("stdev", "variance")


class Curve(Protocol):
    """What this file needs of a `Bell`."""

    @property
    def mean(self) -> float: ...

    @property
    def stdev(self) -> float: ...

    def _replace(self, *, stdev: float) -> Any: ...


B = TypeVar("B", bound=Curve)


class Bells(ByClass[B]):
    """class -> its `Bell`. `ddof` is None if they were stated."""

    def __init__(self, bells: Mapping[Any, B], feature: Any, target: Any, kind: Kind) -> None:
        super().__init__(bells)
        self.feature, self.target, self.kind = feature, target, kind
        self.notes: tuple[str, ...] = ()
        self.ddof: Any = None

    @classmethod
    def filled_in(cls, own: Mapping[Any, B], whole: B, sums: Sums, ddof: Any) -> "Bells[B]":
        """Each class's own bell, with what it has too little data for taken from the whole's."""
        if is_rounding(whole.stdev, whole.mean, sums.of_all_classes()):
            whole = whole._replace(stdev=0.0)
        bells, flat, empty = dict(own), [], []
        for label, bell in own.items():
            if not sums[label]["count"]:
                bells[label] = whole
                empty.append(label)
            elif (
                not whole.stdev
                or not bell.stdev
                or (is_rounding(bell.stdev, bell.mean, sums[label], whole.stdev))
            ):
                bells[label] = bell._replace(stdev=whole.stdev)
                flat.append(label)
        self = cls(bells, sums.feature, sums.target, sums.kind)
        self.ddof, self.notes = ddof, tuple(self._notes_on(flat, empty))
        return self

    def _notes_on(self, flat: list[Any], empty: list[Any]) -> Iterator[str]:
        column = name(self.feature)
        if not self.varies:
            yield ColumnNote(
                f"{column} does not vary in the training rows, so it is left out."
            ).about(self.feature, "These do not vary in the training rows, so are left out: {}.")
            return
        for labels, lack, taken in ((flat, "spread", "stdev"), (empty, "numbers", "bell")):
            if labels:
                who, result = listed(labels, show=name), f"so the whole column's {taken} is used"
                yield ColumnNote(f"{column} has no {lack} for {who}, {result}.").about(
                    self.feature, f"These have no {lack} for some class, {result}: {{}}."
                )

    @property
    def varies(self) -> bool:
        """Whether the column has any spread, and so can tell anything."""
        return all(bell.stdev for bell in self.values())

    def within_reach(self, x: float) -> float:
        """The number, or the nearest one at which floats can still tell the bells apart."""
        lowest = min(bell.mean - FURTHEST * bell.stdev for bell in self.values())
        highest = max(bell.mean + FURTHEST * bell.stdev for bell in self.values())
        return min(max(x, lowest), highest)

    def warning_if_far(self, x: float, event: str) -> Iterator[UserWarning]:
        """A warning, if a number is far from every class."""
        if all(abs(x - bell.mean) > FAR * bell.stdev for bell in self.values()):
            scored = self.within_reach(x)
            yield UserWarning(
                f"{event} is over {FAR} standard deviations from every class"
                + ("." if scored == x else f", so far that it is scored as {scored:.3g}.")
                + " Is it in other units, or was a transform forgotten?"
            )

    def chart(self, at: Any = None) -> Chart:
        """The classes' bells on one axis of density, with a line and their heights at `at`.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit([[1], [2], [3], [5], [6], [7]], list("AAABBB"))
        >>> print(model.likelihoods[0].chart(at=3))  # doctest: +ELLIPSIS
        p(0 | class): the density of each class...Heights at 3: A 0.24197; B 0.00443.
        """
        return draw(self, at)


def describes_bell(row: Mapping[Any, Any]) -> bool:
    """Whether a class's part of a typed table is about a bell, and not about values."""
    return "mean" in row and (len(row) == 1 or any(spread in row for spread in SPREADS))


def stated_spread(label: Any, row: Mapping[Any, Typed]) -> tuple[float, float]:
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
