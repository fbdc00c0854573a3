"""A histogram for each class, under its normal curve."""

from itertools import pairwise

from ..display.notation import format_mean
from ..display.tables import Table
from .bars import Series
from .canvas import BAR, COLOURS, PLOT, Canvas, Chart, scale, text_bar, ticks


def draw_histogram(
    title: str, column: str, edges: list[float], series: list[Series], note: str
) -> Chart:
    """How many rows fall between each pair of edges: a panel for each series, with its curve."""
    table = _table(title, column, edges, series, note)
    return Chart(table, _svg(title, column, edges, series, note))


def _table(title: str, column: str, edges: list[float], series: list[Series], note: str) -> Table:
    largest = max(max(s.counts) for s in series)
    length = max(8, BAR // len(series))
    header = [column]
    rows = []
    for each in series:
        header += ["rows", each.name]
    for place, (low, high) in enumerate(pairwise(edges)):
        rows.append([f"{format_mean(low, high - low)} to {format_mean(high, high - low)}"])
        for each in series:
            bar = text_bar(each.counts[place], largest, length).ljust(length + 1)
            height = each.normal((low + high) / 2) / largest * length if each.normal else 0
            if height >= 0.5:
                at = min(round(height) - 1, length) if height >= 1 else 0
                bar = f"{bar[:at]}*{bar[at + 1 :]}"
            rows[-1] += [str(each.counts[place]), bar.rstrip()]
    normals = "; ".join(f"{each.name}, {each.summary}" for each in series)
    caption = f"* marks the fitted normal curve: {normals}. {note}".strip()
    return Table(header, rows, (), title, caption, range(0, len(header), 2))


def _svg(title: str, column: str, edges: list[float], series: list[Series], note: str) -> str:
    low = edges[0]
    high = edges[-1]
    left = 84
    canvas = Canvas(title, left + PLOT + 130)
    entries = zip((each.name for each in series), COLOURS, strict=False)
    top = canvas.legend([*entries, ("fitted normal curve", None)])
    tall = 220 if len(series) == 1 else 120
    bottom = top + (tall + 34) * len(series)
    x = scale(low, high, left, left + PLOT + 80)
    canvas.upright((top + bottom) / 2, "rows")
    marks = [m for m in ticks(low, high, 8, least=edges[1] - low) if low <= m <= high]
    canvas.x_axis(marks if len(marks) > 1 else edges, x, bottom, bottom, column)
    points = [low + (high - low) * (i / 120) for i in range(121)]
    fullest = max(max(each.counts) for each in series)
    peak = max((each.normal(p) for each in series if each.normal for p in points), default=0)
    # A curve much narrower than a bar is cut off, or it would flatten the bars.
    heights = ticks(0, max(fullest * 1.05, min(peak, fullest * 2)), 3, least=1)
    for n, each in enumerate(series):
        floor = top + (tall + 34) * (n + 1)
        y = scale(0, heights[-1], floor, floor - tall)
        canvas.text(left, floor - tall - 13, f"{each.name}: {each.summary}")
        canvas.y_axis(heights, y, left, x(high))
        for (start, end), count in zip(pairwise(edges), each.counts, strict=True):
            if count:
                canvas.box(x(start), x(end), floor, y(count), COLOURS[n])
        if each.normal:
            curve = [(x(p), y(min(each.normal(p), heights[-1]))) for p in points]
            canvas.line(*curve, colour="#fff", thick=4)  # so that it shows against a dark bar
            canvas.line(*curve, thick=2)
    return canvas.finished(bottom + 60, note)
