"""The worked solution for one row: each step from the priors and factors to the answer."""

import math
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Any

from .arithmetic.exact import Number, is_short, stays_exact
from .arithmetic.logarithms import keeping_logs, log, logsumexp, with_ties
from .bayes import add_logs, most_likely, multiply, normalise, normalise_logs, numbers_for
from .charts.canvas import COLOURS, Chart
from .charts.log_odds import draw_log_odds
from .display.notation import as_math, fixed, joined, magnitude, probabilities, raised, written
from .display.printable import Printable
from .display.tables import Block, Cell, Math, Table, cut, left_out
from .display.words import counted, figure, name
from .inputs.arguments import checked_base
from .results.densities import Densities
from .results.factors import Factor, FactorsAndNotes, heading
from .results.mappings import ByClass, Lists, Probabilities, Scores
from .results.notes import ZeroEvidenceError, notes_on_answer, why_no_answer


class Working(Printable):
    """How a model reached its answer for one row. `NaiveBayes.explain` makes one.

    It prints as a teacher would write it, and each step is an attribute, by class: `priors`,
    `factors`, `likelihoods`, `scores`, `posterior`. The numbers are exact fractions while every
    factor is one and there are at most 50 besides the prior; otherwise they are floats. `lines`
    holds the `Factor` of each printed line.

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
    >>> working = model.explain({"Outlook": "Rainy", "Temp": "Cool"})
    >>> working.priors["Yes"] * working.likelihoods["Yes"] == working.scores["Yes"]
    True
    """

    _were_private = ("lines", "remarks", "target", "conventions")
    lines: list[Factor] = []  # while such a pickle is being opened
    advice = ""  # pickles before release 4.0 lack it

    def __init__(
        self,
        priors: Mapping[Any, Number],
        factors: FactorsAndNotes,
        target: Any,
        conventions: str,
        advice: str = "",
    ) -> None:
        found = list(factors)
        self.priors = priors
        self.target = target
        self.conventions = conventions
        self.advice = advice  # what else to try, if every class scores 0
        self.lines = [each for each in found if isinstance(each, Factor)]
        self.remarks = [each for each in found if not isinstance(each, Factor)]

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if "_lines" in state and "factors" in state:  # release 1.0 listed these only on demand
            dict.update(self.factors, {label: self._each_factor(label) for label in self.priors})

    # Multiply.

    @cached_property
    def factors(self) -> Lists:
        """class -> the numbers to multiply, the prior not among them.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).factors["Yes"]
        [2/9, 3/9]
        """
        return Lists({label: self._each_factor(label) for label in self.priors}, "factor")

    def _each_factor(self, label: Any) -> list[Number]:
        """One class's numbers to multiply, with every power and every long line written out."""
        numbers: list[Number] = []
        for line in self.lines:
            numbers += line.parts(label) if line.parts else [line.by_class[label]] * line.power
        return numbers

    @cached_property
    def likelihoods(self) -> Scores:
        """class -> the product of its factors: P(row | class).

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).likelihoods["Yes"]
        2/27
        """
        products = {label: multiply(1, numbers_for(label, self.lines)) for label in self.priors}
        return Scores(products, "likelihood")

    @cached_property
    def scores(self) -> Scores:
        """class -> prior x likelihood.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).scores["Yes"]
        1/21
        """
        scores = {k: multiply(p, numbers_for(k, self.lines)) for k, p in self.priors.items()}
        return Scores(scores, "score")

    @cached_property
    def log_scores(self) -> ByClass[float]:
        """class -> the natural logarithm of its score, which does not underflow as a score can.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> round(model.explain({"Outlook": "Rainy", "Temp": "Cool"}).log_scores["Yes"], 4)
        -3.0445
        """
        logs = {k: log(p) + add_logs(numbers_for(k, self.lines)) for k, p in self.priors.items()}
        return ByClass(logs, "log score")

    # Normalise, and choose.

    @property
    def evidence(self) -> Number:
        """The sum of the scores: P(row).

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").explain({"Temp": "Cool"}).evidence
        2/7
        """
        evidence: Number = sum(self.scores.values())
        return evidence

    @cached_property
    def posterior(self) -> Probabilities:
        """class -> score / evidence: P(class | row). Raises ZeroEvidenceError if all scores are 0.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).posterior["Yes"]
        10/19
        """
        self._check_decided()
        if self._is_exact:
            return normalise(self.scores)
        log_scores = dict(zip(self.priors, self._ranking, strict=True))
        return Probabilities(keeping_logs(normalise_logs(log_scores), log_scores), "probability")

    @property
    def prediction(self) -> Any:
        """The class with the largest score. A tie goes to the first in sorted order.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").explain({"Temp": "Cool"}).prediction
        'Yes'
        """
        self._check_decided()
        return most_likely(list(self.priors), self._ranking)

    @cached_property
    def leaders(self) -> list[Any]:
        """The classes that share the largest score: one, several in a tie, or none if all are 0.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").explain({"Temp": "Hot"}).leaders
        ['No', 'Yes']
        """
        best = max(self._ranking)
        if best == (0 if self._is_exact else -math.inf):
            return []
        return [k for k, rank in zip(self.priors, self._ranking, strict=True) if rank == best]

    @cached_property
    def _ranking(self) -> list[Any]:
        """What the classes are compared by: their scores if exact, or else the logarithms."""
        return list(self.scores.values()) if self._is_exact else with_ties(self.log_scores.values())

    @cached_property
    def _is_exact(self) -> bool:
        return all(stays_exact(numbers_for(label, self.lines)) for label in self.priors)

    def _check_decided(self) -> None:
        if not self.leaders:
            raise ZeroEvidenceError(why_no_answer(self.priors, self.lines, self.advice))

    # Other ways to see it.

    @property
    def notes(self) -> list[str]:
        """Sentences on anything unusual: what was left out, zero counts, a tie.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").explain({"Temp": "Cool"}).notes
        ['Missing, so left out: Outlook, Humidity, Windy.']
        """
        on_answer = notes_on_answer(self.priors, self.lines, self.leaders, self.advice)
        return [*map(str, self.remarks), *on_answer]

    def equations(self) -> "Equations":
        """Each class's product on one line, as on paper, then its score and its posterior.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy", "Temp": "Cool"}).equations()
        No:   5/14 x 3/5 x 1/5 = 0.04286 -> 0.47
        Yes:  9/14 x 2/9 x 3/9 = 0.04762 -> 0.53
        """
        return Equations(self)

    def densities(self) -> Densities:
        """Each Gaussian factor in full: the class's mean and variance, and the formula.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit([{"mm": x} for x in (47, 50, 53)], ["egg"] * 3)
        >>> model.explain({"mm": 56}).densities()
        mm in egg
        mean            = sum / n = 150/3 = 50
        variance        = sum of squared deviations / (n - 1) = 18/2 = 9
        stdev           = sqrt(9) = 3
        p(mm=56 | egg)  = 1/sqrt(2 pi x 9) x e^(-(56 - 50)^2 / (2 x 9)) = 0.01800
        """
        return Densities(self.lines)

    def logs(self, base: float = math.e) -> "Logs":
        """The working in logarithms: each factor's, their sum, and the way back to probabilities.

        The result prints as a table, and its `.scores` is class -> the sum, in that base.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> round(model.explain({"Outlook": "Rainy", "Temp": "Cool"}).logs(10).scores["Yes"], 4)
        -1.3222
        """
        return Logs(self, checked_base(base))

    def chart(self) -> Chart:
        """How far each piece of evidence moves the log-odds between the two leading classes.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
        >>> print(model.explain({"Outlook": "Rainy", "Windy": True}).chart())  # doctest: +ELLIPSIS
        From the prior to the answer: No against Yes
        ...
        """
        self._check_decided()
        if len(self.priors) < 2:
            raise ValueError("This model has only one class. It needs two, to have odds to draw.")
        first, second = labels = ranked_classes(self)[:2]
        steps = [("prior", log(self.priors[first]) - log(self.priors[second]))]
        for line in shortened(self.lines, labels):
            times = f" x {line.power}" if line.power > 1 else ""
            log_ratio = log(line.by_class[first]) - log(line.by_class[second])
            steps.append((line.event + times, line.power * log_ratio))
        # A class that has no colour in the other charts takes a spare one here.
        own = dict(zip(self.priors, COLOURS, strict=False))
        spare = [colour for colour in COLOURS if colour not in map(own.get, labels)]
        colours = [own.get(label) or spare.pop() for label in labels]
        return draw_log_odds(steps, name(first), name(second), colours)

    def _blocks(self) -> Iterator[Block]:
        page = Page(self)
        rows: list[list[Cell]] = [
            [what, *(raised(written(number, worked=True), power) for number in numbers)]
            for what, numbers, power in page.lines
        ]
        footer: list[list[Cell]] = [["product", *map(magnitude, page.logs)]]
        if self.leaders:
            evidence = magnitude(page.log_evidence).text
            footer.append([f"divided by {evidence}, the sum", *page.posteriors])
            # Adding up many classes' fractions is slow, and would give none short enough to show.
            if not page.caption and all(map(is_short, self.posterior.values())):
                footer.append(["exactly", *map(written, self.posterior.values())])
        yield Table(page.header, rows, footer, caption=page.caption)
        yield from page.ending()


