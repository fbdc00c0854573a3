"""Laying out the results: marks.csv and a summary for the teacher, and each student's feedback."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from statistics import mean
from typing import NamedTuple

from examples.common.spreadsheet import as_csv, as_text
from examples.mark.awarding import Part, Result
from examples.mark.by_hand import full_marks
from examples.mark.scripts import ANSWER_COLUMNS, Script

MAX_MISTAKES = 8  # in the summary


class MarkedPaper(NamedTuple):
    """A paper's number, and each of its questions by number."""

    number: int
    results: dict[int, Result]

    def name(self) -> str:
        """Return the student's name. Different names on one paper are all shown."""
        names = (n for each in self.results.values() for n in each.script.column("name").values())
        return " / ".join({name.casefold(): name for name in names}.values())

    def total(self) -> Fraction | None:
        """Return the sum of the marks, or None while a question has none."""
        marks = [result.mark for result in self.results.values() if result.mark is not None]
        return sum(marks, Fraction(0)) if len(marks) == len(self.results) else None

    def full_marks(self) -> int:
        """Return the most that the paper can earn."""
        return sum(full_marks(result.script) for result in self.results.values())

    def is_blank(self) -> bool:
        """Whether no question was answered."""
        return all(result.script.is_blank() for result in self.results.values())


def figure(mark: Fraction | None) -> str:
    """Write a mark to at most two decimals."""
    return "" if mark is None else f"{float(round(mark, 2)):g}"


def marks_table(papers: list[MarkedPaper]) -> str:
    """Return the text of marks.csv."""
    questions = sorted({question for paper in papers for question in paper.results})
    lines = [["paper", "name", *(f"question {n}" for n in questions), "total", "by hand"]]
    for paper in papers:
        marks = {n: result.mark for n, result in paper.results.items()}
        figures = map(figure, [*map(marks.get, questions), paper.total()])
        notes = (f"question {n}, {x}" for n, each in paper.results.items() for x in each.obstacles)
        lines.append(
            [str(paper.number), as_text(paper.name()), *figures, as_text("; ".join(notes))]
        )
    return as_csv(lines)


def summary(papers: list[MarkedPaper]) -> Iterator[str]:
    """Yield the lines for the terminal: the mean mark, what is left to do, and common mistakes."""
    answered = [paper for paper in papers if not paper.is_blank()]
    if totals := [total for paper in answered if (total := paper.total()) is not None]:
        counted = "1 paper" if len(totals) == 1 else f"{len(totals)} papers"
        yield f"Mean mark: {figure(mean(totals))} of {papers[0].full_marks()}, over {counted}."
    if blank := [str(paper.number) for paper in papers if paper.is_blank()]:
        yield f"Blank papers, which are not in the mean: {', '.join(blank)}."
    if waiting := [str(paper.number) for paper in papers if paper.total() is None]:
        yield f"Papers with no total yet: {', '.join(waiting)}. See 'by hand' in marks.csv."
    mistakes = Counter(mistake for paper in papers for mistake in _mistakes_of(paper))
    if mistakes:
        yield "\nStudents  Mistake"
        for mistake, students in mistakes.most_common(MAX_MISTAKES):
            yield f"{students:>8}  {mistake}"


def _mistakes_of(paper: MarkedPaper) -> list[str]:
    """Name each of a student's mistakes once, however many questions it is in."""
    names = [
        f"may have {wrong.slip}" if wrong.slip else f"got a {wrong.column.removesuffix('s')} wrong"
        for result in paper.results.values()
        for wrong in result.mistakes()
    ]
    return list(dict.fromkeys(names))


def feedback(paper: MarkedPaper) -> str:
    """Return the text of one student's feedback."""
    lines = [f"Naive Bayes: paper {paper.number}", f"Name: {paper.name()}".rstrip()]
    lines.append(f"Total: {_out_of(paper.total(), paper.full_marks())}")
    for number, result in paper.results.items():
        heading = f"Question {number}: {_out_of(result.mark, full_marks(result.script))}"
        lines += ["", heading, "=" * len(heading), *_question(result)]
    parts = [part for each in paper.results.values() for step in each.steps for part in step.parts]
    if any(_mark_of(part) == "follows" for part in parts):
        lines += ["", '"follows" means correct, given your rounding or your earlier numbers.']
    return "\n".join(lines) + "\n"


def _out_of(mark: Fraction | None, marks: int) -> str:
    return "not marked yet" if mark is None else f"{figure(mark)} of {marks}"


def _question(result: Result) -> Iterator[str]:
    """Yield each step's marks, what was written for it, and the cause of each mistake."""
    script = result.script
    if not result.steps:
        yield f"Your teacher {'will mark' if result.obstacles else 'marked'} this question by hand."
        for column in ANSWER_COLUMNS:
            for label, cell in script.column(column).items():
                yield f"  {_what(column, label)}: {cell}"
        return
    for slip in dict.fromkeys(wrong.slip for wrong in result.mistakes() if wrong.slip):
        yield f"You may have {slip}."
    for step in result.steps:
        yield f"{step.title}: {_out_of(step.earned(), step.marks)}"
        for part in step.parts:
            yield f"  {_mark_of(part):<8} {_what(part.column, part.label)}{_written(script, part)}"
            causes = dict.fromkeys(number.cause for number in part.numbers if number.cause)
            yield from (f"{'':11}{cause}" for cause in causes)


def _what(column: str, label: str) -> str:
    return column if column == "prediction" else f"{column} of {label}"


def _mark_of(part: Part) -> str:
    marks = {number.mark for number in part.numbers}
    return next((mark for mark in ("wrong", "follows", "right") if mark in marks), "blank")


def _written(script: Script, part: Part) -> str:
    """Return what follows a part's name: its cell, or why it earns marks with none."""
    if not part.numbers:
        return ", which earns what the others do" if part.credit else ""
    if part.column == "prediction":
        return f": {part.numbers[0].label}"
    cell = script.column(part.column).get(part.label)
    return f": {cell}" if cell else ", written among the factors"
