"""Bar charts of categories and histograms of numbers."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import Any

from ..data.batches import name_of
from ..data.cells import ordered
from ..display.charts import Bars, Histogram, Series
from ..display.numbers import centre, figure
from ..display.svg import COLOURS, ticks
from ..display.words import counted, name, quoted
from ..inputs.shapes import count_values
from ..likelihoods.gaussian import Bell
from ..messages import warns_once
from .columns import Columns, mean_and_stdev, picked

MOST_VALUES, MOST_BARS = 20, 60


@warns_once
def bar_chart(rows: Any, column: Any, by: Any = None) -> Bars:
    """How many rows have each value of a column; with `by`, a bar for each class.

    It is text in a terminal and a picture in a notebook, and `.save("x.svg")` writes the picture.
    It shows up to 20 values, the commonest, and 6 classes.

    >>> import naivebayes as nb
    >>> nb.study.bar_chart(nb.datasets.golf(), "Play")
    Rows by Play
    Play  rows
    No       5  ######################
    Yes      9  ########################################
    """
    table = Columns(rows)
    groups, notes = _groups(table, table.cells(column), column, by)
    counts = {label: count_values(cells) for label, cells in groups.items()}
    totals = sum(counts.values(), Counter[Any]())
    values, most = ordered(totals), min(MOST_VALUES, MOST_BARS // len(groups))
    if len(values) > most:
        notes.append(counted(len(values) - most, "rarer value"))
        values = sorted(values, key=totals.__getitem__, reverse=True)[:most]
    series = [Series(label, [row[value] for value in values]) for label, row in counts.items()]
    title = f"Rows by {name(column)}" + ("" if by is None else f" and {name(name_of(by))}")
    return Bars(title, name(column), list(map(name, values)), series, _note(notes))


@warns_once
def histogram(rows: Any, column: Any, by: Any = None) -> Histogram:
    """The shape of a column of numbers, under the bell fitted to it; with `by`, for each class.

    It is shown and saved as `bar_chart` is. A bar holds its lower edge, and the last its upper too.

    >>> import naivebayes as nb
    >>> print(nb.study.histogram(nb.datasets.penguins(), "body_mass_g"))  # doctest: +ELLIPSIS
    Histogram of body_mass_g
    body_mass_g   rows  all rows
    2500 to 3000     9  ####  *
    ...
    """
    table = Columns(rows)
    groups, notes = _groups(table, table.numbers(column), column, by)
    numbers = [x for group in groups.values() for x in group]
    low, high = min(numbers), max(numbers)
    bins = math.ceil(math.log2(len(numbers))) + 1  # Sturges' rule
    if high - low <= bins and high < 1e15 and all(x.is_integer() for x in numbers):
        edges = [low - 0.5 + n for n in range(int(high - low) + 2)]  # a bar for each whole number
    else:
        edges = ticks(low, high, bins)
    series = []
    for label, group in groups.items():
        found = Counter(min(bisect_right(edges, x), len(edges) - 1) for x in group)
        counts = [found[place] for place in range(1, len(edges))]
        mean, stdev = mean_and_stdev(group) if group else (0, 0)
        if stdev:
            bell = _rows_under(Bell(mean, stdev), len(group), edges[1] - edges[0])
            summary = f"mean {centre(mean, stdev)}, stdev {figure(stdev)}"
            series.append(Series(label, counts, bell, summary))
        else:
            series.append(Series(label, counts, None, "too little spread for a bell"))
    title = f"Histogram of {name(column)}" + ("" if by is None else f" by {name(name_of(by))}")
    return Histogram(title, name(column), edges, series, _note(notes))


def _rows_under(bell: Bell, rows: int, bar: float) -> Callable[[float], float]:
    """The bell, scaled to the rows that it expects in a bar of that width."""
    return lambda x: rows * math.exp(min(bell.log_densities([x])[0] + math.log(bar), 50))


def _groups(
    table: Columns, cells: list[Any], column: Any, by: Any
) -> tuple[dict[str, list[Any]], list[str]]:
    """Each class's cells, and a list of what is not shown."""
    classes: Any = {"all rows": range(len(cells))} if by is None else table.classes(by)
    shown = dict(islice(classes.items(), len(COLOURS)))
    names = [name(k) if isinstance(k, str) else f"{name(name_of(by))}={name(k)}" for k in shown]
    if len(set(names)) < len(names):  # long ones were cut alike
        names = [f"{text} ({number})" for number, text in enumerate(names, 1)]
    groups = {text: picked(cells, shown[k]) for text, k in zip(names, shown, strict=True)}
    if not any(groups.values()):
        raise ValueError(f"Every cell of {quoted(column)} is missing, so there is nothing to draw.")
    notes = [counted(cells.count(None), "missing cell")] if None in cells else []
    if len(classes) > len(shown):
        notes.append(counted(len(classes) - len(shown), "more class", "more classes"))
    return groups, notes


def _note(notes: list[str]) -> str:
    return f"Not shown: {'; '.join(notes)}." if notes else ""
