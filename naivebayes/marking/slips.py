"""The working that other conventions, and the usual slips, would give for the same row."""

import copy
import math
from collections.abc import Callable, Collection, Iterable, Iterator
from fractions import Fraction
from itertools import combinations
from typing import Any, NamedTuple

from ..arithmetic.exact import MAX_EXACT, Number, Ratio, smoothing_words
from ..arithmetic.logarithms import exp
from ..bayes import add_logs
from ..display.words import name
from ..explaining import explain
from ..learning.parameters import Parameters, estimate
from ..likelihoods.protocol import copied
from ..model import NaiveBayes
from ..results.factors import Factor
from ..working import Working
from .rounding import NumbersByClass, posterior_of

HALF = Fraction(1, 2)
NO_SMOOTHING_TOOL = ", as R's e1071 does by default"
# smoothing, prior smoothing, and who does so
TOOLS: list[tuple[Any, Any, str]] = [
    (0, 0, ""),
    (1, 0, "as scikit-learn does, and R's e1071 with laplace=1 on factor columns"),
    (1, 1, "as Weka does"),
    (HALF, HALF, "as NLTK does"),
    (HALF, 0, "as scikit-learn does with alpha=0.5"),
    (Fraction(1, 10), 0, "as scikit-learn does with alpha=0.1"),
    (2, 0, "as scikit-learn does with alpha=2"),
]


class Counted(NamedTuple):
    """A count and its class's total, and the sum of each over all the classes."""

    n: Any
    total: Any
    value_total: Any
    all_total: Any


# What was done -> the numerator and the denominator that it gives.
WRONG_DIVISIONS: dict[str, Callable[[Counted], tuple[Any, Any]]] = {
    "divided each count by its value's total, not its class's": lambda c: (c.n, c.value_total),
    "divided each count by all the rows, not its class's": lambda c: (c.n, c.all_total),
    "added 1 to the counts and nothing to the totals, as R's e1071 does with laplace=1 on plain "
    "strings": lambda c: (c.n + 1, c.total),
    "added only 1 to the totals, not 1 for each value": lambda c: (c.n + 1, c.total + 1),
}
FORGOT_PRIOR = "forgotten the prior, or taken the classes as equally likely"
STOPPED = "stopped at the scores; to normalise them, divide each by their sum"


class Slip(NamedTuple):
    """What a student may have done, and the working that it gives."""

    description: str
    working: Working
    answer: NumbersByClass | None = None  # the final numbers, if they are not its posterior
    unused: tuple[str, ...] = ()  # steps that such a student may write correctly, and then not use
    tool: str = ""  # who else does so, if that is told only in a guess from one number

    def final_numbers(self) -> NumbersByClass:
        return self.answer or posterior_of(self.working.log_scores)


def with_factors(lines: Iterable[Factor], priors: NumbersByClass) -> Working:
    """Return the working for these factors and priors."""
    return Working(priors, lines, "class", "")


def slips(model: NaiveBayes, row: Any, working: Working) -> Iterator[Slip]:
    """Yield each other convention and each slip, except for swapping classes."""
    lines = working.lines
    priors = working.priors
    ours = set(map(model.settings.smoothing_for, model.learnt.kinds.values()))
    for done, changes in _conventions(model, working):
        other = explain(_with_settings(model, changes), row)
        smoothing: Any = changes.get("smoothing")
        # A student who left out the smoothing that was asked for is told only that.
        yield Slip(done, other, tool=NO_SMOOTHING_TOOL if smoothing == 0 else "")
        if smoothing in (0, 1) and {smoothing} != ours and not changes["prior_smoothing"]:
            yield Slip(f"used {smoothing_words(smoothing)}, and {STOPPED}", other, other.scores)
    no_prior = with_factors(lines, dict.fromkeys(priors, 1))
    equal = with_factors(lines, dict.fromkeys(priors, Fraction(1, len(priors))))
    yield Slip(FORGOT_PRIOR, no_prior, unused=("priors",))
    yield Slip(FORGOT_PRIOR, equal)
    yield Slip(STOPPED, working, working.scores)
    yield Slip(f"forgotten the prior, and {STOPPED}", no_prior, no_prior.scores, ("priors",))
    yield from _divided_by_marginals(working)
    if len(lines) <= MAX_EXACT:
        yield from _slips_in_the_factors(working)


def swaps(working: Working, classes: Collection[Any]) -> Iterator[Slip]:
    """Yield the working with one of these classes swapped for another, in a small problem."""
    if len(working.priors) > MAX_EXACT or not working.leaders:
        return
    ours = dict(working.posterior)
    for a, b in combinations(ours, 2):
        if a in classes or b in classes:
            done = f"swapped the classes {name(a)} and {name(b)}"
            yield Slip(done, working, _swapped(ours, a, b))
            if {a, b} == set(classes):
                lines = [f._replace(by_class=_swapped(f.by_class, a, b)) for f in working.lines]
                yield Slip(done, with_factors(lines, working.priors))
                yield Slip(done, with_factors(lines, _swapped(working.priors, a, b)))


