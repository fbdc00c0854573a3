"""The parts that errors and warnings share, and the rule of one warning a call."""

import sys
import warnings
from collections.abc import Callable, Collection
from contextvars import ContextVar, copy_context
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from ..display.words import listed, quoted
from ..results.factors import Factor, FactorsAndNotes

P = ParamSpec("P")
T = TypeVar("T")
Held = dict[object, list[str]]  # topic -> lines

MAX_ON_A_TOPIC = 3
MAX_IN_A_WARNING = 15
_held: ContextVar[Held] = ContextVar("held")


def warns_once(function: Callable[P, T]) -> Callable[P, T]:
    """Collect every `warn` inside a function into one UserWarning, given when it returns."""

    @wraps(function)
    def gathering(*args: P.args, **kwargs: P.kwargs) -> T:
        if _held.get(None) is not None:  # an outer call is gathering already
            return function(*args, **kwargs)
        context = copy_context()
        held = Held()
        context.run(_held.set, held)
        result = context.run(function, *args, **kwargs)
        if held:
            _give([line for lines in held.values() for line in lines])
        return result

    return gathering


@warns_once
def warn(message: str, topic: object = None) -> None:
    """Add a line to this call's warning. Only the first few on one topic are kept."""
    lines = _held.get().setdefault(message if topic is None else topic, [])
    if len(lines) <= MAX_ON_A_TOPIC and message not in lines:
        lines.append(message if len(lines) < MAX_ON_A_TOPIC else "... and more of the same.")


def without_warnings(function: Callable[..., T], *args: Any) -> T:
    """Call a function, and discard its warnings."""
    context = copy_context()
    context.run(_held.set, {})
    return context.run(function, *args)


@warns_once
def warn_of_notes(found: FactorsAndNotes, topic: object = None) -> list[Factor]:
    """Give the warnings that are among some factors and notes, and return the factors alone."""
    factors = []
    for each in found:
        if isinstance(each, Factor):
            factors.append(each)
        elif isinstance(each, UserWarning):
            warn(str(each), topic)
    return factors


def _give(lines: list[str]) -> None:
    if len(lines) > MAX_IN_A_WARNING:
        lines[MAX_IN_A_WARNING:] = [f"... and {len(lines) - MAX_IN_A_WARNING:,} more."]
    ours = __name__.partition(".")[0] + "."
    # Point at the user's line, however deep this call is.
    frame = sys._getframe()
    level = 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(ours):
        frame = frame.f_back
        level = level + 1
    warnings.warn("\n".join(lines), UserWarning, stacklevel=level)


def row_number(index: int) -> str:
    """A row's position, counted from 1 and as an index."""
    return f"row {index + 1} (index {index})"


class ErrorsIn:
    """`with ErrorsIn("column", name):` adds the place to any refusal that is raised inside."""

    def __init__(self, place: str, *name: object) -> None:
        self.place = place
        self.name = name

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, (ValueError, TypeError)):
            # The error keeps its places and its reason apart, so that an outer place can be added.
            places, reason = vars(error).get("placed", ([], str(error)))
            places = [" ".join([self.place, *map(quoted, self.name)]), *places]
            vars(error)["placed"] = (places, reason)
            text = f"In {', '.join(places)}: {reason}"
            error.args = (text,)
            if str(error) != text:  # some errors, such as UnicodeError, do not print their args
                raise ValueError(text) from None


def nearest(wanted: object, names: Collection[Any], cutoff: float = 0.5) -> Any:
    """The name most like `wanted`, or None if none is close."""
    import difflib  # slow to load, and needed only when something is wrong

    spellings = {str(name).casefold(): name for name in names}
    close = difflib.get_close_matches(str(wanted)[:200].casefold(), spellings, 1, cutoff)
    return spellings[close[0]] if close else None


def not_among(wanted: Any, names: Collection[Any], noun: str = "column") -> str:
    """A message that there is no such column or class, with those that there are."""
    return none_among([wanted], names, noun)


def none_among(unknown: list[Any], names: Collection[Any], noun: str = "column") -> str:
    """The same message for several, each with the name that is nearest to it."""
    sentences = []
    for wanted in unknown[:MAX_IN_A_WARNING]:
        sentences.append(f"There is no {noun} {quoted(wanted)}.")
        is_place = type(wanted) is int
        close = None if is_place and wanted - 1 in names else nearest(wanted, names)
        if noun == "column" and is_place and -len(names) <= wanted < 0:
            last = quoted([*names][wanted])
            sentences.append(f"Columns are not counted back from the last; use {last}.")
        elif close is not None:
            sentences.append(f"Did you mean {quoted(close)}?")
    return " ".join([*sentences, f"Choose from: {listed(names, 15)}."])
