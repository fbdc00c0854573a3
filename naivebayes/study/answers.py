"""A student's numbers as they were written, and the rounding that could have made them."""

import math
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from functools import partial
from itertools import chain, product
from typing import Any, NamedTuple

from ..bayes import normalise, normalise_logs, numbers_for
from ..display.notation import fixed
from ..inputs.arguments import typed_number
from ..inputs.cells import Vocabulary
from ..inputs.messages import ErrorsIn, not_among
from ..results.exact import MOST_EXACT, Number, is_short, log
from ..working import Working
from .slips import Attempt, NumbersByClass, each_changed, posterior, redone

FEWEST, MOST = 2, 10  # decimals


class Answer(NamedTuple):
    """A number, as it was written, and its decimals; None if it is a fraction."""

    text: str
    value: Fraction
    typed_places: int | None

    @property
    def places(self) -> int:
        """The decimals that it is matched to."""
        return MOST if self.typed_places is None else min(max(self.typed_places, FEWEST), MOST)

    def matches(self, number: Number) -> bool:
        """Whether `number`, rounded, could be written like this."""
        if self.typed_places is None and isinstance(number, Fraction):
            return number == self.value
        return abs(float(min(number, 1e308)) - float(self.value)) <= 0.5 / 10.0**self.places + 1e-15

    def is_cut_off(self, number: Number) -> bool:
        """Whether this is `number` with its further decimals dropped."""
        kept = Fraction(math.floor(number * 10**self.places + 1e-9), 10**self.places)
        return self.typed_places is not None and self.value == kept

    def is_one_decimal(self, number: Number) -> bool:
        """Whether this is `number` to one decimal."""
        return self.typed_places == 1 and abs(float(number - self.value)) <= 0.05 + 1e-15

    def as_percentage(self) -> "Answer":
        """The answer, had it been followed by a percent sign."""
        places = None if self.typed_places is None else self.typed_places + 2
        return Answer(self.text, self.value / 100, places)

    def like(self, number: Number | None) -> str:
        """Another number, in the same form."""
        if self.typed_places is None and is_short(number):
            return str(number)
        places = 4 if self.typed_places is None or self.value > 1 else self.places
        return fixed(None if number is None else float(number), places)


Answers = Mapping[Any, Answer]


def read_answers(answers: Any, classes: Collection[Any]) -> Answers:
    """class -> the answer for it."""
    if not hasattr(answers, "items") or not len(answers):
        raise TypeError("The answer must map a class to its posterior, such as {'Yes': 0.205}.")
    known, found = Vocabulary(classes), {}
    for label, number in answers.items():
        if known.match(label) is None:
            raise ValueError(f"In the answer: {not_among(label, classes, 'class')}")
        with ErrorsIn("the answer for", label):
            if (typed := typed_number(number)) < 0:
                raise ValueError(f"{typed} is below 0. Give the probability, not its logarithm.")
        found[known.match(label)] = Answer(typed.text, Fraction(typed), typed.places)
    return found


# Whether it is what the right method gives, with rounding on the way or at the end.

MOST_ROUNDING = 0.05 + 1e-15  # that rounding may move an answer and leave it close
PLACES = (5, 4, 3, 2)


def rounding(answers: Answers, working: Working, in_logs: bool) -> list[str]:
    """The simplest rounding that gives the answers, or nothing."""
    right, sign = posterior(working), ""
    if any(answer.value > 1 for answer in answers.values()):
        answers = {label: answer.as_percentage() for label, answer in answers.items()}
        sign = "given a percentage with no sign"
    if not right or any(abs(float(right[k] - a.value)) > MOST_ROUNDING for k, a in answers.items()):
        return []
    if any(answer.value == 0 < right[label] for label, answer in answers.items()):
        return []
    endings = {
        "": Answer.matches,
        "given it to one decimal": Answer.is_one_decimal,
        "cut off the answer's later digits": Answer.is_cut_off,
    }
    attempts = [("", right), *_on_the_way(working, in_logs)]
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


def _on_the_way(working: Working, in_logs: bool) -> Iterator[Attempt]:
    lines, priors = working.lines, working.priors
    numbers = chain(working.scores.values(), *(line.by_class.values() for line in lines))
    if len(lines) > MOST_EXACT or max(numbers) > 1e300:
        return
    ways = [("", working)]
    for half_up, places in product((True, False), PLACES):
        rounded = partial(_rounded, places=places, half_up=half_up)
        for kept in (priors, {label: rounded(prior) for label, prior in priors.items()}):
            what, way = f"the factors to {places} decimals", each_changed(lines, rounded)
            ways.append((f"{what}, and ", redone(working, way, kept)))
            yield f"rounded {what}", ways[-1][1].posterior
    for first, each in ways:
        for how, scores in _rounded_scores(each.scores):
            if max(scores.values()) > 1e-300:
                yield f"rounded {first}the scores to {how}", normalise(scores)
    if not in_logs:
        return
    for base, places in product((math.e, 10, 2), PLACES):
        unit = math.log(base)
        terms = ([(prior, 1), *numbers_for(label, lines)] for label, prior in priors.items())
        sums = [unit * sum(n * round(log(p) / unit, places) for p, n in each) for each in terms]
        shares = dict(zip(priors, normalise_logs(sums), strict=True))
        yield f"rounded the logarithms to {places} decimals", shares


def _rounded_scores(scores: NumbersByClass) -> Iterator[Attempt]:
    for places, half_up in product(PLACES, (True, False)):
        yield f"{places} decimals", {k: _rounded(s, places, half_up) for k, s in scores.items()}
    for digits in (3, 2):
        short = {label: float(f"{float(score):.{digits}g}") for label, score in scores.items()}
        yield f"{digits} significant figures", short
