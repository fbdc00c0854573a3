"""Marking a mean, a variance and a standard deviation, and the densities that follow from them."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from ..arithmetic.exact import DECIMALS, as_decimal, square_root
from ..display.notation import format_mean
from ..display.words import figure
from ..likelihoods.gaussian import Normal
from ..results.factors import Derivation
from .answers import Answer, Interval, overlap
from .lines import FOLLOWS, RIGHT, WRONG, Line, marked_line

GAUSSIAN_STEPS = ["means", "variances", "stdevs"]
OVER_N = "divided the variance by n, not n - 1"
OVER_N_MINUS_1 = "divided the variance by n - 1, not n"
Ends = list[Fraction]  # a number as it was written, and as a calculator may have held it


class OwnGaussian(NamedTuple):
    """A mean and a variance that a student may have gone on with."""

    means: Ends
    variances: Ends

    def log_densities(self, x: float) -> list[float]:
        """The logarithm of the density at x, first from the numbers as they were written."""
        pairs = product(self.means, map(square_root, self.variances))
        return [Normal(float(mean), stdev).log_density(x) for mean, stdev in pairs]

    def interval(self, x: float) -> Interval:
        """The smallest and the largest of those."""
        return min(self.log_densities(x)), max(self.log_densities(x))


def mark_gaussian(
    written: Mapping[str, Answer], ours: Derivation, where: str, hint: bool
) -> tuple[list[Line], list[OwnGaussian]]:
    """Mark one class's numbers for one column. `written` is step -> its number.

    Return the lines, and each Gaussian that a density may follow from, the likeliest first.
    """
    lines = []
    means = [ours.mean]
    from_own_mean: list[Fraction] = []
    if answer := written.get("means"):
        mark = _mark(answer, ours.mean, [])
        shown = format_mean(float(ours.mean), square_root(ours.variance))
        fix = "Add the class's numbers again, and divide by n." if ours.n else ""
        line = marked_line(f"mean of {where}", answer.text, mark, shown, fix, hint)
        lines.append(line._replace(step="means"))
        means = _ends(answer, [ours.mean])
        from_own_mean = _variances_around(Fraction(answer.value), ours)

    variances = [[ours.variance], *([each] for each in from_own_mean)]
    if answer := written.get("variances"):
        mark = _mark(answer, ours.variance, from_own_mean)
        other_ddof = dict(_other_ddof(ours, from_own_mean))
        slips = {
            **other_ddof,
            _root(ours.variance): "given the standard deviation for the variance",
        }
        slip = next((done for each, done in slips.items() if _matches(answer, each)), "")
        fix = "Subtract the mean from each number, square, add, and divide again." if ours.n else ""
        line = marked_line(
            f"variance of {where}", answer.text, mark, _shown(ours.variance), fix, hint
        )
        lines.append(with_slip(line, slip)._replace(step="variances"))
        own = _ends(answer, [ours.variance, *from_own_mean, *other_ddof])
        # A wrong variance may be the standard deviation, and have been used as that.
        squared = [[Fraction(answer.value) ** 2]] if mark == WRONG else []
        variances = [own, *squared, *variances]

    variances = [ends for ends in variances if min(ends) > 0]
    if answer := written.get("stdevs"):
        stdev = _root(ours.variance)
        roots = [_root(each) for ends in variances for each in ends]
        mark = _mark(answer, stdev, roots)
        slip = (
            "given the variance for the standard deviation"
            if _matches(answer, ours.variance)
            else ""
        )
        fix = "Take the square root of the variance."
        line = marked_line(f"stdev of {where}", answer.text, mark, _shown(stdev), fix, hint)
        lines.append(with_slip(line, slip)._replace(step="stdevs"))
        if answer.value > 0:
            variances.insert(0, [each**2 for each in _ends(answer, [stdev, *roots])])
    usable = (ends for ends in variances if square_root(min(ends)) > 0)  # not below a float's range
    return lines, [OwnGaussian(means, ends) for ends in usable]


def density_slip(answer: Answer, x: float, ours: Derivation, own: list[OwnGaussian]) -> str:
    """Describe the usual mistake that gives a wrong density, or return ""."""
    span = answer.spans(is_by_hand=True).by_hand
    for means, variances in [OwnGaussian([ours.mean], [ours.variance]), *own[:1]]:
        used = {
            variances[0] ** 2: "used the variance as the standard deviation",
            _root(variances[0]): "used the standard deviation as the variance",
            **dict(_other_ddof(ours, [])),
        }
        for variance, done in used.items():
            if square_root(variance) and overlap(OwnGaussian(means, [variance]).interval(x), span):
                return done
    return ""


def with_slip(line: Line, slip: str) -> Line:
    """Add a usual mistake to the cause of a wrong number."""
    if line.mark != WRONG or not slip:
        return line
    return line._replace(cause=f"{line.cause} You may have {slip}.", slip=slip)


def _variances_around(mean: Fraction, ours: Derivation) -> list[Fraction]:
    """The variance from another mean. The two formulas of the books then give different results."""
    if ours.squared_deviations is None:
        return []
    from_deviations = ours.squared_deviations + ours.n * (ours.mean - mean) ** 2
    from_squares = ours.squared_deviations + ours.n * (ours.mean**2 - mean**2)
    return [each / (ours.n - ours.ddof) for each in (from_deviations, from_squares)]


def _other_ddof(ours: Derivation, from_own_mean: list[Fraction]) -> Iterator[tuple[Fraction, str]]:
    """Yield the variance over n where the model's is over n - 1, or the reverse."""
    divisor, done = (ours.n, OVER_N) if ours.ddof else (ours.n - 1, OVER_N_MINUS_1)
    if ours.squared_deviations is not None and divisor > 0:
        for variance in [ours.variance, *from_own_mean[:1]]:
            yield variance * (ours.n - ours.ddof) / divisor, done


