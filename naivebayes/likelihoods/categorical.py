"""A column of categories gives one factor: P(value | class), read from its table."""

from collections.abc import Iterable
from typing import Any

from ..arithmetic.exact import Number
from ..display.words import listed, name, quoted
from ..frequencies import FrequencyTable, ProbabilityTable
from ..inputs.arguments import as_tuple, non_negative
from ..inputs.cells import present
from .protocol import Factor, FactorsAndNotes, Kind, empty_class_note


class Categorical(Kind):
    """P(value | class) = (count + s) / (the class's cells + s x the number of values).

    s is the model's smoothing, unless `smoothing` is given here; m / values gives the m-estimate.
    `values` declares values that the training rows may lack, and their order in tables.

    A value never seen is left out, with a warning, unless it differs from just one known value
    only in case, outer spaces or type.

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
        if value is None:
            yield UserWarning(
                f"{name(column)}={quoted(cell)} was never seen in training, so it is left out. "
                f"Known values: {listed(likelihoods.vocabulary)}."
            )
        else:
            yield Factor(f"{name(column)}={name(value)}", likelihoods.by_class(value))
            yield from empty_class_note(column, likelihoods)

    @property
    def declared_values(self) -> list[Any]:
        return self.values or []
