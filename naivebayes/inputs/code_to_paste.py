"""Code for a message to give as its fix, written for the shape of rows that the user has."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .cells import Column, is_number
from .identifiers import WholeNumbers, name_says_id
from .shapes import Row, cells_of, column_names, is_frame, is_list, is_name


class Source(NamedTuple):
    """The user's own arguments."""

    rows: Any
    target: Any
    ignore: Any


def code_for_texts(source: Source, sample: list[Row]) -> str:
    """Code that turns each of the user's rows into one text of word counts."""
    rows, pairs = _code_for_rows(source, sample)
    target = source.target
    unused = [target, *source.ignore] if is_name(target) else [*source.ignore]
    first = next(iter(column_names(sample)), None)
    if first not in unused and _names_the_rows(first, sample):
        unused.append(first)
    text = f"dict({pairs})"
    if unused:
        text = f"{{word: n for word, n in {pairs} if word not in {unused!r}}}"
    then = ", and remove ignore=" if source.ignore else ""
    label = f", {target!r}: row[{target!r}]" if is_name(target) else ""
    return f"[{{'text': {text}{label}}} for row in {rows}]{then}"


def code_for_repeats(source: Source, sample: list[Row], column: Column) -> str:
    """Code that repeats each of the user's rows as often as a column says."""
    rows, pairs = _code_for_rows(source, sample)
    times = f"for _ in range(int(row[{column!r}]))"
    code = f"[{{c: cell for c, cell in {pairs} if c != {column!r}}} for row in {rows} {times}]"
    if not is_name(source.target):
        code += f"\nand the labels to [label for row, label in zip({rows}, labels) {times}]"
    return code


def _code_for_rows(source: Source, sample: list[Row]) -> tuple[str, str]:
    """Code for the user's `rows` as a list, and for the (name, cell) pairs of one `row`."""
    given = source.rows
    are_lists = is_list(given[0]) if isinstance(given, Sequence) else 0 in column_names(sample)
    if is_frame(given):
        return "rows.to_dict('records')", "row.items()"
    if isinstance(given, Mapping):
        return "[dict(zip(rows, cells)) for cells in zip(*rows.values())]", "row.items()"
    if are_lists and isinstance(source.target, str):
        return "[dict(zip(rows[0], cells)) for cells in rows[1:]]", "row.items()"
    return "rows", "enumerate(row)" if are_lists else "row.items()"


def _names_the_rows(column: Column, sample: list[Row]) -> bool:
    cells = cells_of(sample, column)
    if not all(map(is_number, cells)):
        return all(isinstance(cell, str) for cell in cells)
    whole = WholeNumbers()
    whole.add(cells)
    is_named = name_says_id(column, column_names(sample)) and not whole.repeat()
    return is_named or whole.may_be_row_numbers(column)
