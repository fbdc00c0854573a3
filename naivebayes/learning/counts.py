"""Everything that has been counted. The counts are all that a fitted model needs to keep."""

import copy
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import filterfalse, pairwise
from typing import Any, NamedTuple

from ..arithmetic.exact import Number
from ..display.words import listed, quoted
from ..frequencies import share
from ..inputs.cells import ordered
from ..likelihoods.inference import infer_kind
from ..likelihoods.protocol import Kind
from .settings import Settings

Column = Any
Label = Any
Value = Any
CountsByColumn = dict[Column, dict[Label, Counter[Value]]]
MAX_REMEMBERED = 100_000  # numbers of one column, so that memory is bounded for any number of rows


class DistinctNumbers(NamedTuple):
    """A column's whole numbers, for as long as none has repeated. It may be a row number."""

    first: list[float] = []  # repeats are looked for among these
    cells: int = 0
    low: float = math.inf
    high: float = -math.inf
    rising: bool = True

    def after(self, numbers: list[float]) -> "DistinctNumbers | None":
        """The same record with these numbers too; None if one repeats or is not whole."""
        if not all(map(float.is_integer, numbers)):
            return None
        first = self.first
        if room := MAX_REMEMBERED - len(first):
            first = first + numbers[:room]
            if len(set(first)) < len(first):
                return None
        rising = self.rising and all(a < b for a, b in pairwise([self.high, *numbers]))
        low, high = min(self.low, *numbers), max(self.high, *numbers)
        return DistinctNumbers(first, self.cells + len(numbers), low, high, rising)


class TrainingCounts:
    """A model's columns and their counts, and what is needed to add more rows to them.

    A model made from stated probabilities has the columns, and no counts.
    """

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.target: Column = "class"
        self.named = False  # whether the target is a column of the rows
        self.columns: dict[Column, None] = {}  # all that the rows had, used or not
        self.kinds: dict[Column, Kind] = {}  # a column has none until a cell of it is seen
        self.classes: Counter[Label] = Counter()
        self.counts: CountsByColumn = {}
        self.required: list[Column] | None = None  # what a row must have, with missing="drop"
        # These two are for columns of numbers with no stated kind. While the numbers are few they
        # are counted by value too, because a later batch can change the column's kind.
        self.few_values: CountsByColumn = {}
        self.distinct: dict[Column, DistinctNumbers] = {}

    def kind(self, column: Column) -> Kind:
        """A column's kind. A column with no cells yet is categorical, with no values."""
        return self.kinds[column] if column in self.kinds else infer_kind(None, [])

    def features(self, columns: Iterable[Column]) -> list[Column]:
        """The columns to learn from: `features`, or all but the target; minus `ignore`."""
        chosen, unused = self.settings.features, {*self.settings.ignore}
        if self.named:
            if self.target in (chosen or ()):
                raise ValueError(f"{quoted(self.target)} is the target. Take it out of features=.")
            unused.add(self.target)
        return list(filterfalse(unused.__contains__, columns if chosen is None else chosen))

    def copy(self) -> "TrainingCounts":
        """A copy that can be added to without changing these counts."""
        other = copy.copy(self)
        for field in ("classes", "kinds", "columns", "distinct"):
            setattr(other, field, getattr(self, field).copy())
        other.counts, other.few_values = as_counters(self.counts), as_counters(self.few_values)
        return other

    def emptied(self) -> "TrainingCounts":
        """The same columns and kinds, with no counts."""
        other = TrainingCounts(self.settings)
        other.target, other.named, other.required = self.target, self.named, self.required
        other.kinds, other.columns = self.kinds, self.columns
        other.counts = {column: {} for column in self.counts}
        return other

    def table(self, column: Any) -> Any:
        """A column's counts as its kind's table, with every class."""
        counts = {label: self.counts[column].get(label, Counter()) for label in self.classes}
        return self.kind(column).tabulate(counts, column, self.target)

    def words(self) -> Counter[Any]:
        """class -> its number of words, in all the columns that count them."""
        words: Counter[Any] = Counter()
        for column, rows in self.counts.items():
            if self.kind(column).counts_words:
                words.update({label: row.total() for label, row in rows.items()})
        return words

    def chosen_priors(self, from_rows: Mapping[Any, Number]) -> Mapping[Any, Number]:
        """The priors from the rows, unless the settings ask for others."""
        prior = self.settings.prior
        if isinstance(prior, dict):
            if lacking := [label for label in from_rows if label not in prior]:
                raise ValueError(
                    f"prior= has nothing for {listed(lacking)}; it names {listed(prior)}. "
                    "Give a prior for each class."
                )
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


def as_counters(tables: Mapping[Column, Mapping[Label, Any]]) -> CountsByColumn:
    """A copy of column -> class -> value -> count, in which a new class starts with no counts."""
    return {
        column: defaultdict(Counter, {label: Counter(row) for label, row in table.items()})
        for column, table in tables.items()
    }
