"""A question as it is printed, and its worked solution."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from examples.exercise.fair import is_gaussian
from examples.exercise.formats import Text
from examples.problems import Problem, make_problem

Questions = list[tuple[int, str]]  # each one's seed and kind


def steps(kind: str) -> dict[str, int]:
    """What a student must write down, and the marks for each. They add up to 10."""
    if kind in ("numbers", "mixed"):
        factors = {"Each class's mean and variance": 2, "Each class's factors": 2}
    else:
        factors = {"Each class's factors": 4}
    scores = "Each class's log score" if kind == "text" else "Each class's score"
    return {"The priors": 1, **factors, scores: 2, "The probabilities": 2, "Your prediction": 1}


def question(problem: Problem, kind: str, heading: str, form: Text) -> str:
    """One question, with the marks for each step."""
    table = [list(problem.table[0]), *(list(map(str, row.values())) for row in problem.table)]
    marks = [["Write down", "Marks"], *([step, str(n)] for step, n in steps(kind).items())]
    parts = [form.heading(heading), textwrap.fill(problem.opening, 88), form.rows(table)]
    return form.together([*parts, textwrap.fill(problem.question, 88), form.rows(marks)])


def gaussian_rows(problem: Problem) -> list[list[str]]:
    """Return a table of each class's mean, variance, stdev, z and density at the new number."""
    [column] = (c for c, table in problem.model.likelihoods.items() if is_gaussian(table))
    x = problem.query[column]
    lines = [[column, "mean", "variance", "stdev", "z", "density"]]
    densities = problem.model.explain({column: x}).factors
    for label, normal in problem.model.likelihoods[column].items():
        figures = normal.mean, normal.variance, normal.stdev, (x - normal.mean) / normal.stdev
        lines.append([label, *(f"{n:g}" for n in figures), f"{densities[label][0]:.5f}"])
    return lines


def worked_solution(problem: Problem, kind: str) -> Iterator[Any]:
    """Sentences and tables, in the order that a student would write them."""
    model = problem.model
    working = problem.model.explain(problem.query)
    if kind == "probabilities":
        yield "For a feature that is False, use 1 - p, where p is stated. Multiply, and normalise."
    elif kind in ("numbers", "mixed"):
        yield (
            "First find each class's mean and variance. The standard deviation (stdev) is the "
            "square root of the variance. Then z is (the new number - mean) / stdev, and the "
            "density is exp(-(z squared) / 2) / (2.5066 x stdev)."
        )
        yield gaussian_rows(problem)
        if kind == "mixed":
            category = next(iter(problem.query))
            yield from ("Count the categorical feature.", model.frequencies[category])
        yield "Then multiply, and normalise."
    else:
        yield from ("First count.", model.frequencies)
        if kind == "categories":
            yield "Then divide each count by the total of its class, multiply, and normalise."
        else:
            yield (
                "Use Laplace smoothing: add 1 to each numerator, and the number of different "
                "values to each denominator."
            )
    yield working
    if kind == "text":
        yield from ("With logarithms, add instead of multiplying.", working.logs(base=10))
    elif kind != "categories":
        yield working.equations()


def solution_of(problem: Problem, kind: str, heading: str, form: Text) -> Iterator[str]:
    """The parts of one worked solution."""
    yield form.heading(heading, new_page=True)
    for step in worked_solution(problem, kind):
        if isinstance(step, str):
            yield textwrap.fill(step, 88)
        else:
            yield form.rows(step) if isinstance(step, list) else form.table(step)


def paper(questions: Questions, form: Text, title: str = "Naive Bayes") -> list[str]:
    """The parts of a student's copy. It shows no seed, since a seed gives the solution."""
    parts = [form.heading(title), f"Name: {form.blank}"]
    parts.append(f"Show every step. There are {10 * len(questions)} marks in all.")
    for number, (seed, kind) in enumerate(questions, 1):
        parts.append(question(make_problem(seed, kind), kind, f"Question {number}", form))
    return parts


def with_solutions(questions: Questions, form: Text) -> str:
    """The questions, headed with their seeds, and then their solutions."""
    parts = []
    solutions: list[str] = []
    for seed, kind in questions:
        problem = make_problem(seed, kind)
        named = "" if kind == "categories" else f", {kind}"
        parts.append(question(problem, kind, f"Exercise {seed}{named}", form))
        solutions += solution_of(problem, kind, f"Solution{named}", form)
    return form.sheet(parts + solutions)


def write(
    seed: int, form: Text, solution: bool = True, kinds: Iterable[str] = ("categories",)
) -> str:
    """The problems of this seed and, if wanted, their solutions."""
    questions = [(seed, kind) for kind in kinds]
    return with_solutions(questions, form) if solution else form.sheet(paper(questions, form))
