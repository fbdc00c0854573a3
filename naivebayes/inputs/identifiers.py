"""What shows that a column names or numbers the rows: its own name, and how its values differ."""

import math
import re
from collections.abc import Iterable

from .cells import Column

ID_LAST_WORDS = ("id", "no", "nr", "#")
ID_NAMES = re.compile(
    "rid|tid|sno|index|row|rownames|record|example|instance|sample|case|item|day|date|doc|document"
    "|patient|student|person|name|nama|nombre|№|编号|序号|番号|unnamed0"
)
MAX_COMPARED = 100_000  # cells of one column, so that memory is bounded for any number of rows


def name_says_id(column: Column, others: Iterable[Column] = ()) -> bool:
    """Whether a column's name is that of an ID. "column 1" is one only beside named `others`.

    >>> [name_says_id(name) for name in ("PassengerId", "S. No.", "Day", "UV index", "Humid")]
    [True, True, True, False, False]
    """
    if column == "column 1":
        return any(not re.fullmatch(r"column \d+", str(other)) for other in others)
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", str(column))
    words = re.findall(r"[^\W_]+|[#№]", spaced.casefold())
    return bool(words) and (words[-1] in ID_LAST_WORDS or bool(ID_NAMES.fullmatch("".join(words))))


def nearly_all_differ(different: int, cells: int) -> bool:
    """Whether there are 3 or more cells, and the different values are over 3/4 as many."""
    return cells >= 3 and 4 * different > 3 * cells


class WholeNumbers:
    """The range of a column of whole numbers, and how many of its first cells are different."""

    def __init__(self) -> None:
        self.cells = 0
        self.compared = 0
        self.different: set[float] = set()
        self.low, self.high = math.inf, -math.inf

    def add(self, numbers: list[float]) -> None:
        """Take note of some more cells."""
        self.different.update(numbers[: MAX_COMPARED - self.compared])
        self.cells += len(numbers)
        self.compared = min(self.cells, MAX_COMPARED)
        self.low, self.high = min([self.low, *numbers]), max([self.high, *numbers])

    def repeat(self) -> bool:
        """Whether some number has come twice."""
        return len(self.different) < self.compared

    def may_be_row_numbers(self) -> bool:
        """Whether they are as regular as the numbers of all the rows, or of a sample of them."""
        are_small = self.cells >= 5 and self.low >= 0 and self.high <= 1.5 * self.cells
        fill_half = self.cells >= 20 and 2 * self.cells >= self.high - self.low + 1
        return (are_small or fill_half) and not self.repeat()


def is_frequency_name(column: Column) -> bool:
    """Whether a column's name says that it holds how often each row comes."""
    return str(column).strip().casefold() in ("count", "freq", "frequency")
