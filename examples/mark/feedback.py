"""Laying out the results: marks.csv and a summary for the teacher, and each student's feedback."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from statistics import mean
from typing import NamedTuple

from examples.common.spreadsheet import as_csv, as_text
from examples.exercise.sheets import HEADING, NAME, TITLE
from examples.mark.awarding import NO_MARK, Part, Result
from naivebayes.marking.lines import FOLLOWS, RIGHT, WRONG

NOUNS = {"posterior": "probability", "prediction": "prediction"}  # the others are plurals
INVENTED = (
    "Your factors earn under a third of their marks. So a later number earns its marks only if it "
    "is right. It is not enough that it follows from them."
)
MAX_MISTAKES = 8  # in the summary


class MarkedPaper(NamedTuple):
    """A paper's number, and each of its questions by number."""

    number: int
    results: dict[int, Result]

    def name(self) -> str:
        """Return the student's name. Different names on one paper are all shown."""
        names = (n for each in self.results.values() for n in each.script.names)
        return " / ".join({name.casefold(): name for name in names}.values())

    def total(self) -> Fraction | None:
        """Return the sum of the marks, or None while a question has none."""
        marks = [result.mark for result in self.results.values() if result.mark is not None]
        return sum(marks, Fraction(0)) if len(marks) == len(self.results) else None

    def full_marks(self) -> int:
        """Return the most that the paper can earn."""
        return sum(result.script.question.full_marks() for result in self.results.values())

    def may_be_invented(self) -> bool:
        """Whether some question, which the teacher has not marked, has too few right factors."""
        return any(each.is_invented and not each.script.marks for each in self.results.values())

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
    if invented := [str(paper.number) for paper in papers if paper.may_be_invented()]:
        yield (
            f"Papers to look at: {', '.join(invented)}. Their factors may be invented, so a later "
            "step earned marks only if it was right."
        )
    mistakes = Counter(mistake for paper in papers for mistake in _mistakes_of(paper))
    if mistakes:
        yield "\nStudents  Mistake"
        for mistake, students in mistakes.most_common(MAX_MISTAKES):
            yield f"{students:>8}  {mistake}"


def _mistakes_of(paper: MarkedPaper) -> list[str]:
    """Name each of a student's mistakes once, however many questions it is in."""
    names = []
    for result in paper.results.values():
        for wrong in result.mistakes():
            slip = wrong.slip or result.slip
            noun = NOUNS.get(wrong.step, wrong.step.removesuffix("s"))
            names.append(f"may have {slip}" if slip else f"got a {noun} wrong")
    return list(dict.fromkeys(names))


def feedback(paper: MarkedPaper) -> str:
    """Return the text of one student's feedback."""
    lines = [f"{TITLE} {paper.number}", f"{NAME}: {paper.name()}".rstrip()]
    lines.append(f"Total: {_out_of(paper.total(), paper.full_marks())}")
    for number, result in paper.results.items():
        heading = f"{HEADING} {number}: {_out_of(result.mark, result.script.question.full_marks())}"
        lines += ["", heading, "=" * len(heading), *_question(result)]
    parts = [part for each in paper.results.values() for step in each.steps for part in step.parts]
    if any(_mark_of(part) == FOLLOWS for part in parts):
        lines += ["", '"follows" means correct, given your rounding or your earlier numbers.']
    return "\n".join(lines) + "\n"


def _out_of(mark: Fraction | None, marks: int) -> str:
    return "not marked yet" if mark is None else f"{figure(mark)} of {marks}"


def _question(result: Result) -> Iterator[str]:
    """Yield each step's marks, what was written for it, and the cause of each mistake."""
    script = result.script
    if result.obstacles:
        yield f"Your teacher will mark this question by hand: {'; '.join(result.obstacles)}."
    elif script.marks:
        yield "Your teacher gave this mark." + (
            " Here is your working, as the program marks it." if result.steps else ""
        )
    yield from (f"Comment: {comment}" for comment in dict.fromkeys(script.comments))
    if not result.steps:
        yield from (f"  {slot.label}: {text}" for slot, text in script.cells.items())
        yield from (f"  factors of {label}: {text}" for label, text in script.products.items())
    if result.slip and not all(wrong.slip for wrong in result.mistakes()):
        yield f"You may have {result.slip}."
    for step in result.steps:
        yield f"{step.step.title}: {_out_of(step.earned(), step.step.marks)}"
        for part in step.parts:
            yield f"  {_mark_of(part):<8} {part.label}{_written(part)}"
            causes = dict.fromkeys(line.cause for line in part.lines if line.cause)
            yield from (f"{'':11}{cause}" for cause in causes)
        yield from (f"  {note}" for note in step.notes)
    if result.is_invented:
        yield INVENTED
    if script.other_lines:
        yield "These lines have no known label, so they were not marked:"
        yield from (f"  {line}" for line in script.other_lines)


def _mark_of(part: Part) -> str:
    marks = {line.mark for line in part.lines}
    return next((mark for mark in (WRONG, NO_MARK, FOLLOWS, RIGHT) if mark in marks), "blank")


def _written(part: Part) -> str:
    """Return what follows a part's label: what was written, or why it earns marks with nothing."""
    if part.written:
        return f": {part.written}"
    if part.lines:
        return ", written among the factors"
    return ", which earns what the others do" if part.is_implied else ""
