"""Count and divide, as tables that print. The numbers come from `core.count` and `core.share`.

A frequency table says how often each value occurs with each class. Dividing a count by its class's
total gives P(value | class), which is done when that cell is looked up.

A `Batch` is some rows with their labels. A `Ratio` is a fraction that prints without cancelling, so
that 3/9 still shows its counts.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import Any, cast

from . import core
from .arithmetic.exact import Division, Number, Numerator, Ratio, smoothing_words
from .arithmetic.logarithms import log
from .charts.bars import Series, draw_bars
from .charts.canvas import COLOURS, Chart
from .display.notation import cell_for
from .display.tables import MAX_COLUMNS, MAX_ROWS, Block, Cell, cut, grid, left_out
from .display.words import name, quoted
from .inputs.arguments import checked_kind, non_negative
from .inputs.batches import Batch, Group, batches, name_of
from .inputs.cells import ONE_VALUE, Column, Label, Vocabulary, ordered
from .inputs.messages import not_among, warns_once
from .results.mappings import ByClass, ByValue, Cache, TwoWayTable

CountsByClass = Mapping[Any, Counter[Any]]  # class -> value -> count
MAX_CACHED = 1_000_000  # logarithms, in one table


def count_values(cells: list[Any]) -> Counter[Any]:
    """How many times each value occurs.

    >>> count_values(["Rainy", "Sunny", "Rainy"])
    Counter({'Rainy': 2, 'Sunny': 1})
    """
    try:
        return Counter(core.count(cells))
    except TypeError:  # a list or a dict cannot be a key
        raise TypeError(ONE_VALUE) from None


def count_column(batch: Batch, column: Column, counts: CountsByClass, count: Any) -> None:
    """Count one column of some rows, class by class. `frequency_table` and `fit` both come here."""
    with batch.naming_bad_cell(column, count):
        add_counts(batch.groups(column), counts, count)


def add_counts(groups: list[Group], counts: CountsByClass, count: Any) -> None:
    """Count each group's cells, as many times as its weight says."""
    for label, weight, cells in groups:
        once = count(cells) if cells else {}
        counts[label].update(once if weight == 1 else {key: n * weight for key, n in once.items()})


def share(count: Any, total: Any, smoothing: Any, values: int) -> Ratio:
    """count / total, after adding `smoothing` to the count of each of the `values`.

    It is `core.share`, but gives a fraction that keeps its numerator and its denominator.

    >>> share(2, 9, smoothing=0, values=3), share(2, 9, smoothing=1, values=3)
    (2/9, 3/12)
    """
    if total == smoothing == 0:  # with no data, every value is equally likely
        return Ratio(1, values)
    divided = core.share(cast(float, Numerator(count)), total, smoothing, values)
    return Ratio.of(divided, Division(count, total, smoothing, values))


