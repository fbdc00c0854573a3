"""A first look at each column."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from ..display.layouts import layout
from ..display.tables import Block, Table, cut, left_out
from ..inputs.cells import ordered, present
from ..inputs.messages import ErrorsIn
from ..likelihoods.protocol import kind_name
from ..results.mappings import ReadOnly
from ..results.words import clipped, counted, figure, listed, name
from .columns import Columns, mean_and_stdev

FIGURES = ("min", "q1", "median", "mean", "q3", "max")
MOST_SUMMARISED = 40


class Summary(ReadOnly[Mapping[str, Any]]):
    """column -> its "kind", its "missing" count, and its "counts" or its figures."""

    _noun = "column"


@layout.register(Summary)
def _summary(summary: Summary) -> Iterable[Block]:
    yield summary.title
    (columns, more), numbers, others = cut(summary, MOST_SUMMARISED, "column"), [], []
    for column in columns:
        found = summary[column]
        start = [name(column), found["kind"], str(found["missing"])]
        if "counts" not in found:
            numbers.append([*start, *(figure(found[key]) for key in FIGURES)])
            continue
        counts = found["counts"]
        shown = [f"{clipped(name(value), 18)}: {n}" for value, n in islice(counts.items(), 4)]
        while len(shown) > 1 and len(", ".join(shown)) > 48:
            shown.pop()
        commonest = listed(shown, show=str) + ", ..." * (len(counts) > len(shown))
        others.append([*start, str(len(counts)), commonest])
    if others:
        yield Table(["column", "kind", "missing", "values", "commonest"], others, left=(0, 1, 4))
    if numbers:
        yield Table(["column", "kind", "missing", *FIGURES], numbers, left=(0, 1))
    if more:
        yield left_out(more)


def summary(rows: Any) -> Summary:
    """Each column's kind, as `fit` would guess it, its missing cells, and what it holds.

    `[column]` has the keys "kind" and "missing"; then "counts", commonest first, or for numbers
    "min", "q1", "median", "mean", "q3" and "max". The quartiles are interpolated, as R's are.

    >>> import naivebayes as nb
    >>> found = nb.study.summary(nb.datasets.penguins())
    >>> found["sex"]["missing"], found["body_mass_g"]["median"]
    (11, 4050.0)
    """
    table, found = Columns(rows), {}
    for column in table.names:
        cells, kind = present(table.cells(column)), table.kind(column)
        facts: dict[str, Any] = {"kind": kind_name(kind), "missing": len(table.rows) - len(cells)}
        if kind.reads_numbers:
            numbers = sorted(present(table.numbers(column)))
            low, q1, median, q3, high = (_quantile(numbers, n / 4) for n in range(5))
            figures = low, q1, median, mean_and_stdev(numbers)[0], q3, high
            facts |= zip(FIGURES, figures, strict=True)
        else:
            with ErrorsIn("column", column):
                counts = kind.count(cells)
            facts["counts"] = dict(Counter({v: counts[v] for v in ordered(counts)}).most_common())
        found[column] = facts
    return Summary(found, f"{counted(len(table.rows), 'row')}, {counted(len(found), 'column')}.")


def _quantile(ascending: list[float], share: float) -> float:
    below, part = divmod(share * (len(ascending) - 1), 1)
    low, high = ascending[int(below)], ascending[int(below) + (part > 0)]
    return low + part * (high - low)
