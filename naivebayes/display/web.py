"""Tables and paragraphs as Markdown and HTML. Users' text stays text."""

import re
from collections.abc import Iterable, Sequence

from .tables import Block, Cell, Table, cell_text

ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
MARKDOWN_MARKS = re.compile(
    r"[\\`*\[\]|#~$@{}]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= )"
)
# A notebook typesets $...$ and \(...\) even once they are escaped, but not across an element.
MATHS_OPENERS = re.compile(r"\\\$(?=.*\$)|\\\\(?=\(|\\\[|(begin|ref|eqref)\b)")


def as_markdown(blocks: Iterable[Block]) -> str:
    """For slides and web pages, with GitHub's kind of table."""
    return "\n\n".join(
        _markdown_table(b) if isinstance(b, Table) else markdown_cell(b) for b in blocks
    )


def markdown_cell(cell: Cell) -> str:
    """A cell or a sentence as Markdown."""
    escaped = MARKDOWN_MARKS.sub(r"\\\g<0>", markup(cell))
    return MATHS_OPENERS.sub(r"<span>\g<0></span>", escaped)


def _bold(cell: Cell) -> str:
    text = markdown_cell(cell)
    return f"**{text}**" if text else ""


def _markdown_table(table: Table) -> str:
    rows = [list(map(markdown_cell, row)) for row in (table.header, *table.rows)]
    rows.insert(1, [":--" if c in table.left else "--:" for c in range(len(table.header))])
    rows += [list(map(_bold, row)) for row in table.footer]
    body = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return "\n\n".join(filter(None, [_bold(table.title), body, markdown_cell(table.caption)]))


def as_html(blocks: Iterable[Block]) -> str:
    """For a notebook."""
    parts = (_html_table(b) if isinstance(b, Table) else f"<p>{markup(b)}</p>" for b in blocks)
    # The classes stop a notebook from typesetting what lies between two dollar signs.
    return '<div class="tex2jax_ignore mathjax_ignore">\n' + "\n".join(parts) + "\n</div>"


def markup(cell: Cell) -> str:
    """A cell as the content of an HTML or SVG element."""
    return cell_text(cell).translate(ENTITIES)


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
        f"<p><strong>{markup(table.title)}</strong></p>" if table.title else "",
        '<table style="margin-left:0">',
        f"<thead>{line(table.header, 'th')}</thead>" if any(table.header) else "",
        "<tbody>",
        *body,
        "</tbody></table>",
        f"<p>{markup(table.caption)}</p>" if table.caption else "",
    ]
    return "\n".join(filter(None, parts))
