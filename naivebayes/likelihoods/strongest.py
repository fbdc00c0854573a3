"""The values and words that most favour one class."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from ..arithmetic.exact import Ratio
from ..arithmetic.logarithms import log
from ..charts.canvas import COLOURS, GREY, Chart
from ..charts.ratios import Bar, draw_ratios
from ..display.tables import MAX_LINES, Block, Table, cut, left_out
from ..display.words import figure, listed, name
from ..frequencies import ProbabilityTable
from ..inputs.arguments import whole_number
from ..inputs.cells import Column, Label, Value, ordered
from ..inputs.messages import not_among
from ..inputs.shapes import TEXT
from ..results.mappings import Records
from .stated import StatedTable

TITLE = "Likelihood ratio against the next best class"
MAX_BARS = 40


class RankedValue(NamedTuple):
    """A value or word, the class that it favours, and its likelihood over the next best class's.

    >>> RankedValue("text", "prize", "spam", 12.5).label
    'spam'
    """

    feature: Column
    value: Value
    label: Label
    ratio: float


class Strongest(Records[RankedValue]):
    """Values and words, strongest first. Infinite ratios (zero counts) come first, by count.

    `unranked` names the columns, such as those of numbers, that have no values to rank.
    """

    unranked: tuple[Any, ...] = ()
    classes: tuple[Label, ...] = ()  # the model's, which give the colours

    def chart(self) -> Chart:
        """A bar for each value or word, in the colour of the class that it favours.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").strongest(2).chart()
        Likelihood ratio against the next best class
                          favours     ratio
        Outlook=Overcast  Yes      infinite  ########################################>
        Humidity=Normal   Yes          3.33  ###########################
        """
        if not self:
            raise ValueError(f"There is nothing to draw. {self!r}")
        colours = dict(zip(self.classes or ordered({r.label for r in self}), COLOURS, strict=False))
        shown, rest = cut(self, MAX_BARS, "row")
        bars = []
        for feature, value, label, ratio in shown:
            event = name(value) if feature == TEXT else f"{name(feature)}={name(value)}"
            bars.append(Bar(event, name(label), colours.get(label, GREY), ratio))
        return draw_ratios(TITLE, bars, f"{left_out(rest)} {self._not_ranked(most=4)}".strip())

    def _blocks(self) -> Iterator[Block]:
        shown, rest = cut(self, MAX_LINES, "row")
        rows = [[*map(name, record[:3]), figure(record.ratio, 3)] for record in shown]
        header = ["column", "value", "favours", "ratio"]
        if self:
            yield Table(header, rows, (), TITLE, left_out(rest), left=(0, 1, 2))
        elif not self.unranked:
            yield "No value or word favours one class over the others."
        if self.unranked:
            yield self._not_ranked(most=8)

    def _not_ranked(self, most: int) -> str:
        names = listed(self.unranked, most, name)
        return f"Numbers and the like are not ranked: {names}." if self.unranked else ""


def strongest(
    likelihoods: Mapping[Column, Any], classes: list[Label], n: int, label: Label
) -> Strongest:
    """The `n` strongest values in all the tables of probabilities, for `label` if it is given."""
    if label is not None and label not in classes:
        raise ValueError(f"In label=: {not_among(label, classes, 'class')}")
    tables = {c: table for c, table in likelihoods.items() if isinstance(table, ProbabilityTable)}
    ranked = (pair for column, table in tables.items() for pair in _ranked_values(column, table))
    wanted = (pair for pair in ranked if label is None or pair[1].label == label)
    best = heapq.nlargest(whole_number(n, "n"), wanted, key=lambda pair: pair[0])
    records = Strongest(record for _, record in best)
    records.unranked = tuple(column for column in likelihoods if column not in tables)
    records.classes = tuple(classes)
    return records


def _ranked_values(column: Column, table: ProbabilityTable) -> Iterator[tuple[Any, RankedValue]]:
    if len(table) < 2:
        return
    for value, rivals in _rivals(table):
        label, runner_up, *_ = sorted(rivals, key=lambda k: log(rivals[k]), reverse=True)
        best, second = rivals[label], rivals[runner_up]
        if best != second:
            ratio = float(best / second) if second else math.inf
            count = best.division.n if isinstance(best, Ratio) else best
            yield (ratio, count), RankedValue(column, value, label, ratio)


def _rivals(table: ProbabilityTable) -> Iterator[tuple[Any, dict[Any, Any]]]:
    """Each value, with its likelihood in the classes that could come first or second."""
    if isinstance(table, StatedTable):
        known = (v for v in table.vocabulary if all(table.has(label, v) for label in table))
        yield from ((value, table.by_class(value)) for value in known)
        return
    counted_in = defaultdict(list)
    for label in table:
        for value in +table.frequencies.counts(label):
            counted_in[value].append(label)
    values = [value for value in table.vocabulary if value in counted_in]
    # Of the classes that never had a value, only the two with the highest smoothed 0 matter.
    by_floor = sorted(table, key=lambda k: table.cell(k, object()), reverse=True) if values else []
    for value in values:
        others = (label for label in by_floor if not table.frequencies.cell(label, value))
        yield value, {k: table.cell(k, value) for k in (*counted_in[value], *islice(others, 2))}
