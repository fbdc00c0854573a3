"""Lines that look like something else: a title, data for a header, a row of totals."""

import math
import re
from typing import Any

from ..inputs.cells import is_number, is_numeral
from ..inputs.messages import warn
from ..results.words import listed, quoted
from .records import Record

TOTAL = re.compile(
    r"(grand |sub ?)?(totals?|totale?s?|totaux|totaal|sum|summe|summa|suma|soma|gesamt\w*|average"
    r"|mean|razem|итого|всего|合計|合计|総計|总计)( \w+)?:?",
    re.IGNORECASE,
)


def _filled(record: Record) -> int:
    return len(record.cells) - record.cells.count("")


def count_title_lines(records: list[Record], path: str, names: list[Any] | None) -> int:
    """How many rows stand above the table. A warning says so where that is in any doubt."""
    sample = records[:100]
    width = max(map(_filled, sample), default=0)
    if width < 2 or (names and len(names) < 2):
        return 0
    if names:  # only a line of one cell is sure not to be a row
        if start := next(place for place, record in enumerate(sample) if len(record.cells) > 1):
            warn(f"In {path}, the text above line {records[start].line} is passed over as a title.")
        return start

    def is_title(record: Record) -> bool:
        # A header over columns of row numbers has one name too, but in its last cell.
        return _filled(record) == 1 and not any(record.cells[width - 1 :])

    start = next(place for place, record in enumerate(sample) if not is_title(record))
    full = next(place for place, record in enumerate(sample) if _filled(record) == width)
    if start < full <= 10 and _is_header(sample, full):
        start, sure = full, False
    elif 0 < start <= 10 and len(records) > start + 1:
        above, header = sample[start - 1], sample[start]
        sure = width > 2 or len(above.cells) == 1 or header.line > above.line + 1
        sure = (sure and start < 3) or _is_header(sample, start)
    else:
        return 0
    if not sure:
        warn(
            f"In {path}, line {records[0].line} is passed over as a title, and line "
            f"{records[start].line} is taken as the header. If it is not, name every column."
        )
    return start


def _is_header(sample: list[Record], place: int) -> bool:
    """Whether a row is no data, and is set apart or has words over numbers or a few categories."""
    header, below = sample[place], [record.cells for record in sample[place + 1 :]]
    named = [(c, name) for c, name in enumerate(header.cells) if name]
    pairs = [(name, [row[c] for row in below if c < len(row) and row[c]]) for c, name in named]
    if not below or any(is_numeral(name) or name in cells for name, cells in pairs):
        return False
    gap_above = place > 0 and header.line > sample[place - 1].line + 1
    if gap_above and sample[place + 1].line == header.line + 1:
        return True
    columns = (cells for _, cells in pairs if cells)
    return any(all(map(is_numeral, each)) or 4 * len(set(each)) <= len(each) for each in columns)


def check_header(
    header: Record,
    columns: dict[Any, list[str]],
    typed: dict[Any, list[Any]],
    records: list[Record],
    path: str,
) -> None:
    """Warn of each line that may not be what it was read as."""
    names = [str(name).casefold() for name in header.cells if name != ""]
    repeats = [
        line
        for line, cells in records
        if cells[header.cells[0] == ""].casefold().lstrip("\ufeff") == names[0]
        and [cell.casefold().lstrip("\ufeff") for cell in cells if cell] == names
    ]
    for line in repeats:
        fix = "Delete the line." if header.line else "If it is a header, leave out names=."
        warn(
            f"{path}, line {line}, repeats the columns' names and is read as a row. {fix}", "names"
        )
    if header.line and not repeats and _looks_like_data(columns, typed):
        warn(
            f"{path}, line {header.line}, is taken as the header but looks like data: "
            f"{listed(columns, 4)}. If the file has no header, pass names=[...]."
        )
    elif not header.line and not repeats and _starts_with_no_row(records[:100], typed):
        warn(
            f"{path}, line {records[0].line}, looks like a header or title, and is read as a row: "
            f"{listed(records[0].cells, 4)}. Delete the line, or leave out names=."
        )
    elif header.line and header.cells[0] and _filled(records[0]) == len(columns) >= len(names) + 2:
        warn(f"{path}, line {header.line}, names few columns. If it is a title, delete it.")
    if len(records) > 2 and (what := _last_row_is(typed, records)):
        warn(
            f"{path}, line {records[-1].line}, looks like {what} and is read as a row: "
            f"{quoted(next(filter(None, records[-1].cells)))}. Delete the line, or use rows[:-1]."
        )


def _starts_with_no_row(sample: list[Record], typed: dict[Any, list[Any]]) -> bool:
    lone = [place for place, record in enumerate(sample) if _filled(record) == 1]
    complete = all(cells[0] is not None for cells in typed.values())
    return (len(typed) > 2 and lone == [0]) or (complete and _is_header(sample, 0))


def _looks_like_data(columns: dict[Any, list[str]], typed: dict[Any, list[Any]]) -> bool:
    numeric = any(is_numeral(name) and any(map(is_number, typed[name])) for name in columns)
    return numeric or 2 * sum(name in cells for name, cells in columns.items()) >= len(columns)


def _last_row_is(typed: dict[Any, list[Any]], records: list[Record]) -> str:
    """ "totals", "a note" or nothing."""
    sums = []
    for *above, last in typed.values():
        if isinstance(last, str) and TOTAL.fullmatch(last) and last not in above:
            return "totals"
        if is_number(last):
            parts = [float(cell) for cell in above if cell]
            sums.append(len(parts) > 2 and math.isclose(sum(parts), last, rel_tol=1e-6))
    if sums and all(sums):
        return "totals"
    lone = [_filled(record) == 1 for record in records[-20:]]
    return "a note" if len(typed) > 2 and lone[-1] and not any(lone[:-3]) else ""
