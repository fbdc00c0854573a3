"""A model as plain, versioned data, and back. A pickle and a JSON file hold the same thing.

Format 1 is a dict of:

    format     1
    settings   the arguments of `NaiveBayes`
    target     its name, and "target is a column": whether the rows held it
    columns    every column that the rows had
    kinds      column -> {"kind": its name, and its settings}; "own code" holds a kind or tokenizer
               of the user's own
  and then, from counting,
    classes    class -> rows
    counts     column -> class -> value -> count
    required   the columns that a row must have, with missing="drop"
    guessed    column -> None, or what was seen of a guessed column of numbers
  or else, as stated,
    priors     class -> the number as it was typed, or "uniform"
    stated     column -> class -> value -> the number as it was typed

An unfitted model has only the first two. No class of ours is named, so any of them can move.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ..inputs.arguments import whole_number
from ..inputs.messages import without_warnings
from ..likelihoods.guessing import OURS, own_settings
from ..likelihoods.protocol import Kind, copied
from .from_probabilities import learn_stated
from .learnt import Learnt, Question
from .settings import Settings, checked_settings
from .tally import NumbersSeen, Tally

FORMAT = 1
OWN = "own code"


def as_plain(settings: Settings, source: Tally | Question | None) -> dict[str, Any]:
    """The settings, and what was counted or stated."""
    chosen = _plain(settings._asdict())
    state = {"format": FORMAT, "settings": chosen}
    if source is not None:
        state |= {"target": source.target, "target is a column": source.named}
        state |= {"columns": list(source.columns), "kinds": _plain(source.kinds)}
    if isinstance(source, Tally):
        state |= {"classes": dict(source.classes), "required": source.required}
        state["counts"] = {
            c: {k: dict(row) for k, row in t.items()} for c, t in source.counts.items()
        }
        state["guessed"] = {c: seen and seen._asdict() for c, seen in source.guessed.items()}
    elif source is not None:
        state["priors"] = _spelt(source.priors) if source.priors else "uniform"
        state["stated"] = _spelt(source.tables)
    return state


def _spelt(numbers: Any) -> Any:
    return {k: _spelt(v) for k, v in numbers.items()} if isinstance(numbers, dict) else str(numbers)


def _plain(setting: Any) -> Any:
    if isinstance(setting, Kind):
        return describe(setting)
    if isinstance(setting, dict):
        return {key: _plain(value) for key, value in setting.items()}
    if isinstance(setting, tuple):
        return list(setting)
    return Fraction(setting) if isinstance(setting, Fraction) else setting


def describe(kind: Kind) -> dict[str, Any]:
    """A kind's name and settings, with any code of the user's own set apart."""
    settings = {key: _plain(value) for key, value in own_settings(kind).items()}
    if type(kind) not in OURS.values():
        settings = {key: value for key, value in settings.items() if _is_simple(value)}
        settings[OWN] = kind
    elif "tokenize" in settings:
        settings[OWN] = settings.pop("tokenize")
    return {"kind": type(kind).__name__, **settings}


def _is_simple(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return all(map(_is_simple, value))
    return isinstance(value, str | int | float | Fraction | None)


def _kind(description: Mapping[str, Any]) -> Kind:
    settings = dict(description)
    name, own = settings.pop("kind"), settings.pop(OWN, None)
    if isinstance(own, Kind):
        return copied(own)
    kind: Kind = OURS[name](**settings, **({} if own is None else {"tokenize": own}))
    return kind


def from_plain(state: Mapping[str, Any]) -> tuple[Settings, Tally | Learnt | None]:
    """The settings, and a tally still to divide, or what was stated, or None if not fitted."""
    check_format(state)
    chosen = dict(state["settings"])
    kind_of_all = chosen.pop("kind_of_all")
    by_column = {column: _kind(kind) for column, kind in chosen["kinds"].items()}
    chosen["kinds"] = _kind(kind_of_all) if kind_of_all else by_column
    settings = without_warnings(lambda: checked_settings(**chosen))
    if state.keys() == {"format", "settings"}:
        return settings, None
    kinds = {column: _kind(kind) for column, kind in state["kinds"].items()}
    if "stated" in state:
        stated = state["priors"], state["stated"], state["target"], settings._replace(kinds=kinds)
        return settings, without_warnings(learn_stated, *stated)
    tally = Tally(settings)
    tally.target, tally.named = state["target"], state["target is a column"]
    tally.columns, tally.required = dict.fromkeys(state["columns"]), state["required"]
    tally.kinds = kinds
    for label, rows in state["classes"].items():
        tally.classes[label] = whole_number(rows, "A class's number of rows")
    tally.guessed = {c: seen and NumbersSeen(**seen) for c, seen in state["guessed"].items()}
    for column, table in state["counts"].items():
        tally.counts[column] = defaultdict(Counter, {k: Counter(row) for k, row in table.items()})
    return settings, tally


def check_format(state: Mapping[str, Any]) -> None:
    """Refuse a format that a later release wrote."""
    if state["format"] != FORMAT:
        raise ValueError(
            f"its format is {state['format']!r}, and this release reads up to format {FORMAT}. "
            "Install a later release."
        )
