"""How each Gaussian factor was found: the mean, the variance and the formula, with its numbers."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from ..arithmetic.exact import as_decimal, as_setting, square_root
from ..arithmetic.logarithms import log
from ..display.notation import fraction, joined, magnitude
from ..display.printable import Printable
from ..display.tables import Block, Cell, Math, Table, cut, left_out
from ..display.words import figure, name
from .factors import Density, Factor, heading

MAX_SHOWN = 72  # densities


class Densities(Printable):
    """The Gaussian factors of a working, each printed as it is worked out on paper."""

    def __init__(self, lines: list[Factor]) -> None:
        self.lines = lines

    def _blocks(self) -> Iterator[Block]:
        places = [(f, f.density, label) for f in self.lines if f.density for label in f.by_class]
        if not places:
            yield "This working has no Gaussian mean or variance, so it has no density to work out."
        shown, more = cut(places, MAX_SHOWN, "factor")
        for factor, density, label in shown:
            yield _table(factor, density, label)
        if more:
            yield left_out(more)


def _table(factor: Factor, density: Density, label: Any) -> Table:
    own = density.by_class[label]
    stdev = square_root(own.variance)
    # Far from the mean, a small change in the mean or the variance is a large one in the density.
    z = max(1.0, min(abs(density.x - float(own.mean)) / stdev, 1e6))
    size = max(abs(density.x), abs(float(own.mean)), stdev)
    digits = min(17, max(5, 4 + math.ceil(math.log10(size) - math.log10(stdev) + math.log10(z))))
    variance_digits = 5 + int(2 * math.log10(z))
    is_zero = abs(own.mean) <= stdev * 1e-12  # except for rounding error
    mean = _number(Fraction(0) if is_zero else own.mean, digits)
    variance = _number(own.variance, variance_digits)

    mean_steps = [mean]
    variance_steps = [variance]
    if own.n:
        total = _number(Fraction(0) if is_zero else own.mean * own.n, digits + 2)
        mean_steps = [_words("sum", "n"), _over(total, str(own.n)), mean]
    if own.squared_deviations is not None:
        divisor = f"n - {as_setting(own.ddof)}" if own.ddof else "n"
        squares = _number(own.squared_deviations, variance_digits + 2)
        divided = _over(squares, as_setting(own.n - own.ddof))
        variance_steps = [_words("sum of squared deviations", divisor), divided, variance]
    root = Math(f"sqrt({variance.text})", rf"\sqrt{{{variance.latex}}}")
    formula = _formula(_number(Fraction(density.x), max(8, digits)), mean, variance)
    rows: list[list[Cell]] = [
        ["mean", _equals(*mean_steps)],
        ["variance", _equals(*variance_steps)],
        ["stdev", _equals(root, _number(Fraction(stdev), 5))],
        [heading(factor, label), _equals(formula, magnitude(log(factor.by_class[label])))],
    ]
    title = f"{name(density.column)} in {name(label)}"
    return Table(["", ""], rows, (), title, own.note, left=(0, 1), has_formulas=True)


def _formula(x: Math, mean: Math, variance: Math) -> Math:
    """The density of a Gaussian, with these numbers in it."""
    if mean.text.startswith("-"):
        mean = Math(f"({mean.text})", f"({mean.latex})")
    text = (
        f"1/sqrt(2 pi x {variance.text}) x e^(-({x.text} - {mean.text})^2 / (2 x {variance.text}))"
    )
    constant = rf"\frac{{1}}{{\sqrt{{2\pi \times {variance.latex}}}}}"
    power = rf"-\frac{{({x.latex} - {mean.latex})^2}}{{2 \times {variance.latex}}}"
    return Math(text, rf"{constant} \exp\left({power}\right)")


def _number(number: Fraction, digits: int) -> Math:
    """A number to some significant digits. A variance may be beyond a float's range."""
    decimal = as_decimal(number)
    text = (
        figure(float(decimal), digits) if abs(decimal.adjusted()) < 300 else f"{decimal:.{digits}g}"
    )
    mantissa, _, exponent = text.partition("e")
    return Math(text, rf"{mantissa} \times 10^{{{int(exponent)}}}" if exponent else text)


def _over(numerator: Math, denominator: str) -> Math:
    return Math(f"{numerator.text}/{denominator}", fraction(numerator.latex, denominator).latex)


def _words(numerator: str, denominator: str) -> Math:
    under = f"({denominator})" if " " in denominator else denominator
    return Math(f"{numerator} / {under}", fraction(rf"\mbox{{{numerator}}}", denominator).latex)


def _equals(*steps: Math) -> Math:
    chain = joined("=", *steps)
    return Math(f"= {chain.text}", f"= {chain.latex}")
