"""Rows with their labels, a batch at a time."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from itertools import chain, compress, islice, repeat
from typing import Any, NamedTuple, TypeVar

from ..display.words import counted, quoted
from ..results.python_types import unwrapped
from .cells import Column, Label, is_missing, is_number, present
from .code_to_paste import Source, code_for_texts
from .messages import ErrorsIn, not_among, row_number, warn
from .shapes import (
    NO_ROWS,
    ROWS_FIRST,
    TEXT,
    Row,
    cells_of,
    chunks,
    column_names,
    index_of,
    is_frame,
    is_name,
    is_series,
)

LINES_OF_A_TABLE = (
    "Each string is taken as one text. If these are the lines of a table, or an open file, get its "
    "rows with nb.read_csv(path). If they are texts, give the labels as a list."
)
T = TypeVar("T")


def name_of(target: Any) -> Any:
    """What to call the class in a table."""
    return target if is_name(target) else "class"


def as_labels(labels: Any, rows: Any = None, what: str = "target") -> Iterator[Any]:
    """Labels, or weights: one for each of the rows in turn."""
    if is_name(labels) or is_frame(labels) or isinstance(labels, (Mapping, Set)):
        message = (
            f"{what} must give one value for each row, in order, as a list or one column does; "
            f"it is a {type(labels).__name__}."
        )
        raise TypeError(f"{message} {ROWS_FIRST}" if what == "target" else message)
    if is_series(labels) and (theirs := index_of(rows)) is not None:
        ours = list(labels.index)
        if ours != theirs and len(ours) == len(theirs) and set(ours) == set(theirs):
            these = "weights" if what == "weights" else "labels"
            index = "pd.DataFrame(rows).index" if isinstance(rows, Mapping) else "rows.index"
            raise ValueError(
                f"The {these} have the same index as the rows, but in another order. To pair them "
                f"by index, give {these}.loc[{index}]. To pair them by position, give "
                f"list({these})."
            )
    plain: Iterable[Any] = labels.tolist() if hasattr(labels, "tolist") else labels
    return iter(plain)


def grouped(items: Iterable[T], labels: Iterable[Any]) -> dict[Any, list[T]]:
    """label -> its items. Those with no label are left out."""
    groups = defaultdict(list)
    try:
        for item, label in zip(items, labels, strict=True):
            groups[label].append(item)
    except TypeError:
        raise TypeError(
            f"A label must be one value, such as a word or a number, and {quoted(label)} "
            f"is not. Give a flat list of labels. {ROWS_FIRST}"
        ) from None
    return {unwrapped(label): group for label, group in groups.items() if not is_missing(label)}


class LoneCount(TypeError):
    """A number stands where a text must be, so the table may have a column for each word."""


class Group(NamedTuple):
    """One column's cells in the rows that have one label and one weight. None is missing."""

    label: Label
    weight: int
    cells: list[Any]


class Batch:
    """A chunk of rows with their labels. `rows` and `labels` leave out the rows with no label.

    `start` is the position of the first row among all the rows. `weights` says how often each of
    `rows` comes, and is None if the user gave none.
    """

    def __init__(
        self,
        rows: list[Row],
        labels: list[Any],
        weights: list[int] | None,
        start: int,
        source: Source,
    ) -> None:
        self.all_rows = rows
        self.all_labels = labels
        self.start = start
        self.source = source
        self.columns = column_names(rows)
        self._take(rows, labels, weights)
        if sum(map(len, self._groups.values())) < len(rows):
            self.keep(not is_missing(label) for label in labels)

    def _take(self, rows: list[Row], labels: list[Any], weights: list[int] | None) -> None:
        self.rows = rows
        self.labels = labels
        self.weights = weights
        self._groups = _by_label_and_weight(rows, labels, weights)
        # If most rows lack most columns, an index saves looking through them all for each one.
        self._places: dict[Any, list[int]] = defaultdict(list)
        if 4 * sum(map(len, rows)) < len(rows) * len(self.columns):
            for place, row in enumerate(rows):
                for column in row:
                    self._places[column].append(place)

    def keep(self, wanted: Iterable[bool]) -> None:
        """Leave out each row that is not wanted."""
        marks = list(wanted)
        weights = self.weights and list(compress(self.weights, marks))
        self._take(list(compress(self.rows, marks)), list(compress(self.labels, marks)), weights)

    def cells(self, column: Column) -> list[Any]:
        """A column's cells in the rows as they were written, without the missing ones."""
        rows = [self.rows[place] for place in self._places[column]] if self._places else self.rows
        return present(cells_of(rows, column))

    def first_cells(self, column: Column, most: int) -> list[Any]:
        """The first of those cells, if each row is repeated as its weight says."""
        if self.weights is None:
            return self.cells(column)[:most]
        pairs = zip(cells_of(self.rows, column), self.weights, strict=True)
        repeats = (
            repeat(cell, min(weight, most)) for cell, weight in pairs if not is_missing(cell)
        )
        return list(islice(chain.from_iterable(repeats), most))

    def groups(self, column: Column) -> list[Group]:
        """A column's cells, by class and weight. Rows that come 0 times are left out."""
        groups = self._groups
        if self._places:
            places = self._places[column]
            rows = [self.rows[place] for place in places]
            labels = [self.labels[place] for place in places]
            weights = self.weights and [self.weights[place] for place in places]
            groups = _by_label_and_weight(rows, labels, weights)
        return [
            Group(label, weight, present(cells_of(rows, column)))
            for (label, weight), rows in groups.items()
            if weight
        ]

    def label_groups(self) -> list[Group]:
        """The labels themselves, grouped as a column's cells are."""
        groups = self._groups.items()
        return [Group(label, n, [label] * len(rows)) for (label, n), rows in groups if n]

    @contextmanager
    def naming_bad_cell(self, column: Any, count: Callable[[list[Any]], object]) -> Iterator[None]:
        """If counting a column fails, try its cells one at a time, to say which one is wrong."""
        try:
            yield
        except (ValueError, TypeError) as error:
            failure = error
        else:
            return
        kept = set(map(id, self.rows))
        for index, row in enumerate(self.all_rows, self.start):
            if id(row) in kept and not is_missing(row.get(column)):
                with ErrorsIn(f"{row_number(index)}, column", column):
                    try:
                        count([row[column]])
                    except LoneCount as error:
                        fix = "If each column counts a word, make one text of each row"
                        raise TypeError(
                            f"{error} {fix}: {code_for_texts(self.source, self.all_rows)}"
                        ) from None
        raise failure


