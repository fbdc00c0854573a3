"""Multiply and normalise as `core` does, but with checks and exact fractions; and in logarithms.

Bayes' rule gives P(class | row) from P(row | class):

    P(class | row) = P(class) x P(row | class) / P(row)
       posterior   =  prior   x   likelihood   / evidence

The naive assumption is that the features are conditionally independent, given the class. The
likelihood is then a product, with a factor for each feature. The evidence is the same for every
class, so we do not need to know it: score each class as prior x likelihood, and divide the scores
by their sum.

A `Factor` is one thing that was seen, such as Outlook=Rainy, and its `by_class` holds each class's
P(seen | class). `Exact` is a fraction.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from numbers import Rational
from typing import Any, cast

from . import core
from .arithmetic.exact import Exact, Number, stays_exact
from .arithmetic.logarithms import exp, log
from .inputs.arguments import checked_probabilities, checked_scores
from .results.factors import Factor
from .results.mappings import Probabilities


def bayes_rule(prior: Number, likelihood: Number, evidence: Number) -> Number:
    """P(A | B), from the prior P(A), the likelihood P(B | A) and the evidence P(B).

    Fractions give a fraction. Numbers that cannot all be true are refused.

    >>> round(bayes_rule(prior=0.6, likelihood=0.4, evidence=0.36), 4)
    0.6667
    """
    exact = all(isinstance(number, Rational) for number in (prior, likelihood, evidence))
    prior, likelihood, evidence = checked_probabilities(prior, likelihood, evidence)
    posterior = prior * likelihood / evidence
    return posterior if exact else float(posterior)


# Multiply.


def numbers_for(label: Any, factors: Collection[Factor]) -> list[tuple[Number, int]]:
    """One class's number from each factor, with its power: a word seen twice counts twice."""
    return [(factor.by_class[label], factor.power) for factor in factors]


def multiply(prior: Number, factors: Collection[tuple[Number, int]]) -> Number:
    """The prior times some (number, power) pairs: exact for a few fractions, or else a float.

    >>> multiply(Exact(9, 14), [(Exact(2, 9), 1), (Exact(3, 9), 3)])
    1/189
    """
    if not stays_exact(factors):
        return prior * exp(add_logs(factors)) if prior else prior  # 0 x infinity would be NaN
    product = core.multiply(cast(float, prior), [number**power for number, power in factors])
    return Exact(product) if isinstance(prior, Rational) else product


# Normalise, and choose.


def normalise(scores: Mapping[Any, Number]) -> Probabilities:
    """Divide each score by the sum of them all, to give probabilities that add up to 1.

    Fractions stay exact. Negative, infinite and all-zero scores are refused.

    >>> from fractions import Fraction
    >>> normalise({"No": Fraction(18, 875), "Yes": Fraction(1, 189)})
                      No      Yes
    probability     0.80     0.20
    exactly      486/611  125/611
    """
    return Probabilities(core.normalise(checked_scores(scores)), "probability")


def most_likely(classes: Sequence[Any], scores: Sequence[Any]) -> Any:
    """The class with the largest score, or log score. A tie goes to the first.

    >>> most_likely(["No", "Yes"], [0.02057, 0.00529])
    'No'
    """
    return classes[scores.index(max(scores))]


# The same steps in logarithms, for products so small that a float would become 0.0.


def add_logs(factors: Collection[tuple[Number, int]]) -> float:
    """The logarithm of a product is the sum of the logarithms.

    >>> multiply(1, [(0.1, 400)]), round(add_logs([(0.1, 400)]))
    (0.0, -921)
    """
    return math.fsum(power * log(number) for number, power in factors)


def normalise_logs(log_scores: Mapping[Any, float]) -> dict[Any, float]:
    """The posterior, from the logarithms of the scores.

    This is the log-sum-exp trick. It scales the scores so that the largest is 1, and cannot
    underflow. Scaling all the scores alike does not change the posterior.

    >>> normalise_logs({"ham": -5000.0, "spam": -5000.0})
    {'ham': 0.5, 'spam': 0.5}
    """
    largest = max(log_scores.values())
    scaled = {label: math.exp(each - largest) for label, each in log_scores.items()}
    return core.normalise(scaled)
