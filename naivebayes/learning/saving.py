"""A model as plain, versioned data, and back. A pickle and a JSON file hold the same thing.

Format 3 is a dict of:

    format     3
    settings   the arguments of `NaiveBayes`; "smoothing" may be null
    target     its name, and "target is a column": whether the rows held it
    columns    every column that the rows had
    kinds      column -> {"kind": its name, and its settings}; "own code" holds a kind or tokenizer
               of the user's own
  and then, from counting,
    classes    class -> rows
    counts     column -> class -> value -> count
    required   the columns that a row must have, with missing="drop"
    left out   the columns that `fit` took for IDs
    by value   the columns whose kind a later batch may change; their counts are of values, not sums
    numbers    column of numbers -> number -> count, if they may be codes or are constant; or null
    weights    the column that says how often each row comes; or null
    repeats    column that is "by value" -> value -> what weights added to its count
  or else, as stated,
    priors     class -> the number as it was typed, or "uniform"
    stated     column -> class -> value -> the number as it was typed

An unfitted model has only the first two. No class of ours is named, so any of them can move.
`upgraded` reads formats 1 and 2.

JSON has fewer types than Python, so the others are written as an object with one key:

    {"fraction": "1/10"}    {"tuple": [1, "a"]}    {"float": "inf"}
    {"pairs": [[true, 3], [false, 2]]}   a dict whose keys are not all strings
    {"texts": null}                      the key under which `Bernoulli` counts its texts
"""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from ..display.words import quoted
from ..inputs.arguments import whole_number
from ..inputs.messages import without_warnings
from ..inputs.shapes import TEXT
from ..likelihoods.protocol import Kind, copied
from ..results.python_types import unwrapped
from .column_counts import ColumnCounts
from .counts import TrainingCounts, default_kind
from .from_probabilities import from_stated
from .parameters import Parameters
from .settings import BUILT_IN, Settings, checked_settings, own_settings

FORMAT = 3
OWN = "own code"


def model_as_data(settings: Settings, parameters: Parameters | None) -> dict[str, Any]:
    """The settings, and what was counted or stated."""
    state = {"format": FORMAT, "settings": as_stored(settings._asdict())}
    if parameters is None:
        return state
    training = parameters.training
    state["target"] = training.target
    state["target is a column"] = training.named
    state["columns"] = list(training.columns)
    state["kinds"] = as_stored(training.kinds())
    if parameters.stated:
        state["priors"], state["stated"] = map(_spelt, parameters.stated)
        return state
    state["classes"] = dict(training.classes)
    state["required"] = training.required
    features = training.features.values()
    state["counts"] = {column.name: as_stored(column.by_class) for column in features}
    state["left out"] = list(training.left_out)
    state["by value"] = [column.name for column in features if column.is_by_value]
    state["numbers"] = {c.name: dict(c.numbers) or None for c in features if c.holds_numbers}
    state["weights"] = training.weights
    state["repeats"] = {column.name: dict(column.repeats) for column in features if column.repeats}
    return state


def _spelt(numbers: Any) -> Any:
    return {k: _spelt(v) for k, v in numbers.items()} if isinstance(numbers, dict) else str(numbers)


def as_stored(data: Any) -> Any:
    """A copy of some settings or counts in Python's own types, with each kind as a dict."""
    if isinstance(data, dict):
        return {key: each if type(each) is int else as_stored(each) for key, each in data.items()}
    if isinstance(data, Kind):
        return describe(data)
    if isinstance(data, tuple):
        return list(data)
    return Fraction(data) if isinstance(data, Fraction) else data


def describe(kind: Kind) -> dict[str, Any]:
    """A kind's name and settings, with any code of the user's own set apart."""
    settings = dict(as_stored(own_settings(kind)))
    if type(kind) not in BUILT_IN.values():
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
    name = settings.pop("kind")
    own = settings.pop(OWN, None)
    if isinstance(own, Kind):
        return copied(own)
    if own is not None:
        settings["tokenize"] = own
    # Releases 1.1 and 1.2 also stored any other attribute that a user had put on a kind.
    names = vars(BUILT_IN[name]())
    kind: Kind = BUILT_IN[name](**{key: value for key, value in settings.items() if key in names})
    return kind


def model_from_data(state: Any) -> tuple[Settings, TrainingCounts | Parameters | None]:
    """Return the settings, with the counts, the stated parameters, or None if not fitted."""
    state = upgraded(_as_format_1(*state) if isinstance(state, tuple) else state)
    chosen = dict(state["settings"])
    kind_of_all = chosen.pop("kind_of_all", None)
    by_column = {column: _kind(kind) for column, kind in chosen["kinds"].items()}
    chosen["kinds"] = _kind(kind_of_all) if kind_of_all else by_column
    settings = without_warnings(lambda: checked_settings(**chosen))
    if state.keys() == {"format", "settings"}:
        return settings, None
    kinds = {column: _kind(kind) for column, kind in state["kinds"].items()}
    if "stated" in state:
        stated = state["priors"], state["stated"], state["target"], settings._replace(kinds=kinds)
        return settings, from_stated(*stated, checked=False)
    training = TrainingCounts(settings)
    training.target = state["target"]
    training.named = state["target is a column"]
    training.columns = dict.fromkeys(state["columns"])
    training.required = state["required"]
    for label, rows in state["classes"].items():
        training.classes[label] = whole_number(rows, "A class's number of rows")
    training.left_out = list(state["left out"])
    for name, counts in state["counts"].items():
        training.features[name] = ColumnCounts(name, kinds[name], counts)
    for name in state["by value"]:
        training.features[name].is_by_value = True
    for name, numbers in state["numbers"].items():
        column = training.features[name]
        column.holds_numbers = True
        column.has_few_numbers = bool(numbers)
        column.numbers = Counter(numbers)
    training.weights = state["weights"]
    for name, repeats in state["repeats"].items():
        training.features[name].repeats = Counter(repeats)
    return settings, training


