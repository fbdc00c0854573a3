"""Everything that has been counted. The counts are all that a fitted model needs to keep."""

import copy
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from ..arithmetic.exact import Number
from ..display.words import listed, quoted
from ..frequencies import count_values, share
from ..inputs.batches import Batch
from ..inputs.cells import Column, Label, ordered
from ..inputs.rows import is_category
from ..inputs.shapes import TEXT
from ..likelihoods.categorical import Categorical
from ..likelihoods.multinomial import Multinomial
from ..likelihoods.protocol import Kind, copied
from .column_counts import ColumnCounts
from .settings import DEFAULTS, Settings


class TrainingCounts:
    """A model's columns and their counts, and what is needed to add more rows to them.

    A model made from stated probabilities has the columns, and no counts.
    """

    def __init__(self, settings: Settings = DEFAULTS) -> None:
        self.settings = settings
        self.target: Column = "class"
        self.named = False  # whether the target is a column of the rows
        self.weights: Column = None  # the column that says how often each row comes, if any
        self.columns: dict[Column, None] = {}  # all that the rows had, used or not
        self.left_out: list[Column] = []  # the IDs
        self.required: list[Column] | None = None  # what a row must have, with missing="drop"
        self.classes: Counter[Label] = Counter()
        self.features: dict[Column, ColumnCounts] = {}

    def to_learn_from(self, columns: Iterable[Column]) -> list[Column]:
        """The columns in `features=`, or all but the target; minus those left out."""
        chosen = self.settings.features
        unused = {*self.settings.ignore, *self.left_out}
        if self.named:
            if self.target in (chosen or ()):
                raise ValueError(f"{quoted(self.target)} is the target. Take it out of features=.")
            unused.add(self.target)
        if self.weights is not None:
            if self.weights in (chosen or ()):
                raise ValueError(
                    f"{quoted(self.weights)} holds the weights. Take it out of features=."
                )
            unused.add(self.weights)
        return [c for c in (columns if chosen is None else chosen) if c not in unused]

    def copy(self) -> "TrainingCounts":
        """A copy that can be added to without changing these counts."""
        other = copy.copy(self)
        other.columns = self.columns.copy()
        other.left_out = self.left_out.copy()
        other.classes = self.classes.copy()
        other.features = {name: column.copy() for name, column in self.features.items()}
        return other

    def emptied(self) -> "TrainingCounts":
        """The same columns, with no counts, and with kinds that cannot change."""
        other = copy.copy(self)
        other.classes = Counter()
        other.features = {name: ColumnCounts(name, kind) for name, kind in self.kinds().items()}
        return other

    # Counting.

    def add(self, batch: Batch) -> None:
        """Count some more rows."""
        self.columns.update(batch.columns)
        for label, weight, labels in batch.label_groups():
            self.classes[label] += weight * count_values(labels)[label]
        for name in self.to_learn_from(batch.columns):
            if name not in self.features:
                self.features[name] = self._new_column(name, batch)
            self.features[name].add(batch, self.columns)

    def _new_column(self, name: Column, batch: Batch) -> ColumnCounts:
        stated = self.settings.stated_kind(name)
        column = ColumnCounts(name, copied(stated) if stated else default_kind(name))
        has_final_kind = stated or name == TEXT or is_category(batch.source.rows, name)
        column.is_by_value = not has_final_kind
        return column

    def leave_out(self, name: Column) -> None:
        """Forget a column's cells, and count no more of them."""
        self.left_out.append(name)
        del self.features[name]
        if self.required:
            self.required = self.to_learn_from(self.required)

    # What was counted.

    def kinds(self) -> dict[Column, Kind]:
        """column -> its kind."""
        return {name: column.kind for name, column in self.features.items()}

    def table(self, name: Column) -> Any:
        """A column's counts as its kind's table, with every class."""
        return self.features[name].table(self.classes, self.target)

    def words(self) -> Counter[Label]:
        """class -> its number of words, in all the columns that count them."""
        words: Counter[Label] = Counter()
        for column in self.features.values():
            if column.kind.counts_words:
                words.update({label: row.total() for label, row in column.by_class.items()})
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