@warns_once
def frequency_table(
    rows: Any, feature: Any, target: Any, kind: Any = None, weights: Any = None
) -> "FrequencyTable":
    """Count how often each value of the column `feature` occurs with each class.

    `target` is the column that holds the class, or a list of labels. Missing cells are not
    counted. With `kind=nb.Multinomial()` the words of each cell are counted instead. `weights` says
    how often each row comes, as in `NaiveBayes.fit`.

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
    count = count_values if kind is None else checked_kind(kind, feature).count
    counts: dict[Label, Counter[Any]] = {}
    for batch in batches(rows, target, needs=[feature], weights=weights):
        for group in batch.label_groups():  # a class with no cells is in the table too
            counts.setdefault(group.label, Counter())
        count_column(batch, feature, counts, count)
    tabulate = FrequencyTable if kind is None else kind.tabulate
    return tabulate(counts, feature, name_of(target))


class FrequencyTable(TwoWayTable[int]):
    """class -> value -> count, zeros included. It is read-only, and `frequency_table` makes one.

    >>> import naivebayes as nb
    >>> table = nb.frequency_table(nb.datasets.golf(), "Outlook", "Play")
    >>> table["Yes"]["Rainy"], table["No"]["Overcast"]
    (2, 0)
    """

    def __init__(self, counts: CountsByClass, feature: Any, target: Any, kind: Any = None) -> None:
        self._counts = {label: counts[label] for label in ordered(counts)}
        self.feature = feature
        self.target = target
        self.kind = kind

    def probabilities(self, smoothing: Number = 0) -> "ProbabilityTable":
        """Divide each count by its class's total, after adding `smoothing` to every count.

        >>> table = FrequencyTable({"No": Counter(Rainy=3, Sunny=2)}, "Outlook", "Play")
        >>> table.probabilities()["No"]["Rainy"], table.probabilities(smoothing=1)["No"]["Rainy"]
        (3/5, 4/7)
        """
        return ProbabilityTable(self, non_negative(smoothing, "smoothing"))

    def cell(self, label: Any, value: Any) -> int:
        """How often a value occurs with a class.

        >>> FrequencyTable({"No": Counter(Rainy=3)}, "Outlook", "Play").cell("No", "Rainy")
        3
        """
        return self._counts[label][value]

    @property
    def classes(self) -> Collection[Any]:
        """The classes, sorted.

        >>> list(FrequencyTable({"Yes": Counter(), "No": Counter()}, "Outlook", "Play").classes)
        ['No', 'Yes']
        """
        return self._counts.keys()

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The different values, or words, of all classes together. Declared values come first.

        >>> FrequencyTable({"No": Counter(Sunny=2, Rainy=3)}, "Outlook", "Play").vocabulary
        2 in all: 'Rainy', 'Sunny'
        """
        return Vocabulary(chain(*self._counts.values()), getattr(self.kind, "declared_values", ()))

    @cached_property
    def class_totals(self) -> ByClass[int]:
        """class -> the sum of its counts: the last row of the printed table.

        >>> FrequencyTable({"No": Counter(Rainy=3, Sunny=2)}, "Outlook", "Play").class_totals["No"]
        5
        """
        return ByClass({label: row.total() for label, row in self._counts.items()}, "total")

    @cached_property
    def value_totals(self) -> ByValue[int]:
        """value -> its count in all classes: the last column of the printed table.

        >>> counts = {"No": Counter(Rainy=3), "Yes": Counter(Rainy=2)}
        >>> FrequencyTable(counts, "Outlook", "Play").value_totals["Rainy"]
        5
        """
        totals = Counter(dict.fromkeys(self.vocabulary, 0))
        for row in self._counts.values():
            totals.update(row)
        return ByValue(totals, "total")

    @cached_property
    def distinct_by_class(self) -> ByClass[int]:
        """class -> how many different values it had. For a text, the class's own vocabulary.

        >>> FrequencyTable({"spam": Counter(win=5)}, "text", "label").distinct_by_class["spam"]
        1
        """
        return ByClass({label: len(+row) for label, row in self._counts.items()}, "different")

    def counts(self, label: Any) -> Counter[Any]:
        """A copy of what was counted for one class. Unlike `table[label]`, it adds no zeros.

        >>> FrequencyTable({"No": Counter(Rainy=3)}, "Outlook", "Play").counts("No")
        Counter({'Rainy': 3})
        """
        return self._counts[label].copy()

    def _shown_values(self) -> list[Any]:
        """All the values in order or, if the table will be cut, the most common first."""
        if len(self.vocabulary) <= MAX_ROWS:
            return list(self.vocabulary)
        return sorted(self.vocabulary, key=self.value_totals.__getitem__, reverse=True)

    def _title(self) -> str:
        subject = f"words in {name(self.feature)}" if _has_words(self) else name(self.feature)
        return f"Counts of {subject} by {name(self.target)}"

    def _blocks(self) -> Iterator[Block]:
        values = self._shown_values()
        shown = list(self)[:MAX_COLUMNS]
        body = grid(_corner(self), values, self, lambda k, v: str(self.cell(k, v)), self._title())
        margins = [(self.class_totals.title, self.class_totals, sum(self.class_totals.values()))]
        if _has_words(self):
            margins.append(("vocabulary", self.distinct_by_class, len(values)))
        rows = [[*row, str(self.value_totals[values[n]])] for n, row in enumerate(body.rows)]
        footer = [[what, *(str(each[k]) for k in shown), str(n)] for what, each, n in margins]
        yield body._replace(header=[*body.header, "total"], rows=rows, footer=footer)


