"""One student's answers to one question, from a sheet or from answers.csv."""

from dataclasses import dataclass, field
from typing import Any

from examples.exercise.class_set import as_cell
from examples.exercise.questions import Question, Slot, spelling


@dataclass
class Script:
    """What was written for one question. No text in it is blank.

    cells        a labelled line -> what was written on it
    products     class -> its factors as one product, which is how answers.csv has them
    is_sheet     whether the working is from a sheet
    obstacles    why only the teacher can mark it
    other_lines  the lines of a sheet that have no known label
    marks        the cells with the teacher's own mark
    """

    question: Question
    cells: dict[Slot, str] = field(default_factory=dict)
    products: dict[Any, str] = field(default_factory=dict)
    is_sheet: bool = False
    obstacles: list[str] = field(default_factory=list)
    other_lines: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)

    def written(self, step: str) -> dict[Slot, str]:
        """Return the lines of one step that are not blank."""
        return {slot: text for slot, text in self.cells.items() if slot.step == step}

    def class_named(self, text: str) -> Any:
        """Return the class that a text names, in any letter case; or None."""
        for label in self.question.classes:
            if spelling(text) in (spelling(str(label)), spelling(as_cell(label))):
                return label
        return None

    def has_working(self) -> bool:
        """Whether anything was written for it, readable or not."""
        return bool(self.cells or self.products or self.obstacles)

    def is_blank(self) -> bool:
        """Whether it has neither working nor a mark from the teacher."""
        return not self.has_working() and not self.marks


Paper = dict[int, Script]  # by the question's number
MAX_QUOTED = 80  # characters


def quoted(text: str) -> str:
    """Return a student's text as a message shows it."""
    return f"'{text}'" if len(text) <= MAX_QUOTED else f"'{text[:MAX_QUOTED]}...'"