class NotDamaged(ValueError):
    """A refusal of data that may be sound: it is of a later release, or needs the user's code."""


def upgraded(state: dict[str, Any]) -> dict[str, Any]:
    """The same model in today's format. One that a later release wrote is refused."""
    if state["format"] > FORMAT:
        raise NotDamaged(
            f"its format is {state['format']!r}, and this release reads up to format {FORMAT}. "
            "Install a later release."
        )
    if "counts" not in state:  # the formats differ only in what was counted
        return state
    if state["format"] < 2:
        state = _as_format_2(state)
    if state["format"] < 3:
        state = {**state, "format": 3, "weights": None, "repeats": {}}
    return state


def _as_format_2(state: dict[str, Any]) -> dict[str, Any]:
    """Format 1 keeps its kinds. It had one for codes, and gave none to a column with no cells."""
    empty = [column for column in state["counts"] if column not in state["kinds"]]
    kinds = {column: describe(default_kind(column)) for column in empty}
    for column, kind in state["kinds"].items():
        kinds[column] = {"kind": "Categorical"} if kind["kind"] == "Codes" else kind
    return {
        **state,
        "format": 2,
        "kinds": kinds,
        "left out": [],
        "by value": [column for column in empty if column != TEXT],
        "numbers": {},
    }


def _as_format_1(settings: Settings, tally: Any) -> dict[str, Any]:
    """A model as release 1.0 pickled it: its settings, and an object that held its counts."""
    state = {"format": 1, "settings": as_stored(settings._asdict())}
    if tally is None:
        return state
    changed = {"target is a column": tally.named, "kinds": as_stored(tally.kinds)}
    return {**state, **vars(tally), **changed}


# As a JSON file that a person can read.

TAGS: dict[str, Callable[[Any], Any]] = {
    "fraction": lambda text: Fraction(*map(int, text.split("/"))),
    "tuple": tuple,
    "float": float,
    "pairs": dict,
    "texts": lambda _: ...,
}
WIDTH = 90  # characters; what fits is kept on one line


def encoded(data: Any, where: str = "") -> Any:
    """Plain data in JSON's types."""
    data = unwrapped(data)
    if isinstance(data, dict):
        if "kind" in data and (callable(own := data.get(OWN)) or hasattr(own, "factors")):
            data = {**data, OWN: True}
        pairs = [[encoded(k, where), encoded(v, f"{where}[{quoted(k)}]")] for k, v in data.items()]
        looks_tagged = len(data) == 1 and data.keys() <= TAGS.keys()
        all_strings = all(isinstance(key, str) for key in data)
        return dict(pairs) if all_strings and not looks_tagged else {"pairs": pairs}
    if type(data) in (list, tuple):
        items = [encoded(item, where) for item in data]
        return items if isinstance(data, list) else {"tuple": items}
    if isinstance(data, Fraction):
        return {"fraction": f"{data.numerator}/{data.denominator}"}
    if type(data) is float and not math.isfinite(data):
        return {"float": str(data)}
    if data is None or data is ... or type(data) in (str, int, float, bool):
        return {"texts": None} if data is ... else data
    raise TypeError(
        f"{quoted(data)}, in {where}, is a {type(data).__name__}, which cannot be saved. Make it a "
        "string, a number, a bool or a tuple of these, and fit again; or use pickle."
    )


def decoded(text: str) -> Any:
    """The plain data of a file's text. It runs no code."""
    import json  # slow to load, so not at the top

    def untagged(found: dict[str, Any]) -> Any:
        tag = next(iter(found), "")
        return TAGS[tag](found[tag]) if len(found) == 1 and tag in TAGS else found

    return json.loads(text, object_hook=untagged)


def _laid_out(data: Any, indent: str = "") -> str:
    import json  # as in `decoded`

    line = json.dumps(data, ensure_ascii=False)
    if len(indent + line) <= WIDTH or not isinstance(data, dict | list):
        return line
    inner = indent + "  "
    if isinstance(data, dict):
        parts = [f"{_laid_out(key)}: {_laid_out(value, inner)}" for key, value in data.items()]
    else:
        parts = [_laid_out(item, inner) for item in data]
    return f"{line[0]}\n{inner}" + f",\n{inner}".join(parts) + f"\n{indent}{line[-1]}"


def as_json(state: dict[str, Any]) -> str:
    """The text of a model's file."""
    return _laid_out(encoded(state, "model")) + "\n"
