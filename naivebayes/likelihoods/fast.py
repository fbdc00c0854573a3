"""Predicting many rows quickly. A student may skip this file: it gives the answers of `explain`.

It adds up the logarithms of the same factors that `explain` shows, a column at a time. A row that
is nearly a tie, or has no answer, is handed to `explain` to settle.

`Reader` serves any kind, by remembering what its `factors` gave. The other readers are short cuts,
which hand any unusual cell back to `factors`.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from itertools import repeat
from operator import add, iadd, sub, truediv
from typing import Any

from ..bayes import add_logs, numbers_for
from ..inputs.cells import are_plain_numbers, as_number, is_missing
from ..inputs.messages import ErrorsIn, row_number, warn_of_notes, warns_once
from ..inputs.queries import Queries
from ..inputs.rows import Row, cells_of
from ..results.exact import Number, log, rounding_error, with_ties
from ..working import Working
from .gaussian import FAR, Bell, Gaussian
from .multinomial import Multinomial
from .protocol import Kind

Logarithms = Sequence[float]
MOST_LOGS = 1_000_000  # held at once, for a chunk of rows or in one cache
NEAR = FAR - 1  # standard deviations: inside the warning's, so that rounding cannot hide one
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
        self.queries, self.classes, self.priors = queries, list(priors), list(priors.items())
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


# The logarithms of columns' factors.


class Reader(dict[Any, Logarithms]):
    """cell -> for each class, the logarithm of the product of its factors."""

    def __init__(self, column: Any, kind: Any, likelihoods: Any, classes: list[Any]) -> None:
        self.column, self.kind, self.likelihoods, self.classes = column, kind, likelihoods, classes
        self.columns = {column}
        self.nothing = (0.0,) * len(classes)

    def __missing__(self, cell: Any) -> Logarithms:
        logs, warned = self.work_out(cell)
        # A warning must come again, and texts and NaNs seldom do.
        worth_keeping = not warned and not self.kind.reads_text and (cell is None or any(logs))
        if worth_keeping and len(self) < min(10_000, MOST_LOGS // len(logs)):
            self[cell] = logs
        return logs

    def work_out(self, cell: Any) -> tuple[Logarithms, bool]:
        """A cell's logarithms from the kind itself, and whether it warned of the cell."""
        if is_missing(cell):
            return self.nothing, False
        found = list(self.kind.factors(self.column, cell, self.likelihoods))
        factors = warn_of_notes(found, topic=("column", self.column))
        logs = [add_logs(numbers_for(label, factors)) for label in self.classes]
        return logs, any(isinstance(note, UserWarning) for note in found)

    def one(self, row: Row) -> Logarithms:
        """The logarithm for each class."""
        cell = row.get(self.column)
        return self[cell] if cell.__hash__ else self.work_out(cell)[0]

    def many(self, rows: list[Row]) -> Sequence[Logarithms]:
        """For each class, the logarithm for each row."""
        try:
            return self.by_class(map(self.__getitem__, cells_of(rows, self.column)))
        except TypeError:  # a cell such as a list cannot be a key
            return self.by_class(map(self.one, rows))

    def by_class(self, by_row: Iterable[Logarithms]) -> list[Logarithms]:
        """The same logarithms, turned round. It is `zip(*by_row)`, but quicker."""
        flat: list[float] = reduce(iadd, by_row, [])
        return [flat[k :: len(self.classes)] for k in range(len(self.classes))]


class MultinomialReader(Reader):
    """A short cut for `Multinomial`, which keeps the logarithms of words and not of whole texts."""

    def __missing__(self, word: Any) -> Logarithms:
        logs: Logarithms = self.nothing
        if word in self.likelihoods.vocabulary:
            logs = [log(self.likelihoods.cell(label, word)) for label in self.classes]
        if len(self) * len(logs) > MOST_LOGS:
            self.clear()
        self[word] = logs
        return logs

    def one(self, row: Row) -> Logarithms:
        cell = row.get(self.column)
        words = [] if type(cell) is not str and is_missing(cell) else self.kind.words_of(cell)
        if type(words) is list and len(words) * len(self.nothing) < MOST_LOGS:
            terms = zip(*map(self.__getitem__, words))  # noqa: B905 (strict is slower)
            logs: Logarithms = list(map(math.fsum, terms))
        else:  # too many to hold at once, so add them as they come
            logs = self.nothing
            for word, times in Counter(words).items():
                logs = [total + times * each for total, each in zip(logs, self[word], strict=True)]
        return logs if any(logs) else self.work_out(cell)[0]

    def many(self, rows: list[Row]) -> Sequence[Logarithms]:
        return self.by_class(map(self.one, rows))


