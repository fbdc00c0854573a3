"""Count; divide.

A frequency table says how often each value came with each class. Dividing a count by its class's
total gives P(value | class), the share of that class's rows that had the value.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from itertools import chain
from typing import Any

from .data.batches import batches, name_of
from .data.cells import Vocabulary, ordered
from .display.table import Block
from .exact import Number, Ratio, ratio
from .inputs.numbers import amount
from .inputs.shapes import check_kind, count_values
from .layouts import frequency_layout, probability_layout
from .messages import warns_once
from .views import ByClass, ByValue, OnDemand, View

Counts = Mapping[Any, Counter[Any]]  # class -> value -> count


@warns_once
def frequency_table(rows: Any, feature: Any, target: Any, kind: Any = None) -> "FrequencyTable":
    """Count how often each value of the column `feature` comes with each class.

    `target` is the column that holds the class, or a list of labels. Missing cells are not
    counted. With `kind=nb.Multinomial()` the words of each cell are counted instead.

    >>> import naivebayes as nb
    >>> nb.frequency_table(nb.datasets.golf(), "Outlook", "Play")
    Counts of Outlook by Play
    Outlook   No  Yes  total
    Overcast   0    4      4
    Rainy      3    2      5
    Sunny      2    3      5
    ------------------------
    total      5    9     14
    """
    count = count_values if kind is None else check_kind(kind, feature).count
    counts: Counts = defaultdict(Counter)
    for batch in batches(rows, target, needs=[feature]):
        for label, found in batch.count_by_class(feature, count):
            counts[label].update(found)
    tabulate = FrequencyTable if kind is None else kind.tabulate
    return tabulate(counts, feature, name_of(target))


class FrequencyTable(View[Mapping[Any, int]]):
    """class -> value -> count, zeros included. Read-only; `frequency_table` makes one.

    >>> import naivebayes as nb
    >>> table = nb.frequency_table(nb.datasets.golf(), "Outlook", "Play")
    >>> table["Yes"]["Rainy"], table["No"]["Overcast"]
    (2, 0)
    """

    def __init__(self, counts: Counts, feature: Any, target: Any, kind: Any = None) -> None:
        self._counts = {label: counts[label] for label in ordered(counts)}
        self._feature, self._target, self._kind = feature, target, kind
        super().__init__(OnDemand(self._counts, self._row))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The different values, or words, of all classes together.

        >>> import naivebayes as nb
        >>> nb.frequency_table(nb.datasets.golf(), "Outlook", "Play").vocabulary
        3 in all: 'Overcast', 'Rainy', 'Sunny'
        """
        return Vocabulary(chain.from_iterable(self._counts.values()))

    @cached_property
    def class_totals(self) -> ByClass[int]:
        """class -> the sum of its counts: the bottom margin.

        >>> import naivebayes as nb
        >>> nb.frequency_table(nb.datasets.golf(), "Outlook", "Play").class_totals["Yes"]
        9
        """
        return ByClass({label: row.total() for label, row in self._counts.items()}, "total")

    @cached_property
    def value_totals(self) -> ByValue[int]:
        """value -> its count in all classes: the right margin.

        >>> import naivebayes as nb
        >>> nb.frequency_table(nb.datasets.golf(), "Outlook", "Play").value_totals["Rainy"]
        5
        """
        totals = Counter(dict.fromkeys(self.vocabulary, 0))
        for row in self._counts.values():
            totals.update(row)
        return ByValue(totals, "total")

    @cached_property
    def distinct_by_class(self) -> ByClass[int]:
        """class -> how many different values it had. For a text, the class's own vocabulary.

        >>> import naivebayes as nb
        >>> nb.frequency_table(nb.datasets.golf(), "Outlook", "Play").distinct_by_class["No"]
        2
        """
        return ByClass({label: len(+row) for label, row in self._counts.items()}, "different")

    def probabilities(self, smoothing: Number = 0) -> "ProbabilityTable":
        """Divide each count by its class's total, after adding `smoothing` to every count.

        >>> import naivebayes as nb
        >>> table = nb.frequency_table(nb.datasets.golf(), "Outlook", "Play")
        >>> table.probabilities()["No"]["Overcast"], table.probabilities(1)["No"]["Overcast"]
        (0/5, 1/8)
        """
        return ProbabilityTable(self, amount(smoothing, "smoothing"))

    @cached_property
    def _outcomes(self) -> int:
        """How many counts make up a class's total. Smoothing adds to each of them."""
        return len(self.vocabulary)

    def _row(self, label: Any) -> ByValue[int]:
        return ByValue(OnDemand(self.vocabulary, self._counts[label].__getitem__), str(label))

    def _blocks(self) -> Iterable[Block]:
        return frequency_layout(self)


class ProbabilityTable(View[Mapping[Any, Ratio]]):
    """class -> value -> P(value | class). `frequencies` is the table that was divided.

    >>> import naivebayes as nb
    >>> nb.frequency_table(nb.datasets.golf(), "Windy", "Play").probabilities()
    P(Windy | Play): categorical, no smoothing
    Windy           No          Yes
    False  2/5 = 0.400  6/9 = 0.667
    True   3/5 = 0.600  3/9 = 0.333
    """

    def __init__(self, frequencies: FrequencyTable, smoothing: Any) -> None:
        self.frequencies, self.smoothing = frequencies, smoothing
        super().__init__(OnDemand(frequencies, self._row))

    def by_class(self, value: Any) -> dict[Any, Ratio]:
        """One line of the table: class -> P(value | class).

        >>> import naivebayes as nb
        >>> nb.frequency_table(nb.datasets.golf(), "Temp", "Play").probabilities().by_class("Hot")
        {'No': 2/5, 'Yes': 2/9}
        """
        return {label: self._look_up(label, value) for label in self}

    def _divide(self, label: Any, count: int) -> Ratio:
        total, values = self.frequencies.class_totals[label], self.frequencies._outcomes
        if total == self.smoothing == 0:  # 0/0: with nothing to go on, all values are as likely
            return ratio(1, values)
        return ratio(count, total, self.smoothing, values)  # (count + s) / (total + s x values)

    def _look_up(self, label: Any, value: Any) -> Ratio:
        return self._divide(label, self.frequencies._counts[label][value])

    def _row(self, label: Any) -> ByValue[Ratio]:
        row = OnDemand(self.frequencies.vocabulary, partial(self._look_up, label))
        return ByValue(row, str(label))

    def _blocks(self) -> Iterable[Block]:
        return probability_layout(self)
