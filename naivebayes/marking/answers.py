"""Reading what a student hands in: classes, and numbers with the precision that was written."""

import math
import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import chain
from typing import Any, NamedTuple

from ..arithmetic.exact import Number, is_short
from ..arithmetic.logarithms import log, rounding_error
from ..display.notation import probability, scientific
from ..display.words import clipped, quoted
from ..inputs.arguments import check_mapping, typed_number
from ..inputs.cells import Vocabulary
from ..inputs.messages import ErrorsIn, not_among
from .expressions import Term, multiply_out, parse

MAX_LENGTH = 5_000  # characters in one string
MIN_PLACES = 2
MAX_PLACES = 10
MAX_ROUNDING = 0.05 + 1e-15  # how far rounding may move a posterior
TOLERANCE = 0.01  # the relative error that is allowed in arithmetic by hand
Interval = tuple[float, float]  # the logarithms of the smallest and the largest of some numbers


class Spans(NamedTuple):
    """The logarithm of a written number, and three intervals around it."""

    value: float
    right: Interval  # the numbers that round to it
    rounding: Interval  # and those that are truncated to it
    by_hand: Interval  # and those that round to it after an error within the tolerance


class Answer(NamedTuple):
    """A student's number. `typed_places` is its number of decimals, or None for a fraction.

    In a list of factors, it stands for `power` equal factors.
    """

    text: str
    value: Number
    typed_places: int | None
    power: int = 1
    fraction: str = ""  # as in `Term`
    logarithm: float = -math.inf  # of the value, if that is above 0

    @property
    def places(self) -> int:
        """The number of decimals that a posterior is matched to."""
        if self.typed_places is None:
            return MAX_PLACES
        return min(max(self.typed_places, MIN_PLACES), MAX_PLACES)

    @property
    def log_precision(self) -> float:
        """The logarithm of the precision: 0.001 for "0.205", at most 0.01, and 0 for a fraction."""
        if self.typed_places is None:
            return -math.inf
        return -max(self.typed_places, MIN_PLACES) * math.log(10)

    @property
    def has_decimals(self) -> bool:
        """Whether a decimal was written, alone or in arithmetic, and so may have been rounded."""
        return bool(self.typed_places) or bool(re.search(r"\d[.,]\d", self.text))

    def spans(self, is_by_hand: bool = False) -> Spans:
        """Return the numbers that this could stand for. A positive one is never written as 0."""
        if (value := self.logarithm) == -math.inf:
            return Spans(-math.inf, *[(-math.inf, -math.inf)] * 3)
        digit = math.exp(self.log_precision - value)  # relative to the value
        slack = 10 * rounding_error(value)
        low, high = value + math.log1p(-digit / 2) - slack, value + math.log1p(digit / 2) + slack
        truncated = max(high, value + math.log1p(digit) - slack)
        error = TOLERANCE if is_by_hand else 0
        by_hand = low - math.log1p(error), max(truncated, high - math.log1p(-error))
        return Spans(value, (low, high), (low, truncated), by_hand)

    def log_spans(self, base: float, terms: int) -> Spans:
        """Return the same for a sum of logarithms, which may be off by a digit for each term."""
        value = self.value * math.log(base)
        digit = math.exp(self.log_precision) * math.log(base)
        slack = 10 * rounding_error(value) if math.isfinite(value) else 0
        half = digit / 2 + slack
        allowed = terms * digit + slack
        return Spans(value, (value - half, value + half), *[(value - allowed, value + allowed)] * 2)

    def distance(self, number: Number) -> float:
        """Return how far this is from a number, which may be too large for a float."""
        return abs(float(min(number, 1e308)) - float(self.value))

    def matches(self, posterior: Number) -> bool:
        """Whether this is the posterior, correctly rounded."""
        if self.typed_places is None and isinstance(posterior, Fraction):
            # The parser keeps 60 digits, so equal fractions agree to 50.
            return bool(abs(posterior - Fraction(self.value)) * 10**50 <= posterior)
        return self.distance(posterior) <= 0.5 / 10.0**self.places + 1e-15

    def is_truncated(self, posterior: Number) -> bool:
        """Whether this is the posterior with its later decimals dropped."""
        kept = Fraction(math.floor(posterior * 10**self.places + 1e-9), 10**self.places)
        return self.typed_places is not None and self.value == kept

    def is_one_decimal(self, posterior: Number) -> bool:
        """Whether this is the posterior, rounded to one decimal."""
        return self.typed_places == 1 and self.distance(posterior) <= MAX_ROUNDING

    def is_quotient(self, posterior: Number) -> bool:
        """Whether this is a division of rounded decimals that gives about the posterior."""
        is_rounded_division = self.typed_places is None and self.has_decimals
        return is_rounded_division and self.distance(posterior) <= TOLERANCE * posterior

    def is_near(self, posterior: Number) -> bool:
        """Whether this is near enough to the posterior for rounding to be the cause."""
        return self.distance(posterior) <= MAX_ROUNDING and not self.value == 0 < posterior

    def as_percentage(self) -> "Answer":
        """This answer, read as a percentage."""
        places = None if self.typed_places is None else self.typed_places + 2
        return Answer(self.text, self.value / 100, places)

    def like(self, number: Number | None) -> str:
        """Write another number in the same form, with enough digits to tell the two apart."""
        if number is None:
            return "-"
        if self.typed_places is None and is_short(number):
            return str(number)
        size = log(number)
        places = 4 if self.typed_places is None else self.places
        if math.isfinite(size) and not math.log(0.001) <= size <= 0:
            digits = len(str(abs(int(self.value * 10 ** max(self.typed_places or 0, 0)))))
            return scientific(size, min(max(3, digits), 10)).text if size < 0 else f"{number:.6g}"
        return probability(size, places=places if size > math.log(0.1) else max(places, 5)).text


