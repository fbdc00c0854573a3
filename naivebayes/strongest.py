"""The values and words that most favour one class."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from .display.numbers import figure
from .display.table import Block, Table, left_out
from .display.words import name
from .exact import log
from .frequencies import ProbabilityTable
from .inputs.numbers import whole
from .views import MOST_LINES, Records


class Clue(NamedTuple):
    """A value or word, the class that it favours, and its likelihood over the next best class's.

    >>> Clue("text", "prize", "spam", 12.5).label
    'spam'
    """

    feature: Any
    value: Any
    label: Any
    ratio: float


class Strongest(Records[Clue]):
    """Clues, strongest first. Infinite ratios, from zero counts, lead in order of count."""

    def _blocks(self) -> Iterable[Block]:
        if not self:
            return ["No value or word favours one class over the others."]
        rows = [
            [name(feature), name(value), name(label), figure(ratio, 3)]
            for feature, value, label, ratio in self[:MOST_LINES]
        ]
        header, title = (
            ["column", "value", "favours", "ratio"],
            "Likelihood over the next best class's",
        )
        return [Table(header, rows, (), title, left_out(len(self) - len(rows)), left=(0, 1, 2))]


def strongest(likelihoods: Mapping[Any, Any], n: int) -> Strongest:
    """The `n` strongest clues in all the tables of probabilities."""
    tables = {
        c: t for c, t in likelihoods.items() if isinstance(t, ProbabilityTable) and len(t) > 1
    }
    contests = (contest for column, table in tables.items() for contest in _contests(column, table))
    return Strongest(
        Clue(column, value, label, float(best / second) if second else math.inf)
        for _, column, value, label, best, second in heapq.nlargest(
            whole(n, "n"), contests, key=lambda contest: contest[0]
        )
    )


def _contests(column: Any, table: ProbabilityTable) -> Iterator[tuple[Any, ...]]:
    """For each value: its rank, the class that it favours, and the two best likelihoods."""
    counts = table.frequencies
    counted_in = defaultdict(list)
    for label, row in counts._counts.items():
        for value in +row:
            counted_in[value].append(label)
    if not counted_in:
        return
    # Of the classes that never had a value, only the two that give most to a count of 0 compete.
    by_floor = sorted(table, key=lambda label: table._divide(label, 0), reverse=True)
    for value in filter(counted_in.__contains__, counts.vocabulary):
        others = (label for label in by_floor if not counts._counts[label][value])
        rivals = {k: table._look_up(k, value) for k in (*counted_in[value], *islice(others, 2))}
        label, runner_up, *_ = sorted(rivals, key=lambda k: log(rivals[k]), reverse=True)
        best, second = rivals[label], rivals[runner_up]
        if best != second:
            rank = round(log(best) - log(second), 12), counts._counts[label][value]
            yield rank, column, value, label, best, second
