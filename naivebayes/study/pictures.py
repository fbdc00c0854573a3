"""Bar charts of categories, and histograms and scatter plots of numbers."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from ..charts.bars import Series, draw_bars
from ..charts.canvas import COLOURS, Chart, ticks
from ..charts.histogram import draw_histogram
from ..charts.scatter import Regions, draw_scatter
from ..display.notation import format_mean
from ..display.tables import cut
from ..display.words import counted, figure, listed, name, quoted
from ..frequencies import count_values
from ..inputs.arguments import whole_number
from ..inputs.batches import name_of
from ..inputs.cells import ordered
from ..inputs.messages import ErrorsIn, warns_once, without_warnings
from ..likelihoods.gaussian import Normal
from ..model import NaiveBayes, check_model
from .columns import Columns, mean_and_stdev, picked
from .validation import predict_test_set

MAX_BINS = 200
USUAL_BINS = 40
MAX_POINTS = 2000
MAX_VALUES = 20
MAX_BARS = 60


@warns_once
def bar_chart(rows: Any, column: Any, by: Any = None) -> Chart:
    """How many rows have each value of a column; with `by`, a bar for each class.

    It is text in a terminal and a picture in a notebook, and `.save("x.svg")` writes the picture.
    It shows the 20 most common values, and 6 classes.

    >>> import naivebayes as nb
    >>> nb.study.bar_chart(nb.datasets.golf(), "Play")
    Rows by Play
    Play  rows
    No       5  ######################
    Yes      9  ########################################
    """
    table = Columns(rows, by)
    groups, notes = _groups(table, table.cells(column), column, by)
    with ErrorsIn("column", column):
        counts = {label: count_values(cells) for label, cells in groups.items()}
    totals = sum(counts.values(), Counter[Any]())
    values = ordered(totals)
    most = min(MAX_VALUES, MAX_BARS // len(groups))
    if len(values) > most:
        notes.append(counted(len(values) - most, "rarer value"))
        values = sorted(values, key=totals.__getitem__, reverse=True)[:most]
    series = [Series(label, [row[value] for value in values]) for label, row in counts.items()]
    title = f"Rows by {name(column)}" + ("" if by is None else f" and {name(name_of(by))}")
    return draw_bars(title, name(column), list(map(name, values)), series, _note(notes))


@warns_once
def histogram(rows: Any, column: Any, by: Any = None, bins: int | None = None) -> Chart:
    """The shape of a column of numbers, under its normal curve; with `by`, for each class.

    It is shown and saved as `bar_chart` is. A bar holds its lower edge, and the last its upper too.
    `bins` is the number of bars, up to 200. By default there are enough to show each class's shape.

    >>> import naivebayes as nb
    >>> print(nb.study.histogram(nb.datasets.penguins(), "body_mass_g"))  # doctest: +ELLIPSIS
    Histogram of body_mass_g
    body_mass_g   rows  all rows
    2500 to 3000     9  ####  *
    ...
    """
    table = Columns(rows, by)
    groups, notes = _groups(table, table.numbers(column), column, by)
    edges = _edges([group for group in groups.values() if group], bins)
    series = []
    for label, group in groups.items():
        found = Counter(min(bisect_right(edges, x), len(edges) - 1) for x in group)
        counts = [found[place] for place in range(1, len(edges))]
        mean, stdev = mean_and_stdev(group) if group else (0, 0)
        if stdev:
            normal = _rows_under(Normal(mean, stdev), len(group), edges[1] - edges[0])
            summary = f"mean {format_mean(mean, stdev)}, stdev {figure(stdev)}"
            series.append(Series(label, counts, normal, summary))
        else:
            series.append(Series(label, counts, None, "too little spread for a curve"))
    title = f"Histogram of {name(column)}" + ("" if by is None else f" by {name(name_of(by))}")
    return draw_histogram(title, name(column), edges, series, _note(notes))


def _edges(groups: list[list[float]], bins: int | None) -> list[float]:
    numbers = [x for group in groups for x in group]
    low, high = min(numbers), max(numbers)
    if bins is not None:
        if (bins := whole_number(bins, "bins", least=1)) > MAX_BINS:
            raise ValueError(f"bins is {bins}, and at most {MAX_BINS} can be drawn. Lower it.")
        edges = [low + (high - low) * (n / bins) for n in range(bins)] + [high]
        if len(set(edges)) > bins:  # unless the numbers are too close together for so many
            return edges
    # Scott's rule gives a width for each class, and Sturges' rule the fewest bars in all.
    widths = [3.49 * mean_and_stdev(group)[1] / len(group) ** (1 / 3) for group in groups]
    finest = min((high - low) / min(filter(None, widths), default=math.inf), USUAL_BINS)
    bins = math.ceil(max(finest, math.log2(len(numbers)) + 1))
    if high - low <= bins and abs(high) < 1e15 and all(x.is_integer() for x in numbers):
        return [low - 0.5 + n for n in range(int(high - low) + 2)]  # a bar for each whole number
    return ticks(low, high, bins)


def _rows_under(normal: Normal, rows: int, bar: float) -> Callable[[float], float]:
    """The density, scaled to the number of rows expected in a bar of that width."""
    return lambda x: rows * math.exp(min(normal.log_density(x) + math.log(bar), 50))


@warns_once
def scatter(rows: Any, x: Any, y: Any, by: Any = None, model: NaiveBayes | None = None) -> Chart:
    """Two columns of numbers against each other; with `by`, a marker for each class.

    With a fitted `model` that uses both columns, the background shows the class that it predicts
    from those two alone. It is shown and saved as `bar_chart` is, with up to 2,000 points.

    >>> import naivebayes as nb
    >>> penguins, x, y = nb.datasets.penguins(), "bill_length_mm", "bill_depth_mm"
    >>> model = nb.NaiveBayes(features=[x, y]).fit(penguins, "species")
    >>> print(nb.study.scatter(penguins, x, y, "species", model))  # doctest: +ELLIPSIS
    bill_depth_mm against bill_length_mm, by species
    ...
    """
    table = Columns(rows, by)
    if x == y:
        raise ValueError(f"x and y are both {quoted(x)}. Name two columns, or use a histogram.")
    pairs = [None if None in p else p for p in zip(table.numbers(x), table.numbers(y), strict=True)]
    classes = [] if model is None else check_model(model).classes
    groups, notes = _groups(table, pairs, f"{x} or {y}", by, classes)
    points = [(a, b, series) for series, group in enumerate(groups.values()) for a, b in group]
    shown = points[:: math.ceil(len(points) / MAX_POINTS)]
    if len(shown) < len(points):
        notes.append(counted(len(points) - len(shown), "point"))
    regions = None if model is None else _regions(model, x, y, points[0])
    title = f"{name(y)} against {name(x)}" + ("" if by is None else f", by {name(name_of(by))}")
    return draw_scatter(title, [name(x), name(y)], list(groups), shown, regions, _note(notes))


def _regions(model: NaiveBayes, x: Any, y: Any, point: Sequence[float]) -> Regions:
    kinds = model.learnt.kinds
    for column, cell in ((x, point[0]), (y, point[1])):
        is_measured = column in kinds and not kinds[column].reads_categories
        if not is_measured or not model.explain({column: cell}).lines:
            raise ValueError(
                f"The model does not use {quoted(column)} as a measurement, so it has no regions "
                f"to draw. It uses {listed(kinds)}. Fit one with nb.Gaussian() for both columns."
            )
    series = dict(zip(model.classes, range(len(COLOURS)), strict=False))

    def regions(places: list[tuple[float, float]]) -> list[int | None]:
        rows = [{x: across, y: up} for across, up in places]
        return list(map(series.get, without_warnings(predict_test_set, model.learnt, rows)))

    return regions


def _groups(
    table: Columns, cells: list[Any], column: Any, by: Any, first: Sequence[Any] = ()
) -> tuple[dict[str, list[Any]], list[str]]:
    """Each class's cells, the `first` classes leading, and a list of what is not shown."""
    own: Any = {"all rows": range(len(cells))} if by is None else table.classes()
    classes = dict.fromkeys(first, ()) | own
    shown, more = cut(classes, len(COLOURS), "class")
    target = "class" if by is None else name(name_of(by))
    names = [name(k) if isinstance(k, str) else f"{target}={name(k)}" for k in shown]
    if len(set(names)) < len(names):  # long ones were cut alike
        names = [f"{text} ({number})" for number, text in enumerate(names, 1)]
    groups = {text: picked(cells, classes[k]) for text, k in zip(names, shown, strict=True)}
    if not any(groups.values()):
        raise ValueError(f"Every cell of {quoted(column)} is missing, so there is nothing to draw.")
    missing = counted(cells.count(None), "missing cell") if None in cells else ""
    return groups, list(filter(None, [missing, more]))


def _note(notes: list[str]) -> str:
    return f"Not shown: {'; '.join(notes)}." if notes else ""