def decisive_logs(working: Working) -> list[float]:
    """A working's log scores, such that the first of the largest is its prediction."""
    first = list(working.priors).index(working.prediction)
    logs = with_ties(working.log_scores.values())
    if logs.count(max(logs)) > len(working.leaders):  # its lead is too small for floats
        logs[first] = math.nextafter(max(logs), math.inf)
    return logs


class Equations(Printable):
    """A working, printed as one line for each class."""

    def __init__(self, working: Working) -> None:
        self.working = working

    def _blocks(self) -> Iterator[Block]:
        page = Page(self.working)
        rows = []
        products = [
            joined("x", *(raised(written(numbers[k]), power) for _, numbers, power in page.lines))
            for k in range(len(page.labels))
        ]
        longest = max(len(product.text) for product in products)
        for k, (label, product) in enumerate(zip(page.labels, products, strict=True)):
            padded = product._replace(text=product.text.ljust(longest))
            line = joined("=", padded, magnitude(page.logs[k]))
            rows.append((f"{name(label)}:", joined("->", line, *page.posteriors[k : k + 1])))
        yield Table(["", ""], rows, caption=page.caption, left=(0, 1))
        if len(self.working.lines) > MAX_FACTORS:
            yield f"The last number in each product stands for {page.lines[-1][0]}."


