"""The parts that errors and warnings share, and the rule of one warning a call."""

import sys
import warnings
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from .display.words import listed, quoted

P = ParamSpec("P")
T = TypeVar("T")

MOST_ON_A_TOPIC = 3
MOST_LINES = 15
_held: ContextVar[dict[object, list[str]]] = ContextVar("held")


def warn(message: str, topic: object = None) -> None:
    """Add a line to this call's warning. Only the first few on one topic are kept."""
    lines = _held.get().setdefault(message if topic is None else topic, [])
    if len(lines) <= MOST_ON_A_TOPIC and message not in lines:
        lines.append(message if len(lines) < MOST_ON_A_TOPIC else "... and more of the same.")


def warns_once(function: Callable[P, T]) -> Callable[P, T]:
    """Gather what a function has to `warn` of into one UserWarning, given as it returns."""

    @wraps(function)
    def gathering(*args: P.args, **kwargs: P.kwargs) -> T:
        if _held.get(None) is not None:  # an outer call is gathering already
            return function(*args, **kwargs)
        held: dict[object, list[str]] = {}
        token = _held.set(held)
        try:
            result = function(*args, **kwargs)
        finally:
            _held.reset(token)
        if held:
            _give([line for lines in held.values() for line in lines])
        return result

    return gathering


@contextmanager
def unheard() -> Iterator[None]:
    """Drop the warnings of a step that would only repeat what has been said."""
    token = _held.set({})
    try:
        yield
    finally:
        _held.reset(token)


def _give(lines: list[str]) -> None:
    if len(lines) > MOST_LINES:
        lines[MOST_LINES:] = [f"... and {len(lines) - MOST_LINES:,} more."]
    frame, level = sys._getframe(), 1  # point at the user's line, however deep this call is
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(f"{__package__}."):
        frame, level = frame.f_back, level + 1
    warnings.warn("\n".join(lines), UserWarning, stacklevel=level)


def place(index: int) -> str:
    """A row's position, as people count and as Python does."""
    return f"row {index + 1} (index {index})"


def placed(error: ValueError | TypeError, where: str) -> ValueError | TypeError:
    """The same complaint, with its place in front."""
    kind = TypeError if isinstance(error, TypeError) else ValueError
    text = str(error)
    return kind(f"In {where}, {text[3:]}" if text.startswith("In ") else f"In {where}: {text}")


def nearest(wanted: object, names: Collection[Any]) -> Any:
    """The name most like `wanted`, or None if none is close."""
    import difflib  # slow to load, and needed only when something is wrong

    spellings = {str(name).casefold(): name for name in names}
    close = difflib.get_close_matches(str(wanted)[:200].casefold(), spellings, n=1)
    return spellings[close[0]] if close else None


def not_among(wanted: object, names: Collection[Any], noun: str = "column") -> str:
    """Says that there is no such column or class, and what there is."""
    close = nearest(wanted, names)
    hint = "" if close is None else f" Did you mean {quoted(close)}?"
    return f"There is no {noun} {quoted(wanted)}.{hint} Choose from: {listed(names, 15)}."
