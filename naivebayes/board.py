"""How a working is written on the board: its table, its notes and its chart."""

import math
from collections.abc import Collection, Iterator
from fractions import Fraction
from typing import Any

from .bayes import ZeroEvidenceError, add_logs, normalise_logs
from .display.charts import Steps
from .display.numbers import magnitude, probability, raised
from .display.table import Block, Cell, Math, Table, left_out
from .display.words import counted, listed, name
from .exact import Number, is_short, log, written
from .likelihoods.protocol import Factor

MOST_LINES = 24  # with more factors than this, only the weightiest are shown
WEIGHTIEST = 12
MOST_CLASSES = 6
MOST_NOTES = 8


def _ranked(working: Any) -> list[Any]:
    """The classes, likeliest first."""
    logs = working._log_scores
    ranked = sorted(logs, key=logs.__getitem__, reverse=True)
    first = working.prediction if working._is_decided else ranked[0]
    return [first, *(label for label in ranked if label != first)]


def _weight(line: Factor, labels: Collection[Any]) -> float:
    """How hard a factor pulls between the classes. A zero pulls hardest."""
    logs = [log(line.by_class[label]) for label in labels]
    return math.inf if min(logs) == -math.inf else line.power * (max(logs) - min(logs))


def _shortened(lines: list[Factor], labels: Collection[Any]) -> list[Factor]:
    """The factors that weigh most, and the rest as one, so that the page still multiplies out."""
    if len(lines) <= MOST_LINES:
        return lines
    lines = sorted(lines, key=lambda line: _weight(line, labels), reverse=True)
    rest = lines[WEIGHTIEST:]
    logs = {k: add_logs([(line.by_class[k], line.power) for line in rest]) for k in labels}
    others = f"the other {counted(sum(line.power for line in rest), 'factor')}"
    if any(line.parts for line in rest):
        others = "all the other factors"
    return [*lines[:WEIGHTIEST], Factor.from_logs(others, logs, symbol="")]


def _heading(line: Factor, given: Any) -> str:
    return f"{line.symbol}({line.event} | {name(given)})" if line.symbol else line.event


def _cell(number: Number, power: int = 1) -> Math:
    if isinstance(number, Fraction):
        return raised(written(number, worked=True), power)
    return raised(magnitude(log(number)), power)


def _log_sum(logs: Collection[float]) -> float:
    """The logarithm of the scores' sum, which is the largest score over its share."""
    best = max(logs, default=-math.inf)
    return best if best == -math.inf else best - math.log(max(normalise_logs(logs)))


def _posterior_cells(logs: dict[Any, float], labels: list[Any]) -> list[Math]:
    """Each posterior, and 1 less it, goes by its logarithm, so that 1 - 8.1e-904 can be shown."""
    best = max(logs.values())
    logs = {label: each - best for label, each in logs.items()}
    total = _log_sum(logs.values())
    shares = sorted(normalise_logs(logs.values()), reverse=True)
    gap = shares[0] - shares[1] if len(shares) > 1 else 1
    places = 2 if gap < 1e-12 else max(2, math.ceil(-math.log10(gap)))  # to show who leads
    rests = (_log_sum([x for other, x in logs.items() if other != label]) for label in labels)
    return [
        probability(logs[label] - total, rest - total, places)
        for label, rest in zip(labels, rests, strict=True)
    ]


def working_layout(working: Any) -> Iterator[Block]:
    """The table of a working, its answer and its notes."""
    logs, target = dict(working._log_scores), working._target
    leading = _ranked(working)[:MOST_CLASSES]
    labels = [label for label in logs if label in leading]
    rows: list[list[Cell]] = [[f"P({name(target)})", *(_cell(working.priors[k]) for k in labels)]]
    for line in _shortened(working._lines, labels):
        rows.append(
            [_heading(line, target), *(_cell(line.by_class[k], line.power) for k in labels)]
        )
    footer: list[list[Cell]] = [["product", *(magnitude(logs[label]) for label in labels)]]
    answer = "No prediction."
    if working._is_decided:
        evidence = magnitude(_log_sum(logs.values())).text
        footer.append([f"divided by the sum {evidence}", *_posterior_cells(logs, labels)])
        if all(is_short(working.posterior[label]) for label in labels):
            footer.append(["exactly", *(written(working.posterior[label]) for label in labels)])
        answer = f"Prediction: {name(working.prediction)}."
    cut = left_out(columns=len(logs) - len(labels))
    yield Table(["", *map(name, labels)], rows, footer, caption=cut)
    density = any(line.symbol == "p" for line in working._lines)
    yield f"{answer} {working._conventions}" + " Lower-case p is a density." * density
    notes = working.notes
    if len(notes) > MOST_NOTES:  # the last are on the answer itself, so they stay
        notes[MOST_NOTES - 3 : -2] = [f"... and {len(notes) - MOST_NOTES + 1:,} more, in .notes."]
    yield from notes


def _zeros(working: Any) -> list[str]:
    """Each factor that is 0, the classes taking turns so that a cut list still names them all."""
    found: list[tuple[int, str]] = []
    for label, score in working._log_scores.items():
        if score == -math.inf:
            zeros = [f"P({name(label)})"] if working.priors[label] == 0 else []
            zeros += [_heading(f, label) for f in working._lines if log(f.by_class[label]) == score]
            found += enumerate(zeros)
    return [zero for _, zero in sorted(found, key=lambda pair: pair[0])]


def zero_message(working: Any) -> str:
    """Why there is no answer, and the mend."""
    return (
        f"Every class scores 0, because these are 0: {listed(_zeros(working), show=str)}. "
        "Fit with smoothing=1, so that no count is 0."
    )


def standing_notes(working: Any) -> Iterator[str]:
    """The notes that are about the whole working, and not one cell."""
    if not working._lines:
        yield "No factor is left, so the answer is the prior."
    if not working._is_decided:
        yield zero_message(working)
        return
    if zeros := _zeros(working):
        counts = any(log(p) == -math.inf for f in working._lines for p in f.by_class.values())
        yield (
            f"{listed(zeros, 4, str)} {'is' if len(zeros) == 1 else 'are'} 0, and one zero rules "
            "a class out whatever else is seen." + (" smoothing=1 mends a zero count." * counts)
        )
    best = working.posterior[working.prediction]
    if len(tied := [label for label, p in working.posterior.items() if p == best]) > 1:
        yield f"There is a tie ({listed(tied, show=name)}), and it goes to the first."


def evidence_chart(working: Any) -> Steps:
    """The log-odds between the two leading classes, step by step."""
    if len(working.priors) < 2:
        raise ValueError("This model has one class, so there are no odds to draw. It needs two.")
    if not working._is_decided:
        raise ZeroEvidenceError(zero_message(working))
    first, second = labels = _ranked(working)[:2]
    steps = [("prior", log(working.priors[first]) - log(working.priors[second]))]
    for line in _shortened(working._lines, labels):
        times = f" x {line.power}" if line.power > 1 else ""
        pull = log(line.by_class[first]) - log(line.by_class[second])
        steps.append((line.event + times, line.power * pull))
    return Steps(steps, name(first), name(second))
