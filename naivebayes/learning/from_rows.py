"""Fitting: from rows to a model's parameters. Read `fit_rows` from top to bottom."""

from typing import Any

from ..display.words import counted, quoted
from ..inputs.batches import Batch, batches
from ..inputs.cells import Column, is_missing
from ..inputs.messages import warn, warns_once
from ..inputs.shapes import is_name
from .checks import check_counts, check_new_columns, check_shape
from .counts import TrainingCounts
from .parameters import Parameters, estimate
from .reading import read_columns


@warns_once
def fit_rows(
    rows: Any, target: Any, earlier: TrainingCounts, partial: bool = False, weights: Any = None
) -> Parameters:
    """Add some rows to a copy of the `earlier` counts, and estimate the parameters from them all.

    A `partial` fit may add nothing, since more rows can follow.
    """
    # Count.
    training, last_batch = count_rows(rows, target, earlier, partial, weights)

    # Decide. A refusal here leaves the model as it was.
    readings = read_columns(training)
    check_counts(training, readings, earlier, last_batch, partial)
    for name, kind in readings.items():
        column = training.features[name]
        if partial and not column.is_by_value:
            continue  # an earlier call has given it its final kind
        if partial and (kind is None or kind.reads_text):
            continue  # a batch cannot show an ID or a text
        if kind is None:
            training.leave_out(name)
        elif kind.reads_text and not column.kind.reads_text:
            column.set_kind(kind)
        else:
            column.kind = kind
    for column in training.features.values():
        column.whole = None  # a model keeps no list of cells

    # Divide.
    return estimate(training)


def count_rows(
    rows: Any, target: Any, earlier: TrainingCounts, partial: bool = False, weights: Any = None
) -> tuple[TrainingCounts, Batch]:
    """The `earlier` counts with these rows added, and the last batch, which shows their shape."""
    training = earlier.copy()
    seen: set[Column] = set()
    dropped = 0
    _name_target(target, training)
    _name_weights(weights, training)
    if weights is None:
        weights = training.weights
    needs = [target] if training.named and not earlier.named else []
    # One batch of rows is in memory at a time, so a generator of any length fits.
    for batch in batches(rows, target, needs, not partial, training.settings.ignore, weights):
        if batch.start == 0:
            check_shape(batch, training)
        if training.settings.missing == "drop":
            dropped += _drop_incomplete(batch, training)
        training.add(batch)
        seen.update(batch.columns)
    if not training.classes and not partial and not dropped:
        raise ValueError("Every weight is 0, so there is no row to learn from. Check weights=.")
    if not training.classes and not partial:
        raise ValueError("Every row has a missing cell, so none is left. Use missing='skip'.")
    if dropped:
        warn(f"Left out {counted(dropped, 'row')} with a missing cell, since missing='drop'.")
    training.settings.check_columns(training.columns, training.features)
    check_new_columns(training, earlier, seen)
    return training, batch


def _name_target(target: Any, training: TrainingCounts) -> None:
    if is_name(target):
        if target in training.features or (training.named and target != training.target):
            known = quoted(training.target)
            raise ValueError(f"This model predicts {known}, not {quoted(target)}. Call fit again.")
        training.target = target
        training.named = True


def _name_weights(weights: Any, training: TrainingCounts) -> None:
    if weights is None or not is_name(weights):
        return
    if training.named and weights == training.target:
        raise ValueError(f"{quoted(weights)} is the target. Name another column in weights=.")
    if weights in training.features or training.weights not in (None, weights):
        raise ValueError(f"This model was not fitted with weights={weights!r}. Call fit again.")
    training.weights = weights


def _drop_incomplete(batch: Batch, training: TrainingCounts) -> int:
    """Leave out each row with a missing cell, and return how many there were."""
    if training.required is None:
        training.required = training.to_learn_from(batch.all_rows[0])
    required = training.required
    before = len(batch.rows)
    batch.keep(not any(map(is_missing, map(row.get, required))) for row in batch.rows)
    return before - len(batch.rows)
