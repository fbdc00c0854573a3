"""One student's answers to one question, wherever they were written."""

from typing import NamedTuple

from examples.exercise.class_set import COLUMNS
from examples.exercise.fair import is_gaussian
from examples.mark.tables import Cells
from examples.problems import Problem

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
