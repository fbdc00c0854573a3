"""A fresh problem for paper, with its worked solution. Its data is made up.

Run it with `python3 -m examples.exercise [SEED] [--format text|markdown|latex] [--no-solution]`.

One seed gives one problem, on every version of Python. With no seed, a new one is picked and
printed. The problem never has a tie, and never a score of 0. The LaTeX is a
whole document, with the solution on a new page.
"""

import argparse
import random
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import naivebayes as nb

Row = dict[str, str]

# What a row is; the class and its two values; and the other columns with theirs.
STORIES = [
    (
        "mornings",
        ("Bus", "late", "on time"),
        {
            "Weather": ("dry", "rain", "snow"),
            "Traffic": ("light", "heavy"),
            "Day": ("weekday", "weekend"),
        },
    ),
    (
        "melons",
        ("Taste", "bland", "sweet"),
        {
            "Skin": ("green", "striped", "yellow"),
            "Sound": ("dull", "hollow"),
            "Size": ("big", "small"),
        },
    ),
    (
        "seedlings",
        ("Fate", "thrived", "wilted"),
        {"Soil": ("clay", "loam", "sand"), "Light": ("shade", "sun"), "Water": ("daily", "weekly")},
    ),
    (
        "films",
        ("Verdict", "flop", "hit"),
        {
            "Genre": ("action", "comedy", "drama"),
            "Budget": ("high", "low"),
            "Sequel": ("no", "yes"),
        },
    ),
]


class Problem(NamedTuple):
    """Rows to learn from, and a row to classify."""

    noun: str
    rows: list[Row]
    target: str
    query: Row

    def model(self) -> nb.NaiveBayes:
        """The model that a student is to build by hand."""
        return nb.NaiveBayes().fit(self.rows, self.target)


def make_problem(seed: int) -> Problem:
    """Draw problems until one is fit to set."""
    draw = random.Random(seed).random  # the one method that is the same on every Python

    def one_of(values: Sequence[Any]) -> Any:
        return values[int(draw() * len(values))]

    noun, (target, *classes), columns = one_of(STORIES)

    def cells() -> Row:
        return {column: one_of(values) for column, values in columns.items()}

    while True:
        rows = [{**cells(), target: one_of(classes)} for _ in range(one_of((9, 10, 11, 12)))]
        problem = Problem(noun, rows, target, cells())
        if is_fit_to_set(problem):
            return problem


def is_fit_to_set(problem: Problem) -> bool:
    """Whether it has two classes of some size, a new row, no zero and one clear answer."""
    model = problem.model()
    working = model.explain(problem.query)
    if working.notes or len(model.classes) < 2:  # a note tells of a zero, a tie or an unseen value
        return False
    is_new = not any(problem.query.items() <= row.items() for row in problem.rows)
    return is_new and 0.3 < min(model.priors.values()) < 0.5 < max(working.posterior.values()) - 0.1


class Text:
    """How to write each part of the sheet. Its words are all ours, so none needs escaping."""

    def heading(self, words: str, new_page: bool = False) -> str:
        return f"{words}\n{'=' * len(words)}"

    def rows(self, lines: list[list[str]]) -> str:
        return "\n".join("".join(f"{cell:<10}" for cell in line).rstrip() for line in lines)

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
        return str(table.to_latex())

    def sheet(self, parts: Iterable[str]) -> str:
        start = r"\documentclass{article}\setlength{\parindent}{0pt}\setlength{\parskip}{1ex}"
        return super().sheet([start, r"\begin{document}", *parts, r"\end{document}"])


FORMATS = {"text": Text(), "markdown": Markdown(), "latex": Latex()}


def write(seed: int, form: Text, solution: bool = True) -> str:
    """The problem of this seed and, if wanted, its solution."""
    problem = make_problem(seed)
    query = ", ".join(f"{column} = {value}" for column, value in problem.query.items())
    parts = [
        form.heading(f"Exercise {seed}"),
        f"Here are {len(problem.rows)} made-up {problem.noun}.",
        form.rows([list(problem.rows[0]), *(list(row.values()) for row in problem.rows)]),
        textwrap.fill(
            f"A new one has {query}. Use Naive Bayes, with no smoothing, to find the probability "
            f"of each value of {problem.target}, to two decimals. Which do you predict?",
            88,
        ),
    ]
    if solution:
        model = problem.model()
        parts += [
            form.heading("Solution", new_page=True),
            "First count.",
            form.table(model.frequencies),
            "Then divide each count by the total of its class, multiply, and normalise.",
            form.table(model.explain(problem.query)),
        ]
    return form.sheet(parts)


def main() -> None:
    """Read the arguments and print the sheet."""
    parser = argparse.ArgumentParser("python3 -m examples.exercise", description=__doc__)
    parser.add_argument("seed", nargs="?", metavar="SEED", type=int)
    parser.add_argument("--format", choices=FORMATS, default="text")
    parser.add_argument("--no-solution", action="store_true")
    given = parser.parse_args()
    seed = random.randrange(1_000_000) if given.seed is None else given.seed
    print(write(seed, FORMATS[given.format], solution=not given.no_solution))


if __name__ == "__main__":
    main()
