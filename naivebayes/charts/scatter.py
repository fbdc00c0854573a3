"""Points on two axes, over the region that a model gives to each class."""

from collections.abc import Callable
from itertools import groupby

from ..display.tables import Table
from .canvas import COLOURS, PLOT, Canvas, Drawing, room_for, scale, tick_label, ticks

Point = tuple[float, float, int]  # across, up, and which series it is of
Regions = Callable[[list[tuple[float, float]]], list[int | None]]  # the series of each place
MARKERS, SHADES = "ox#@*%", ".-~:'`"  # for each series' points and its region, in a terminal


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

    def region_grid(self, columns: int, rows: int) -> list[list[int | None]]:
        """The series whose region each cell of a grid lies in, from the top left."""
        x = scale(-0.5, columns - 0.5, self.across[0], self.across[-1])
        y = scale(-0.5, rows - 0.5, self.up[-1], self.up[0])
        places = [(x(column), y(row)) for row in range(rows) for column in range(columns)]
        found = self.regions(places) if self.regions else list[int | None]([None] * len(places))
        return [found[start : start + columns] for start in range(0, len(found), columns)]

    def table(self) -> Table:
        columns, rows = 64, 22
        cells = [
            [" " if s is None else SHADES[s] for s in row]
            for row in self.region_grid(columns, rows)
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
            caption += f"Predicted: {', '.join(map('({}) {}'.format, SHADES, self.names))}. "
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
        for row, cells in enumerate(self.region_grid(columns, rows)):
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
