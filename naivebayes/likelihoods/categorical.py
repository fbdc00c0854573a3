"""A column of categories gives one factor: P(value | class), read from its table."""

from collections.abc import Iterable

from ..arithmetic.exact import Number
from ..display.words import listed, name, quoted
from ..frequencies import FrequencyTable, ProbabilityTable
from ..inputs.arguments import as_tuple, non_negative
from ..inputs.cells import Column, Value, Vocabulary, canonical_key, is_number, present, unit_advice
from ..results.factors import NeverSeen
from .protocol import Factor, FactorsAndNotes, Kind, Label, Logarithms
from .stated import GAUSSIAN_KEYS, StatedTable


class Categorical(Kind):
    """P(value | class) = (count + s) / (the class's cells + s x the number of values).

    s is the model's smoothing, unless `smoothing` is given here; m / values gives the m-estimate.
    `values` declares values that the training rows may lack, and their order in tables.

    A value that differs from just one known value only in case, white space or type is that value.
    Any other value never seen is left out, with a warning. If you did not state this kind, a
    likely mistake is refused instead: see `help(nb.NaiveBayes.explain)`.

    >>> import naivebayes as nb
    >>> kinds = {"Outlook": nb.Categorical(smoothing=1, values=["Snowy"])}
    >>> model = nb.NaiveBayes(kinds=kinds).fit(nb.datasets.golf(), "Play")
    >>> model.likelihoods["Outlook"]["Yes"]["Snowy"]
    1/13
    """

    reads_categories = True

    def __init__(self, smoothing: Number | None = None, values: Iterable[Value] | None = None):
        self.smoothing = None if smoothing is None else non_negative(smoothing, "smoothing")
        self.values = None if values is None else present(list(as_tuple(values, "values")))

    def estimate(self, table: FrequencyTable, smoothing: Number) -> ProbabilityTable:
        return table.probabilities(smoothing if self.smoothing is None else self.smoothing)

    def factors(
        self, column: Column, cell: Value, likelihoods: ProbabilityTable
    ) -> FactorsAndNotes:
        value = likelihoods.match(cell)
        if value is None:
            yield _never_seen(column, cell, likelihoods)
        else:
            yield Factor(f"{name(column)}={name(value)}", likelihoods.by_class(value))

    def score_cell(
        self, column: Column, cell: Value, likelihoods: ProbabilityTable, classes: list[Label]
    ) -> Logarithms:
        """The fast form of `factors`, for a value that is spelt as in training."""
        logs = likelihoods.log_weights(cell)
        return logs if any(logs) else super().score_cell(column, cell, likelihoods, classes)

    @property
    def declared_values(self) -> list[Value]:
        return self.values or []


def _never_seen(column: Column, cell: Value, likelihoods: ProbabilityTable) -> NeverSeen:
    """The warning for a value never seen, and a refusal if the value is probably a mistake."""
    known = likelihoods.vocabulary
    key = canonical_key(cell)
    measure = f"If it is a measurement, fit its numbers with kinds={{{column!r}: nb.Gaussian()}}."
    if isinstance(likelihoods, StatedTable):
        measure = GAUSSIAN_KEYS
    is_code = is_number(key) and bool(known) and all(map(is_number, known))
    message = (
        f"{name(column)}={quoted(cell)} was never seen in training, so it is left out. "
        f"Known values: {listed(known)}."
    )
    if is_code:
        message += f" {measure}"
    unknown = f"{quoted(cell)} is not one of the values: {listed(known)}."
    fix = "Correct it, or give None to leave the feature out."
    if_new = f"If it is a new value, use kinds={{{column!r}: nb.Categorical()}}."
    refusal = ""
    if known and is_number(key) and not _may_be_a_category(cell, key, known):
        refusal = f"the number {unknown} {fix} {measure}"
    # The cell is a word, but every known value is a number or a bool.
    elif known and isinstance(key, str) and all(is_number(v) or v in (0, 1) for v in known):
        refusal = f"{unknown} {unit_advice(cell) or fix} {if_new}"
    elif meant := known.misspelt(cell):
        refusal = f"{unknown} Did you mean {quoted(meant)}? {fix} {if_new}"
    return NeverSeen(message, refusal, is_code)


def _may_be_a_category(cell: Value, number: float, known: Vocabulary) -> bool:
    """Whether a number never seen may be one more value like the known ones."""
    if len(known.numbers) == len(known):
        return number % 1 == 0 or any(each % 1 for each in known.numbers)
    return isinstance(cell, str) and bool(known.numbers)  # "113", beside "A21" and "347"
