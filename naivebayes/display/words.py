"""Users' values as short, safe pieces of a table or a sentence."""

import unicodedata
from collections.abc import Callable, Collection
from itertools import islice
from typing import Any

MAX_LENGTH = 48  # characters of one value
JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Hindi


def visible(text: str) -> str:
    """The text on one line, with control characters as escapes, such as \\n."""
    if text.isprintable():
        return text
    return "".join(
        c if c.isprintable() or c in JOINERS or unicodedata.category(c) == "Zs" else repr(c)[1:-1]
        for c in text
    )


def clipped(text: str, longest: int = MAX_LENGTH) -> str:
    """The text, with its middle cut out if it is long: names often differ only at the end."""
    return text if len(text) <= longest else f"{text[: longest - 13]}...{text[-10:]}"


def name(value: object) -> str:
    """A value as a table shows it: bare, unless that would hide its outer spaces."""
    if (text := str(value)).isalnum() and len(text) <= MAX_LENGTH:
        return text
    return visible(clipped(text if text and text == text.strip() else repr(text)))


def quoted(value: object) -> str:
    """A value as a message shows it: text in quotes, anything else as it prints."""
    return repr(clipped(str(value))) if isinstance(value, str) else name(value)


def listed(values: Collection[Any], most: int = 8, show: Callable[[Any], str] = quoted) -> str:
    """The first few values, and a count of the rest."""
    shown = ", ".join(map(show, islice(values, most))) or "none"
    return shown if len(values) <= most else f"{shown} and {len(values) - most:,} more"


def counted(number: int, one: str, many: str = "") -> str:
    """A number with its noun: 1 row, 2 rows."""
    return f"1 {one}" if number == 1 else f"{number:,} {many or one + 's'}"


def figure(number: float | None, digits: int = 5) -> str:
    """A measurement to about `digits` significant digits; a dash if it is undefined."""
    if number is None:
        return "-"
    return f"{number:.0f}" if 10 ** (digits - 1) <= abs(number) < 1e15 else f"{number:.{digits}g}"
