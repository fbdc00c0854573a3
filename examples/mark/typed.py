"""Reading answers.csv, in which a teacher types the working, a mark or a comment.

Every cell stays text, so that 0.70 keeps its decimals. What is wrong with the file is a ValueError.
"""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from examples.exercise.class_set import COLUMNS
from examples.exercise.questions import Slot
from examples.mark.scripts import Paper, Script, quoted
from examples.mark.tables import Cells, read_table, whole

STEP_OF = {  # column -> its step
    "prior": "priors",
    "mean": "means",
    "variance": "variances",
    "score": "scores",
    "probability": "posterior",
}
# What a spreadsheet makes of 3/5, in the forms that are also arithmetic. 5-Mar cannot be read.
DATE = re.compile(
    r"""
      \d{1,2} ([-/.])\ ? \d{1,2} \1\ ? (\d{2}|\d{4})\.?     # 3/5/2026, 05.03.26
    | \d{4} ([-/.])\ ? \d{1,2} \3\ ? \d{1,2}\.?             # 2026-03-05
    """,
    re.VERBOSE,
)
DAY_NUMBER = re.compile(r"4\d{4}")  # 46086, the same date as a count of days
LARGE = 4000  # near a mean or a variance this large, such a number is not taken for a date
ADDED_ZEROS = re.compile(r"^(-?\d(?:[.,]\d*[1-9])?)[.,]?0+(?=E[-+]\d+$)")  # as in 1.30E-02


def add_answers(papers: dict[int, Paper], path: Path) -> None:
    """Put each line of answers.csv into its script. A line that is not there stays blank."""
    questions = [script.question for paper in papers.values() for script in paper.values()]
    unused = () if any(each.numeric_columns for each in questions) else ("mean", "variance")
    needed = [name for name in COLUMNS if name not in ("name", *unused)]
    done = set()
    for place, cells in read_table(path, needed, optional=[*COLUMNS, "marks", "comment"]):
        paper = papers.get(whole(cells["paper"]) or 0)
        if paper is None:
            raise ValueError(f"{place}: the key has no paper {cells['paper']!r}. {_use(papers)}")
        script = paper.get(whole(cells["question"]) or 0)
        if script is None:
            raise ValueError(f"{place}: there is no question {cells['question']!r}. {_use(paper)}")
        question = f"paper {cells['paper']}, question {cells['question']}"
        label = script.class_named(cells["class"])
        if label is None:
            classes = " or ".join(map(repr, script.question.classes))
            raise ValueError(f"{place}: {question} has no class {cells['class']!r}. Use {classes}.")
        line = whole(cells["paper"]), whole(cells["question"]), label
        if line in done:
            raise ValueError(f"{place}: {question} has a line for {label!r} already. Keep one.")
        done.add(line)
        add_line(script, label, cells)


def _use(numbers: Collection[int]) -> str:
    return f"Use a number from {min(numbers)} to {max(numbers)}."


def add_line(script: Script, label: Any, cells: Cells) -> None:
    """Put one class's line into a script."""
    filled = {column: cell for column, cell in cells.items() if cell}
    for column, notes in (
        ("name", script.names),
        ("marks", script.marks),
        ("comment", script.comments),
    ):
        if column in filled:
            notes.append(filled[column])
    if product := filled.get("factors"):
        script.products[label] = product
        if DATE.fullmatch(product) or DAY_NUMBER.fullmatch(product):
            script.obstacles.append(f"factors of {label}: {quoted(product)} looks like a date")
    for column, step in STEP_OF.items():
        if column in filled:
            _add_numbers(
                script,
                script.question.slots_of(step, label),
                filled[column],
                f"{column} of {label}",
            )
    if prediction := filled.get("prediction"):
        [slot] = script.question.slots_of("prediction")
        first = script.cells.setdefault(slot, prediction)
        if script.class_named(first) != script.class_named(prediction):
            script.obstacles.append(f"prediction: {quoted(first)} and {quoted(prediction)} differ")


def _add_numbers(script: Script, slots: list[Slot], cell: str, where: str) -> None:
    """Several means or variances share one cell, between semicolons."""
    texts = [text.strip() for text in cell.split(";")]
    if not slots:
        script.obstacles.append(
            f"{where}: {quoted(cell)} is in a column that this question does not use"
        )
    elif len(texts) != len(slots):
        needs = "one number" if len(slots) == 1 else f"{len(slots)} numbers, between semicolons"
        script.obstacles.append(f"{where}: {quoted(cell)} must be {needs}")
    else:
        for slot, text in zip(slots, texts, strict=True):
            if text:
                script.cells[slot] = ADDED_ZEROS.sub(r"\1", text)
            if DATE.fullmatch(text) or (DAY_NUMBER.fullmatch(text) and not _is_large(script, slot)):
                script.obstacles.append(f"{where}: {quoted(text)} looks like a date")


def _is_large(script: Script, slot: Slot) -> bool:
    if slot.column is None:
        return False
    normal = script.question.model.likelihoods[slot.column][slot.of_class]
    return bool((normal.mean if slot.step == "means" else normal.variance) >= LARGE)
