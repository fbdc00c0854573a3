"""From one row to its working: ask each column for its factors, and add the model's notes.

`asked` is true for a row that the user asks about, in which a likely mistake is refused. It is
false for a row of a test set, in which that value is only left out.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from .display.words import listed, name, quoted
from .inputs.cells import Column, Value, is_missing
from .inputs.messages import MAX_ON_A_TOPIC, ErrorsIn
from .inputs.shapes import Row, is_list
from .learning.parameters import Parameters
from .results.factors import Factor, NeverSeen, is_smoothed
from .working import Working

Cells = dict[Column, Value]  # the features that a row has


def explain(learnt: Parameters, row: Any, asked: bool = True) -> Working:
    """The worked solution for one row."""
    row = learnt.queries.one(row)
    cells = learnt.queries.cells(row)
    found = [*_factors(learnt, cells, asked), *_notes(learnt, row, cells)]
    conventions = _conventions(learnt, found)
    # A working multiplies and normalises when its `scores` and `posterior` are first read.
    return Working(learnt.priors, found, learnt.training.target, conventions, learnt.codes_advice)


def check_one_text(learnt: Parameters, row: Any) -> None:
    """Refuse a row that is asked about alone, if a list of words in it may be several texts."""
    if not learnt.text_columns or isinstance(row, str):
        return
    row = learnt.queries.one(row)
    for column in learnt.text_columns:
        words = row.get(column)
        if not is_list(words) or not (spaced := list(filter(_has_space, words))):
            continue
        if not any(map(_has_space, getattr(learnt.likelihoods[column], "vocabulary", [" "]))):
            raise ValueError(
                f"The list under {quoted(column)} has {quoted(spaced[0])}, and no known word has a "
                "space in it. If these are several texts, give predict a row for each: "
                f"[{{{column!r}: text}} for text in texts]. If they are one text, join them: "
                f"{{{column!r}: ' '.join(texts)}}."
            )


def _has_space(word: Any) -> bool:
    return isinstance(word, str) and " " in word


def _conventions(learnt: Parameters, found: list[Any]) -> str:
    """The model's conventions, without any smoothing that none of these factors has."""
    settings = learnt.training.settings
    if learnt.stated or any(map(is_smoothed, found)):
        return learnt.conventions
    if settings.smoothing:
        return settings.prior_convention()
    return settings.conventions({c: k for c, k in learnt.kinds.items() if not k.reads_text})


def _factors(learnt: Parameters, cells: Cells, asked: bool) -> list[Any]:
    """Each column's factors, and its notes on them. A missing cell gives no factor."""
    found: list[Any] = []
    unknown: list[NeverSeen] = []
    for column, cell in cells.items():
        kind = learnt.kinds[column]
        is_stated = learnt.training.settings.stated_kind(column) is not None
        with ErrorsIn("column", column):
            own = list(kind.factors(column, cell, learnt.likelihoods[column]))
            never_seen = [note for note in own if asked and isinstance(note, NeverSeen)]
            for note in never_seen:
                # No value is refused if `Categorical` was stated.
                if note.refusal and (kind.reads_text or not is_stated):
                    raise ValueError(note.refusal)
        found += own
        if not is_stated:
            unknown += never_seen
    must_have_factor = len(unknown) > 1 or any(note.is_code for note in unknown)
    if must_have_factor and not any(isinstance(each, Factor) for each in found):
        reasons = "\n".join(map(str, unknown[:MAX_ON_A_TOPIC]))
        raise ValueError(f"This row has no factor that is known. Check its values.\n{reasons}")
    return found


def _notes(learnt: Parameters, row: Row, cells: Cells) -> Iterator[str]:
    """The model's own notes on a row."""
    alike = defaultdict(list)  # columns that lack data in the same way share one note
    for column in cells:
        for done, labels in getattr(learnt.likelihoods[column], "gaps", {}).items():
            who = f" (for {listed(labels, show=name)})" if labels else ""
            alike[done].append(name(column) + who)
    yield from (f"{done}: {listed(columns, show=str)}." for done, columns in alike.items())
    if missing := [column for column in learnt.kinds if column not in cells]:
        yield f"Missing, so left out: {listed(missing, show=name)}."
    if ids := [column for column in learnt.training.left_out if not is_missing(row.get(column))]:
        yield f"An ID, so left out: {listed(ids, show=name)}."
    if unknown := [column for column in row if column not in learnt.queries.columns]:
        yield f"Not a column of the training rows, so left out: {listed(unknown, show=name)}."
    if learnt.training.settings.prior == "words":
        yield "This is not the usual prior: it is each class's share of words, not of rows."
