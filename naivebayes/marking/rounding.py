"""The usual ways of rounding during a calculation, and the posteriors that they give."""

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import product
from typing import Any

from ..bayes import add_logs, multiply, normalise, normalise_logs, numbers_for
from ..results.exact import MOST_EXACT, Number, log, stays_exact
from ..working import Working
from .answers import Answer, Answers
from .slips import Attempt, NumbersByClass

Products = Mapping[Any, list[tuple[Number, int]]]  # class -> (number, power) pairs, the prior first


def products_of(working: Working) -> Products:
    """What the model multiplies for each class."""
    return {k: [(prior, 1), *numbers_for(k, working.lines)] for k, prior in working.priors.items()}


def posterior_of(products: Products) -> NumbersByClass:
    """The posterior that some products give, or nothing if they are all 0."""
    logs = list(map(add_logs, products.values()))
    if max(logs) == -math.inf:
        return {}
    if all(map(stays_exact, products.values())):
        return normalise({label: multiply(terms) for label, terms in products.items()})
    return dict(zip(products, normalise_logs(logs), strict=True))


def as_probabilities(answers: Answers) -> Answers:
    """Posteriors out of 1. If any is over 1, they are all percentages with no sign."""
    if any(answer.value > 1 for answer in answers.values()):
        return {label: answer.as_percentage() for label, answer in answers.items()}
    return answers


def rounding(answers: Answers, products: Products, in_logs: bool) -> list[str]:
    """The simplest rounding that gives these posteriors from these products, or nothing."""
    sign = "" if as_probabilities(answers) == answers else "given a percentage with no sign"
    answers, right = as_probabilities(answers), posterior_of(products)
    if not right or not all(answer.is_near(right[label]) for label, answer in answers.items()):
        return []
    endings = {
        "": Answer.matches,
        "given it to one decimal": Answer.is_one_decimal,
        "cut off the answer's later digits": Answer.is_truncated,
    }
    attempts = [("", right), *_on_the_way(products, in_logs)]
    # One rounding is likelier than two, so those with just one come first.
    pairs = sorted(product(attempts, endings), key=lambda pair: bool(pair[0][0] and pair[1]))
    for (done, numbers), ending in pairs:
        if all(endings[ending](answer, numbers[label]) for label, answer in answers.items()):
            return [", and ".join(filter(None, [done, ending, sign]))]
    return []


def _rounded(number: Number, places: int, half_up: bool) -> Number:
    """As school rounds, or as Python does. A number is never made 0: it is left as it is."""
    school = Fraction(math.floor(Fraction(number) * 10**places + Fraction(1, 2)), 10**places)
    return (school if half_up else Fraction(str(round(float(number), places)))) or number


def rounded_factors(products: Products) -> Iterator[tuple[int, Products]]:
    """Each number of decimals, and the products with the factors, or priors too, so rounded."""
    for terms in products.values():
        if len(terms) > MOST_EXACT + 1 or max(multiply(terms), *(p for p, _ in terms)) > 1e300:
            return
    for half_up, places, first in product((True, False), (5, 4, 3, 2), (1, 0)):
        rounded = {
            label: terms[:first] + [(_rounded(p, places, half_up), n) for p, n in terms[first:]]
            for label, terms in products.items()
        }
        yield places, rounded


def _on_the_way(products: Products, in_logs: bool) -> Iterator[Attempt]:
    ways = [(f"the factors to {places} decimals", way) for places, way in rounded_factors(products)]
    if not ways:
        return
    yield from ((f"rounded {what}", posterior_of(way)) for what, way in ways)
    for first, way in [("", products), *((f"{what}, and ", way) for what, way in ways)]:
        for how, scores in _rounded_scores({k: multiply(terms) for k, terms in way.items()}):
            if max(scores.values()) > 1e-300:
                yield f"rounded {first}the scores to {how}", normalise(scores)
    if not in_logs:
        return
    for unit, places in product((1, math.log(10), math.log(2)), (5, 4, 3, 2)):
        logs = ([n * round(log(p) / unit, places) for p, n in terms] for terms in products.values())
        shares = normalise_logs([unit * sum(each) for each in logs])
        yield (
            f"rounded the logarithms to {places} decimals",
            dict(zip(products, shares, strict=True)),
        )


def _rounded_scores(scores: NumbersByClass) -> Iterator[Attempt]:
    for places, half_up in product((5, 4, 3, 2), (True, False)):
        yield f"{places} decimals", {k: _rounded(s, places, half_up) for k, s in scores.items()}
    for digits in (3, 2):
        short = {label: float(f"{float(score):.{digits}g}") for label, score in scores.items()}
        yield f"{digits} significant figures", short
