"""Pearson's r between columns of numbers, over all rows or within classes."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from operator import mul
from typing import Any

from ..display.layouts import layout
from ..display.notation import fixed
from ..display.tables import Block, grid
from ..inputs.messages import warns_once
from ..inputs.rows import is_name, name_of
from ..results.mappings import TwoWayTable
from ..results.words import name
from .columns import Columns, centred, classes_of

Groups = Sequence[Sequence[int]]


class Correlations(TwoWayTable[float | None]):
    """column -> column -> r."""

    _noun = "column"

    def __init__(self, table: Columns, columns: list[Any], groups: Groups, title: str = "") -> None:
        self._numbers, self._groups = {column: table.numbers(column) for column in columns}, groups
        # A column with no gaps is the same in every pair, so it is prepared once.
        self._complete = {
            c: _direction(x, groups) for c, x in self._numbers.items() if None not in x
        }
        self.title = title

    @property
    def classes(self) -> Collection[Any]:
        return self._numbers.keys()

    @cached_property
    def vocabulary(self) -> Collection[Any]:
        return list(self._numbers)

    def cell(self, label: Any, value: Any) -> float | None:
        a, b = label, value
        if a in self._complete and b in self._complete:
            u, v = self._complete[a], self._complete[b]
        else:
            x, y = self._numbers[a], self._numbers[b]
            both = [[i for i in g if x[i] is not None and y[i] is not None] for g in self._groups]
            u, v = _direction(x, both), _direction(y, both)
        if not u or not v:
            return None
        return 1.0 if a == b else max(-1.0, min(1.0, math.fsum(map(mul, u, v))))


@layout.register(Correlations)
def _correlations(table: Correlations) -> Iterable[Block]:
    if not table:
        return ["No column holds numbers, so there is nothing to correlate."]
    return [grid("", table, table, lambda a, b: fixed(table.cell(a, b), 3), table.title, "column")]


def _direction(numbers: Sequence[Any], groups: Groups) -> list[float]:
    """The gaps from each group's mean, scaled to length 1; r is the dot product of two of these."""
    gaps = [gap for group in groups for gap in centred([numbers[i] for i in group])]
    length = math.hypot(*gaps)
    return [gap / length for gap in gaps] if length else []


@warns_once
def correlations(rows: Any, by: Any = None) -> Correlations:
    """`[a][b]` is Pearson's r for two columns of numbers, over the rows that have both.

    With `by`, each class's mean is taken away first. That is the correlation which Naive Bayes
    assumes to be 0. It is None where a column does not vary.

    >>> import naivebayes as nb
    >>> r = nb.study.correlations(nb.datasets.penguins())
    >>> round(r["flipper_length_mm"]["body_mass_g"], 3)
    0.871
    """
    table = Columns(rows)
    columns = [column for column in table.names if table.kind(column).reads_numbers]
    if by is None:
        return Correlations(table, columns, [range(len(table.rows))], "Pearson's r")
    groups = list(classes_of(table.labels(by)).values())
    columns = [column for column in columns if not is_name(by) or column != by]
    return Correlations(table, columns, groups, f"Pearson's r within each {name(name_of(by))}")
