"""The files of a class set: a paper and a sheet for each student, and the teacher's own."""

from collections.abc import Iterator
from typing import Any

from examples.common.progress import with_progress
from examples.common.spreadsheet import as_csv, as_text
from examples.exercise.formats import Text
from examples.exercise.papers import paper, solution_of
from examples.exercise.questions import Question
from examples.exercise.sheets import TITLE, answer_sheet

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


def blank_answers(papers: dict[int, dict[int, Question]]) -> str:
    """Return answers.csv, with a line for each paper, question and class."""
    lines: list[list[Any]] = [COLUMNS]
    for paper_number, questions in papers.items():
        for number, question in questions.items():
            blanks = [""] * (len(COLUMNS) - 3)
            lines += [[paper_number, number, as_cell(k), *blanks] for k in question.classes]
    return for_excel(as_csv(lines))


def as_cell(label: Any) -> str:
    """Return a class as it is written in a CSV file."""
    return as_text(label) if isinstance(label, str) else str(label)


def for_excel(text: str) -> str:
    """Excel needs a byte order mark to know that a file is UTF-8."""
    return text if text.isascii() else f"\ufeff{text}"


def padded(student: int, students: int) -> str:
    """Return a paper's number as it is in a file's name: 07, in a class of 30."""
    return str(student).zfill(len(str(students)))


def class_set(students: int, series: list[Iterator[Question]], form: Text) -> dict[str, str]:
    """Return file name -> text. Each paper takes the next question of each series."""
    files = {}
    papers = {}
    all_papers: list[str] = []
    key: list[str] = []
    table: list[list[Any]] = [["paper", "question", "kind", "seed", "prediction", "probability"]]
    for student in with_progress(range(1, students + 1), "Set"):
        questions = [next(each) for each in series]
        papers[student] = dict(enumerate(questions, 1))
        parts = paper(questions, form, f"{TITLE} {student}")
        files[f"paper-{padded(student, students)}{form.suffix}"] = form.document(parts)
        files[f"sheet-{padded(student, students)}.txt"] = answer_sheet(student, questions)
        if all_papers:
            all_papers.append(form.page_break)
        all_papers += parts
        for number, question in papers[student].items():
            key += solution_of(question, f"Paper {student}, question {number}", form)
            best = question.working.prediction
            probability = f"{question.working.posterior[best]:.2f}"
            table.append(
                [student, number, question.kind, question.seed, as_cell(best), probability]
            )
    files[f"all-papers{form.suffix}"] = form.document(all_papers)
    files[f"key{form.suffix}"] = form.document(key)
    files["key.csv"] = for_excel(as_csv(table))
    files["answers.csv"] = blank_answers(papers)
    return files
