"""Numbers as they are written at the board.

Probabilities are passed as logarithms, so that one too small for a float still prints.
"""

import math
from fractions import Fraction
from typing import Any

from ..arithmetic.exact import MAX_FRACTION, Number, Ratio, Typed, as_setting, over
from ..arithmetic.logarithms import log, logsumexp, rounding_error
from .tables import Cell, Math
from .words import figure, name

NUDGE = 1 + 1e-13  # rounds 0.125 up, as school does, even if the float is just below it


def format_mean(mean: float, stdev: float) -> str:
    """A mean, with enough digits to see the spread, and none that are only rounding."""
    if abs(mean) <= stdev * 1e-12:
        return "0"
    digits = math.log10(abs(mean)) - math.log10(stdev) + 3 if stdev else 0
    return figure(mean, min(15, max(5, int(digits))))


def fixed(number: float | None, places: int = 4) -> str:
    """A statistic to a fixed number of places; a dash if it is undefined."""
    return "-" if number is None else f"{round(number * NUDGE, places) + 0.0:.{places}f}"


def as_math(text: str) -> Math:
    """A number that LaTeX writes as it stands."""
    return Math(text, text)


def scientific(log: float, digits: int = 3) -> Math:
    """e ** log, in the form 3.14e-812."""
    tens = log / math.log(10)
    if abs(tens) > 1e9:  # the logarithm holds no digits of the number itself
        return Math(f"10^({tens:.3g})", rf"10^{{\mathrm{{{tens:.3g}}}}}")
    mantissa, carry = f"{10 ** (tens % 1):.{digits - 1}e}".split("e")
    exponent = math.floor(tens) + int(carry)
    return Math(f"{mantissa}e{exponent:+03d}", rf"{mantissa} \times 10^{{{exponent}}}")


def magnitude(log: float, places: int = 5) -> Math:
    """e ** log, for a score or a density. It prints as 0 or 1 only if it is exactly that."""
    if log == -math.inf:
        return as_math("0")
    if not math.log(0.001) <= log < math.log(100_000):
        return scientific(log)
    if -0.001 < log < 0:
        return probability(log, places=places)
    return as_math(fixed(math.exp(log), places))


def probability(log: float, log_rest: float | None = None, places: int = 2) -> Math:
    """e ** log, with more places near 0 and 1, so that it is never rounded to them.

    `log_rest` is log(1 - p). Give it when p is so near 1 that a float cannot hold the difference.
    """
    if log_rest is None:
        log_rest = math.log(-math.expm1(log)) if log < 0 else -math.inf
    edge = min(log, log_rest)
    if edge == -math.inf:
        return as_math(fixed(math.exp(log), places))
    if edge >= math.log(1e-6):
        zeros = math.ceil(-edge / math.log(10) - 1e-9)
        return as_math(fixed(math.exp(log), zeros + 1 if zeros > places else places))
    tiny = scientific(edge, digits=2)
    return tiny if log < log_rest else Math(f"1 - {tiny.text}", f"1 - {tiny.latex}")


def fraction(numerator: str, denominator: str) -> Math:
    """A fraction, as text and as LaTeX."""
    return Math(over(numerator, denominator), rf"\frac{{{numerator}}}{{{denominator}}}")


def written(number: Number, worked: bool = False) -> Math:
    """A factor or a score. `worked` shows the sums in a smoothed ratio."""
    if isinstance(number, Typed):
        numerator, slash, denominator = number.text.partition("/")
        latex = number.text.replace("%", r"\%").replace(",", "{,}")
        return fraction(numerator, denominator) if slash else Math(number.text, latex)
    if isinstance(number, Ratio):
        count, total, smoothing, values = number.division
        if worked and smoothing:
            extra = as_setting(smoothing * values)
            return fraction(f"{count}+{as_setting(smoothing)}", f"{total}+{extra}")
        return fraction(as_setting(number.raw_numerator), as_setting(number.raw_denominator))
    if not isinstance(number, Fraction):
        return magnitude(log(number))
    if max(abs(number.numerator), number.denominator) >= MAX_FRACTION:
        return scientific(log(number))
    numerator, slash, denominator = Fraction.__str__(number).partition("/")
    return fraction(numerator, denominator) if slash else as_math(numerator)


def cell_for(value: Any, places: int = 3) -> Cell:
    """Any value as a cell of a table."""
    if isinstance(value, Ratio):
        return joined("=", written(value), probability(log(value), places=places))
    if isinstance(value, Fraction):
        return written(value)
    return figure(value) if value is None or isinstance(value, float) else name(value)


def raised(base: Math, power: int) -> Math:
    """A number to a power."""
    if power == 1:
        return base
    return Math(f"({base.text})^{power}", rf"\left({base.latex}\right)^{{{power}}}")


def joined(sign: str, *parts: Math) -> Math:
    """Numbers with "=", "x" or "->" between them."""
    latex = {"x": r"\times", "->": r"\to"}.get(sign, sign)
    return Math(f" {sign} ".join(p.text for p in parts), f" {latex} ".join(p.latex for p in parts))


def probabilities(logs: dict[Any, float], labels: list[Any]) -> list[Math]:
    """Some classes' posteriors, from all the log scores, with enough places to show who leads."""
    best = max(logs.values())
    logs = {label: each - best for label, each in logs.items()}
    total = logsumexp(list(logs.values()))
    first, second, *_ = sorted([*logs.values(), -math.inf], reverse=True)
    gap = math.exp(first - total) - math.exp(second - total)
    places = 2 if gap <= rounding_error(best) else max(2, math.ceil(-math.log10(gap)))
    # Each 1 - p is found as a logarithm too, so that 1 - 8.1e-904 can be shown.
    rests = {k: logsumexp([x for other, x in logs.items() if other != k]) for k in labels}
    return [probability(logs[k] - total, rests[k] - total, places) for k in labels]