class Logs(Printable):
    """A working, printed in logarithms. `scores` is class -> the sum of them, in this `base`."""

    def __init__(self, working: Working, base: float) -> None:
        self.working = working
        self.base = base
        sums = {label: each / math.log(base) for label, each in working.log_scores.items()}
        self.scores = ByClass(sums, "log score")

    def _blocks(self) -> Iterator[Block]:
        page = Page(self.working)
        base = "e" if self.base == math.e else figure(self.base)

        def in_base(natural: float) -> Math:
            if natural == -math.inf:
                return Math("-inf", r"-\infty")
            number = natural / math.log(self.base)
            return as_math(fixed(number) if abs(number) < 1e9 else figure(number))

        def cell(number: Number, power: int) -> Math:
            one = in_base(log(number))
            return one if power == 1 else joined("x", as_math(str(power)), one)

        rows: list[list[Cell]] = [
            [f"log {what}", *(cell(number, power) for number in numbers)]
            for what, numbers, power in page.lines
        ]
        footer: list[list[Cell]] = [["sum", *map(in_base, page.logs)]]
        if page.posteriors:
            gaps = [each - max(page.logs) for each in page.logs]
            total = logsumexp([each - max(page.logs) for each in page.log_scores.values()])
            footer += [
                ["minus the largest", *map(in_base, gaps)],
                [f"{base} to that power", *map(magnitude, gaps)],
                [f"divided by {magnitude(total).text}, the sum", *page.posteriors],
            ]
        yield Table(page.header, rows, footer, f"Logarithms to base {base}", page.caption)
        yield from page.ending()


# What is printed of a working.

MAX_FACTORS = 24  # with more factors than this, only the strongest are shown
STRONGEST_SHOWN = 12
MAX_CLASSES = 6
MAX_NOTES = 8


def ranked_classes(working: Working) -> list[Any]:
    """The classes, the most probable first."""
    ranked = sorted(working.priors, key=working.log_scores.__getitem__, reverse=True)
    return list(dict.fromkeys([*working.leaders, *ranked]))


def shortened(lines: list[Factor], labels: Collection[Any]) -> list[Factor]:
    """The strongest factors, and one line for the product of all the others."""

    def weight(line: Factor) -> float:
        logs = [log(line.by_class[label]) for label in labels]
        return math.inf if min(logs) == -math.inf else line.power * (max(logs) - min(logs))

    if len(lines) <= MAX_FACTORS:
        return lines
    lines = sorted(lines, key=weight, reverse=True)
    rest = lines[STRONGEST_SHOWN:]
    others = f"the other {counted(sum(line.power for line in rest), 'factor')}"
    if any(line.parts for line in rest):
        others = "all the other factors"
    logs = {label: add_logs(numbers_for(label, rest)) for label in labels}
    return [*lines[:STRONGEST_SHOWN], Factor.from_logs(others, logs, symbol="")]


class Page:
    """What fits on a page of a working: the most probable classes and the strongest factors."""

    def __init__(self, working: Working) -> None:
        log_scores: dict[Any, float] = working.log_scores
        if working._is_exact:  # print the products that `core.multiply` gave
            log_scores = {label: log(score) for label, score in working.scores.items()}
        leading, more = cut(ranked_classes(working), MAX_CLASSES, "class")
        self.working = working
        self.caption = left_out(more)
        self.log_scores = log_scores
        self.labels = [label for label in working.priors if label in leading]
        self.header = ["", *map(name, self.labels)]
        self.logs = [log_scores[label] for label in self.labels]
        self.log_evidence = logsumexp(log_scores.values())
        self.posteriors = probabilities(log_scores, self.labels) if working.leaders else []
        # Each line has its heading, its number for each class, and its power.
        self.lines = [(f"P({name(working.target)})", [working.priors[k] for k in self.labels], 1)]
        self.lines += [
            (heading(line, working.target), [line.by_class[k] for k in self.labels], line.power)
            for line in shortened(working.lines, self.labels)
        ]

    def ending(self) -> Iterator[str]:
        """The answer, and the notes."""
        working = self.working
        answer = f"Prediction: {name(working.prediction)}" if working.leaders else "No prediction"
        if working.conventions:
            answer += f" ({working.conventions})"
        if any(line.symbol == "p" for line in working.lines):
            answer += ". Lower-case p is a density"
        if any(line.density for line in working.lines):
            answer += ", and .densities() shows its steps"
        yield f"{answer}."
        notes = working.notes
        if len(notes) > MAX_NOTES:  # keep the last two, which are about the answer
            notes[MAX_NOTES - 3 : -2] = [f"... and {len(notes) - MAX_NOTES + 1:,} more, in .notes."]
        yield from notes
