"""All that is known of one column while `fit` counts, and afterwards."""

import copy
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from itertools import chain, islice, repeat
from typing import Any

from ..frequencies import count_column, count_values
from ..inputs.batches import Batch
from ..inputs.cells import SAMPLE, Column, Label, Value, are_numbers, as_numbers, is_missing
from ..inputs.identifiers import WholeNumbers, is_frequency_name, name_says_id
from ..inputs.messages import ErrorsIn
from ..inputs.rows import is_category
from ..inputs.shapes import cells_of
from ..likelihoods.gaussian import Gaussian
from ..likelihoods.protocol import Kind
from ..results.python_types import unwrapped

CODES = frozenset(range(-1, 6))  # the numbers that may stand for categories


class ColumnCounts:
    """One column's kind and counts, and the facts from which `read_columns` chooses its kind.

    by_class         class -> what the kind counts: values, words or sums
    repeats          value -> what weights added to its count, while the column is counted by value
    is_by_value      the kind may still change, so values are counted. Any kind can be made of them
    holds_numbers    most of its first cells are numbers
    has_few_numbers  all of those numbers may be codes, or they are all equal
    numbers          number -> count. It is kept only while they are few
    whole            the range and repeats of whole numbers that may be IDs or frequencies; or None.
                     It is kept only during the column's first fit
    """

    def __init__(
        self, name: Column, kind: Kind, by_class: Mapping[Label, Any] | None = None
    ) -> None:
        self.name = name
        self.kind = kind
        self.by_class = _as_counters(by_class or {})
        self.repeats: Counter[Value] = Counter()
        self.is_by_value = False
        self.holds_numbers = False
        self.has_few_numbers = False
        self.numbers: Counter[float] = Counter()
        self.whole: WholeNumbers | None = None

    def copy(self) -> "ColumnCounts":
        """A copy that can be added to without changing these counts."""
        other = copy.copy(self)
        other.by_class = _as_counters(self.by_class)
        other.repeats = self.repeats.copy()
        other.numbers = self.numbers.copy()
        return other

    # Counting.

    def add(self, batch: Batch, columns: Iterable[Column]) -> None:
        """Count this column's cells in some more rows, of a table that has these `columns`."""
        if not is_category(batch.source.rows, self.name):
            self._tell_numbers_from_words(batch)
        if self.has_few_numbers:
            self._count_numbers(batch)
        if self.whole:
            self._note_whole_numbers(self.whole, batch, columns)
        if self.is_by_value and self.holds_numbers and not self._may_be_codes():
            self.set_kind(Gaussian())  # three sums take less memory than every value
        count = self.kind.count
        if self.is_by_value:
            count = _count_codes if self.holds_numbers else count_values
        count_column(batch, self.name, self.by_class, count)
        if self.is_by_value and batch.weights is not None:
            self._count_repeats(batch)

    def _tell_numbers_from_words(self, batch: Batch) -> None:
        rows = self.by_class.values()
        earlier: list[Value] = []
        if self.is_by_value:
            repeats = (repeat(value, min(n, SAMPLE)) for row in rows for value, n in row.items())
            earlier = list(islice(chain.from_iterable(repeats), SAMPLE))
        if len(earlier) == SAMPLE or (not self.is_by_value and any(rows)):
            return  # the first cells have told them apart already
        holds_numbers = are_numbers(earlier + batch.first_cells(self.name, SAMPLE))
        if holds_numbers != self.holds_numbers:
            self.holds_numbers = holds_numbers
            self.has_few_numbers = holds_numbers
            self.numbers = Counter(earlier if holds_numbers else ())
            self.whole = WholeNumbers() if holds_numbers else None

    def _count_numbers(self, batch: Batch) -> None:
        for _, weight, cells in batch.groups(self.name):
            numbers = _as_numbers_or_none(cells)
            self.numbers.update({x: n * weight for x, n in Counter(numbers).items()})
            if numbers is None or (not self._may_be_codes() and len(self.numbers) > 1):
                self.has_few_numbers = False
                self.numbers = Counter()
                return

    def _note_whole_numbers(
        self, whole: WholeNumbers, batch: Batch, columns: Iterable[Column]
    ) -> None:
        cells = batch.cells(self.name)
        numbers = _as_numbers_or_none(cells)
        if numbers is None or not all(map(float.is_integer, numbers)):
            self.whole = None
            return
        # As floats, two IDs of 19 digits could be equal.
        whole.add(cells if set(map(type, cells)) == {int} else numbers)
        is_named = name_says_id(self.name, columns) or is_frequency_name(self.name)
        if whole.repeat() and not is_named:  # it cannot be an ID, so save memory
            self.whole = None

    def _count_repeats(self, batch: Batch) -> None:
        for cell, weight in zip(cells_of(batch.rows, self.name), batch.weights or (), strict=True):
            if weight != 1 and isinstance(cell, Hashable) and not is_missing(cell):
                self.repeats[unwrapped(cell)] += weight - 1

    def set_kind(self, kind: Kind) -> None:
        """Give a column that was counted by value its final kind, and count it as that."""
        with ErrorsIn("column", self.name):
            self.by_class = _as_counters(_recounted(self.by_class, kind))
        self.kind = kind
        self.is_by_value = False
        self.repeats = Counter()

    # What was counted.

    def _may_be_codes(self) -> bool:
        return self.has_few_numbers and self.numbers.keys() <= CODES

    def holds_bits(self) -> bool:
        """Whether its values are just 0 and 1."""
        return self.numbers.keys() == {0, 1}

    def holds_codes(self) -> bool:
        """Whether it holds whole numbers from -1 to 5, and one repeats."""
        return self._may_be_codes() and len(self.numbers) < self.numbers.total()

    def is_constant(self) -> bool:
        """Whether it holds just one number."""
        return len(self.numbers) == 1

    def value_totals(self) -> Counter[Value]:
        """value -> its count in all classes. It is empty for a column of sums or of words."""
        totals: Counter[Value] = Counter()
        if self.is_by_value or self.kind.reads_categories:
            for row in self.by_class.values():
                totals.update(row)
        return totals

    def written_totals(self) -> Counter[Value]:
        """The same for the rows as they were written: each once, whatever its weight."""
        return self.value_totals() - self.repeats if self.repeats else self.value_totals()

    def table(self, classes: Iterable[Label], target: Column) -> Any:
        """The counts as the kind's table, with every class."""
        counts = {label: self.by_class.get(label, Counter()) for label in classes}
        if self.is_by_value and not self.kind.reads_categories:
            counts = _recounted(counts, self.kind)
        return self.kind.tabulate(counts, self.name, target)


def _as_numbers_or_none(cells: list[Value]) -> list[float] | None:
    try:
        return as_numbers(cells)
    except ValueError:  # counting them will name the bad cell, unless their kind allows it
        return None


def _count_codes(cells: list[Value]) -> Counter[Value]:
    return count_values(list(map(int, as_numbers(cells))))  # pandas makes 1 into 1.0


def _recounted(by_value: Mapping[Label, Counter[Value]], kind: Kind) -> dict[Label, Counter[Any]]:
    # The method of `Kind` itself takes each value as a whole cell, even if that is a text.
    return {label: Kind.counts_from_table(kind, row, None) for label, row in by_value.items()}


def _as_counters(by_class: Mapping[Label, Any]) -> dict[Label, Counter[Value]]:
    """A copy of class -> value -> count, in which a new class starts with no counts."""
    return defaultdict(Counter, {label: Counter(row) for label, row in by_class.items()})
