"""All that is known of one column while `fit` counts, and afterwards."""

import copy
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from typing import Any

from ..frequencies import count_column, count_values
from ..inputs.batches import Batch
from ..inputs.cells import SAMPLE, Column, Label, Value, are_numbers, as_numbers
from ..inputs.identifiers import WholeNumbers, is_frequency_name, name_says_id
from ..inputs.messages import ErrorsIn
from ..inputs.rows import is_category
from ..likelihoods.gaussian import Gaussian
from ..likelihoods.protocol import Kind

CODES = frozenset(range(-1, 6))  # the numbers that may stand for categories


class ColumnCounts:
    """One column's kind and counts, and the facts from which `read_columns` chooses its kind.

    by_class         class -> what the kind counts: values, words or sums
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
        self.is_by_value = False
        self.holds_numbers = False
        self.has_few_numbers = False
        self.numbers: Counter[float] = Counter()
        self.whole: WholeNumbers | None = None

    def copy(self) -> "ColumnCounts":
        """A copy that can be added to without changing these counts."""
        other = copy.copy(self)
        other.by_class = _as_counters(self.by_class)
        other.numbers = self.numbers.copy()
        return other

    # Counting.

    def add(self, batch: Batch, columns: Iterable[Column]) -> None:
        """Count this column's cells in some more rows, of a table that has these `columns`."""
        if not is_category(batch.source.rows, self.name):
            self._tell_numbers_from_words(batch)
        if self.has_few_numbers or self.whole:
            self._note_numbers(batch, columns)
        if self.is_by_value and self.holds_numbers and not self._may_be_codes():
            self.set_kind(Gaussian())  # three sums take less memory than every value
        count = self.kind.count
        if self.is_by_value:
            count = _count_codes if self.holds_numbers else count_values
        count_column(batch, self.name, self.by_class, count)

    def _tell_numbers_from_words(self, batch: Batch) -> None:
        rows = self.by_class.values()
        earlier: list[Value] = []
        if self.is_by_value:
            earlier = list(islice(chain(*map(Counter.elements, rows)), SAMPLE))
        if len(earlier) == SAMPLE or (not self.is_by_value and any(rows)):
            return  # the first cells have told them apart already
        holds_numbers = are_numbers(earlier + batch.cells(self.name))
        if holds_numbers != self.holds_numbers:
            self.holds_numbers = holds_numbers
            self.has_few_numbers = holds_numbers
            self.numbers = Counter(earlier if holds_numbers else ())
            self.whole = WholeNumbers() if holds_numbers else None

    def _note_numbers(self, batch: Batch, columns: Iterable[Column]) -> None:
        cells = batch.cells(self.name)
        try:
            numbers = as_numbers(cells)
        except ValueError:  # counting them will name the bad cell, unless their kind allows it
            self._forget_numbers()
            self.whole = None
            return
        if self.has_few_numbers:
            self.numbers.update(numbers)
            if not self._may_be_codes() and len(self.numbers) > 1:
                self._forget_numbers()
        if self.whole and all(map(float.is_integer, numbers)):
            # As floats, two IDs of 19 digits could be equal.
            self.whole.add(cells if set(map(type, cells)) == {int} else numbers)
            is_named = name_says_id(self.name, columns) or is_frequency_name(self.name)
            if self.whole.repeat() and not is_named:  # it cannot be an ID, so save memory
                self.whole = None
        else:
            self.whole = None

    def _forget_numbers(self) -> None:
        self.has_few_numbers = False
        self.numbers = Counter()

    def set_kind(self, kind: Kind) -> None:
        """Give a column that was counted by value its final kind, and count it as that."""
        with ErrorsIn("column", self.name):
            self.by_class = _as_counters(_recounted(self.by_class, kind))
        self.kind = kind
        self.is_by_value = False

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

    def table(self, classes: Iterable[Label], target: Column) -> Any:
        """The counts as the kind's table, with every class."""
        counts = {label: self.by_class.get(label, Counter()) for label in classes}
        if self.is_by_value and not self.kind.reads_categories:
            counts = _recounted(counts, self.kind)
        return self.kind.tabulate(counts, self.name, target)


def _count_codes(cells: list[Value]) -> Counter[Value]:
    return count_values(list(map(int, as_numbers(cells))))  # pandas makes 1 into 1.0


def _recounted(by_value: Mapping[Label, Counter[Value]], kind: Kind) -> dict[Label, Counter[Any]]:
    # The method of `Kind` itself takes each value as a whole cell, even if that is a text.
    return {label: Kind.counts_from_table(kind, row, None) for label, row in by_value.items()}


def _as_counters(by_class: Mapping[Label, Any]) -> dict[Label, Counter[Value]]:
    """A copy of class -> value -> count, in which a new class starts with no counts."""
    return defaultdict(Counter, {label: Counter(row) for label, row in by_class.items()})
