"""Marking each number of one script as right, following or wrong.

`nb.check` does most of it. It knows nothing of a student's own mean and variance, or of a prior
that is left out. So a script that has those is checked a second time, against the model that they
give, and a number is wrong only if it is wrong both times.
"""

import warnings
from collections.abc import Collection
from typing import Any

import naivebayes as nb
from examples.mark.gaussians import Gaussian, Marked, mark_gaussian, model_with
from examples.mark.scripts import Script
from naivebayes.marking.answers import as_probabilities, read_number

# A step of `nb.check` -> its column, where the two names differ.
COLUMN_OF = {"scores": "score", "log_scores": "score", "posterior": "probability"}


def mark_numbers(script: Script) -> list[Marked]:
    """Return a mark for each number that was written. Every cell must be readable."""
    marked = []
    gaussians = {}
    priors = script.column("prior")
    if script.numeric_feature():
        for label in script.lines:
            own, candidates = mark_gaussian(script, label)
            marked += own
            gaussians[label] = _likeliest(script, label, candidates)
    verdict = _check(script, script.problem.model, priors, script.lines)
    forgiven = set()
    if not verdict.close:
        model = model_with(script, gaussians) if gaussians else script.problem.model
        own_priors = priors | _implied_prior(script, verdict)
        if gaussians or own_priors != priors:
            lines = _check(script, model, own_priors, script.lines).lines
            forgiven = set(map(_place, lines)) - {_place(x) for x in lines if x.mark == "wrong"}
    for index, line in enumerate(verdict.lines):
        column = "prior" if line.is_prior else COLUMN_OF.get(line.step, line.step)
        if column == "factors" and line.label not in script.column("factors"):
            continue
        factor = index if line.ours == "-" else line.what  # each extra factor counts by itself
        if line.mark == "wrong" and _place(line) not in forgiven:
            marked.append(Marked(column, line.label, "wrong", line.cause, verdict.slip, factor))
        else:
            mark = "follows" if line.mark == "wrong" else line.mark
            marked.append(Marked(column, line.label, mark))
    return _with_complement(script, marked)


def _check(
    script: Script, model: nb.NaiveBayes, priors: dict[str, str], labels: Collection[str]
) -> Any:
    """Check the working of some classes. Blank factors are handed in as the model's own."""
    query = script.problem.query
    scores = "log_scores" if script.kind == "text" else "scores"
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a student's mean may be far from the number asked about
        factors = {**model.explain(query).factors, **script.column("factors")}
        given: dict[str, Any] = {
            "priors": priors,
            "factors": factors,
            scores: script.column("score"),
        }
        steps: dict[str, Any] = {}
        for step, cells in given.items():
            steps[step] = {label: cells[label] for label in labels if label in cells} or None
        if len(labels) == len(script.lines):
            steps["answer"] = script.column("probability") or None
            steps["prediction"] = next(iter(script.column("prediction").values()), None)
        return nb.check(model, query, **steps, base=10)


def _place(line: Any) -> tuple[str, str, str]:
    return line.step, line.label, line.what


def _likeliest(script: Script, label: str, candidates: list[Gaussian]) -> Gaussian:
    """Return the first Gaussian under which a class's working has the fewest mistakes."""

    def mistakes(gaussian: Gaussian) -> int:
        model = model_with(script, {label: gaussian})
        return len(_check(script, model, script.column("prior"), [label]).causes)

    return min(candidates, key=mistakes) if len(candidates) > 1 else candidates[0]


def _implied_prior(script: Script, verdict: Any) -> dict[str, Any]:
    """Return the one prior that is left out, as 1 minus the others, if one of those is wrong."""
    priors = [line for line in verdict.lines if line.is_prior]
    left_out = script.lines.keys() - {x.label for x in priors}
    cells = script.column("prior")
    if len(cells) + 1 != len(script.lines) or all(x.mark != "wrong" for x in priors):
        return {}
    rest = 1 - sum(read_number(cell).value for cell in cells.values())
    return dict.fromkeys(left_out, f"{float(rest):.12f}") if rest > 0 else {}


def _with_complement(script: Script, marked: list[Marked]) -> list[Marked]:
    """Let one wrong probability follow, if it is 1 minus the others."""
    cells = script.column("probability")
    if len(cells) < len(script.lines):
        return marked
    written = as_probabilities({label: read_number(cell) for label, cell in cells.items()})
    for wrong in reversed([x for x in marked if (x.column, x.mark) == ("probability", "wrong")]):
        rest = 1 - sum(each.value for label, each in written.items() if label != wrong.label)
        if rest >= 0 and written[wrong.label].matches(rest):
            return [Marked(x.column, x.label, "follows") if x is wrong else x for x in marked]
    return marked
