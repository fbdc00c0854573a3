"""Marking a student's working one step at a time, as a teacher does.

A number is right if it is the model's. It follows if it comes from rounding, or from the nearest
earlier step that was handed in, so that one slip costs one mark. Otherwise it is wrong.

Priors, factors and scores are compared as logarithms, so that they cannot underflow.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from ..arithmetic.exact import MAX_EXACT
from ..arithmetic.logarithms import FromLog, exp, log, rounding_error
from ..display.notation import as_math, fixed, magnitude, raised, written
from ..display.words import listed, name
from ..working import Working
from . import rounding
from .answers import TOLERANCE, Answer, Interval, Spans, WrittenFactors, as_probabilities, overlap
from .gaussian_steps import GAUSSIAN_STEPS, OwnGaussian, density_slip, mark_gaussian, with_slip
from .lines import FOLLOWS, RIGHT, WRONG, Line, marked_line
from .pairing import Expected, Pairing, pair_factors
from .question import Question
from .rounding import posterior_of, products_of, total

PRODUCT_STEPS = ["factors", "likelihoods", "scores", "log_scores"]


class Carried(NamedTuple):
    """A number that later steps use: as it was written, and the range a calculator could hold."""

    written: float
    low: float
    high: float
    power: int = 1


Product = list[Carried]  # a class's prior and factors, or what the student wrote in their place
Marked = tuple[list[Line], Product]  # one class's lines in a step, and its product after that step


class Marker:
    """Marks what was handed in (step -> what was read). No method changes the marker."""

    def __init__(
        self, question: Question, handed_in: Mapping[str, Any], base: float, hint: bool
    ) -> None:
        self.question = question
        self.working = working = question.working
        self.handed_in = handed_in
        self.ours = products_of(working)
        self.base = base
        self.hint = hint
        self.in_logs = question.in_logs or "log_scores" in handed_in
        self.our_posterior = working.posterior if working.leaders else {}
        self.gaussian_lines, self.own_gaussians = self._mark_gaussians()

    def under(self, working: Working, handed_in: Mapping[str, Any]) -> "Marker":
        """Return a marker of these steps, for the working of another convention."""
        return type(self)(self.question.under(working), handed_in, self.base, self.hint)

    def lines(self) -> Iterator[Line]:
        """Yield the marked lines, in the order of the working."""
        products = {label: self._first_product(label) for label in self.ours}
        has_fault = False
        for step in ("priors", *PRODUCT_STEPS):
            if step == "factors":  # means and variances come between the priors and the factors
                has_fault |= any(line.mark == WRONG for line in self.gaussian_lines)
                yield from self.gaussian_lines
            for label, answer in self.handed_in.get(step, {}).items():
                if step == "priors":
                    lines, products[label] = self.prior(label, answer, products[label])
                elif step == "factors":
                    lines, products[label] = self.factors(label, answer, products[label])
                else:
                    lines, products[label] = self.result(step, label, answer, products[label])
                has_fault |= any(line.mark == WRONG for line in lines)
                yield from (line._replace(step=step, label=label) for line in lines)
        if "posterior" in self.handed_in:
            yield from self.posterior(products, has_fault)
        if "prediction" in self.handed_in:
            yield self.prediction(products)

    def _mark_gaussians(self) -> tuple[list[Line], dict[Any, dict[Any, list[OwnGaussian]]]]:
        """Return their lines, and class -> column -> the Gaussians that may have been used."""
        numbers: dict[tuple[Any, Any], dict[str, Answer]] = defaultdict(dict)
        for step in GAUSSIAN_STEPS:
            for place, answer in self.handed_in.get(step, {}).items():
                numbers[place][step] = answer
        lines = []
        own: dict[Any, dict[Any, list[OwnGaussian]]] = {label: {} for label in self.ours}
        for (column, label), by_step in numbers.items():
            ours = self.question.gaussians[column][label]
            where = f"{name(column)} in {name(label)}"
            marked, own[label][column] = mark_gaussian(by_step, ours, where, self.hint)
            lines += [line._replace(label=label, column=column) for line in marked]
        return sorted(lines, key=lambda line: GAUSSIAN_STEPS.index(line.step)), own

    def _first_product(self, label: Any) -> Product:
        """Return the model's prior and factors, with densities from the student's own Gaussians."""
        product = [Carried(x, x, x, power) for x, power in self.ours[label]]
        for place, line in enumerate(self.working.lines, 1):
            if line.density and (own := self.own_gaussians[label].get(line.density.column)):
                logs = own[0].log_densities(line.density.x)
                product[place] = Carried(logs[0], min(logs), max(logs))
        return product

    def own_densities(self, label: Any) -> dict[Any, list[Interval]]:
        """Return column -> the densities that follow from the student's own Gaussians."""
        own = self.own_gaussians[label]
        densities = (line.density for line in self.working.lines if line.density)
        return {d.column: [each.interval(d.x) for each in own.get(d.column, ())] for d in densities}

    def has_every_class(self, steps: list[str]) -> bool:
        """Whether each class has at least one of these steps handed in."""
        return {k for step in steps for k in self.handed_in.get(step, ())} == set(self.ours)

    def prior(self, label: Any, answer: Answer, product: Product) -> Marked:
        """Mark a class's prior."""
        prior = Expected(f"P({name(label)})", self.working.priors[label])
        mark, carried = judge(answer.spans(), log(prior.number), _interval(product[:1]), [])
        line = self._factor_line(answer, mark, prior)._replace(is_prior=True)
        return [line], [carried, *product[1:]]

    def factors(self, label: Any, numbers: WrittenFactors, product: Product) -> Marked:
        """Mark a class's factors: those that have a pair, the extra ones, and those left out."""
        own_prior = self.handed_in.get("priors", {}).get(label)
        own = self.own_densities(label)
        prior, pairing = pair_factors(numbers, self.question, label, own_prior, own)
        if as_a_whole := self._as_a_whole(label, prior, pairing, product):
            return as_a_whole
        lines, product = self.prior(label, prior, product[:1]) if prior else ([], product[:1])
        answers = pairing.answers
        names = _possible_names(pairing)
        agreed = set(pairing.pairs)
        pairing.pair_wrong_factors()
        is_complete = not pairing.strays and not pairing.lacking
        for (n, place), (count, power) in sorted(pairing.pairs.items()):
            factor = pairing.expected[place]
            is_certain = (n, place) in agreed or (is_complete and pairing.in_place[n] == place)
            named = factor._replace(name=factor.name if is_certain else names[place], power=power)
            line, carried = self.factor(label, answers[n]._replace(power=count), named)
            lines.append(line._replace(what=factor.name))
            product.append(carried)
        for n, count in pairing.strays.items():
            text = raised(as_math(answers[n].text), count).text
            size = answers[n].logarithm
            cause = f"{text} is an extra factor for {name(label)}."
            if self.question.unseen:
                cause += " A word that was never seen in training is left out."
            lines.append(Line(f"extra, for {name(label)}", text, WRONG, "-", cause))
            product.append(Carried(size, size, size, count))
        for place, count in pairing.lacking.items():
            factor = pairing.expected[place]
            cause = f"{names[place]} is left out."
            if count < factor.power:
                cause = f"{names[place]} is there too few times. Write it once for each occurrence."
            ours = raised(written(factor.number), count).text
            lines.append(Line(factor.name, "left out", WRONG, ours, cause))
        return lines, product

    def factor(self, label: Any, answer: Answer, factor: Expected) -> tuple[Line, Carried]:
        """Mark a number that stands for one factor, to the factor's power."""
        exact = factor.power * log(factor.number)
        spans = answer.spans(factor.is_density)
        sources = [(exact, exact), *factor.own]
        source = next((each for each in sources if overlap(each, spans.by_hand)), (exact, exact))
        mark, carried = judge(spans, exact, source, factor.multiplied_out(factor.power))
        line = self._factor_line(answer, mark, factor)
        if factor.density and mark == WRONG:
            column, x, by_class = factor.density
            own = self.own_gaussians[label].get(column, [])
            line = with_slip(line, density_slip(answer, x, by_class[label], own))
        return line, carried._replace(power=answer.power)

    def _as_a_whole(
        self, label: Any, prior: Answer | None, pairing: Pairing, product: Product
    ) -> Marked | None:
        """Mark a product that is written another way, such as (2 x 4 x 1)/(9 x 8 x 8)."""
        (log_prior, _), *our_factors = self.ours[label]
        answers = [*filter(None, [prior]), *(each for each in pairing.answers if each.power)]
        prior_lines = self.prior(label, prior, product[:1])[0] if prior else []
        prior_lines = [line for line in prior_lines if line.mark != WRONG]
        numbers = sum(each.power for each in answers) - len(prior_lines)
        do_pair = not pairing.strays and not pairing.lacking
        if do_pair or numbers == sum(factor.power for factor in pairing.expected):
            return None
        size = total([(each.logarithm, each.power) for each in answers])
        has_decimals = any(each.has_decimals for each in answers)
        low, high = _interval(product[1:])
        for has_prior in (True, False):  # it may be the score, or the likelihood
            likelihood = size - log_prior if has_prior else size
            if not math.isfinite(likelihood):
                continue
            error = exp(likelihood - _clamp(likelihood, low, high)) - 1
            if abs(likelihood - total(our_factors)) <= 1000 * rounding_error(likelihood):
                mark = RIGHT
            elif has_decimals and abs(error) <= TOLERANCE:
                mark = FOLLOWS
            else:
                continue
            yours = " x ".join(raised(as_math(each.text), each.power).text for each in answers)
            ours = magnitude(total(self.ours[label] if has_prior else our_factors)).text
            line = Line(f"product of the factors of {name(label)}", yours, mark, ours)
            first = Carried(log_prior, log_prior, log_prior) if has_prior else product[0]
            carried = Carried(likelihood, min(low, likelihood), max(high, likelihood))
            return [*(prior_lines if has_prior else []), line], [first, carried]
        return None

    def result(self, step: str, label: Any, answer: Answer, product: Product) -> Marked:
        """Mark a likelihood, a score or a log score."""
        start = 1 if step == "likelihoods" else 0  # a likelihood does not include the prior
        ours = total(self.ours[label][start:])
        if step == "log_scores":
            spans = answer.log_spans(self.base, terms=sum(power for _, power in self.ours[label]))
            shown = fixed(ours / math.log(self.base), max(4, answer.places))
            base = "e, or give yours in base=" if self.base == math.e else f"{self.base:g}"
            fix = f"Add the logarithms again, to base {base}."
        else:
            spans = answer.spans(is_by_hand=True)
            number = getattr(self.working, step)[label]
            shown = answer.like(FromLog(number, ours) if isinstance(number, float) else number)
            fix = f"Multiply {'its' if start else 'its prior by its'} factors again."
        ways = rounding.rounded_factors(dict(enumerate(_versions(product))))
        rounded = (total(terms[start:]) for _, way in ways for terms in way.values())
        mark, carried = judge(spans, ours, _interval(product[start:]), rounded)
        earlier = PRODUCT_STEPS[: PRODUCT_STEPS.index(step)]
        if not any(label in self.handed_in.get(each, ()) for each in earlier):
            fix += f" To find the mistake, give factors= for {name(label)}."
        what = f"{step.removesuffix('s').replace('_', ' ')} of {name(label)}"
        return [marked_line(what, answer.text, mark, shown, fix, self.hint)], [
            *product[:start],
            carried,
        ]

    def posterior(self, products: Mapping[Any, Product], has_fault: bool) -> Iterator[Line]:
        """Mark the posterior. `has_fault` says whether an earlier step is wrong."""

        @cache
        def attempts() -> list[list[rounding.Attempt]]:
            if self.has_every_class(["scores", "log_scores"]):
                return []
            versions = ({k: _versions(each)[n] for k, each in products.items()} for n in (0, 1))
            return [list(rounding.rounded_posteriors(each, self.in_logs)) for each in versions]

        def follows(label: Any, answer: Answer) -> bool:
            low, high = bounds[label]
            nearest = {label: _clamp(answer.value, low, high)}
            return (
                answer.matches(_clamp(answer.value, low * (1 - slack), high * (1 + slack)))
                or bool(rounding.find_rounding({label: answer}, [("", nearest)]))
                or any(rounding.find_rounding({label: answer}, each) for each in attempts())
            )

        ours = self.our_posterior
        bounds = _bounds(products)
        slack = TOLERANCE if self.handed_in.keys() - {"posterior", "prediction"} else 0
        answers = self.handed_in["posterior"]
        request = self._request()
        for label, answer in as_probabilities(answers).items():
            fix = "Divide its score by the sum of all the scores."
            if ours and answers[label].matches(ours[label]):
                mark = RIGHT
            elif ours and answer.matches(ours[label]):  # a percentage with no sign
                mark = FOLLOWS
            elif not bounds or not follows(label, answer):
                mark = WRONG
            elif has_fault or (ours and answer.is_near(ours[label])):
                mark = FOLLOWS
            else:
                mark = WRONG
                fix = "Rounding has moved it too far, so keep more digits on the way."
            what = f"posterior of {name(label)}"
            shown = answer.like(ours.get(label))
            line = marked_line(what, answer.text, mark, shown, fix + request, self.hint)
            yield line._replace(step="posterior", label=label)

    def prediction(self, products: Mapping[Any, Product]) -> Line:
        """Mark the prediction, from the posterior if there is one, or else from the scores."""
        label = self.handed_in["prediction"]
        ours = listed(self.working.leaders, show=name)
        intervals = {k: _interval(product) for k, product in products.items()}
        if answers := as_probabilities(self.handed_in.get("posterior", {})):
            # The classes that are left out share what remains, in proportion to their scores.
            rest = {k: total(_versions(p)[0]) for k, p in products.items() if k not in answers}
            remains = max(0, 1 - sum(answer.value for answer in answers.values()))
            shares = posterior_of(rest) or posterior_of(dict.fromkeys(rest, 0.0))  # equal, if all 0
            own = {k: remains * share for k, share in shares.items()}
            own |= {k: answer.value for k, answer in answers.items()}
            intervals = {k: (log(p), log(p)) for k, p in own.items()}
        high = intervals[label][1]
        best = max(low for low, _ in intervals.values())
        leads = high > -math.inf and best - high <= rounding_error(high)
        mark = RIGHT if label in self.working.leaders else FOLLOWS if leads else WRONG
        fix = "Choose the class with the largest score." + ("" if answers else self._request())
        line = marked_line("prediction", name(label), mark, ours, fix, self.hint)
        return line._replace(step="prediction", label=label)

    # The lines, with a sentence for each that is wrong.

    def _request(self) -> str:
        if self.has_every_class(PRODUCT_STEPS):
            return ""
        return " To find the mistake, give factors= for every class."

    def _factor_line(self, answer: Answer, mark: str, factor: Expected) -> Line:
        """Return the line of a prior or a factor."""
        yours = raised(as_math(answer.text), answer.power).text
        power = answer.power * factor.power
        ours, worked = (raised(written(factor.number, each), power).text for each in (False, True))
        what = factor.name if power == 1 else f"{factor.name}, with its repeats,"
        sums = ours if worked == ours else f"{worked} = {ours}"
        claim = f"not {yours}" if self.hint else f"{sums}, and you have {yours}"
        cause = f"{what} is {claim}."
        if factor.power == 1:
            cause += _fraction_advice(answer.fraction, written(factor.number).text)
        return Line(factor.name, yours, mark, ours, cause if mark == WRONG else "")


