"""Bayes' rule; multiply; normalise.

Bayes' rule turns a probability round:

    P(class | row) = P(class) x P(row | class) / P(row)
       posterior   =  prior   x   likelihood   / evidence

The naive step is to suppose that, within one class, the cells of a row have nothing to do with one
another. The likelihood is then a product, with a factor for each cell. The evidence is the same for
every class, so it need not be known: score each class as prior x likelihood, and divide the scores
by their sum.
"""

import math
from collections.abc import Collection, Mapping
from numbers import Rational
from typing import Any

from .exact import Exact, Number, exp, log
from .inputs.numbers import USE_LOGS, all_exact, exact_scores, possible
from .views import Probabilities

MOST_EXACT = 50  # factors; past that a fraction is too long to read and slow to multiply


class ZeroEvidenceError(ValueError):
    """Every class scored 0, so there is nothing to divide by. Smoothing is the usual mend.

    >>> normalise({"No": 0, "Yes": 0})  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    naivebayes.bayes.ZeroEvidenceError: Every score is 0, ...
    """


def bayes_rule(prior: Number, likelihood: Number, evidence: Number) -> Number:
    """P(A | B), from the prior P(A), the likelihood P(B | A) and the evidence P(B).

    Fractions give a fraction. Numbers that cannot all be true are refused.

    >>> round(bayes_rule(prior=0.6, likelihood=0.4, evidence=0.36), 4)
    0.6667
    """
    exact = all(isinstance(number, Rational) for number in (prior, likelihood, evidence))
    prior, likelihood, evidence = possible(prior, likelihood, evidence)
    posterior = prior * likelihood / evidence
    return posterior if exact else float(posterior)


def multiply(factors: Collection[tuple[Number, int]]) -> Number:
    """The product of (number, power) pairs: exact for a few fractions, otherwise a float.

    >>> multiply([(Exact(2, 9), 1), (Exact(3, 9), 3)])
    2/243
    """
    few = sum(power for _, power in factors) <= MOST_EXACT
    if few and all(isinstance(number, Rational) for number, _ in factors):
        return Exact(math.prod(number**power for number, power in factors))
    return exp(add_logs(factors))


def add_logs(factors: Collection[tuple[Number, int]]) -> float:
    """The logarithm of the same product. It holds where the product would underflow to 0.0.

    >>> multiply([(0.1, 400)]), round(add_logs([(0.1, 400)]))
    (0.0, -921)
    """
    return math.fsum(power * log(number) for number, power in factors)


def normalise(scores: Mapping[Any, Number]) -> Probabilities:
    """Divide each score by the sum of them all, to give probabilities that add up to 1.

    Fractions stay exact. Negative, infinite and all-zero scores are refused.

    >>> from fractions import Fraction
    >>> normalise({"No": Fraction(18, 875), "Yes": Fraction(1, 189)})
                      No      Yes
    probability     0.80     0.20
    exactly      486/611  125/611
    """
    numbers = exact_scores(scores)
    if not any(numbers.values()):
        raise ZeroEvidenceError(
            "Every score is 0, so they cannot be scaled to add up to 1. "
            f"If zero counts caused it, fit with smoothing=1. {USE_LOGS}"
        )
    shares = _shares(numbers.values())
    answers = shares if all_exact(scores) else map(float, shares)
    return Probabilities(dict(zip(numbers, answers, strict=True)), "probability")


def normalise_logs(logs: Collection[float]) -> list[float]:
    """The same probabilities, from the logarithms of the scores.

    Scaling every score alike changes nothing, so scale the largest to 1, which cannot underflow.

    >>> normalise_logs([-5000.0, -5000.0])
    [0.5, 0.5]
    """
    largest = max(logs)
    return _shares([math.exp(each - largest) for each in logs])


def _shares(scores: Collection[Any]) -> list[Any]:
    evidence = sum(scores)
    return [score / evidence for score in scores]