def _swapped(numbers: NumbersByClass, a: Any, b: Any) -> NumbersByClass:
    return {**numbers, a: numbers[b], b: numbers[a]}


def _conventions(model: NaiveBayes, working: Working) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield a description and the changed settings, for each convention that could matter here."""
    if model.learnt.stated:
        return
    training = model.learnt.training
    ddofs = {getattr(kind, "ddof", None) for kind in training.kinds().values()} - {None}
    if any(line.symbol == "P" for line in working.lines):
        for smoothing, prior_smoothing, who in TOOLS:
            done = f"used {smoothing_words(smoothing)}"
            done += " in the counts and the prior" if prior_smoothing else ""
            done += f", {who}" if who else ""
            yield done, {"smoothing": smoothing, "prior_smoothing": prior_smoothing}
        if ddofs - {0}:
            changes = {"smoothing": 1, "prior_smoothing": 0, "ddof": 0}
            yield "used smoothing 1 and the variance over n, as scikit-learn does", changes
    if ddofs - {0}:
        yield "divided the variance by n, not n - 1, as scikit-learn does", {"ddof": 0}
    if ddofs - {1}:
        yield "divided the variance by n - 1, as textbooks and R do", {"ddof": 1}
    if training.classes.total():
        for added in (0, 1, HALF):
            done = f"taken the prior from the rows, with {smoothing_words(added)}"
            if added and training.settings.prior == "rows":
                done = f"smoothed the prior, adding {float(added):g} to each class's rows"
            yield done, {"prior": "rows", "prior_smoothing": added}
    if training.words().total():
        yield "taken the prior from each class's share of all words", {"prior": "words"}


def _with_settings(model: NaiveBayes, changes: dict[str, Any]) -> Parameters:
    """Return a model with the same counts and kinds, and other settings."""
    training = copy.copy(model.learnt.training)
    training.features = {name: copy.copy(column) for name, column in training.features.items()}
    for column in training.features.values():
        column.kind = copied(column.kind, **changes)
    settings = {key: value for key, value in changes.items() if key != "ddof"}
    training.settings = training.settings._replace(**settings)
    return estimate(training)


def _counts(line: Factor) -> dict[Any, Counted]:
    """Return class -> the counts in a factor, or nothing if it was not made of counts."""
    divisions = {k: p.division for k, p in line.by_class.items() if isinstance(p, Ratio)}
    if len(divisions) < len(line.by_class):
        return {}
    value_total = sum(each.n for each in divisions.values())
    all_total = sum(each.total for each in divisions.values())
    return {k: Counted(own.n, own.total, value_total, all_total) for k, own in divisions.items()}


def _redivided(line: Factor, division: Callable[[Counted], tuple[Any, Any]]) -> Factor:
    pairs = {label: division(counts) for label, counts in _counts(line).items()}
    by_class = {label: Fraction(n, total or 1) for label, (n, total) in pairs.items()}
    return line._replace(by_class=by_class or line.by_class)


def _slips_in_the_factors(working: Working) -> Iterator[Slip]:
    lines = working.lines
    priors = working.priors
    for line in lines:
        rest = [other for other in lines if other is not line]
        yield Slip(f"left out the factor for {line.event}", with_factors(rest, priors))
    for done, division in WRONG_DIVISIONS.items():
        yield Slip(done, with_factors([_redivided(line, division) for line in lines], priors))
    patched = [f._replace(by_class={k: p or 0.001 for k, p in f.by_class.items()}) for f in lines]
    yield Slip("put 0.001 in place of a zero, as R's e1071 does", with_factors(patched, priors))
    added = {k: p + sum(f.power * f.by_class[k] for f in lines) for k, p in priors.items()}
    if max(added.values()) < math.inf:
        done = "added the prior and the factors, where they must be multiplied"
        yield Slip(done, with_factors([], added), unused=("priors", "factors"))


def _divided_by_marginals(working: Working) -> Iterator[Slip]:
    """Take the evidence as if the features were independent, not just conditionally so."""

    def weighted(line: Factor) -> Number:
        return sum(prior * line.by_class[label] for label, prior in working.priors.items())

    def counted(line: Factor) -> Number:
        counts = next(iter(_counts(line).values()), None)
        return Fraction(counts.value_total, counts.all_total or 1) if counts else weighted(line)

    done = "divided by the product of the P(value)s, where the sum of the scores is needed"
    for marginal in (counted, weighted):
        terms = [(marginal(line), line.power) for line in working.lines]
        if all(0 < p < math.inf for p, _ in terms):
            answer = {k: exp(s - add_logs(terms)) for k, s in working.log_scores.items()}
            yield Slip(done, working, answer)
