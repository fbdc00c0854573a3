"""A bar chart of counts or probabilities."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..arithmetic.logarithms import log
from ..display.notation import probability
from ..display.tables import Table
from .canvas import COLOURS, MARGIN, PLOT, Canvas, Chart, room_for, scale, text_bar, ticks


class Series(NamedTuple):
    """One class's counts and, in a histogram, its scaled normal curve."""

    name: str
    counts: Sequence[Any]
    normal: Callable[[float], float] | None = None
    summary: str = ""


def draw_bars(title: str, column: str, values: list[str], series: list[Series], note: str) -> Chart:
    """How many rows have each value, or how probable it is, with a bar for each series."""
    sizes = [size for each in series for size in each.counts if size is not None]
    largest = max(sizes, default=0) or 1
    counted = int in map(type, sizes)
    unit = "rows" if counted else "probability"

    def written(size: float | None) -> str:
        if size is None:
            return "-"
        return str(size) if counted else probability(log(size), places=3).text

    # As text.
    header = [column, "", unit, ""]
    rows = []
    for place, value in enumerate(values):
        for n, each in enumerate(series):
            count = each.counts[place]
            bar = text_bar(count, largest)
            rows.append([value if n == 0 else "", each.name, written(count), bar])
    if len(series) == 1:
        for row in (header, *rows):
            del row[1]  # a lone series needs no name
    table = Table(header, rows, (), title, note, left=(0, 2) if len(series) == 1 else (0, 1, 3))

    # As a picture.
    left = 2 * MARGIN + room_for(values) + 12
    canvas = Canvas(title, left + PLOT + 70)
    top = canvas.legend(zip((each.name for each in series), COLOURS, strict=False))
    thick = 26 if len(series) == 1 else 17
    band = max(thick * len(series) + 12, room_for([column]) / len(values))
    marks = ticks(0, largest, least=counted)
    bottom = top + band * len(values)
    x = scale(0, marks[-1], left, left + PLOT)
    canvas.x_axis(marks, x, top, bottom, unit)
    canvas.upright((top + bottom) / 2, column)
    for place, value in enumerate(values):
        middle = top + band * (place + 0.5)
        canvas.text(left - 8, middle, value, "end")
        for n, each in enumerate(series):
            y = middle + thick * (n - len(series) / 2)
            count = each.counts[place]
            canvas.box(left, x(count or 0), y, y + thick, COLOURS[n])
            canvas.text(x(count or 0) + 5, y + thick / 2, written(count))
    return Chart(table, canvas.finished(bottom + 60, note))
