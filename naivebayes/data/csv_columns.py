"""From a column of strings to numbers, where that is what they surely are."""

import math
import re
from collections import Counter, defaultdict
from typing import Any

from ..display.words import listed, quoted
from ..messages import warn

MOST_TO_MERGE = 20  # values
SIGN, GAPS = "[-+\u2212]?", "'’ \u00a0\u202f"
# By decimal mark: a plain number; one with its thousands grouped; one that could be either.
PLAIN, GROUPED, EITHER = (
    {
        mark: re.compile(pattern.replace("MARK", mark).replace("OTHER", other), re.ASCII)
        for mark, other in (".,", ",.")
    }
    for pattern in (
        SIGN + r"(\d{1,308}([MARK]\d*)?|[MARK]\d+)([eE][-+]?\d{1,3})?",
        SIGN
        + rf"[1-9]\d{{0,2}}(([OTHER{GAPS}]\d{{3}}){{1,99}}|(,\d\d){{1,9}},\d{{3}})([MARK]\d+)?",
        SIGN + r"[1-9]\d{0,2}[MARK]\d{3}",
    )
)
CODE = re.compile(r"0\d+")
WITH_UNIT = re.compile(
    r"[-+(]?([A-Z]{0,2}[^\w\s#.,(+-] ?|[A-Z]{3} )?"  # a currency
    rf"{SIGN}(\d[\d.,{GAPS}]{{0,30}}?)"
    r" ?([^\d\s.,]{1,5})?\)?"  # a unit
)


def typed_columns(
    columns: dict[Any, list[str]],
    lines: list[int],
    missing: set[str],
    delimiter: str,
    decimal: str | None,
    path: str,
) -> dict[Any, list[Any]]:
    """The columns with None for missing cells, and numbers for numbers."""
    values = {
        name: [text for text in dict.fromkeys(cells) if text and text.casefold() not in missing]
        for name, cells in columns.items()
    }
    marks = {name: _marks(texts, delimiter, decimal) for name, texts in values.items()}
    # A cell such as 21,5 can be read in only one way, and so says how the whole file is written.
    proved = {
        mark
        for name, texts in values.items()
        for mark in marks[name]
        if any(mark in text and not EITHER[mark].fullmatch(text) for text in texts)
    }
    typed: dict[Any, list[Any]] = {}
    for name, cells in columns.items():
        texts = values[name]
        mark = _sure_mark(texts, marks[name], proved, delimiter, decimal)
        numbers = {text: _number(text, mark) for text in texts} if mark else {}
        if numbers and all(math.isfinite(number) for number in numbers.values()):
            typed[name] = list(map(numbers.get, cells))
            continue
        kept = {text: text for text in (texts if "" in missing else [*texts, ""])}
        typed[name] = list(map(kept.get, cells))
        if doubt := _doubt(texts, cells):
            text, why = doubt
            warn(
                f"In {path}, column {quoted(name)} stays text: {quoted(text)} on line "
                f"{lines[cells.index(text)]} {why}",
                topic=("text", name),
            )
    return typed


def _marks(texts: list[str], delimiter: str, decimal: str | None) -> list[str]:
    """The decimal marks under which every text is a number."""
    fitting = [
        mark
        for mark in decimal or ("." if delimiter == "," else ".,")
        if all(PLAIN[mark].fullmatch(t) or (decimal and GROUPED[mark].fullmatch(t)) for t in texts)
    ]
    return fitting if fitting and not any(map(CODE.fullmatch, texts)) else []


def _sure_mark(
    texts: list[str], marks: list[str], proved: set[str], delimiter: str, decimal: str | None
) -> str | None:
    """The column's decimal mark, unless it has none or the mark may be grouping thousands."""
    if not marks:
        return None
    mark = marks[0]
    marked = [text for text in texts if mark in text]
    if decimal or not marked or not all(map(EITHER[mark].fullmatch, marked)) or proved == {mark}:
        return mark
    return mark if mark == "." and delimiter != ";" and "," not in proved else None


def _number(text: str, mark: str) -> float:
    if text.isdigit():
        return int(text)
    text = re.sub(f"[{GAPS}{'.' if mark == ',' else ','}]", "", text)
    text = text.replace(",", ".").replace("\u2212", "-")
    return int(text) if text.lstrip("+-").isdigit() else float(text)


def reads_as_number(text: str) -> bool:
    """Whether a text is a number in anybody's way of writing them."""
    return any(form[mark].fullmatch(text) for form in (PLAIN, GROUPED) for mark in ".,")


def _doubt(texts: list[str], cells: list[str]) -> tuple[str, str] | None:
    """A cell that keeps a column from being the numbers that it seems to be, and the mend."""
    if not texts or any(map(CODE.fullmatch, texts)):
        return None
    words = [text for text in texts if not reads_as_number(text)]
    if not words:
        grouped = (t for t in texts if any(g.fullmatch(t) for g in GROUPED.values()))
        if text := next(grouped, None) or next((t for t in texts if "," in t), None):
            return text, (
                "may have a decimal mark, or grouped thousands. Say which mark is the decimal one: "
                "decimal=',' or decimal='.'."
            )
        return max(texts, key=lambda text: abs(_number(text, "."))), "is too large. Correct it."
    units = [WITH_UNIT.fullmatch(word) for word in words[:1000]]
    measured = [unit for unit in units if unit and reads_as_number(unit[2].strip())]
    if 2 * len(measured) > len(units) and len({(m[1], m[3]) for m in measured}) <= 2:
        return measured[0][0], "has a unit or a sign. For numbers, take it out of the cells."
    times = Counter(cells)
    strays, total = sum(times[word] for word in words), sum(times[text] for text in texts)
    many_numbers = 2 * strays <= total or len(texts) - len(words) > 5
    if 10 * strays <= total or (len(words) <= 3 and many_numbers):
        return words[
            0
        ], "is not a number. Correct it or, if it means missing, add it to na_values=."
    return None


def merged_case(cells: list[Any], name: Any, path: str) -> list[Any]:
    """The column with the commonest spelling of each value, if it has few values."""
    spellings = defaultdict(list)
    for cell, _ in Counter(cells).most_common():
        if isinstance(cell, str):
            spellings[cell.casefold()].append(cell)
    changes = {rare: common for common, *others in spellings.values() for rare in others}
    if not changes or len(spellings) > MOST_TO_MERGE:
        return cells
    shown = [f"{quoted(rare)} as {quoted(common)}" for rare, common in changes.items()]
    warn(
        f"In {path}, column {quoted(name)}, read {listed(shown, 5, str)}. "
        "To keep them apart, pass merge_case=False."
    )
    return [changes.get(cell, cell) for cell in cells]
