"""What `fit` refuses in training data, and how to fix it. `diagnose` lists the same issues."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from ..display.words import listed, quoted
from ..inputs.batches import Batch, grouped
from ..inputs.cells import Column, Label, Value, is_number, spelt_two_ways
from ..inputs.code_to_paste import code_for_repeats, code_for_texts
from ..inputs.identifiers import is_frequency_name, last_word
from ..inputs.messages import nearest, warn
from ..inputs.numerals import has_form, is_quantity
from ..inputs.shapes import ROWS_FIRST
from ..likelihoods.categorical import Categorical
from ..likelihoods.gaussian import Gaussian, mean_of, variance_of
from ..likelihoods.multinomial import Multinomial
from ..likelihoods.protocol import Kind
from ..likelihoods.tokens import tokenize
from ..results.python_types import unwrapped
from .column_counts import ColumnCounts
from .counts import TrainingCounts
from .reading import (
    Readings,
    are_spelt_numbers,
    is_free_text,
    is_made_of_numbers,
    mostly,
    read_columns,
    starts_with_digit,
)
from .settings import kinds_as_code

MIN_EQUAL_CELLS = 10  # in fewer, a column may equal the labels by chance
MIN_MATCHED_CELLS = 30  # in fewer, it may have one value for each class by chance
MIN_OTHER_ROWS = 5  # that show what a row looks like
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
    if partial:
        new += _ids_in_a_tiny_batch(readings, training, old, batch)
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
    for name, kind in readings.items():
        column = training.features[name]
        if kind is None:
            issues.append(_id(column, training, partial, features))
        elif kind.reads_text:
            is_new_text = partial and not column.kind.reads_text
            issues.append(_free_text(column) if is_new_text else _leak(name, kind, training))
        elif leak := _leak(name, kind, training):
            issues.append(leak)
        elif not column.holds_numbers:
            issues.append(_category_issue(column))
        else:
            issue = None
            if features > 1:
                issue = _frequencies(column, training, ids, batch) or _row_numbers(column)
            if kind.reads_categories and not partial:
                issue = issue or _doubtful_codes(column)
            issues.append(issue)
    if not partial:
        issues += _stray_lines(training, readings)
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


def _stray_lines(training: TrainingCounts, readings: Readings) -> Iterator[DataIssue]:
    """A class of one row that shares no value with the others is a caption, or the like."""
    alone = [label for label, rows in training.classes.items() if rows == 1]
    if not alone or training.classes.total() - 1 < MIN_OTHER_ROWS:
        return
    features = [c for c in training.features.values() if readings.get(c.name, c.kind) is not None]
    categories = {name for name, kind in readings.items() if kind and kind.reads_categories}
    totals = {column.name: column.value_totals() for column in features}
    for label in alone:
        cells = {c.name: next(iter(c.by_class[label])) for c in features if c.by_class.get(label)}
        if not cells or not all(c in categories and totals[c][v] == 1 for c, v in cells.items()):
            continue
        others = (values - Counter([cells.get(name)]) for name, values in totals.items())
        if sum(bool(values) and values.total() >= 2 * len(values) for values in others) >= 2:
            kinds = training.settings.kinds | {next(iter(cells)): Categorical()}
            detail = f"has the class {quoted(label)} in one row only: {listed(cells.values())}"
            advice = (
                "No other row has any of those values, so it may be a caption, a line of types or "
                f"the rest of a header. If so, remove it. If it is a row: {kinds_as_code(kinds)}"
            )
            yield DataIssue("stray_line", training.target, detail, advice)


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


def _id(column: ColumnCounts, training: TrainingCounts, partial: bool, features: int) -> DataIssue:
    advice = "An ID says nothing about a new row, so fit leaves it out."
    kinds: tuple[Kind, ...] = (Gaussian() if column.holds_numbers else Categorical(),)
    refused = True
    if not features:
        advice = "No feature is left."
        if not column.holds_numbers and not mostly(starts_with_digit, column.written_totals()):
            advice += " If the cells are short texts, count their words."
            kinds = (Multinomial(), Categorical())
    elif column.name in (training.settings.features or ()):
        advice = "An ID says nothing about a new row, but it is in features=."
    elif partial:
        advice = "partial_fit cannot be sure, since its values may repeat in later rows."
    else:
        refused = False
    return DataIssue("identifier", column.name, "looks like an ID", advice, kinds, refused)


def _ids_in_a_tiny_batch(
    readings: Readings, training: TrainingCounts, old: TrainingCounts, batch: Batch
) -> list[DataIssue]:
    """In 1 or 2 rows, only its name can show that a new column is an ID."""
    if batch.start + len(batch.all_rows) > 2:
        return []
    new = (training.features[name] for name in readings if name not in old.features)
    filled = (column for column in new if any(column.by_class.values()))
    named = (column for column in filled if last_word(column.name) in ("id", "nr", "#"))
    return [_id(column, training, True, len(training.features)) for column in named]


def _frequencies(
    column: ColumnCounts, training: TrainingCounts, ids: set[Column], batch: Batch
) -> DataIssue | None:
    """Whole numbers may say how often each row comes."""
    name = column.name
    are_counts = column.whole and column.whole.low >= 0 and column.whole.high > 1
    if not are_counts or not is_frequency_name(name) or batch.weights is not None:
        return None
    others = (c for c in training.features.values() if c is not column and c.name not in ids)
    if not all(c.holds_bits() or c.holds_codes() for c in others if c.holds_numbers):
        return None
    advice = (
        f"If it does, give fit weights={name!r}\n"
        "nb.study has no weights, so for it repeat the rows. Change them to:\n"
        + code_for_repeats(batch.source, batch.all_rows, name)
        + "\nIf it does not, it may number the rows, or be a measurement."
    )
    return DataIssue("frequencies", name, "may say how often each row comes", advice, (Gaussian(),))


def _row_numbers(column: ColumnCounts) -> DataIssue | None:
    if not column.whole or not column.whole.may_be_row_numbers(column.name):
        return None
    advice = "A row number says nothing about a new row, but this may be a measurement."
    return DataIssue("identifier", column.name, "looks like a row number", advice, (Gaussian(),))


def _doubtful_codes(column: ColumnCounts) -> DataIssue | None:
    """Codes that seldom repeat may be measurements."""
    values = len(column.numbers)
    cells = column.numbers.total()
    if values < 4 or cells >= 2 * values:
        return None
    detail = f"has {values} different small whole numbers in {cells} cells"
    advice = "They may be measurements, or codes for categories."
    return DataIssue("codes", column.name, detail, advice, (Gaussian(), Categorical()))


def _free_text(column: ColumnCounts) -> DataIssue:
    detail = f"has sentences, such as {quoted(next(iter(column.written_totals())))}"
    advice = "If it is free text, count its words with nb.Multinomial()."
    return DataIssue("identifier", column.name, detail, advice, (Multinomial(), Categorical()))


def _category_issue(column: ColumnCounts) -> DataIssue | None:
    """Categories that are really numbers or free text, or that are spelt in two ways."""
    values = column.value_totals()
    if column.is_by_value and are_spelt_numbers(values):
        return _spelt_numbers(column.name, values)
    if is_free_text(column.written_totals()):
        return _free_text(column)
    if spellings := spelt_two_ways(values):
        detail = f"has {listed(spellings[0])}"
        advice = "If they are one value, spell them alike."
        return DataIssue("spellings", column.name, detail, advice, (Categorical(),))
    return None


def _spelt_numbers(column: Column, values: Counter[Value]) -> DataIssue:
    texts = {value: value.strip() for value in values if isinstance(value, str)}
    numbers = [v for v, text in texts.items() if is_quantity(text) or is_made_of_numbers(text)]
    example = next((value for value in numbers if not has_form(texts[value])), numbers[0])
    detail = f"holds numbers as strings, such as {quoted(example)}"
    advice = "If they are measurements, convert each to one number, with no unit."
    if marks := sorted(texts.keys() - set(numbers)):
        detail += f", beside {listed(marks, 3)}"
        advice += " If a mark means missing, change it to None, or use na_values= in read_csv."
    is_plain = all(has_form(str(value).strip()) for value in values)
    kinds = (Gaussian(), Categorical()) if is_plain else (Categorical(),)
    return DataIssue("spelt_numbers", column, detail, advice, kinds)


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
    lines.append(f"To use {them}: {kinds_as_code(settings.kinds | first)}")
    if second := {column: kinds[1] for column, kinds in options.items() if len(kinds) > 1}:
        code = kinds_as_code(settings.kinds | first | second)
        lines.append(f"Or, to count {listed(second, MAX_NAMED)} as categories: {code}")
    return lines
