"""Rows held in memory and read by column, as each step of a study needs them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ..data.batches import as_labels, is_name
from ..data.cells import as_number, as_numbers, is_missing, ordered, present
from ..data.rows import cells_of, chunks, column_names
from ..display.words import counted, quoted
from ..inputs.guesses import guess
from ..likelihoods.gaussian import Gaussian
from ..likelihoods.protocol import Kind
from ..likelihoods.sums import mean_of, stdev_of, sums_of
from ..messages import not_among, place, warn

Numbers = list[float | None]


class Columns:
    """Some rows, and the names of their columns."""

    def __init__(self, rows: Any) -> None:
        self.rows = [row for chunk in chunks(rows) for row in chunk]
        if not self.rows:
            raise ValueError("There are no rows. (A generator is empty once it has been read.)")
        self.names = column_names(self.rows)

    def cells(self, column: Any) -> list[Any]:
        """A column, with None for each missing cell."""
        if not is_name(column):
            raise TypeError(f"One column's name is needed here, and {quoted(column)} is not one.")
        if column not in self.names:
            raise ValueError(not_among(column, self.names))
        cells = cells_of(self.rows, column)
        return cells if present(cells) is cells else [None if is_missing(c) else c for c in cells]

    def kind(self, column: Any) -> Kind:
        """The kind that `fit` would guess."""
        return guess(column, present(self.cells(column)))

    def numeric(self) -> list[Any]:
        """The columns that `fit` would take for numbers."""
        return [column for column in self.names if isinstance(self.kind(column), Gaussian)]

    def numbers(self, column: Any) -> Numbers:
        """A column as floats, with None for each missing cell."""
        cells = self.cells(column)
        try:
            each = iter(as_numbers(present(cells)))
            return [None if cell is None else next(each) for cell in cells]
        except ValueError:
            for index, cell in enumerate(cells):
                try:
                    as_number(0 if cell is None else cell)
                except ValueError:
                    raise ValueError(
                        f"In {place(index)}, column {quoted(column)}: {quoted(cell)} is not a "
                        "usable number. Correct it, or make it None if it is missing. If the "
                        "column holds categories, make them all strings and see it in a bar_chart."
                    ) from None
            raise

    def labels(self, target: Any) -> list[Any]:
        """Each row's label, or None, from a column or from a list of them."""
        if is_name(target):
            return self.cells(target)
        labels = [None if is_missing(label) else label for label in as_labels(target)]
        if len(labels) != len(self.rows):
            raise ValueError(
                f"There are {counted(len(self.rows), 'row')} but {len(labels)} labels. "
                "Give one label for each row, or the name of the column that holds them."
            )
        return labels

    def classes(self, target: Any) -> dict[Any, list[int]]:
        """class -> the positions of its rows. Rows with no label are left out, with a warning."""
        groups = defaultdict(list)
        for index, label in enumerate(self.labels(target)):
            groups[label].append(index)
        if unlabelled := groups.pop(None, None):
            warn(f"Left out {counted(len(unlabelled), 'row')} with no label.")
        if not groups:
            raise ValueError("No row has a label. Check the column that holds the class.")
        return {label: groups[label] for label in ordered(groups)}


def picked(cells: Sequence[Any], positions: Sequence[int]) -> list[Any]:
    """The cells at some positions, less those that are missing."""
    return [cell for index in positions if (cell := cells[index]) is not None]


def mean_and_stdev(numbers: list[float]) -> tuple[float, float]:
    """As `Gaussian` has them."""
    sums = sums_of(numbers)
    return mean_of(sums), stdev_of(sums)


def centred(numbers: Sequence[float]) -> list[float]:
    """Each number less the mean; exactly 0 if they are all alike."""
    gaps = [x - numbers[0] for x in numbers]
    mean = sum(gap / len(gaps) for gap in gaps)
    return [gap - mean for gap in gaps]