class GaussianReader:
    """A short cut for all the `Gaussian` columns together.

    A bell's logarithm is its peak less z^2 / 2. In units of a class's standard deviations, the sum
    of a row's z^2 is its squared distance from the class's means, which `math.dist` finds quickly.
    """

    def __init__(self, slow: list[Reader], classes: list[Any]) -> None:
        self.slow, self.columns = slow, {reader.column for reader in slow}
        self.bells = [[reader.likelihoods[label] for reader in slow] for label in classes]
        self.peaks = [[bell.log_density(bell.mean) for bell in bells] for bells in self.bells]
        self.highest = list(map(math.fsum, self.peaks))
        self.wary = False  # whether rows have come that are far enough out to need a closer look

    def one(self, row: Row) -> Logarithms:
        """The logarithm for each class."""
        cells: list[Any] = [row.get(reader.column) for reader in self.slow]
        if are_plain_numbers(cells):
            distances = [
                math.hypot(*[(x - m) / s for x, (m, s) in zip(cells, bells, strict=True)])
                for bells in self.bells
            ]
            if min(distances) < NEAR:
                return [top - d * d / 2 for top, d in zip(self.highest, distances, strict=True)]
        return [logs[0] for logs in self.many([row])]

    def many(self, rows: list[Row]) -> Sequence[Logarithms]:
        """For each class, the logarithm for each row."""
        wary = self.wary
        numbers, odd = zip(*(self.read(reader, rows, wary) for reader in self.slow), strict=True)
        by_class, all_distances = [], []
        for k, (bells, peaks) in enumerate(zip(self.bells, self.peaks, strict=True)):
            tops = [self.highest[k]] * len(rows)
            for column, bell, peak, worked_out in zip(numbers, bells, peaks, odd, strict=True):
                for index, logs in worked_out.items():
                    column[index], tops[index] = bell.mean, tops[index] - peak + logs[k]
            columns, means = zip(*map(in_stdevs, numbers, bells), strict=True)
            distances = list(map(math.dist, zip(*columns, strict=True), repeat(means)))
            all_distances.append(distances)
            by_class.append([top - 0.5 * d * d for top, d in zip(tops, distances, strict=True)])
        if not wary and all(max(distances) >= NEAR for distances in all_distances):
            self.wary = True
            return self.many(rows)
        return by_class

    def read(
        self, slow: Reader, rows: list[Row], wary: bool
    ) -> tuple[list[float], dict[int, Logarithms]]:
        """A column's numbers, and position -> logarithms for each that is missing or far out."""
        numbers = cells = cells_of(rows, slow.column)
        spans = [(mean - NEAR * sd, mean + NEAR * sd) for mean, sd in slow.likelihoods.values()]
        if not are_plain_numbers(cells):
            numbers = [math.nan if is_missing(cell) else as_number(cell) for cell in cells]
        elif not wary or any(low < min(cells) and max(cells) < high for low, high in spans):
            return numbers, {}
        odd: Iterable[int] = range(len(cells))
        for low, high in spans:
            odd = [index for index in odd if not low < numbers[index] < high]
        return numbers, {index: slow.work_out(cells[index])[0] for index in odd}


def in_stdevs(numbers: list[float], bell: Bell) -> tuple[Iterable[float], float]:
    """Some numbers and a bell's mean, in units of its standard deviation."""
    mean, stdev = bell
    if abs(mean) > 100 * stdev:  # a mean that is large beside its spread would swallow digits
        return map(truediv, map(sub, numbers, repeat(mean)), repeat(stdev)), 0.0
    return map(truediv, numbers, repeat(stdev)), mean / stdev


def readers(
    kinds: Mapping[Any, Kind], likelihoods: Mapping[Any, Any], classes: list[Any]
) -> list[Reader | GaussianReader]:
    """The quickest readers of some columns. A subclass with its own `factors` gets no short cut."""
    found: list[Reader | GaussianReader] = []
    gaussian = []
    for column, kind in kinds.items():
        factors = type(kind).factors
        reader = MultinomialReader if factors is Multinomial.factors else Reader
        if factors is Gaussian.factors and likelihoods[column].varies:
            gaussian.append(reader(column, kind, likelihoods[column], classes))
        else:
            found.append(reader(column, kind, likelihoods[column], classes))
    return [*found, GaussianReader(gaussian, classes)] if gaussian else found
