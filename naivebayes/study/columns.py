"""Rows held in memory and read by column, as each step of a study needs them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..display.words import quoted
from ..inputs.batches import batches, grouped
from ..inputs.cells import are_numbers, are_plain_numbers, as_number, is_missing, ordered, present
from ..inputs.messages import not_among, row_number
from ..inputs.rows import Rows, is_category
from ..inputs.shapes import NO_ROWS, cells_of, chunks, is_name
from ..likelihoods.gaussian import mean_of, stdev_of, sums_of

NumbersOrNone = list[float | None]


class Columns:
    """Some rows, the names of their columns, and any `target`: a column's name or the labels.

    `given` keeps the rows in the user's shape, so that a message's fix suits them.
    """

    def __init__(self, rows: Any, target: Any = None) -> None:
        self.given = list(rows) if isinstance(rows, Iterator) else rows
        self.target = list(target) if isinstance(target, Iterator) else target
        self.rows = [row for chunk in chunks(self.given, target) for row in chunk]
        if not self.rows:
            raise ValueError(NO_ROWS)
        self.names = dict.fromkeys(column for row in self.rows for column in row)

    def copies(self, positions: Iterable[int]) -> Rows:
        """Copies of some rows, which `fit` gives the same kinds as it gives the originals."""
        rows = Rows(dict(self.rows[index]) for index in positions)
        rows._categories = [column for column in self.names if is_category(self.given, column)]
        return rows

    def cells(self, column: Any) -> list[Any]:
        """A column, with None for each missing cell."""
        if not is_name(column) or column not in self.names:
            error = ValueError if is_name(column) else TypeError
            raise error(not_among(column, self.names))
        cells = cells_of(self.rows, column)
        return cells if present(cells) is cells else [None if is_missing(c) else c for c in cells]

    def with_numbers(self) -> list[Any]:
        """The columns that hold numbers, either measurements or codes."""
        return [column for column in self.names if are_numbers(present(self.cells(column)))]

    def numbers(self, column: Any) -> NumbersOrNone:
        """A column as floats, with None for each missing cell."""
        cells = self.cells(column)
        numbers = NumbersOrNone()
        convert = float if are_plain_numbers(present(cells)) else as_number
        try:
            numbers.extend(None if cell is None else convert(cell) for cell in cells)
        except ValueError:
            raise ValueError(
                f"In {row_number(len(numbers))}, column {quoted(column)}: "
                f"{quoted(cells[len(numbers)])} is not a usable number. Correct it, or make it "
                "None. If the column holds categories, make them all strings for a bar_chart."
            ) from None
        return numbers

    def classes(self) -> dict[Any, list[int]]:
        """class -> the positions of its rows, in sorted order."""
        groups = grouped(range(len(self.rows)), self.labels())
        return {label: groups[label] for label in ordered(groups)}

    def labels(self) -> list[Any]:
        """Each row's label, read and checked as `fit` does it."""
        return [label for batch in batches(self.given, self.target) for label in batch.all_labels]


def picked(cells: Sequence[Any], positions: Sequence[int]) -> list[Any]:
    """The cells at some positions, without the missing ones."""
    return [cell for index in positions if (cell := cells[index]) is not None]


def mean_and_stdev(numbers: list[float]) -> tuple[float, float]:
    """The mean and standard deviation, as `Gaussian` finds them."""
    sums = sums_of(numbers)
    return mean_of(sums), stdev_of(sums)


def centred(numbers: Sequence[float]) -> list[float]:
    """Each number minus the mean; exactly 0 if they are all equal."""
    deviations = [x - numbers[0] for x in numbers]
    mean = sum(deviation / len(deviations) for deviation in deviations)
    return [deviation - mean for deviation in deviations]
