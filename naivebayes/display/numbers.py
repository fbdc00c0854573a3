"""Numbers as they are written at the board.

Probabilities come in as logarithms, so that one too small for a float still prints.
"""

import math

from .table import Math

NUDGE = 1 + 1e-13  # rounds 0.125 up, as school does, whichever side of it the float fell


def figure(number: float | None, digits: int = 5) -> str:
    """A measurement to about `digits` significant digits; a dash if it is undefined."""
    if number is None:
        return "-"
    return f"{number:.0f}" if 10 ** (digits - 1) <= abs(number) < 1e15 else f"{number:.{digits}g}"


def centre(mean: float, stdev: float) -> str:
    """A mean, with enough digits to see the spread, and none that are only rounding."""
    if abs(mean) <= stdev * 1e-12:
        return "0"
    digits = math.log10(abs(mean)) - math.log10(stdev) + 3 if stdev else 0
    return figure(mean, min(15, max(5, int(digits))))


def fixed(number: float | None, places: int = 4) -> str:
    """A statistic to a fixed number of places; a dash if it is undefined."""
    return "-" if number is None else f"{round(number * NUDGE, places) + 0.0:.{places}f}"


def plain(text: str) -> Math:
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
    """e ** log, for a score or a density. It reads 0 or 1 only if it is."""
    if log == -math.inf:
        return plain("0")
    if not math.log(0.001) <= log < math.log(100_000):
        return scientific(log)
    if -0.001 < log < 0:
        return probability(log, places=places)
    return plain(fixed(math.exp(log), places))


def probability(log: float, log_rest: float | None = None, places: int = 2) -> Math:
    """e ** log, with more places near 0 and 1, so that it reads 0 or 1 only if it is.

    `log_rest` is the logarithm of 1 less the probability, for when a float cannot hold the gap.
    """
    if log_rest is None:
        log_rest = math.log(-math.expm1(log)) if log < 0 else -math.inf
    edge = min(log, log_rest)
    if edge == -math.inf:
        return plain(fixed(math.exp(log), places))
    if edge >= math.log(1e-6):
        zeros = math.ceil(-edge / math.log(10) - 1e-9)
        return plain(fixed(math.exp(log), zeros + 1 if zeros > places else places))
    tiny = scientific(edge, digits=2)
    return tiny if log < log_rest else Math(f"1 - {tiny.text}", f"1 - {tiny.latex}")


def over(top: str, bottom: str) -> Math:
    """A fraction."""
    text = "/".join(f"({part})" if "+" in part or "/" in part else part for part in (top, bottom))
    return Math(text, rf"\frac{{{top}}}{{{bottom}}}")


def raised(base: Math, power: int) -> Math:
    """A number to a power."""
    if power == 1:
        return base
    return Math(f"({base.text})^{power}", rf"\left({base.latex}\right)^{{{power}}}")


def equal(left: Math, right: Math) -> Math:
    """Two ways to write one number."""
    return Math(f"{left.text} = {right.text}", f"{left.latex} = {right.latex}")
