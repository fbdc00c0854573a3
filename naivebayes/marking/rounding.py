"""The usual ways of rounding during a calculation, and the posteriors that they give.

Products are kept as logarithms here, so that they cannot underflow.
"""

import math
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from ..arithmetic.exact import MAX_EXACT, Number
from ..arithmetic.logarithms import exp, log
from ..bayes import normalise_logs
from ..working import Working
from .answers import Answer, Answers

NumbersByClass = Mapping[Any, Number]
Attempt = tuple[str, NumbersByClass]  # what was rounded, and the posterior that results
Products = Mapping[Any, list[tuple[float, int]]]  # class -> (logarithm, power), the prior first

PLACES = (5, 4, 3, 2)
# How the posterior itself may be written.
ENDINGS = {
    "": Answer.matches,
    "given it to one decimal": Answer.is_one_decimal,
    "divided one rounded number by another": Answer.is_quotient,
    "cut off the answer's later digits": Answer.is_truncated,
}


def products_of(working: Working) -> Products:
    """Return what the model multiplies for each class."""
    return {
        label: [(log(prior), 1), *((log(f.by_class[label]), f.power) for f in working.lines)]
        for label, prior in working.priors.items()
    }


def total(terms: list[tuple[float, int]]) -> float:
    """Return the logarithm of a product."""
    return math.fsum(logarithm * power for logarithm, power in terms)


def posterior_of(log_scores: Mapping[Any, float]) -> NumbersByClass:
    """Return the posterior, or nothing if every class scores 0."""
    if max(log_scores.values(), default=-math.inf) == -math.inf:
        return {}
    return normalise_logs(log_scores)


def find_rounding(answers: Answers, attempts: list[Attempt]) -> list[str]:
    """Describe the simplest attempt that gives these posteriors. The first has no rounding."""
    unrounded = attempts[0][1]
    if not unrounded or not all(answer.is_near(unrounded[k]) for k, answer in answers.items()):
        return []
    # One rounding is likelier than two, so those with just one come first.
    pairs = sorted(product(attempts, ENDINGS), key=lambda pair: bool(pair[0][0] and pair[1]))
    for (done, numbers), ending in pairs:
        if all(ENDINGS[ending](answer, numbers[label]) for label, answer in answers.items()):
            return [done, ending]
    return []


def rounded(logarithm: float, places: int, half_up: bool = True) -> float:
    """Round a number, given and returned as its logarithm. No number is rounded to 0."""
    number = float(f"{exp(logarithm):.13g}")  # so that 0.12499999999999999 is 0.125
    result = round(number * (1 + 1e-14) if half_up else number, places)
    return log(result) if 0 < result < math.inf else logarithm


def rounded_factors(products: Products) -> Iterator[tuple[str, Products]]:
    """Yield each way to round the factors, with and without the priors."""
    if all(len(terms) <= MAX_EXACT + 1 for terms in products.values()):
        for half_up, places, first in product((True, False), PLACES, (1, 0)):
            result = {
                label: terms[:first] + [(rounded(x, places, half_up), n) for x, n in terms[first:]]
                for label, terms in products.items()
            }
            yield f"the factors to {places} decimals", result


def rounded_posteriors(products: Products, in_logs: bool) -> Iterator[Attempt]:
    """Yield the posterior with no rounding, and then with each way to round."""
    ways = [("", products), *rounded_factors(products)]
    scores = [(what, {k: total(terms) for k, terms in way.items()}) for what, way in ways]
    yield from ((what and f"rounded {what}", posterior_of(logs)) for what, logs in scores)
    if len(ways) == 1:  # there are too many factors to have been worked by hand
        return
    for what, logs in scores:
        done = f"rounded {what}, and the scores" if what else "rounded the scores"
        for places, half_up in product(PLACES, (True, False)):
            result = {label: rounded(x, places, half_up) for label, x in logs.items()}
            yield f"{done} to {places} decimals", posterior_of(result)
        for digits in (3, 2):
            result = {k: rounded(x, digits - _whole_digits(x)) for k, x in logs.items()}
            yield f"{done} to {digits} significant figures", posterior_of(result)
    if in_logs:
        for unit, places in product((1, math.log(10), math.log(2)), PLACES):
            result = {
                label: unit * total([(round(x / unit, places), n) for x, n in terms])
                for label, terms in products.items()
            }
            yield f"rounded the logarithms to {places} decimals", posterior_of(result)


def _whole_digits(logarithm: float) -> int:
    """Return where a number's first digit is: 2 for 53, 0 for 0.53 and -2 for 0.0053."""
    return math.floor(max(logarithm, -1000) / math.log(10)) + 1
