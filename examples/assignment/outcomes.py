"""What a call gave, and how it differs from what was expected."""

import math
from typing import Any, NamedTuple

MAX_SHOWN = 600  # characters of a student's result or message


class Outcome(NamedTuple):
    """The value that a call returned, or the failure that kept it from returning one."""

    value: Any = None
    failure: str = ""  # in words, for the report
    exception: str = ""  # the name of its type, if the failure was an exception
    line: int | None = None  # where it happened in the student's file


def shorten(text: str) -> str:
    """Return a student's text as one short line, with its control characters escaped."""
    if len(text) > MAX_SHOWN:
        text = text[:MAX_SHOWN] + "..."
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def show(value: Any) -> str:
    """Return the value as Python prints it, but with keys sorted, and floats to 7 digits."""
    if isinstance(value, dict):
        return "{" + ", ".join(sorted(f"{show(k)}: {show(v)}" for k, v in value.items())) + "}"
    if isinstance(value, list | tuple):
        items = ", ".join(map(show, value))
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    return repr(float(f"{value:.7g}") if isinstance(value, float) else value)


def difference(expected: Any, got: Any, place: str = "result") -> str:
    """Return the first difference in words, or "" if there is none.

    >>> difference({"a": (1, 0.5)}, {"a": [1.0000001, 0.25]})
    "result['a'][1] should be 0.5, and is 0.25"
    """
    if isinstance(expected, dict):
        if not isinstance(got, dict):
            return f"{place} should be a dict"
        for key in [*expected, *got]:
            if key not in got:
                return f"{place} lacks the key {key!r}"
            if key not in expected:
                return f"{place} should not have the key {key!r}"
        keys = list(expected)
    elif isinstance(expected, list | tuple):
        if not isinstance(got, list | tuple) or len(got) != len(expected):
            return f"{place} should be a {type(expected).__name__} of length {len(expected)}"
        keys = list(range(len(expected)))
    elif is_close(expected, got):
        return ""
    else:
        return f"{place} should be {show(expected)}, and is {show(got)}"
    differences = (difference(expected[key], got[key], f"{place}[{key!r}]") for key in keys)
    return next(filter(None, differences), "")


def is_close(expected: Any, got: Any) -> bool:
    """Return whether two numbers agree within the tolerance, or two other values are equal."""
    if not isinstance(expected, int | float) or not isinstance(got, int | float):
        return expected == got
    if math.isnan(expected):  # no right answer is NaN, but a usual mistake's may be
        return math.isnan(got)
    return math.isclose(expected, got, rel_tol=1e-6, abs_tol=1e-9)


def agree(expected: Outcome, got: Outcome) -> bool:
    """Return whether two calls gave the same value, or raised the same type of exception."""
    if expected.exception:
        return expected.exception == got.exception
    return not got.failure and not difference(expected.value, got.value)
