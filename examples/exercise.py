"""Problems to solve on paper, with worked solutions. Their data is made up.

Run it with `python3 -m examples.exercise [SEED] [--kind KIND] [--format FORMAT] [--no-solution]`.

One seed gives one problem of each kind, on every version of Python. With no seed, fair problems are
picked, and their seeds printed. `--kind` may be given more than once, and `all` is the first five.

`SEED --students N --output FOLDER` writes a different fair paper for each student, and four files
for the teacher: all-papers, to print; a key with the worked solutions; key.csv, with each
question's seed and answer; and answers.csv, to fill in for `python3 -m examples.mark`.
`--output FILE` writes one sheet. Files are UTF-8, and none is ever replaced.
"""

import argparse
import csv
import io
import os
import random
import sys
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from examples.fair import fair_seeds, is_gaussian
from examples.problems import KINDS, Problem, make_problem
from examples.progress import with_progress

Questions = list[tuple[int, str]]  # each one's seed and kind
ALL = ["categories", "smoothing", "numbers", "text", "probabilities"]
MAX_STUDENTS = 500
# The columns of answers.csv. The first three are filled in.
COLUMNS = [
    "paper",
    "question",
    "class",
    "name",
    "prior",
    "mean",
    "variance",
    "factors",
    "score",
    "probability",
    "prediction",
]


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


def steps(kind: str) -> dict[str, int]:
    """What a student must write down, and the marks for each. They add up to 10."""
    if kind in ("numbers", "mixed"):
        factors = {"Each class's mean and variance": 2, "Each class's factors": 2}
    else:
        factors = {"Each class's factors": 4}
    scores = "Each class's log score" if kind == "text" else "Each class's score"
    return {"The priors": 1, **factors, scores: 2, "The probabilities": 2, "Your prediction": 1}


def question(problem: Problem, kind: str, heading: str, form: Text) -> str:
    """One question, with the marks for each step."""
    table = [list(problem.table[0]), *(list(map(str, row.values())) for row in problem.table)]
    marks = [["Write down", "Marks"], *([step, str(n)] for step, n in steps(kind).items())]
    parts = [form.heading(heading), textwrap.fill(problem.opening, 88), form.rows(table)]
    return form.together([*parts, textwrap.fill(problem.question, 88), form.rows(marks)])


def gaussian_rows(problem: Problem) -> list[list[str]]:
    """Return a table of each class's mean, variance, stdev, z and density at the new number."""
    [column] = (c for c, table in problem.model.likelihoods.items() if is_gaussian(table))
    x = problem.query[column]
    lines = [[column, "mean", "variance", "stdev", "z", "density"]]
    densities = problem.model.explain({column: x}).factors
    for label, normal in problem.model.likelihoods[column].items():
        figures = normal.mean, normal.variance, normal.stdev, (x - normal.mean) / normal.stdev
        lines.append([label, *(f"{n:g}" for n in figures), f"{densities[label][0]:.5f}"])
    return lines


def worked_solution(problem: Problem, kind: str) -> Iterator[Any]:
    """Sentences and tables, in the order that a student would write them."""
    model = problem.model
    working = problem.model.explain(problem.query)
    if kind == "probabilities":
        yield "For a feature that is False, use 1 - p, where p is stated. Multiply, and normalise."
    elif kind in ("numbers", "mixed"):
        yield (
            "First find each class's mean and variance. The standard deviation (stdev) is the "
            "square root of the variance. Then z is (the new number - mean) / stdev, and the "
            "density is exp(-(z squared) / 2) / (2.5066 x stdev)."
        )
        yield gaussian_rows(problem)
        if kind == "mixed":
            category = next(iter(problem.query))
            yield from ("Count the categorical feature.", model.frequencies[category])
        yield "Then multiply, and normalise."
    else:
        yield from ("First count.", model.frequencies)
        if kind == "categories":
            yield "Then divide each count by the total of its class, multiply, and normalise."
        else:
            yield (
                "Use Laplace smoothing: add 1 to each numerator, and the number of different "
                "values to each denominator."
            )
    yield working
    if kind == "text":
        yield from ("With logarithms, add instead of multiplying.", working.logs(base=10))
    elif kind != "categories":
        yield working.equations()


def solution_of(problem: Problem, kind: str, heading: str, form: Text) -> Iterator[str]:
    """The parts of one worked solution."""
    yield form.heading(heading, new_page=True)
    for step in worked_solution(problem, kind):
        if isinstance(step, str):
            yield textwrap.fill(step, 88)
        else:
            yield form.rows(step) if isinstance(step, list) else form.table(step)


def paper(questions: Questions, form: Text, title: str = "Naive Bayes") -> list[str]:
    """The parts of a student's copy. It shows no seed, since a seed gives the solution."""
    parts = [form.heading(title), f"Name: {form.blank}"]
    parts.append(f"Show every step. There are {10 * len(questions)} marks in all.")
    for number, (seed, kind) in enumerate(questions, 1):
        parts.append(question(make_problem(seed, kind), kind, f"Question {number}", form))
    return parts


def with_solutions(questions: Questions, form: Text) -> str:
    """The questions, headed with their seeds, and then their solutions."""
    parts = []
    solutions: list[str] = []
    for seed, kind in questions:
        problem = make_problem(seed, kind)
        named = "" if kind == "categories" else f", {kind}"
        parts.append(question(problem, kind, f"Exercise {seed}{named}", form))
        solutions += solution_of(problem, kind, f"Solution{named}", form)
    return form.sheet(parts + solutions)


