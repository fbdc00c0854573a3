"""Predicting many rows quickly. A student may skip this file: it gives the answers of `explain`.

It adds up the logarithms of the same factors that `explain` shows, a column at a time. A row that
is nearly a tie, or has no answer, is handed to `explain` to settle.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import repeat
from operator import add
from typing import Any

from ..inputs.messages import ErrorsIn, row_number, warns_once
from ..inputs.queries import Queries
from ..inputs.rows import Row
from ..likelihoods.protocol import Kind
from ..likelihoods.readers import MOST_LOGS, Logarithms, readers
from ..results.exact import Number, log, rounding_error, with_ties
from ..working import Working

Explain = Callable[[Row], Working]
Finish = Callable[
    [Sequence[Any], Logarithms], Any
]  # from the classes and their log scores, an answer
ROWS_AT_ONCE = 1024  # in one chunk
TIE_MARGIN = 100_000  # times a tie's rounding error, since these sums are made in another order


class FastPath:
    """The cached logarithms of one fitted model."""

    def __init__(
        self,
        priors: Mapping[Any, Number],
        kinds: Mapping[Any, Kind],
        likelihoods: Mapping[Any, Any],
        queries: Queries,
    ) -> None:
        self.queries, self.classes = queries, list(priors)
        self.log_priors = list(map(log, priors.values()))
        self.readers = readers(kinds, likelihoods, self.classes)
        self.chunk = min(ROWS_AT_ONCE, MOST_LOGS // (len(kinds) * len(priors)))

    @warns_once
    def answer(self, x: Any, finish: Finish, explain: Explain, undecided: bool = False) -> Any:
        """`finish` of one row's log scores, or a list for many rows.

        A row in which every class scores 0 is refused or, with `undecided`, gives None.
        """

        def settled(row: Row) -> Any:
            working = explain(row)
            if undecided and not working.leaders:
                return None
            first, logs = working.prediction, with_ties(working.log_scores.values())
            if logs.count(max(logs)) > len(working.leaders):  # a lead too small for floats
                logs[self.classes.index(first)] = math.nextafter(max(logs), math.inf)
            return finish(self.classes, logs)

        if self.queries.is_one(x):
            row = self.queries.one(x)
            logs = self.one(row, explain)
            return settled(row) if unclear([logs]) else finish(self.classes, logs)
        answers: list[Any] = []
        for rows, columns in self.queries.many(x, self.chunk):
            start, scores = len(answers), self.many(rows, columns, len(answers), explain)
            answers += map(finish, repeat(self.classes), scores)
            for index in unclear(scores):
                with ErrorsIn(row_number(start + index)):
                    answers[start + index] = settled(rows[index])
        return answers

    def one(self, row: Row, explain: Explain) -> Logarithms:
        """The log score of each class."""
        try:
            terms = [reader.one(row) for reader in self.readers]
        except (ValueError, TypeError) as error:
            failure = error
        else:
            return list(map(sum, zip(self.log_priors, *terms, strict=True)))
        explain(row)  # raises it again, naming the column
        raise failure

    def many(
        self, rows: list[Row], columns: set[Any], start: int, explain: Explain
    ) -> list[Logarithms]:
        """For each row, the log score of each class."""
        try:
            terms = [r.many(rows) for r in self.readers if not columns.isdisjoint(r.columns)]
        except (ValueError, TypeError) as error:
            failure = error
        else:
            by_class = map(added_up, self.log_priors, repeat(len(rows)), *terms)
            return list(zip(*by_class, strict=True))
        for index, row in enumerate(rows, start):
            with ErrorsIn(row_number(index)):
                explain(row)  # raises it again, naming the column
        raise failure


def added_up(log_prior: float, rows: int, *columns: Logarithms) -> Iterable[float]:
    """One class's log score in each row."""
    if len(columns) > 1:
        return map(sum, zip(*columns, strict=True), repeat(log_prior))
    return map(add, columns[0], repeat(log_prior)) if columns else [log_prior] * rows


def unclear(scores: list[Logarithms]) -> list[int]:
    """The rows in which no class leads by more than rounding could account for."""
    if len(scores[0]) == 1:
        return [index for index, (only,) in enumerate(scores) if only == -math.inf]
    # The error grows in a straight line, so two points of it save a call for each row.
    least = TIE_MARGIN * rounding_error(0)
    slope = TIE_MARGIN * rounding_error(1) - least
    ranked = enumerate(map(sorted, scores))
    return [index for index, s in ranked if not s[-1] - s[-2] > least + slope * abs(s[-1])]
