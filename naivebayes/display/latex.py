"""Tables and paragraphs as LaTeX that needs no package. Users' text stays text."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from .tables import Block, Cell, Math, Table, column_widths, in_panels
from .words import visible

PAGE = 70  # about the characters across a printed page
LATEX_MARKS = str.maketrans(
    {mark: "\\" + mark for mark in "&%$#_{}"}
    | {mark: "{" + mark + "}" for mark in "[]*"}  # after a row's \\ they would be its options
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "`": r"\textasciigrave{}",
        "'": r"\textquotesingle{}",
        '"': r"\texttt{\char34}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
    }
)
SIGNS = {"≤": r"\le", "≥": r"\ge", "≠": r"\ne", "≈": r"\approx", "−": "-", "∞": r"\infty"}
ACCENTED = "æøœłàáâãäåçèéêëìíîïñòóôõöùúûüýÿćčďěğńňőřśşšťůűźżž"
# All that is not ASCII, one of the signs, or in pdflatex's standard fonts.
RARE = re.compile(f"[^ -~{''.join(SIGNS)}{ACCENTED}{ACCENTED.upper()}ßıµ£€°±×÷–—‘’“”…¿¡§©½¼¾²³]+")


def as_latex(blocks: Iterable[Block]) -> str:
    """For a handout. Each block is followed by a gap, so that two results can be set together."""
    parts = (_latex_table(b) if isinstance(b, Table) else _latex_paragraph(b) for b in blocks)
    return "\n".join(f"{part}\n\n\\bigskip\n" for part in parts)


def latex_cell(cell: Cell) -> str:
    """A cell or a sentence as LaTeX."""
    if isinstance(cell, Math):
        # Full-size fractions, with a strut to keep them clear of the rows above and below.
        large = r"\displaystyle\rule[-2.4ex]{0pt}{6ex}" if r"\frac" in cell.latex else ""
        return f"${large}{cell.latex}$"
    text = re.sub("-(?=-)", "-{}", visible(cell).translate(LATEX_MARKS))  # -- would be a dash
    text = RARE.sub(_rare, unicodedata.normalize("NFC", text))
    return text.translate({ord(sign): f"${latex}$" for sign, latex in SIGNS.items()})


def _rare(run: re.Match[str]) -> str:
    """Characters that would stop pdflatex are given to it by number. XeLaTeX gets them whole."""
    numbers = "".join(f"[U+{ord(character):04X}]" for character in run[0])
    return rf"\ifdefined\Umathchar {run[0]}\else{{{numbers}}}\fi{{}}"


def _latex_paragraph(text: str) -> str:
    return text and rf"\noindent {latex_cell(text)}"


def _stacked(cell: Cell) -> str:
    """About as long as a cell is, once its fractions are set over and under."""
    if not isinstance(cell, Math):
        return visible(cell)
    return " ".join(max(part.split("/"), key=len) for part in cell.text.split())


def _latex_formulas(table: Table) -> str:
    """Each name with its formula. A formula that is too long for that has a line of its own."""
    lines = [rf"\textbf{{{latex_cell(table.title)}}}"]
    for what, formula in table.rows:
        fits = len(_stacked(what) + _stacked(formula)) <= PAGE
        gap = " " if fits else r"\\\hspace*{2em}"
        lines.append(latex_cell(what) + gap + latex_cell(formula))
    body = "\\\\\n".join(lines)
    box = rf"\noindent\parbox{{\linewidth}}{{{body}}}"  # a page cannot break inside it
    return "\n\n".join(filter(None, [box, _latex_paragraph(table.caption)]))


def _latex_table(table: Table) -> str:
    if table.has_formulas:
        return _latex_formulas(table)
    widths = column_widths(table, _stacked)
    header = [table.header] if any(table.header) else []

    def cell(row: Sequence[Cell], column: int, panel: list[int]) -> str:
        room = max(16, PAGE - sum(widths[c] + 2 for c in panel[:-1]))
        if column == panel[-1] and column in table.left and widths[column] > room:
            return rf"\parbox[t]{{{room // 2}em}}{{\raggedright {latex_cell(row[column])}\strut}}"
        return latex_cell(row[column])

    parts = [table.title and rf"\noindent\textbf{{{latex_cell(table.title)}}}\nopagebreak"]
    for panel in in_panels(table, widths, PAGE):
        columns = "".join("l" if c in table.left else "r" for c in panel)
        sections = (
            "\n".join(" & ".join(cell(row, c, panel) for c in panel) + r" \\" for row in rows)
            for rows in (header, table.rows, table.footer)
            if rows
        )
        parts.append(
            "\\noindent{\\small\\renewcommand{\\arraystretch}{1.3}%\n"
            + f"\\begin{{tabular}}{{{columns}}}\n"
            + "\n\\hline\n".join(sections)
            + "\n\\end{tabular}}"
        )
    return "\n\n".join(filter(None, [*parts, _latex_paragraph(table.caption)]))
