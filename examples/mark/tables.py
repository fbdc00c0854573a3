"""Reading a CSV file as a spreadsheet may have saved it. Every cell stays text."""

import csv
import re
from collections.abc import Collection, Iterator
from pathlib import Path

Cells = dict[str, str]  # column -> what is in it


def whole(text: str) -> int | None:
    """Return the whole number in a cell such as 7, 07 or 7.0."""
    match = re.fullmatch(r"(\d{1,9})([.,]0{1,2})?", text)
    return int(match[1]) if match else None


def read_table(
    path: Path, needed: list[str], optional: Collection[str] = ()
) -> Iterator[tuple[str, Cells]]:
    """Yield the place and the cells of each line that has anything in these columns."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            lines = file.readlines()
    except UnicodeDecodeError:
        raise ValueError(f'{path} is not UTF-8. Save it as "CSV UTF-8".') from None
    start, delimiter = _find_header(path, lines)
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    place = f"{path}, line {start + 1}"
    try:
        header = [name.strip().lower() for name in next(reader)]
        if missing := [name for name in needed if name not in header]:
            raise ValueError(f"{place} has no column {missing[0]!r}. Add it, or correct its name.")
        used = {*needed, *optional}
        if twice := [name for name in sorted(used) if header.count(name) > 1]:
            raise ValueError(f"{place} has two columns called {twice[0]!r}. Rename one.")
        while True:
            place = f"{path}, line {start + reader.line_num + 1}"  # a cell may have line breaks
            if (row := next(reader, None)) is None:
                return
            if len(row) > len(header):
                raise ValueError(
                    f"{place} has {len(row)} cells, and the header has {len(header)}. Put double "
                    f"quotes around any cell that has {delimiter!r} in it."
                )
            found = dict(zip(header, row, strict=False))
            cells = {name: " ".join(found.get(name, "").split()) for name in used}
            if any(cells.values()):
                yield place, cells
    except csv.Error as error:
        raise ValueError(f"{place} cannot be read ({error}). Check its double quotes.") from None


def _find_header(path: Path, lines: list[str]) -> tuple[int, str]:
    """Return the index of the first line that names the columns, and its delimiter."""
    for index, line in enumerate(lines):
        for delimiter in ",;\t":
            names = {name.strip().strip('"').strip().lower() for name in line.split(delimiter)}
            if names >= {"paper", "question"}:
                return index, delimiter
    raise ValueError(f"{path} has no header with the columns paper and question. Put it back.")
