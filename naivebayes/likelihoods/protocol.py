"""What every kind of column does: count, estimate, and give factors."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ..display.words import listed, name
from ..exact import FromLog, Number
from ..frequencies import Counts, FrequencyTable, ProbabilityTable
from ..inputs.shapes import count_values


class Factor(NamedTuple):
    """One line of the working: something that was seen, and how likely each class makes it.

    `power` says how many times it was seen. `symbol` is "P" for a probability and "p" for a
    density. `parts` is for a line that stands for many factors: given a class, it lists them.

    >>> Factor("coin=heads", {"fair": 0.5, "bent": 0.9}).by_class["bent"]
    0.9
    """

    event: str
    by_class: Mapping[Any, Number]
    power: int = 1
    symbol: str = "P"
    parts: Callable[[Any], Iterable[Number]] | None = None

    @classmethod
    def from_logs(cls, event: str, logs: Mapping[Any, float], symbol: str = "P") -> "Factor":
        """A factor given by its logarithms, which still count when it is too small for a float.

        >>> Factor.from_logs("x=0", {"A": 0.0, "B": -2000.0}).by_class
        {'A': 1.0, 'B': 0.0}
        """
        return cls(event, {label: FromLog(log) for label, log in logs.items()}, symbol=symbol)


FactorsAndNotes = Iterable[Factor | str | UserWarning]


class Kind(ABC):
    """A kind of column. Write `estimate` and `factors` to make your own.

    A kind is only a description and keeps no data, so one may serve many columns and models.
    It never sees a missing cell. This one asks only whether a number is even:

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

    reads_text = False  # whether a cell is a text, of which the table counts the words
    counts_words = False  # whether the table's totals are numbers of words, for prior="words"

    def count(self, cells: list[Any]) -> Mapping[Any, Any]:
        """Counts or sums from some cells of one class. The model adds them up, batch by batch.

        >>> import naivebayes as nb
        >>> nb.Categorical().count(["Rainy", "Sunny", "Rainy"])
        Counter({'Rainy': 2, 'Sunny': 1})
        """
        return count_values(cells)

    def tabulate(self, counts: Counts, feature: Any, target: Any) -> Any:
        """The finished counts of every class, as the table that `estimate` is given.

        >>> import naivebayes as nb
        >>> kind = nb.Categorical()
        >>> kind.tabulate({"No": kind.count(["Rainy"])}, "Outlook", "Play")["No"]["Rainy"]
        1
        """
        return FrequencyTable(counts, feature, target, self)

    @abstractmethod
    def estimate(self, table: Any, smoothing: Any) -> Mapping[Any, Any]:
        """class -> whatever `factors` needs to know. It becomes `model.likelihoods[column]`.

        >>> import naivebayes as nb
        >>> table = nb.frequency_table(nb.datasets.golf(), "Outlook", "Play")
        >>> nb.Categorical().estimate(table, smoothing=0)["Yes"]["Rainy"]
        2/9
        """

    @abstractmethod
    def factors(self, column: Any, cell: Any, likelihoods: Any) -> FactorsAndNotes:
        """Yield a `Factor` for each thing that the cell tells, given what `estimate` returned.

        A string that is yielded becomes a note in the working. So does a UserWarning, which
        `predict` gives as a warning. Raise ValueError for a cell that makes no sense.

        >>> import naivebayes as nb
        >>> table = nb.frequency_table(nb.datasets.golf(), "Outlook", "Play")
        >>> [factor] = nb.Categorical().factors("Outlook", "Rainy", table.probabilities())
        >>> factor.event, factor.by_class
        ('Outlook=Rainy', {'No': 3/5, 'Yes': 2/9})
        """

    def __repr__(self) -> str:
        settings = (f"{key}={getattr(v, '__name__', v)}" for key, v in vars(self).items())
        return f"{type(self).__name__}({', '.join(settings)})"


def lacking_data(column: Any, likelihoods: ProbabilityTable) -> Iterator[str]:
    """A note on the classes for which nothing was counted in a column, if there are any."""
    if empty := [label for label, n in likelihoods.frequencies.class_totals.items() if not n]:
        yield (
            f"Nothing was counted in {name(column)} for {listed(empty, show=name)}, "
            "so there every value is taken to be equally likely."
        )
