"""Whether a string is a number, a number with a unit, or a band. All other parts ask here."""

import re
from functools import cache
from typing import NamedTuple

MAX_BANDS = 7  # such as 20s and 30s, which are categories although they look like numbers
SIGN = "[-+\u2212]?"
GAPS = "'’ \u00a0\u202f"
NUMERALS = {
    "plain": SIGN + r"(\d{1,308}([MARK]\d{0,999})?|[MARK]\d{1,999})([eE][-+]?\d{1,3})?",
    # In thousands, or in India's lakhs.
    "grouped": SIGN
    + rf"[1-9]\d{{0,2}}(([OTHER{GAPS}]\d{{3}}){{1,99}}|(,\d\d){{1,9}},\d{{3}})([MARK]\d+)?",
    # 1.318 may be a little over one, or over a thousand.
    "either": SIGN + r"[1-9]\d{0,2}[MARK]\d{3}",
}
CURRENCY = r"[A-Z]{0,2}[$£€¥₹₩₽₺₫]|USD|EUR|GBP|CHF|INR|Rs\.?|Rp"
NUMBER_WITH_UNIT = re.compile(
    rf"(?P<sign>{SIGN})(?P<currency>{CURRENCY})? ?"
    r"(?P<numeral>[^a-zA-Z]{0,30}\d) ?(?P<unit>[^\s\d]{0,12})"
)


@cache
def _pattern(form: str, mark: str) -> re.Pattern[str]:
    return re.compile(NUMERALS[form].replace("MARK", mark).replace("OTHER", ".,".replace(mark, "")))


def has_form(text: str, form: str = "plain", mark: str = ".") -> bool:
    """Whether a text is a number of one of the `NUMERALS`, with this decimal mark."""
    return _pattern(form, mark).fullmatch(text) is not None


def is_numeral(text: str) -> bool:
    """Whether a text is a number in any country's way of writing them.

    >>> [is_numeral(text) for text in ("21,5", "1 200", "-4e2", "inf", "1_000")]
    [True, True, True, False, False]
    """
    return any(has_form(text, form, mark) for form in ("plain", "grouped") for mark in ".,")


def as_python(numeral: str, mark: str = ".") -> str:
    """A numeral as Python writes it, with a decimal point and no grouping."""
    digits = re.sub(f"[{GAPS}{'.,'.replace(mark, '')}]", "", numeral)
    return digits.replace(",", ".").replace("\u2212", "-")


def value_of(numeral: str, mark: str = ".") -> float:
    """The int or float that a numeral stands for."""
    if numeral.isdigit():
        return int(numeral)
    text = as_python(numeral, mark)
    return int(text) if text.lstrip("+-").isdigit() else float(text)


class Quantity(NamedTuple):
    """A number as it was written, and its currency and unit: "" if it has neither."""

    numeral: str
    unit: str


def split_unit(text: str) -> Quantity | None:
    """Return a number and its unit, or None if the text is no number.

    >>> split_unit("-$40"), [split_unit(text) for text in ("D1", "20-29", "OIL 5 L")]
    (Quantity(numeral='-40', unit='$'), [None, None, None])
    """
    if has_form(text):
        return Quantity(text, "")
    parts = NUMBER_WITH_UNIT.fullmatch(text)
    if not parts or not is_numeral(parts["numeral"]):
        return None
    return Quantity(parts["sign"] + parts["numeral"], (parts["currency"] or "") + parts["unit"])


def is_quantity(text: str) -> bool:
    """Whether a text is a number, with or without a unit: 5.1, 125K or $40."""
    return split_unit(text) is not None


def is_counting(texts: list[str]) -> bool:
    """Whether the texts are 0, 1, 2 and so on, or 1, 2, 3."""
    return any(all(text == str(n) for n, text in enumerate(texts, start)) for start in (0, 1))


def are_bands(different: int, cells: int) -> bool:
    """Whether a column has so few different values, and so many cells, that they are categories.

    >>> are_bands(3, 14), are_bands(3, 5), are_bands(8, 100)
    (True, False, False)
    """
    return different <= MAX_BANDS and cells >= 2 * different