class ProbabilityTable(TwoWayTable[Any]):
    """class -> value -> P(value | class). `frequencies` is the table that is divided.

    >>> import naivebayes as nb
    >>> nb.frequency_table(nb.datasets.golf(), "Windy", "Play").probabilities()
    P(Windy | Play): categorical, no smoothing
    Windy           No          Yes
    False  2/5 = 0.400  6/9 = 0.667
    True   3/5 = 0.600  3/9 = 0.333
    """

    def __init__(self, frequencies: FrequencyTable, smoothing: Any) -> None:
        self.frequencies = frequencies
        self.smoothing = smoothing

    def by_class(self, value: Any) -> dict[Any, Any]:
        """One line of the table: class -> P(value | class).

        >>> import naivebayes as nb
        >>> nb.frequency_table(nb.datasets.golf(), "Temp", "Play").probabilities().by_class("Hot")
        {'No': 2/5, 'Yes': 2/9}
        """
        return {label: self.cell(label, value) for label in self.classes}

    def cell(self, label: Any, value: Any) -> Any:
        """P(value | class): the count, divided by its class's total."""
        key = label, self.frequencies.cell(label, value)
        if key not in self._by_count:  # most words have the same count as many others
            self._by_count[key] = self._divide(label, value)
        return self._by_count[key]

    _look_up = cell  # its name in pickles of release 1.0

    def _divide(self, label: Any, value: Any) -> Ratio:
        table = self.frequencies
        count = table.cell(label, value)
        total = table.class_totals[label]
        return share(count, total, self.smoothing, values=len(table.vocabulary))

    @cached_property
    def _by_count(self) -> dict[tuple[Any, int], Ratio]:
        return {}

    @cached_property
    def log_weights(self) -> Callable[[Any], list[float]]:
        """For `predict`: value -> what it adds to each class's log score; 0 if it is unknown."""

        def of_value(value: Any) -> list[float]:
            if value not in self.vocabulary:
                return [0.0] * len(self)
            return [self._log_weight(p) for p in self.by_class(value).values()]

        return Cache(of_value, MAX_CACHED // len(self)).__getitem__

    def _log_weight(self, p: Any) -> float:
        return log(p)

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "log_weights"}

    @cached_property
    def gaps(self) -> dict[str, list[Label]]:
        """What was done for lack of data -> the classes that it was done for."""
        empty = [label for label, total in self.frequencies.class_totals.items() if not total]
        return {"Nothing was counted, so every value is equally likely": empty} if empty else {}

    def match(self, cell: Any) -> Any:
        """The value that a cell stands for, allowing for case, white space and type; or None."""
        return self.vocabulary.match(cell)

    @property
    def classes(self) -> Collection[Any]:
        """The classes, sorted."""
        return self.frequencies.classes

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The different values, or words, of all classes together."""
        return self.frequencies.vocabulary

    def chart(self, at: Any = None) -> Chart:
        """Bars of the probabilities, for the most common values or for the one value `at`.

        >>> import naivebayes as nb
        >>> nb.frequency_table(nb.datasets.golf(), "Temp", "Play").probabilities().chart(at="Hot")
        P(Temp | Play)
        Temp       probability
        Hot   No         0.400  ########################################
              Yes        0.222  ######################
        """
        about = self._about()
        values = self._shown_values()
        if at is not None:
            if (value := self.vocabulary.match(at)) is None:
                raise ValueError(f"In at=: {not_among(at, self.vocabulary, 'value')}")
            values = [value]
        if not values:
            raise ValueError(f"{quoted(about.feature)} has no values, so there is nothing to draw.")
        labels, more_classes = cut(self, len(COLOURS), "class")
        values, more_values = cut(values, MAX_ROWS, "value")
        series = [
            Series(name(k), [float(self.cell(k, v)) if self.has(k, v) else None for v in values])
            for k in labels
        ]
        title = likelihood_name(about.feature, about.target)
        note = left_out(more_values, more_classes)
        return draw_bars(title, name(about.feature), list(map(name, values)), series, note)

    def _about(self) -> Any:
        """The object that holds this table's `feature`, `target` and `kind`."""
        return self.frequencies

    def _shown_values(self) -> list[Any]:
        return self.frequencies._shown_values()

    def _method(self) -> str:
        return smoothing_words(self.smoothing)

    def _blocks(self) -> Iterator[Block]:
        places = 3 if len(self.vocabulary) <= 100 else 5  # many values have small shares

        def cell(label: Any, value: Any) -> Cell:
            return cell_for(self.cell(label, value) if self.has(label, value) else None, places)

        about = self._about()
        title = f"{likelihood_title(about.feature, about.target, about.kind)}, {self._method()}"
        yield grid(_corner(about), self._shown_values(), self, cell, title)


def likelihood_name(feature: Column, target: Column, symbol: str = "P") -> str:
    """What a column's likelihoods are called, such as "P(Outlook | Play)"."""
    return f"{symbol}({name(feature)} | {name(target)})"


def likelihood_title(feature: Column, target: Column, kind: Any, symbol: str = "P") -> str:
    """The heading of their table, such as "P(Outlook | Play): categorical"."""
    return f"{likelihood_name(feature, target, symbol)}: {kind_name(kind)}"


def _has_words(table: Any) -> bool:
    return bool(table.kind and table.kind.reads_text)


def _corner(table: Any) -> str:
    return "word" if _has_words(table) else name(table.feature)


def kind_name(kind: object) -> str:
    """What a kind is called in a heading. Only a person's name keeps its capital."""
    word = "Categorical" if kind is None else type(kind).__name__
    return word.lower() if word in ("Categorical", "Multinomial") else word