def _root(variance: Fraction) -> Fraction:
    return Fraction(as_decimal(variance).sqrt(DECIMALS))


def _shown(number: Fraction) -> str:
    return figure(float(as_decimal(number)))


# Matching a number to its last digit.


def _mark(answer: Answer, ours: Fraction, own: list[Fraction]) -> str:
    """RIGHT if it is ours, rounded. FOLLOWS if truncated, or from the student's `own` numbers."""
    if not any(_matches(answer, number) for number in [ours, *own]):
        return WRONG
    return (
        RIGHT
        if abs(ours - Fraction(answer.value)) <= _unit(answer) / 2 + abs(ours) / 10**12
        else FOLLOWS
    )


def _ends(answer: Answer, sources: list[Fraction]) -> Ends:
    """The number as written, and unrounded if it is one of these."""
    return [Fraction(answer.value), *[each for each in sources if _matches(answer, each)][:1]]


def _matches(answer: Answer, number: Fraction) -> bool:
    """Whether a number was rounded or truncated to what is written. Only 0 is written as 0."""
    value = Fraction(answer.value)
    if not value:
        return abs(number) * 10**12 < 1
    short_by = number - value if value > 0 else value - number
    slack = abs(number) / 10**12
    is_rounded = abs(short_by) <= _unit(answer) / 2 + slack
    is_truncated = 0 < short_by < _unit(answer) - slack
    return is_rounded or is_truncated


def _unit(answer: Answer) -> Fraction:
    """What the last digit is worth: 0.1 at most for a number under 100."""
    if answer.typed_places is not None:
        places = max(answer.typed_places, 1) if -100 < answer.value < 100 else answer.typed_places
        return Fraction(10) ** -places
    # A division is exact, unless its numerator is a rounded decimal.
    numerator, _, denominator = answer.fraction.partition("/")
    if decimals := numerator.partition(".")[2]:
        return Fraction(10) ** -len(decimals) / abs(Fraction(denominator))
    return Fraction(0)
