"""Confusion matrices side by side."""

from collections.abc import Iterable
from itertools import islice

from ..display.table import Block, left_out
from ..display.words import name, quoted
from ..views import View
from .confusion import ConfusionMatrix
from .reports import BY_CLASS, OVERALL, class_cells, explained, overall_cells

MOST_CLASSES = 5


class Comparison(View[ConfusionMatrix]):
    """name -> its confusion matrix, printed side by side."""

    _noun = "matrix"

    def _blocks(self) -> Iterable[Block]:
        sizes = ", ".join(
            f"{name(key)} {m._rows:,}" + (f" with {m.undecided:,} undecided" if m.undecided else "")
            for key, m in self.items()
        )
        columns = [(name(key), overall_cells(matrix)) for key, matrix in self.items()]
        overall = explained(f"Overall (rows: {sizes})", OVERALL, columns)
        paired = any(len(matrix.counts) == 2 for matrix in self.values())
        yield overall if paired else overall._replace(rows=overall.rows[:-1])
        labels = dict.fromkeys(
            label
            for m in self.values()
            for label in (m.counts if m.positive is None else [m.positive])
        )
        for label in islice(labels, MOST_CLASSES):
            columns = [(name(key), class_cells(matrix, label)) for key, matrix in self.items()]
            yield explained(f"For the class {name(label)}", BY_CLASS, columns)
        if len(labels) > MOST_CLASSES:
            yield left_out(columns=len(labels) - MOST_CLASSES)


def compare(**matrices: ConfusionMatrix) -> Comparison:
    """Overall and class figures side by side: `compare(train=a, test=b)`.

    Figures that are much better on the training rows than on the test rows mean overfitting.

    >>> import naivebayes as nb
    >>> train = nb.study.confusion_matrix(list("aabb"), list("aabb"))
    >>> test = nb.study.confusion_matrix(list("aabb"), list("abbb"))
    >>> print(nb.study.compare(train=train, test=test))  # doctest: +ELLIPSIS, +NORMALIZE_WHITESPACE
    Overall (rows: train 4, test 4)
                 train    test
    accuracy    1.0000  0.7500  share of rows predicted rightly
    ...
    """
    if not matrices:
        raise ValueError("There is nothing to compare. Name each matrix: compare(train=a, test=b).")
    for key, matrix in matrices.items():
        if not isinstance(matrix, ConfusionMatrix):
            raise TypeError(
                f"{quoted(key)} is a {type(matrix).__name__}. "
                "Give what nb.study.evaluate or nb.study.confusion_matrix returns."
            )
    return Comparison(matrices)
