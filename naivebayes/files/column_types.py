"""Converting a column of strings to numbers, where they surely are numbers."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any, NamedTuple

from ..display.words import listed, quoted
from ..inputs.cells import caseless
from ..inputs.messages import warn
from ..inputs.numerals import are_bands, has_form, is_numeral, split_unit, value_of

CellsByColumn = dict[Any, list[Any]]  # name -> cells

MAX_VALUES_TO_MERGE = 20
CODE = re.compile(r"0\d+")  # a leading zero
OTHER_DIGIT = re.compile(r"(?![0-9])\d")  # another script's, which a file keeps as text


def missing_test(na_values: Iterable[str]) -> Callable[[str], bool]:
    """Return a function that says whether a cell is missing."""
    spellings = [na_values] if isinstance(na_values, str) else na_values or ()
    missing = {caseless(str(spelling)) for spelling in spellings}

    def is_missing(text: str) -> bool:
        is_question = text != "" and not text.strip("?？")
        return caseless(text) in missing or (is_question and "?" in missing)

    return is_missing


class Converted(NamedTuple):
    """A table's columns with numbers and None in them, and what the user should be told."""

    columns: CellsByColumn
    reasons: dict[Any, tuple[str, str]]  # name -> a cell that keeps it as text, and the fix
    units: dict[Any, str]  # name -> the unit that was taken off its numbers


def convert_columns(
    columns: CellsByColumn, is_missing: Callable[[str], bool], delimiter: str, decimal: str | None
) -> Converted:
    """Convert each column that surely holds numbers."""
    numerals = {}  # name -> text -> that text, without any unit that all have
    units = {}
    for name, cells in columns.items():
        texts = [text for text in dict.fromkeys(cells) if text and not is_missing(text)]
        units[name], numerals[name] = _without_unit(texts, cells)
    values = {name: list(own.values()) for name, own in numerals.items()}
    marks = {name: _decimal_mark(texts, delimiter, decimal) for name, texts in values.items()}
    # A cell such as 21,5 can be read in only one way, and so says how the whole file is written.
    proved = {mark for name, mark in marks.items() if mark and _is_proved(mark, values[name])}
    converted = Converted({}, {}, {})
    for name, cells in columns.items():
        texts = values[name]
        mark = marks[name]
        may_group = mark and any(mark in text for text in texts) and not _is_proved(mark, texts)
        is_usual = proved == {mark} or (mark == "." and delimiter != ";" and "," not in proved)
        is_numeric = mark and (decimal or is_usual or not may_group)
        meanings: dict[str, Any] = {}
        if is_numeric:
            meanings = {text: value_of(numeral, mark) for text, numeral in numerals[name].items()}
        if not meanings or not all(map(math.isfinite, meanings.values())):
            meanings = {text: text for text in numerals[name]}
            cell_of = {numeral: text for text, numeral in numerals[name].items()}
            if reason := _why_not_numbers(texts, cells):
                numeral, fix = reason
                converted.reasons[name] = cell_of[numeral], fix
        elif units[name]:
            converted.units[name] = units[name]
        meanings[""] = None if is_missing("") or is_numeric else ""
        converted.columns[name] = list(map(meanings.get, cells))
    return converted


def _without_unit(texts: list[str], cells: list[str]) -> tuple[str, dict[str, str]]:
    """Return the unit that over 4 different texts all have, or ""; and text -> the rest of it."""
    first = split_unit(texts[0]) if len(texts) > 4 else None
    if first and first.unit:
        parts = {text: split_unit(text) for text in texts}
        numerals = {
            t: each.numeral for t, each in parts.items() if each and each.unit == first.unit
        }
        filled = sum(cell in numerals for cell in cells)
        if len(numerals) == len(texts) and not are_bands(len(texts), filled):
            return first.unit, numerals
    return "", {text: text for text in texts}


def _decimal_mark(texts: list[str], delimiter: str, decimal: str | None) -> str:
    """Return the decimal mark with which every text is a number, or "" if there is none."""
    for mark in decimal or ("." if delimiter == "," else ".,"):
        odd = (text for text in texts if not has_form(text, "plain", mark))
        if all(decimal and has_form(text, "grouped", mark) for text in odd):
            stays_text = any(CODE.fullmatch(text) or OTHER_DIGIT.search(text) for text in texts)
            return "" if stays_text else mark
    return ""


def _is_proved(mark: str, texts: list[str]) -> bool:
    """Whether a mark stands in some number where it cannot be grouping thousands."""
    return any(mark in text and not has_form(text, "either", mark) for text in texts)


def _why_not_numbers(texts: list[str], cells: list[str]) -> tuple[str, str] | None:
    """Return a cell that stops a column from being the numbers that it seems to be, and the fix."""
    if not texts or any(map(CODE.fullmatch, texts)):
        return None
    words = [text for text in texts if not is_numeral(text) or OTHER_DIGIT.search(text)]
    if not words:
        grouped = (t for t in texts if any(has_form(t, "grouped", mark) for mark in ".,"))
        if text := next(grouped, None) or next((t for t in texts if "," in t), None):
            return text, "may be in thousands. Name the decimal mark: decimal=',' or decimal='.'."
        return max(texts, key=lambda text: abs(value_of(text, "."))), "is too large. Correct it."
    times = Counter(cells)
    strays = sum(times[word] for word in words)
    total = sum(times[text] for text in texts)
    is_banded = are_bands(len(texts), total)
    units = {w: parts.unit for w in words[:1000] if (parts := split_unit(w)) and parts.unit}
    has_unit = 2 * len(units) > len(words[:1000]) and len(set(units.values())) <= 2
    is_one_word = len(words) == 1 and any(map(str.isalpha, words[0]))
    have_digits = all(any(map(str.isdigit, word)) for word in words)
    if is_banded and strays >= max(2, total / 20) and (have_digits or is_one_word):
        return None  # categories such as 20s and 30s, or 0, 1, 2 and more
    if has_unit and not is_banded:
        return next(iter(units)), "has a unit. For numbers, take it out of the cells."
    many_numbers = 2 * strays <= total or len(texts) - len(words) > 5
    if 10 * strays <= total or (len(words) <= 3 and many_numbers):
        return words[0], "is not a number. Correct it or, if it is missing, add it to na_values=."
    return None


def merge_spellings(cells: list[Any], name: Any, path: str) -> list[Any]:
    """Return the column with the commonest spelling of each value, if it has few values."""
    texts = [cell for cell, _ in Counter(cells).most_common() if isinstance(cell, str)]
    if len(set(map(caseless, texts))) > MAX_VALUES_TO_MERGE:
        return cells
    spellings = defaultdict(list)
    for text in texts:
        # A capital after a small letter was meant: hid and hId are different vowels.
        capitals = "".join(b for a, b in pairwise(text) if a.islower() and b.isupper())
        spellings[caseless(text), capitals].append(text)
    changes = {rare: common for common, *others in spellings.values() for rare in others}
    if shown := [f"{quoted(rare)} as {quoted(common)}" for rare, common in changes.items()]:
        warn(
            f"In {path}, column {quoted(name)}, read {listed(shown, 5, str)}. They differ only in "
            "case, or in ways that cannot be seen. To keep them apart, pass merge_case=False."
        )
    return [changes.get(cell, cell) for cell in cells]
