"""Why does my answer differ? Compare it with what rounding, other tools and slips would give."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from itertools import chain, product
from typing import Any, NamedTuple

from ..bayes import normalise, normalise_logs, numbers_for
from ..display.layouts import layout
from ..display.notation import fixed
from ..display.tables import Block, grid
from ..inputs.arguments import typed_number
from ..inputs.cells import Vocabulary
from ..inputs.messages import ErrorsIn, not_among, warn_of_notes, warns_once
from ..model import NaiveBayes, check_model, learnt_by
from ..results.exact import MOST_EXACT, Number, is_short, log
from ..results.printable import Printable
from ..working import Working
from .slips import Attempt, NumbersByClass, each_changed, posterior, redone, slips

# A student's answer, with as much precision as it was written with.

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


# The verdict.

MOST_CAUSES = 12


class Verdict(Printable):
    """Whether an answer is `.correct`, or at least `.close`, and its possible `.causes` if not.

    >>> import naivebayes as nb
    >>> check(nb.NaiveBayes().fit(nb.datasets.golf(), "Play"), {}, {"No": "5/14"}).correct
    True
    """

    def __init__(self, answers: Answers, posterior: NumbersByClass) -> None:
        self.answers, self.posterior = answers, posterior
        self.correct = self.close = _fits(answers, posterior)
        self.causes: list[str] = []

    def __bool__(self) -> bool:
        return self.correct


@layout.register(Verdict)
def _verdict(verdict: Verdict) -> Iterable[Block]:
    def cell(label: Any, whose: str) -> str:
        answer = verdict.answers[label]
        return answer.text if whose == "yours" else answer.like(verdict.posterior.get(label))

    title = "Close: the method looks right." if verdict.close else "Your answer differs."
    title = "Correct." if verdict.correct else title
    yield grid("", ["yours", "the model's"], verdict.answers, cell, title)
    if not verdict.posterior:
        yield "The model has no answer: every class scores 0."
    yield from verdict.causes[:MOST_CAUSES]
    if not verdict.correct and not verdict.causes:
        yield "No usual convention or slip gives it. Compare each line of model.explain(row)."


@warns_once
def check(model: NaiveBayes, row: Any, answer: Any) -> Verdict:
    """Say whether your posterior for a row is the model's and, if not, what would give yours.

    `answer` maps one or more classes to numbers, which are matched to the decimals given, from 2
    to 10. Pass "0.20", "20%" or "125/611" as a string to keep its form. More decimals mean fewer
    coincidences.

    .correct  it is the model's answer
    .close    it is correct, or is what the right method gives with rounding: factors, scores or a
              text's logarithms rounded on the way, or the result cut off, given to one decimal, or
              given as a percentage with no sign. Rounding may not move the answer by over 0.05, or
              make a positive number 0
    .causes   a sentence for each thing that would give your number, any rounding first

    It tries, one at a time: other smoothing; a smoothed or forgotten prior; the variance over n;
    not normalising; dividing by the product of the P(value)s; and swapping two classes. For up to
    50 factors it also tries rounding; leaving one out; dividing counts by the wrong total; adding
    too little to the totals; adding in place of multiplying; and R's 0.001 in place of a zero.

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
    >>> day = {"Outlook": "Rainy", "Temp": "Cool", "Humidity": "High", "Windy": True}
    >>> nb.check(model, day, {"No": 0.7353}).causes
    ['You may have used smoothing 1 in the counts and the prior, as Weka does.']
    >>> nb.check(model, day, {"No": 0.79}).close
    True
    """
    answers, working = read_answers(answer, check_model(model).classes), model.explain(row)
    warn_of_notes(working.remarks)
    verdict = Verdict(answers, posterior(working))
    if not verdict.correct:
        has_text = any(kind.reads_text for kind in learnt_by(model).kinds.values())
        rounded = rounding(answers, working, in_logs=has_text)
        tried = slips(model, row, working, list(answers))
        found = (done for done, numbers in tried if _fits(answers, numbers))
        causes = dict.fromkeys([*rounded, *found])
        verdict.close = bool(rounded)
        verdict.causes = [f"You may have {done}." for done in causes]
        verdict.causes += [] if verdict.close else learnt_by(model).coded
    return verdict


def _fits(answers: Answers, numbers: NumbersByClass) -> bool:
    return bool(numbers) and all(answer.matches(numbers[k]) for k, answer in answers.items())
