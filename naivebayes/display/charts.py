"""Three charts, each as text bars for a terminal and as SVG for a notebook or a file."""

import math
import os
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from .render import as_text
from .svg import COLOURS, FAINT, INK, MARGIN, Canvas, room_for, scale, tick_label, ticks
from .table import Table
from .words import quoted

BAR = 40  # characters in the longest text bar
PLOT = 440  # pixels across the plotting area


class Chart:
    """A chart: text bars in a terminal, a picture in a notebook, and `save` for a file."""

    def _table(self) -> Table:
        raise NotImplementedError

    def _repr_svg_(self) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        return as_text([self._table()])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to an SVG file, which any web browser opens.

        >>> import naivebayes as nb, os, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     nb.study.bar_chart(nb.datasets.golf(), "Play").save(f"{folder}/play.svg")
        ...     os.listdir(folder)
        ['play.svg']
        """
        if not os.fspath(path).lower().endswith(".svg"):
            raise ValueError(f"A chart is saved as SVG, so end {quoted(os.fspath(path))} in .svg.")
        picture = self._repr_svg_()
        with open(path, "w", encoding="utf-8", newline="\n") as file:
            file.write(picture)


def _bar(size: float, largest: float, length: int = BAR) -> str:
    return "#" * max(1, round(size / largest * length)) if size else ""


class Series(NamedTuple):
    """One class's counts and, in a histogram, the height of its bell at any number."""

    name: str
    counts: Sequence[int]
    bell: Callable[[float], float] | None = None
    summary: str = ""


class Bars(Chart):
    """How many rows have each value, with a bar for each series."""

    def __init__(
        self, title: str, column: str, values: list[str], series: list[Series], note: str
    ) -> None:
        self._title, self._column, self._values = title, column, values
        self._series, self._note = series, note
        self._largest = max(1, *(count for each in series for count in each.counts))

    def _table(self) -> Table:
        grouped = len(self._series) > 1
        rows = [
            [value * (n == 0), *[each.name] * grouped, str(count), _bar(count, self._largest)]
            for place, value in enumerate(self._values)
            for n, each in enumerate(self._series)
            for count in [each.counts[place]]
        ]
        header = [self._column, *[""] * grouped, "rows", ""]
        return Table(header, rows, (), self._title, self._note, (0, 1, 3) if grouped else (0, 2))

    def _repr_svg_(self) -> str:
        left = 2 * MARGIN + room_for(self._values) + 12
        canvas = Canvas(self._title, left + PLOT + 70)
        top = canvas.legend(zip((each.name for each in self._series), COLOURS, strict=False))
        thick = 26 if len(self._series) == 1 else 17
        band = max(thick * len(self._series) + 12, room_for([self._column]) / len(self._values))
        marks, bottom = ticks(0, self._largest, least=1), top + band * len(self._values)
        x = scale(0, marks[-1], left, left + PLOT)
        canvas.x_axis(marks, x, top, bottom, "rows")
        canvas.upright((top + bottom) / 2, self._column)
        for place, value in enumerate(self._values):
            middle = top + band * (place + 0.5)
            canvas.text(left - 8, middle, value, "end")
            for n, each in enumerate(self._series):
                y, count = middle + thick * (n - len(self._series) / 2), each.counts[place]
                canvas.box(left, x(count), y, y + thick, COLOURS[n])
                canvas.text(x(count) + 5, y + thick / 2, f"{count:,}")
        return canvas.finished(bottom + 60, self._note)


