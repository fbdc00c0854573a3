"""The checks on either side of counting rows: which columns, of which kinds, and any doubts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import filterfalse
from typing import Any

from ..display.words import counted, quoted
from ..inputs.cells import as_numbers, is_missing
from ..inputs.messages import nearest, warn
from ..inputs.rows import Batch, batches, is_frame, is_name
from ..likelihoods.inference import guess
from ..likelihoods.protocol import copied
from .checks import doubts, in_few_lines
from .counts import NumbersSeen, Tally


def checked_batches(rows: Any, target: Any, tally: Tally) -> Iterator[tuple[Batch, list[Any]]]:
    """Each batch of rows to add to a tally, with the columns to count. The checks run around it."""
    known, said = dict(tally.kinds), {doubt[:2] for doubt in doubts(tally)}
    needs = [target] if is_name(target) and not tally.named else []
    _name_target(target, tally)
    seen: dict[Any, None] = {}
    dropped = 0
    for batch in batches(rows, target, needs, labels_needed=not tally.more_to_come):
        seen |= batch.columns
        tally.as_texts = batch.as_texts
        if tally.settings.missing == "drop":
            dropped += _drop_incomplete(batch, tally)
        columns = tally.features(batch.columns)
        for column in filterfalse(tally.kinds.__contains__, columns):
            _choose_kind(column, batch, tally, rows)
        suspects = tally.same_as_labels if tally.classes else columns
        tally.same_as_labels = list(filter(batch.equals_labels, suspects))
        yield batch, columns
        for column in filter(tally.guessed.get, columns):
            _watch(column, batch, tally)
    tally.columns |= seen
    if not tally.classes and not tally.more_to_come:
        raise ValueError("Every row has a missing cell, so none is left. Use missing='skip'.")
    if dropped:
        warn(f"Left out {counted(dropped, 'row')} with a missing cell, since missing='drop'.")
    if tally.questioned:
        tally.settings.check_columns(tally.columns, tally.counts)
        _question(tally, said, known, seen)


def _name_target(target: Any, tally: Tally) -> None:
    if is_name(target):
        if target in tally.counts or (tally.named and target != tally.target):
            raise ValueError(
                f"This model predicts {quoted(tally.target)}, not {quoted(target)}. "
                "To start afresh, call fit."
            )
        tally.target, tally.named = target, True


def _drop_incomplete(batch: Batch, tally: Tally) -> int:
    if tally.required is None:
        tally.required = tally.features(batch.all_rows[0])
    before, required = len(batch.rows), tally.required
    batch.keep(not any(map(is_missing, map(row.get, required))) for row in batch.rows)
    return before - len(batch.rows)


def _choose_kind(column: Any, batch: Batch, tally: Tally, rows: Any) -> None:
    tally.counts.setdefault(column, defaultdict(Counter))
    if (stated := tally.settings.stated_kind(column)) is not None:
        tally.kinds[column] = copied(stated)
    elif cells := batch.cells(column):
        kind = tally.kinds[column] = guess(column, cells)
        category = is_frame(rows) and str(rows[column].dtype) == "category"
        tally.guessed[column] = NumbersSeen(category=category) if kind.reads_numbers else None


def _watch(column: Any, batch: Batch, tally: Tally) -> None:
    so_far = tally.guessed[column]
    if so_far and (so_far.rising or so_far.values is not None) and (cells := batch.cells(column)):
        tally.guessed[column] = so_far.after(as_numbers(cells))


def _question(tally: Tally, said: set[Any], known: Collection[Any], seen: Collection[Any]) -> None:
    """Refuse or warn of each doubt that is new."""
    new = [doubt for doubt in doubts(tally) if doubt[:2] not in said]
    # A column that an earlier batch brought is only warned of: later ones may repeat its values.
    if grave := [doubt for doubt in new if doubt.grave and doubt.column not in known]:
        raise ValueError("\n".join(in_few_lines(grave)))
    for line in in_few_lines(new):
        warn(line)
    absent = [column for column in known if column not in seen]
    if not absent:
        return
    for column in [c for c in tally.kinds if c not in known][:10]:
        if (close := nearest(column, absent)) is not None:
            warn(f"{quoted(column)} is taken as a new column. Did you mean {quoted(close)}?")
