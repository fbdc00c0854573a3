"""What every chart is made of: a white panel, text, boxes, axes and a legend."""

import math
import os
import re
from collections.abc import Callable, Iterable, Sequence

from ..display.tables import Table, width
from ..display.terminal import as_text
from ..display.web import markup
from ..display.words import quoted
from ..inputs.paths import write_file

# Paul Tol's colours. The first three differ in lightness, so they stay apart for colour-blind
# readers and in grey print. A class takes its colour from its place in sorted order.
COLOURS = ("#004488", "#ddaa33", "#bb5566", "#66ccee", "#228833", "#aa3377")
INK = "#1a1a1a"
GREY = "#999999"
FAINT = "#dddddd"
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
    """An SVG picture being drawn. Its white background keeps it clear on a dark page."""

    def __init__(self, title: str, across: float) -> None:
        self.title = title
        self.across = max(across, _room_for_title(title))
        self.elements: list[str] = []

    def text(self, x: float, y: float, text: str, anchor: str = "start", style: str = "") -> None:
        """Text, centred on the height `y`."""
        self.elements.append(_text(x, y, text, anchor, style))

    def upright(self, y: float, text: str) -> None:
        """The name of a vertical axis."""
        self.text(MARGIN, y, text, "middle", f' transform="rotate(-90 {MARGIN} {y:.1f})"')

    def box(self, x1: float, x2: float, y1: float, y2: float, colour: str) -> None:
        """A rectangle, outlined so that a pale or thin one shows."""
        self.elements.append(
            f'<rect x="{min(x1, x2):.1f}" y="{min(y1, y2):.1f}" width="{abs(x2 - x1):.1f}" '
            f'height="{abs(y2 - y1):.1f}" fill="{colour}" stroke="{INK}" stroke-width="0.5"/>'
        )

    def line(self, *points: tuple[float, float], colour: str = INK, thick: int = 1) -> None:
        """A line through some points."""
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        self.elements.append(
            f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{thick}"/>'
        )

    def arrow(self, x: float, y: float) -> None:
        """The head of an arrow at the end of a bar, which shows that the bar goes on for ever."""
        self.line((x + 3, y - 9), (x + 11, y), (x + 3, y + 9), thick=2)

    def shade(self, shapes: Iterable[Sequence[tuple[float, float]]], colour: str) -> None:
        """Some polygons as one pale region, so that there is no seam between them."""
        corners = (" ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in each) for each in shapes)
        path = "".join(f"M{each}Z" for each in corners)
        self.elements.append(f'<path d="{path}" fill="{colour}" fill-opacity="0.22"/>')

    def point(self, x: float, y: float, series: int, larger: float = 1) -> None:
        """A marker, with a shape as well as a colour for its series."""
        corners = (12, 4, 3, 5, 6, 3)[series]
        twist = (0, 0.5, 0, 0, 0, 0.5)[series]
        turns = (2 * math.pi * (n + twist) / corners for n in range(corners))
        size = larger * (3.4 + 12 / corners**2)  # so that each shape looks as big
        path = " ".join(f"{x + size * math.sin(t):.1f},{y - size * math.cos(t):.1f}" for t in turns)
        self.elements.append(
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
            self.across = max(self.across, room_for([note]) + 2 * MARGIN)
            down = down + 22
        return "\n".join([*_head(self.title, self.across, down), *self.elements, "</svg>\n"])


def _text(x: float, y: float, text: str, anchor: str, style: str) -> str:
    place = f'x="{x:.1f}" y="{y + 4.5:.1f}" text-anchor="{anchor}"'
    return f"<text {place}{style}>{markup(text)}</text>"


def _room_for_title(title: str) -> float:
    return room_for([title]) * 1.25 + 2 * MARGIN


def _head(title: str, across: float, down: float) -> list[str]:
    """The first lines of an SVG: all that depends on its title and its size."""
    size = f'width="{round(across)}" height="{round(down)}"'
    return [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        f'viewBox="0 0 {round(across)} {round(down)}" '
        f'role="img" font-family="sans-serif" font-size="13" fill="{INK}">',
        f"<title>{markup(title)}</title>",
        f'<rect {size} rx="6" fill="#ffffff"/>',
        _text(MARGIN, 26, title, "start", ' font-size="16" font-weight="bold"'),
    ]


def _retitled(svg: str, title: str) -> str:
    """A finished picture with another title, and wider if that needs it."""
    across, down = map(int, re.findall(r'(?:width|height)="(\d+)"', svg)[:2])
    head = _head(title, max(across, _room_for_title(title)), down)
    return "\n".join([*head, *svg.split("\n")[len(head) :]])


class Chart:
    """A chart: text in a terminal, a picture in a notebook, and `save` for a file."""

    def __init__(self, table: Table, svg: str) -> None:
        self._text = as_text([table])
        self._svg = svg

    def __repr__(self) -> str:
        return self._text

    def _repr_svg_(self) -> str:
        return self._svg

    def save(self, path: str | os.PathLike[str], title: str | None = None) -> None:
        """Write the picture to an SVG file, which any web browser opens.

        `title` replaces the chart's own. An old file stays whole if the save fails.

        >>> import naivebayes as nb, os, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     nb.study.bar_chart(nb.datasets.golf(), "Play").save(f"{folder}/play.svg")
        ...     os.listdir(folder)
        ['play.svg']
        """
        if not os.fspath(path).lower().endswith(".svg"):
            raise ValueError(f"A chart is saved as SVG, so end {quoted(os.fspath(path))} in .svg.")
        write_file(self._svg if title is None else _retitled(self._svg, str(title)), path)


BAR = 40  # characters in the longest text bar


def text_bar(size: float, largest: float, length: int = BAR) -> str:
    """A bar of up to `length` characters. It is empty only for 0."""
    return "#" * max(1, round(size / largest * length)) if size else ""
