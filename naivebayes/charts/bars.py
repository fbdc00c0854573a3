"""A bar chart of counts or probabilities."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..arithmetic.logarithms import log
from ..display.notation import probability
from ..display.tables import Table
from .canvas import COLOURS, MARGIN, PLOT, Canvas, Drawing, room_for, scale, text_bar, ticks


class Series(NamedTuple):
    """One class's counts and, in a histogram, its scaled normal curve."""

    name: str
    counts: Sequence[Any]
    normal: Callable[[float], float] | None = None
    summary: str = ""


class Bars(Drawing):
    """How many rows have each value, or how probable it is, with a bar for each series."""

    def __init__(
        self, title: str, column: str, values: list[str], series: list[Series], note: str
    ) -> None:
        self._title, self._column, self._values = title, column, values
        self._series, self._note = series, note
        sizes = [size for each in series for size in each.counts if size is not None]
        self._largest, self._counted = max(sizes, default=0) or 1, int in map(type, sizes)
        self._unit = "rows" if self._counted else "probability"

    def _size(self, size: float | None) -> str:
        if size is None:
            return "-"
        return str(size) if self._counted else probability(log(size), places=3).text

    def table(self) -> Table:
        header, rows = [self._column, "", self._unit, ""], []
        for place, value in enumerate(self._values):
            for n, each in enumerate(self._series):
                count = each.counts[place]
                bar = text_bar(count, self._largest)
                rows.append([value if n == 0 else "", each.name, self._size(count), bar])
        if len(self._series) > 1:
            return Table(header, rows, (), self._title, self._note, left=(0, 1, 3))
        for row in (header, *rows):
            del row[1]  # a lone series needs no name
        return Table(header, rows, (), self._title, self._note, left=(0, 2))

    def svg(self) -> str:
        left = 2 * MARGIN + room_for(self._values) + 12
        canvas = Canvas(self._title, left + PLOT + 70)
        top = canvas.legend(zip((each.name for each in self._series), COLOURS, strict=False))
        thick = 26 if len(self._series) == 1 else 17
        band = max(thick * len(self._series) + 12, room_for([self._column]) / len(self._values))
        marks, bottom = ticks(0, self._largest, least=self._counted), top + band * len(self._values)
        x = scale(0, marks[-1], left, left + PLOT)
        canvas.x_axis(marks, x, top, bottom, self._unit)
        canvas.upright((top + bottom) / 2, self._column)
        for place, value in enumerate(self._values):
            middle = top + band * (place + 0.5)
            canvas.text(left - 8, middle, value, "end")
            for n, each in enumerate(self._series):
                y, count = middle + thick * (n - len(self._series) / 2), each.counts[place]
                canvas.box(left, x(count or 0), y, y + thick, COLOURS[n])
                canvas.text(x(count or 0) + 5, y + thick / 2, self._size(count))
        return canvas.finished(bottom + 60, self._note)
