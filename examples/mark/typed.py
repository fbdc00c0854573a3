"""Reading key.csv and answers.csv, as a spreadsheet may have saved them.

Every cell stays text, so that 0.70 keeps its decimals. What is wrong with a file is a ValueError.
"""

from collections.abc import Collection
from pathlib import Path

from examples.exercise.class_set import COLUMNS
from examples.mark.scripts import Paper
from examples.mark.tables import read_table, whole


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
