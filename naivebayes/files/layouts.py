"""Choosing the layout of a text: Markdown, columns between spaces, or a delimiter."""

import re
from typing import NamedTuple

from .frames import unframed
from .markdown import find_markdown, markdown_records
from .records import (
    DELIMITERS,
    SAMPLE_SIZE,
    Record,
    delimited_records,
    filled_lines,
    infer_delimiter,
    with_row_numbers,
    without_types,
)
from .spaces import cut_around_commas, cut_at_spaces, cut_at_stated_spaces

NO_DELIMITER = "\x1f"  # a control character, which leaves each line whole


class SplitTable(NamedTuple):
    """The lines of a text that are not blank, cut into cells."""

    records: list[Record]
    delimiter: str
    rule: int = 0  # the line of dashes under a Markdown header, if there is one


def split_table(
    text: str, path: str, delimiter: str | None, decimal: str | None, is_one_column: bool
) -> SplitTable:
    """Cut a text into records. With no delimiter, the first layout that fits is used."""
    text = unframed(text, path)
    sample = "\n".join(text.split("\n", SAMPLE_SIZE)[:SAMPLE_SIZE])
    start = filled_lines(sample)
    if delimiter in (None, "|") and (found := find_markdown(text, start, delimiter)):
        return SplitTable(markdown_records(text, path, *found), "|", found[1])
    if is_one_column and not delimiter:
        # A mark that every line has is a delimiter all the same, and then a name is missing.
        marks = [mark for mark in DELIMITERS if all(mark in line for line in start.values())]
        delimiter = marks[0] if marks and marks[0] != decimal else NO_DELIMITER
    if not delimiter and (records := _between_spaces(text, sample, path)):
        return SplitTable(records, " ")
    delimiter = delimiter or infer_delimiter(text, path, decimal)
    if delimiter == " ":
        return SplitTable(cut_at_stated_spaces(text, path), delimiter)
    records = without_types(delimited_records(text, path, delimiter))
    return SplitTable(with_row_numbers(records) if delimiter == "\t" else records, delimiter)


def _between_spaces(text: str, sample: str, path: str) -> list[Record]:
    """Return the records if the columns are between spaces, and otherwise an empty list."""
    if not _has_usual_delimiter(sample):
        return cut_at_spaces(text, path)
    first_line = sample.lstrip().partition("\n")[0]
    if "," not in first_line and not _has_usual_delimiter(sample.replace(",", "")):
        return cut_around_commas(text, path)
    return []


def _has_usual_delimiter(text: str) -> bool:
    """Whether the first two lines have one, or half of all do, as below a title of two lines."""
    lines = [line.strip() for line in filled_lines(text).values()]
    marked = sum(bool(re.search(r"[\t;|]|, ", line)) for line in lines)
    return any(mark in "".join(lines[:2]) for mark in DELIMITERS) or 2 * marked >= len(lines)
