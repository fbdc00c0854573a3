"""A question's labelled lines, described once for the paper, the sheet and the marker."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import naivebayes as nb
from examples.problems import Problem, make_problem

OWN_TABLE = "table"  # the kind of a teacher's own question


class Slot(NamedTuple):
    """One labelled line, for one number. `step` is named as in `nb.check`."""

    label: str
    step: str
    of_class: Any = None
    column: Any = None  # of a mean or a variance


class Step(NamedTuple):
    """One line of the paper's table of marks, and the steps of `nb.check` that it covers."""

    title: str
    marks: int
    covers: tuple[str, ...]


class Question:
    """A problem, and what a student must write for it.

    For a teacher's own table, `seed` is the number of the query.
    """

    def __init__(self, problem: Problem, kind: str, seed: int) -> None:
        self.problem = problem
        self.kind = kind
        self.seed = seed
        self.model = problem.model
        self.working = problem.model.explain(problem.query)
        self.classes = problem.model.classes
        self.numeric_columns = [line.density.column for line in self.working.lines if line.density]
        self.in_logs = bool(problem.model.learnt.text_columns)

    @cached_property
    def slots(self) -> list[Slot]:
        """The lines, in the order of the working."""
        score = "log score" if self.in_logs else "score"
        slots = [Slot(f"P({k})", "priors", k) for k in self.classes]
        for k in self.classes:
            for column in self.numeric_columns:
                slots.append(Slot(f"mean of {column} in {k}", "means", k, column))
                slots.append(Slot(f"variance of {column} in {k}", "variances", k, column))
        events = list(self._events())
        for k in self.classes:
            for line, event in zip(self.working.lines, events, strict=True):
                slots.append(Slot(f"{line.symbol}({event} | {k})", "factors", k))
        slots += [Slot(f"{score} of {k}", "scores", k) for k in self.classes]
        slots += [Slot(f"P({k} | x)", "posterior", k) for k in self.classes]
        slots.append(Slot("Prediction", "prediction"))
        return [slot._replace(label=" ".join(slot.label.split())) for slot in slots]

    def _events(self) -> Iterator[str]:
        """Yield each factor's word, or `column=value`. The working's own names may be shortened."""
        learnt = self.model.learnt
        for column, cell in learnt.queries.cells(self.problem.query).items():
            kind = learnt.kinds[column]
            table = learnt.likelihoods[column]
            if kind.reads_text:
                yield from (
                    word for word in Counter(kind.words_of(cell)) if word in table.vocabulary
                )
            elif any(isinstance(each, nb.Factor) for each in kind.factors(column, cell, table)):
                yield f"{column}={cell if kind.reads_numbers else table.match(cell)}"

    def slots_of(self, step: str, of_class: Any = None) -> list[Slot]:
        """Return the lines of one step, for one class or for all."""
        return [s for s in self.slots if s.step == step and of_class in (None, s.of_class)]

    def steps(self) -> list[Step]:
        """Return what a student must write down, with the marks for each. They add up to 10."""
        factors = [Step("Each class's factors", 4, ("factors",))]
        if self.numeric_columns:
            factors = [
                Step("Each class's mean and variance", 2, ("means", "variances")),
                Step("Each class's factors", 2, ("factors",)),
            ]
        return [
            Step("The priors", 1, ("priors",)),
            *factors,
            Step(
                "Each class's log score" if self.in_logs else "Each class's score", 2, ("scores",)
            ),
            Step("The probabilities", 2, ("posterior",)),
            Step("Your prediction", 1, ("prediction",)),
        ]

    def full_marks(self) -> int:
        """Return the most that the question can earn."""
        return sum(step.marks for step in self.steps())


def made_up_question(seed: int, kind: str) -> Question:
    """Return the question of this seed and kind."""
    return Question(make_problem(seed, kind), kind, seed)


def spelling(label: str) -> str:
    """Return a label without its letter case and its spaces, which do not matter on a sheet."""
    return "".join(unicodedata.normalize("NFKC", label).casefold().split())
