"""Why does my answer differ? Compare it with what rounding, other tools and slips would give."""

from collections.abc import Iterable
from typing import Any

from ..display.layouts import layout
from ..display.tables import Block, grid
from ..inputs.messages import warn_of_notes, warns_once
from ..model import NaiveBayes, check_model, learnt_by
from ..results.printable import Printable
from .answers import Answers, read_answers, rounding
from .slips import NumbersByClass, posterior, slips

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
