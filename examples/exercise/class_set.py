"""The files of a class set: a paper for each student, and the teacher's own."""

from collections.abc import Iterable
from typing import Any

from examples.common.progress import with_progress
from examples.common.spreadsheet import as_csv
from examples.exercise.fair import fair_seeds
from examples.exercise.formats import Text
from examples.exercise.papers import paper, solution_of
from examples.problems import make_problem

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
