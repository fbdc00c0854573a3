"""`check`: read a student's answer, mark it, and print the marks."""

import math
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

from ..display.printable import Printable
from ..display.tables import Block, Table, cut, grid, left_out
from ..display.words import clipped, counted
from ..inputs.arguments import checked_base
from ..inputs.cells import Vocabulary
from ..inputs.messages import warn_of_notes, warns_once
from ..model import NaiveBayes, check_model
from .answers import Answer, Answers, as_probabilities, read_by_column, read_class, read_step
from .gaussian_steps import GAUSSIAN_STEPS
from .lines import FOLLOWS, RIGHT, WRONG, Line
from .question import question_of
from .rounding import NumbersByClass, find_rounding, rounded_posteriors
from .slips import Slip, slips, swaps
from .steps import PRODUCT_STEPS, Marker

MAX_CAUSES = 12
MAX_LINES = 40


class Verdict(Printable):
    """A marked answer: its `.steps`, whether it is `.correct` or `.close`, and the `.causes`.

    >>> import naivebayes as nb
    >>> check(nb.NaiveBayes().fit(nb.datasets.golf(), "Play"), {}, {"No": "5/14"}).correct
    True
    """

    def __init__(self, marker: Marker, lines: list[Line], causes: list[str], slip: str) -> None:
        self.lines = lines
        self.causes = causes
        self.slip = slip
        self._hint = marker.hint
        self.answers = marker.handed_in.get("posterior", {})
        self.posterior = marker.our_posterior
        self.steps = {step: _worst(x for x in lines if x.step == step) for step in marker.handed_in}
        self.correct = _worst(lines) == RIGHT
        self.close = _worst(lines) != WRONG

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Open a pickle. Earlier releases lacked some attributes, and had other names for some."""
        close = state.get("close", state["correct"])
        steps = {"posterior": RIGHT if state["correct"] else FOLLOWS if close else WRONG}
        vars(self).update(steps=steps, close=close, lines=[], slip="", _hint=False)
        names = {"_answers": "answers", "_ours": "posterior", "_lines": "lines"}
        vars(self).update({names.get(key, key): value for key, value in state.items()})

    def __bool__(self) -> bool:
        return self.correct

    def _blocks(self) -> Iterable[Block]:
        yield from _guesses(self) if list(self.steps) == ["posterior"] else _marked_steps(self)
        if not self.posterior and not self._hint:
            yield "The model has no answer: every class scores 0."


@warns_once
def check(
    model: NaiveBayes,
    row: Any,
    answer: Any = None,
    *,
    priors: Mapping[Any, Any] | None = None,
    means: Mapping[Any, Mapping[Any, Any]] | None = None,
    variances: Mapping[Any, Mapping[Any, Any]] | None = None,
    stdevs: Mapping[Any, Mapping[Any, Any]] | None = None,
    factors: Mapping[Any, str | Iterable[Any]] | None = None,
    likelihoods: Mapping[Any, Any] | None = None,
    scores: Mapping[Any, Any] | None = None,
    log_scores: Mapping[Any, Any] | None = None,
    base: float = math.e,
    prediction: Any = None,
    hint: bool = False,
) -> Verdict:
    """Mark any steps of your working for a row. They are named as in `Working`.

    Give each for one or more classes. `answer` is the posterior, or a bare class: the prediction.
    `means`, `variances` and `stdevs` are column -> class -> number. `base` is that of `log_scores`.
    With `hint=True`, you are told where a mistake is, and not the answer.

    .steps    each step's mark. "right": it is the model's. "follows": it differs by rounding, or
              is what your own earlier steps give. Otherwise "wrong"
    .correct  every step is right
    .close    no step is wrong
    .causes   a sentence for each wrong number
    .lines    each number that was marked, with its `.step`, `.label` (the class), `.what`, `.mark`,
              `.cause`, `.is_prior`, `.yours` and `.ours`, which is "-" for an extra factor
    .slip     the one common mistake that explains all your working, or ""

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
    >>> day = {"Outlook": "Rainy", "Temp": "Cool", "Humidity": "High", "Windy": True}
    >>> verdict = nb.check(model, day, {"No": 0.72}, factors={"No": "3/5 x 1/5 x 4/5 x 2/5"})
    >>> verdict.steps
    {'factors': 'wrong', 'posterior': 'follows'}
    >>> print(*verdict.causes)  # doctest: +NORMALIZE_WHITESPACE
    P(Windy=True | No) is 3/5, and you have 2/5.
    The denominator is right; count the numerator again.

    Writing a number. A string keeps its form ("0.20", "20%"), and may be arithmetic: "(2+1)/(9+3)",
    "1 - 0.6", "2/9 x (3/9)^3", "5.3 x 10^-3". After = or ≈, the last part counts. Over 5,000
    characters, 20 nested brackets or a power of 10,000 is refused. A number is matched to its last
    digit, the second decimal at least, and a posterior to at most 10 decimals. A positive number
    written as 0 is wrong, except in a posterior. A mean, variance or standard deviation is matched
    to its last digit; under 100, to one decimal at least.

    Writing a density. Use √ or sqrt, π or pi, and e^ or exp. Among factors, a power of e joins the
    factor before it, or the one after if it is first: "1/√(2π x 4) x e^(-9/8)" is one factor.

    Writing factors. A class's factors are a list, or one string that is their product, in any
    order. A repeated word may be written each time, as a power, or multiplied out.

    The prior may be among the factors. With one number too many, the extra one is the prior if it
    equals the model's prior or yours, if it stands first, or if it stands last and `priors` has
    none. With as many numbers as factors, each is one factor, except in two cases: the first equals
    the prior and a later factor is left out, or a word repeats and the first or last equals it.
    In a text with a word never seen, a smoothed count of 0 is an extra factor, and not the prior.

    A product may be written another way: "(2 x 4 x 1)/(9 x 8 x 8)". If it has more or fewer numbers
    than there are factors, and they do not pair, it is right if it is the likelihood or the score,
    and not 0. With decimals, it follows if it is within 1%.

    What follows. Each step is marked from the nearest earlier step that you handed in, with the
    model's numbers for the rest. Each of your numbers stands for the interval from what you wrote
    to what your calculator could have held: 0.22 for 2/9 stands for 0.22 to 0.2222... A wrong
    number stands only for itself. From these intervals comes an interval for the next step.
    - A density, likelihood, score or posterior follows if it is a number in that interval,
      truncated, or a number within 1% of it, rounded. Other factors and priors get no 1%.
    - A variance follows from your mean, and a standard deviation from your variance. A density
      follows from your mean and your variance: as written, unrounded, or the model's; or squared,
      if it is wrong. With no factors, later steps follow from that density.
    - A log score may be off by its last digit for each term.
    - Until every class's score is written, you may also have rounded the factors, scores or
      logarithms to 2 to 5 decimals. A posterior may have one decimal, or be a percentage with no
      sign. But if no earlier step is wrong, a posterior that is off by over 0.05 is wrong.
    - A prediction follows if it leads among all the classes. Those left out of a posterior share
      what remains, in proportion to their scores.

    From a posterior alone, the causes are guesses: each convention or slip that gives your number.
    It tries other smoothing; a smoothed or forgotten prior; the variance over n; not normalising;
    dividing by the product of the P(value)s; and swapping two classes. For up to 50 factors it also
    tries rounding; leaving one out; dividing counts by the wrong total; adding too little to the
    totals; adding in place of multiplying; and R's 0.001 in place of a zero. If you hand in
    every class's working, and one of these explains all its mistakes, the first cause names it.
    With right factors for every class and no scores, it names one that gives your wrong posterior.

    >>> nb.check(model, day, {"No": 0.7353}).causes
    ['You may have used smoothing 1 in the counts and the prior, as Weka does.']
    """
    question = question_of(check_model(model), row)
    working = question.working
    classes = Vocabulary(working.priors)
    base = checked_base(base)
    if answer is not None and not hasattr(answer, "items"):
        if prediction is not None:
            raise TypeError("With prediction=, the answer must be a posterior: {'Yes': 0.205}.")
        what = "the answer, which is a class or else a posterior such as {'Yes': 0.205}"
        prediction = read_class(answer, classes, what)
        answer = None
    given = {
        "priors": priors,
        "means": means,
        "variances": variances,
        "stdevs": stdevs,
        "factors": factors,
        "likelihoods": likelihoods,
        "scores": scores,
        "log_scores": log_scores,
        "posterior": answer,
        "prediction": prediction,
    }
    read = {}
    for step, numbers in given.items():
        if numbers is not None and step in GAUSSIAN_STEPS:
            read[step] = read_by_column(step, numbers, Vocabulary(question.gaussians), classes)
        elif numbers is not None:
            read[step] = read_step(step, numbers, classes)
    if not read:
        raise TypeError("There is nothing to mark. Give an answer, or a step such as factors=.")
    warn_of_notes(working.remarks)
    marker = Marker(question, read, base, hint)
    usual = slips(model, row, working)
    lines = list(marker.lines())
    if list(read) == ["posterior"] and _worst(lines) != RIGHT:
        return _guess_causes(marker, lines, usual)
    causes = [line.cause for line in lines if line.cause]
    if slip := find_slip(marker, lines, usual):
        causes[0] = f"You may have {slip}. {causes[0]}"
    return Verdict(marker, lines, causes, slip)


def _guess_causes(marker: Marker, lines: list[Line], usual: Iterable[Slip]) -> Verdict:
    """Return the verdict on a posterior alone, with each rounding or slip that would give it."""
    answers = marker.handed_in["posterior"]
    attempts = list(rounded_posteriors(marker.ours, marker.in_logs))
    rounded = find_rounding(as_probabilities(answers), attempts)
    if rounded and as_probabilities(answers) != answers:
        rounded.append("given a percentage with no sign")
    if not rounded and _worst(lines) == FOLLOWS:
        cause = "No one way of rounding gives all your numbers."
        lines = [x if x.mark == RIGHT else x._replace(mark=WRONG, cause=cause) for x in lines]
    found = [", and ".join(filter(None, rounded))] if rounded else []
    tried = chain(usual, swaps(marker.working, answers))
    found += [
        slip.description + slip.tool for slip in tried if _fits(answers, slip.final_numbers())
    ]
    return Verdict(marker, lines, [f"You may have {done}." for done in dict.fromkeys(found)], "")


def find_slip(marker: Marker, lines: list[Line], usual: Iterable[Slip]) -> str:
    """Describe the first slip under which no step is wrong, if every class's working was given."""
    faults = [line for line in lines if line.mark == WRONG and line.step != "prediction"]
    if not faults or not marker.has_every_class(PRODUCT_STEPS):
        return ""
    # If only the posterior is wrong, the slip is in scores that are not shown, and must give it.
    is_unseen = faults[0].step == "posterior"
    if is_unseen and marker.handed_in.keys() & {"scores", "log_scores"}:
        return ""
    labels = {line.label for line in faults if is_unseen or line.step != "posterior"}
    for slip in chain(usual, swaps(marker.working, labels)):
        unused = set(slip.unused) - {line.step for line in faults}
        if _fits(marker.handed_in.get("posterior", {}), slip.final_numbers()):
            unused |= {"posterior", "prediction"} if is_unseen else {"posterior"}
        elif is_unseen:
            continue
        steps = {step: each for step, each in marker.handed_in.items() if step not in unused}
        if all(line.mark != WRONG for line in marker.under(slip.working, steps).lines()):
            return slip.description
    return ""


