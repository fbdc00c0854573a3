"""The answer sheet that a student fills in: plain text, with a labelled line for each number."""

from examples.exercise.questions import Question

TITLE = "Naive Bayes: paper"  # and its number
NAME = "Name"
HEADING = "Question"  # and its number
HOW_TO = "Type each answer after its colon. Change nothing else, and save this as plain text."


def answer_sheet(paper: int, questions: list[Question]) -> str:
    """Return the blank sheet of one paper."""
    lines = [f"{TITLE} {paper}", HOW_TO, f"{NAME}: "]
    for number, question in enumerate(questions, 1):
        lines += ["", f"{HEADING} {number}"]
        lines += [f"{slot.label}: " for slot in question.slots]
    return "\n".join(lines)
