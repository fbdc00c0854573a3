"""The log scores of many rows, quickly. They are those of `explain`, except for rounding error.

Each kind has a fast form of its `factors`, which gives logarithms as floats: `score_cell` for one
cell, and `score_batch` for many. This file adds them up. It also says which rows are unclear, and
`predict` asks `explain` about those.
"""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from ..arithmetic.exact import Number
from ..arithmetic.logarithms import log, rounding_error
from ..inputs.cells import Column, Label
from ..inputs.queries import Chunk
from ..inputs.shapes import Row, cells_of
from .protocol import BatchLogs, Kind, Logarithms, one_by_one

MAX_LOGS = 1_000_000  # held at once, for one chunk of rows
MAX_ROWS = 1024  # in one chunk
TIE_MARGIN = 100_000  # times a tie's rounding error, since these sums are made in another order
# That error grows in a straight line, so two points of it save a call for each row.
LEAST_LEAD = TIE_MARGIN * rounding_error(0)
LEAD_SLOPE = TIE_MARGIN * rounding_error(1) - LEAST_LEAD


class FastColumn(NamedTuple):
    """One column's likelihoods, and its kind's two fast methods."""

    name: Column
    likelihoods: Any
    score_cell: Callable[..., Logarithms]
    score_batch: Callable[..., BatchLogs]


class FastForm:
    """A fitted model's priors and columns, ready to give log scores."""

    def __init__(
        self,
        priors: Mapping[Label, Number],
        kinds: Mapping[Column, Kind],
        likelihoods: Mapping[Column, Any],
    ) -> None:
        self.classes = list(priors)
        self.log_priors = tuple(map(log, priors.values()))
        self.columns = [_fast_column(name, kinds[name], likelihoods[name]) for name in kinds]
        self.rows_at_once = min(MAX_ROWS, MAX_LOGS // (len(kinds) * len(priors)))

    def log_scores(self, chunk: Chunk) -> tuple[list[Logarithms], list[int]]:
        """Return each row's log score for each class, and the indexes of the unclear rows."""
        # Only the columns that these rows have take any time.
        columns = [column for column in self.columns if column.name in chunk.columns]
        try:
            if len(chunk.rows) == 1:
                log_scores = [self._of_one_row(chunk.rows[0], columns)]
            else:
                log_scores = self._of_many_rows(chunk.rows, columns)
        except (ValueError, TypeError):  # `explain` will refuse the same cell, and name its place
            log_scores = [self.log_priors] * len(chunk.rows)
        return log_scores, self._unclear(log_scores)

    def _of_one_row(self, row: Row, columns: list[FastColumn]) -> Logarithms:
        logs = [
            score_cell(name, row[name], likelihoods, self.classes)
            for name, likelihoods, score_cell, _ in columns
        ]
        return tuple(map(sum, zip(self.log_priors, *logs, strict=True)))

    def _of_many_rows(self, rows: list[Row], columns: list[FastColumn]) -> list[Logarithms]:
        logs = [
            score_batch(name, cells_of(rows, name), likelihoods, self.classes)
            for name, likelihoods, _, score_batch in columns
        ]
        by_class = []
        for log_prior, *terms in zip(self.log_priors, *logs, strict=True):
            by_class.append(map(sum, zip([log_prior] * len(rows), *terms, strict=True)))
        return list(zip(*by_class, strict=True))

    def _unclear(self, log_scores: list[Logarithms]) -> list[int]:
        """The rows with no factor, or in which no class leads by more than a rounding error."""
        if len(self.classes) == 1:
            return [
                index
                for index, row in enumerate(log_scores)
                if not math.isfinite(row[0]) or row == self.log_priors
            ]
        return [
            index
            for index, ranked in enumerate(map(sorted, log_scores))
            if not ranked[-1] - ranked[-2] > LEAST_LEAD + LEAD_SLOPE * abs(ranked[-1])  # or NaN
            or log_scores[index] == self.log_priors
        ]


def _fast_column(name: Column, kind: Kind, likelihoods: Any) -> FastColumn:
    """A subclass that changes `factors` must not inherit the fast form of the old ones."""
    owner = next((each for each in type(kind).__mro__ if "factors" in vars(each)), Kind)
    if "score_cell" in vars(owner):
        return FastColumn(name, likelihoods, kind.score_cell, kind.score_batch)
    score_cell = partial(Kind.score_cell, kind)
    return FastColumn(name, likelihoods, score_cell, partial(one_by_one, score_cell))
