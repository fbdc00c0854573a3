"""Fresh problems for paper, with worked solutions. Their data is made up.

Run it with `python3 -m examples.exercise [SEED] [--kind KIND] [--format FORMAT] [--no-solution]`.

One seed gives one problem of each kind, on every version of Python. With no seed, a new one is
picked and printed. `--kind all` sets a whole paper. The LaTeX is a whole document, with each
solution on a new page.
"""

import argparse
import random
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from examples.problems import KINDS, Problem, make_problem


class Text:
    """How to write each part of the sheet. Its words are all ours, so none needs escaping."""

    def heading(self, words: str, new_page: bool = False) -> str:
        return f"{words}\n{'=' * len(words)}"

    def rows(self, lines: list[list[str]]) -> str:
        widths = [max(10, *(len(c) + 2 for c in column)) for column in zip(*lines, strict=True)]
        return "\n".join("".join(map(str.ljust, line, widths)).rstrip() for line in lines)

    def table(self, table: Any) -> str:
        return str(table)

    def sheet(self, parts: Iterable[str]) -> str:
        return "\n\n".join(parts)


class Markdown(Text):
    """The sheet for a web page or slides."""

    def heading(self, words: str, new_page: bool = False) -> str:
        return f"## {words}"

    def rows(self, lines: list[list[str]]) -> str:
        header, *body = lines
        return "\n".join(f"| {' | '.join(r)} |" for r in [header, [":--"] * len(header), *body])

    def table(self, table: Any) -> str:
        return str(table.to_markdown())


class Latex(Text):
    """The sheet for printing."""

    def heading(self, words: str, new_page: bool = False) -> str:
        return r"\newpage" * new_page + rf"\section*{{{words}}}"

    def rows(self, lines: list[list[str]]) -> str:
        header, *body = (" & ".join(line) + r" \\" for line in lines)
        start = rf"\begin{{tabular}}{{{'l' * len(lines[0])}}}"
        return "\n".join([start, header, r"\hline", *body, r"\end{tabular}"])

    def table(self, table: Any) -> str:
        return str(table.to_latex()).rstrip()

    def sheet(self, parts: Iterable[str]) -> str:
        start = r"\documentclass{article}\setlength{\parindent}{0pt}\setlength{\parskip}{1ex}"
        return super().sheet([start, r"\begin{document}", *parts, r"\end{document}"])


FORMATS = {"text": Text(), "markdown": Markdown(), "latex": Latex()}


def worked_solution(problem: Problem, kind: str) -> Iterator[Any]:
    """Sentences and tables, in the order that a student would write them."""
    model, working = problem.model, problem.model.explain(problem.query)
    if kind == "probabilities":
        yield "A sign that is False has 1 less the stated probability. Multiply, and normalise."
    elif kind == "numbers":
        yield from ("First find each class's mean and standard deviation.", model.likelihoods)
        yield "Then find each bell's height at the new number, multiply, and normalise."
    else:
        yield from ("First count.", model.frequencies)
        if kind == "categories":
            yield "Then divide each count by the total of its class, multiply, and normalise."
        else:
            yield "Add 1 to each count, and the number of different values to each total."
    yield working
    if kind == "text":
        yield from ("In logarithms, add in place of multiplying.", working.logs(base=10))
    elif kind != "categories":
        yield working.equations()


def write(
    seed: int, form: Text, solution: bool = True, kinds: Iterable[str] = ("categories",)
) -> str:
    """The problems of this seed and, if wanted, their solutions."""
    parts, solutions = [], []
    for kind in kinds:
        problem, named = make_problem(seed, kind), "" if kind == "categories" else f", {kind}"
        table = [list(problem.table[0]), *(list(map(str, row.values())) for row in problem.table)]
        parts += [form.heading(f"Exercise {seed}{named}"), textwrap.fill(problem.opening, 88)]
        parts += [form.rows(table), textwrap.fill(problem.question, 88)]
        solutions.append(form.heading(f"Solution{named}", new_page=True))
        for step in worked_solution(problem, kind):
            solutions.append(step if isinstance(step, str) else form.table(step))
    return form.sheet(parts + solutions if solution else parts)


def main() -> None:
    """Read the arguments and print the sheet."""
    parser = argparse.ArgumentParser("python3 -m examples.exercise", description=__doc__)
    parser.add_argument("seed", nargs="?", metavar="SEED", type=int)
    parser.add_argument("--kind", choices=[*KINDS, "all"], default="categories")
    parser.add_argument("--format", choices=FORMATS, default="text")
    parser.add_argument("--no-solution", action="store_true")
    given = parser.parse_args()
    seed = random.randrange(1_000_000) if given.seed is None else given.seed
    kinds = KINDS if given.kind == "all" else [given.kind]
    print(write(seed, FORMATS[given.format], not given.no_solution, kinds))


if __name__ == "__main__":
    main()