class Histogram(Chart):
    """How many rows fall between each pair of edges: a panel for each series, under its bell."""

    def __init__(
        self, title: str, column: str, edges: list[float], series: list[Series], note: str
    ) -> None:
        self._title, self._column, self._edges = title, column, edges
        self._series, self._note = series, note

    def _table(self) -> Table:
        largest, length = max(max(s.counts) for s in self._series), BAR // len(self._series)
        length = max(8, length)
        header, rows = [self._column], []
        for each in self._series:
            header += ["rows", each.name]
        for place, (low, high) in enumerate(pairwise(self._edges)):
            rows.append([f"{tick_label(low)} to {tick_label(high)}"])
            for each in self._series:
                bar = _bar(each.counts[place], largest, length).ljust(length + 1)
                height = each.bell((low + high) / 2) / largest * length if each.bell else 0
                if height >= 0.5:
                    at = min(round(height) - 1, length) if height >= 1 else 0
                    bar = f"{bar[:at]}*{bar[at + 1 :]}"
                rows[-1] += [str(each.counts[place]), bar.rstrip()]
        bells = "; ".join(f"{each.name}, {each.summary}" for each in self._series)
        caption = f"* marks the fitted bell: {bells}. {self._note}".strip()
        return Table(header, rows, (), self._title, caption, range(0, len(header), 2))

    def _repr_svg_(self) -> str:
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
            for mark in heights:
                canvas.line((left, y(mark)), (x(high), y(mark)), colour=FAINT if mark else INK)
                canvas.text(left - 6, y(mark), tick_label(mark), "end")
            for (start, end), count in zip(pairwise(self._edges), each.counts, strict=True):
                if count:
                    canvas.box(x(start), x(end), floor, y(count), COLOURS[n])
            if each.bell:
                canvas.line(*((x(p), y(min(each.bell(p), heights[-1]))) for p in points), thick=2)
        return canvas.finished(bottom + 60, self._note)


class Steps(Chart):
    """Log-odds as a walk: each step starts where the last one ended."""

    def __init__(self, steps: list[tuple[str, float]], first: str, second: str) -> None:
        # An infinite step ends the walk, so those go last.
        self._steps = sorted(steps, key=lambda step: math.isinf(step[1]))
        self._total = sum(pull for _, pull in steps)
        self._first, self._second = first, second
        self._title = f"From the prior to the answer: {first} against {second}"

    def _amount(self, pull: float) -> str:
        if math.isinf(pull):
            return f"rules out {self._second}"
        return f"{round(pull, 2) + 0.0:+.2f}" if abs(pull) < 1e6 else f"{pull:+.2e}"

    def _table(self) -> Table:
        everything = [*self._steps, ("answer", self._total)]
        largest = max((abs(p) for _, p in everything if math.isfinite(p)), default=0) or 1
        rows = []
        for text, pull in everything:
            bar = _bar(min(abs(pull), largest), largest, 20) if abs(pull) >= 0.005 else ""
            sides = ["", bar + ">" * math.isinf(pull)] if pull > 0 else [bar, ""]
            rows.append([text, self._amount(pull), sides[0], "|", sides[1]])
        header = ["", "log-odds", self._second, "|", self._first]
        return Table(header, rows[:-1], rows[-1:], self._title, left=(0, 3, 4))

    def _repr_svg_(self) -> str:
        ends = [0.0, *accumulate(pull for _, pull in self._steps)]
        finite = [end for end in ends if math.isfinite(end)]
        beyond = (max(finite) - min(finite)) / 3 + 1 if math.isinf(self._total) else 0
        marks = ticks(min(finite), max(finite) + beyond)
        bars = [(*step, *span) for step, span in zip(self._steps, pairwise(ends), strict=True)]
        bars.append(("answer", self._total, 0, self._total))
        left = MARGIN + room_for(bar[0] for bar in bars) + 16
        right = left + PLOT + room_for(self._amount(bar[1]) for bar in bars) + 16
        canvas = Canvas(self._title, right + MARGIN)
        names = f"favours {self._first}", f"favours {self._second}", "answer"
        top = canvas.legend(zip(names, (*COLOURS[:2], COLOURS[-1]), strict=True))
        bottom, x = top + 28 * len(bars), scale(marks[0], marks[-1], left, left + PLOT)
        canvas.x_axis(marks, x, top, bottom, "log-odds (0 is even)")
        canvas.line((x(0), top), (x(0), bottom))
        for n, (text, pull, start, end) in enumerate(bars):
            y = top + 28 * (n + 0.5)
            colour = COLOURS[-1] if n == len(self._steps) else COLOURS[pull < 0]
            start, end = (x(min(edge, marks[-1])) for edge in (start, end))
            canvas.text(left - 10, y, text, "end")
            canvas.box(start, end, y - 9, y + 9, colour)
            if math.isinf(pull):  # an arrow, since the bar goes on for ever
                canvas.line((end + 3, y - 9), (end + 11, y), (end + 3, y + 9), thick=2)
            if n < len(self._steps):
                canvas.line((end, y - 9), (end, y + 37))
            canvas.text(right, y, self._amount(pull), "end")
        return canvas.finished(bottom + 60)
