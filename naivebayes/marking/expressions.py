"""A parser for arithmetic as it is written on paper. The text is never run as Python.

It reads numbers such as 0.25, 0,25, 25%, 2π and 2.5 x 10^-1, powers of e, brackets, and the signs
in `LEVELS`. It calculates with `Decimal`, which keeps the places that were written (1 - 0.60 is
0.40), and rounds to 60 digits, so that no step is slow.
"""

import math
import re
import unicodedata
from decimal import Context, Decimal, InvalidOperation, Overflow, Underflow
from functools import reduce
from itertools import accumulate, pairwise
from typing import NamedTuple

MAX_DEPTH = 20
MAX_POWER = 10_000
DECIMAL = Context(prec=60, Emin=-99_999, Emax=99_999, traps=[InvalidOperation, Overflow, Underflow])

LEVELS = ["+-", "x", "÷", "/", "√", "^"]  # from the loosest to the tightest. 5√2 is 5 x √2
IMPLIED = {"-": "0", "+": "0", "√": "1"}  # the number before a sign that stands first
OPERATIONS = {"+": DECIMAL.add, "-": DECIMAL.subtract, "^": DECIMAL.power, "√": DECIMAL.multiply}
SAME_SIGNS = str.maketrans("×·⋅∙*−–⁄[]{}", "xxxxx--/()()")
NUMERAL = r"(?:\d+(?:[.,]\d*)?|[.,]\d+)"
NUMBER = rf"{NUMERAL}(?:e[-+]?\d+)?[%π]?"
UNITS = {"%": Decimal("1e-2"), "π": Decimal(math.pi)}
TOKEN = rf"(?<=[-+x÷/^])[-+]{NUMBER}|{NUMBER}|."  # a sign after a sign belongs to the number
REWRITES = {
    r"exp|e ?\^": "E^",  # the capital tells it from the e of 5e-3
    "sqrt": "√",
    "pi": "π",
    r"(/\d+) / (?=\d+/)": r"\1÷",  # 1/2 / 3/4 divides two fractions
    r" (?![\d.,])|(?<![\d.,]) ": "",  # only a space between two numbers matters
    r"(?<=[\d)π])(?=[(E])|(?<=π)(?=\d)|(?<=\))(?=π)": "x",  # (3/5)(1/5) is a product
    # 5.3 x 10^-3 is one number, but 1/2 x 10^-3 is half of 10^-3.
    rf"(?<![\d.,/^])({NUMERAL})x10\^(?:([-+]?\d+)(?![\d.,^])|\(([-+]?\d+)\))": r"\1e\2\3",
}


class Term(NamedTuple):
    """One factor of a product: `value` to the `power`. `text` is without the power."""

    text: str
    value: Decimal
    power: int = 1
    fraction: str = ""  # with its numerator and denominator worked out: 3/12 for (2+1)/(9+3)
    is_power_of_e: bool = False


def parse(text: str) -> list[Term]:
    """Return the factors of a product. Any other expression is a product of one factor.

    >>> [(term.text, term.power) for term in parse("(2+1)/(9+3) × (4/11)² × 5 × 10⁻³")]
    [('(2+1)/(9+3)', 1), ('4/11', 2), ('5e-3', 1)]
    """
    text = re.sub("([⁻⁰¹²³⁴-⁹]+)", r"^\1", text.replace("**", "^"))
    text = unicodedata.normalize("NFKC", text).lower().translate(SAME_SIGNS)
    for pattern, replacement in REWRITES.items():
        text = re.sub(pattern, replacement, text)
    return _parse(re.findall(TOKEN, text))


def multiply_out(terms: list[Term]) -> Decimal:
    """Multiply the factors out."""
    return reduce(DECIMAL.multiply, (DECIMAL.power(term.value, term.power) for term in terms))


def _parse(tokens: list[str]) -> list[Term]:
    """Split at the loosest signs that are outside all brackets, and parse each part."""
    text = "".join(tokens).lower().replace("x", " x ")
    if tokens and tokens[0] in IMPLIED:
        tokens = [IMPLIED[tokens[0]], *tokens]
    depths = list(accumulate({"(": 1, ")": -1}.get(token, 0) for token in tokens))
    if max(depths, default=0) > MAX_DEPTH:
        raise ValueError(f"It has over {MAX_DEPTH} nested brackets. Use fewer.")
    for signs in LEVELS:
        places = [n for n, token in enumerate(tokens) if token in signs and depths[n] == 0]
        if places and (signs != "^" or len(places) == 1):  # 2^3^2 is ambiguous
            left, *rest = (
                _parse(tokens[a + 1 : b]) for a, b in pairwise([-1, *places, len(tokens)])
            )
            for place, right in zip(places, rest, strict=True):
                left = _apply(tokens[place], left, right, text)
            return left
    if tokens[:1] == ["("] and tokens[-1] == ")" and min(depths[:-1]) > 0:
        return _parse(tokens[1:-1])
    if tokens in (["E"], ["π"]):
        return [Term(text, Decimal(math.e if text == "e" else math.pi))]
    if not re.fullmatch(f"[-+]?{NUMBER}", text):
        raise ValueError("Write it as 0.205, '20%', '125/611', '2/9 x (3/9)^2' or '5.3 x 10^-3'.")
    numeral = text.rstrip("%π").replace(",", ".")
    _check_power(DECIMAL.create_decimal(numeral.partition("e")[2] or 0))
    return [Term(text, DECIMAL.multiply(DECIMAL.create_decimal(numeral), UNITS.get(text[-1], 1)))]


def _apply(sign: str, left: list[Term], right: list[Term], text: str) -> list[Term]:
    """Return the result of one operation. Only products and whole powers keep their factors."""
    if sign == "x":
        pair = [left[-1], right[0]]
        if any(term.is_power_of_e for term in pair):  # it is part of a density
            return [
                *left[:-1],
                Term(" x ".join(t.text for t in pair), multiply_out(pair)),
                *right[1:],
            ]
        return left + right
    a, b = multiply_out(left), multiply_out(right)
    if sign == "^":
        _check_power(DECIMAL.multiply(b, max(term.power for term in left)))
        if left[0].text == "e":
            return [Term(text, DECIMAL.exp(b), is_power_of_e=True)]
        if b >= 1 and b == int(b):
            return [term._replace(power=term.power * int(b)) for term in left]
    if sign in OPERATIONS:
        return [Term(text, OPERATIONS[sign](a, DECIMAL.sqrt(b) if sign == "√" else b))]
    if b == 0:
        raise ValueError("It divides by 0. Check the denominator.")
    return [Term(text, DECIMAL.divide(a, b), fraction=f"{float(a):.12g}/{float(b):.12g}")]


def _check_power(exponent: Decimal) -> None:
    if exponent.copy_abs() > MAX_POWER:
        raise ValueError(f"It has a power of over {MAX_POWER:,}. Use logarithms, in log_scores=.")
