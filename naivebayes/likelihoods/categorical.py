"""A column of categories gives one factor: P(value | class), read from its table."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from ..arithmetic.exact import Number
from ..display.words import listed, name, quoted
from ..frequencies import FrequencyTable, ProbabilityTable, count_values
from ..inputs.arguments import as_tuple, non_negative
from ..inputs.cells import Vocabulary, as_number, canonical_key, is_number, present
from ..results.factors import RefusedIfAlone
from .protocol import Factor, FactorsAndNotes, Kind, empty_class_note
from .stated import GAUSSIAN_KEYS, StatedTable


class Categorical(Kind):
    """P(value | class) = (count + s) / (the class's cells + s x the number of values).

    s is the model's smoothing, unless `smoothing` is given here; m / values gives the m-estimate.
    `values` declares values that the training rows may lack, and their order in tables.

    A value that differs from just one known value only in case, white space or type is that value.
    Any other value never seen is left out, with a warning. A number that cannot be a category is
    refused: 25 where the values are "<30" and ">30", or 2.5 where they are whole numbers.

    >>> import naivebayes as nb
    >>> kinds = {"Outlook": nb.Categorical(smoothing=1, values=["Snowy"])}
    >>> model = nb.NaiveBayes(kinds=kinds).fit(nb.datasets.golf(), "Play")
    >>> model.likelihoods["Outlook"]["Yes"]["Snowy"]
    1/13
    """

    reads_categories = True

    def __init__(self, smoothing: Number | None = None, values: Iterable[Any] | None = None):
        self.smoothing = None if smoothing is None else non_negative(smoothing, "smoothing")
        self.values = None if values is None else present(list(as_tuple(values, "values")))

    def estimate(self, table: FrequencyTable, smoothing: Number) -> ProbabilityTable:
        return table.probabilities(smoothing if self.smoothing is None else self.smoothing)

    def factors(self, column: Any, cell: Any, likelihoods: ProbabilityTable) -> FactorsAndNotes:
        value = likelihoods.match(cell)
        if value not in likelihoods.vocabulary:
            _check_number(column, cell, likelihoods)
        if value is None:
            yield self._never_seen(column, cell, likelihoods.vocabulary)
        else:
            yield Factor(f"{name(column)}={name(value)}", likelihoods.by_class(value))
            yield from empty_class_note(column, likelihoods)

    def _never_seen(self, column: Any, cell: Any, known: Vocabulary) -> UserWarning:
        return UserWarning(
            f"{name(column)}={quoted(cell)} was never seen in training, so it is left out. "
            f"Known values: {listed(known)}."
        )

    @property
    def declared_values(self) -> list[Any]:
        return self.values or []


class Codes(Categorical):
    """The kind that `fit` infers for a few whole numbers that stand for categories."""

    def count(self, cells: list[Any]) -> Counter[Any]:
        counts: Counter[Any] = Counter()
        for cell, times in count_values(cells).items():
            number = cell if isinstance(cell, int) else as_number(cell)
            counts[number if number % 1 else int(number)] += times  # pandas makes 1 into 1.0
        return counts

    def rows_counted(self, counts: Counter[Any]) -> int:
        return counts.total()

    def _never_seen(self, column: Any, cell: Any, known: Vocabulary) -> UserWarning:
        return RefusedIfAlone(f"{super()._never_seen(column, cell, known)} {_as_gaussian(column)}")


def _check_number(column: Any, cell: Any, likelihoods: ProbabilityTable) -> None:
    """Refuse a number never seen, if it cannot be another value like the known ones."""
    known, number = likelihoods.vocabulary, canonical_key(cell)
    if not is_number(number) or not known:
        return
    if len(known.numbers) == len(known):
        fits = number % 1 == 0 or any(each % 1 for each in known.numbers)
    else:  # beside the names "A21" and "347", the string "113" is only one more name
        fits = isinstance(cell, str) and bool(known.numbers)
    if not fits:
        advice = GAUSSIAN_KEYS if isinstance(likelihoods, StatedTable) else _as_gaussian(column)
        raise ValueError(
            f"the number {quoted(cell)} is not one of the categories: {listed(known)}. "
            f"Give one of them, or None to leave the feature out. {advice}"
        )


def _as_gaussian(column: Any) -> str:
    return f"If it is a measurement, fit its numbers with kinds={{{column!r}: nb.Gaussian()}}."
