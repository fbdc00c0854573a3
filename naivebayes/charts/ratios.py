"""A bar for each likelihood ratio, in the colour of the class that it favours."""

import math
from typing import NamedTuple

from ..display.tables import Table
from ..display.words import figure
from .canvas import MARGIN, PLOT, Canvas, Chart, room_for, scale, text_bar, ticks


class Bar(NamedTuple):
    """A value or word, the class that it favours and that class's colour, and the ratio."""

    event: str
    favours: str
    colour: str
    ratio: float

    @property
    def amount(self) -> str:
        return "infinite" if math.isinf(self.ratio) else figure(self.ratio, 3)


def draw_ratios(title: str, bars: list[Bar], note: str) -> Chart:
    """The bars, in order. An infinite one runs to the end of the axis, and has an arrow."""
    largest = max((bar.ratio for bar in bars if math.isfinite(bar.ratio)), default=1)
    has_infinite = any(math.isinf(bar.ratio) for bar in bars)
    marks = ticks(0, min(largest, 1e300) * (1.25 if has_infinite else 1))

    # As text.
    rows = []
    for bar in bars:
        arrow = ">" if math.isinf(bar.ratio) else ""
        drawn = text_bar(min(bar.ratio, marks[-1]), marks[-1]) + arrow
        rows.append([bar.event, bar.favours, bar.amount, drawn])
    table = Table(["", "favours", "ratio", ""], rows, (), title, note, left=(0, 1, 3))

    # As a picture.
    left = MARGIN + room_for(bar.event for bar in bars) + 12
    canvas = Canvas(title, left + PLOT + 100)
    top = canvas.legend({f"favours {bar.favours}": bar.colour for bar in bars}.items())
    bottom = top + 26 * len(bars)
    x = scale(0, marks[-1], left, left + PLOT)
    canvas.x_axis(marks, x, top, bottom, "likelihood ratio")
    for place, bar in enumerate(bars):
        y = top + 26 * (place + 0.5)
        end = x(min(bar.ratio, marks[-1]))
        canvas.text(left - 8, y, bar.event, "end")
        canvas.box(left, end, y - 9, y + 9, bar.colour)
        if math.isinf(bar.ratio):
            canvas.arrow(end, y)
            end += 12
        canvas.text(end + 6, y, bar.amount)
    return Chart(table, canvas.finished(bottom + 60, note))
