"""The parts of a page, as text, Markdown or LaTeX. A teacher's text stays text in each."""

import textwrap
from collections.abc import Iterable
from typing import Any

from naivebayes.display.latex import latex_cell
from naivebayes.display.tables import width
from naivebayes.display.web import markdown_cell


def wrapped(text: str) -> str:
    return textwrap.fill(text, 88, break_long_words=False, break_on_hyphens=False)


def column_widths(lines: list[list[str]]) -> list[int]:
    return [max(map(width, column)) for column in zip(*lines, strict=True)]


class Text:
    """Formats each part of a page."""

    suffix = ".txt"
    page_break = "\f"

    def title(self, words: str) -> str:
        return self.heading(words)

    def heading(self, words: str, new_page: bool = False) -> str:
        return f"{words}\n{'=' * len(words)}"

    def paragraph(self, text: str) -> str:
        return wrapped(text)

    def rows(self, lines: list[list[str]]) -> str:
        widths = [max(10, size + 2) for size in column_widths(lines)]

        def padded(cell: str, size: int) -> str:
            return cell + " " * (size - width(cell))

        return "\n".join("".join(map(padded, line, widths)).rstrip() for line in lines)

    def blanks(self, labels: list[str]) -> str:
        """Labelled lines, with room to write."""
        return "\n\n".join(f"{label}: {'_' * max(20, 70 - width(label))}" for label in labels)

    def table(self, table: Any) -> str:
        return str(table)

    def together(self, parts: Iterable[str], rows: int) -> str:
        """Parts that belong on one page, with a table of so many rows among them."""
        return "\n\n".join(parts)

    def document(self, parts: Iterable[str]) -> str:
        return "\n\n".join(parts)


class Markdown(Text):
    """For a web page or slides."""

    suffix = ".md"
    page_break = '<div style="page-break-after: always"></div>'

    def heading(self, words: str, new_page: bool = False) -> str:
        return f"## {words}"

    def paragraph(self, text: str) -> str:
        return markdown_cell(text)  # not wrapped, since a new line could start a list

    def rows(self, lines: list[list[str]]) -> str:
        header, *body = ([markdown_cell(cell) for cell in line] for line in lines)
        return "\n".join(f"| {' | '.join(r)} |" for r in [header, [":--"] * len(header), *body])

    def blanks(self, labels: list[str]) -> str:
        return "\n\n".join(f"{markdown_cell(label)}: " + r"\_" * 30 for label in labels)

    def table(self, table: Any) -> str:
        return str(table.to_markdown())


class Latex(Text):
    """For printing: a whole document, with each solution on a new page."""

    suffix = ".tex"
    page_break = r"\clearpage\setcounter{page}{1}"
    start = (
        r"\documentclass{article}\setlength{\parindent}{0pt}\setlength{\parskip}{1ex}"
        r"\addtolength{\topmargin}{-1.8cm}\addtolength{\textheight}{4.2cm}"
        r"\addtolength{\oddsidemargin}{-1.8cm}\addtolength{\textwidth}{3.6cm}"
        r"\pagestyle{myheadings}\raggedbottom"
    )
    most_rows = 25  # of a table on one page
    most_letters = 85  # across one page

    def title(self, words: str) -> str:
        return rf"\markright{{{words}}}" + self.heading(words)  # at the top of each page

    def heading(self, words: str, new_page: bool = False) -> str:
        section = rf"\section*{{{words}}}"
        return r"\newpage" + section if new_page else section

    def paragraph(self, text: str) -> str:
        return wrapped(latex_cell(text))

    def rows(self, lines: list[list[str]]) -> str:
        widths = column_widths(lines)
        columns = ["l"] * len(widths)
        excess = sum(widths) + 2 * len(widths) - self.most_letters
        size = ""
        if 0 < excess < max(widths) - 20:  # a column of texts can be wrapped
            columns[widths.index(max(widths))] = f"p{{{(max(widths) - excess) // 2}em}}"
        elif excess > 0:
            size = r"\scriptsize\setlength{\tabcolsep}{3pt}"
        header, *body = (" & ".join(map(latex_cell, line)) + r" \\" for line in lines)
        start = rf"{{{size}\begin{{tabular}}{{{''.join(columns)}}}"
        pages = (body[n : n + self.most_rows] for n in range(0, len(body), self.most_rows))
        return "\n\n".join(
            "\n".join([start, header, r"\hline", *page, r"\end{tabular}}"]) for page in pages
        )

    def blanks(self, labels: list[str]) -> str:
        room = r"\rule{0pt}{4.5ex}"
        return "\n\n".join(rf"{room}{latex_cell(label)}: \hrulefill" for label in labels)

    def table(self, table: Any) -> str:
        return str(table.to_latex()).rstrip()

    def together(self, parts: Iterable[str], rows: int) -> str:
        if rows > self.most_rows:
            return super().together(parts, rows)
        # A page cannot break inside a minipage.
        start = r"\bigskip\begin{minipage}{\textwidth}\setlength{\parskip}{1.5ex}"
        return super().together([start, *parts, r"\end{minipage}"], rows)

    def document(self, parts: Iterable[str]) -> str:
        return super().document([self.start, r"\begin{document}", *parts, r"\end{document}"])


FORMATS = {"text": Text(), "markdown": Markdown(), "latex": Latex()}
