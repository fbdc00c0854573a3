"""Tables and paragraphs as text, Markdown and HTML. Users' text stays text in each."""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence

from ..results.words import visible
from .table import Block, Cell, Math, Table

SCREEN = 100  # terminal cells across
ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
MARKDOWN_MARKS = re.compile(
    r"[\\`*\[\]|#~$@{}]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= )"
)
# A notebook typesets $...$ and \(...\) even once they are escaped, but not across an element.
MATHS_OPENERS = re.compile(r"\\\$(?=.*\$)|\\\\(?=\(|\\\[|(begin|ref|eqref)\b)")


def width(text: str) -> int:
    """How many terminal cells the text takes: 2 for a wide character, 0 for an accent."""
    if text.isascii():
        return len(text)
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def _padded(text: str, size: int, left: bool) -> str:
    gap = " " * (size - width(text))
    return text + gap if left else gap + text


def _plain(cell: Cell) -> str:
    return cell.text if isinstance(cell, Math) else visible(cell)


def column_widths(table: Table, text: Callable[[Cell], str] = _plain) -> list[int]:
    """The width of each column's widest cell."""
    columns = zip(table.header, *table.rows, *table.footer, strict=True)
    return [max(width(text(cell)) for cell in column) for column in columns]


def in_panels(table: Table, widths: list[int], room: int) -> Iterator[list[int]]:
    """The columns in groups that fit the room, each led by the column of names."""
    panel = [0]
    for column in range(1, len(widths)):
        too_wide = sum(widths[c] + 2 for c in panel) + widths[column] > room
        if too_wide and len(panel) > 1 and column not in table.left:
            yield panel
            panel = [0]
        panel.append(column)
    yield panel


def as_text(blocks: Iterable[Block]) -> str:
    """For a terminal."""
    return "\n\n".join(_text_table(b) if isinstance(b, Table) else _fill(b) for b in blocks)


def _fill(paragraph: str) -> str:
    return textwrap.fill(visible(paragraph), 88, break_long_words=False, break_on_hyphens=False)


def _text_table(table: Table) -> str:
    widths = column_widths(table)

    def line(row: Sequence[Cell], panel: list[int]) -> str:
        return "  ".join(
            _padded(_plain(row[c]), widths[c], c in table.left) for c in panel
        ).rstrip()

    panels = []
    for panel in in_panels(table, widths, SCREEN):
        lines = [line(row, panel) for row in (table.header, *table.rows)]
        if table.footer:
            lines.append("-" * (sum(widths[c] + 2 for c in panel) - 2))
            lines += [line(row, panel) for row in table.footer]
        panels.append("\n".join(filter(None, lines)))
    return "\n".join(filter(None, [_fill(table.title), "\n\n".join(panels), _fill(table.caption)]))


def as_markdown(blocks: Iterable[Block]) -> str:
    """For slides and web pages, with GitHub's kind of table."""
    return "\n\n".join(_markdown_table(b) if isinstance(b, Table) else _markdown(b) for b in blocks)


def _markdown(cell: Cell) -> str:
    escaped = MARKDOWN_MARKS.sub(r"\\\g<0>", markup(cell))
    return MATHS_OPENERS.sub(r"<span>\g<0></span>", escaped)


def _markdown_table(table: Table) -> str:
    rows = [list(map(_markdown, row)) for row in (table.header, *table.rows)]
    rows.insert(1, [":--" if c in table.left else "--:" for c in range(len(table.header))])
    rows += [[text and f"**{text}**" for text in map(_markdown, row)] for row in table.footer]
    body = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    title = table.title and f"**{_markdown(table.title)}**"
    return "\n\n".join(filter(None, [title, body, _markdown(table.caption)]))


def as_html(blocks: Iterable[Block]) -> str:
    """For a notebook."""
    parts = (_html_table(b) if isinstance(b, Table) else f"<p>{markup(b)}</p>" for b in blocks)
    # The classes stop a notebook from typesetting what lies between two dollar signs.
    return '<div class="tex2jax_ignore mathjax_ignore">\n' + "\n".join(parts) + "\n</div>"


def markup(cell: Cell) -> str:
    """A cell as the content of an HTML or SVG element."""
    return _plain(cell).translate(ENTITIES)


def _html_table(table: Table) -> str:
    def line(row: Sequence[Cell], tag: str, style: str = "") -> str:
        cells = (
            f'<{tag} style="text-align:{"left" if c in table.left else "right"}{style}">'
            f"{markup(cell)}</{tag}>"
            for c, cell in enumerate(row)
        )
        return f"<tr>{''.join(cells)}</tr>"

    body = [line(row, "td") for row in table.rows]
    body += [line(row, "td", ";border-top:1px solid") for row in table.footer[:1]]
    body += [line(row, "td") for row in table.footer[1:]]
    parts = [
        table.title and f"<p><strong>{markup(table.title)}</strong></p>",
        '<table style="margin-left:0">',
        f"<thead>{line(table.header, 'th')}</thead>" * any(table.header),
        "<tbody>",
        *body,
        "</tbody></table>",
        table.caption and f"<p>{markup(table.caption)}</p>",
    ]
    return "\n".join(filter(None, parts))
