"""Training rows with their labels, a batch at a time."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import compress, islice, repeat
from operator import eq
from typing import Any

from ..results.words import counted, quoted
from .cells import is_missing, present
from .labels import as_labels, grouped, is_name, name_of
from .messages import ErrorsIn, not_among, row_number, warn
from .rows import Row, cells_of, chunks, column_names


class Batch:
    """Some labelled rows. `start` is the position of the first among all the rows."""

    def __init__(self, rows: list[Row], labels: list[Any], start: int) -> None:
        self.all_rows, self.all_labels, self.start = rows, labels, start
        self.columns = column_names(rows)
        self._take(rows, labels)
        if sum(map(len, self._groups.values())) < len(rows):
            self.keep(not is_missing(label) for label in labels)

    def _take(self, rows: list[Row], labels: list[Any]) -> None:
        self.rows, self.labels, self._groups = rows, labels, grouped(rows, labels)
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
        """A column's cells in the order of the rows, less those that are missing."""
        rows = [self.rows[place] for place in self._places[column]] if self._places else self.rows
        return present(cells_of(rows, column))

    def cells_by_class(self, column: Any) -> dict[Any, list[Any]]:
        """class -> its cells in a column, less those that are missing."""
        groups = self._groups
        if self._places:
            places = self._places[column]
            found = grouped((self.rows[p] for p in places), (self.labels[p] for p in places))
            groups = {label: found.get(label, []) for label in groups}
        return {label: present(cells_of(rows, column)) for label, rows in groups.items()}

    def equals_labels(self, column: Any) -> bool:
        """Whether a column holds the label in every row."""
        with suppress(TypeError, ValueError):  # pandas.NA and arrays are neither equal nor unequal
            return all(map(eq, map(dict.get, self.rows, repeat(column)), self.labels))
        return False

    @contextmanager
    def naming_bad_cell(self, column: Any, count: Callable[[list[Any]], object]) -> Iterator[None]:
        """If counting a column fails, try its cells one at a time, to say which is at fault."""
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
                    count([row[column]])
        raise failure


def batches(
    rows: Any, target: Any, needs: Collection[Any] = (), labels_needed: bool = True
) -> Iterator[Batch]:
    """The rows in batches. It refuses, by the end, if no row had a label or a column it `needs`."""
    labels = None if is_name(target) else as_labels(target, rows)
    columns: dict[Any, None] = {}
    total = labelled = given = 0
    for chunk in chunks(rows):
        found = cells_of(chunk, target) if labels is None else list(islice(labels, len(chunk)))
        total, given = total + len(chunk), given + len(found)
        if given == total:
            batch = Batch(chunk, found, total - len(chunk))
            columns |= batch.columns
            labelled += len(batch.rows)
            yield batch
    if not total:
        raise ValueError("There are no rows. (A generator is empty once it has been read.)")
    if given < total or (labels is not None and list(islice(labels, 1))):
        raise ValueError(
            f"There are {counted(total, 'row')} but {given if given < total else 'more'} labels. "
            "Give one label for each row, or the name of the column that holds them."
        )
    for column in [*needs, target] if labels is None and labels_needed else needs:
        if column not in columns:
            raise ValueError(not_among(column, columns))
    if labels_needed and not labelled:
        raise ValueError(f"No row has a label: {quoted(name_of(target))} is missing in every one.")
    if labelled < total:
        warn(f"Left out {counted(total - labelled, 'row')} with no label.")
