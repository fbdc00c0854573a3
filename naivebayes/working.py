"""The worked solution for one row: each step from the priors and factors to the answer."""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from .arithmetic.exact import Number, stays_exact
from .arithmetic.logarithms import keeping_logs, with_ties
from .bayes import log_score, most_likely, multiply, normalise, normalise_logs, numbers_for, score
from .charts.canvas import Chart
from .display.printable import Printable, draw
from .inputs.arguments import ZeroEvidenceError, checked_base
from .results.factors import Factor, FactorsAndNotes, each_number, merged, no_answer, on_the_answer
from .results.mappings import ByClass, Lists, Probabilities, Scores


class Working(Printable):
    """How a model reached its answer for one row. `NaiveBayes.explain` makes one.

    It prints as a teacher would write it, and each step is an attribute, by class: `priors`,
    `factors`, `likelihoods`, `scores`, `posterior`. The numbers are exact fractions while every
    factor is one and there are at most 50 besides the prior; otherwise they are floats. `lines`
    holds the `Factor` of each printed line.

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
    >>> working = model.explain({"Outlook": "Rainy", "Temp": "Cool"})
    >>> working.priors["Yes"] * working.likelihoods["Yes"] == working.scores["Yes"]
    True
    """

    def __init__(
        self, priors: Mapping[Any, Number], factors: FactorsAndNotes, target: Any, conventions: str
    ) -> None:
        found = list(factors)
        self.priors, self.target, self.conventions = priors, target, conventions
        self.lines = [each for each in found if isinstance(each, Factor)]
        self.remarks = [each for each in found if not isinstance(each, Factor)]

    # Multiply.

    @cached_property
    def factors(self) -> Lists:
        """class -> the numbers to multiply, the prior not among them.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).factors["Yes"]
        [2/9, 3/9]
        """
        return Lists({label: each_number(self.lines, label) for label in self.priors}, "factor")

    @cached_property
    def likelihoods(self) -> Scores:
        """class -> the product of its factors: P(row | class).

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).likelihoods["Yes"]
        2/27
        """
        products = {label: multiply(numbers_for(label, self.lines)) for label in self.priors}
        return Scores(products, "likelihood")

    @cached_property
    def scores(self) -> Scores:
        """class -> prior x likelihood.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).scores["Yes"]
        1/21
        """
        scores = {label: score(label, prior, self.lines) for label, prior in self.priors.items()}
        return Scores(scores, "score")

    @cached_property
    def log_scores(self) -> ByClass[float]:
        """class -> the natural logarithm of its score, which holds where a float score is 0.0.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> round(model.explain({"Outlook": "Rainy", "Temp": "Cool"}).log_scores["Yes"], 4)
        -3.0445
        """
        logs = {label: log_score(label, prior, self.lines) for label, prior in self.priors.items()}
        return ByClass(logs, "log score")

    # Normalise, and choose.

    @property
    def evidence(self) -> Number:
        """The sum of the scores: P(row).

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").explain({"Temp": "Cool"}).evidence
        2/7
        """
        evidence: Number = sum(self.scores.values())
        return evidence

    @cached_property
    def posterior(self) -> Probabilities:
        """class -> score / evidence: P(class | row). Raises ZeroEvidenceError if all scores are 0.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).posterior["Yes"]
        10/19
        """
        self._check_decided()
        if self._is_exact:
            return normalise(self.scores)
        shares = keeping_logs(normalise_logs(self._ranking), self._ranking)
        return Probabilities(zip(self.priors, shares, strict=True), "probability")

    @property
    def prediction(self) -> Any:
        """The class with the largest score. A tie goes to the first in sorted order.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").explain({"Temp": "Cool"}).prediction
        'Yes'
        """
        self._check_decided()
        return most_likely(list(self.priors), self._ranking)

    @cached_property
    def leaders(self) -> list[Any]:
        """The classes that share the largest score: one, several in a tie, or none if all are 0.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").explain({"Temp": "Hot"}).leaders
        ['No', 'Yes']
        """
        if max(self.log_scores.values()) == -math.inf:
            return []
        best = max(self._ranking)
        return [k for k, rank in zip(self.priors, self._ranking, strict=True) if rank == best]

    @cached_property
    def _ranking(self) -> list[Any]:
        """What the classes are compared by: their scores if exact, or else the logarithms."""
        return list(self.scores.values()) if self._is_exact else with_ties(self.log_scores.values())

    @cached_property
    def _is_exact(self) -> bool:
        return all(stays_exact(numbers_for(label, self.lines)) for label in self.priors)

    def _check_decided(self) -> None:
        if not self.leaders:
            raise ZeroEvidenceError(no_answer(self.priors, self.lines))

    # Other ways to see it.

    @property
    def notes(self) -> list[str]:
        """Sentences on anything unusual: what was left out, zero counts, a tie.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").explain({"Temp": "Cool"}).notes
        ['Missing, so left out: Outlook, Humidity, Windy.']
        """
        return [*merged(self.remarks), *on_the_answer(self.priors, self.lines, self.leaders)]

    def equations(self) -> "Equations":
        """Each class's product on one line, as on paper, then its score and its posterior.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).equations()
        No:   5/14 x 3/5 x 1/5 = 0.04286 -> 0.47
        Yes:  9/14 x 2/9 x 3/9 = 0.04762 -> 0.53
        """
        return Equations(self)

    def logs(self, base: float = math.e) -> "Logs":
        """The working in logarithms: each factor's, their sum, and the way back to probabilities.

        The result prints as a table, and its `.scores` is class -> the sum, in that base.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> round(model.explain({"Outlook": "Rainy", "Temp": "Cool"}).logs(10).scores["Yes"], 4)
        -1.3222
        """
        return Logs(self, checked_base(base))

    def chart(self) -> Chart:
        """How far each piece of evidence moves the log-odds between the two leading classes.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> print(model.explain({"Outlook": "Rainy", "Windy": True}).chart())  # doctest: +ELLIPSIS
        From the prior to the answer: No against Yes
        ...
        """
        self._check_decided()
        return draw(self)


class Equations(Printable):
    """A working, printed as one line for each class."""

    def __init__(self, working: Working) -> None:
        self.working = working


class Logs(Printable):
    """A working, printed in logarithms. `scores` is class -> the sum of them, in this `base`."""

    def __init__(self, working: Working, base: float) -> None:
        self.working, self.base = working, base
        sums = {label: each / math.log(base) for label, each in working.log_scores.items()}
        self.scores = ByClass(sums, "log score")