def judge(
    spans: Spans, ours: float, own: Interval, rounded: Iterable[float]
) -> tuple[str, Carried]:
    """Return a written number's mark, and what it stands for in later steps.

    `ours` is the model's number, and `own` is what the student's earlier steps give. `rounded` is
    what those steps give after each of the usual roundings.
    """
    others = (((each, each), spans.rounding) for each in chain([ours], rounded))
    for source, span in chain([(own, spans.by_hand)], others):
        if overlap(source, span):
            low, high = (_clamp(end, *spans.rounding) for end in source)
            mark = RIGHT if overlap((ours, ours), spans.right) else FOLLOWS
            return mark, Carried(spans.value, low, high)
    return WRONG, Carried(spans.value, spans.value, spans.value)


def _clamp(number: Any, low: float, high: float) -> float:
    return min(max(float(number), low), high)


def _versions(product: Product) -> list[list[tuple[float, int]]]:
    """Return a product as it was written, and as a calculator held it."""
    return [[(x.written, x.power) for x in product], [(x.low, x.power) for x in product]]


def _interval(product: Product) -> Interval:
    """Return the smallest and the largest value that a product could have had."""
    low = total([(min(x.written, x.low), x.power) for x in product])
    return low, total([(max(x.written, x.high), x.power) for x in product])


