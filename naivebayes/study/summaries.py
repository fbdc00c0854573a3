"""A first look at the columns: each alone, and in pairs."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import islice
from operator import mul
from statistics import quantiles
from typing import Any

from ..charts.canvas import Chart
from ..charts.heat_map import draw_heat_map
from ..display.notation import fixed
from ..display.tables import Block, Table, cut, grid, left_out
from ..display.words import clipped, counted, figure, listed, name
from ..frequencies import kind_name
from ..inputs.batches import name_of
from ..inputs.cells import ordered, present
from ..inputs.messages import warns_once
from ..inputs.shapes import is_name
from ..learning.counts import TrainingCounts
from ..learning.from_rows import count_rows
from ..learning.reading import read_columns
from ..results.mappings import ReadOnly, TwoWayTable
from .columns import Columns, centred, mean_and_stdev

FACTS = ("column", "kind", "missing")
FIGURES = ("min", "q1", "median", "mean", "q3", "max")
MAX_SUMMARISED = 40


class Summary(ReadOnly[Mapping[str, Any]]):
    """column -> its "kind", its "missing" count, and its "counts" or its figures."""

    _noun = "column"

    def _blocks(self) -> Iterable[Block]:
        yield self.title
        columns, more = cut(self, MAX_SUMMARISED, "column")
        numbers = []
        others = []
        for column in columns:
            found = self[column]
            start = [name(column), found["kind"], str(found["missing"])]
            if "counts" not in found:
                numbers.append([*start, *(figure(found[key]) for key in FIGURES)])
                continue
            counts = found["counts"]
            shown = [f"{clipped(name(value), 18)}: {n}" for value, n in islice(counts.items(), 4)]
            while len(shown) > 1 and len(", ".join(shown)) > 48:
                shown.pop()
            commonest = listed(shown, show=str) + (", ..." if len(counts) > len(shown) else "")
            others.append([*start, str(len(counts)), commonest])
        if others:
            yield Table([*FACTS, "values", "most common"], others, left=(0, 1, 4))
        if numbers:
            yield Table([*FACTS, *FIGURES], numbers, left=(0, 1))
        if more:
            yield left_out(more)


def summary(rows: Any) -> Summary:
    """Each column's kind, as `fit` would infer it, its missing cells, and what it holds.

    `[column]` has the keys "kind" and "missing"; then "counts", the most common first, or for
    Gaussians "min", "q1", "median", "mean", "q3" and "max". Quartiles are interpolated, as in R.

    >>> import naivebayes as nb
    >>> found = nb.study.summary(nb.datasets.penguins())
    >>> found["sex"]["missing"], found["body_mass_g"]["median"]
    (11, 4050.0)
    """
    table = Columns(rows)
    found = {}
    columns_of_numbers = {column: table.numbers(column) for column in table.with_numbers()}
    training, _ = count_rows(table.given, [0] * len(table.rows), TrainingCounts())
    kinds: dict[Any, Any] = read_columns(training, with_ids=False)
    for column, kind in kinds.items():
        cells = present(table.cells(column))
        facts: dict[str, Any] = {"kind": kind_name(kind), "missing": len(table.rows) - len(cells)}
        if kind.reads_numbers:
            facts.update(_figures(present(columns_of_numbers[column])))
        else:
            counts = (
                kind.count(cells) if kind.reads_text else training.features[column].value_totals()
            )
            facts["counts"] = dict(Counter({v: counts[v] for v in ordered(counts)}).most_common())
        found[column] = facts
    return Summary(found, f"{counted(len(table.rows), 'row')}, {counted(len(found), 'column')}.")


def _figures(numbers: list[float]) -> dict[str, float]:
    # Before Python 3.13, `quantiles` needs two numbers.
    q1, median, q3 = quantiles(numbers, method="inclusive") if len(numbers) > 1 else numbers * 3
    mean, _ = mean_and_stdev(numbers)
    return dict(zip(FIGURES, (min(numbers), q1, median, mean, q3, max(numbers)), strict=True))


# Pearson's r between columns of numbers, over all rows or within classes.

Groups = Sequence[Sequence[int]]


class Correlations(TwoWayTable[float | None]):
    """column -> column -> r."""

    _noun = "column"

    def __init__(self, table: Columns, columns: list[Any], groups: Groups, title: str = "") -> None:
        self._numbers = {column: table.numbers(column) for column in columns}
        self._groups = groups
        # A column with no missing cells is the same in every pair, so it is prepared once.
        self._complete = {c: _unit(x, groups) for c, x in self._numbers.items() if None not in x}
        self.title = title

    @property
    def classes(self) -> Collection[Any]:
        return self._numbers.keys()

    def cell(self, label: Any, value: Any) -> float | None:
        a, b = label, value
        if a in self._complete and b in self._complete:
            u, v = self._complete[a], self._complete[b]
        else:
            x, y = self._numbers[a], self._numbers[b]
            both = [[i for i in g if x[i] is not None and y[i] is not None] for g in self._groups]
            u, v = _unit(x, both), _unit(y, both)
        if not u or not v:
            return None
        return 1.0 if a == b else max(-1.0, min(1.0, math.fsum(map(mul, u, v))))

    def chart(self) -> Chart:
        """Each r in a grid, shaded by its size: blue above 0, and red below.

        >>> correlations({"x": [1, 2, 3], "y": [9, 5, 4]}).chart()
        Pearson's r
               x      y
        x   1.00  -0.94
        y  -0.94   1.00
        """
        if not self:
            raise ValueError("No column holds numbers, so there is nothing to draw.")
        return draw_heat_map(self.title, self, self.cell, partial(fixed, places=2), "column")

    def _blocks(self) -> Iterable[Block]:
        if not self:
            return ["No column holds numbers, so there is nothing to correlate."]
        return [grid("", self, self, lambda a, b: fixed(self.cell(a, b), 3), self.title, "column")]


def _unit(numbers: Sequence[Any], groups: Groups) -> list[float]:
    """The deviations from each group's mean, scaled to length 1. r is the dot product of two."""
    deviations = [each for group in groups for each in centred([numbers[i] for i in group])]
    length = math.hypot(*deviations)
    return [deviation / length for deviation in deviations] if length else []


@warns_once
def correlations(rows: Any, by: Any = None) -> Correlations:
    """`[a][b]` is Pearson's r for two columns of numbers, over the rows that have both.

    With `by`, each class's mean is subtracted first, and the classes are then pooled. Naive Bayes
    assumes that to be 0. One class's r may cancel another's, so to see a class alone, pass just
    its rows. It is None where a column does not vary. `.chart()` draws them all.

    >>> import naivebayes as nb
    >>> r = nb.study.correlations(nb.datasets.penguins())
    >>> round(r["flipper_length_mm"]["body_mass_g"], 3)
    0.871
    """
    table = Columns(rows, by)
    columns = table.with_numbers()
    if by is None:
        return Correlations(table, columns, [range(len(table.rows))], "Pearson's r")
    groups = list(table.classes().values())
    columns = [column for column in columns if not is_name(by) or column != by]
    title = f"Pearson's r, pooled after subtracting the mean of each {name(name_of(by))}"
    return Correlations(table, columns, groups, title)