Answers = Mapping[Any, Answer]
# A class's factors with each item of a list as one number, and with each product split up.
WrittenFactors = tuple[list[Answer], list[Answer]]


def as_probabilities(answers: Answers) -> Answers:
    """Return posteriors out of 1. If any is over 1, they are all percentages with no sign."""
    if any(answer.value > 1 for answer in answers.values()):
        return {label: answer.as_percentage() for label, answer in answers.items()}
    return answers


def read_class(label: Any, classes: Vocabulary, what: str) -> Any:
    """Return the class that a student means, in any letter case."""
    if getattr(label, "__hash__", None) is None or classes.match(label) is None:
        raise ValueError(f"In {what}: {not_among(label, classes, 'class')}")
    return classes.match(label)


def read_step(step: str, given: Any, classes: Vocabulary) -> Any:
    """Return the predicted class or, for any other step, class -> what was written for it."""
    what = "the answer" if step == "posterior" else f"{step}="
    if step == "prediction":
        return read_class(given, classes, what)
    if not hasattr(given, "items") or not len(given):
        example = "'2/9 x 3/9'" if step == "factors" else "0.205"
        raise TypeError(f"{what} must map one or more classes to numbers: {{'Yes': {example}}}.")
    found = {}
    for spelling, each in given.items():
        if (label := read_class(spelling, classes, what)) in found:
            raise ValueError(f"In {what}: the class {quoted(label)} is there twice. Remove one.")
        with ErrorsIn(f"{what} for", label):
            is_log = step == "log_scores"
            found[label] = read_factors(each) if step == "factors" else read_number(each, is_log)
    return found


def read_by_column(
    step: str, given: Any, columns: Vocabulary, classes: Vocabulary
) -> dict[tuple[Any, Any], Answer]:
    """Return (column, class) -> the mean, variance or standard deviation that was written."""
    check_mapping(given, f"{step}= must map column -> class -> number", "{'Age': {'No': 35}}", True)
    found = {}
    for spelling, by_class in given.items():
        if (column := columns.match(spelling)) is None:
            raise ValueError(f"In {step}=: {not_among(spelling, columns, 'Gaussian column')}")
        for each, number in by_class.items():
            label = read_class(each, classes, f"{step}=")
            if (column, label) in found:
                raise ValueError(f"In {step}=: {quoted(label)} is there twice. Remove one.")
            with ErrorsIn(f"{step}= for", label):
                found[column, label] = read_signed(number)
    if not found:
        raise TypeError(f"{step}= has no number. Give one, as in {{'Age': {{'No': 35}}}}.")
    return found


