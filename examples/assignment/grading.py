"""From the outcomes of a student's calls to marks."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from examples.assignment.cases import PLAIN, Case
from examples.assignment.mistakes import name_mistakes
from examples.assignment.outcomes import Outcome, agree, is_close
from examples.assignment.running import Program, Ungradable, load, run
from examples.assignment.starter import MARKS, PARTIAL_CREDIT


class Result(NamedTuple):
    """How one function did."""

    score: float
    failures: list[tuple[Case, Outcome]]
    mistakes: list[str]  # the messages of the usual mistakes that fit
    replaced: list[str]  # the functions that were replaced with right ones
    reason: str = ""  # why it gets part of its marks


class Grade(NamedTuple):
    """How one file did."""

    file: str
    results: dict[str, Result]  # by function
    skipped: list[Outcome]  # of the top-level statements that failed
    refusal: str = ""  # why the whole file gets 0

    @property
    def total(self) -> float:
        return sum(result.score for result in self.results.values())


def grade_function(program: Program, name: str, cases: list[Case], replaced: list[str]) -> Result:
    """Return the result of one function, with right ones in place of those in `replaced`."""
    calls = [case.arguments for case in cases]
    outcomes = run(program, name, calls, replaced)
    # There are fewer outcomes than cases if one ended the process. Plain cases are run first.
    pairs = zip(cases, outcomes, strict=False)
    failures = [(case, got) for case, got in pairs if not agree(Outcome(case.expected), got)]
    if not failures:
        return Result(MARKS[name], [], [], replaced)
    mistakes = name_mistakes(name, calls, outcomes)
    credits = [(0.0, ""), *partial_credits(name, cases, outcomes, bool(mistakes))]
    share, why = max(credits, key=lambda credit: credit[0])
    reason = f"{why}, so it gets {share:.0%} of its marks." if share else ""
    return Result(round(share * MARKS[name], 2), failures, mistakes, replaced, reason)


def partial_credits(
    name: str, cases: list[Case], outcomes: list[Outcome], has_usual_mistake: bool
) -> Iterator[tuple[float, str]]:
    """Yield each share of its marks that a wrong function has earned, and why."""
    not_run = [Outcome(failure="was not run")] * (len(cases) - len(outcomes))
    pairs = list(zip(cases, outcomes + not_run, strict=True))
    wrong = [case for case, got in pairs if not agree(Outcome(case.expected), got)]
    if all(case.special != PLAIN for case in wrong):
        yield PARTIAL_CREDIT, "Right on the plain cases"
    if has_usual_mistake:
        yield PARTIAL_CREDIT, "It has one common mistake"
    if name in ("fit_categorical", "fit_multinomial"):  # their last argument is the smoothing
        add_one = [case for case in cases if case.arguments[-1] == 1]
        if add_one and not any(case in wrong for case in add_one):
            yield PARTIAL_CREDIT, "Right wherever smoothing is 1"
    if name == "evaluate" and all(isinstance(got.value, dict) for _, got in pairs):
        right = [
            figure
            for figure in cases[0].expected
            if all(is_close(case.expected[figure], got.value.get(figure)) for case, got in pairs)
        ]
        yield min(len(right), 3) / 4, f"Always right for {', '.join(right)}"


def grade_file(path: Path, cases: dict[str, list[Case]], seconds: float) -> Grade:
    """Return the grade of a student's file. `cases` is function -> its cases."""
    try:
        program = load(path, seconds)
    except Ungradable as error:
        return Grade(path.name, {name: Result(0, [], [], []) for name in cases}, [], str(error))
    results = {name: grade_function(program, name, cases[name], []) for name in cases}
    # One mistake costs once: a function may have failed only because it calls a wrong one.
    for name, first in results.items():
        others = [other for other in results if other != name and results[other].failures]
        if first.failures and others:
            second = grade_function(program, name, cases[name], others)
            # Compared as text, since NaN is not equal to itself.
            if second.score >= first.score and repr(second.failures) != repr(first.failures):
                results[name] = second
    return Grade(path.name, results, program.skipped)
