"""What the marker needs to know of a model and a row."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..arithmetic.logarithms import log
from ..inputs.cells import Column, Label
from ..likelihoods.stated import StatedTable
from ..model import NaiveBayes
from ..results.factors import Derivation
from ..working import Working


class Question(NamedTuple):
    """The model's working, and what it does not show.

    gaussians  column -> class -> its mean and variance
    unseen     if a text has a word never seen, class -> the logarithms of a smoothed count of 0
    in_logs    whether a student would work in logarithms
    """

    working: Working
    gaussians: Mapping[Column, Mapping[Label, Derivation]]
    unseen: Mapping[Label, list[float]]
    in_logs: bool

    def under(self, working: Working) -> "Question":
        """The same question, if its working were that of another convention."""
        own = {line.density.column: line.density.by_class for line in working.lines if line.density}
        return self._replace(working=working, gaussians={**self.gaussians, **own})


def question_of(model: NaiveBayes, row: Any) -> Question:
    """Return the question that a row asks of a model."""
    working = model.explain(row)
    learnt = model.learnt
    tables = learnt.likelihoods
    gaussians = {
        c: table.derivations for c, table in tables.items() if hasattr(table, "derivations")
    }
    unseen: dict[Label, list[float]] = {}
    for column, cell in learnt.queries.cells(row).items():
        words_of = getattr(learnt.kinds[column], "words_of", None)
        table = tables[column]
        known = getattr(table, "vocabulary", None)
        if words_of and known is not None and not all(word in known for word in words_of(cell)):
            for label in learnt.classes:
                zeros = unseen.setdefault(label, [])
                if not isinstance(table, StatedTable):
                    zeros.append(log(table.cell(label, object())))
    return Question(working, gaussians, unseen, in_logs=bool(learnt.text_columns))