def read_signed(number: Any) -> Answer:
    """Read one finite number, which may be below 0."""
    return _read(_sides(number)[-1], split=False, is_log=True)[0]


def read_number(number: Any, is_log: bool = False) -> Answer:
    """Read one number. Only a logarithm may be below 0, or -inf."""
    if is_log and re.fullmatch(r"[-−–] ?(inf|∞)", str(number).strip()):
        return Answer("-inf", -math.inf, None)
    return _read(_sides(number)[-1], split=False, is_log=is_log)[0]


def read_factors(factors: Any) -> WrittenFactors:
    """Read a class's factors, which are a list or one string."""
    if isinstance(factors, str):
        product = max(_sides(factors), key=_product_rank)
        # Spaces or commas between numbers separate factors, as x does.
        product = re.sub(r"(?<=[\d%)])[,;]? (?=[\d.(e])", " x ", product)
        answers = _read(re.sub(r"(/\d+),(?=\d+/)", r"\1 x ", product), split=True)
        return answers, answers
    if isinstance(factors, Mapping) or not isinstance(factors, Iterable):
        raise TypeError("Give a list, such as ['3/5', 0.2], or a product, such as '3/5 x 0.2'.")
    texts = [_sides(each)[-1] for each in factors]
    split = [_read(text, split=True) for text in texts]
    whole = [a if len(a) == 1 else [read_number(t)] for t, a in zip(texts, split, strict=True)]
    return list(chain(*whole)), list(chain(*split))


def _product_rank(side: str) -> tuple[int, bool]:
    """The product has more numbers than its result, and than a name such as P(x=1 | No)."""
    is_arithmetic = bool(re.fullmatch(r"([\W\dxeπ]|exp|sqrt|pi)+", side.lower()))
    return len(re.findall(r"(?<![\w.])\d[\d.]*", side)), is_arithmetic


def _sides(number: Any) -> list[str]:
    """Return the parts of a number's text that equals signs, arrows or a label's colon separate."""
    text = number if isinstance(number, str) else typed_number(number).text
    if len(text) > MAX_LENGTH:
        raise ValueError(f"{quoted(text)} has over {MAX_LENGTH:,} characters. Write it shorter.")
    return [" ".join(side.split()) for side in re.split(r"[=≈＝→]|->|(?<=\S): ", text)]


def _read(text: str, split: bool, is_log: bool = False) -> list[Answer]:
    """Read arithmetic as one number or, if `split`, as the factors of a product."""
    try:
        terms = parse(text)
        if not split:
            terms = [Term(text, multiply_out(terms), 1, terms[0].fraction)]
    except (ValueError, ArithmeticError) as error:
        why = error if isinstance(error, ValueError) else "It is too large, too small or undefined."
        raise ValueError(f"{quoted(text)} is not a number that can be marked. {why}") from None
    answers = []
    for text, value, power, fraction, _ in terms:
        if value.copy_abs() >= 10**307:
            raise ValueError(f"{quoted(text)} is too large. Use logarithms, in log_scores=.")
        if value < 0 and not is_log:
            raise ValueError(f"{quoted(text)} is below 0. A logarithm belongs in log_scores=.")
        places = None if re.search("[/÷]", text) else -int(value.as_tuple().exponent)
        size = log(Fraction(value)) if value > 0 else -math.inf
        answers.append(Answer(clipped(text), Fraction(value), places, power, fraction, size))
    return answers


def overlap(a: Interval, b: Interval) -> bool:
    """Whether two intervals have a number in common."""
    (a_low, a_high), (b_low, b_high) = a, b
    return a_low <= b_high and b_low <= a_high
