"""Text for the student, JSON for Gradescope, and CSV for the teacher."""

import csv
import io
import json
import textwrap
from itertools import groupby
from typing import Any

from examples.assignment import answer_key
from examples.assignment.cases import PENGUINS, PLAIN, Case
from examples.assignment.grading import Grade
from examples.assignment.outcomes import Outcome, difference, shorten, show
from examples.assignment.starter import MARKS
from examples.common import spreadsheet

MAX_LISTED = 50  # items of an argument; a longer list is written with `*`
MAX_SKIPPED = 5  # top-level statements that a report lists


def paragraph(text: str) -> str:
    return textwrap.fill(text, 88)


def as_code(argument: Any) -> str:
    """Return Python code for an argument.

    >>> as_code(["a"] * 900 + ["b"] * 100), as_code({"a": float("-inf")})
    ("['a'] * 900 + ['b'] * 100", "{'a': float('-inf')}")
    """
    if isinstance(argument, list) and len(argument) > MAX_LISTED:
        return " + ".join(f"[{item!r}] * {len(list(run))}" for item, run in groupby(argument))
    return repr(argument).replace("-inf", "float('-inf')")


def what_came(outcome: Outcome) -> str:
    if not outcome.failure:
        return shorten(show(outcome.value))
    return f"no result: {f'line {outcome.line}' if outcome.line else 'it'} {outcome.failure}"


def describe_call(name: str, case: Case, outcome: Outcome) -> list[str]:
    """Return the lines that show a failed call."""
    lines = [
        f"Call:     {name}({', '.join(map(as_code, case.arguments))})",
        f"Expected: {show(case.expected)}",
        f"Got:      {what_came(outcome)}",
    ]
    if outcome.failure:
        return lines
    if outcome.value is None:
        lines.append("A function gives None if it ends without `return`.")
    elif isinstance(case.expected, dict | list):
        lines.append(f"First difference: {shorten(difference(case.expected, outcome.value))}.")
    return lines


def describe_penguins(case: Case, outcome: Outcome) -> list[str]:
    """Return the lines that show one test row, since the whole call is too long."""
    train, target, test = case.arguments
    place = 0
    got = what_came(outcome)
    if isinstance(outcome.value, list | tuple) and len(outcome.value) == len(test):
        place = next(i for i, label in enumerate(case.expected) if label != outcome.value[i])
        got = shorten(show(outcome.value[place]))
    elif not outcome.failure:
        got = f"{got}, but the {difference(case.expected, outcome.value)}"
    scores = answer_key.expected("row_log_scores", train, target, test[place])
    return [
        f"On the penguins, train is all of nb.datasets.penguins(), and target is {target!r}.",
        f"Test row: {test[place]}",
        f"Expected: {case.expected[place]!r}, from the log scores {show(scores)}",
        f"Got:      {got}",
    ]


def function_report(grade: Grade, name: str) -> str:
    """Return what is said of one function."""
    if grade.refusal:
        return paragraph(f"The whole file gets 0. {grade.refusal}")
    result = grade.results[name]
    lines = []
    if result.replaced:
        lines.append(
            paragraph(
                "It calls a function that failed, so it was graded with right ones in place "
                f"of: {', '.join(result.replaced)}."
            )
        )
    if not result.failures:
        return "\n".join([*lines, "Right on every case."])
    case, outcome = result.failures[0]
    last_case, last_outcome = result.failures[-1]
    if outcome.exception == "NotImplementedError":
        lines.append("Not written yet.")
    if result.reason:
        lines.append(result.reason)
    if case.special != PLAIN:
        lines.append(f"It fails with {case.special}.")
    if case.special != PENGUINS:
        lines += describe_call(name, case, outcome)
    # An exception on the penguins says nothing new after a small call that failed.
    if last_case.special == PENGUINS and (last_case is case or last_outcome.value):
        lines += describe_penguins(last_case, last_outcome)
    lines += [paragraph(f"Likely cause: {message}") for message in result.mistakes]
    return "\n".join(lines)


def skipped_report(grade: Grade) -> list[str]:
    """Return a line for each top-level statement that failed."""
    lines = [
        f"The statement on line {outcome.line} was skipped: it {outcome.failure}"
        for outcome in grade.skipped[:MAX_SKIPPED]
    ]
    if len(grade.skipped) > MAX_SKIPPED:
        lines.append(f"In all, {len(grade.skipped)} statements were skipped.")
    return lines


def headline(grade: Grade) -> str:
    return f"{shorten(grade.file)}: {grade.total:g} / {sum(MARKS.values()):g}"


def as_text(grade: Grade) -> str:
    """Return the report, with a part for each function."""
    title = shorten(grade.file)
    parts = ["\n".join([title, "=" * len(title), *skipped_report(grade)])]
    if grade.refusal:  # it is the same for every function
        parts.append(function_report(grade, next(iter(grade.results))))
    for name, result in grade.results.items():
        details = "" if grade.refusal else textwrap.indent(function_report(grade, name), "    ")
        parts.append(f"{name}: {result.score:g} / {MARKS[name]:g}\n{details}".rstrip())
    return "\n\n".join([*parts, f"Total for {headline(grade)}"])


def as_json(grade: Grade, visibility: str = "visible") -> str:
    """Return Gradescope's results.json. `visibility` says when the student may see the tests."""
    tests = [
        {
            "name": name,
            "score": result.score,
            "max_score": MARKS[name],
            "output": function_report(grade, name),
        }
        for name, result in grade.results.items()
    ]
    results = {
        "score": grade.total,
        # Gradescope only promises to hide the tests, so this has no mark and no case in it.
        "output": grade.refusal or "\n".join(skipped_report(grade)),
        # A refusal shows no case, and the student needs it while there is time to fix the file.
        "visibility": "visible" if grade.refusal else visibility,
        # "text" tells Gradescope that nothing in the student's messages is HTML.
        "output_format": "text",
        "test_output_format": "text",
        "tests": tests,
    }
    return json.dumps(results, indent=2)


def as_csv(grades: list[Grade]) -> str:
    """Return a table of marks, with a line for each file."""
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["file", *MARKS, "total"])
    for grade in grades:
        name = spreadsheet.as_text(shorten(grade.file))
        scores = [result.score for result in grade.results.values()]
        writer.writerow([name, *(f"{score:g}" for score in [*scores, grade.total])])
    return table.getvalue()
