"""A model's plain data as a JSON file that a person can read.

JSON has fewer types than Python, so the others are written as an object with one key:

    {"fraction": "1/10"}    {"tuple": [1, "a"]}    {"float": "inf"}
    {"pairs": [[true, 3], [false, 2]]}   a dict whose keys are not all strings
    {"texts": null}                      the key under which `Bernoulli` counts its texts
"""

import json
import math
import os
import tempfile
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ..inputs.paths import Path, checked_path
from ..results.exact import unwrapped
from ..results.words import quoted
from .plain import OWN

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

    def untagged(found: dict[str, Any]) -> Any:
        tag = next(iter(found), "")
        return TAGS[tag](found[tag]) if len(found) == 1 and tag in TAGS else found

    return json.loads(text, object_hook=untagged)


def _laid_out(data: Any, indent: str = "") -> str:
    line = json.dumps(data, ensure_ascii=False)
    if len(indent + line) <= WIDTH or not isinstance(data, dict | list):
        return line
    inner = indent + "  "
    if isinstance(data, dict):
        parts = [f"{_laid_out(key)}: {_laid_out(value, inner)}" for key, value in data.items()]
    else:
        parts = [_laid_out(item, inner) for item in data]
    return f"{line[0]}\n{inner}" + f",\n{inner}".join(parts) + f"\n{indent}{line[-1]}"


def write_model(state: dict[str, Any], path: Path) -> None:
    """Write the file beside its place, and then move it there, so that it is never half written."""
    text, path = _laid_out(encoded(state, "model")) + "\n", os.path.realpath(checked_path(path))
    if not os.path.isdir(folder := os.path.dirname(path)) or os.path.isdir(path):
        raise ValueError(f"Cannot save to {path}. Name a file in a folder that exists.")
    with tempfile.TemporaryDirectory(dir=folder) as beside:
        # A lone surrogate cannot be UTF-8, and its backslash form is JSON's own escape for it.
        with open(draft := os.path.join(beside, "model"), "wb") as file:
            file.write(text.encode("utf-8", "backslashreplace"))
        os.replace(draft, path)
