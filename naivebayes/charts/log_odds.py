"""How far each factor moves the log-odds between two classes."""

import math
from itertools import accumulate, pairwise

from ..display.tables import Table
from .canvas import GREY, MARGIN, PLOT, Canvas, Chart, room_for, scale, text_bar, ticks


def draw_log_odds(
    steps: list[tuple[str, float]], first: str, second: str, colours: list[str]
) -> Chart:
    """Log-odds as a walk: each step starts where the last one ended."""
    steps = sorted(steps, key=lambda step: math.isinf(step[1]))  # an infinite step ends the walk
    total = sum(pull for _, pull in steps)
    title = f"From the prior to the answer: {first} against {second}"

    def amount(pull: float) -> str:
        if math.isinf(pull):
            return f"rules out {second}"
        return f"{round(pull, 2) + 0.0:+.2f}" if abs(pull) < 1e6 else f"{pull:+.2e}"

    # As text.
    everything = [*steps, ("answer", total)]
    largest = max((abs(p) for _, p in everything if math.isfinite(p)), default=0) or 1
    rows = []
    for text, pull in everything:
        bar = text_bar(min(abs(pull), largest), largest, 20) if abs(pull) >= 0.005 else ""
        if pull == math.inf:
            bar += ">"
        sides = ["", bar] if pull > 0 else [bar, ""]
        rows.append([text, amount(pull), sides[0], "|", sides[1]])
    header = ["", "log-odds", second, "|", first]
    table = Table(header, rows[:-1], rows[-1:], title, left=(0, 3, 4))

    # As a picture.
    ends = [0.0, *accumulate(pull for _, pull in steps)]
    finite = [end for end in ends if math.isfinite(end)]
    beyond = (max(finite) - min(finite)) / 3 + 1 if math.isinf(total) else 0
    marks = ticks(min(finite), max(finite) + beyond)
    bars = [(*step, *span) for step, span in zip(steps, pairwise(ends), strict=True)]
    bars.append(("answer", total, 0, total))
    left = MARGIN + room_for(bar[0] for bar in bars) + 16
    right = left + PLOT + room_for(amount(bar[1]) for bar in bars) + 16
    canvas = Canvas(title, right + MARGIN)
    names = f"favours {first}", f"favours {second}", "answer"
    top = canvas.legend(zip(names, (*colours, GREY), strict=True))
    bottom = top + 28 * len(bars)
    x = scale(marks[0], marks[-1], left, left + PLOT)
    canvas.x_axis(marks, x, top, bottom, "log-odds (0 is even)")
    canvas.line((x(0), top), (x(0), bottom))
    for n, (text, pull, start, end) in enumerate(bars):
        y = top + 28 * (n + 0.5)
        colour = GREY if n == len(steps) else colours[pull < 0]
        start, end = (x(min(edge, marks[-1])) for edge in (start, end))
        canvas.text(left - 10, y, text, "end")
        canvas.box(start, end, y - 9, y + 9, colour)
        if math.isinf(pull):
            canvas.arrow(end, y)
        if n < len(steps):
            canvas.line((end, y - 9), (end, y + 37))
        canvas.text(right, y, amount(pull), "end")
    return Chart(table, canvas.finished(bottom + 60))
