"""The parts of a page, as text, Markdown or LaTeX."""

from collections.abc import Iterable
from typing import Any


class Text:
    """Formats each part of a sheet. A sheet has no text from users, so nothing is escaped."""

    suffix = ".txt"
    blank = "_" * 40
    page_break = "\f"

    def heading(self, words: str, new_page: bool = False) -> str:
        return f"{words}\n{'=' * len(words)}"

    def rows(self, lines: list[list[str]]) -> str:
        widths = [max(10, *(len(c) + 2 for c in column)) for column in zip(*lines, strict=True)]
        return "\n".join("".join(map(str.ljust, line, widths)).rstrip() for line in lines)

    def table(self, table: Any) -> str:
        return str(table)

    def together(self, parts: Iterable[str]) -> str:
        return "\n\n".join(parts)

    def sheet(self, parts: Iterable[str]) -> str:
        return "\n\n".join(parts)


class Markdown(Text):
    """The sheet for a web page or slides."""

    suffix = ".md"
    page_break = '<div style="page-break-after: always"></div>'

    def heading(self, words: str, new_page: bool = False) -> str:
        return f"## {words}"

    def rows(self, lines: list[list[str]]) -> str:
        header, *body = lines
        return "\n".join(f"| {' | '.join(r)} |" for r in [header, [":--"] * len(header), *body])

    def table(self, table: Any) -> str:
        return str(table.to_markdown())


class Latex(Text):
    """The sheet for printing: a whole document, with each solution on a new page."""

    suffix = ".tex"
    blank = r"\rule{8cm}{0.4pt}"
    page_break = r"\clearpage\setcounter{page}{1}"
    start = (
        r"\documentclass{article}\setlength{\parindent}{0pt}\setlength{\parskip}{1ex}"
        r"\addtolength{\topmargin}{-2.2cm}\addtolength{\textheight}{4.2cm}"
    )

    def heading(self, words: str, new_page: bool = False) -> str:
        section = rf"\section*{{{words}}}"
        return r"\newpage" + section if new_page else section

    def rows(self, lines: list[list[str]]) -> str:
        header, *body = (" & ".join(line) + r" \\" for line in lines)
        start = rf"\begin{{tabular}}{{{'l' * len(lines[0])}}}"
        return "\n".join([start, header, r"\hline", *body, r"\end{tabular}"])

    def table(self, table: Any) -> str:
        return str(table.to_latex()).rstrip()

    def together(self, parts: Iterable[str]) -> str:
        # A page cannot break inside a minipage.
        start = r"\bigskip\begin{minipage}{\textwidth}\setlength{\parskip}{1.5ex}"
        return super().together([start, *parts, r"\end{minipage}"])

    def sheet(self, parts: Iterable[str]) -> str:
        return super().sheet([self.start, r"\begin{document}", *parts, r"\end{document}"])


FORMATS = {"text": Text(), "markdown": Markdown(), "latex": Latex()}
