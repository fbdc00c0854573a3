"""How each type of result is laid out, as tables and paragraphs."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from fractions import Fraction
from functools import singledispatch
from typing import Any

from ..arithmetic.exact import Number, as_decimal, is_short, smoothing_words
from ..arithmetic.logarithms import log
from ..bayes import add_logs, numbers_for
from ..frequencies import FrequencyTable, ProbabilityTable
from ..inputs.cells import is_missing
from ..inputs.rows import column_names
from ..likelihoods.bernoulli import PresenceTable
from ..likelihoods.gaussian import TOTALS, Bells, Sums
from ..likelihoods.protocol import kind_name
from ..likelihoods.stated import StatedTable
from ..likelihoods.strongest import Strongest
from ..model import NaiveBayes
from ..results.factors import Factor, heading
from ..results.mappings import ByClass, ByColumn, ByValue, Grid, Lists, Probabilities, Rows, Scores
from ..working import Equations, Logs, Working
from .notation import (
    cell_for,
    centre,
    fixed,
    joined,
    log_sum,
    magnitude,
    plain,
    probabilities,
    probability,
    raised,
    written,
)
from .tables import (
    MOST_COLUMNS,
    MOST_ROWS,
    Block,
    Cell,
    Math,
    Table,
    as_html,
    as_latex,
    as_markdown,
    as_text,
    cut,
    grid,
    left_out,
)
from .words import counted, figure, listed, name

MOST_LINES = 100  # of one printout that is made of many tables
FORMS = {"text": as_text, "html": as_html, "markdown": as_markdown, "latex": as_latex}


def written_as(thing: object, form: str) -> str:
    """A result in one of the `FORMS`."""
    return FORMS[form](layout(thing))


@singledispatch
def layout(thing: object) -> Iterable[Block]:
    """A result as tables and paragraphs. Each type of result registers its own."""
    raise NotImplementedError(f"{type(thing).__name__} has no layout.")


@layout.register(ByClass)
def _by_class(table: ByClass[Any]) -> Iterator[Block]:
    yield grid("", [table.title], table, lambda label, _: cell_for(table[label]))


@layout.register(ByValue)
def _by_value(table: ByValue[Any]) -> Iterator[Block]:
    yield grid("", table, [table.title], lambda _, value: cell_for(table[value]))


@layout.register(Scores)
def _scores(scores: Scores) -> Iterator[Block]:
    def decimal(label: Any) -> Cell:
        score = scores[label]
        if isinstance(scores, Probabilities):
            return probability(
                log(score), log_sum([log(p) for k, p in scores.items() if k != label])
            )
        # A float is shown as it is, so that 0.0 gives underflow away.
        return magnitude(log(score)) if isinstance(score, Fraction) else str(float(f"{score:.5g}"))

    rows: dict[str, Callable[[Any], Cell]] = {scores.title: decimal}
    if all(map(is_short, scores.values())):
        rows["exactly"] = lambda label: written(scores[label])
    yield grid("", rows, scores, lambda label, row: rows[row](label))


@layout.register(Lists)
def _lists(lists: Lists) -> Iterator[Block]:
    places = range(1, max(map(len, lists.values())) + 1)
    yield grid(lists.title, places, lists, lambda label, n: cell_for(lists[label][n - 1]))


@layout.register(Grid)
def _grid(table: Grid) -> Iterator[Block]:
    names = dict.fromkeys(key for row in list(table.values())[:MOST_COLUMNS] for key in row)
    yield grid("", names, table, lambda label, key: cell_for(table[label].get(key)), table.title)


@layout.register(ByColumn)
def _by_column(tables: ByColumn) -> Iterator[Block]:
    lines = 0
    for shown, (column, table) in enumerate(tables.items()):
        if lines > MOST_LINES:
            rest = cut(tables, shown, "column")[1]
            yield f"{left_out(rest)}. See each in .{tables.title}[column]."
            return
        # A kind of the user's own may keep its counts in anything.
        known = layout.dispatch(type(table)) is not layout.dispatch(object)
        blocks = list(layout(table)) if known else [f"{name(column)}: {name(table)}"]
        lines += as_text(blocks).count("\n") + 2
        yield from blocks


@layout.register(Rows)
def _rows(rows: Rows) -> Iterator[Block]:
    if not rows or not all(isinstance(row, dict) and row for row in rows[:MOST_ROWS]):
        yield list.__repr__(rows)  # it has been emptied, or given something else to hold
        return
    most = MOST_ROWS if len(rows) <= MOST_ROWS else MOST_ROWS // 2
    columns = column_names(rows[:most])

    def cell(column: Any, position: int) -> str:
        value = rows[position].get(column)
        return "NA" if is_missing(value) else name(value)

    yield grid("", range(len(rows)), columns, cell, "", "column", most)


def counted_or_stated(table: ProbabilityTable) -> FrequencyTable | StatedTable:
    """What knows a table's column, target and kind."""
    return table if isinstance(table, StatedTable) else table.frequencies


