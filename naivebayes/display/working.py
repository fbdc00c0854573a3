"""How a working is laid out: as a table, as equations, and in logarithms."""

import math
from collections.abc import Collection, Iterator
from typing import Any

from ..bayes import add_logs, numbers_for
from ..results.exact import Number, is_short, log
from ..results.factors import Factor, heading
from ..results.words import counted, figure, name
from ..working import Equations, Logs, Working
from .layouts import layout
from .numbers import fixed, joined, log_sum, magnitude, plain, probabilities, raised, written
from .table import Block, Cell, Math, Table, cut, left_out

MOST_FACTORS = 24  # with more factors than this, only the weightiest are shown
WEIGHTIEST = 12
MOST_CLASSES = 6
MOST_NOTES = 8


def likeliest_first(working: Working) -> list[Any]:
    """The classes, from the likeliest down."""
    ranked = sorted(working.priors, key=working.log_scores.__getitem__, reverse=True)
    return list(dict.fromkeys([*working.leaders, *ranked]))


def shortened(lines: list[Factor], labels: Collection[Any]) -> list[Factor]:
    """The factors that weigh most, and the rest as one, so that the page still multiplies out."""

    def weight(line: Factor) -> float:
        logs = [log(line.by_class[label]) for label in labels]
        return math.inf if min(logs) == -math.inf else line.power * (max(logs) - min(logs))

    if len(lines) <= MOST_FACTORS:
        return lines
    lines = sorted(lines, key=weight, reverse=True)
    rest = lines[WEIGHTIEST:]
    others = f"the other {counted(sum(line.power for line in rest), 'factor')}"
    if any(line.parts for line in rest):
        others = "all the other factors"
    logs = {label: add_logs(numbers_for(label, rest)) for label in labels}
    return [*lines[:WEIGHTIEST], Factor.from_logs(others, logs, symbol="")]


class Page:
    """What fits on a page of a working: the likeliest classes, and the weightiest factors."""

    def __init__(self, working: Working) -> None:
        leading, more = cut(likeliest_first(working), MOST_CLASSES, "class")
        self.working, self.caption = working, left_out(more)
        self.labels = [label for label in working.priors if label in leading]
        self.header = ["", *map(name, self.labels)]
        self.logs = [working.log_scores[label] for label in self.labels]
        self.log_evidence = log_sum(list(working.log_scores.values()))
        self.posteriors = probabilities(working.log_scores, self.labels) if working.leaders else []
        # Each line has its heading, its number for each class, and its power.
        self.lines = [(f"P({name(working.target)})", [working.priors[k] for k in self.labels], 1)]
        self.lines += [
            (heading(line, working.target), [line.by_class[k] for k in self.labels], line.power)
            for line in shortened(working.lines, self.labels)
        ]

    def ending(self) -> Iterator[str]:
        """The answer, and the notes."""
        working = self.working
        answer = f"Prediction: {name(working.prediction)}" if working.leaders else "No prediction"
        density = any(line.symbol == "p" for line in working.lines)
        how = f" ({working.conventions})" * bool(working.conventions)
        yield f"{answer}{how}." + " Lower-case p is a density." * density
        notes = working.notes
        if len(notes) > MOST_NOTES:  # the last are on the answer itself, so they stay
            notes[MOST_NOTES - 3 : -2] = [
                f"... and {len(notes) - MOST_NOTES + 1:,} more, in .notes."
            ]
        yield from notes


@layout.register(Working)
def _working(working: Working) -> Iterator[Block]:
    page = Page(working)
    rows: list[list[Cell]] = [
        [what, *(raised(written(number, worked=True), power) for number in numbers)]
        for what, numbers, power in page.lines
    ]
    footer: list[list[Cell]] = [["product", *map(magnitude, page.logs)]]
    if working.leaders:
        footer.append(
            [f"divided by {magnitude(page.log_evidence).text}, the sum", *page.posteriors]
        )
        # Adding up many classes' fractions is slow, and would give none short enough to show.
        if not page.caption and all(map(is_short, working.posterior.values())):
            footer.append(["exactly", *map(written, working.posterior.values())])
    yield Table(page.header, rows, footer, caption=page.caption)
    yield from page.ending()


@layout.register(Equations)
def _equations(equations: Equations) -> Iterator[Block]:
    page, rows = Page(equations.working), []
    products = [
        joined("x", *(raised(written(numbers[k]), power) for _, numbers, power in page.lines))
        for k in range(len(page.labels))
    ]
    longest = max(len(product.text) for product in products)
    for k, (label, product) in enumerate(zip(page.labels, products, strict=True)):
        line = joined(
            "=", product._replace(text=product.text.ljust(longest)), magnitude(page.logs[k])
        )
        rows.append((f"{name(label)}:", joined("->", line, *page.posteriors[k : k + 1])))
    yield Table(["", ""], rows, caption=page.caption, left=(0, 1))
    if len(equations.working.lines) > MOST_FACTORS:
        yield f"The last number in each product stands for {page.lines[-1][0]}."


@layout.register(Logs)
def _logs(logs: Logs) -> Iterator[Block]:
    page, base = Page(logs.working), "e" if logs.base == math.e else figure(logs.base)

    def in_base(natural: float) -> Math:
        if natural == -math.inf:
            return Math("-inf", r"-\infty")
        number = natural / math.log(logs.base)
        return plain(fixed(number) if abs(number) < 1e9 else figure(number))

    def cell(number: Number, power: int) -> Math:
        one = in_base(log(number))
        return one if power == 1 else joined("x", plain(str(power)), one)

    rows: list[list[Cell]] = [
        [f"log {what}", *(cell(number, power) for number in numbers)]
        for what, numbers, power in page.lines
    ]
    footer: list[list[Cell]] = [["sum", *map(in_base, page.logs)]]
    if page.posteriors:
        gaps = [each - max(page.logs) for each in page.logs]
        total = log_sum([each - max(page.logs) for each in logs.working.log_scores.values()])
        footer += [
            ["less the largest", *map(in_base, gaps)],
            [f"{base} to that power", *map(magnitude, gaps)],
            [f"divided by {magnitude(total).text}, the sum", *page.posteriors],
        ]
    yield Table(page.header, rows, footer, f"Logarithms to base {base}", page.caption)
    yield from page.ending()
