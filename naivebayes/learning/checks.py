"""What `fit` refuses in training data, and how to fix it. `diagnose` lists the same issues."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from ..display.words import listed, quoted
from ..inputs.batches import Batch, grouped
from ..inputs.cells import Column, Label, Value, is_number, spelt_two_ways
from ..inputs.code_to_paste import code_for_repeats, code_for_texts
from ..inputs.identifiers import is_frequency_name
from ..inputs.messages import nearest, warn
from ..inputs.numerals import has_form, is_quantity
from ..inputs.shapes import ROWS_FIRST
from ..likelihoods.categorical import Categorical
from ..likelihoods.gaussian import Gaussian, mean_of, variance_of
from ..likelihoods.multinomial import Multinomial
from ..likelihoods.protocol import Kind
from ..likelihoods.tokens import tokenize
from ..results.python_types import unwrapped
from .counts import TrainingCounts
from .reading import Readings, are_spelt_numbers, is_free_text, mostly, read_columns
from .settings import as_code

MIN_EQUAL_CELLS = 10  # in fewer, a column may equal the labels by chance
MIN_MATCHED_CELLS = 30  # in fewer, it may have one value for each class by chance
MAX_NAMED = 20  # columns in one message


class DataIssue(NamedTuple):
    """A problem in the training data: its `kind`, its `column`, the evidence and the advice.

    `kinds` are the kinds that the user could state for the column. There are none if only a change
    to the data can fix it. An issue that is not `refused` is warned of.
    """

    kind: str
    column: Column
    detail: str
    advice: str
    kinds: tuple[Kind, ...] = ()
    refused: bool = True


def check_counts(
    training: TrainingCounts, readings: Readings, old: TrainingCounts, batch: Batch, partial: bool
) -> None:
    """Refuse, or warn of, each issue that the `old` counts did not have."""
    found = find_issues(training, readings, batch, partial)
    before = find_issues(old, read_columns(old), batch, partial) if found else []
    known = {(issue.kind, issue.column, issue.refused) for issue in before}
    new = [issue for issue in found if (issue.kind, issue.column, issue.refused) not in known]
    if refused := [issue for issue in new if issue.refused]:
        raise ValueError(_message(refused, training))
    if new:
        warn(_message(new, training))


def find_issues(
    training: TrainingCounts, readings: Readings, batch: Batch, partial: bool = False
) -> list[DataIssue]:
    """Every issue in the labels, and in the columns whose kind was not stated."""
    issues: list[DataIssue | None] = [*_label_issues(training)]
    if word_list := _word_list(training, batch):
        return list(filter(None, issues)) + word_list
    ids = {column for column, kind in readings.items() if kind is None}
    features = len(training.features) - len(ids)
    for column, kind in readings.items():
        counts = training.features[column]
        values = counts.value_totals()
        if kind is None:
            issues.append(_id(column, training, partial, features))
        elif kind.reads_text and partial and values:
            issues.append(_free_text(column, values))
        elif leak := _leak(column, kind, training):
            issues.append(leak)
        elif counts.whole and features > 1:
            issues.append(_frequency_or_row_number(column, training, ids, batch))
        elif kind.reads_categories and not counts.holds_numbers:
            issues.append(_category_issue(column, values, training))
    return list(filter(None, issues))


# The labels.


def _label_issues(training: TrainingCounts) -> Iterator[DataIssue]:
    classes = training.classes
    target = training.target
    detail = f"has {len(classes):,} different labels in {classes.total():,} rows"
    alone = [label for label, rows in classes.items() if rows == 1]
    mostly_alone = 2 * len(alone) > classes.total()
    if _is_measurement(classes):
        advice = (
            "Naive Bayes predicts a class, not a measurement. Cut the numbers into a few classes, "
            "such as low and high. If each number really is a class, make the labels strings."
        )
        yield DataIssue("labels", target, detail, advice)
    elif mostly_alone and is_free_text(classes):
        advice = f"The texts go in the rows, and a label is a short name. {ROWS_FIRST}"
        yield DataIssue("labels", target, f"has sentences, such as {quoted(alone[0])}", advice)
    elif mostly_alone and len(classes) > 10:
        advice = "Most classes have only one row. Check that this is the class."
        yield DataIssue("labels", target, detail, advice, refused=False)
    if spellings := spelt_two_ways(classes):
        advice = "If they are one class, spell them alike. If they are not, rename one."
        yield DataIssue("spellings", target, f"has the labels {listed(spellings[0])}", advice)


def _is_measurement(labels: Collection[Label]) -> bool:
    """Whether there are over 10 numbers with decimals, or over 20 whole ones such as prices."""
    if len(labels) <= 10 or not all(map(is_number, labels)):
        return False
    if any(label % 1 for label in labels):
        return True
    are_class_numbers = min(labels) in (0, 1) and 2 * len(labels) >= max(labels) - min(labels) + 1
    return len(labels) > 20 and not are_class_numbers


# The columns.


def _word_list(training: TrainingCounts, batch: Batch) -> list[DataIssue]:
    """Most columns are only ever True or 1, or else missing: each row lists its words."""
    totals = ((name, column.value_totals()) for name, column in training.features.items())
    rows = training.classes.total()
    words = [column for column, values in totals if values.keys() == {1} and values[1] < rows]
    is_most = len(words) >= 2 and 2 * len(words) > len(training.features)
    if not is_most or any(map(training.settings.stated_kind, words)):
        return []
    code = code_for_texts(batch.source, batch.all_rows)
    advice = (
        "A missing cell is left out, so such a column teaches nothing. Put False where it means "
        f"no. Or, if each row lists its words, make it one text: {code}"
    )
    return [DataIssue("word_list", c, "is only ever True or 1, or missing", advice) for c in words]


def _leak(column: Column, kind: Kind, training: TrainingCounts) -> DataIssue | None:
    """The column gives the class away: it has one value in each class, and each is different."""
    counts = training.features[column].by_class
    classes = training.classes
    value_of_class = {}
    cells = 0
    for label in classes:
        row = counts.get(label, Counter())
        if kind.reads_numbers and row["count"] and not variance_of(row, ddof=0):
            row = Counter({mean_of(row): row["count"]})
        if len(row) != 1:
            return None
        [value_of_class[label]] = row
        cells = cells + row.total()
    if len(classes) < 2 or len(set(value_of_class.values())) < len(classes):
        return None
    advice = "The model would learn from the answer, and would fail on rows that lack it."
    if all(label == value for label, value in value_of_class.items()):
        is_sure = cells >= MIN_EQUAL_CELLS
        # A small table gets a warning if its labels came as a list, perhaps copied from the rows.
        if is_sure or (cells == classes.total() and not training.named):
            return DataIssue("leak", column, "equals the label", advice, (kind,), refused=is_sure)
    elif cells >= max(MIN_MATCHED_CELLS, 2 * len(classes)) and not kind.reads_text:
        return DataIssue("leak", column, "has one value for each class", advice, (kind,))
    return None


def _id(column: Column, training: TrainingCounts, partial: bool, features: int) -> DataIssue:
    advice = "An ID says nothing about a new row, so fit leaves it out."
    refused = True
    if not features:
        advice = "No feature is left. If the cells are short texts, use nb.Multinomial()."
    elif column in (training.settings.features or ()):
        advice = "An ID says nothing about a new row, but it is in features=."
    elif partial:
        advice = "partial_fit cannot be sure, since its values may repeat in later rows."
    else:
        refused = False
    kind = Gaussian() if training.features[column].holds_numbers else Categorical()
    return DataIssue("identifier", column, "looks like an ID", advice, (kind,), refused)


def _frequency_or_row_number(
    column: Column, training: TrainingCounts, ids: set[Column], batch: Batch
) -> DataIssue | None:
    """Whole numbers may say how often each row comes, or number the rows."""
    numeric = (each for each in training.features.values() if each.holds_numbers)
    not_bits = {c.name for c in numeric if not c.has_few_numbers or not c.numbers.keys() <= {0, 1}}
    whole = training.features[column].whole
    if is_frequency_name(column) and not_bits - ids == {column}:
        code = code_for_repeats(batch.source, batch.all_rows, column)
        kinds = _kinds_as_code(training.settings.kinds | {column: Gaussian()})
        advice = f"If it does, repeat the rows. Fit to:\n{code}\nIf it is a measurement: {kinds}"
        return DataIssue("frequencies", column, "may say how often each row comes", advice)
    if whole and whole.may_be_row_numbers():
        advice = "A row number says nothing about a new row, but this may be a measurement."
        return DataIssue("identifier", column, "looks like a row number", advice, (Gaussian(),))
    return None


def _free_text(column: Column, values: Counter[Value]) -> DataIssue:
    detail = f"has sentences, such as {quoted(next(iter(values)))}"
    advice = "If it is free text, count its words with nb.Multinomial(), and use smoothing=1."
    return DataIssue("identifier", column, detail, advice, (Multinomial(), Categorical()))


def _category_issue(
    column: Column, values: Counter[Value], training: TrainingCounts
) -> DataIssue | None:
    """Categories that are really numbers or free text, or that are spelt in two ways."""
    if training.features[column].is_by_value and are_spelt_numbers(values):
        numbers = [v for v in values if isinstance(v, str) and is_quantity(v.strip())]
        detail = f"holds numbers as strings, such as {quoted(numbers[0])}"
        advice = "If they are measurements, convert them to numbers, with no unit."
        if marks := [v for v in values if isinstance(v, str) and not is_quantity(v.strip())]:
            detail += f", beside {listed(marks, 3)}"
            advice += " If a mark means missing, change it to None, or use na_values= in read_csv."
        is_plain = all(has_form(str(value).strip()) for value in values)
        kinds = (Gaussian(), Categorical()) if is_plain else (Categorical(),)
        return DataIssue("spelt_numbers", column, detail, advice, kinds)
    if is_free_text(values):
        return _free_text(column, values)
    if spellings := spelt_two_ways(values):
        detail = f"has {listed(spellings[0])}"
        advice = "If they are one value, spell them alike."
        return DataIssue("spellings", column, detail, advice, (Categorical(),))
    return None


# The shape of the rows, and the columns of a later batch.


def check_shape(batch: Batch, training: TrainingCounts) -> None:
    """Refuse rows that are lists, if the places in them are not columns."""
    columns = training.to_learn_from(batch.columns)
    settings = training.settings
    if list(batch.columns) != list(range(len(batch.columns))):
        return
    is_pair = len(batch.columns) == 2 and isinstance(batch.all_rows[0].get(0), Mapping)
    if is_pair and 0 in columns and settings.stated_kind(0) is None:
        raise TypeError(
            "Each row is a pair of features and a label, as NLTK has them. Take the pairs apart: "
            "fit([features for features, _ in rows], [label for _, label in rows])."
        )
    if settings.kind_of_all and settings.kind_of_all.reads_text and len(columns) > 1:
        cells = [row.get(column) for row in batch.all_rows[:20] for column in columns]
        is_one_word = mostly(lambda text: len(tokenize(text)) == 1, cells)
        if is_one_word and all(len(str(cell).split()) <= 1 for cell in cells):
            raise ValueError(
                "Each row is a list of words, so each place in it would be a column of its own. "
                "To make each list one text, give [{'text': row} for row in rows], and the labels "
                "as a list. If the places really are columns, give kinds= a dict by column."
            )


def check_new_columns(
    training: TrainingCounts, earlier: TrainingCounts, seen: Collection[Column]
) -> None:
    """Refuse a new column whose name is like that of an earlier one, which these rows lack."""
    absent = [column for column in earlier.features if column not in seen]
    new = [c for c in training.features if c not in earlier.columns and absent]
    for column in new[:10]:  # comparing names is slow
        close = nearest(column, absent, cutoff=0.6)
        if close is None or training.settings.stated_kind(column) is not None:
            continue
        if re.sub(r"\d", "", str(column)) != re.sub(r"\d", "", str(close)):  # x1 and x2 both exist
            raise ValueError(
                f"These rows have a new column {quoted(column)}, and lack {quoted(close)}. If it "
                f"is misspelt, correct it. If not, give one of these rows {quoted(close)}: None."
            )


# Messages, with settings for the user to paste.


def _message(issues: list[DataIssue], training: TrainingCounts) -> str:
    lines = []
    most = MAX_NAMED if len(issues) <= MAX_NAMED else 3
    for first, *others in grouped(issues, (issue.advice for issue in issues)).values():
        prefix = "" if isinstance(first.column, str) else "Column "
        line = f"{prefix}{quoted(first.column)} {first.detail}."
        if others:
            line += f" There is the same problem in {listed([i.column for i in others], most)}."
        lines.append(f"{line} {first.advice}")
    return "\n".join([*lines, *settings_to_paste(issues, training)])


def settings_to_paste(issues: list[DataIssue], training: TrainingCounts) -> list[str]:
    """A line for each setting that fixes all these issues. Each keeps what was set already."""
    options = {unwrapped(issue.column): issue.kinds for issue in issues if issue.kinds}
    if not options:
        return []
    if len(options) > MAX_NAMED:
        return ["Leave these columns out with ignore=, or state their kinds with kinds="]
    settings = training.settings
    them = "it" if len(options) == 1 else "them"
    when = "" if len(options) < len(training.features) else ", once the rows have another feature"
    when = when if issues[0].refused else ", with no warning"
    lines = [f"To leave {them} out{when}: ignore={[*settings.ignore, *options]!r}"]
    first = {column: kinds[0] for column, kinds in options.items()}
    lines.append(f"To use {them}: {_kinds_as_code(settings.kinds | first)}")
    if second := {column: kinds[1] for column, kinds in options.items() if len(kinds) > 1}:
        code = _kinds_as_code(settings.kinds | first | second)
        lines.append(f"Or, to count {listed(second, MAX_NAMED)} as categories: {code}")
    return lines


def _kinds_as_code(kinds: dict[Column, Kind]) -> str:
    pairs = (f"{column!r}: {as_code(kind)}" for column, kind in kinds.items())
    return "kinds={" + ", ".join(pairs) + "}"