def _bounds(products: Mapping[Any, Product]) -> dict[Any, tuple[float, float]]:
    """Return each class's smallest and largest posterior, or nothing if every class scores 0."""
    intervals = {label: _interval(product) for label, product in products.items()}
    if (largest := max(high for _, high in intervals.values())) == -math.inf:
        return {}
    scores = {k: (exp(low - largest), exp(high - largest)) for k, (low, high) in intervals.items()}
    lows, highs = map(math.fsum, zip(*scores.values(), strict=True))
    # A posterior is smallest when its own score is low and all the others are high.
    return {
        label: (low / (highs - high + low or 1), high / (lows - low + high or 1))
        for label, (low, high) in scores.items()
    }


def _possible_names(pairing: Pairing) -> list[str]:
    """Name each factor for a message. If an equal one was paired, it could be any of them."""
    logs = [log(factor.number) for factor in pairing.expected]
    alike: dict[float, dict[str, None]] = defaultdict(dict)
    for size, factor in zip(logs, pairing.expected, strict=True):
        alike[size][factor.name] = None
    unclear = {logs[place] for _, place in pairing.pairs if len(alike[logs[place]]) > 1}
    any_of = {size: f"One of {listed(alike[size], MAX_EXACT, str)}" for size in unclear}
    return [any_of.get(size, f.name) for size, f in zip(logs, pairing.expected, strict=True)]


def _fraction_advice(mine: str, ours: str) -> str:
    """Say which part of a fraction is wrong, if both numbers are written as fractions."""
    if not mine or ours.count("/") != 1:
        return ""
    if mine.split("/")[1] == ours.split("/")[1]:
        return " The denominator is right; count the numerator again."
    if mine.split("/")[0] == ours.split("/")[0]:
        return " The numerator is right; count the denominator again."
    return " As it is written, both the numerator and the denominator are wrong."
