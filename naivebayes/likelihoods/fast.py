"""Predicting many rows quickly. A student may skip this file: it gives the answers of `explain`.

It adds up the logarithms of the same factors that `explain` shows, a column at a time. A row that
is nearly a tie, has no factor or has no answer is handed to `explain`.

For any kind, it remembers what `factors` gave for each cell. That is the fast form of
`Categorical`. Numbers and texts rarely repeat, so their kinds have a `score_batch` method too.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from contextlib import suppress
from functools import reduce
from itertools import repeat
from operator import iadd
from typing import Any

from ..arithmetic.logarithms import log, rounding_error, with_ties
from ..bayes import add_logs, numbers_for
from ..inputs.batches import grouped
from ..inputs.cells import Column, Label, Value, is_missing
from ..inputs.messages import ErrorsIn, row_number, warn_of_notes, warns_once
from ..inputs.queries import Queries
from ..inputs.shapes import Row, cells_of

Logarithms = Sequence[float]
BatchLogs = Sequence[Logarithms]  # for each class, a logarithm for each row
Finish = Callable[[Sequence[Label], Logarithms], Any]  # an answer, from classes and log scores
MAX_LOGS = 1_000_000  # held at once, for a chunk of rows or in one cache
ROWS_AT_ONCE = 1024  # in one chunk
TIE_MARGIN = 100_000  # times a tie's rounding error, since these sums are made in another order


class FastColumn(dict[Value, Logarithms]):
    """cell -> for each class, the logarithm of the product of its factors.

    `factors(name, cell)` gives a list of one cell's factors and notes.
    """

    cache: Any = None  # whatever the kind's `score_batch` keeps from one call to the next

    def __init__(
        self, name: Column, kind: Any, likelihoods: Any, classes: list[Label], factors: Any
    ) -> None:
        self.name = name
        self.kind = kind
        self.likelihoods = likelihoods
        self.factors = factors
        self.classes = classes
        self.nothing = (0.0,) * len(classes)

    def __missing__(self, cell: Value) -> Logarithms:
        logs, warned = self.compute(cell)
        # Do not cache a cell that must warn again, or a text or NaN, which rarely repeats.
        worth_keeping = not warned and not self.kind.reads_text and (cell is None or any(logs))
        if worth_keeping and len(self) < min(10_000, MAX_LOGS // len(logs)):
            self[cell] = logs
        return logs

    def compute(self, cell: Value) -> tuple[Logarithms, bool]:
        """A cell's logarithms from the kind itself, and whether it warned of the cell."""
        if is_missing(cell):
            return self.nothing, False
        found = self.factors(self.name, cell)
        factors = warn_of_notes(found, topic=("column", self.name))
        logs = [add_logs(numbers_for(label, factors)) for label in self.classes]
        return logs, any(isinstance(note, UserWarning) for note in found)

    def look_up(self, rows: list[Row]) -> BatchLogs:
        """The logarithms of these rows' cells."""
        cells = cells_of(rows, self.name)
        try:
            return self.by_class(map(self.__getitem__, cells))
        except TypeError:  # a cell such as a list cannot be a key
            return self.by_class(self.compute(cell)[0] for cell in cells)

    def by_class(self, by_row: Iterable[Logarithms]) -> BatchLogs:
        """The logarithms, transposed. It is `zip(*by_row)`, but quicker."""
        flat: list[float] = reduce(iadd, by_row, [])
        return [flat[k :: len(self.classes)] for k in range(len(self.classes))]


def look_up(columns: list[FastColumn], rows: list[Row]) -> list[BatchLogs]:
    """Score a batch from each column's cache. It serves any kind that has no `score_batch`."""
    return [column.look_up(rows) for column in columns]


def _batch_method(kind: Any) -> Any:
    """A kind's `score_batch`, but only if it is from the class that its `factors` is from."""
    owner = next((each for each in type(kind).__mro__ if "factors" in vars(each)), object)
    return vars(owner).get("score_batch", look_up)


class FastPath:
    """The cached logarithms of one fitted model. `explain(row)` gives a row's `Working`."""

    def __init__(
        self, priors: Mapping[Label, Any], columns: list[FastColumn], queries: Queries, explain: Any
    ) -> None:
        self.queries = queries
        self.classes = list(priors)
        self.explain = explain
        self.log_priors = tuple(map(log, priors.values()))
        self.columns = grouped(columns, (_batch_method(column.kind) for column in columns))
        self.chunk = min(ROWS_AT_ONCE, MAX_LOGS // (len(columns) * len(priors)))

    @warns_once
    def answer(self, x: Any, finish: Finish, undecided: bool = False) -> Any:
        """`finish` of one row's log scores, or a list for many rows.

        A row in which every class scores 0 is refused or, with `undecided`, gives None.
        """

        def from_working(row: Row) -> Any:
            working = self.explain(row)
            if undecided and not working.leaders:
                return None
            first = working.prediction
            logs = with_ties(working.log_scores.values())
            if logs.count(max(logs)) > len(working.leaders):  # a lead too small for floats
                logs[self.classes.index(first)] = math.nextafter(max(logs), math.inf)
            return finish(self.classes, logs)

        if self.queries.is_one(x):
            row = self.queries.one(x)
            logs = self.log_scores_of_one(row)
            return from_working(row) if self.unclear([logs]) else finish(self.classes, logs)
        answers: list[Any] = []
        for rows, columns in self.queries.many(x, self.chunk):
            start = len(answers)
            scores = self.log_scores(rows, columns)
            answers += map(finish, repeat(self.classes), scores)
            for index in self.unclear(scores):
                with ErrorsIn(row_number(start + index)):
                    answers[start + index] = from_working(rows[index])
        return answers

    def log_scores(self, rows: list[Row], present: Set[Column]) -> list[Logarithms]:
        """For each row, each class's log score. Only the columns that are `present` take time."""
        terms: list[BatchLogs] = [[[log_prior] * len(rows) for log_prior in self.log_priors]]
        try:
            for score_batch, columns in self.columns.items():
                if used := [column for column in columns if column.name in present]:
                    terms += score_batch(used, rows)
        except (ValueError, TypeError):  # `explain` will refuse the same cell, and name its place
            return [self.log_priors] * len(rows)
        by_class = (map(sum, zip(*logs, strict=True)) for logs in zip(*terms, strict=True))
        return list(zip(*by_class, strict=True))

    def log_scores_of_one(self, row: Row) -> Logarithms:
        """The same for one row. If its cells can all be looked up, that is three times quicker."""
        if self.columns.keys() == {look_up}:
            with suppress(ValueError, TypeError):
                logs = [column[row.get(column.name)] for column in self.columns[look_up]]
                return tuple(map(sum, zip(self.log_priors, *logs, strict=True)))
        return self.log_scores([row], row.keys())[0]

    def unclear(self, scores: list[Logarithms]) -> list[int]:
        """The rows with no factor, or in which no class leads by more than a rounding error."""
        if len(self.classes) == 1:
            return [n for n, row in enumerate(scores) if row[0] in (-math.inf, self.log_priors[0])]
        # The error grows in a straight line, so two points of it save a call for each row.
        least = TIE_MARGIN * rounding_error(0)
        slope = TIE_MARGIN * rounding_error(1) - least
        return [
            index
            for index, s in enumerate(map(sorted, scores))
            if not s[-1] - s[-2] > least + slope * abs(s[-1]) or scores[index] == self.log_priors
        ]
