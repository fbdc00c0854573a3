"""Every chart, as text for a terminal and as SVG for a notebook or a file."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import singledispatch
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple

from ..frequencies import ProbabilityTable
from ..inputs.cells import as_number
from ..inputs.messages import ErrorsIn, not_among
from ..likelihoods.gaussian import Bells
from ..results.exact import exp, log
from ..results.printable import Chart
from ..results.words import figure, name, quoted
from ..working import Working
from .layouts import counted_or_stated, likeliest_first, shortened, values_to_show
from .notation import centre, magnitude, probability
from .tables import MOST_ROWS, Table, as_text, cut, left_out, markup, width


@singledispatch
def chart_of(thing: object, at: object = None) -> Chart:
    """The chart of a result. Each type of result that has one registers it below."""
    raise NotImplementedError(f"{type(thing).__name__} has no chart.")


# The parts of every picture: a white panel, text, boxes, axes and a legend.

# Paul Tol's colours. The first three differ in lightness, so they stay apart for colour-blind
# readers and in grey print. A class takes its colour from its place in sorted order.
COLOURS = ("#004488", "#ddaa33", "#bb5566", "#66ccee", "#228833", "#aa3377")
INK, GREY, FAINT = "#1a1a1a", "#999999", "#dddddd"
PLOT = 440  # pixels across the plotting area
LETTER = 7.6  # pixels for one terminal cell of text, on the generous side
MARGIN = 20

Scale = Callable[[float], float]


def ticks(low: float, high: float, about: int = 6, least: float = 0) -> list[float]:
    """Round numbers, 1, 2 or 5 times a power of ten apart, from `low` or less to `high` or more."""
    if low == high:
        low, high = low - (abs(low) or 1) / 2, high + (abs(high) or 1) / 2
    rough = max((high - low) / about, least, 16 * math.ulp(max(abs(low), abs(high))), 1e-307)
    exponent = math.floor(math.log10(rough))
    digit = next(d for d in (1, 2, 5, 10) if d * 10.0**exponent >= rough * 0.75)
    step = digit * 10.0**exponent
    # Written out and read back, so that three steps of 0.1 are 0.3 and no more.
    span = range(math.floor(low / step) - 1, math.ceil(high / step) + 2)
    marks = [float(f"{n * digit}e{exponent}") for n in span]
    first = max(mark for mark in marks if mark <= low)
    return [mark for mark in marks if first <= mark <= min(m for m in marks if m >= high)]


def tick_label(mark: float) -> str:
    """A round number, in few characters."""
    return f"{mark:,.15g}" if abs(mark) >= 10_000 else f"{mark:.15g}"


def scale(low: float, high: float, start: float, end: float) -> Scale:
    """The function that takes `low` to `start` and `high` to `end`."""
    return lambda value: start + (value - low) / (high - low) * (end - start)


def room_for(texts: Iterable[str]) -> float:
    """The pixels that the longest of some texts needs."""
    return LETTER * max(map(width, texts), default=0)


class Canvas:
    """An SVG picture being drawn. It has its own white ground, so it reads on a dark page too."""

    def __init__(self, title: str, across: float) -> None:
        self.title, self.across = title, max(across, room_for([title]) * 1.25 + 2 * MARGIN)
        self.parts: list[str] = []
        self.text(MARGIN, 26, title, style=' font-size="16" font-weight="bold"')

    def text(self, x: float, y: float, text: str, anchor: str = "start", style: str = "") -> None:
        """Text, centred on the height `y`."""
        self.parts.append(
            f'<text x="{x:.1f}" y="{y + 4.5:.1f}" text-anchor="{anchor}"{style}>'
            f"{markup(text)}</text>"
        )

    def upright(self, y: float, text: str) -> None:
        """The name of a vertical axis."""
        self.text(MARGIN, y, text, "middle", f' transform="rotate(-90 {MARGIN} {y:.1f})"')

    def box(self, x1: float, x2: float, y1: float, y2: float, colour: str) -> None:
        """A rectangle, outlined so that a pale or thin one shows."""
        self.parts.append(
            f'<rect x="{min(x1, x2):.1f}" y="{min(y1, y2):.1f}" width="{abs(x2 - x1):.1f}" '
            f'height="{abs(y2 - y1):.1f}" fill="{colour}" stroke="{INK}" stroke-width="0.5"/>'
        )

    def line(self, *points: tuple[float, float], colour: str = INK, thick: int = 1) -> None:
        """A line through some points."""
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        self.parts.append(
            f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{thick}"/>'
        )

    def shade(self, x1: float, x2: float, y1: float, y2: float, colour: str) -> None:
        """A pale rectangle with no outline, which joins its neighbours without a seam."""
        self.parts.append(
            f'<rect x="{x1:.0f}" y="{y1:.0f}" width="{round(x2) - round(x1)}" '
            f'height="{round(y2) - round(y1)}" fill="{colour}" fill-opacity="0.22"/>'
        )

    def point(self, x: float, y: float, series: int, larger: float = 1) -> None:
        """A marker, with a shape as well as a colour for its series."""
        corners = (12, 4, 3, 5, 6, 3)[series]
        twist = (0, 0.5, 0, 0, 0, 0.5)[series]
        turns = (2 * math.pi * (n + twist) / corners for n in range(corners))
        size = larger * (3.4 + 12 / corners**2)  # so that each shape looks as big
        path = " ".join(f"{x + size * math.sin(t):.1f},{y - size * math.cos(t):.1f}" for t in turns)
        self.parts.append(
            f'<polygon points="{path}" fill="{COLOURS[series]}" stroke="#fff" stroke-width="0.6"/>'
        )

    def y_axis(self, marks: Sequence[float], y: Scale, left: float, right: float) -> None:
        """The numbers of a vertical axis, with faint lines across."""
        for mark in marks:
            self.line((left, y(mark)), (right, y(mark)), colour=FAINT)
            self.text(left - 6, y(mark), tick_label(mark), "end")

    def x_axis(
        self, marks: Sequence[float], x: Scale, top: float, bottom: float, name: str
    ) -> None:
        """A labelled horizontal axis, with faint lines up to `top`."""
        labels = list(map(tick_label, marks))
        every = math.ceil((room_for(labels) + 6) / (x(marks[1]) - x(marks[0])))
        for mark, label in list(zip(marks, labels, strict=True))[::every]:
            self.line((x(mark), top), (x(mark), bottom), colour=FAINT)
            self.line((x(mark), bottom), (x(mark), bottom + 4))
            self.text(x(mark), bottom + 15, label, "middle")
        self.line((x(marks[0]), bottom), (x(marks[-1]), bottom))
        self.text((x(marks[0]) + x(marks[-1])) / 2, bottom + 37, name, "middle")

    def legend(self, entries: Iterable[tuple[str, str | int | None]]) -> float:
        """Names under the title, each with a colour, a series' marker, or None for a curve.

        It returns the height at which it ends.
        """
        x, y = float(MARGIN), 54.0
        for text, colour in entries:
            needed = room_for([text]) + 40
            if x > MARGIN and x + needed > self.across:
                x, y = MARGIN, y + 22
            if isinstance(colour, int):
                self.point(x + 7, y, colour)
            elif colour:
                self.box(x, x + 14, y - 7, y + 7, colour)
            else:
                self.line((x - 2, y), (x + 16, y), thick=2)
            self.text(x + 21, y, text)
            x += needed
        return y + 22

    def finished(self, down: float, note: str = "") -> str:
        """The SVG, with a note at its foot."""
        if note:
            self.text(MARGIN, down, note)
            self.across, down = max(self.across, room_for([note]) + 2 * MARGIN), down + 22
        across, down = round(self.across), round(down)
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" '
                f'viewBox="0 0 {across} {down}" role="img" font-family="sans-serif" '
                f'font-size="13" fill="{INK}">',
                f"<title>{markup(self.title)}</title>",
                f'<rect width="{across}" height="{down}" rx="6" fill="#ffffff"/>',
                *self.parts,
                "</svg>\n",
            ]
        )


# Bar charts and histograms.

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


# A column's likelihoods: bell curves for numbers, and bars for categories.

REACH = 3.5  # standard deviations drawn on each side of a mean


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


class Curves(Drawing):
    """Each class's bell on one axis of density, and their heights at one number."""

    def __init__(self, bells: Bells, at: float | None) -> None:
        labels, more = cut(bells, len(COLOURS), "class")
        self.names, self.bells = list(map(name, labels)), [bells[label] for label in labels]
        self.at, self.column, self.note = at, name(bells.feature), left_out(more)
        self.title = f"p({self.column} | {name(bells.target)}): the density of each class"
        ends = [mean + side * REACH * stdev for mean, stdev in self.bells for side in (-1, 1)]
        ends += [] if at is None else [at]
        self.low, self.high = max(min(ends), -2e307), min(max(ends), 2e307)
        self.peak = min(max(exp(bell.log_density(bell.mean)) for bell in self.bells), 1e307)

    def heights(self, x: float) -> list[str]:
        """Each bell's height at a number, as the working writes it."""
        return [magnitude(max(bell.log_density(x), -1e300)).text for bell in self.bells]

    def table(self) -> Table:
        length, rows = max(8, BAR // len(self.bells)), []
        for x in sorted({*ticks(self.low, self.high, 16), *([] if self.at is None else [self.at])}):
            heights = [min(exp(bell.log_density(x)), self.peak) for bell in self.bells]
            bars = [text_bar(h, self.peak, length) if h > self.peak / 100 else "" for h in heights]
            rows.append([tick_label(x), *bars, "<--" if x == self.at else ""])
        caption = f"The longest bar is a density of about {figure(self.peak, 3)}. {self.note}"
        header = [self.column, *self.names, ""]
        if self.at is not None:
            pairs = zip(self.names, self.heights(self.at), strict=True)
            caption += f" Heights at {figure(self.at, 8)}: {'; '.join(map(' '.join, pairs))}."
        return Table(header, rows, (), self.title, " ".join(caption.split()), range(1, len(header)))

    def svg(self) -> str:
        across, up = ticks(self.low, self.high, 8), ticks(0, self.peak, 5)
        left = 46 + room_for(map(tick_label, up))
        canvas, right = Canvas(self.title, left + PLOT + 150), left + PLOT + 110
        names = self.names
        if self.at is not None:
            names = [f"{n}: {h}" for n, h in zip(names, self.heights(self.at), strict=True)]
        top = canvas.legend(zip(names, COLOURS, strict=False)) + 20
        x, y = scale(across[0], across[-1], left, right), scale(0, up[-1], top + 240, top)
        canvas.y_axis(up, y, left, right)
        canvas.x_axis(across, x, y(0), y(0), self.column)
        canvas.upright(top + 120, "density")

        def height(bell: Any, number: float) -> float:
            return y(min(exp(bell.log_density(number)), self.peak))

        for bell, colour in zip(self.bells, COLOURS, strict=False):
            near = (bell.mean + bell.stdev * step / 10 for step in range(-45, 46))
            points = [across[0], *(p for p in near if across[0] < p < across[-1]), across[-1]]
            canvas.line(*((x(p), height(bell, p)) for p in points), colour=colour, thick=3)
        if self.at is not None:
            canvas.line((x(self.at), top - 4), (x(self.at), y(0)))
            canvas.text(x(self.at), top - 13, f"at {figure(self.at, 8)}", "middle")
            for series, bell in enumerate(self.bells):
                canvas.point(x(self.at), height(bell, self.at), series, larger=1.5)
        return canvas.finished(top + 300, self.note)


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


class Steps(Drawing):
    """Log-odds as a walk: each step starts where the last one ended."""

    def __init__(
        self, steps: list[tuple[str, float]], first: str, second: str, colours: list[str]
    ) -> None:
        # An infinite step ends the walk, so those go last.
        self._steps = sorted(steps, key=lambda step: math.isinf(step[1]))
        self._total = sum(pull for _, pull in steps)
        self._first, self._second, self._colours = first, second, colours
        self._title = f"From the prior to the answer: {first} against {second}"

    def _amount(self, pull: float) -> str:
        if math.isinf(pull):
            return f"rules out {self._second}"
        return f"{round(pull, 2) + 0.0:+.2f}" if abs(pull) < 1e6 else f"{pull:+.2e}"

    def table(self) -> Table:
        everything = [*self._steps, ("answer", self._total)]
        largest = max((abs(p) for _, p in everything if math.isfinite(p)), default=0) or 1
        rows = []
        for text, pull in everything:
            bar = text_bar(min(abs(pull), largest), largest, 20) if abs(pull) >= 0.005 else ""
            if pull == math.inf:
                bar += ">"
            sides = ["", bar] if pull > 0 else [bar, ""]
            rows.append([text, self._amount(pull), sides[0], "|", sides[1]])
        header = ["", "log-odds", self._second, "|", self._first]
        return Table(header, rows[:-1], rows[-1:], self._title, left=(0, 3, 4))

    def svg(self) -> str:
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
        top = canvas.legend(zip(names, (*self._colours, GREY), strict=True))
        bottom, x = top + 28 * len(bars), scale(marks[0], marks[-1], left, left + PLOT)
        canvas.x_axis(marks, x, top, bottom, "log-odds (0 is even)")
        canvas.line((x(0), top), (x(0), bottom))
        for n, (text, pull, start, end) in enumerate(bars):
            y = top + 28 * (n + 0.5)
            colour = GREY if n == len(self._steps) else self._colours[pull < 0]
            start, end = (x(min(edge, marks[-1])) for edge in (start, end))
            canvas.text(left - 10, y, text, "end")
            canvas.box(start, end, y - 9, y + 9, colour)
            if math.isinf(pull):  # an arrow, since the bar goes on for ever
                canvas.line((end + 3, y - 9), (end + 11, y), (end + 3, y + 9), thick=2)
            if n < len(self._steps):
                canvas.line((end, y - 9), (end, y + 37))
            canvas.text(right, y, self._amount(pull), "end")
        return canvas.finished(bottom + 60)


# Points on two axes, over the regions that a model gives to each class.

Point = tuple[float, float, int]  # across, up, and which series it is of
Regions = Callable[[list[tuple[float, float]]], list[int | None]]  # the series of each place
MARKERS, GROUNDS = "ox#@*%", ".-~:'`"  # for each series' points and its region, in a terminal


class Scatter(Drawing):
    """`axes` names the two columns, and `names` the series."""

    def __init__(
        self,
        title: str,
        axes: list[str],
        names: list[str],
        points: list[Point],
        regions: Regions | None,
        note: str,
    ) -> None:
        self.title, self.axes, self.names, self.note = title, axes, names, note
        self.points, self.regions = points, regions
        xs, ys, _ = zip(*points, strict=True)
        self.across, self.up = ticks(min(xs), max(xs), 8), ticks(min(ys), max(ys))

    def ground(self, columns: int, rows: int) -> list[list[int | None]]:
        """The series whose region each cell of a grid lies in, from the top left."""
        x = scale(-0.5, columns - 0.5, self.across[0], self.across[-1])
        y = scale(-0.5, rows - 0.5, self.up[-1], self.up[0])
        places = [(x(column), y(row)) for row in range(rows) for column in range(columns)]
        found = self.regions(places) if self.regions else list[int | None]([None] * len(places))
        return [found[start : start + columns] for start in range(0, len(found), columns)]

    def table(self) -> Table:
        columns, rows = 64, 22
        cells = [
            [" " if s is None else GROUNDS[s] for s in row] for row in self.ground(columns, rows)
        ]
        x = scale(self.across[0], self.across[-1], 0, columns - 1e-9)
        y = scale(self.up[-1], self.up[0], 0, rows - 1e-9)
        for across, up, series in self.points:
            cells[int(y(up))][int(x(across))] = MARKERS[series]
        numbers = {int(y(mark)): tick_label(mark) for mark in self.up}
        lines = [[numbers.get(n, ""), "|" + "".join(row)] for n, row in enumerate(cells)]
        low, high = tick_label(self.across[0]), tick_label(self.across[-1])
        axis = f" {low}{self.axes[0].center(columns - len(low + high))}{high}"
        caption = f"Points: {', '.join(map('{} {}'.format, MARKERS, self.names))}. "
        if self.regions:
            caption += f"Predicted: {', '.join(map('({}) {}'.format, GROUNDS, self.names))}. "
        return Table([self.axes[1], ""], lines, [["", axis]], self.title, caption + self.note, (1,))

    def svg(self) -> str:
        left, (columns, rows) = 46 + room_for(map(tick_label, self.up)), (130, 90)
        canvas, right = Canvas(self.title, left + PLOT + 120), left + PLOT + 80
        top = canvas.legend((name, series) for series, name in enumerate(self.names))
        bottom = top + 360
        x = scale(self.across[0], self.across[-1], left, right)
        y = scale(self.up[0], self.up[-1], bottom, top)
        canvas.y_axis(self.up, y, left, right)
        canvas.x_axis(self.across, x, top, bottom, self.axes[0])
        canvas.upright((top + bottom) / 2, self.axes[1])
        cell_x, cell_y = scale(0, columns, left, right), scale(0, rows, top, bottom)
        for row, cells in enumerate(self.ground(columns, rows)):
            start = 0
            for series, run in groupby(cells):
                end = start + len(list(run))
                if series is not None:
                    box = cell_x(start), cell_x(end), cell_y(row), cell_y(row + 1)
                    canvas.shade(*box, COLOURS[series])
                start = end
        for across, up, series in self.points:
            canvas.point(x(across), y(up), series)
        shading = "Shading is the class that the model predicts. " if self.regions else ""
        return canvas.finished(bottom + 60, (shading + self.note).strip())
