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

MAX_CODES = 6


class NumbersSeen(NamedTuple):
    """What a guessed column of numbers has shown of being a row number or a code."""

    cells: int = 0
    last: float = -math.inf
    rising: bool = True
    values: list[float] | None = []  # the different numbers; None unless they are a few whole ones
    category: bool = False  # whether pandas calls it one

    def after(self, numbers: list[float]) -> "NumbersSeen":
        """What has been seen, with these numbers too."""
        whole = all(map(float.is_integer, numbers))
        rising = whole and self.rising and all(a < b for a, b in pairwise([self.last, *numbers]))
        values = sorted({*self.values, *numbers}) if whole and self.values is not None else None
        few = values if values and len(values) <= MAX_CODES else None
        return NumbersSeen(self.cells + len(numbers), numbers[-1], rising, few, self.category)

    @property
    def is_coded(self) -> bool:
        """Whether the numbers are a few whole ones that repeat, or pandas's categories."""
        if self.values is None:
            return self.category
        return len(self.values) > 1 and (self.category or 2 * len(self.values) <= self.cells)


class TrainingCounts:
    """A model's columns and their counts, and what is needed to add more rows to them.

    A tally that is not `questioned` gives no doubts, and one with `more_to_come` takes a batch
    that adds nothing. A model made from stated numbers has the columns, and no counts.
    """

    def __init__(self, settings: Settings, questioned: bool = True) -> None:
        self.settings = settings
        self.target: Any = "class"
        self.named = False  # whether the target is a column of the rows
        self.columns: dict[Any, None] = {}  # all that the rows had, used or not
        self.kinds: dict[Any, Kind] = {}  # a column has none until a cell of it is seen
        self.classes: Counter[Any] = Counter()
        self.counts: dict[Any, dict[Any, Counter[Any]]] = {}  # column -> class -> value -> count
        self.required: list[Any] | None = None  # what a row must have, with missing="drop"
        self.guessed: dict[Any, NumbersSeen | None] = {}  # None unless it is numbers
        self.same_as_labels: list[Any] = []  # the columns that have equalled the label so far
        self.as_texts = ""  # code that makes a text of each of the latest rows, for a mend
        self.questioned, self.more_to_come = questioned, False

    def kind(self, column: Any) -> Kind:
        """A column's kind. One with no cells yet is a table with no values."""
        return self.kinds[column] if column in self.kinds else infer_kind(None, [])

    def features(self, columns: Iterable[Any]) -> list[Any]:
        """The columns to learn from: `features`, or all but the target; less `ignore`."""
        chosen, unused = self.settings.features, {*self.settings.ignore}
        if self.named and self.target in (chosen or ()):
            raise ValueError(f"{quoted(self.target)} is the target, so take it out of features=.")
        unused.update([self.target] if self.named else [])
        return list(filterfalse(unused.__contains__, columns if chosen is None else chosen))

    def continued(self) -> "TrainingCounts":
        """A tally that can be added to without changing this one."""
        twin = copy.copy(self)
        for field in ("classes", "kinds", "columns", "guessed"):
            setattr(twin, field, getattr(self, field).copy())
        twin.counts = {
            column: defaultdict(Counter, {label: row.copy() for label, row in rows.items()})
            for column, rows in self.counts.items()
        }
        twin.more_to_come = True
        return twin

    def emptied(self) -> "TrainingCounts":
        """A tally with no counts, and these columns and kinds beyond question."""
        twin = TrainingCounts(self.settings, questioned=False)
        twin.target, twin.named, twin.required = self.target, self.named, self.required
        twin.kinds, twin.columns = self.kinds.copy(), self.columns.copy()
        twin.counts = {column: defaultdict(Counter) for column in self.counts}
        return twin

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
