"""Predicting many rows quickly. A student may skip this file: it has no mathematics of its own.

It asks the kinds for the same numbers that `explain` shows, keeps their logarithms, and adds them a
column at a time. A row that is nearly a tie, or has no answer, is handed to `explain` to settle.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import Any

from .bayes import ZeroEvidenceError, add_logs, normalise_logs
from .data.cells import as_numbers, is_missing, present
from .data.rows import Row, cells_of
from .exact import log
from .likelihoods.gaussian import FAR, Gaussian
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
            return list(zip(*map(self.__getitem__, cells), strict=True))
        except TypeError:  # a cell such as a list cannot be a key
            return list(zip(*map(self.one, cells), strict=True))


class Numbers(Column):
    """A short cut for `Gaussian`: each bell takes the whole column at once."""

    def __init__(self, *column: Any) -> None:
        super().__init__(*column)
        self.bells = [self.likelihoods[label] for label in self.classes]
        # A little inside the distance that is warned of, so that rounding cannot hide a warning.
        self.usual = [(m - (FAR - 1) * s, m + (FAR - 1) * s) for m, s in self.bells]
        self.room = 0

    def is_usual(self, lowest: float, highest: float) -> bool:
        """Whether these numbers, and all between, are near one class."""
        return any(low < lowest and highest < high for low, high in self.usual)

    def one(self, cell: Any) -> Logs:
        if type(cell) in (float, int) and self.is_usual(cell, cell):
            return [bell.log_densities((cell,))[0] for bell in self.bells]
        return self.work_out(cell)[0]

    def many(self, cells: list[Any]) -> Sequence[Logs]:
        found = present(cells)
        numbers = as_numbers(found)
        if len(found) < len(cells):
            each = iter(numbers)
            numbers = [math.nan if is_missing(cell) else next(each) for cell in cells]
        logs = [bell.log_densities(numbers) for bell in self.bells]
        if len(found) < len(cells) or not self.is_usual(min(numbers), max(numbers)):
            for index, x in enumerate(numbers):
                if not self.is_usual(x, x):
                    for column, each_log in zip(logs, self.work_out(cells[index])[0], strict=True):
                        column[index] = each_log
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
        if len(words) * len(self.classes) > MOST_LOGS:  # too many to hold; count repeats instead
            return self.work_out(words)[0]
        return list(map(math.fsum, zip(self.nothing, *map(self.__getitem__, words))))  # noqa: B905

    def many(self, cells: list[Any]) -> Sequence[Logs]:
        return list(zip(*map(self.one, cells), strict=True))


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
        return self.answer(x, self.label, lambda working: working.prediction)

    def predict_proba(self, x: Any) -> Any:
        """One dict of posteriors, or a list."""
        return self.answer(
            x,
            lambda logs: dict(zip(self.classes, normalise_logs(logs), strict=True)),
            lambda working: {label: float(p) for label, p in working.posterior.items()},
        )

    def decide(self, rows: Any) -> list[Any]:
        """A label for each row, and None where every class scores 0."""
        settle = lambda working: working.prediction if working._is_decided else None  # noqa: E731
        return list(self.answers(rows, self.label, settle))

    def label(self, logs: Logs) -> Any:
        """The class with the largest log score."""
        return self.classes[logs.index(max(logs))]

    def answer(self, x: Any, quick: Callable[[Logs], Any], settle: Callable[[Any], Any]) -> Any:
        """`quick` of the log scores where they are clear, and otherwise `settle` of the working."""
        if not self.queries.is_one(x):
            return list(self.answers(x, quick, settle))
        row = self.queries.one(x)
        try:
            terms = [column.one(row.get(column.column)) for column in self.columns]
        except (ValueError, TypeError):
            self.explain(row)  # raises it again, naming the column
            raise
        logs = list(map(sum, zip(self.log_priors, *terms, strict=True)))
        return quick(logs) if is_clear(logs) else settle(self.explain(row))

    def answers(
        self, rows: Any, quick: Callable[[Logs], Any], settle: Callable[[Any], Any]
    ) -> Iterator[Any]:
        """The same for many rows."""
        start = 0
        for chunk in self.queries.many(rows, self.chunk):
            for index, logs in enumerate(self.log_scores(chunk, start)):
                if is_clear(logs):
                    yield quick(logs)
                else:
                    yield at(start + index, lambda row: settle(self.explain(row)), chunk[index])
            start += len(chunk)

    def log_scores(self, rows: list[Row], start: int) -> Iterator[Logs]:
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
        return zip(*by_class, strict=True)


def is_clear(logs: Logs) -> bool:
    """Whether one class leads by more than rounding could account for."""
    *_, second, best = -math.inf, *sorted(logs)
    return best - second > NEAR * (1 + abs(best))


def at(index: int, step: Callable[[Row], Any], row: Row) -> Any:
    """`step(row)`, with the row's position in any complaint."""
    try:
        return step(row)
    except ZeroEvidenceError as error:
        raise ZeroEvidenceError(f"In {place(index)}: {error}") from None
    except (ValueError, TypeError) as error:
        raise placed(error, place(index)) from None
