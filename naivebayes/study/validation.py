"""Evaluating a model on held-out data: a test set, or cross-validation."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from ..arithmetic.exact import as_fraction
from ..bayes import most_likely
from ..display.notation import fixed
from ..display.printable import Printable
from ..display.tables import MAX_ROWS, Block, Table, cut, left_out
from ..display.words import quoted
from ..explaining import explain
from ..inputs.arguments import whole_number
from ..inputs.cells import Label, is_number
from ..inputs.code_to_paste import Source, code_for_repeats
from ..inputs.messages import warn, warns_once, without_warnings
from ..inputs.rows import Rows
from ..inputs.shapes import is_frame, is_name
from ..learning.counts import TrainingCounts
from ..learning.from_rows import count_rows, fit_rows
from ..learning.parameters import Parameters, estimate
from ..model import NaiveBayes, check_model
from .columns import Columns, mean_and_stdev
from .confusion import ConfusionMatrix, check_labels, count_pairs, undecided_note


@warns_once
def evaluate(model: NaiveBayes, rows: Any, target: Any, positive: Any = None) -> ConfusionMatrix:
    """The `confusion_matrix` of a fitted model on some rows.

    A value never seen is left out, with a warning. A label that the model never learnt is warned
    of too. Rows in which every class scores 0 count as wrong in the accuracy, and stay out of
    `.counts`, kappa and the class figures. `.undecided` and a warning give their number.

    Each row counts once, so rows that have the model's column of weights are refused.

    >>> import naivebayes as nb
    >>> golf = nb.datasets.golf()
    >>> nb.study.evaluate(nb.NaiveBayes().fit(golf, "Play"), golf, "Play").accuracy == 13 / 14
    True
    """
    parameters = check_model(model).learnt
    table = Columns(rows, target)
    _check_no_weights(parameters.training, table)
    labels = table.labels()
    known = parameters.training.columns
    if is_name(target) and target in parameters.kinds:
        raise ValueError(f"The model predicts from {target!r}. Name the column of the class.")
    # Strings and lists stay as they were given, since the model knows which columns they stand for.
    has_names = isinstance(target, str) or isinstance(rows, Mapping) or is_frame(rows)
    queries = table.rows if has_names else list(table.given)
    if is_name(target) and target not in known:  # the model was given its labels as a list
        queries = [{c: cell for c, cell in row.items() if c != target} for row in table.rows]
    pairs = count_pairs(labels, predict_test_set(parameters, queries))
    check_labels(pairs, model.classes)
    matrix = ConfusionMatrix(pairs, positive, model.classes)
    if matrix.undecided:
        warn(undecided_note(matrix.undecided))
    return matrix


def _check_no_weights(training: TrainingCounts, table: Columns) -> None:
    if training.weights is not None and training.weights in table.names:
        source = Source(table.given, table.target, ())
        raise ValueError(
            f"The model takes its weights from {quoted(training.weights)}, but nb.study counts "
            "each row once. If each row comes once, remove that column. If not, repeat the rows. "
            f"Change them to:\n{code_for_repeats(source, table.rows, training.weights)}"
        )


@warns_once
def predict_test_set(parameters: Parameters, rows: Any) -> list[Label]:
    """As `predict`, but no value never seen is refused, and None is given if all scores are 0."""
    predictions = []
    for chunk in parameters.queries.many(rows, parameters.fast.rows_at_once):
        log_scores, unclear = parameters.fast.log_scores(chunk)
        best = [most_likely(parameters.classes, each) for each in log_scores]
        for index in unclear:
            with chunk.naming_row(index):
                working = explain(parameters, chunk.rows[index], asked=False)
            best[index] = working.prediction if working.leaders else None
        predictions += best
    return predictions


class CrossValidation(Printable):
    """Each fold's `.matrices` and `.accuracies`, their `.mean` and `.stdev`, and one `.matrix`.

    >>> import naivebayes as nb
    >>> len(cross_validate(nb.NaiveBayes(1), nb.datasets.golf(), "Play", folds=7).matrices)
    7
    """

    def __init__(self, matrices: list[ConfusionMatrix]) -> None:
        self.matrices = matrices
        self.accuracies = [each.accuracy for each in matrices]
        self.mean, self.stdev = mean_and_stdev(self.accuracies)

    @cached_property
    def matrix(self) -> ConfusionMatrix:
        """All the folds in one confusion matrix."""
        return ConfusionMatrix(sum((m.counts._pairs for m in self.matrices), Counter()), None)

    def _blocks(self) -> Iterable[Block]:
        shown, more = cut(self.matrices, MAX_ROWS, "row")
        rows = [[str(n), str(fold.rows), fixed(fold.accuracy)] for n, fold in enumerate(shown, 1)]
        footer = [["mean", "", fixed(self.mean)], ["stdev", "", fixed(self.stdev)]]
        yield Table(["fold", "rows", "accuracy"], rows, footer, "Cross-validation", left_out(more))
        if self.matrix.undecided:
            yield undecided_note(self.matrix.undecided)


@warns_once
def cross_validate(
    model: NaiveBayes, rows: Any, target: Any, folds: int = 10, seed: int = 0
) -> CrossValidation:
    """Test on each of `folds` parts in turn, after fitting to the rest with the model's settings.

    Each class is spread evenly over the folds. Columns are read once, from all the rows, and
    `model` is left as it was. The result has `.matrices`, `.accuracies`, `.mean` and `.stdev`,
    and `.matrix` is all the folds in one confusion matrix.

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes(1, ignore=["year"])
    >>> nb.study.cross_validate(model, nb.datasets.penguins(), "species").mean > 0.95
    True
    """
    table = Columns(rows, target)
    settings = check_model(model)._settings
    if model._parameters and model._parameters.stated:
        raise ValueError(
            "Each fold is fitted to the rows, so this model's stated numbers would not be used. "
            "To judge them, use nb.study.evaluate(model, rows, target)."
        )
    if model._parameters:
        _check_no_weights(model._parameters.training, table)
    labels = table.labels()
    order = [index for positions in shuffled(table.classes(), seed) for index in positions]
    if (folds := whole_number(folds, "folds", least=2)) > len(order):
        raise ValueError(f"{len(order)} labelled rows cannot make {folds} folds. Lower folds=.")
    whole = fit_rows(table.given, table.target, TrainingCounts(settings))
    matrices = []
    for fold in range(folds):
        test = sorted(order[fold::folds])
        train = sorted(set(order).difference(test))
        part = [table.rows[i] for i in train], [labels[i] for i in train]
        # The columns have been read from all the rows, so a part of them is only counted.
        fitted = estimate(without_warnings(count_rows, *part, whole.training.emptied())[0])
        predicted = predict_test_set(fitted, [table.rows[i] for i in test])
        pairs = count_pairs([labels[i] for i in test], predicted)
        matrices.append(ConfusionMatrix(pairs, None, fitted.classes))
    if undecided := sum(matrix.undecided for matrix in matrices):
        warn(undecided_note(undecided))
    return CrossValidation(matrices)


# Splitting rows into sets, each class in proportion, in the same way on every Python.


def shuffled(classes: dict[Any, list[int]], seed: Any) -> list[list[int]]:
    """Each class's positions, in a random order."""
    if not is_number(seed) or seed % 1:
        raise TypeError(f"seed must be a whole number, such as 0, and not {quoted(seed)}.")
    # Of all that `random` offers, only random() is promised to be the same in every version.
    draw = random.Random(int(seed)).random
    return [sorted(positions, key=lambda _: draw()) for positions in classes.values()]


@warns_once
def split(rows: Any, target: Any, train: float = 0.8, seed: int = 0) -> tuple[Rows, Rows]:
    """`(train, test)`, as copies of the rows, with ceil(train x n) of each class's n rows in train.

    If that would leave no row to test on, the largest class gives one. The rows keep their order.
    One seed gives one split, on every version of Python.

    >>> import naivebayes as nb
    >>> [len(part) for part in nb.study.split(nb.datasets.golf(), "Play", train=0.7)]
    [11, 3]
    """
    if not is_name(target):
        raise TypeError("split needs the name of the class's column. Put the labels in the rows.")
    if not is_number(train) or not 0 < train < 1:
        raise ValueError(f"train must be between 0 and 1, such as 0.8, and not {quoted(train)}.")
    table = Columns(rows, target)
    share = as_fraction(train)
    classes = shuffled(table.classes(), seed)
    test = {index for each in classes for index in each[math.ceil(share * len(each)) :]}
    if len(largest := max(classes, key=len)) == 1:
        raise ValueError(
            f"Each class of {quoted(target)} has only one row, so none is left to test on. Check "
            "that this column holds the class."
        )
    test = test or {largest[-1]}
    return table.copies(sorted(set().union(*classes) - test)), table.copies(sorted(test))
