"""Reading key.csv and answers.csv, as a spreadsheet may have saved them.

Every cell stays text, so that 0.70 keeps its decimals. What is wrong with a file is a ValueError.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from examples.common.progress import with_progress
from examples.exercise.class_set import COLUMNS
from examples.exercise.fair import is_gaussian
from examples.problems import KINDS, Problem, make_problem

Cells = dict[str, str]  # column -> what is in it
KEY_COLUMNS = ["paper", "question", "kind", "seed"]
ANSWER_COLUMNS = COLUMNS[4:]


class Script(NamedTuple):
    """One question of one paper, and class -> its line of answers.csv."""

    kind: str
    problem: Problem
    lines: dict[str, Cells]

    def column(self, name: str) -> dict[str, str]:
        """Return class -> its cell in a column, for the cells that are not blank."""
        return {label: cells[name] for label, cells in self.lines.items() if cells.get(name)}

    def numeric_feature(self) -> str:
        """Return the feature that has a mean and a variance, or "" if there is none."""
        tables = self.problem.model.likelihoods
        return next((feature for feature, table in tables.items() if is_gaussian(table)), "")

    def asks_for(self) -> list[str]:
        """Return the columns that this question has marks for."""
        unused = () if self.numeric_feature() else ("mean", "variance")
        return [column for column in ANSWER_COLUMNS if column not in unused]

    def class_named(self, text: str) -> str | None:
        """Return the class that a cell names, in any letter case."""
        return next((label for label in self.lines if label.casefold() == text.casefold()), None)

    def is_blank(self) -> bool:
        """Whether it has neither an answer nor a mark from the teacher."""
        return not any(map(self.column, [*ANSWER_COLUMNS, "marks"]))


Paper = dict[int, Script]  # by the question's number


def read_key(path: Path) -> dict[int, Paper]:
    """Return each paper of the key by its number, in order, with no answers."""
    seeds: dict[int, dict[int, tuple[int, str]]] = defaultdict(dict)
    for place, cells in read_table(path, KEY_COLUMNS):
        paper, question, seed = (whole(cells[name]) for name in ("paper", "question", "seed"))
        if paper is None or question is None or seed is None or cells["kind"] not in KINDS:
            raise ValueError(f"{place} is damaged. Set the papers again, from the same seed.")
        if question in seeds[paper]:
            raise ValueError(f"{place} repeats paper {paper}, question {question}. Remove it.")
        seeds[paper][question] = seed, cells["kind"]
    if not seeds:
        raise ValueError(f"{path} has no papers. Set them again, from the same seed.")
    papers: dict[int, Paper] = defaultdict(dict)
    for paper in with_progress(sorted(seeds), "Read"):
        for question, (seed, kind) in sorted(seeds[paper].items()):
            problem = make_problem(seed, kind)
            papers[paper][question] = Script(kind, problem, {k: {} for k in problem.model.classes})
    return dict(papers)


def add_answers(papers: dict[int, Paper], path: Path) -> None:
    """Put each line of answers.csv into its script. A line that is not there stays blank."""
    asked = {name for paper in papers.values() for s in paper.values() for name in s.asks_for()}
    needed = [name for name in COLUMNS if name in asked or name in COLUMNS[:3]]
    for place, cells in read_table(path, needed, optional=[*COLUMNS, "marks"]):
        paper = papers.get(whole(cells["paper"]) or 0)
        if paper is None:
            raise ValueError(f"{place}: the key has no paper {cells['paper']!r}. {_use(papers)}")
        script = paper.get(whole(cells["question"]) or 0)
        if script is None:
            raise ValueError(f"{place}: there is no question {cells['question']!r}. {_use(paper)}")
        question = f"paper {cells['paper']}, question {cells['question']}"
        label = script.class_named(cells["class"])
        if label is None:
            classes = " or ".join(map(repr, script.lines))
            raise ValueError(f"{place}: {question} has no class {cells['class']!r}. Use {classes}.")
        if script.lines[label]:
            raise ValueError(f"{place}: {question} has a line for {label!r} already. Keep one.")
        script.lines[label] = cells


def _use(numbers: Collection[int]) -> str:
    return f"Use a number from {min(numbers)} to {max(numbers)}."


def whole(text: str) -> int | None:
    """Return the whole number in a cell such as 7, 07 or 7.0."""
    match = re.fullmatch(r"(\d{1,9})([.,]0{1,2})?", text)
    return int(match[1]) if match else None


def read_table(
    path: Path, needed: list[str], optional: Collection[str] = ()
) -> Iterator[tuple[str, Cells]]:
    """Yield the place and the cells of each line that has anything in these columns."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            lines = file.readlines()
    except UnicodeDecodeError:
        raise ValueError(f'{path} is not UTF-8. Save it as "CSV UTF-8".') from None
    start, delimiter = _find_header(path, lines)
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    place = f"{path}, line {start + 1}"
    try:
        header = [name.strip().lower() for name in next(reader)]
        if missing := [name for name in needed if name not in header]:
            raise ValueError(f"{place} has no column {missing[0]!r}. Add it, or correct its name.")
        used = {*needed, *optional}
        if twice := [name for name in sorted(used) if header.count(name) > 1]:
            raise ValueError(f"{place} has two columns called {twice[0]!r}. Rename one.")
        while True:
            place = f"{path}, line {start + reader.line_num + 1}"  # a cell may have line breaks
            if (row := next(reader, None)) is None:
                return
            if len(row) > len(header):
                raise ValueError(
                    f"{place} has {len(row)} cells, and the header has {len(header)}. Put double "
                    f"quotes around any cell that has {delimiter!r} in it."
                )
            found = dict(zip(header, row, strict=False))
            cells = {name: " ".join(found.get(name, "").split()) for name in used}
            if any(cells.values()):
                yield place, cells
    except csv.Error as error:
        raise ValueError(f"{place} cannot be read ({error}). Check its double quotes.") from None


def _find_header(path: Path, lines: list[str]) -> tuple[int, str]:
    """Return the index of the first line that names the columns, and its delimiter."""
    for index, line in enumerate(lines):
        for delimiter in ",;\t":
            names = {name.strip().strip('"').strip().lower() for name in line.split(delimiter)}
            if names >= {"paper", "question"}:
                return index, delimiter
    raise ValueError(f"{path} has no header with the columns paper and question. Put it back.")
