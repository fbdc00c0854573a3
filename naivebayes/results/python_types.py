"""Values and tables in Python's own types, in place of NumPy's or ours."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ..arithmetic.exact import as_decimal


def unwrapped(value: Any) -> Any:
    """One of NumPy's single values as Python's own. Any other value is left as it is."""
    return value.item() if getattr(value, "ndim", None) == 0 else value


def in_python_types(thing: Any) -> Any:
    """A table as nested dicts and lists, with each exact number as a float."""
    if hasattr(thing, "_asdict"):
        thing = thing._asdict()
    if isinstance(thing, Mapping):
        return {unwrapped(key): in_python_types(value) for key, value in thing.items()}
    if isinstance(thing, list):
        return list(map(in_python_types, thing))
    if isinstance(thing, Fraction):
        return float(as_decimal(thing))
    return float(thing) if isinstance(thing, float) else unwrapped(thing)
