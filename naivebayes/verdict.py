"""Why does my answer differ? Rerun the one model as other books, tools and slips would have it."""

import copy
import math
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import combinations
from typing import Any

from .bayes import MOST_EXACT, add_logs, multiply
from .display.printable import Printable
from .display.table import Block, grid
from .display.words import name
from .exact import Number, Ratio, exp
from .inputs.answers import Answer, read_answers
from .inputs.queries import aloud
from .inputs.training import fitted
from .layouts import smoothing_words
from .likelihoods.categorical import Categorical
from .likelihoods.gaussian import Gaussian
from .likelihoods.protocol import Factor
from .model import NaiveBayes, check_model
from .working import Working

HALF = Fraction(1, 2)
# smoothing, prior smoothing, and who does so
TOOLS: list[tuple[Any, Any, str]] = [
    (0, 0, "as most textbooks and R's e1071 do"),
    (1, 0, "as scikit-learn does, and R's e1071 with laplace=1"),
    (1, 1, "as Weka does"),
    (HALF, HALF, "as NLTK does"),
    (HALF, 0, "as scikit-learn does with alpha=0.5"),
    (Fraction(1, 10), 0, "as scikit-learn does with alpha=0.1"),
    (2, 0, "as scikit-learn does with alpha=2"),
]
Attempt = tuple[str, Mapping[Any, Number]]  # what was done, and the numbers that it gives


class Verdict(Printable):
    """Whether an answer is `.correct` and, if not, sentences on the possible `.causes`.

    >>> import naivebayes as nb
    >>> check(nb.NaiveBayes().fit(nb.datasets.golf(), "Play"), {}, {"No": "5/14"}).correct
    True
    """

    def __init__(
        self, answers: dict[Any, Answer], ours: Mapping[Any, Number], others: Iterable[Attempt]
    ) -> None:
        def fits(numbers: Mapping[Any, Number]) -> bool:
            return bool(numbers) and all(answers[k].matches(numbers[k]) for k in answers)

        self._answers, self._ours, self.correct = answers, ours, fits(ours)
        found = (f"You may have {done}." for done, numbers in others if fits(numbers))
        self.causes = [] if self.correct else list(dict.fromkeys(found))

    def __bool__(self) -> bool:
        return self.correct

    def _blocks(self) -> Iterable[Block]:
        def cell(label: Any, whose: str) -> str:
            answer = self._answers[label]
            return answer.text if whose == "yours" else answer.like(self._ours.get(label))

        title = "Correct." if self.correct else "Your answer differs."
        yield grid("", ["yours", "the model's"], self._answers, cell, title)
        if not self._ours:
            yield "The model has no answer: every class scores 0."
        yield from self.causes[:12]
        if not self.correct and not self.causes:
            yield "No usual convention or slip gives it. Compare each line of model.explain(row)."


def check(model: NaiveBayes, row: Any, answer: Mapping[Any, Any]) -> Verdict:
    """Say whether your posterior for a row is the model's and, if not, what would give yours.

    `answer` maps one or more classes to numbers, which are matched to the decimals given, from 2
    to 10. Pass "0.20", "20%" or "125/611" as a string to keep its form. More decimals mean fewer
    coincidences. The result has `.correct` and `.causes`.

    It tries, one at a time: other smoothing; a smoothed or forgotten prior; not normalising;
    dividing by the product of the P(value)s; leaving out one factor, if there are at most 50; the
    variance over n; and swapping two classes.

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
    >>> day = {"Outlook": "Rainy", "Temp": "Cool", "Humidity": "High", "Windy": True}
    >>> nb.check(model, day, {"No": 0.7353}).causes
    ['You may have used smoothing 1 in the counts and the prior, as Weka does.']
    """
    answers = read_answers(answer, check_model(model).classes)
    working = aloud(model.explain(row))
    return Verdict(answers, _posterior(working), _attempts(model, row, working, list(answers)))


def _posterior(working: Working) -> Mapping[Any, Number]:
    return working.posterior if working._is_decided else {}


