"""A grid of numbers, each shaded by its size."""

from collections.abc import Callable, Collection
from typing import Any

from ..display.tables import cut, grid, left_out
from ..display.words import name
from .canvas import COLOURS, MARGIN, Canvas, Chart, room_for

MAX_SIDE = 20  # cells
POSITIVE = COLOURS[0]
NEGATIVE = "#b2182b"  # a red that is as dark as the blue
TALL = 40  # pixels, of one cell


def draw_heat_map(
    title: str,
    names: Collection[Any],
    cell: Callable[[Any, Any], float | None],
    written: Callable[[Any], str],
    noun: str,
    axes: tuple[str, str] = ("", ""),
) -> Chart:
    """Draw `cell(across, down)` for each pair of names. `axes` names the two directions."""
    across_axis, down_axis = axes
    corner = f"{down_axis} (down), {across_axis} (across)" if across_axis else ""
    table = grid(corner, names, names, lambda a, d: written(cell(a, d)), title, noun)

    shown, more = cut(names, MAX_SIDE, noun)
    labels = list(map(name, shown))
    numbers = [[cell(across, down) for across in shown] for down in shown]
    largest = max(abs(number or 0) for row in numbers for number in row) or 1
    are_slanted = room_for(labels) > 90
    wide = max(56, room_for(written(number) for row in numbers for number in row) + 16)
    wide = wide if are_slanted else max(wide, room_for(labels) + 12)
    left = MARGIN + room_for(labels) + (34 if down_axis else 10)
    top = (76 if across_axis else 52) + (0.72 * room_for(labels) + 10 if are_slanted else 18)
    right = left + wide * len(shown)
    bottom = top + TALL * len(shown)
    canvas = Canvas(title, right + MARGIN + (0.72 * room_for(labels) if are_slanted else 0))
    if across_axis:
        canvas.text((left + right) / 2, 58, across_axis, "middle")
        canvas.upright((top + bottom) / 2, down_axis)
    for place, label in enumerate(labels):
        x = left + wide * (place + 0.5)
        slant = f' transform="rotate(-45 {x:.1f} {top - 10:.1f})"' if are_slanted else ""
        canvas.text(x, top - 12, label, "start" if are_slanted else "middle", slant)
        canvas.text(left - 8, top + TALL * (place + 0.5), label, "end")
    for down, row in enumerate(numbers):
        for across, number in enumerate(row):
            x, y = left + wide * across, top + TALL * down
            depth = abs(number or 0) / largest
            canvas.box(
                x, x + wide, y, y + TALL, _tint(NEGATIVE if (number or 0) < 0 else POSITIVE, depth)
            )
            ink = ' fill="#ffffff"' if depth > 0.62 else ""
            canvas.text(x + wide / 2, y + TALL / 2, written(number), "middle", ink)
    return Chart(table, canvas.finished(bottom + 24, left_out(more)))


def _tint(colour: str, depth: float) -> str:
    """A colour mixed with white: a depth of 0 is white, and 1 is the colour itself."""
    return (
        "#" + bytes(round(255 - depth * (255 - part)) for part in bytes.fromhex(colour[1:])).hex()
    )
