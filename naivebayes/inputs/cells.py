"""Single cells: which are missing, which are numbers, and which are one value spelt two ways."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from contextlib import suppress
from decimal import Decimal
from functools import cached_property
from itertools import combinations
from numbers import Real
from typing import Any

from ..display.words import listed, quoted
from .numerals import MAX_BANDS, has_form, split_unit, value_of

Column = Any  # the name of a column
Label = Any  # a class
Value = Any  # what a cell holds, or a word

SAMPLE = 1000  # cells that tell a column of numbers from one of words
NUMBERS = (float, int, Real, Decimal)
MAX_NUMBER = 1e307  # so that the difference between two numbers is still a float
MAX_COMPARED = 10  # among more values than this, a new one may well look like another
GENOTYPE = re.compile(r"(?:([a-z])\1)+", re.IGNORECASE)  # letters in pairs
ONE_VALUE = (
    "a category must be one value. For a list of words, or a dict of their counts, give the column "
    "nb.Multinomial() in kinds=."
)


def is_missing(cell: Any) -> bool:
    """Whether a cell is None, NaN or the empty string."""
    if cell is None or isinstance(cell, str):
        return not cell
    try:
        return bool(cell != cell)
    except TypeError:  # pandas.NA refuses to be either true or false
        return True
    except ValueError:  # so does an array of tokens
        return False


def present(cells: list[Any]) -> list[Any]:
    """The cells that are not missing."""
    # Most columns are all numbers or all strings, with none missing, which is quick to check.
    if cells and type(cells[0]) is str and set(map(type, cells)) == {str} and all(cells):
        return cells
    with suppress(TypeError, ValueError, ArithmeticError):
        if math.isfinite(math.hypot(*cells)):
            return cells
    return [cell for cell in cells if not is_missing(cell)]


def is_number(cell: object) -> bool:
    """Whether a cell is a number. True and False are not."""
    return isinstance(cell, NUMBERS) and not isinstance(cell, bool)


def are_numbers(cells: list[Value]) -> bool:
    """Whether most of a column's first cells are numbers. A few words among them are mistakes.

    One common word beside a few whole numbers is not a mistake, but a category.

    >>> are_numbers([1.5, 2.5, "?"]), are_numbers([0, 1, 2, "more"] * 2)
    (True, False)
    """
    sample = cells[:SAMPLE]
    if set(map(type, sample)) <= {str, bool}:  # quicker than asking each cell
        return False
    numbers = list(filter(is_number, sample))
    words = [cell for cell in sample if isinstance(cell, str) and any(map(str.isalpha, cell))]
    is_common_word = len(set(words)) == 1 and len(words) >= max(2, len(sample) / 20)
    if is_common_word and len(set(numbers)) < MAX_BANDS and not any(x % 1 for x in numbers):
        return False
    return 2 * len(numbers) > len(sample)


def as_number(cell: Any) -> float:
    """A number, or a string that spells one, as a finite float."""
    spelt = isinstance(cell, str) and has_form(cell.strip())
    number = value_of(cell.strip()) if spelt else cell
    if advice := unit_advice(number):
        raise ValueError(f"{quoted(cell)} is not a number. {advice}")
    if not is_number(number) or number != number:
        raise ValueError(
            f"{quoted(cell)} is not a number. Correct it, or make it None if it is missing. "
            "If the column holds categories, give it nb.Categorical() in kinds=."
        )
    with suppress(OverflowError):
        if abs(float(number)) <= MAX_NUMBER:
            return float(number)
    raise ValueError(
        f"a number is infinite, or beyond {MAX_NUMBER:g}, the largest allowed. "
        "Correct it, or make it None if it is missing."
    )


def unit_advice(cell: Any) -> str:
    """What to give in place of a number with a unit, such as 120K; or "" for any other cell."""
    parts = isinstance(cell, str) and split_unit(cell.strip())
    if not parts or not parts.unit:
        return ""
    return f"Give {parts.numeral}, if the column's numbers are in the unit {quoted(parts.unit)}."


def are_plain_numbers(cells: list[Any]) -> bool:
    """Whether every cell is a float or an int that `as_number` would take. It is quick."""
    try:
        return set(map(type, cells)) <= {float, int} and math.hypot(*cells) <= MAX_NUMBER
    except OverflowError:
        return False


def as_numbers(cells: list[Any]) -> list[float]:
    """`as_number` for each cell."""
    return list(map(float if are_plain_numbers(cells) else as_number, cells))


def ordered(values: Collection[Any]) -> list[Any]:
    """The values sorted; if their types differ, numbers come first and the rest go by spelling."""
    try:
        return sorted(values)
    except TypeError:
        return sorted(values, key=lambda v: (0, v) if is_number(v) else (1, str(v), repr(v)))


def caseless(text: str) -> str:
    """Return the text in lower case, without outer or zero-width spaces, with accents in one form.

    A genotype, such as Aa or AaBb, keeps its case, because there the case is the meaning.
    """
    if not text.isascii() and len(text) <= 1000:  # normalising a long run of accents is slow
        text = unicodedata.normalize("NFD", re.sub("[\u200b\u2060\ufeff]", "", text))
    text = text.strip()
    return text if GENOTYPE.fullmatch(text) else text.casefold()


def canonical_key(value: Any) -> Any:
    """A key that is the same for values which differ only in case, white space or type.

    >>> canonical_key("> 30") == canonical_key(">30"), canonical_key(" TRUE"), canonical_key("2")
    (True, True, 2)
    """
    if not isinstance(value, str):
        return value
    # A space between two digits stays, because 1 1/2 is not 11/2.
    text = caseless(re.sub(r"(?<!\d) | (?!\d)", "", " ".join(value.split())))
    if has_form(text) and str(value_of(text)) == text:  # a code such as 007 stays text
        return value_of(text)
    return {"true": True, "false": False}.get(text, text)


def spelt_two_ways(values: Iterable[Any]) -> list[list[Any]]:
    """Each group of different values that have the same `canonical_key`."""
    groups = defaultdict(list)
    for value in dict.fromkeys(values):
        groups[canonical_key(value)].append(value)
    return [group for group in groups.values() if len(group) > 1]


def _likeness(a: Any, b: Any) -> float:
    """How alike two strings are, from 0.75 to 1, case aside; or 0 if they are not alike."""
    from difflib import SequenceMatcher  # slow to load, and needed only when something is wrong

    if not all(isinstance(text, str) and not GENOTYPE.fullmatch(text) for text in (a, b)):
        return 0
    a, b = caseless(a[:200]), caseless(b[:200])
    if a[:1] != b[:1] or re.findall(r"\d+", a) != re.findall(r"\d+", b):
        return 0
    ratio = SequenceMatcher(None, a, b).ratio()
    return ratio if ratio >= 0.75 else 0


class Vocabulary(Collection[Any]):
    """The different values or words of a column: any `first`, and then the rest sorted."""

    _first: Collection[Any] = ()  # pickles of release 1.0 lack it

    def __init__(self, values: Iterable[Any], first: Iterable[Any] = ()) -> None:
        self._first = dict.fromkeys(first)
        self._values = dict.fromkeys([*self._first, *values])

    def __contains__(self, value: object) -> bool:
        return value in self._values

    def __iter__(self) -> Iterator[Any]:
        return iter(self._sorted)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return f"{len(self):,} in all: {listed(self, 20)}"

    def match(self, cell: Any) -> Any:
        """The value that a cell stands for, allowing for case, white space and type; or None.

        >>> Vocabulary([True, False]).match(" TRUE")
        True
        """
        try:
            return cell if cell in self._values else self._by_key.get(canonical_key(cell))
        except TypeError:
            raise TypeError(ONE_VALUE) from None

    @cached_property
    def numbers(self) -> list[Any]:
        """The values that are numbers, or strings that spell one, as numbers."""
        return list(filter(is_number, map(canonical_key, self._values)))

    def misspelt(self, cell: Any) -> Any:
        """The value that a cell is like, if the values are at most 10 and unlike; or None.

        >>> Vocabulary(["Rainy", "Sunny"]).misspelt("rain")
        'Rainy'
        """
        if len(self) > MAX_COMPARED or not (near := [v for v in self if _likeness(cell, v)]):
            return None
        if any(_likeness(a, b) for a, b in combinations(self, 2)):
            return None
        return max(near, key=lambda value: _likeness(cell, value))

    @property
    def tells_spellings_apart(self) -> bool:
        """Whether any two values differ only in case, white space or type."""
        return len(self._by_key) < len(self)

    @cached_property
    def _sorted(self) -> list[Any]:
        return [*self._first, *ordered([v for v in self._values if v not in self._first])]

    @cached_property
    def _by_key(self) -> dict[Any, Any]:
        by_key: dict[Any, Any] = {}
        for value in self._values:
            fold = canonical_key(value)
            by_key[fold] = None if fold in by_key else value  # with two matches, neither is it
        return by_key


def other_of_two(row: Mapping[Value, Any], values: Set[Value]) -> Value:
    """The value that a class of a typed table leaves unsaid, or None.

    If a table's `values` are only True and False (or 1 and 0), a class may list just one of them.

    >>> other_of_two({True: 3}, {True}), other_of_two({0: 3}, {0, 1}), other_of_two({2: 3}, {2})
    (False, 1, None)
    """
    if len(row) != 1 or not values <= {True, False}:
        return None
    [value] = row
    return type(value)(not value)