def _worst(lines: Iterable[Line]) -> str:
    marks = {line.mark for line in lines}
    return WRONG if WRONG in marks else FOLLOWS if FOLLOWS in marks else RIGHT


def _fits(answers: Answers, numbers: NumbersByClass) -> bool:
    return bool(numbers) and all(answer.matches(numbers[k]) for k, answer in answers.items())


def _marked_steps(verdict: Verdict) -> Iterable[Block]:
    if wrong := [step.replace("_", " ") for step, mark in verdict.steps.items() if mark == WRONG]:
        title = f"The first mistake is in the {wrong[0]}."
    else:
        title = "Correct." if verdict.correct else "Close: each step is right except for rounding."
    # If there is not room for every line, the wrong ones come before the rest.
    lines = verdict.lines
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
        yield f"See .causes for {counted(len(verdict.causes) - 1, 'other mistake')}."
    if wrong and any(line.mark == FOLLOWS for line in lines):
        yield '"follows" means correct, given your earlier mistake.'


def _guesses(verdict: Verdict) -> Iterable[Block]:
    def cell(label: Any, whose: str) -> str:
        answer: Answer = verdict.answers[label]
        return answer.text if whose == "yours" else answer.like(verdict.posterior.get(label))

    title = "Close: rounding could give your number." if verdict.close else "Your answer differs."
    title = "Correct." if verdict.correct else title
    whose = ["yours"] if verdict._hint else ["yours", "the model's"]
    yield grid("", whose, verdict.answers, cell, title)
    if not verdict.correct:
        yield from verdict.causes[:MAX_CAUSES] or ["No usual convention or slip gives it."]
        yield (
            "From one number, any cause is a guess. To have each step marked, give your factors "
            "too: factors={class: [number, ...], ...}."
        )