def values_to_show(table: FrequencyTable | ProbabilityTable) -> list[Any]:
    """All the values in order or, if counted ones will be cut, the commonest first."""
    counts = table if isinstance(table, FrequencyTable) else counted_or_stated(table)
    if len(table.vocabulary) <= MOST_ROWS or not isinstance(counts, FrequencyTable):
        return list(table.vocabulary)
    return sorted(table.vocabulary, key=counts.value_totals.__getitem__, reverse=True)


def _corner(table: FrequencyTable | StatedTable) -> str:
    return "word" if table.kind and table.kind.reads_text else name(table.feature)


def _title(about: FrequencyTable | StatedTable | Bells, symbol: str = "P") -> str:
    return f"{symbol}({name(about.feature)} | {name(about.target)}): {kind_name(about.kind)}"


@layout.register(FrequencyTable)
def _frequencies(table: FrequencyTable) -> Iterator[Block]:
    words, values = bool(table.kind and table.kind.reads_text), values_to_show(table)
    subject = f"words in {name(table.feature)}" if words else name(table.feature)
    title = f"Counts of {subject} by {name(table.target)}"
    body = grid(_corner(table), values, table, lambda k, value: str(table.cell(k, value)), title)
    margins = [(table.class_totals.title, table.class_totals, sum(table.class_totals.values()))]
    margins += [("vocabulary", table.distinct_by_class, len(values))] if words else []
    shown = list(table)[:MOST_COLUMNS]
    yield body._replace(
        header=[*body.header, "total"],
        rows=[
            [*row, str(table.value_totals[v])] for row, v in zip(body.rows, values, strict=False)
        ],
        footer=[
            [what, *(str(each[k]) for k in shown), str(whole)] for what, each, whole in margins
        ],
    )


@layout.register(PresenceTable)
def _presence(table: PresenceTable) -> Iterator[Block]:
    title = f"Texts in {name(table.feature)} with each word, by {name(table.target)}"
    yield from (b._replace(title=title) for b in _frequencies(table) if isinstance(b, Table))


@layout.register(ProbabilityTable)
def _probabilities(table: ProbabilityTable) -> Iterator[Block]:
    about = counted_or_stated(table)
    places = 3 if len(table.vocabulary) <= 100 else 5  # among many values, each has a small share
    how = "as stated" if about is table else smoothing_words(table.smoothing)

    def cell(label: Any, value: Any) -> Cell:
        return cell_for(table.cell(label, value) if table.has(label, value) else None, places)

    yield grid(_corner(about), values_to_show(table), table, cell, f"{_title(about)}, {how}")


@layout.register(Sums)
def _sums(sums: Sums) -> Iterator[Block]:
    def cell(label: Any, key: str) -> str:
        total = as_decimal(sums[label][key])
        return f"{float(total):.12g}" if abs(total.adjusted()) < 300 else f"{total:.6g}"

    yield grid("", TOTALS, sums, cell, f"Sums of {name(sums.feature)} by {name(sums.target)}")


@layout.register(Bells)
def _bells(bells: Bells) -> Iterator[Block]:
    def cell(label: Any, row: str) -> str:
        return centre(*bells[label]) if row == "mean" else figure(getattr(bells[label], row))

    stated = bells.ddof is None
    how = "as stated" if stated else "variance over n"
    if bells.ddof:
        how += f" - {bells.ddof}"
    rows = ["mean", "variance", "stdev"] if stated else ["mean", "stdev"]
    table = grid("", rows, bells, cell, f"{_title(bells, 'p')}, {how}")
    yield table._replace(caption=" ".join([table.caption, *bells.notes]).strip())


@layout.register(Strongest)
def _strongest(clues: Strongest) -> Iterator[Block]:
    shown, rest = cut(clues, MOST_LINES, "row")
    rows = [[*map(name, clue[:3]), figure(clue.ratio, 3)] for clue in shown]
    header, title = ["column", "value", "favours", "ratio"], "Likelihood over the next best class's"
    table = Table(header, rows, (), title, left_out(rest), left=(0, 1, 2))
    yield table if clues else "No value or word favours one class over the others."
    if clues.unranked:
        yield f"Numbers and the like are not ranked: {listed(clues.unranked, show=name)}."


@layout.register(NaiveBayes)
def _model(model: NaiveBayes) -> Iterator[Block]:
    if (learnt := model._learnt) is None:
        conventions = model._settings.conventions(model._settings.kinds)
        yield f"Naive Bayes ({conventions}), not fitted: call .fit(rows, target)."
        return
    size = counted(len(learnt.kinds), "column")
    if rows := learnt.tally.classes.total():
        size = f"{counted(rows, 'row')} and {size}"
    yield f"Naive Bayes for {name(learnt.tally.target)}, from {size} ({learnt.conventions})."
    try:
        yield from layout(ByClass(model.priors, f"P({learnt.tally.target})"))
    except ValueError as error:  # a class with a given prior may still be to come
        yield str(error)
    yield from layout(model.likelihoods)


# A working: as a table, as equations, and in logarithms.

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
        if working.conventions:
            answer += f" ({working.conventions})"
        if any(line.symbol == "p" for line in working.lines):
            answer += ". Lower-case p is a density"
        yield f"{answer}."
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
