"""`check`: take in a student's answer, have it marked, and print it as a marked script."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from ..display.layouts import layout
from ..display.tables import Block, Table, cut, grid, left_out
from ..inputs.arguments import checked_base
from ..inputs.messages import ErrorsIn, warn_of_notes, warns_once
from ..model import NaiveBayes, check_model, learnt_by
from ..results.printable import Printable
from ..results.words import clipped, counted
from .answers import Answer, Answers, read_answers, read_class, read_number
from .rounding import products_of, rounding
from .slips import NumbersByClass, posterior, slips
from .steps import FOLLOWS, RIGHT, WRONG, Line, Marker

MAX_CAUSES, MAX_LINES = 12, 40


class Verdict(Printable):
    """A marked answer: its `.steps`, whether it is `.correct` or `.close`, and the `.causes`.

    >>> import naivebayes as nb
    >>> check(nb.NaiveBayes().fit(nb.datasets.golf(), "Play"), {}, {"No": "5/14"}).correct
    True
    """

    _lines: Sequence[Line] = ()  # none for a posterior alone
    _notes: Sequence[str] = ()
    _hint = False

    def __init__(
        self, answers: Answers, posterior: NumbersByClass, steps: dict[str, str], causes: list[str]
    ) -> None:
        self.answers, self.posterior, self.steps, self.causes = answers, posterior, steps, causes
        self.correct, self.close = set(steps.values()) == {RIGHT}, WRONG not in steps.values()

    def __bool__(self) -> bool:
        return self.correct


@warns_once
def check(
    model: NaiveBayes,
    row: Any,
    answer: Any = None,
    *,
    priors: Mapping[Any, Any] | None = None,
    factors: Mapping[Any, Iterable[Any]] | None = None,
    likelihoods: Mapping[Any, Any] | None = None,
    scores: Mapping[Any, Any] | None = None,
    log_scores: Mapping[Any, Any] | None = None,
    base: float = math.e,
    prediction: Any = None,
    hint: bool = False,
) -> Verdict:
    """Mark any steps of your working for a row. They are named as in `Working`.

    Give each for one or more classes. `answer` is the posterior, or a bare class: the prediction.
    A class's `factors` are a list in any order, with a repeated word as often as it comes. `base`
    is that of `log_scores`. With `hint=True`, you are told where a fault is, and not the answer.

    .steps    each step's mark. "right": it is the model's. "follows": it differs by rounding, or
              is what your own earlier steps give. Otherwise "wrong"
    .correct  every step is right
    .close    no step is wrong
    .causes   a sentence for each wrong number

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
    >>> day = {"Outlook": "Rainy", "Temp": "Cool", "Humidity": "High", "Windy": True}
    >>> verdict = nb.check(model, day, {"No": 0.72}, factors={"No": ["3/5", "1/5", "4/5", "2/5"]})
    >>> verdict.steps
    {'factors': 'wrong', 'posterior': 'follows'}
    >>> print(*verdict.causes)
    P(Windy=True | No) is 3/5, and you have 2/5. The bottom is right; count the top again.

    A number is matched to its last digit, the second decimal at least, and a posterior to at most
    10. Pass "0.20", "20%" or "125/611" as a string to keep its form. A positive number written as 0
    is wrong, except in a posterior. Classes left out of a posterior share what remains.

    Rounding is of the factors, scores or logarithms to 2 to 5 decimals, or cutting a number off. A
    posterior may also have one decimal, or be a percentage with no sign, but rounding may not move
    it by over 0.05. A log score may be out by half its last digit for each term.

    From a posterior alone, the causes are guesses: each convention or slip that gives your number.
    It tries other smoothing; a smoothed or forgotten prior; the variance over n; not normalising;
    dividing by the product of the P(value)s; and swapping two classes. For up to 50 factors it also
    tries rounding; leaving one out; dividing counts by the wrong total; adding too little to the
    totals; adding in place of multiplying; and R's 0.001 in place of a zero.

    >>> nb.check(model, day, {"No": 0.7353}).causes
    ['You may have used smoothing 1 in the counts and the prior, as Weka does.']
    """
    working, learnt = check_model(model).explain(row), learnt_by(model)
    classes, base = list(working.priors), checked_base(base)
    if answer is not None and not hasattr(answer, "items"):
        if prediction is not None:
            raise TypeError("With prediction=, the answer must be a posterior: {'Yes': 0.205}.")
        what = "the answer, which is a class or else a posterior such as {'Yes': 0.205}"
        answer, prediction = None, read_class(answer, classes, what)
    given = {"priors": priors, "factors": factors, "likelihoods": likelihoods, "scores": scores}
    given |= {"log_scores": log_scores, "posterior": answer, "prediction": prediction}
    read = {step: _read(step, each, classes) for step, each in given.items() if each is not None}
    if not read:
        raise TypeError("There is nothing to mark. Give an answer, or a step such as factors=.")
    warn_of_notes(working.remarks)
    answers, ours = read.get("posterior", {}), posterior(working)
    has_text = any(kind.reads_text for kind in learnt.kinds.values())
    if list(read) != ["posterior"]:
        marker = Marker(working, base, hint, has_text)
        marked = {step: marker.mark(step, handed_in) for step, handed_in in read.items()}
        lines = [line for step in marked.values() for line in step]
        steps = {step: _worst({line.mark for line in marked[step]}) for step in marked}
        verdict = Verdict(answers, ours, steps, [line.cause for line in lines if line.cause])
        verdict._lines, verdict._notes = lines, [] if verdict.close else learnt.coded
    elif _fits(answers, ours):
        verdict = Verdict(answers, ours, {"posterior": RIGHT}, [])
    else:
        rounded = rounding(answers, products_of(working), has_text)
        tried = slips(model, row, working, list(answers))
        found = dict.fromkeys([*rounded, *(done for done, each in tried if _fits(answers, each))])
        causes = [f"You may have {done}." for done in found] + ([] if rounded else learnt.coded)
        verdict = Verdict(answers, ours, {"posterior": FOLLOWS if rounded else WRONG}, causes)
    verdict._hint = hint
    return verdict


def _read(step: str, given: Any, classes: Collection[Any]) -> Any:
    if step == "prediction":
        return read_class(given, classes, "prediction=")
    if step != "factors":
        return read_answers(given, classes, "the answer" if step == "posterior" else f"{step}=")
    lists = dict(given.items()) if hasattr(given, "items") else {}
    if not lists or any(
        isinstance(x, str | Mapping) or not isinstance(x, Iterable) for x in lists.values()
    ):
        raise TypeError(
            "factors= must map one or more classes to lists, as in {'No': ['3/5', 0.2]}."
        )
    found: dict[Any, list[Answer]] = {}
    for label, numbers in lists.items():
        label = read_class(label, classes, "factors=")
        with ErrorsIn("factors= for", label):
            found[label] = list(map(read_number, numbers))
    return found


def _worst(marks: set[str]) -> str:
    return max(marks, key=[RIGHT, FOLLOWS, WRONG].index, default=RIGHT)


def _fits(answers: Answers, numbers: NumbersByClass) -> bool:
    return bool(numbers) and all(answer.matches(numbers[k]) for k, answer in answers.items())


@layout.register(Verdict)
def _verdict(verdict: Verdict) -> Iterable[Block]:
    if verdict._lines or not verdict.answers:
        yield from _script(verdict)
    else:
        yield from _guesses(verdict)
    if not verdict.posterior and not verdict._hint:
        yield "The model has no answer: every class scores 0."


def _script(verdict: Verdict) -> Iterable[Block]:
    if wrong := [step.replace("_", " ") for step, mark in verdict.steps.items() if mark == WRONG]:
        title = f"The first fault is in the {wrong[0]}."
    else:
        title = "Correct." if verdict.correct else "Close: each step is right but for rounding."
    # If there is not room for every line, the wrong ones come before the rest.
    lines = verdict._lines
    places = sorted(range(len(lines)), key=lambda n: lines[n].mark != WRONG)
    shown, more = cut(places, MAX_LINES, "line")
    rows = [["", "yours", "mark", "the model's"]]
    for line in (lines[n] for n in sorted(shown)):
        rows.append([line.what, clipped(line.yours), line.mark, line.ours])
    if verdict._hint:
        rows = [row[:-1] for row in rows]
    yield Table(rows[0], rows[1:], (), title, left_out(more), left=(0, 2))
    yield from verdict.causes[:1]
    if len(verdict.causes) > 1:
        yield f"See .causes for {counted(len(verdict.causes) - 1, 'other fault')}."
    if wrong and any(line.mark == FOLLOWS for line in lines):
        yield "A line that follows is what your own earlier lines give, so it is no new fault."
    yield from verdict._notes


def _guesses(verdict: Verdict) -> Iterable[Block]:
    def cell(label: Any, whose: str) -> str:
        answer = verdict.answers[label]
        return answer.text if whose == "yours" else answer.like(verdict.posterior.get(label))

    title = "Close: rounding could give your number." if verdict.close else "Your answer differs."
    title = "Correct." if verdict.correct else title
    whose = ["yours"] if verdict._hint else ["yours", "the model's"]
    yield grid("", whose, verdict.answers, cell, title)
    if not verdict.correct:
        yield from verdict.causes[:MAX_CAUSES] or ["No usual convention or slip gives it."]
        yield (
            "From one number, any cause is a guess. To have each step marked, hand in your factors "
            "too: factors={class: [number, ...], ...}."
        )
