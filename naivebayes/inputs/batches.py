"""Rows with their labels, a batch at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from itertools import compress, islice
from typing import Any, TypeVar

from ..display.words import counted, quoted
from ..results.python_types import unwrapped
from .cells import is_missing, present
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
    """Labels, one for each of the rows in turn."""
    if is_name(labels) or is_frame(labels) or isinstance(labels, (Mapping, Set)):
        message = (
            f"{what} must give one label for each row, in order, as a list or one column does; "
            f"it is a {type(labels).__name__}."
        )
        raise TypeError(f"{message} {ROWS_FIRST}" if what == "target" else message)
    if is_series(labels) and hasattr(rows, "iloc"):
        ours = list(labels.index)
        theirs = list(rows.index)
        if ours != theirs and len(ours) == len(theirs) and set(ours) == set(theirs):
            raise ValueError(
                "The labels have the same index as the rows, but in another order. To pair them by "
                "index, give labels.loc[rows.index]. To pair them by position, give list(labels)."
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


class Batch:
    """A chunk of rows with their labels. `rows` and `labels` leave out the rows with no label.

    `start` is the position of the first row among all the rows.
    """

    def __init__(self, rows: list[Row], labels: list[Any], start: int, source: Source) -> None:
        self.all_rows = rows
        self.all_labels = labels
        self.start = start
        self.source = source
        self.columns = column_names(rows)
        self._take(rows, labels)
        if sum(map(len, self._groups.values())) < len(rows):
            self.keep(not is_missing(label) for label in labels)

    def _take(self, rows: list[Row], labels: list[Any]) -> None:
        self.rows = rows
        self.labels = labels
        self._groups = grouped(rows, labels)
        # If most rows lack most columns, an index saves looking through them all for each one.
        self._places: dict[Any, list[int]] = defaultdict(list)
        if 4 * sum(map(len, rows)) < len(rows) * len(self.columns):
            for place, row in enumerate(rows):
                for column in row:
                    self._places[column].append(place)

    def keep(self, wanted: Iterable[bool]) -> None:
        """Leave out each row that is not wanted."""
        marks = list(wanted)
        self._take(list(compress(self.rows, marks)), list(compress(self.labels, marks)))

    def cells(self, column: Any) -> list[Any]:
        """A column's cells in the order of the rows, without the missing ones."""
        rows = [self.rows[place] for place in self._places[column]] if self._places else self.rows
        return present(cells_of(rows, column))

    def cells_by_class(self, column: Any) -> dict[Any, list[Any]]:
        """class -> its cells in a column, without the missing ones."""
        groups = self._groups
        if self._places:
            places = self._places[column]
            found = grouped((self.rows[p] for p in places), (self.labels[p] for p in places))
            groups = {label: found.get(label, []) for label in groups}
        return {label: present(cells_of(rows, column)) for label, rows in groups.items()}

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


def batches(
    rows: Any, target: Any, needs: Iterable[Any] = (), labels_needed: bool = True, ignore: Any = ()
) -> Iterator[Batch]:
    """The rows and their labels, a chunk at a time.

    After the last, it refuses rows that lack a column in `needs`, and warns of any with no label.
    """
    labels = None if is_name(target) else as_labels(target, rows)
    stream = chunks(rows, target)
    columns: dict[Any, None] = {}
    total = 0
    labelled = 0
    for chunk in stream:
        found = cells_of(chunk, target) if labels is None else list(islice(labels, len(chunk)))
        if len(found) < len(chunk):
            raise _uneven(total + len(chunk) + sum(map(len, stream)), total + len(found))
        batch = Batch(chunk, found, total, Source(rows, target, ignore))
        columns |= batch.columns
        total = total + len(chunk)
        labelled = labelled + len(batch.rows)
        yield batch
    if not total:
        raise ValueError(NO_ROWS)
    if labels is not None and list(islice(labels, 1)):
        raise _uneven(total, "more")
    for column in [*needs, target] if labels_needed and is_name(target) else needs:
        if column not in columns:
            advice = f" {LINES_OF_A_TABLE}" if columns.keys() == {TEXT} else ""
            raise ValueError(not_among(column, columns) + advice)
    if labels_needed and not labelled:
        raise ValueError(f"No row has a label: {quoted(name_of(target))} is missing in all.")
    if labelled < total:
        warn(f"Left out {counted(total - labelled, 'row')} with no label.")


def _uneven(rows: int, labels: int | str) -> ValueError:
    return ValueError(
        f"There are {counted(rows, 'row')} but {labels} labels. Give one label for each row, or "
        "the name of the column that holds them."
    )
