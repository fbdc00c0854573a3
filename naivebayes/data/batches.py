"""Training rows with their labels, a batch at a time, grouped by class."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Set
from itertools import islice
from typing import Any

from ..display.words import counted, quoted
from ..messages import not_among, place, placed, warn
from .cells import is_missing, present
from .rows import Row, cells_of, chunks, column_names, is_frame


def is_name(target: object) -> bool:
    """Whether a target names a column, and is not the labels themselves."""
    return isinstance(target, str) or not isinstance(target, Iterable)


def name_of(target: Any) -> Any:
    """What to call the class in a table."""
    return target if is_name(target) else "class"


def as_labels(labels: Any, what: str = "target") -> Iterator[Any]:
    """Labels, one for each row in turn."""
    if is_name(labels) or is_frame(labels) or isinstance(labels, (Mapping, Set)):
        raise TypeError(
            f"{what} must give one label for each row, in order, as a list does; "
            f"it is a {type(labels).__name__}."
        )
    plain: Iterable[Any] = labels.tolist() if hasattr(labels, "tolist") else labels
    return iter(plain)


class Batch:
    """Some rows and their labels. `start` is the position of the first among all the rows."""

    def __init__(self, rows: list[Row], labels: list[Any], start: int) -> None:
        self.rows, self.labels, self.start = rows, labels, start
        self.columns = column_names(rows)
        groups = defaultdict(list)
        for row, label in zip(rows, labels, strict=True):
            try:
                groups[label].append(row)
            except TypeError:
                raise TypeError(
                    f"A label must be one value, such as a word or a number, and {quoted(label)} "
                    "is not. Give a flat list of labels."
                ) from None
        self.groups: dict[Any, list[Row]] = {
            label.item() if hasattr(label, "item") else label: group  # NumPy's, made plain
            for label, group in groups.items()
            if not is_missing(label)
        }

    def __len__(self) -> int:
        return sum(map(len, self.groups.values()))

    def drop_incomplete(self, columns: Collection[Any]) -> int:
        """Leave out each row that lacks one of the columns, and say how many did."""
        before, groups = len(self), {}
        for label, rows in self.groups.items():
            if kept := [row for row in rows if not any(map(is_missing, map(row.get, columns)))]:
                groups[label] = kept
        self.groups = groups
        return before - len(self)

    def kept(self) -> list[Row]:
        """The rows that are not left out, in their first order."""
        if len(self) == len(self.rows):
            return self.rows
        ids = {id(row) for rows in self.groups.values() for row in rows}
        return [row for row in self.rows if id(row) in ids]

    def count_by_class(
        self, column: Any, count: Callable[[list[Any]], Mapping[Any, Any]]
    ) -> Iterator[tuple[Any, Mapping[Any, Any]]]:
        """Each class, with `count` of those of its cells that are not missing."""
        for label, rows in self.groups.items():
            cells = present(cells_of(rows, column))
            try:
                counts = count(cells) if cells else {}
            except (ValueError, TypeError) as error:
                raise self._blame(column, count, rows) or error from None
            yield label, counts

    def _blame(self, column: Any, count: Any, rows: list[Row]) -> Exception | None:
        """Try the cells one at a time, to say which is at fault."""
        for row in rows:
            try:
                if not is_missing(cell := row.get(column)):
                    count([cell])
            except (ValueError, TypeError) as error:
                index = self.start + list(map(id, self.rows)).index(id(row))
                return placed(error, f"{place(index)}, column {quoted(column)}")
        return None


def batches(rows: Any, target: Any, needs: Collection[Any] = ()) -> Iterator[Batch]:
    """The rows in batches. Refuses, by the end, if no row had a label or a column it `needs`."""
    labels = None if is_name(target) else as_labels(target)
    columns: dict[Any, None] = {}
    total = labelled = given = 0
    for chunk in chunks(rows):
        found = cells_of(chunk, target) if labels is None else list(islice(labels, len(chunk)))
        total, given = total + len(chunk), given + len(found)
        if given == total:
            batch = Batch(chunk, found, total - len(chunk))
            columns |= batch.columns
            labelled += len(batch)
            yield batch
    if not total:
        raise ValueError("There are no rows. (A generator is empty once it has been read.)")
    if given < total or (labels is not None and list(islice(labels, 1))):
        raise ValueError(
            f"There are {counted(total, 'row')} but {given if given < total else 'more'} labels. "
            "Give one label for each row, or the name of the column that holds them."
        )
    for column in [*needs, target] if labels is None else needs:
        if column not in columns:
            raise ValueError(not_among(column, columns))
    if not labelled:
        raise ValueError(f"No row has a label: {quoted(name_of(target))} is missing in every one.")
    if labelled < total:
        warn(f"Left out {counted(total - labelled, 'row')} with no label.")
