"""The worked solution for one row: from the priors and factors to the answer."""

import math
from collections.abc import Iterable, Mapping
from functools import cached_property
from numbers import Rational
from typing import Any

from .bayes import ZeroEvidenceError, add_logs, multiply, normalise, normalise_logs
from .board import evidence_chart, standing_notes, working_layout, zero_message
from .display.charts import Chart
from .display.printable import Printable
from .display.table import Block
from .exact import Number, exp, log
from .likelihoods.protocol import Factor
from .views import ByClass, Lists, OnDemand, Probabilities, Scores


class Working(Printable):
    """How a model reached its answer for one row. `NaiveBayes.explain` makes one.

    It prints as a teacher would write it, and each step is an attribute, by class: `priors`,
    `factors`, `likelihoods`, `scores`, `posterior`. The numbers are exact fractions while every
    factor is one and there are at most 50 besides the prior; otherwise they are floats.

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
    >>> working = model.explain({"Outlook": "Rainy", "Temp": "Cool"})
    >>> working.priors["Yes"] * working.likelihoods["Yes"] == working.scores["Yes"]
    True
    """

    def __init__(
        self,
        priors: Mapping[Any, Number],
        factors: Iterable[Factor | str | UserWarning],
        target: Any,
        conventions: str,
    ) -> None:
        found = list(factors)
        self.priors, self._target, self._conventions = priors, target, conventions
        self._lines = [each for each in found if isinstance(each, Factor)]
        self._remarks = [each for each in found if not isinstance(each, Factor)]

    @cached_property
    def factors(self) -> Lists:
        """class -> the numbers to multiply, the prior not among them.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).factors["Yes"]
        [2/9, 3/9]
        """
        return Lists(OnDemand(self.priors, self._each_factor), "factor")

    @cached_property
    def likelihoods(self) -> Scores:
        """class -> the product of its factors: P(row | class).

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).likelihoods["Yes"]
        2/27
        """
        return Scores({label: multiply(self._terms(label)) for label in self.priors}, "likelihood")

    @cached_property
    def scores(self) -> Scores:
        """class -> prior x likelihood.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).scores["Yes"]
        1/21
        """
        if self._is_exact:
            return Scores({k: self.priors[k] * self.likelihoods[k] for k in self.priors}, "score")
        return Scores({label: exp(each) for label, each in self._log_scores.items()}, "score")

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
        if not self._is_decided:
            raise ZeroEvidenceError(zero_message(self))
        if self._is_exact:
            return normalise(self.scores)
        best = max(self._log_scores.values())
        # Logarithms that differ only by rounding are a tie.
        logs = [
            best if math.isclose(each, best, rel_tol=1e-14, abs_tol=1e-12) else each
            for each in self._log_scores.values()
        ]
        shares = dict(zip(self.priors, normalise_logs(logs), strict=True))
        return Probabilities(shares, "probability")

    @property
    def prediction(self) -> Any:
        """The class with the largest posterior. A tie goes to the first in sorted order.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").explain({"Temp": "Cool"}).prediction
        'Yes'
        """
        return max(self.posterior, key=self.posterior.__getitem__)

    @property
    def notes(self) -> list[str]:
        """Sentences on anything unusual: what was left out, zero counts, a tie.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").explain({"Temp": "Cool"}).notes
        ['Missing, so left out: Outlook, Humidity, Windy.']
        """
        return [*map(str, self._remarks), *standing_notes(self)]

    def chart(self) -> Chart:
        """How far each piece of evidence moves the log-odds between the two leading classes.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> print(model.explain({"Outlook": "Rainy", "Windy": True}).chart())  # doctest: +ELLIPSIS
        From the prior to the answer: No against Yes
        ...
        """
        return evidence_chart(self)

    @cached_property
    def _log_scores(self) -> ByClass[float]:
        logs = {label: log(p) + add_logs(self._terms(label)) for label, p in self.priors.items()}
        return ByClass(logs, "log score")

    @cached_property
    def _is_exact(self) -> bool:
        return all(isinstance(product, Rational) for product in self.likelihoods.values())

    @property
    def _is_decided(self) -> bool:
        return max(self._log_scores.values()) > -math.inf

    def _each_factor(self, label: Any) -> list[Number]:
        factors: list[Number] = []
        for line in self._lines:
            factors += line.parts(label) if line.parts else [line.by_class[label]] * line.power
        return factors

    def _terms(self, label: Any) -> list[tuple[Number, int]]:
        return [(line.by_class[label], line.power) for line in self._lines]

    def _blocks(self) -> Iterable[Block]:
        return working_layout(self)
