"""Everything that has been counted. The counts are all that a fitted model needs to keep."""

import copy
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from typing import Any

from ..arithmetic.exact import Number
from ..display.words import listed, quoted
from ..frequencies import count_column, count_values, share
from ..inputs.batches import Batch
from ..inputs.cells import SAMPLE, Column, Label, Value, are_numbers, as_numbers, ordered
from ..inputs.identifiers import WholeNumbers, name_says_id
from ..inputs.messages import ErrorsIn
from ..inputs.rows import is_category
from ..inputs.shapes import TEXT
from ..likelihoods.categorical import Categorical
from ..likelihoods.gaussian import Gaussian
from ..likelihoods.multinomial import Multinomial
from ..likelihoods.protocol import Kind, copied
from ..results.python_types import unwrapped
from .settings import DEFAULTS, Settings

CountsByColumn = dict[Column, dict[Label, Counter[Value]]]
CODES = frozenset(range(-1, 6))  # the numbers that may stand for categories


class TrainingCounts:
    """A model's columns and their counts, and what is needed to add more rows to them.

    A model made from stated probabilities has the columns, and no counts.
    """

    def __init__(self, settings: Settings = DEFAULTS) -> None:
        self.settings = settings
        self.target: Column = "class"
        self.named = False  # whether the target is a column of the rows
        self.columns: dict[Column, None] = {}  # all that the rows had, used or not
        self.left_out: list[Column] = []  # the IDs
        self.required: list[Column] | None = None  # what a row must have, with missing="drop"
        self.classes: Counter[Label] = Counter()
        self.kinds: dict[Column, Kind] = {}
        self.counts: CountsByColumn = {}
        # These columns are counted by value, since any kind can be made from such counts.
        self.by_value: set[Column] = set()
        # For each column of numbers, number -> count; or None unless they are codes or a constant.
        self.numbers: dict[Column, Counter[float] | None] = {}
        # New columns of whole numbers that may be IDs or frequencies. A model does not keep these.
        self.whole: dict[Column, WholeNumbers] = {}

    def features(self, columns: Iterable[Column]) -> list[Column]:
        """The columns to learn from: `features`, or all but the target; minus those left out."""
        chosen = self.settings.features
        unused = {*self.settings.ignore, *self.left_out}
        if self.named:
            if self.target in (chosen or ()):
                raise ValueError(f"{quoted(self.target)} is the target. Take it out of features=.")
            unused.add(self.target)
        return [c for c in (columns if chosen is None else chosen) if c not in unused]

    def copy(self) -> "TrainingCounts":
        """A copy that can be added to without changing these counts."""
        other = copy.copy(self)
        for field in ("columns", "left_out", "classes", "kinds", "by_value", "numbers", "whole"):
            setattr(other, field, getattr(self, field).copy())
        other.counts = as_counters(self.counts)
        return other

    def emptied(self) -> "TrainingCounts":
        """The same columns, with no counts, and with kinds that cannot change."""
        other = copy.copy(self)
        other.classes = Counter()
        other.by_value = set()
        other.counts = {column: {} for column in self.counts}
        return other

    # Counting.

    def add(self, batch: Batch) -> None:
        """Count some more rows."""
        self.columns |= batch.columns
        self.classes.update({unwrapped(k): n for k, n in count_values(batch.labels).items()})
        for column in self.features(batch.columns):
            if column not in self.counts:
                self._start(column, batch)
            if not is_category(batch.source.rows, column):
                self._tell_numbers_from_words(column, batch)
            if self.numbers.get(column) is not None or column in self.whole:
                self._note_numbers(column, batch)
            count = self.kinds[column].count
            if column in self.by_value:
                count = _count_codes if column in self.numbers else count_values
            count_column(batch, column, self.counts[column], count)

    def _start(self, column: Column, batch: Batch) -> None:
        stated = self.settings.stated_kind(column)
        self.kinds[column] = copied(stated) if stated else default_kind(column)
        self.counts[column] = defaultdict(Counter)
        if not stated and column != TEXT and not is_category(batch.source.rows, column):
            self.by_value.add(column)

    def _tell_numbers_from_words(self, column: Column, batch: Batch) -> None:
        rows = self.counts[column].values()
        earlier: list[Value] = []
        if column in self.by_value:
            earlier = list(islice(chain(*map(Counter.elements, rows)), SAMPLE))
        if len(earlier) == SAMPLE or (column not in self.by_value and any(rows)):
            return  # the first cells have told them apart already
        if not are_numbers(earlier + batch.cells(column)):
            self.numbers.pop(column, None)
            self.whole.pop(column, None)
        elif column not in self.numbers:
            self.numbers[column] = Counter(earlier)
            self.whole[column] = WholeNumbers()

    def _note_numbers(self, column: Column, batch: Batch) -> None:
        few = self.numbers[column]
        whole = self.whole.pop(column, None)
        try:
            numbers = as_numbers(cells := batch.cells(column))
        except ValueError:  # counting them will name the bad cell, unless their kind allows it
            few = whole = None
        if few is not None:
            few = few + Counter(numbers)
        may_be_codes = few is not None and few.keys() <= CODES
        self.numbers[column] = few if may_be_codes or len(few or ()) == 1 else None
        if column in self.by_value and not may_be_codes:
            self.set_kind(column, Gaussian())  # three sums take less memory than every value
        if whole and all(map(float.is_integer, numbers)):
            # As floats, two IDs of 19 digits could be equal.
            whole.add(cells if set(map(type, cells)) == {int} else numbers)
            is_named = name_says_id(column, self.columns) or is_frequency_name(column)
            if is_named or not whole.repeat():  # other columns cannot be IDs, so save memory
                self.whole[column] = whole

    def set_kind(self, column: Column, kind: Kind) -> None:
        """Give a column that was counted by value its final kind, and count it as that."""
        with ErrorsIn("column", column):
            self.counts[column] = defaultdict(Counter, _recounted(self.counts[column], kind))
        self.kinds[column] = kind
        self.by_value.discard(column)

    def leave_out(self, column: Column) -> None:
        """Forget a column's cells, and count no more of them."""
        self.left_out.append(column)
        del self.kinds[column], self.counts[column]
        self.by_value.discard(column)
        self.numbers.pop(column, None)
        if self.required:
            self.required = self.features(self.required)

    # What was counted.

    def value_totals(self, column: Column) -> Counter[Value]:
        """value -> its count in all classes. It is empty for a column of sums or of words."""
        totals: Counter[Value] = Counter()
        if column in self.by_value or self.kinds[column].reads_categories:
            for row in self.counts[column].values():
                totals.update(row)
        return totals

    def table(self, column: Column) -> Any:
        """A column's counts as its kind's table, with every class."""
        kind = self.kinds[column]
        counts = {label: self.counts[column].get(label, Counter()) for label in self.classes}
        if column in self.by_value and not kind.reads_categories:
            counts = _recounted(counts, kind)
        return kind.tabulate(counts, column, self.target)

    def words(self) -> Counter[Label]:
        """class -> its number of words, in all the columns that count them."""
        words: Counter[Label] = Counter()
        for column, rows in self.counts.items():
            if self.kinds[column].counts_words:
                words.update({label: row.total() for label, row in rows.items()})
        return words

    def chosen_priors(self, from_rows: Mapping[Label, Number]) -> Mapping[Label, Number]:
        """The priors from the rows, unless the settings ask for others."""
        prior = self.settings.prior
        if isinstance(prior, dict):
            if lacking := [label for label in from_rows if label not in prior]:
                raise ValueError(f"prior= has {listed(prior)}, but not {listed(lacking)}. Add it.")
            return {label: prior[label] for label in ordered(prior)}
        if prior == "rows":
            return from_rows
        weights = self.words() if prior == "words" else Counter(list(from_rows))
        if not (total := weights.total()):
            raise ValueError(
                "prior='words' needs a column with words in it. Give one nb.Multinomial() in "
                "kinds=, or use prior='rows'."
            )
        return {label: share(weights[label], total, 0, len(from_rows)) for label in from_rows}


def default_kind(column: Column) -> Kind:
    """The kind of a column of which only the name is known."""
    return Multinomial() if column == TEXT else Categorical()


def is_frequency_name(column: Column) -> bool:
    """Whether a column's name says that it holds how often each row comes."""
    return str(column).strip().casefold() in ("count", "freq", "frequency")


def _count_codes(cells: list[Value]) -> Counter[Value]:
    return count_values(list(map(int, as_numbers(cells))))  # pandas makes 1 into 1.0


def _recounted(by_value: Mapping[Label, Counter[Value]], kind: Kind) -> dict[Label, Counter[Any]]:
    # The method of `Kind` itself takes each value as a whole cell, even if that is a text.
    return {label: Kind.counts_from_table(kind, row, None) for label, row in by_value.items()}


def as_counters(tables: Mapping[Column, Mapping[Label, Any]]) -> CountsByColumn:
    """A copy of column -> class -> value -> count, in which a new class starts with no counts."""
    return {
        column: defaultdict(Counter, {label: Counter(row) for label, row in table.items()})
        for column, table in tables.items()
    }
