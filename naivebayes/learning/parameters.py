"""A fitted model's parameters: the priors and, for each column, a kind and its likelihoods."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ..arithmetic.exact import Number
from ..display.printable import Printable
from ..display.words import listed
from ..frequencies import likelihood_title, share
from ..inputs.cells import Column, ordered
from ..inputs.messages import not_among
from ..inputs.queries import Queries
from ..likelihoods.fast import FastForm
from ..likelihoods.gaussian import Gaussian
from ..results.mappings import ByClass, ByColumn, Grid
from .counts import TrainingCounts
from .settings import kinds_as_code


class Parameters:
    """A model's priors and likelihoods. Each new fit replaces them all at once.

    If they were not counted, `stated` holds the priors and the tables as they were typed.
    """

    def __init__(
        self, training: TrainingCounts, priors: Any, likelihoods: Any, stated: Any = None
    ) -> None:
        self.training = training
        self._priors = priors
        self.stated = stated
        self.classes = list(priors) if stated else ordered(training.classes)
        self.kinds = {column: training.features[column].kind for column in likelihoods}
        self.text_columns = [column for column, kind in self.kinds.items() if kind.reads_text]
        printable = {column: self._printable(column, each) for column, each in likelihoods.items()}
        self.likelihoods = ByColumn(printable, "likelihoods")
        target = training.target if training.named else None
        self.queries = Queries(self.kinds, training.columns, target, self.classes)

    def _printable(self, column: Column, estimates: Any) -> Printable:
        """A student's own kind may have estimated a plain dict, which is given a title here."""
        if isinstance(estimates, Printable):
            return estimates
        kind = self.kinds[column]
        if not isinstance(estimates, Mapping):
            raise TypeError(f"The estimate method of {kind} must return a dict by class.")
        nested = all(isinstance(estimate, Mapping) for estimate in estimates.values())
        title = likelihood_title(column, self.training.target, kind)
        by_class = {label: estimates[label] for label in ordered(estimates)}
        return Grid(by_class, title) if nested else ByClass(by_class, title)

    @cached_property
    def priors(self) -> ByClass[Number]:
        """The priors. A given one is checked only now, since a later batch may bring its class."""
        if unknown := self._priors.keys() - set(self.classes):
            raise ValueError(f"In prior=: {not_among(unknown.pop(), self.classes, 'class')}")
        return ByClass(self._priors, f"P({self.training.target})")

    def counted(self) -> TrainingCounts:
        """The training counts. A model of stated probabilities has none."""
        if self.stated:
            raise ValueError(
                "This model was made from stated probabilities, so it has no counts to show or to "
                "add to. See .priors and .likelihoods, or start again with fit or fit_tables."
            )
        return self.training

    @cached_property
    def frequencies(self) -> ByColumn:
        """column -> its table of counts."""
        return ByColumn({c: self.training.table(c) for c in self.counted().features}, "frequencies")

    @cached_property
    def fast(self) -> FastForm:
        """What gives log scores quickly. The first prediction makes it."""
        return FastForm(self.priors, self.kinds, self.likelihoods)

    @cached_property
    def conventions(self) -> str:
        """The choices that make one book's answer differ from another's."""
        if self.stated:
            return "probabilities as stated"
        return self.training.settings.conventions(self.kinds)

    @cached_property
    def codes_advice(self) -> str:
        """Another fix if every class scores 0: the columns taken for codes may be measurements."""
        settings = self.training.settings
        inferred = (c for c in self.training.features.values() if not settings.stated_kind(c.name))
        codes = [c.name for c in inferred if c.kind.reads_categories and c.numbers.keys() - {0, 1}]
        if not codes:
            return ""
        kinds = settings.kinds | {name: Gaussian() for name in codes}
        fix = kinds_as_code(kinds) if len(codes) <= 20 else "nb.Gaussian() for each in kinds="
        return f"The numbers in {listed(codes)} were counted. If they are measurements: {fix}"


def estimate(training: TrainingCounts) -> Parameters:
    """Divide the counts, to get the priors and each column's likelihoods.

    A table of words is large and little of it is read, so `ProbabilityTable.cell` puts off each
    division until that probability is first looked up.
    """
    settings = training.settings
    classes = training.classes
    if not classes:  # `partial_fit` has left out every row so far
        return Parameters(training, {}, {})
    rows = classes.total()
    added = settings.prior_smoothing
    priors = {label: share(classes[label], rows, added, len(classes)) for label in ordered(classes)}
    likelihoods = {
        column: kind.estimate(training.table(column), settings.smoothing_for(kind))
        for column, kind in training.kinds().items()
    }
    return Parameters(training, training.chosen_priors(priors), likelihoods)
