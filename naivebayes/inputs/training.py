"""From training rows to counts, in one pass. The counts are all that a model keeps."""

import copy
from collections import Counter
from typing import Any

from ..data.batches import Batch, batches, is_name, name_of
from ..data.cells import as_numbers, present
from ..data.rows import cells_of
from ..display.words import counted, quoted
from ..likelihoods.categorical import Categorical
from ..likelihoods.gaussian import Gaussian
from ..likelihoods.protocol import Kind
from ..messages import nearest, warn, warns_once
from .guesses import Integers, guess, spelt_decimals, too_varied, too_varied_message
from .settings import Settings, check_columns, check_prior


class Tally:
    """Everything that has been counted."""

    def __init__(self, target: Any, named: bool) -> None:
        self.target, self.named = target, named  # `named` if the target is a column of the rows
        self.classes: Counter[Any] = Counter()
        self.counts: dict[Any, dict[Any, Counter[Any]]] = {}  # column -> class -> value -> count
        self.kinds: dict[Any, Kind] = {}  # a column has none until a cell of it is seen
        self.columns: dict[Any, None] = {}  # all that the rows had, used or not
        self.required: list[Any] | None = None  # what a row must have, with missing="drop"
        self.watched: dict[Any, Integers] = {}  # guessed numbers
        self.guessed: dict[Any, bool] = {}  # guessed categories, and whether they are too varied

    def copy(self) -> "Tally":
        """A tally that can be added to without changing this one."""
        twin = copy.copy(self)
        for field in ("classes", "kinds", "columns", "watched", "guessed"):
            setattr(twin, field, getattr(self, field).copy())
        twin.counts = {
            column: {label: row.copy() for label, row in rows.items()}
            for column, rows in self.counts.items()
        }
        return twin

    def emptied(self) -> "Tally":
        """A tally with no counts, and these columns and kinds beyond question."""
        twin = Tally(self.target, self.named)
        twin.kinds, twin.columns, twin.required = self.kinds, self.columns, self.required
        twin.counts = {column: {} for column in self.counts}
        return twin

    def kind(self, column: Any) -> Kind:
        """A column's kind. One with no cells yet is a table with no values."""
        return self.kinds[column] if column in self.kinds else Categorical()

    def words(self) -> Counter[Any]:
        """class -> its number of words, in all the columns that count them."""
        words: Counter[Any] = Counter()
        for column, rows in self.counts.items():
            if self.kind(column).counts_words:
                words.update({label: row.total() for label, row in rows.items()})
        return words

    def table(self, column: Any) -> Any:
        """A column's counts, with every class."""
        counts = {label: self.counts[column].get(label, Counter()) for label in self.classes}
        return self.kind(column).tabulate(counts, column, self.target)


def fitted(tally: Tally | None) -> Tally:
    """A model's tally, if it has one."""
    if tally is None:
        raise ValueError("The model is not fitted yet. Call .fit(rows, target) first.")
    return tally


def used_columns(settings: Settings, columns: Any, tally: Tally) -> list[Any]:
    """The columns to learn from: `features`, or all but the target; less `ignore`."""
    unused = {*settings.ignore, tally.target} if tally.named else set(settings.ignore)
    if tally.named and tally.target in (settings.features or ()):
        raise ValueError(f"{quoted(tally.target)} is the target, so take it out of features=.")
    wanted = columns if settings.features is None else settings.features
    return [column for column in wanted if column not in unused]


@warns_once
def count_rows(rows: Any, target: Any, settings: Settings, before: Tally | None = None) -> Tally:
    """A new tally: the rows, added to those counted `before`."""
    before = before or Tally(name_of(target), is_name(target))
    tally, dropped = before.copy(), 0
    if is_name(target):
        if target in before.counts or (before.named and target != before.target):
            raise ValueError(
                f"This model predicts {quoted(before.target)}, not {quoted(target)}. "
                "To start afresh, call fit."
            )
        tally.target, tally.named = target, True
    seen: dict[Any, None] = {}
    for batch in batches(rows, target):
        seen |= batch.columns
        if settings.missing == "drop":
            if tally.required is None:
                tally.required = used_columns(settings, batch.rows[0], tally)
            dropped += batch.drop_incomplete(tally.required)
        _add(batch, tally, settings)
    tally.columns |= seen
    check_columns(settings, tally.columns, tally.counts)
    if not tally.classes:
        raise ValueError("Every row has a missing cell, so none is left. Use missing='skip'.")
    if dropped:
        warn(f"Left out {counted(dropped, 'row')} with a missing cell, since missing='drop'.")
    check_prior(settings, tally)
    _question_guesses(tally, before, settings)
    _question_new_columns(tally, before, seen)
    return tally


def _add(batch: Batch, tally: Tally, settings: Settings) -> None:
    tally.classes.update({label: len(rows) for label, rows in batch.groups.items()})
    kept = batch.kept()
    for column in used_columns(settings, batch.columns, tally):
        counts = tally.counts.setdefault(column, {})
        if column not in tally.kinds:
            _choose_kind(column, present(cells_of(kept, column)), tally, settings)
        for label, found in batch.count_by_class(column, tally.kind(column).count):
            if label not in counts:
                counts[label] = Counter()
            counts[label].update(found)
        if column in tally.watched and not tally.watched[column].cleared:
            numbers = as_numbers(present(cells_of(kept, column)))
            tally.watched[column] = tally.watched[column].after(numbers)


def _choose_kind(column: Any, cells: list[Any], tally: Tally, settings: Settings) -> None:
    if column in settings.kinds:
        tally.kinds[column] = settings.kinds[column]
    elif cells:
        kind = tally.kinds[column] = guess(column, cells)
        if isinstance(kind, Gaussian):
            tally.watched[column] = Integers()
        elif isinstance(kind, Categorical):
            tally.guessed[column] = False


def _question_guesses(tally: Tally, before: Tally, settings: Settings) -> None:
    varied = {}
    for column, already in tally.guessed.items():
        rows = tally.counts[column].values()
        values = list({value: None for row in rows for value in row})
        if not already and too_varied(len(values), sum(row.total() for row in rows)):
            varied[column], tally.guessed[column] = values, True
        elif column not in before.kinds and (decimals := spelt_decimals(values)):
            warn(
                f"{quoted(column)} holds strings such as {quoted(decimals[0])}, so is counted as "
                "categories. If they are numbers, convert them, as nb.read_csv does. If not, say "
                f"so: kinds={{{column!r}: nb.Categorical()}}."
            )
    if varied.keys() - before.kinds.keys():
        raise ValueError(too_varied_message(varied, settings.ignore))
    if varied:  # accepted in an earlier batch, and later ones may yet repeat the values
        warn(too_varied_message(varied, settings.ignore))
    for column, watch in tally.watched.items():
        if watch.looks_like not in ("", before.watched.get(column, Integers()).looks_like):
            warn(watch.message(column, settings.ignore))


def _question_new_columns(tally: Tally, before: Tally, seen: dict[Any, None]) -> None:
    absent = [column for column in before.counts if column not in seen]
    new = [column for column in tally.counts if column not in before.counts]
    for column in new[:10] if absent else ():
        if (close := nearest(column, absent)) is not None:
            warn(f"{quoted(column)} is taken as a new column. Did you mean {quoted(close)}?")
