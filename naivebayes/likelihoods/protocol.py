"""What every kind of column does: count, estimate, and give factors."""

import copy
import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from operator import iadd
from typing import Any

from ..bayes import add_logs, numbers_for
from ..frequencies import CountsByClass, FrequencyTable, count_values
from ..inputs.cells import Column as Column
from ..inputs.cells import Label as Label
from ..inputs.cells import Value as Value
from ..inputs.cells import is_missing
from ..inputs.messages import warn_of_notes
from ..results.factors import Factor as Factor
from ..results.factors import FactorsAndNotes as FactorsAndNotes
from ..results.factors import NeverSeen
from .stated import Stated, StatedTable

Logarithms = Sequence[float]  # one for each class
BatchLogs = Sequence[Sequence[float]]  # for each class, a logarithm for each cell


class Kind(ABC):
    """A kind of column. Write `estimate` and `factors` to make your own; the rest is optional.

    A kind is only a description and keeps no data, so one may serve many columns and models. Its
    `count` and `factors` never see a missing cell. Yours will print, explain, predict and save as
    ours do. This one asks only whether a number is even:

    >>> import naivebayes as nb
    >>> class Parity(nb.Kind):
    ...     def count(self, cells):
    ...         return {"even": sum(n % 2 == 0 for n in cells), "odd": sum(n % 2 for n in cells)}
    ...     def estimate(self, table, smoothing):
    ...         return table.probabilities(smoothing)
    ...     def factors(self, column, cell, likelihoods):
    ...         parity = "odd" if cell % 2 else "even"
    ...         yield nb.Factor(f"{column} is {parity}", likelihoods.by_class(parity))
    >>> houses = [{"number": n} for n in (2, 4, 7, 1, 3, 5)]
    >>> model = nb.NaiveBayes(kinds={"number": Parity()}).fit(houses, list("LLLRRR"))
    >>> model.explain({"number": 99}).posterior["R"]
    3/4
    """

    reads_categories = False  # whether a cell is one of a few values, which the table counts
    reads_numbers = False  # whether a cell is a measurement
    reads_text = False  # whether a cell is a text, of which the table counts the words
    counts_words = False  # whether the table's totals are numbers of words, for prior="words"

    @property
    def declared_values(self) -> Sequence[Value]:
        """Values that come first in a table, in this order, whether they were counted or not.

        >>> import naivebayes as nb
        >>> nb.Categorical(values=["Low", "High"]).declared_values
        ['Low', 'High']
        """
        return ()

    def count(self, cells: list[Value]) -> Mapping[Value, Any]:
        """Counts or sums from some cells of one class. The model adds them up, batch by batch.

        >>> import naivebayes as nb
        >>> nb.Categorical().count(["Rainy", "Sunny", "Rainy"])
        Counter({'Rainy': 2, 'Sunny': 1})
        """
        return count_values(cells)

    def tabulate(self, counts: CountsByClass, feature: Column, target: Column) -> Any:
        """The finished counts of every class, as the table that `estimate` is given.

        >>> import naivebayes as nb
        >>> kind = nb.Categorical()
        >>> kind.tabulate({"No": kind.count(["Rainy"])}, "Outlook", "Play")["No"]["Rainy"]
        1
        """
        return FrequencyTable(counts, feature, target, self)

    @abstractmethod
    def estimate(self, table: Any, smoothing: Any) -> Mapping[Label, Any]:
        """class -> whatever `factors` needs to know. It becomes `model.likelihoods[column]`.

        >>> import naivebayes as nb
        >>> table = nb.frequency_table(nb.datasets.golf(), "Outlook", "Play")
        >>> nb.Categorical().estimate(table, smoothing=0)["Yes"]["Rainy"]
        2/9
        """

    @abstractmethod
    def factors(self, column: Column, cell: Value, likelihoods: Any) -> FactorsAndNotes:
        """Yield a `Factor` for each thing that the cell tells, given what `estimate` returned.

        A string that is yielded becomes a note in the working. So does a UserWarning, which
        `predict` gives as a warning. Raise ValueError for a cell that makes no sense.

        >>> import naivebayes as nb
        >>> table = nb.frequency_table(nb.datasets.golf(), "Outlook", "Play")
        >>> [factor] = nb.Categorical().factors("Outlook", "Rainy", table.probabilities())
        >>> factor.event, factor.by_class
        ('Outlook=Rainy', {'No': 3/5, 'Yes': 2/9})
        """

    def score_cell(
        self, column: Column, cell: Value, likelihoods: Any, classes: list[Label]
    ) -> Logarithms:
        """For `predict`: each class's logarithm of the product of one cell's `factors`.

        A missing cell gives 0. NaN leaves the row to `explain`. To predict faster, write this in
        the class that has your `factors`.

        >>> import naivebayes as nb
        >>> table = nb.frequency_table(nb.datasets.golf(), "Outlook", "Play").probabilities()
        >>> logs = nb.Categorical().score_cell("Outlook", "Rainy", table, ["No", "Yes"])
        >>> [round(math.exp(each), 3) for each in logs]
        [0.6, 0.222]
        """
        if is_missing(cell):
            return [0.0] * len(classes)
        found = list(self.factors(column, cell, likelihoods))
        factors = warn_of_notes(found, topic=("column", column))
        if any(isinstance(note, NeverSeen) and note.refusal for note in found):
            return [math.nan] * len(classes)
        return [add_logs(numbers_for(label, factors)) for label in classes]

    def score_batch(
        self, column: Column, cells: list[Value], likelihoods: Any, classes: list[Label]
    ) -> BatchLogs:
        """For `predict`: what `score_cell` gives for many cells, as a list for each class.

        >>> import naivebayes as nb
        >>> table = nb.frequency_table(nb.datasets.golf(), "Outlook", "Play").probabilities()
        >>> nb.Categorical().score_batch("Outlook", ["Overcast", None], table, ["No", "Yes"])[0]
        [-inf, 0.0]
        """
        return one_by_one(self.score_cell, column, cells, likelihoods, classes)

    def counts_from_table(self, times: Mapping[Value, int], rows: int | None) -> Counter[Value]:
        """For `fit_tables`: what `count` gives if each value occurs so many `times` in a class.

        `rows` is the class's number of rows, if the user gave it.

        >>> import naivebayes as nb
        >>> nb.Gaussian().counts_from_table({10: 2, 13: 1}, rows=3)["count"]
        3
        """
        counts: Counter[Value] = Counter()
        for value, n in times.items():
            counts.update({key: each * n for key, each in self.count([value]).items()})
        return counts

    def rows_counted(self, counts: Counter[Value]) -> int | None:
        """For `fit_tables`: the number of rows in one class's counts, or None if it is unknown.

        >>> import naivebayes as nb
        >>> nb.Categorical().rows_counted(Counter(Rainy=3, Sunny=2))
        5
        """
        return counts.total() if type(self).count is Kind.count else None

    def from_stated(self, numbers: Stated, feature: Column, target: Column) -> Mapping[Label, Any]:
        """For `from_probabilities`: what `estimate` would give, from class -> value -> number.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes.from_probabilities("uniform", {"sky": {"in": {"rain": "3/9"}}})
        >>> model.likelihoods["sky"]["in"]["rain"]
        3/9
        """
        return StatedTable(numbers, feature, target, self)

    def __repr__(self) -> str:
        settings = (f"{key}={getattr(v, '__name__', v)}" for key, v in vars(self).items())
        return f"{type(self).__name__}({', '.join(settings)})"


def one_by_one(
    score_cell: Callable[..., Logarithms],
    column: Column,
    cells: list[Value],
    likelihoods: Any,
    classes: list[Label],
) -> BatchLogs:
    """Score a batch with `score_cell`, which is called once for each different cell."""
    try:
        different = dict.fromkeys(cells)
    except TypeError:  # a list of words cannot be a key
        by_cell = [score_cell(column, cell, likelihoods, classes) for cell in cells]
    else:
        logs = {cell: score_cell(column, cell, likelihoods, classes) for cell in different}
        by_cell = list(map(logs.__getitem__, cells))
    flat: list[float] = reduce(iadd, by_cell, [])  # slicing this is quicker than zip(*by_cell)
    return [flat[k :: len(classes)] for k in range(len(classes))]


def copied(kind: Kind, **changes: Any) -> Kind:
    """An independent copy of a kind. Those `changes` that name its settings are made in it."""
    other = copy.copy(kind)
    for key, value in vars(kind).items():
        vars(other)[key] = value.copy() if isinstance(value, (list, dict, set)) else value
    vars(other).update({key: changes[key] for key in changes.keys() & vars(kind).keys()})
    return other
