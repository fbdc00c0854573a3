"""Confusion matrices side by side."""

from collections.abc import Iterable

from ..display.layouts import layout
from ..display.tables import Block, cut, left_out
from ..results.mappings import ReadOnly
from ..results.words import name, quoted
from .confusion import ConfusionMatrix
from .reports import BY_CLASS, OVERALL, class_cells, explained, overall_cells

MOST_COMPARED = 5


class Comparison(ReadOnly[ConfusionMatrix]):
    """name -> its confusion matrix, printed side by side."""

    _noun = "matrix"


@layout.register(Comparison)
def _comparison(matrices: Comparison) -> Iterable[Block]:
    sizes = ", ".join(
        f"{name(key)} {m.rows:,}" + (f" with {m.undecided:,} undecided" if m.undecided else "")
        for key, m in matrices.items()
    )
    columns = [(name(key), overall_cells(matrix)) for key, matrix in matrices.items()]
    overall = explained(f"Overall (rows: {sizes})", OVERALL, columns)
    paired = any(len(matrix.counts) == 2 for matrix in matrices.values())
    yield overall if paired else overall._replace(rows=overall.rows[:-1])
    labels = dict.fromkeys(
        label
        for m in matrices.values()
        for label in (m.counts if m.positive is None else [m.positive])
    )
    shown, more = cut(labels, MOST_COMPARED, "class")
    for label in shown:
        columns = [(name(key), class_cells(matrix, label)) for key, matrix in matrices.items()]
        yield explained(f"For the class {name(label)}", BY_CLASS, columns)
    if more:
        yield left_out(more)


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
