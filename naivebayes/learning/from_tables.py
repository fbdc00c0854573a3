"""From tables of counts, as an exam gives them, to a model's training counts."""

from collections import Counter
from itertools import chain
from typing import Any

from ..display.words import listed, quoted
from ..frequencies import FrequencyTable, kind_name
from ..inputs.arguments import check_mapping, whole_number
from ..inputs.cells import Label, Value, is_missing, is_number, other_of_two
from ..inputs.messages import ErrorsIn, not_among
from ..likelihoods.gaussian import SufficientStatistics, describes_normal
from ..likelihoods.protocol import Kind, copied
from .column_counts import ColumnCounts
from .counts import TrainingCounts, default_kind
from .settings import Settings
from .typed_tables import check_typed_table

COUNTS_EXAMPLE = "{'Windy': {'Yes': {True: 3, False: 6}, 'No': {True: 3, False: 2}}}"
SHAPE = "tables must map column -> class -> value -> count", COUNTS_EXAMPLE
ASK = "Say how many rows each class had: class_counts={class: rows, ...}."
STATED = "Give them to nb.NaiveBayes.from_probabilities(priors, tables)."


def count_tables(tables: Any, class_counts: Any, settings: Settings) -> TrainingCounts:
    """The training counts of rows that would give these tables."""
    check_mapping(tables, *SHAPE, of_mappings=True)
    ours = {c: t for c, t in tables.items() if isinstance(t, FrequencyTable | SufficientStatistics)}
    if len(targets := {table.target for table in ours.values()} - {"class"}) > 1:
        raise ValueError(f"The tables count different targets: {listed(targets)}. Use just one.")
    training = TrainingCounts(settings)
    training.target = next(iter(targets), "class")
    training.named = bool(targets)
    training.columns = dict.fromkeys([*tables, training.target])
    settings.check_columns(tables, training.to_learn_from(tables))
    if class_counts is not None:
        check_mapping(class_counts, "class_counts must be a dict by class", "{'No': 5, 'Yes': 9}")
        for label, rows in class_counts.items():
            training.classes[label] = whole_number(rows, f"class_counts[{quoted(label)}]")
    for column in training.to_learn_from(tables):
        counted_as: Any = ours[column].kind if column in ours else None
        stated = settings.stated_kind(column)
        kind = copied(stated or counted_as or default_kind(column))
        with ErrorsIn("the table of", column):
            if counted_as is None:
                check_mapping(tables[column], *SHAPE, of_mappings=True)
                check_typed_table(tables[column], kind, stated is not None)
                counts = _typed_counts(tables[column], kind, training.classes)
            elif kind_name(counted_as) == kind_name(kind):
                counts = {label: ours[column].counts(label) for label in ours[column]}
            else:
                raise ValueError(f"it was counted as {counted_as}, not {kind}. Make kinds= agree.")
        training.features[column] = ColumnCounts(column, kind, counts)
    if class_counts is None:
        training.classes = _rows_from_totals(training)
    if not training.classes.total() and (class_counts is not None or not training.words().total()):
        raise ValueError("Every class has 0 rows, so there is nothing to learn. Check the counts.")
    check_rows(training)
    return training


def _typed_counts(table: Any, kind: Kind, classes: Counter[Label]) -> dict[Label, Counter[Value]]:
    times: dict[Label, dict[Value, int]] = {label: {} for label in table}
    answered = classes.copy()
    for label, row in table.items():
        # In a table of words, "mean" and "variance" may be just two among others.
        if describes_normal(row) and (len(row) == 2 or not kind.reads_text and len(row) > 1):
            raise ValueError(f"a mean and a spread are not counts. {STATED}")
        for value, n in row.items():
            what = f"the count of {quoted(value)} for {quoted(label)}"
            if isinstance(n, str) or (is_number(n) and 0 < n < 1):
                raise ValueError(f"{what} is {n}, not a whole number. Probabilities? {STATED}")
            n = whole_number(n, what)
            if is_missing(value):
                answered[label] -= n
            else:
                times[label][value] = n
    if classes and kind.reads_categories:
        _count_the_rest(times, kind, answered)
    return {label: kind.counts_from_table(row, classes.get(label)) for label, row in times.items()}


def _count_the_rest(
    times: dict[Label, dict[Value, int]], kind: Kind, classes: Counter[Label]
) -> None:
    """Where a class lists only how many said yes, or no, the rest of its rows said the other."""
    values = {*kind.declared_values, *chain(*times.values())}
    for label, row in times.items():
        if (other := other_of_two(row, values)) is not None:
            row[other] = max(0, classes[label] - sum(row.values()))
    counted = sum(sum(row.values()) for row in times.values())
    if len(values) == 1 and not values <= {True, False} and counted < classes.total():
        raise ValueError(
            f"it has only the value {listed(values)}, and fewer counts than rows. Add the counts "
            "of the other values, or write this one as True so that the other rows are False."
        )


def _rows_from_totals(training: TrainingCounts) -> Counter[Label]:
    """class -> its rows, if the tables say so and agree."""
    totals = {}
    for column, feature in training.features.items():
        kind = feature.kind
        counts = feature.by_class
        rows = {label: kind.rows_counted(row) for label, row in counts.items()}
        if None not in rows.values():
            totals[column] = rows
        elif (
            kind.counts_words and training.settings.prior != "rows" and len(training.features) == 1
        ):
            return Counter(dict.fromkeys(counts, 0))  # this prior does not need the rows
        elif kind.reads_text:
            raise ValueError(f"The table of {quoted(column)} counts words. {ASK}")
    if not totals:
        raise ValueError(f"The totals of {listed(training.features)} may not count rows. {ASK}")
    first, *others = totals
    for column in others:
        if totals[column] != totals[first]:
            raise ValueError(
                f"The totals of {quoted(first)} {totals[first]} and {quoted(column)} "
                f"{totals[column]} disagree. Check the counts, and that the class comes "
                f"before the value. Are cells missing? {ASK}"
            )
    return Counter({k: whole_number(n, f"{ASK} A total") for k, n in totals[first].items()})


def check_rows(training: TrainingCounts) -> None:
    """Refuse a table with a class that is not there, or with more rows than the class has."""
    for column, feature in training.features.items():
        for label, row in feature.by_class.items():
            if label not in training.classes:
                raise ValueError(f"In class_counts: {not_among(label, training.classes, 'class')}")
            if (rows := feature.kind.rows_counted(row) or 0) > training.classes[label]:
                raise ValueError(
                    f"The table of {quoted(column)} needs {rows} rows of {quoted(label)}, but "
                    f"class_counts gives it {training.classes[label]}. Check the counts."
                )
