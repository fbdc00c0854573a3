"""Taking away what is drawn around a table: a box, or a mark at the start of every line."""

import re

from .records import Record, check_complete, filled_lines

MARGINS = (">", "##")  # of a quotation in Markdown, and of R's output in knitr
WALL = re.compile("[│┆┃║]")
BOX_MARKS = re.compile(r"[\s\u2500-\u257f]+")
ACROSS = re.compile("[─━═╌┄]")
MARKDOWN_MARK = re.compile(r"[\\|*_`&$<]")
MARKDOWN_RULE = "|---|"
FIRST_LINES = 10  # that are enough to show a box


def unframed(text: str, path: str) -> str:
    """Return the text without a margin, and with a box as Markdown. No line is moved."""
    for margin in MARGINS:
        if re.match(rf"\s*{margin}\s", text):
            rest, marked = re.subn(rf"(?m)^[^\S\n]*{margin}( |$)", "", text)
            text = rest if marked == len(filled_lines(text)) else text
    start = text.lstrip().split("\n", FIRST_LINES)[:FIRST_LINES]
    walled = [bool(WALL.search(line)) for line in start if line.strip()]
    is_box = any(walled) and (all(walled) or any(map(_is_rule, start)))
    return _as_markdown(text, path) if is_box else text


def _is_rule(line: str) -> bool:
    return bool(ACROSS.search(line) and BOX_MARKS.fullmatch(line))


def _as_markdown(text: str, path: str) -> str:
    lines = text.split("\n")
    walled = [n for n, line in enumerate(lines) if WALL.search(line) and not _is_rule(line)]
    # Polars puts a line of types under the header, just above its double rule.
    double = next((n for n, line in enumerate(lines) if line.lstrip().startswith("╞")), 0)
    is_polars = double - 1 in walled[1:]
    for n in walled if is_polars else ():
        cells = [cell.strip() for cell in WALL.split(lines[n])[1:-1]]
        if n == walled[0]:  # it marks the columns that it hides with …
            check_complete([Record(n + 1, cells)], "|", path)
        if "" in cells:
            raise ValueError(
                f"{path}, line {n + 1}, has an empty cell. That is how polars wraps a long cell, "
                "so the line may not be a row. Save the table with frame.write_csv(path), and read "
                "that file."
            )
    for n, line in enumerate(lines):
        if _is_rule(line) or (is_polars and n == double - 1):
            lines[n] = MARKDOWN_RULE
        else:  # a cell of a box means what it shows
            lines[n] = WALL.sub("|", MARKDOWN_MARK.sub(r"\\\g<0>", line))
    return "\n".join(lines)
