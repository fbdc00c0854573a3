"""A student's numbers as they were written, and the rounding that could have made them."""

import math
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from ..bayes import add_logs, multiply, normalise, normalise_logs, numbers_for
from ..display.notation import probability, scientific
from ..inputs.arguments import typed_number
from ..inputs.cells import Vocabulary
from ..inputs.messages import ErrorsIn, not_among
from ..results.exact import MOST_EXACT, Number, is_short, log, rounding_error, stays_exact
from ..working import Working
from .slips import Attempt, NumbersByClass

MIN_PLACES, MAX_PLACES = 2, 10
MAX_ROUNDING = 0.05 + 1e-15  # that rounding may move a posterior and leave it close
Products = Mapping[Any, list[tuple[Number, int]]]  # class -> (number, power) pairs, the prior first


class Answer(NamedTuple):
    """A number, as it was written, and its decimals; None if it is a fraction."""

    text: str
    value: Number
    typed_places: int | None

    @property
    def places(self) -> int:
        """The decimals that a posterior is matched to."""
        if self.typed_places is None:
            return MAX_PLACES
        return min(max(self.typed_places, MIN_PLACES), MAX_PLACES)

    @property
    def last_digit(self) -> Fraction:
        """What 1 in its last decimal, the second at least, is worth; 0 for a fraction."""
        if self.typed_places is None:
            return Fraction(0)
        return Fraction(1, 10 ** max(self.typed_places, MIN_PLACES))

    def span(self, truncated: bool = False) -> tuple[float, float]:
        """The logarithms of the least and the most that it may stand for. Only 0 is written 0."""
        if self.value == 0:
            return -math.inf, -math.inf
        slack = 10 * rounding_error(log(self.value))
        if truncated:
            return log(self.value), log(self.value + self.last_digit) - slack
        half = self.last_digit / 2
        return log(self.value - half) - slack, log(self.value + half) + slack

    def matches(self, number: Number) -> bool:
        """Whether the posterior `number`, rounded, could be written like this."""
        if self.typed_places is None and isinstance(number, Fraction):
            return number == self.value
        return abs(float(min(number, 1e308)) - float(self.value)) <= 0.5 / 10.0**self.places + 1e-15

    def is_truncated(self, number: Number) -> bool:
        """Whether this is `number` with its further decimals dropped."""
        kept = Fraction(math.floor(number * 10**self.places + 1e-9), 10**self.places)
        return self.typed_places is not None and self.value == kept

    def is_one_decimal(self, number: Number) -> bool:
        """Whether this is `number` to one decimal."""
        return self.typed_places == 1 and abs(float(number - self.value)) <= 0.05 + 1e-15

    def is_near(self, number: Number) -> bool:
        """Whether this is near enough to the posterior `number` to be put down to rounding."""
        return abs(float(number - self.value)) <= MAX_ROUNDING and not self.value == 0 < number

    def as_percentage(self) -> "Answer":
        """The answer, had it been followed by a percent sign."""
        places = None if self.typed_places is None else self.typed_places + 2
        return Answer(self.text, self.value / 100, places)

    def like(self, number: Number | None) -> str:
        """Another number, in the same form, with enough digits to tell the two apart."""
        if number is None:
            return "-"
        if self.typed_places is None and is_short(number):
            return str(number)
        size, places = log(number), 4 if self.typed_places is None else self.places
        if math.isfinite(size) and not math.log(0.001) <= size <= 0:
            digits = len(str(abs(int(self.value / (self.last_digit or 1)))))
            return scientific(size, min(max(3, digits), 10)).text if size < 0 else f"{number:.6g}"
        return probability(size, places=places if size > math.log(0.1) else max(places, 5)).text


Answers = Mapping[Any, Answer]


def read_number(number: Any, is_log: bool = False) -> Answer:
    """One number. Only a logarithm may be below 0, or -inf."""
    if is_log and str(number).strip() == "-inf":
        return Answer("-inf", -math.inf, None)
    if (typed := typed_number(number)) < 0 and not is_log:
        raise ValueError(f"{typed} is below 0. If it is a logarithm, it belongs in log_scores=.")
    return Answer(typed.text, Fraction(typed), typed.places)


def read_class(label: Any, classes: Collection[Any], what: str) -> Any:
    """The class that a student means, whatever its letter case."""
    known = Vocabulary(classes)
    if getattr(label, "__hash__", None) is None or known.match(label) is None:
        raise ValueError(f"In {what}: {not_among(label, classes, 'class')}")
    return known.match(label)


def read_answers(answers: Any, classes: Collection[Any], what: str) -> Answers:
    """class -> its number, in the step that is called `what`."""
    if not hasattr(answers, "items") or not len(answers):
        raise TypeError(f"{what} must map one or more classes to numbers, as in {{'Yes': 0.205}}.")
    found = {}
    for label, number in answers.items():
        label = read_class(label, classes, what)
        with ErrorsIn(f"{what} for", label):
            found[label] = read_number(number, is_log=what == "log_scores=")
    return found


# Rounding.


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
