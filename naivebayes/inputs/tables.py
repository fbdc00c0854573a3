"""From tables of counts, as an exam gives them, to a model's tally."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from ..data.cells import is_missing
from ..display.words import listed, name, quoted
from ..frequencies import FrequencyTable
from ..likelihoods.bernoulli import TEXTS, Bernoulli, PresenceTable
from ..likelihoods.gaussian import Gaussian
from ..likelihoods.protocol import Kind
from ..likelihoods.text import Text
from ..messages import not_among, placed, warn, warns_once
from .guesses import guess
from .numbers import whole
from .settings import Settings, check_columns, check_prior
from .training import Tally, used_columns

SHAPE = "{'Windy': {'Yes': {True: 3, False: 6}, 'No': {True: 3, False: 2}}}"


@warns_once
def count_tables(tables: Any, class_counts: Any, settings: Settings) -> Tally:
    """The tally that rows with these tables would have given."""
    if not isinstance(tables, Mapping) or isinstance(tables, FrequencyTable) or not tables:
        raise TypeError(f"tables must map column -> class -> value -> count, as in {SHAPE}.")
    targets = {table._target for table in tables.values() if hasattr(table, "_target")} - {"class"}
    if len(targets) > 1:
        raise ValueError(f"The tables count different targets: {listed(targets)}. Use just one.")
    tally = Tally(next(iter(targets), "class"), named=bool(targets))
    tally.columns = dict.fromkeys([*tables, *targets])
    used = used_columns(settings, tables, tally)
    check_columns(settings, tables, used)
    for column in used:
        table = tables[column]
        kind = settings.kinds.get(column) or getattr(table, "_kind", None) or guess(column, [])
        try:
            tally.kinds[column], tally.counts[column] = kind, _counts(table, kind)
        except (ValueError, TypeError) as error:
            raise placed(error, f"the table of {quoted(column)}") from None
    tally.classes = _class_counts(tally, class_counts, settings)
    for column in used:
        _fit_to_classes(column, tally)
    check_prior(settings, tally)
    return tally


def _counts(table: Any, kind: Kind) -> dict[Any, Counter[Any]]:
    if getattr(table, "_kind", None) is None:
        if not isinstance(table, Mapping) or not all(
            isinstance(r, Mapping) for r in table.values()
        ):
            raise TypeError(f"it must map class -> value -> count, as in {SHAPE}.")
        return {label: _typed_counts(label, row, kind) for label, row in table.items()}
    if type(table._kind) is not type(kind):
        raise ValueError(
            f"it was counted as {table._kind}, but kinds= says {kind}. Make them agree."
        )
    counts = {label: row.copy() for label, row in table._counts.items()}
    if isinstance(table, PresenceTable):
        for label, texts in table.class_totals.items():
            counts[label][TEXTS] = texts
    return counts


def _typed_counts(label: Any, row: Mapping[Any, Any], kind: Kind) -> Counter[Any]:
    """What the kind would have counted, had it met each value that many times."""
    counts: Counter[Any] = Counter()
    for value, count in row.items():
        times = whole(count, f"the count of {quoted(value)} for {quoted(label)}")
        if is_missing(value):
            continue
        if not isinstance(kind, Text):
            counts.update({key: n * times for key, n in kind.count([value]).items()})
        elif isinstance(value, str) and len(words := kind._words(value)) == 1:
            counts[words[0]] += times  # "Dear" must meet the "dear" of a query
        else:
            counts[value] += times
            warn(
                f"{quoted(value)} is not one word to the tokenizer, so no string will match it. "
                "Give queries as lists of words, or another tokenize=.",
                topic="words",
            )
    return counts


def _rows(counts: Counter[Any], kind: Kind) -> int:
    """How many rows lie behind one class's counts; 0 if the counts do not say."""
    if isinstance(kind, Text):
        return counts[TEXTS]
    return counts["count"] if isinstance(kind, Gaussian) else counts.total()


def _class_counts(tally: Tally, given: Any, settings: Settings) -> Counter[Any]:
    if given is not None:
        if not hasattr(given, "items"):
            raise TypeError("class_counts must be a dict by class, such as {'No': 5, 'Yes': 9}.")
        classes = Counter({k: whole(n, f"class_counts[{quoted(k)}]") for k, n in given.items()})
    else:
        ask = "Say how many rows each class had: class_counts={class: rows, ...}."
        totals = {
            column: {label: _rows(row, tally.kinds[column]) for label, row in rows.items()}
            for column, rows in tally.counts.items()
        }
        first, *others = totals
        for column, kind in tally.kinds.items():
            if kind.reads_text and not any(totals[column].values()):
                if settings.prior == "rows" or others or isinstance(kind, Bernoulli):
                    raise ValueError(f"The table of {quoted(column)} counts words. {ask}")
                return Counter(totals[column])  # this prior does not need the rows
        for column in others:
            if totals[column] != totals[first]:
                shown = (
                    listed([f"{name(k)} {n}" for k, n in totals[c].items()], show=str)
                    for c in (first, column)
                )
                raise ValueError(
                    f"The totals of {quoted(first)} ({next(shown)}) and {quoted(column)} "
                    f"({next(shown)}) disagree. Check the counts, and that the class comes before "
                    f"the value. Are cells missing? {ask}"
                )
        classes = Counter(totals[first])
    if not classes.total():
        raise ValueError("Every count is 0, so there is nothing to learn from. Check the tables.")
    return classes


def _fit_to_classes(column: Any, tally: Tally) -> None:
    kind = tally.kinds[column]
    for label, row in tally.counts[column].items():
        if label not in tally.classes:
            raise ValueError(f"In class_counts: {not_among(label, tally.classes, 'class')}")
        rows = _rows(row, kind)
        if isinstance(kind, Bernoulli):
            row.setdefault(TEXTS, tally.classes[label])
            rows = max(row.values())
        if rows > tally.classes[label]:
            raise ValueError(
                f"The table of {quoted(column)} needs {rows} rows of {quoted(label)}, but "
                f"class_counts gives it {tally.classes[label]}. Check the counts."
            )
