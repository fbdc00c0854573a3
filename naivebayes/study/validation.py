"""Judging a model on rows whose classes are known."""

from collections.abc import Iterable
from typing import Any

from ..data.batches import is_name
from ..data.rows import TEXT
from ..display.numbers import fixed
from ..display.printable import Printable
from ..display.table import MOST_ROWS, Block, Table, left_out
from ..inputs.numbers import whole
from ..inputs.training import count_rows
from ..messages import unheard, warn, warns_once
from ..model import NaiveBayes, check_model
from .columns import Columns, mean_and_stdev
from .confusion import ConfusionMatrix, count_pairs
from .reports import undecided_note
from .sampling import shuffled


@warns_once
def evaluate(model: NaiveBayes, rows: Any, target: Any, positive: Any = None) -> ConfusionMatrix:
    """The `confusion_matrix` of a fitted model on some rows.

    Rows in which every class scores 0 count as wrong in the accuracy, and stay out of `.counts`,
    kappa and the class figures. `.undecided` and a warning give their number.

    >>> import naivebayes as nb
    >>> golf = nb.datasets.golf()
    >>> nb.study.evaluate(nb.NaiveBayes().fit(golf, "Play"), golf, "Play").accuracy == 13 / 14
    True
    """
    features, table = check_model(model).likelihoods, Columns(rows)
    labels, known = table.labels(target), model._queries.columns
    queries: list[Any] = table.rows
    if is_name(target) and target in features:
        raise ValueError(f"The model predicts from {target!r}. Name the column of the class.")
    if is_name(target) and target not in known:  # the model was given its labels as a list
        queries = [{c: cell for c, cell in row.items() if c != target} for row in queries]
    elif table.names.keys() == {TEXT} and TEXT not in known:
        queries = table.cells(TEXT)  # bare strings, for a model with one column
    matrix = _judge(model, queries, labels, positive)
    if matrix.undecided:
        warn(undecided_note(matrix.undecided))
    return matrix


def _judge(
    model: NaiveBayes, rows: Any, labels: list[Any], positive: Any = None
) -> ConfusionMatrix:
    predicted = model._fast_path().decide(rows)
    return ConfusionMatrix(count_pairs(labels, predicted), positive, model.classes)


class CrossValidation(Printable):
    """Each fold's `.matrices` and `.accuracies`, with their `.mean` and `.stdev`.

    >>> import naivebayes as nb
    >>> len(cross_validate(nb.NaiveBayes(1), nb.datasets.golf(), "Play", folds=7).matrices)
    7
    """

    def __init__(self, matrices: list[ConfusionMatrix]) -> None:
        self.matrices, self.accuracies = matrices, [matrix.accuracy for matrix in matrices]
        self.mean, self.stdev = mean_and_stdev(self.accuracies)

    def _blocks(self) -> Iterable[Block]:
        rows = [
            [str(fold), str(matrix._rows), fixed(matrix.accuracy)]
            for fold, matrix in enumerate(self.matrices[:MOST_ROWS], 1)
        ]
        footer = [["mean", "", fixed(self.mean)], ["stdev", "", fixed(self.stdev)]]
        cut = left_out(len(self.matrices) - len(rows))
        yield Table(["fold", "rows", "accuracy"], rows, footer, "Cross-validation", cut)
        if undecided := sum(matrix.undecided for matrix in self.matrices):
            yield undecided_note(undecided)


@warns_once
def cross_validate(
    model: NaiveBayes, rows: Any, target: Any, folds: int = 10, seed: int = 0
) -> CrossValidation:
    """Test on each of `folds` parts in turn, after fitting to the rest with the model's settings.

    Each class is spread evenly over the folds. Kinds are guessed once, from all the rows, and
    `model` is left as it was. The result has `.matrices`, `.accuracies`, `.mean` and `.stdev`.

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes(1, ignore=["year"])
    >>> nb.study.cross_validate(model, nb.datasets.penguins(), "species").mean > 0.95
    True
    """
    table, settings = Columns(rows), check_model(model)._settings
    labels = table.labels(target)
    order = [index for positions in shuffled(table.classes(labels), seed) for index in positions]
    if (folds := whole(folds, "folds", least=2)) > len(order):
        raise ValueError(f"{len(order)} labelled rows cannot make {folds} folds. Lower folds=.")
    start = count_rows(table.rows, target if is_name(target) else labels, settings).emptied()
    matrices = []
    for fold in range(folds):
        test = sorted(order[fold::folds])
        train = sorted(set(order).difference(test))
        with unheard():  # all that there is to say of the training rows has been said
            tally = count_rows(
                [table.rows[i] for i in train], [labels[i] for i in train], settings, start
            )
        fitted = model._with(settings, tally)
        matrices.append(_judge(fitted, [table.rows[i] for i in test], [labels[i] for i in test]))
    if undecided := sum(matrix.undecided for matrix in matrices):
        warn(undecided_note(undecided))
    return CrossValidation(matrices)
