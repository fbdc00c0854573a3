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
PEOPLE = ("name", "nama", "nombre", "person", "student", "patient")
FREQUENCY_NAMES = ("count", "counts", "freq", "frequency", "n", "total", "instances", "cases")
NUMBERING_NAME = re.compile("id.*|.*id|.*number")  # such as customerid, or Serial Number
MAX_COMPARED = 100_000  # cells of one column, so that memory is bounded for any number of rows


def name_says_id(column: Column, others: Iterable[Column] = ()) -> bool:
    """Whether a column's name is that of an ID. "column 1" is one only beside named `others`.

    >>> [name_says_id(name) for name in ("PassengerId", "S. No.", "Day", "UV index", "Humid")]
    [True, True, True, False, False]
    """
    if column == "column 1":
        return any(not re.fullmatch(r"column \d+", str(other)) for other in others)
    return last_word(column) in ID_LAST_WORDS or bool(ID_NAMES.fullmatch("".join(_words(column))))


def last_word(column: Column) -> str:
    """The last word of a column's name, in lower case: "id" for PassengerId."""
    return "".join(_words(column)[-1:])


def _words(column: Column) -> list[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", str(column))
    return re.findall(r"[^\W_]+|[#№]", spaced.casefold())


def names_people(column: Column) -> bool:
    """Whether a column's name says that its cells are the names of people, however long."""
    return "".join(_words(column)) in PEOPLE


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

    def may_be_row_numbers(self, column: Column) -> bool:
        """Whether they are as regular as the numbers of all the rows, or of a sample of them."""
        span = self.high - self.low + 1
        are_small = self.cells >= 5 and self.low >= 0 and self.high <= 1.5 * self.cells
        fill_two_thirds = self.cells >= 10 and 3 * self.cells >= 2 * span
        fill_half = self.cells >= 20 and 2 * self.cells >= span
        are_named = self.cells >= 10 and bool(NUMBERING_NAME.fullmatch("".join(_words(column))))
        return (are_small or fill_two_thirds or fill_half or are_named) and not self.repeat()


def is_frequency_name(column: Column) -> bool:
    """Whether a column's name says that it holds how often each row comes."""
    return str(column).strip().casefold() in FREQUENCY_NAMES
