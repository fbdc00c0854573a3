"""Pearson's r between columns of numbers, over all rows or within classes."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from operator import mul
from typing import Any

from ..data.batches import name_of
from ..display.numbers import fixed
from ..display.table import Block, grid
from ..display.words import name
from ..messages import warns_once
from ..views import ByValue, OnDemand, View
from .columns import Columns, centred

Groups = Sequence[Sequence[int]]


class Correlations(View[Mapping[Any, float | None]]):
    """column -> column -> r, each worked out when it is asked for."""

    _noun = "column"

    def __init__(self, table: Columns, columns: list[Any], groups: Groups, title: str = "") -> None:
        self._numbers, self._groups = {column: table.numbers(column) for column in columns}, groups
        # A column with no gaps is the same in every pair, so it is prepared once.
        self._complete = {
            c: _direction(x, groups) for c, x in self._numbers.items() if None not in x
        }
        super().__init__(OnDemand(self._numbers, self._row), title)

    def _row(self, a: Any) -> ByValue[float | None]:
        return ByValue(OnDemand(self._numbers, partial(self._r, a)), name(a))

    def _r(self, a: Any, b: Any) -> float | None:
        if a in self._complete and b in self._complete:
            u, v = self._complete[a], self._complete[b]
        else:
            x, y = self._numbers[a], self._numbers[b]
            both = [[i for i in g if x[i] is not None and y[i] is not None] for g in self._groups]
            u, v = _direction(x, both), _direction(y, both)
        if not u or not v:
            return None
        return 1.0 if a == b else max(-1.0, min(1.0, math.fsum(map(mul, u, v))))

    def _blocks(self) -> Iterable[Block]:
        if not self:
            return ["No column holds numbers, so there is nothing to correlate."]
        noun = ("column", "columns")
        return [grid("", self, self, lambda a, b: fixed(self._r(a, b), 3), self._title, noun)]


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
    if by is None:
        return Correlations(table, table.numeric(), [range(len(table.rows))], "Pearson's r")
    groups, target = list(table.classes(by).values()), name_of(by)
    columns = [column for column in table.numeric() if column != target]
    return Correlations(table, columns, groups, f"Pearson's r within each {name(target)}")
