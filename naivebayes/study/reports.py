"""How a confusion matrix and its figures are laid out, with a few words on each."""

from collections.abc import Iterator
from typing import Any

from ..display.layouts import layout
from ..display.notation import fixed, plain, scientific
from ..display.tables import MOST_COLUMNS, Block, Cell, Table, cut, left_out
from ..results.exact import log
from ..results.words import counted, name
from .confusion import ConfusionMatrix, Counts

OVERALL = {
    "accuracy": "share of rows predicted rightly",
    "95% interval": "where the true accuracy plausibly lies",
    "no-information rate": "accuracy of always giving the commonest class",
    "accuracy p-value": "small if the accuracy truly beats that rate",
    "kappa": "0 is no better than chance, 1 is perfect",
    "McNemar p-value": "small if one kind of mistake outweighs the other",
}
BY_CLASS = {
    "sensitivity": "of this class, the share found; also called recall",
    "specificity": "of the others, the share not called this",
    "precision": "of those called this, the share that is",
    "negative_predictive_value": "of those not called this, the share that is not",
    "f1": "harmonic mean of precision and recall",
    "prevalence": "share of rows in this class",
    "detection_rate": "share of rows in this class and called it",
    "detection_prevalence": "share of rows called this",
    "balanced_accuracy": "mean of sensitivity and specificity",
}


def _p_value(p: float | None) -> Cell:
    if p is None or p >= 0.001:
        return fixed(p)
    return scientific(log(p), digits=2) if p > 1e-300 else "< 1e-300"


def overall_cells(matrix: ConfusionMatrix) -> list[Cell]:
    """The figures of `OVERALL`, in its order."""
    return [
        fixed(matrix.accuracy),
        " to ".join(map(fixed, matrix.accuracy_interval)),
        fixed(matrix.no_information_rate),
        _p_value(matrix.accuracy_p_value),
        fixed(matrix.kappa),
        _p_value(matrix.mcnemar_p_value),
    ]


def explained(title: str, meanings: dict[str, str], columns: list[tuple[str, list[Cell]]]) -> Table:
    """Figures down and `columns` across, with what each figure means."""
    body: list[list[Cell]] = [
        [key.replace("_", " "), *(cells[place] for _, cells in columns), meaning]
        for place, (key, meaning) in enumerate(meanings.items())
    ]
    header = ["", *(heading for heading, _ in columns), ""]
    return Table(header, body, title=title, left=(0, len(columns) + 1))


def class_cells(matrix: ConfusionMatrix, label: Any) -> list[Cell]:
    """The figures of `BY_CLASS`, in its order."""
    return [fixed(matrix.by_class.get(label, {}).get(key)) for key in BY_CLASS]


@layout.register(Counts)
def _counts(counts: Counts) -> Iterator[Block]:
    """Actual classes go across, as everywhere, and predicted ones down, as caret has them."""
    shown, more = cut(counts, MOST_COLUMNS, "class")
    rows: list[list[Cell]] = [
        [f"predicted {name(p)}", *(plain(str(counts.cell(a, p))) for a in shown)] for p in shown
    ]
    header = ["", *(f"actual {name(label)}" for label in shown)]
    yield Table(header, rows, (), "Confusion matrix", left_out(more))


def undecided_note(undecided: int) -> str:
    """What became of rows in which every class scored 0."""
    return (
        f"{counted(undecided, 'row')} undecided, since every class scored 0: wrong in the "
        "accuracy, and left out of the counts. smoothing=1 mends it."
    )


@layout.register(ConfusionMatrix)
def _matrix(matrix: ConfusionMatrix) -> Iterator[Block]:
    """The counts, the overall figures, and the figures by class."""
    yield from layout(matrix.counts)
    if matrix.undecided:
        yield undecided_note(matrix.undecided)
    overall = explained(
        f"Over {counted(matrix.rows, 'row')}", OVERALL, [("", overall_cells(matrix))]
    )
    yield overall if len(matrix.counts) == 2 else overall._replace(rows=overall.rows[:-1])
    labels = list(matrix.counts) if matrix.positive is None else [matrix.positive]
    shown, more = cut(labels, MOST_COLUMNS, "class")
    title = "By class" if matrix.positive is None else "For the positive class"
    table = explained(title, BY_CLASS, [(name(k), class_cells(matrix, k)) for k in shown])
    yield table._replace(caption=left_out(more))