def _by_label_and_weight(
    rows: list[Row], labels: list[Any], weights: list[int] | None
) -> dict[tuple[Label, int], list[Row]]:
    if weights is None:
        return {(label, 1): own for label, own in grouped(rows, labels).items()}
    groups = defaultdict(list)
    for label, pairs in grouped(zip(rows, weights, strict=True), labels).items():
        for row, weight in pairs:
            groups[label, weight].append(row)
    return groups


def batches(
    rows: Any,
    target: Any,
    needs: Iterable[Any] = (),
    labels_needed: bool = True,
    ignore: Any = (),
    weights: Any = None,
) -> Iterator[Batch]:
    """The rows with their labels and any weights, a chunk at a time.

    After the last, it refuses rows that lack a column in `needs`, and warns of any with no label.
    """
    source = Source(rows, target, ignore)
    label_list = None if is_name(target) else as_labels(target, rows)
    weight_list = None if is_name(weights) else as_labels(weights, rows, "weights")
    stream = chunks(rows, target)
    columns: dict[Any, None] = {}
    target_cell = ""  # where the target stands, if it is a cell and not a column's name
    total = 0
    labelled = 0

    def one_for_each(chunk: list[Row], column: Column, listed: Any, noun: str) -> list[Any]:
        found = cells_of(chunk, column) if listed is None else list(islice(listed, len(chunk)))
        if len(found) < len(chunk):
            raise _uneven(total + len(chunk) + sum(map(len, stream)), total + len(found), noun)
        return found

    for chunk in stream:
        labels = one_for_each(chunk, target, label_list, "label")
        times = None
        if weights is not None:
            if weight_list is None and not total and weights not in column_names(chunk):
                raise ValueError(f"In weights=: {not_among(weights, column_names(chunk))}")
            times = _checked_weights(
                one_for_each(chunk, weights, weight_list, "weight"), labels, total
            )
        batch = Batch(chunk, labels, times, total, source)
        columns.update(batch.columns)
        if isinstance(target, str) and target not in columns:
            target_cell = target_cell or _find_cell(target, batch)
        total += len(chunk)
        labelled += len(batch.rows)
        yield batch
    if not total:
        raise ValueError(NO_ROWS)
    for listed, noun in ((label_list, "label"), (weight_list, "weight")):
        if listed is not None and list(islice(listed, 1)):
            raise _uneven(total, "more", noun)
    for column in [*needs, target] if labels_needed and is_name(target) else needs:
        if column not in columns:
            if column is target and target_cell:
                raise ValueError(target_cell)
            advice = f" {LINES_OF_A_TABLE}" if columns.keys() == {TEXT} else ""
            raise ValueError(not_among(column, columns) + advice)
    if labels_needed and not labelled:
        raise ValueError(f"No row has a label: {quoted(name_of(target))} is missing in all.")
    if labelled < total:
        warn(f"Left out {counted(total - labelled, 'row')} with no label.")


def _checked_weights(weights: list[Any], labels: list[Any], start: int) -> list[int]:
    """The weights as ints. A row with no label is left out, so it needs none."""
    checked = []
    for index, (weight, label) in enumerate(zip(weights, labels, strict=True), start):
        if is_missing(label):
            checked.append(0)
        elif is_number(weight) and weight == weight and 0 <= weight < math.inf and weight % 1 == 0:
            checked.append(int(weight))
        else:
            raise ValueError(
                f"The weight of {row_number(index)} is {quoted(weight)}. A weight says how often "
                "its row comes, so make it a whole number, 0 or more."
            )
    return checked


def _find_cell(target: str, batch: Batch) -> str:
    """The refusal of a target that is a cell of the first three rows or the first column; or ""."""
    for index, row in enumerate(batch.all_rows, batch.start):
        for column, cell in islice(row.items(), None if index < 3 else 1):
            if isinstance(cell, str) and cell == target:
                return (
                    f"There is no column {quoted(target)}, but it is a cell, in {row_number(index)}"
                    f", column {quoted(column)}. If that row is the header, the line above it may "
                    "be a title: delete the lines above the header. If the table is on its side, "
                    "write it again with the names of the features across the top."
                )
    return ""


def _uneven(rows: int, given: int | str, noun: str) -> ValueError:
    return ValueError(
        f"There are {counted(rows, 'row')} but {given} {noun}s. Give one {noun} for each row, or "
        "the name of the column that holds them."
    )
