"""Points on two axes, over the region that a model gives to each class."""

from collections.abc import Callable

from ..display.tables import Table
from .canvas import COLOURS, PLOT, Canvas, Chart, Scale, room_for, scale, tick_label, ticks
from .regions import outlines

Point = tuple[float, float, int]  # across, up, and which series it is of
Regions = Callable[[list[tuple[float, float]]], list[int | None]]  # each place's series
MARKERS = "ox#@*%"  # for each series' points, in a terminal
SHADES = ".-~:'`"  # for its region


def draw_scatter(
    title: str,
    axes: list[str],
    names: list[str],
    points: list[Point],
    regions: Regions | None,
    note: str,
) -> Chart:
    """The points, over any regions. `axes` names the two columns, and `names` the series."""
    xs, ys, _ = zip(*points, strict=True)
    x_marks, y_marks = ticks(min(xs), max(xs), 8), ticks(min(ys), max(ys))

    def region_grid(columns: int, rows: int) -> list[list[int | None]]:
        """The series whose region each cell of a grid lies in, from the top left."""
        x = scale(-0.5, columns - 0.5, x_marks[0], x_marks[-1])
        y = scale(-0.5, rows - 0.5, y_marks[-1], y_marks[0])
        places = [(x(column), y(row)) for row in range(rows) for column in range(columns)]
        found: list[int | None] = regions(places) if regions else [None] * len(places)
        return [found[start : start + columns] for start in range(0, len(found), columns)]

    # As text.
    columns, rows = 64, 22
    cells = [[" " if s is None else SHADES[s] for s in row] for row in region_grid(columns, rows)]
    x = scale(x_marks[0], x_marks[-1], 0, columns - 1e-9)
    y = scale(y_marks[-1], y_marks[0], 0, rows - 1e-9)
    for across, up, series in points:
        cells[int(y(up))][int(x(across))] = MARKERS[series]
    numbers = {int(y(mark)): tick_label(mark) for mark in y_marks}
    lines = [[numbers.get(n, ""), "|" + "".join(row)] for n, row in enumerate(cells)]
    low, high = tick_label(x_marks[0]), tick_label(x_marks[-1])
    axis = f" {low}{axes[0].center(columns - len(low + high))}{high}"
    caption = f"Points: {', '.join(map('{} {}'.format, MARKERS, names))}. "
    if regions:
        caption += f"Predicted: {', '.join(map('({}) {}'.format, SHADES, names))}. "
    table = Table([axes[1], ""], lines, [["", axis]], title, caption + note, (1,))

    # As a picture.
    left = 46 + room_for(map(tick_label, y_marks))
    canvas = Canvas(title, left + PLOT + 120)
    right = left + PLOT + 80
    top = canvas.legend((name, series) for series, name in enumerate(names))
    bottom = top + 360
    x = scale(x_marks[0], x_marks[-1], left, right)
    y = scale(y_marks[0], y_marks[-1], bottom, top)
    canvas.y_axis(y_marks, y, left, right)
    canvas.x_axis(x_marks, x, top, bottom, axes[0])
    canvas.upright((top + bottom) / 2, axes[1])
    if regions:
        _shade(canvas, regions, x_marks, y_marks, x, y)
    for across, up, series in points:
        canvas.point(x(across), y(up), series)
    shading = "Shading is the class that the model predicts. " if regions else ""
    return Chart(table, canvas.finished(bottom + 60, (shading + note).strip()))


def _shade(
    canvas: Canvas, regions: Regions, x_marks: list[float], y_marks: list[float], x: Scale, y: Scale
) -> None:
    columns, rows = 104, 72  # squares of 5 pixels
    across = scale(0, columns, x_marks[0], x_marks[-1])
    up = scale(0, rows, y_marks[-1], y_marks[0])
    shapes = outlines(
        lambda places: regions([(across(a), up(b)) for a, b in places]), columns, rows
    )
    for series, colour in enumerate(COLOURS):
        if series in shapes:
            in_pixels = ([(x(across(a)), y(up(b))) for a, b in each] for each in shapes[series])
            canvas.shade(in_pixels, colour)
