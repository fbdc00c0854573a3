"""Bar charts and histograms, each as text for a terminal and as SVG for a notebook or a file."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ..results.exact import log
from ..results.printable import Chart
from .forms import as_text
from .numbers import centre, probability
from .svg import COLOURS, MARGIN, PLOT, Canvas, room_for, scale, ticks
from .table import Table

BAR = 40  # characters in the longest text bar


class Drawing(ABC):
    """What a chart shows, and the two ways to draw it."""

    @abstractmethod
    def table(self) -> Table:
        """The chart as text."""

    @abstractmethod
    def svg(self) -> str:
        """The chart as a picture."""

    def chart(self) -> Chart:
        """The finished chart."""
        return Chart(as_text([self.table()]), self.svg())


def text_bar(size: float, largest: float, length: int = BAR) -> str:
    """A bar of up to `length` characters. It is empty only for 0."""
    return "#" * max(1, round(size / largest * length)) if size else ""


class Series(NamedTuple):
    """One class's counts and, in a histogram, the height of its bell at any number."""

    name: str
    counts: Sequence[Any]
    bell: Callable[[float], float] | None = None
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
        grouped = len(self._series) > 1
        rows = [
            [
                value * (n == 0),
                *[each.name] * grouped,
                self._size(count),
                text_bar(count, self._largest),
            ]
            for place, value in enumerate(self._values)
            for n, each in enumerate(self._series)
            for count in [each.counts[place]]
        ]
        header = [self._column, *[""] * grouped, self._unit, ""]
        return Table(header, rows, (), self._title, self._note, (0, 1, 3) if grouped else (0, 2))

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


class Histogram(Drawing):
    """How many rows fall between each pair of edges: a panel for each series, under its bell."""

    def __init__(
        self, title: str, column: str, edges: list[float], series: list[Series], note: str
    ) -> None:
        self._title, self._column, self._edges = title, column, edges
        self._series, self._note = series, note

    def table(self) -> Table:
        largest, length = max(max(s.counts) for s in self._series), BAR // len(self._series)
        length = max(8, length)
        header, rows = [self._column], []
        for each in self._series:
            header += ["rows", each.name]
        for place, (low, high) in enumerate(pairwise(self._edges)):
            rows.append([f"{centre(low, high - low)} to {centre(high, high - low)}"])
            for each in self._series:
                bar = text_bar(each.counts[place], largest, length).ljust(length + 1)
                height = each.bell((low + high) / 2) / largest * length if each.bell else 0
                if height >= 0.5:
                    at = min(round(height) - 1, length) if height >= 1 else 0
                    bar = f"{bar[:at]}*{bar[at + 1 :]}"
                rows[-1] += [str(each.counts[place]), bar.rstrip()]
        bells = "; ".join(f"{each.name}, {each.summary}" for each in self._series)
        caption = f"* marks the fitted bell: {bells}. {self._note}".strip()
        return Table(header, rows, (), self._title, caption, range(0, len(header), 2))

    def svg(self) -> str:
        low, high, left = self._edges[0], self._edges[-1], 84
        canvas = Canvas(self._title, left + PLOT + 130)
        entries = zip((each.name for each in self._series), COLOURS, strict=False)
        top = canvas.legend([*entries, ("fitted bell", None)])
        tall = 220 if len(self._series) == 1 else 120
        bottom, x = top + (tall + 34) * len(self._series), scale(low, high, left, left + PLOT + 80)
        canvas.upright((top + bottom) / 2, "rows")
        marks = [m for m in ticks(low, high, 8, least=self._edges[1] - low) if low <= m <= high]
        canvas.x_axis(marks if len(marks) > 1 else self._edges, x, bottom, bottom, self._column)
        points = [low + (high - low) * (i / 120) for i in range(121)]
        fullest = max(max(each.counts) for each in self._series)
        peak = max((each.bell(p) for each in self._series if each.bell for p in points), default=0)
        # A bell much narrower than a bar is cut off, or it would flatten the bars.
        heights = ticks(0, max(fullest * 1.05, min(peak, fullest * 2)), 3, least=1)
        for n, each in enumerate(self._series):
            floor = top + (tall + 34) * (n + 1)
            y = scale(0, heights[-1], floor, floor - tall)
            canvas.text(left, floor - tall - 13, f"{each.name}: {each.summary}")
            canvas.y_axis(heights, y, left, x(high))
            for (start, end), count in zip(pairwise(self._edges), each.counts, strict=True):
                if count:
                    canvas.box(x(start), x(end), floor, y(count), COLOURS[n])
            if each.bell:
                curve = [(x(p), y(min(each.bell(p), heights[-1]))) for p in points]
                canvas.line(*curve, colour="#fff", thick=4)  # so that it shows against a dark bar
                canvas.line(*curve, thick=2)
        return canvas.finished(bottom + 60, self._note)
