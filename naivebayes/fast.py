"""Predicting many rows quickly. A student may skip this file: it has no mathematics of its own.

It asks the kinds for the same numbers that `explain` shows, keeps their logarithms, and adds them a
column at a time. A row that is nearly a tie, or has no answer, is handed to `explain` to settle.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import repeat
from operator import gt, iadd, indexOf
from typing import Any

from .bayes import ZeroEvidenceError, add_logs, normalise_logs
from .data.cells import LARGEST, as_number, as_numbers, is_missing
from .data.rows import Row, cells_of
from .exact import log
from .likelihoods.gaussian import FAR, Bell, Gaussian
from .likelihoods.multinomial import Multinomial
from .likelihoods.protocol import Factor
from .messages import place, placed, warn

Logs = Sequence[float]
NEAR = 1e-9  # two log scores this close, for their size, may be in the wrong order
MOST_ROWS, MOST_LOGS = 1024, 1_000_000  # held at once, for a chunk of rows or in one cache


class Column(dict[Any, Logs]):
    """cell -> the logarithm, for each class, of its factors' product. It serves any kind."""

    def __init__(self, column: Any, kind: Any, likelihoods: Any, classes: list[Any]) -> None:
        self.column, self.kind, self.likelihoods, self.classes = column, kind, likelihoods, classes
        self.room = min(MOST_LOGS // len(classes), 10_000)

    def __missing__(self, cell: Any) -> Logs:
        logs, repeats = self.work_out(cell)
        if repeats and len(self) < self.room:
            self[cell] = logs
        return logs

    def work_out(self, cell: Any) -> tuple[Logs, bool]:
        """A cell's logarithms, and whether they are worth keeping: a warning must come again."""
        if is_missing(cell):
            return [0.0] * len(self.classes), cell is None
        factors, keep = [], not self.kind.reads_text
        for found in self.kind.factors(self.column, cell, self.likelihoods):
            if isinstance(found, Factor):
                factors.append(found)
            elif isinstance(found, UserWarning):
                warn(str(found), topic=("column", self.column))
                keep = False
        return [add_logs([(f.by_class[k], f.power) for f in factors]) for k in self.classes], keep

    def one(self, cell: Any) -> Logs:
        """The logarithm for each class."""
        return self[cell] if cell.__hash__ else self.work_out(cell)[0]

    def many(self, cells: list[Any]) -> Sequence[Logs]:
        """For each class, the logarithm for each cell."""
        try:
            return self.by_class(map(self.__getitem__, cells))
        except TypeError:  # a cell such as a list cannot be a key
            return self.by_class(map(self.one, cells))

    def by_class(self, by_cell: Iterable[Logs]) -> list[Logs]:
        """The same logarithms, turned round. It is `zip(*by_cell)`, but quicker."""
        flat: list[float] = reduce(iadd, by_cell, [])
        return [flat[k :: len(self.classes)] for k in range(len(self.classes))]


class Numbers(Column):
    """A short cut for `Gaussian`: each bell takes the whole column at once."""

    def __init__(self, *column: Any) -> None:
        super().__init__(*column)
        self.bells = [self.likelihoods[label] for label in self.classes]
        # Each bell's logarithm a little inside the distance that is warned of, so that rounding
        # cannot hide a warning. A number that is below them all takes the slow way.
        self.floors = [
            Bell(0, stdev).log_densities([(FAR - 1) * stdev])[0] for _, stdev in self.bells
        ]
        self.room = 0

    def one(self, cell: Any) -> Logs:
        if type(cell) in (float, int) and abs(cell) <= LARGEST:
            logs = [bell.log_densities((cell,))[0] for bell in self.bells]
            if any(map(gt, logs, self.floors)):
                return logs
        return self.work_out(cell)[0]

    def many(self, cells: list[Any]) -> Sequence[Logs]:
        try:
            numbers, gaps = as_numbers(cells), False
        except ValueError:
            numbers, gaps = [math.nan if is_missing(c) else as_number(c) for c in cells], True
        logs = [bell.log_densities(numbers) for bell in self.bells]
        if gaps or not any(map(gt, map(min, logs), self.floors)):
            for index, by_class in enumerate(zip(*logs, strict=True)):
                if not any(map(gt, by_class, self.floors)):
                    for column, each in zip(logs, self.work_out(cells[index])[0], strict=True):
                        column[index] = each
        return logs


class Words(Column):
    """A short cut for `Multinomial`: it keeps the logarithms of words, not of whole texts."""

    def __init__(self, *column: Any) -> None:
        super().__init__(*column)
        self.nothing = (0.0,) * len(self.classes)

    def __missing__(self, word: Any) -> Logs:
        logs: Logs = self.nothing
        if word in self.likelihoods.frequencies.vocabulary:
            logs = tuple(map(log, self.likelihoods.by_class(word).values()))
        if len(self) * len(logs) > MOST_LOGS:
            self.clear()
        self[word] = logs
        return logs

    def one(self, cell: Any) -> Logs:
        words = () if is_missing(cell) else self.kind._bag(cell)
        if len(words) * len(self.classes) < MOST_LOGS:
            terms = zip(self.nothing, *map(self.__getitem__, words))  # noqa: B905 (strict is slower)
            return list(map(math.fsum, terms))
        totals: Logs = self.nothing  # too many to hold at once, so add as they come
        for word, times in Counter(words).items():
            totals = [total + times * each for total, each in zip(totals, self[word], strict=True)]
        return totals

    def many(self, cells: list[Any]) -> Sequence[Logs]:
        return self.by_class(map(self.one, cells))


def column_for(column: Any, kind: Any, likelihoods: Any, classes: list[Any]) -> Column:
    """The quickest reader of a column. A subclass may have other factors, so gets no short cut."""
    reader: type[Column] = Words if type(kind) is Multinomial else Column
    if type(kind) is Gaussian and not likelihoods._constant:
        reader = Numbers
    return reader(column, kind, likelihoods, classes)


class FastPath:
    """The cached logarithms of one fitted model."""

    def __init__(self, model: Any) -> None:
        self.explain, self.queries, self.classes = model.explain, model._queries, model.classes
        self.log_priors = [log(prior) for prior in model.priors.values()]
        self.columns = [
            column_for(column, model._tally.kind(column), likelihoods, self.classes)
            for column, likelihoods in model.likelihoods.items()
        ]
        self.chunk = min(MOST_ROWS, MOST_LOGS // (len(self.columns) * len(self.classes)))

    def predict(self, x: Any) -> Any:
        """One label, or a list."""
        return self.answer(x, self.labels, lambda working: working.prediction)

    def predict_proba(self, x: Any) -> Any:
        """One dict of posteriors, or a list."""
        return self.answer(
            x, self.posteriors, lambda w: {k: float(p) for k, p in w.posterior.items()}
        )

    def decide(self, rows: Any) -> Any:
        """A label for each row, and None where every class scores 0."""
        return self.answer(rows, self.labels, lambda w: w.prediction if w._is_decided else None)

    def labels(self, scores: list[Logs]) -> list[Any]:
        """For each row, the class with the largest log score."""
        return list(map(self.classes.__getitem__, map(indexOf, scores, map(max, scores))))

    def posteriors(self, scores: list[Logs]) -> list[Any]:
        """For each row, the posterior by class."""
        return [dict(zip(self.classes, normalise_logs(logs), strict=True)) for logs in scores]

    def answer(
        self, x: Any, quick: Callable[[list[Logs]], list[Any]], settle: Callable[[Any], Any]
    ) -> Any:
        """`quick` of the log scores where they are clear, and otherwise `settle` of the working."""

        def slowly(row: Row) -> Any:
            return settle(self.explain(row))

        if self.queries.is_one(x):
            row = self.queries.one(x)
            scores = [self.one(row)]
            return slowly(row) if unclear(scores) else quick(scores)[0]
        answers: list[Any] = []
        for chunk in self.queries.many(x, self.chunk):
            start, scores = len(answers), self.many(chunk, len(answers))
            answers += quick(scores)
            for index in unclear(scores):
                answers[start + index] = at(start + index, slowly, chunk[index])
        return answers

    def one(self, row: Row) -> Logs:
        """The log score of each class."""
        try:
            terms = [column.one(row.get(column.column)) for column in self.columns]
        except (ValueError, TypeError):
            self.explain(row)  # raises it again, naming the column
            raise
        return list(map(sum, zip(self.log_priors, *terms, strict=True)))

    def many(self, rows: list[Row], start: int) -> list[Logs]:
        """For each row, the log score of each class."""
        try:
            terms = [column.many(cells_of(rows, column.column)) for column in self.columns]
        except (ValueError, TypeError):
            for index, row in enumerate(rows, start):
                at(index, self.explain, row)  # raises it again, naming the row and column
            raise
        by_class = (
            map(sum, zip(*columns, strict=True), repeat(prior))
            for prior, *columns in zip(self.log_priors, *terms, strict=True)
        )
        return list(zip(*by_class, strict=True))


def unclear(scores: list[Logs]) -> list[int]:
    """The rows in which no class leads by more than rounding could account for."""
    if len(scores[0]) == 1:
        return [index for index, (only,) in enumerate(scores) if only == -math.inf]
    ranked = enumerate(map(sorted, scores))
    return [index for index, s in ranked if not s[-1] - s[-2] > NEAR * (1.0 + abs(s[-1]))]


def at(index: int, step: Callable[[Row], Any], row: Row) -> Any:
    """`step(row)`, with the row's position in any complaint."""
    try:
        return step(row)
    except ZeroEvidenceError as error:
        raise ZeroEvidenceError(f"In {place(index)}: {error}") from None
    except (ValueError, TypeError) as error:
        raise placed(error, place(index)) from None