def write(
    seed: int, form: Text, solution: bool = True, kinds: Iterable[str] = ("categories",)
) -> str:
    """The problems of this seed and, if wanted, their solutions."""
    questions = [(seed, kind) for kind in kinds]
    return with_solutions(questions, form) if solution else form.sheet(paper(questions, form))


def as_csv(lines: Iterable[Iterable[Any]]) -> str:
    """Return a table as the text of a CSV file."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(lines)
    return text.getvalue()


def blank_answers(places: Iterable[tuple[int, int, str]]) -> str:
    """Return answers.csv, with a line for each (paper, question, class)."""
    return as_csv([COLUMNS, *([*place] + [""] * (len(COLUMNS) - 3) for place in places)])


def padded(student: int, students: int) -> str:
    """Return a paper's number as it is in a file's name: 07, in a class of 30."""
    return str(student).zfill(len(str(students)))


def class_set(seed: int, students: int, kinds: list[str], form: Text) -> dict[str, str]:
    """Return file name -> text: a paper for each student, and the files for the teacher."""
    series = [fair_seeds(seed, kind) for kind in kinds]
    files = {}
    places = []
    all_papers: list[str] = []
    key: list[str] = []
    table: list[list[Any]] = [["paper", "question", "kind", "seed", "prediction", "probability"]]
    for student in with_progress(range(1, students + 1), "Set"):
        questions = list(zip(map(next, series), kinds, strict=True))
        parts = paper(questions, form, f"Naive Bayes: paper {student}")
        files[f"paper-{padded(student, students)}{form.suffix}"] = form.sheet(parts)
        all_papers += [form.page_break, *parts] if all_papers else parts
        for number, (own_seed, kind) in enumerate(questions, 1):
            problem = make_problem(own_seed, kind)
            key += solution_of(problem, kind, f"Paper {student}, question {number}", form)
            working = problem.model.explain(problem.query)
            probability = f"{working.posterior[working.prediction]:.2f}"
            table.append([student, number, kind, own_seed, working.prediction, probability])
            places += [(student, number, label) for label in problem.model.classes]
    return files | {
        f"all-papers{form.suffix}": form.sheet(all_papers),
        f"key{form.suffix}": form.sheet(key),
        "key.csv": as_csv(table),
        "answers.csv": blank_answers(places),
    }


def save(files: dict[Path, str], fix: str = "Change --output.") -> None:
    """Write every file, or none and exit with a message. No file is ever replaced."""
    if taken := [path for path in files if os.path.lexists(path)]:
        sys.exit(f"{taken[0]} is there already, so nothing was written. {fix}")
    with ExitStack() as undo:  # removes what was made, in reverse order, on an error or Ctrl-C
        for path, text in files.items():
            try:
                for folder in reversed(path.parents):
                    if not folder.exists():
                        folder.mkdir()
                        undo.callback(folder.rmdir)
                with path.open("x", encoding="utf-8") as file:
                    undo.callback(path.unlink)
                    print(text.rstrip(), file=file)
            except OSError as error:
                sys.exit(f"Cannot write {path}: {error.strerror}. Nothing was written. {fix}")
        undo.pop_all()


def parse_arguments() -> argparse.Namespace:
    """Return the command's arguments, after checking them."""
    parser = argparse.ArgumentParser("python3 -m examples.exercise", description=__doc__)
    parser.add_argument("seed", nargs="?", metavar="SEED", type=int)
    parser.add_argument("--kind", choices=[*KINDS, "all"], action="append")
    parser.add_argument("--format", choices=FORMATS, help="by default, from the file's extension")
    parser.add_argument("--no-solution", action="store_true")
    parser.add_argument("--students", metavar="N", type=int)
    parser.add_argument("--output", metavar="FILE_OR_FOLDER", type=Path)
    given = parser.parse_args()
    if given.students is not None and not 1 <= given.students <= MAX_STUDENTS:
        parser.error(f"--students must be from 1 to {MAX_STUDENTS}, and not {given.students}.")
    if given.students and not given.output:
        parser.error("--students needs a folder for the papers: add --output FOLDER.")
    return given


def main() -> None:
    """Print the sheet, or write the files."""
    given = parse_arguments()
    kinds = []
    for kind in given.kind or ["categories"]:
        kinds += [each for each in (ALL if kind == "all" else [kind]) if each not in kinds]
    form = FORMATS[given.format or "text"]
    if given.output and not given.format:
        form = next((f for f in FORMATS.values() if f.suffix == given.output.suffix.lower()), form)
    seed = random.randrange(1_000_000) if given.seed is None else given.seed
    if given.students:
        files = class_set(seed, given.students, kinds, form)
        save({given.output / name: text for name, text in files.items()})
        print(f"Wrote set {seed} to {given.output}. To print it, use all-papers{form.suffix}.")
        print(f"key{form.suffix} and key.csv have the answers, so do not hand them out.")
        print("Type the students' answers into answers.csv, and mark them with examples.mark.")
        return
    questions = [(seed, kind) for kind in kinds]
    if given.seed is None:
        questions = [(next(fair_seeds(seed, kind)), kind) for kind in kinds]
    if given.no_solution:
        sheet = form.sheet(paper(questions, form))
    else:
        sheet = with_solutions(questions, form)
    if given.output:
        save({given.output: sheet})
        print(f"Wrote {given.output}")
    else:
        print(sheet)
    if given.seed is None and given.no_solution:  # on the terminal, and not in a redirected copy
        commands = (f"python3 -m examples.exercise {n} --kind {kind}" for n, kind in questions)
        print("\nFor the solutions, run:", *commands, sep="\n", file=sys.stderr)


if __name__ == "__main__":
    main()
