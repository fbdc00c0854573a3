"""The checks on either side of counting rows: which columns, of which kinds, and any doubts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import filterfalse
from typing import Any

from ..display.words import counted, quoted
from ..inputs.cells import as_numbers, is_missing
from ..inputs.messages import nearest, warn
from ..inputs.rows import Batch, batches, is_frame, is_name
from ..likelihoods.inference import infer_kind
from ..likelihoods.protocol import copied
from .checks import find_issues, in_few_lines
from .counts import NumbersSeen, TrainingCounts


def checked_batches(
    rows: Any, target: Any, training: TrainingCounts
) -> Iterator[tuple[Batch, list[Any]]]:
    """Each batch of rows to add to a tally, with the columns to count. The checks run around it."""
    known, said = dict(training.kinds), {issue[:2] for issue in find_issues(training)}
    needs = [target] if is_name(target) and not training.named else []
    _name_target(target, training)
    seen: dict[Any, None] = {}
    dropped = 0
    for batch in batches(rows, target, needs, labels_needed=not training.more_to_come):
        seen |= batch.columns
        training.as_texts = batch.as_texts
        if training.settings.missing == "drop":
            dropped += _drop_incomplete(batch, training)
        columns = training.features(batch.columns)
        for column in filterfalse(training.kinds.__contains__, columns):
            _choose_kind(column, batch, training, rows)
        suspects = training.same_as_labels if training.classes else columns
        training.same_as_labels = list(filter(batch.equals_labels, suspects))
        yield batch, columns
        for column in filter(training.guessed.get, columns):
            _watch(column, batch, training)
    training.columns |= seen
    if not training.classes and not training.more_to_come:
        raise ValueError("Every row has a missing cell, so none is left. Use missing='skip'.")
    if dropped:
        warn(f"Left out {counted(dropped, 'row')} with a missing cell, since missing='drop'.")
    if training.questioned:
        training.settings.check_columns(training.columns, training.counts)
        _question(training, said, known, seen)


def _name_target(target: Any, training: TrainingCounts) -> None:
    if is_name(target):
        if target in training.counts or (training.named and target != training.target):
            raise ValueError(
                f"This model predicts {quoted(training.target)}, not {quoted(target)}. "
                "To start afresh, call fit."
            )
        training.target, training.named = target, True


def _drop_incomplete(batch: Batch, training: TrainingCounts) -> int:
    if training.required is None:
        training.required = training.features(batch.all_rows[0])
    before, required = len(batch.rows), training.required
    batch.keep(not any(map(is_missing, map(row.get, required))) for row in batch.rows)
    return before - len(batch.rows)


def _choose_kind(column: Any, batch: Batch, training: TrainingCounts, rows: Any) -> None:
    training.counts.setdefault(column, defaultdict(Counter))
    if (stated := training.settings.stated_kind(column)) is not None:
        training.kinds[column] = copied(stated)
    elif cells := batch.cells(column):
        kind = training.kinds[column] = infer_kind(column, cells)
        category = is_frame(rows) and str(rows[column].dtype) == "category"
        training.guessed[column] = NumbersSeen(category=category) if kind.reads_numbers else None


def _watch(column: Any, batch: Batch, training: TrainingCounts) -> None:
    so_far = training.guessed[column]
    if so_far and (so_far.rising or so_far.values is not None) and (cells := batch.cells(column)):
        training.guessed[column] = so_far.after(as_numbers(cells))


def _question(
    training: TrainingCounts, said: set[Any], known: Collection[Any], seen: Collection[Any]
) -> None:
    """Refuse or warn of each doubt that is new."""
    new = [issue for issue in find_issues(training) if issue[:2] not in said]
    # A column that an earlier batch brought is only warned of: later ones may repeat its values.
    if grave := [issue for issue in new if issue.grave and issue.column not in known]:
        raise ValueError("\n".join(in_few_lines(grave)))
    for line in in_few_lines(new):
        warn(line)
    absent = [column for column in known if column not in seen]
    if not absent:
        return
    for column in [c for c in training.kinds if c not in known][:10]:
        if (close := nearest(column, absent)) is not None:
            warn(f"{quoted(column)} is taken as a new column. Did you mean {quoted(close)}?")
