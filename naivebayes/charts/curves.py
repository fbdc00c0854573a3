"""Each class's normal curve, on one axis of density."""

from collections.abc import Callable
from typing import NamedTuple

from ..arithmetic.logarithms import exp
from ..display.notation import magnitude
from ..display.tables import Table
from ..display.words import figure
from .canvas import BAR, COLOURS, PLOT, Canvas, Chart, room_for, scale, text_bar, tick_label, ticks

REACH = 3.5  # standard deviations drawn on each side of a mean


class Curve(NamedTuple):
    """One class's normal curve."""

    name: str
    mean: float
    stdev: float
    log_density: Callable[[float], float]


def draw_curves(
    title: str, column: str, normals: list[Curve], at: float | None, note: str
) -> Chart:
    """Each class's normal curve on one axis, and their densities at one number."""
    marked = [] if at is None else [at]
    ends = [normal.mean + side * REACH * normal.stdev for normal in normals for side in (-1, 1)]
    low, high = max(min(ends + marked), -2e307), min(max(ends + marked), 2e307)
    peak = min(max(exp(normal.log_density(normal.mean)) for normal in normals), 1e307)
    names = legend = [normal.name for normal in normals]
    caption = f"The longest bar is a density of about {figure(peak, 3)}. {note}"
    if at is not None:
        pairs = [(n.name, magnitude(max(n.log_density(at), -1e300)).text) for n in normals]
        caption += f" Densities at {figure(at, 8)}: {'; '.join(map(' '.join, pairs))}."
        legend = list(map(": ".join, pairs))

    def density(normal: Curve, number: float) -> float:
        return min(exp(normal.log_density(number)), peak)

    # As text.
    length = max(8, BAR // len(normals))
    rows = []
    header = [column, *names, ""]
    for number in sorted({*ticks(low, high, 16), *marked}):
        heights = [density(normal, number) for normal in normals]
        bars = [text_bar(h, peak, length) if h > peak / 100 else "" for h in heights]
        rows.append([tick_label(number), *bars, "<--" if number == at else ""])
    table = Table(header, rows, (), title, " ".join(caption.split()), range(1, len(header)))

    # As a picture.
    across = ticks(low, high, 8)
    up = ticks(0, peak, 5)
    left = 46 + room_for(map(tick_label, up))
    canvas = Canvas(title, left + PLOT + 150)
    right = left + PLOT + 110
    top = canvas.legend(zip(legend, COLOURS, strict=False)) + 20
    x, y = scale(across[0], across[-1], left, right), scale(0, up[-1], top + 240, top)
    canvas.y_axis(up, y, left, right)
    canvas.x_axis(across, x, y(0), y(0), column)
    canvas.upright(top + 120, "density")
    for normal, colour in zip(normals, COLOURS, strict=False):
        near = (normal.mean + normal.stdev * step / 10 for step in range(-45, 46))
        points = [across[0], *(p for p in near if across[0] < p < across[-1]), across[-1]]
        canvas.line(*((x(p), y(density(normal, p))) for p in points), colour=colour, thick=3)
    if at is not None:
        canvas.line((x(at), top - 4), (x(at), y(0)))
        canvas.text(x(at), top - 13, f"at {figure(at, 8)}", "middle")
        for series, normal in enumerate(normals):
            canvas.point(x(at), y(density(normal, at)), series, larger=1.5)
    return Chart(table, canvas.finished(top + 300, note))