def _attempts(model: NaiveBayes, row: Any, working: Working, asked: list[Any]) -> Iterator[Attempt]:
    for done, changes in _conventions(model, working):
        yield done, _posterior(_variant(model, **changes).explain(row))
    yield "stopped at the scores; to normalise them, divide each by their sum", working.scores
    yield from _divided_by_marginals(working)
    if len(working._lines) <= MOST_EXACT:
        for line in working._lines:
            rest = [other for other in working._lines if other is not line]
            without = Working(working.priors, rest, working._target, "")
            yield f"left out the factor for {line.event}", _posterior(without)
    if ours := _posterior(working):
        for a, b in combinations(ours, 2) if len(ours) <= MOST_EXACT else ():
            if a in asked or b in asked:
                yield (
                    f"swapped the classes {name(a)} and {name(b)}",
                    {**ours, a: ours[b], b: ours[a]},
                )


def _conventions(model: NaiveBayes, working: Working) -> Iterator[tuple[str, dict[str, Any]]]:
    """Other settings, each with a phrase for it. Those that cannot matter here are not tried."""
    settings, tally = model._settings, fitted(model._tally)
    kinds = tally.kinds.values()
    densities = any(line.symbol == "p" for line in working._lines)
    if any(line.symbol == "P" for line in working._lines):
        for smoothing, prior_smoothing, who in TOOLS:
            done = f"used {smoothing_words(smoothing)}"
            done += " in the counts and the prior" if prior_smoothing else ""
            changes = {"smoothing": smoothing, "prior_smoothing": prior_smoothing}
            yield f"{done}, {who}", changes
        if densities:
            changes = {"smoothing": 1, "prior_smoothing": 0, "ddof": 0}
            yield "used smoothing 1 and the variance over n, as scikit-learn does", changes
    if densities:
        ddofs = {kind.ddof for kind in kinds if isinstance(kind, Gaussian)}
        if ddofs != {0}:
            yield "divided the variance by n, not n - 1, as scikit-learn does", {"ddof": 0}
        if ddofs != {1}:
            yield "divided the variance by n - 1, as textbooks and R do", {"ddof": 1}
    yield "forgotten the prior, or taken the classes as equally likely", {"prior": "uniform"}
    for amount in (0, 1, HALF) if tally.classes.total() else ():
        done = f"taken the prior from the rows, with {smoothing_words(amount)}"
        if amount and settings.prior == "rows":
            done = f"smoothed the prior, adding {float(amount):g} to each class's rows"
        yield done, {"prior": "rows", "prior_smoothing": amount}
    if tally.words().total():
        yield "taken the prior from each class's share of all words", {"prior": "words"}


def _variant(model: NaiveBayes, ddof: int | None = None, **changes: Any) -> NaiveBayes:
    """The same counts under other settings."""
    tally = copy.copy(fitted(model._tally))
    tally.kinds = {column: copy.copy(kind) for column, kind in tally.kinds.items()}
    for kind in tally.kinds.values():
        if isinstance(kind, Gaussian) and ddof is not None:
            kind.ddof = ddof
        if isinstance(kind, Categorical) and "smoothing" in changes:
            kind.smoothing = None
    return model._with(model._settings._replace(**changes), tally)


def _divided_by_marginals(working: Working) -> Iterator[Attempt]:
    """The evidence as if the cells were independent overall, and not just within a class."""

    def weighed(line: Factor) -> Number:
        return sum(prior * line.by_class[label] for label, prior in working.priors.items())

    def counted(line: Factor) -> Number:
        parts = [p.parts for p in line.by_class.values() if isinstance(p, Ratio)]
        return (
            Ratio(sum(p[0] for p in parts), sum(p[1] for p in parts) or 1)
            if parts
            else weighed(line)
        )

    done = "divided by the product of the P(value)s, where the sum of the scores is needed"
    for marginal in (counted, weighed):
        terms = [(marginal(line), line.power) for line in working._lines]
        if all(0 < p < math.inf for p, _ in terms):
            product = multiply(terms)
            if isinstance(product, Fraction):
                yield done, {label: score / product for label, score in working.scores.items()}
            else:
                yield done, {k: exp(s - add_logs(terms)) for k, s in working._log_scores.items()}
