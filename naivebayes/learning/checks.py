"""Doubts about training data, for `fit`, the working, `check` and `diagnose` alike."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from typing import Any, NamedTuple

from ..arithmetic.exact import unwrapped
from ..display.words import figure, listed, quoted
from ..inputs.arguments import is_two_way
from ..inputs.cells import canonical_key, is_number, is_numeral
from ..inputs.messages import warn
from ..inputs.rows import ROWS_FIRST
from ..likelihoods.inference import SAMPLE, as_code, infer_kind, is_sentence, second_guess
from ..likelihoods.protocol import Kind
from .counts import NumbersSeen, TrainingCounts
from .settings import Settings

MAX_CATEGORIES = 10  # more than this, in over half the cells, are hardly categories
ROW_NUMBER_CELLS = 10  # that show a column which only rises to be a row number
COUNTING_CELLS = 5  # or that do so if it has no gap, from 0 or 1
MIN_CELLS = 4  # that can show most of a column's cells to differ
Seen = tuple[list[Any], int]  # a column's different values, and its number of cells


class DataIssue(NamedTuple):
    """What kind of trouble a column has, what was seen, and the mend. `fit` refuses a grave one."""

    kind: str
    column: Any
    detail: str
    mend: str
    grave: bool = False


def find_issues(training: TrainingCounts) -> list[DataIssue]:
    """Every doubt about what has been counted."""
    if not training.classes:
        return []
    values = {column: _values(column, training) for column in training.kinds}
    if words := _word_list(values, training):
        return [*_labels(training), *words]
    return [*_labels(training), *_categories(values, training), *number_doubts(training)]


def in_few_lines(found: list[DataIssue]) -> Iterator[str]:
    """One line for all the doubts that share a mend."""
    groups = defaultdict(list)
    for issue in found:
        groups[issue.mend].append(issue)
    for mend, (first, *others) in groups.items():
        line = f"{quoted(first.column)} {first.detail}."
        if others:
            line += f" The same goes for {listed([issue.column for issue in others])}."
        yield f"{line} {mend}".replace(" \n", "\n")


def _values(column: Any, training: TrainingCounts) -> Seen:
    if numbers := training.guessed.get(column):
        return numbers.values or [], numbers.cells
    kind, rows = training.kinds[column], training.counts[column].values()
    if kind.reads_text or kind.reads_numbers:
        return [], 0
    return list(dict.fromkeys(chain(*rows))), sum(map(Counter.total, rows))


def _too_varied(different: int, cells: int) -> bool:
    return different > MAX_CATEGORIES and 2 * different > cells


def _labels(training: TrainingCounts) -> Iterator[DataIssue]:
    classes, target = training.classes, training.target
    measured = all(map(is_number, classes)) and any(label % 1 for label in classes)
    if _too_varied(len(classes), classes.total()) or (measured and len(classes) > MAX_CATEGORIES):
        detail = f"has {len(classes):,} different labels in {classes.total():,} rows"
        mend = "Is it the class? Cut a measurement into a few classes first, such as low and high."
        if not training.named:
            mend += f" {ROWS_FIRST}"
        yield DataIssue("labels", target, detail, mend)
    spellings: dict[Any, Any] = {}
    for label in classes:
        if (twin := spellings.setdefault(canonical_key(label), label)) is not label:
            detail = f"has the labels {quoted(twin)} and {quoted(label)}, counted as two classes"
            yield DataIssue("labels", target, detail, "If they are one, spell them alike.")
            break
    if len(classes) > 1 and (leaks := training.same_as_labels):
        mend = f"Leave it out: {ignoring(leaks, training.settings)}"
        detail = "equals the label in every row, so the model would learn from the answer"
        yield from (DataIssue("leak", column, detail, mend) for column in leaks)


def _word_list(values: dict[Any, Seen], training: TrainingCounts) -> list[DataIssue]:
    """Most columns are only ever True or 1, or else missing: the rows list the words present."""
    rows = training.classes.total()
    ticks = [column for column, (seen, cells) in values.items() if seen == [1] and cells < rows]
    if len(ticks) < 2 or 2 * len(ticks) <= len(values):
        return []
    detail = "is only ever 1 or True, or else missing, and a missing cell teaches nothing"
    mend = f"If each row lists the words that it has, make it one text: {training.as_texts}"
    return [DataIssue("word_list", column, detail, mend) for column in ticks]


def _categories(values: dict[Any, Seen], training: TrainingCounts) -> Iterator[DataIssue]:
    """Guessed categories that look like IDs, free text, or decimals left as strings."""
    guessed = [column for column, numbers in training.guessed.items() if numbers is None]
    found = [issue for column in guessed if (issue := _category(column, *values[column]))]
    for grave in sorted({issue.grave for issue in found}):
        group = [issue for issue in found if issue.grave == grave]
        kinds = {issue.column: second_guess(values[issue.column][0]) for issue in group}
        mend = (
            f"\nState the kind: {stating(kinds, training.settings)}\n"
            f"Or leave out IDs and names: {ignoring(list(kinds), training.settings)}\n"
            "(Multinomial is for free text, and Categorical for true categories. Gaussian is "
            "for numbers, which nb.read_csv converts, decimal commas too.)"
        )
        yield from (issue._replace(mend=mend) for issue in group)


def _category(column: Any, values: list[Any], cells: int) -> DataIssue | None:
    if len(values) <= MAX_CATEGORIES and not 2 * len(values) > cells >= MIN_CELLS:
        return None
    sample, grave = values[:SAMPLE], _too_varied(len(values), cells)
    texts = [value.strip() for value in sample if isinstance(value, str)]
    decimals = [text for text in texts if is_numeral(text) and set(text) & set(".,")]
    if 2 * len(decimals) > len(sample):
        detail = f"holds strings such as {quoted(decimals[0])}, which are counted as categories"
        return DataIssue("spelt_numbers", column, detail, "", grave)
    if grave or (2 * len(values) > cells and 2 * sum(map(is_sentence, texts)) > len(sample)):
        detail = f"has {len(values):,} different values in {cells:,} cells, such as "
        detail += f"{quoted(values[0])}, so counting them as categories teaches little"
        return DataIssue("identifier", column, detail, "", grave)
    if len(texts) == cells >= COUNTING_CELLS and _are_numbered(texts):
        return DataIssue("identifier", column, "counts the rows, like a row number", "")
    return None


def _are_numbered(texts: list[str]) -> bool:
    """Whether texts count from 0 or 1 with no gap, after one prefix, as D1 to D8 do."""
    parts = [part for text in texts if (part := re.fullmatch(r"(\D*)(\d{1,9})", text))]
    numbers = sorted(int(part[2]) for part in parts)
    runs = [list(range(first, first + len(texts))) for first in (0, 1)]
    return len({part[1] for part in parts}) == 1 and numbers in runs


def _is_row_number(seen: NumbersSeen, totals: Iterable[Counter[Any]]) -> bool:
    if not seen.rising or seen.cells < COUNTING_CELLS:
        return False
    # Whole numbers that rise to `last` add up to 1 + 2 + ... + last only if none is skipped.
    no_gap = 2 * sum(each["sum"] for each in totals) == seen.last * (seen.last + 1)
    return seen.cells >= ROW_NUMBER_CELLS or (no_gap and seen.cells - seen.last in (0, 1))


def number_doubts(training: TrainingCounts) -> Iterator[DataIssue]:
    """Guessed numbers that look like a row number or a code."""
    if not any(training.guessed.values()):
        return
    numeric = {column: numbers for column, numbers in training.guessed.items() if numbers}
    rising = {
        column: training.kinds[column]
        for column, seen in numeric.items()
        if _is_row_number(seen, training.counts[column].values())
    }
    if rising:
        mend = (
            f"Leave it out with {ignoring(list(rising), training.settings)}, "
            f"or keep it with {stating(rising, training.settings)}"
        )
        yield from (
            DataIssue("identifier", c, "only ever rises, like a row number", mend) for c in rising
        )
    if coded := {c: each for c, each in numeric.items() if c not in rising and each.is_coded}:
        constant = {column for column, numbers in numeric.items() if len(numbers.values or ()) == 1}
        others = training.kinds.keys() - coded.keys() - constant
        # Constant columns tell nothing as either kind, and with them a long mend may be shorter.
        kinds = dict.fromkeys((c for c in numeric if c not in others), infer_kind(None, []))
        setting = stating(kinds, training.settings) if others else "kinds=nb.Categorical()"
        mend = f"For a true measurement, state nb.Gaussian(). To count categories: {setting}"
        for column, numbers in coded.items():
            shown = f"holds only {listed(numbers.values or (), show=figure)}"
            seen = "is a pandas category" if numbers.category else f"{shown}, like a code"
            yield DataIssue("coded", column, f"{seen}, yet is taken as a bell curve", mend)


@contextmanager
def questioning(column: Any, table: Any, kind: Kind, settings: Settings) -> Iterator[None]:
    """Doubts about a typed table of categories, which is read inside this `with`."""
    spellings: dict[Any, dict[Any, None]] = defaultdict(dict)
    rows = table.values() if kind.reads_categories and is_two_way(table) else []
    for value, _ in chain(*(row.items() for row in rows)):
        spellings[canonical_key(value)][value] = None
    for twins in spellings.values():
        if len(twins) > 1 and all(sum(value in row for value in twins) < 2 for row in rows):
            warn(
                f"The table of {quoted(column)} has {listed(twins)}, taken as different values. If "
                "they are one, spell them alike. If not, list both for a class, as 0 if need be.",
                topic=("spelling", column),
            )
    normal = (
        f"If {quoted(column)} is a bell curve, give from_probabilities exactly 'mean', and 'stdev' "
        "or 'variance', for each class."
    )
    try:
        yield
    except ValueError as error:
        if "mean" in spellings:
            raise ValueError(f"{error} {normal}") from None
        raise
    if "mean" in spellings and settings.stated_kind(column) is None:
        warn(f"'mean' is taken as a category. {normal} If it is not, state nb.Categorical().")


# Mends: settings written out for the user to paste. Each keeps what the user had set already.

MAX_WRITTEN = 20  # columns of one kind; more become a comprehension


def ignoring(columns: list[Any], settings: Settings) -> str:
    """An `ignore=` that leaves out these columns too."""
    return f"ignore={_as_list([*settings.ignore, *columns])}"


def stating(kinds: Mapping[Any, Kind], settings: Settings) -> str:
    """A `kinds=` that gives these columns these kinds too."""
    columns_by_code: dict[str, list[Any]] = {}
    for column, kind in {**settings.kinds, **kinds}.items():
        columns_by_code.setdefault(as_code(kind), []).append(unwrapped(column))
    few, many = [], []
    for code, columns in columns_by_code.items():
        if len(columns) <= MAX_WRITTEN:
            few += [f"{column!r}: {code}" for column in columns]
        else:
            many.append(f"{{c: {code} for c in {_as_list(columns)}}}")
    if few:
        many.insert(0, f"{{{', '.join(few)}}}")
    return "kinds=" + " | ".join(many)


def _as_list(columns: list[Any]) -> str:
    """Code for a list of names: a range if they are many and numbered, as pixels are.

    >>> _as_list([f"pixel{n}" for n in range(784) if n != 5])
    "['pixel' + str(n) for n in range(0, 784) if n not in [5]]"
    """
    written = repr(list(map(unwrapped, columns)))
    parts = [re.fullmatch(r"(.*?)(0|[1-9][0-9]{0,4})", str(column)) for column in columns]
    prefixes = {
        part and (part[1], type(column)) for part, column in zip(parts, columns, strict=True)
    }
    if len(columns) <= MAX_WRITTEN or len(prefixes) > 1 or not (shared := prefixes.pop()):
        return written
    numbers = {int(part[2]) for part in parts if part}
    span = range(min(numbers), max(numbers) + 1)
    gaps = [n for n in span if n not in numbers]
    each = "n" if shared == ("", int) else f"{shared[0]!r} + str(n)"
    unless = f" if n not in {gaps}" if gaps else ""
    ranged = f"[{each} for n in {span}{unless}]"
    return min(written, ranged, key=len) if shared[1] is str or each == "n" else written
