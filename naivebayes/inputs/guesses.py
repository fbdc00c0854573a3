"""Guessing a column's kind, and seeing when the guess is probably wrong."""

import math
import re
from itertools import pairwise
from typing import Any, NamedTuple

from ..data.cells import is_number
from ..data.rows import TEXT
from ..display.words import listed, quoted
from ..likelihoods.categorical import Categorical
from ..likelihoods.gaussian import Gaussian
from ..likelihoods.multinomial import Multinomial
from ..likelihoods.protocol import Kind

MOST_CATEGORIES = 10  # more than this, in over half the cells, are hardly categories
ROW_NUMBER_CELLS = 10
CODE_CELLS, CODE_VALUES = 30, 6
SAMPLE = 1000  # cells that a guess looks at


def guess(column: Any, cells: list[Any]) -> Kind:
    """The kind of a column, from its first cells that are not missing."""
    if column == TEXT:
        return Multinomial()
    sample = cells[:SAMPLE]
    # "Mostly", so that a stray word is refused and does not turn numbers into categories.
    return Gaussian() if 2 * sum(map(is_number, sample)) > len(sample) else Categorical()


def too_varied(different: int, cells: int) -> bool:
    """Whether guessed categories look like IDs, names, free text or numbers as strings."""
    return different > MOST_CATEGORIES and 2 * different > cells


def spelt_decimals(values: list[Any]) -> list[str]:
    """The values such as "39.1", if there are too many for categories and they are the most."""
    texts = (value for value in values[:SAMPLE] if isinstance(value, str))
    decimals = [text for text in texts if re.fullmatch(r"\s*[-+]?\d*[.,]\d+\s*", text)]
    return decimals if too_varied(len(decimals), len(values[:SAMPLE])) else []


def too_varied_message(values_by_column: dict[Any, list[Any]], ignored: tuple[Any, ...]) -> str:
    """Names every such column, with the settings to paste."""
    columns = list(values_by_column)
    kinds = [f"{c!r}: nb.{_likely_kind(values)}()" for c, values in values_by_column.items()]
    examples = [f"{quoted(c)} (such as {quoted(v[0])})" for c, v in values_by_column.items()]
    return (
        f"Most values differ in {listed(examples, 20, str)}, so counting them as categories would "
        "teach nothing.\n"
        f"Leave out IDs and names: ignore=[{listed([*ignored, *columns], 50, repr)}]\n"
        f"Or state the kind: kinds={{{listed(kinds, 50, str)}}}\n"
        "(Multinomial is for free text, Gaussian for numbers, Categorical for true categories.)"
    )


def _likely_kind(values: list[Any]) -> str:
    sample = [str(value).strip() for value in values[:100]]
    if all(text.lstrip("+-").replace(".", "", 1).isdigit() for text in sample):
        return "Gaussian"
    wordy = sum(" " in text or not text.isascii() for text in sample)
    return "Multinomial" if 2 * wordy > len(sample) else "Categorical"


class Integers(NamedTuple):
    """Watches a guessed column of numbers for signs of a row number or a code."""

    cells: int = 0
    last: float = -math.inf
    rising: bool = True
    values: frozenset[float] = frozenset()

    @property
    def cleared(self) -> bool:
        """Whether no later cell could make the column suspect."""
        return not self.rising and len(self.values) > CODE_VALUES

    def after(self, numbers: list[float]) -> "Integers":
        """The watch, once it has seen these numbers too."""
        if not numbers:
            return self
        if not all(number.is_integer() for number in numbers):
            return Integers(rising=False, values=frozenset(range(CODE_VALUES + 1)))
        rising = self.rising and all(a < b for a, b in pairwise([self.last, *numbers]))
        values = frozenset(sorted(self.values.union(numbers))[: CODE_VALUES + 1])
        return Integers(self.cells + len(numbers), numbers[-1], rising, values)

    @property
    def looks_like(self) -> str:
        """Either "identifier", "coded" or nothing."""
        if self.rising and self.cells >= ROW_NUMBER_CELLS:
            return "identifier"
        return "coded" if self.cells >= CODE_CELLS and len(self.values) <= CODE_VALUES else ""

    def message(self, column: Any, ignored: tuple[Any, ...]) -> str:
        """What is suspect, and the mend."""
        if self.looks_like == "identifier":
            return (
                f"{quoted(column)} only ever rises, like a row number. Leave it out with "
                f"ignore={[*ignored, column]}, or keep it with kinds={{{column!r}: nb.Gaussian()}}."
            )
        values = ", ".join(f"{value:.0f}" for value in sorted(self.values))
        return (
            f"{quoted(column)} holds only {values}, like a code, yet is taken as a bell curve. "
            f"Say which you mean: kinds={{{column!r}: nb.Categorical()}} or nb.Gaussian()."
        )
