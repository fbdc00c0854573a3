"""Dealing rows into sets, each class in proportion, in the same way on every Python."""

import math
import random
from typing import Any

from ..inputs.cells import is_number
from ..inputs.messages import warns_once
from ..inputs.rows import is_name
from ..results.exact import as_typed
from ..results.mappings import Rows
from ..results.words import quoted
from .columns import Columns, classes_of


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

    The rows keep their order. One seed gives one split, on every version of Python.

    >>> import naivebayes as nb
    >>> [len(part) for part in nb.study.split(nb.datasets.golf(), "Play", train=0.7)]
    [11, 3]
    """
    if not is_name(target):
        raise TypeError(
            "split needs the name of the class's column, so put the labels in the rows."
        )
    if not is_number(train) or not 0 < train < 1:
        raise ValueError(
            f"train must be a share between 0 and 1, such as 0.8, not {quoted(train)}."
        )
    table, share = Columns(rows), as_typed(train)
    first: list[int] = []
    second: list[int] = []
    for positions in shuffled(classes_of(table.labels(target)), seed):
        cut = math.ceil(share * len(positions))
        first += positions[:cut]
        second += positions[cut:]
    if not second:
        raise ValueError(
            f"With train={train}, no row is left to test on: each class of {quoted(target)} has "
            "too few. Lower train=, or check that this column holds the class."
        )
    copies = [dict(row) for row in table.rows]
    return Rows(copies[i] for i in sorted(first)), Rows(copies[i] for i in sorted(second))
