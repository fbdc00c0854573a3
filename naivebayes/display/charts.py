"""Every chart, as text for a terminal and as SVG for a notebook or a file."""

from functools import singledispatch
from typing import Any

from ..arithmetic.logarithms import log
from ..charts.bars import Bars, Series
from ..charts.canvas import COLOURS, Chart
from ..charts.curves import Curves
from ..charts.log_odds import Steps
from ..frequencies import ProbabilityTable
from ..inputs.cells import as_number
from ..inputs.messages import ErrorsIn, not_among
from ..likelihoods.gaussian import Bells
from ..working import Working
from .layouts import counted_or_stated, likeliest_first, shortened, values_to_show
from .tables import MOST_ROWS, cut, left_out
from .words import name, quoted


@singledispatch
def chart_of(thing: object, at: object = None) -> Chart:
    """The chart of a result. Each type of result that has one registers it below."""
    raise NotImplementedError(f"{type(thing).__name__} has no chart.")


# A column's likelihoods: bell curves for numbers, and bars for categories.


@chart_of.register
def _bars(table: ProbabilityTable, at: Any = None) -> Chart:
    about, (labels, more_classes) = counted_or_stated(table), cut(table, len(COLOURS), "class")
    if at is not None and table.vocabulary.match(at) is None:
        raise ValueError(f"In at=: {not_among(at, table.vocabulary, 'value')}")
    wanted = values_to_show(table) if at is None else [table.vocabulary.match(at)]
    values, more_values = cut(wanted, MOST_ROWS, "value")
    if not values:
        raise ValueError(f"{quoted(about.feature)} has no values, so there is nothing to draw.")
    series = [
        Series(name(k), [float(table.cell(k, v)) if table.has(k, v) else None for v in values])
        for k in labels
    ]
    title = f"P({name(about.feature)} | {name(about.target)})"
    note = left_out(more_values, more_classes)
    return Bars(title, name(about.feature), list(map(name, values)), series, note).chart()


@chart_of.register(Bells)
def _bells(bells: Bells, at: Any = None) -> Chart:
    if not bells.varies:
        raise ValueError(f"{quoted(bells.feature)} does not vary, so it has no bells to draw.")
    with ErrorsIn("at="):
        x = None if at is None else as_number(at)
    return Curves(bells, x).chart()


# A working: how far each factor moves the log-odds between two classes.


@chart_of.register
def _evidence(working: Working, at: object = None) -> Chart:
    if len(working.priors) < 2:
        raise ValueError("This model has one class, so there are no odds to draw. It needs two.")
    first, second = labels = likeliest_first(working)[:2]
    steps = [("prior", log(working.priors[first]) - log(working.priors[second]))]
    for line in shortened(working.lines, labels):
        times = f" x {line.power}" if line.power > 1 else ""
        pull = log(line.by_class[first]) - log(line.by_class[second])
        steps.append((line.event + times, line.power * pull))
    # The other charts show only the classes that have a colour. Here any other borrows a spare one.
    own = dict(zip(working.priors, COLOURS, strict=False))
    spare = [colour for colour in COLOURS if colour not in map(own.get, labels)]
    colours = [own.get(label) or spare.pop() for label in labels]
    return Steps(steps, name(first), name(second), colours).chart()
