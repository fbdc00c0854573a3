"""Each class's normal curve, on one axis of density."""

from collections.abc import Callable
from typing import NamedTuple

from ..arithmetic.logarithms import exp
from ..display.notation import magnitude
from ..display.tables import Table
from ..display.words import figure
from .canvas import (
    BAR,
    COLOURS,
    PLOT,
    Canvas,
    Drawing,
    room_for,
    scale,
    text_bar,
    tick_label,
    ticks,
)

REACH = 3.5  # standard deviations drawn on each side of a mean


class Curve(NamedTuple):
    """One class's normal curve."""

    name: str
    mean: float
    stdev: float
    log_density: Callable[[float], float]


class Curves(Drawing):
    """Each class's normal curve on one axis, and their densities at one number."""

    def __init__(
        self, column: str, target: str, normals: list[Curve], at: float | None, note: str
    ) -> None:
        self.column, self.normals, self.at, self.note = column, normals, at, note
        self.names = [normal.name for normal in normals]
        self.title = f"p({column} | {target}): the density of each class"
        ends = [normal.mean + side * REACH * normal.stdev for normal in normals for side in (-1, 1)]
        if at is not None:
            ends.append(at)
        self.low, self.high = max(min(ends), -2e307), min(max(ends), 2e307)
        self.peak = min(max(exp(normal.log_density(normal.mean)) for normal in self.normals), 1e307)

    def densities(self, x: float) -> list[str]:
        """Each class's density at a number, as the working writes it."""
        return [magnitude(max(normal.log_density(x), -1e300)).text for normal in self.normals]

    def table(self) -> Table:
        length, rows = max(8, BAR // len(self.normals)), []
        for x in sorted({*ticks(self.low, self.high, 16), *([] if self.at is None else [self.at])}):
            heights = [min(exp(normal.log_density(x)), self.peak) for normal in self.normals]
            bars = [text_bar(h, self.peak, length) if h > self.peak / 100 else "" for h in heights]
            rows.append([tick_label(x), *bars, "<--" if x == self.at else ""])
        caption = f"The longest bar is a density of about {figure(self.peak, 3)}. {self.note}"
        header = [self.column, *self.names, ""]
        if self.at is not None:
            pairs = zip(self.names, self.densities(self.at), strict=True)
            caption += f" Densities at {figure(self.at, 8)}: {'; '.join(map(' '.join, pairs))}."
        return Table(header, rows, (), self.title, " ".join(caption.split()), range(1, len(header)))

    def svg(self) -> str:
        across, up = ticks(self.low, self.high, 8), ticks(0, self.peak, 5)
        left = 46 + room_for(map(tick_label, up))
        canvas, right = Canvas(self.title, left + PLOT + 150), left + PLOT + 110
        names = self.names
        if self.at is not None:
            names = [f"{n}: {h}" for n, h in zip(names, self.densities(self.at), strict=True)]
        top = canvas.legend(zip(names, COLOURS, strict=False)) + 20
        x, y = scale(across[0], across[-1], left, right), scale(0, up[-1], top + 240, top)
        canvas.y_axis(up, y, left, right)
        canvas.x_axis(across, x, y(0), y(0), self.column)
        canvas.upright(top + 120, "density")

        def height(normal: Curve, number: float) -> float:
            return y(min(exp(normal.log_density(number)), self.peak))

        for normal, colour in zip(self.normals, COLOURS, strict=False):
            near = (normal.mean + normal.stdev * step / 10 for step in range(-45, 46))
            points = [across[0], *(p for p in near if across[0] < p < across[-1]), across[-1]]
            canvas.line(*((x(p), height(normal, p)) for p in points), colour=colour, thick=3)
        if self.at is not None:
            canvas.line((x(self.at), top - 4), (x(self.at), y(0)))
            canvas.text(x(self.at), top - 13, f"at {figure(self.at, 8)}", "middle")
            for series, normal in enumerate(self.normals):
                canvas.point(x(self.at), height(normal, self.at), series, larger=1.5)
        return canvas.finished(top + 300, self.note)
