"""A question as it is printed, and its worked solution."""

from collections.abc import Iterator
from typing import Any

from examples.exercise.formats import Text
from examples.exercise.questions import OWN_TABLE, Question
from examples.exercise.sheets import HEADING, NAME


def printed(question: Question, heading: str, form: Text) -> str:
    """One question, with the marks for each step."""
    problem = question.problem
    parts = [form.heading(heading), form.paragraph(problem.opening)]
    if problem.table:
        cells = (
            ["?" if cell is None else " ".join(str(cell).split()) for cell in row.values()]
            for row in problem.table
        )
        parts.append(form.rows([list(problem.table[0]), *cells]))
    marks = [["Write down", "Marks"], *([step.title, str(step.marks)] for step in question.steps())]
    parts += [form.paragraph(problem.question), form.paragraph(terms(question)), form.rows(marks)]
    return form.together(parts, len(problem.table))


def terms(question: Question) -> str:
    """Say what the labels of the lines mean."""
    score = "A class's score is its prior times all its factors."
    if question.in_logs:
        score += " Its log score is the logarithm of that, to base 10."
    return (
        f"The priors are not smoothed. {score} The new one is called x, so P(class | x) is the "
        "probability of that class, given x."
    )


def worked_solution(question: Question) -> Iterator[Any]:
    """Sentences and tables, in the order that a student would write them."""
    model = question.model
    working = question.working
    kinds = model.learnt.kinds
    if model.learnt.stated:
        yield "For a feature that is False, use 1 - p, where p is stated."
    elif counted := [column for column, kind in kinds.items() if not kind.reads_numbers]:
        yield "Count."
        yield from (model.frequencies[column] for column in counted)
        if added := model.settings.smoothing_for(kinds[counted[0]]):
            yield (
                f"Divide, with smoothing: add {float(added):g} to each numerator, and "
                f"{float(added):g} for each different value to each denominator."
            )
        else:
            yield "Divide each count by the total of its class."
    if question.numeric_columns:
        yield "Find each class's mean and variance, and its density at the new number."
        yield working.densities()
    yield "Then multiply, and normalise."
    yield working
    if question.in_logs:
        yield "With logarithms, add instead of multiplying."
        yield working.logs(base=10)
    else:
        yield working.equations()


def solution_of(question: Question, heading: str, form: Text) -> Iterator[str]:
    """The parts of one worked solution."""
    yield form.heading(heading, new_page=True)
    for step in worked_solution(question):
        yield form.paragraph(step) if isinstance(step, str) else form.table(step)


def paper(questions: list[Question], form: Text, title: str = "Naive Bayes") -> list[str]:
    """The parts of a student's copy. It shows no seed, since a seed gives the solution."""
    marks = sum(question.full_marks() for question in questions)
    advice = (
        "Show every step. When you divide two counts, write the fraction. Give other numbers to "
        f"3 significant digits or more. There are {marks} marks in all."
    )
    parts = [form.title(title), form.blanks([NAME]), form.paragraph(advice)]
    for number, question in enumerate(questions, 1):
        parts.append(printed(question, f"{HEADING} {number}", form))
        parts.append(form.blanks([slot.label for slot in question.slots]))
    return parts


def with_solutions(questions: list[Question], form: Text) -> str:
    """The questions, headed with their seeds, and then their solutions."""
    parts = []
    solutions: list[str] = []
    for question in questions:
        named = "" if question.kind in ("categories", OWN_TABLE) else f", {question.kind}"
        parts.append(printed(question, f"Exercise {question.seed}{named}", form))
        parts.append(form.blanks([slot.label for slot in question.slots]))
        number = f" {question.seed}" if question.kind == OWN_TABLE else ""
        solutions += solution_of(question, f"Solution{number}{named}", form)
    return form.document(parts + solutions)
