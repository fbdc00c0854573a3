"""The confusion matrix, and the figures that R's caret gives with it."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from ..arithmetic.logarithms import log
from ..charts.canvas import Chart
from ..charts.heat_map import draw_heat_map
from ..display.notation import as_math, fixed, scientific
from ..display.printable import Printable
from ..display.tables import MAX_COLUMNS, Block, Cell, Table, cut, left_out
from ..display.words import counted, listed, name, quoted
from ..inputs.batches import as_labels
from ..inputs.cells import is_missing, ordered, spelt_two_ways
from ..inputs.messages import not_among, warn, warns_once
from ..results.mappings import Grid, ReadOnly, TwoWayTable
from ..results.notes import AVOID_ZEROS

AVERAGED = ("precision", "recall", "f1")
Figure = float | None


def _share(part: float, whole: float) -> Figure:
    return part / whole if whole else None


def class_figures(hits: int, actual: int, predicted: int, rows: int) -> dict[str, Figure]:
    """One class against the rest."""
    rejections = rows - actual - predicted + hits  # the true negatives
    recall = _share(hits, actual)
    specificity = _share(rejections, rows - actual)
    balanced = None if recall is None or specificity is None else (recall + specificity) / 2
    return {
        "sensitivity": recall,
        "recall": recall,
        "specificity": specificity,
        "precision": _share(hits, predicted),
        "negative_predictive_value": _share(rejections, rows - predicted),
        # With no hits, 2 x precision x recall / (precision + recall) is undefined.
        "f1": _share(2 * hits, actual + predicted) if hits else None,
        "prevalence": _share(actual, rows),
        "detection_rate": _share(hits, rows),
        "detection_prevalence": _share(predicted, rows),
        "balanced_accuracy": balanced,
    }


class Counts(TwoWayTable[int]):
    """actual -> predicted -> rows."""

    def __init__(self, pairs: Counter[Any], labels: list[Any]) -> None:
        self._pairs = pairs
        self._labels = dict.fromkeys(labels)

    def __setstate__(self, state: dict[str, Any]) -> None:
        labels = state.get("_labels") or state["_items"]._keys  # release 1.0 kept them there
        super().__setstate__(state | {"_labels": labels})

    @property
    def classes(self) -> Collection[Any]:
        return self._labels.keys()

    def cell(self, label: Any, value: Any) -> int:
        return self._pairs[label, value]

    def _blocks(self) -> Iterator[Block]:
        """Actual classes go across, as everywhere, and predicted ones down, as caret has them."""
        shown, more = cut(self, MAX_COLUMNS, "class")
        rows: list[list[Cell]] = [
            [f"predicted {name(p)}", *(as_math(str(self.cell(a, p))) for a in shown)] for p in shown
        ]
        header = ["", *(f"actual {name(label)}" for label in shown)]
        yield Table(header, rows, (), "Confusion matrix", left_out(more))


class ConfusionMatrix(Printable):
    """How predictions compare with the truth. `confusion_matrix` lists the attributes.

    >>> confusion_matrix(["a", "a", "b"], ["a", "b", "b"]).counts["a"]["b"]
    1
    """

    _were_private = ("rows",)

    def __init__(self, pairs: Counter[Any], positive: Any, classes: Iterable[Any] = ()) -> None:
        """`pairs` counts (actual, predicted), where None is predicted for an undecided row."""
        truth: Counter[Any] = Counter()
        actual: Counter[Any] = Counter()
        predicted: Counter[Any] = Counter()
        for (was, called), rows in pairs.items():
            truth[was] += rows
            if called is not None:
                actual[was] += rows
                predicted[called] += rows
        labels = ordered({*classes, *truth, *predicted})
        if positive is not None and positive not in labels:
            raise ValueError(f"In positive=: {not_among(positive, labels, 'class')}")
        total = truth.total()
        decided = actual.total()
        right = sum(pairs[label, label] for label in labels)
        by_chance = sum(actual[label] * predicted[label] for label in labels)

        self.positive = positive
        self.undecided = total - decided
        self.rows = total
        self.counts = Counts(pairs, labels)
        self.accuracy = right / total
        self.accuracy_interval = clopper_pearson(right, total)
        self.no_information_rate = max(truth.values()) / total
        self.accuracy_p_value = at_least(right, total, self.no_information_rate)
        self.kappa = _share(right * decided - by_chance, decided**2 - by_chance)
        self.mcnemar_p_value = _mcnemar(pairs, *labels) if len(labels) == 2 else None
        by_class = {k: class_figures(pairs[k, k], actual[k], predicted[k], decided) for k in labels}
        self.by_class = Grid(by_class)
        if positive is not None:
            figures = self.by_class[positive]
            self.precision, self.recall, self.f1 = map(figures.get, AVERAGED)

    @cached_property
    def averages(self) -> Grid:
        """The "macro" and the "weighted" mean of precision, recall and f1, over the classes."""
        pairs = self.counts._pairs
        # A class that is neither actual nor predicted is not averaged.
        seen = dict.fromkeys((label for pair in pairs for label in pair if label is not None), 1)
        actual: Counter[Any] = Counter()
        for (was, called), rows in pairs.items():
            actual[was] += 0 if called is None else rows
        return Grid({"macro": self._mean(seen), "weighted": self._mean(actual)}, "Averages")

    def chart(self) -> Chart:
        """The counts as a grid, shaded by size.

        >>> confusion_matrix(["a", "a", "b"], ["a", "b", "b"]).chart()
        Confusion matrix
        predicted (down), actual (across)  a  b
        a                                  1  0
        b                                  1  1
        """
        axes = "actual", "predicted"
        return draw_heat_map("Confusion matrix", self.counts, self.counts.cell, str, "class", axes)

    def _mean(self, weights: dict[Any, int]) -> dict[str, float]:
        total = sum(weights.values()) or 1
        rows = [(self.by_class[label], n) for label, n in weights.items()]
        return {key: sum(n * (row[key] or 0) for row, n in rows) / total for key in AVERAGED}

    def _shown(self) -> list[Any]:
        return list(self.counts) if self.positive is None else [self.positive]

    def __getattr__(self, attribute: str) -> Any:
        message = f"This confusion matrix has no {attribute}."
        if attribute in class_figures(0, 0, 0, 0):
            message += f" Pass positive=, or use .by_class[label][{attribute!r}]."
        raise AttributeError(message)

    def _blocks(self) -> Iterator[Block]:
        """The counts, the overall figures, and the figures by class."""
        yield from self.counts._blocks()
        if self.undecided:
            yield undecided_note(self.undecided)
        if never := [k for k, figures in self.by_class.items() if figures["precision"] is None]:
            yield f"Never predicted: {listed(never, show=name)}."
        yield overall_table(f"For all {counted(self.rows, 'row')}", {"": self})
        shown, more = cut(self._shown(), MAX_COLUMNS, "class")
        title = "By class" if self.positive is None else "For the positive class"
        table = explained(title, BY_CLASS, [(name(k), class_cells(self, k)) for k in shown])
        yield table._replace(caption=left_out(more))
        if self.positive is None:
            macro = ", ".join(f"{key} {fixed(x)}" for key, x in self.averages["macro"].items())
            yield f"Macro averages (each class counts the same): {macro}."


def _mcnemar(pairs: Counter[Any], a: Any, b: Any) -> Figure:
    """Whether the two kinds of mistake are equally common: chi-squared with 1 degree of freedom."""
    one, other = pairs[a, b], pairs[b, a]
    statistic = _share(max(0, abs(one - other) - 1) ** 2, one + other)
    return None if statistic is None else math.erfc(math.sqrt(statistic / 2))


def check_labels(pairs: Counter[Any], classes: Collection[Any] = ()) -> None:
    """Refuse actual labels that do not go with the predictions, or with a model's `classes`."""
    actual = Counter(was for was, _ in pairs.elements())
    known = dict.fromkeys(classes or (called for _, called in pairs))
    for spellings in spelt_two_ways([*actual, *known]):
        if not set(spellings) <= set(classes):  # a stored model may have both
            raise ValueError(
                f"The labels {listed(spellings)} would be counted as different classes. If they "
                "are one class, spell them alike. If they are not, rename one."
            )
    if known.keys().isdisjoint(actual):
        message = (
            f"None of the actual labels ({listed(actual, 4)}) is among "
            f"{'the classes of the model' if classes else 'those predicted'} ({listed(known, 4)}), "
            "so no row is right. If they are the same classes, give them the same names."
        )
        types = [{isinstance(label, str) for label in side} for side in (actual, known)]
        if classes or types[0].isdisjoint(types[1]):  # words against numbers or bools
            raise ValueError(message)
        if len(actual) > 1:
            warn(message)
    elif classes and (new := [label for label in actual if label not in known]):
        shown = listed(new, show=lambda k: f"{quoted(k)} in {counted(actual[k], 'row')}")
        warn(f"The model never learnt these labels, so it gets them wrong: {shown}.")


def count_pairs(actual: Any, predicted: Any) -> Counter[Any]:
    """(actual, predicted) -> rows, without the rows that have no actual label."""
    predicted = list(as_labels(predicted, actual, "predicted"))
    actual = list(as_labels(actual, what="actual"))
    if len(actual) != len(predicted):
        sizes = f"{len(actual)} actual labels but {len(predicted)} predicted"
        raise ValueError(f"There are {sizes}. Give one of each for every row.")
    try:
        found = Counter(zip(actual, predicted, strict=True))
    except TypeError:
        raise TypeError("Each label must be one value, as `predict` gives them.") from None
    pairs = Counter({pair: rows for pair, rows in found.items() if not is_missing(pair[0])})
    if not pairs:
        raise ValueError("There are no labelled rows to compare. Give at least one.")
    if pairs.total() < len(actual):
        warn(f"Left out {counted(len(actual) - pairs.total(), 'row')} with no label.")
    return pairs


@warns_once
def confusion_matrix(actual: Any, predicted: Any, positive: Any = None) -> ConfusionMatrix:
    """Compare two lists of labels.

    .counts[actual][predicted]  rows
    .accuracy                   the share that is right
    .accuracy_interval          Clopper and Pearson's 95% interval for it
    .no_information_rate        the accuracy of always giving the most common class
    .accuracy_p_value           a one-sided binomial test of the accuracy against that rate
    .kappa                      Cohen's: 0 is no better than chance, and 1 is perfect
    .mcnemar_p_value            for two classes, with the continuity correction
    .by_class[label]            sensitivity, recall (the same), specificity, precision,
                                negative_predictive_value, f1, prevalence, detection_rate,
                                detection_prevalence, balanced_accuracy
    .averages["macro"]          precision, recall and f1, as the mean over the classes; an
                                undefined figure counts as 0, as in scikit-learn
    .averages["weighted"]       the same, with each class weighted by its rows
    .chart()                    the counts as a shaded grid

    With `positive`, that class's `.precision`, `.recall` and `.f1` are attributes, and only its
    figures are printed. A figure that is undefined is None; as in caret, so is f1 with no hits.

    >>> matrix = confusion_matrix(list("aaab"), list("aabb"), positive="b")
    >>> matrix.accuracy, matrix.kappa, matrix.precision, matrix.recall
    (0.75, 0.5, 0.5, 1.0)
    """
    pairs = count_pairs(actual, predicted)
    if gaps := [was for was, called in pairs if is_missing(called)]:
        raise ValueError(f"An actual {listed(gaps)} has no prediction. Give one for each row.")
    check_labels(pairs)
    return ConfusionMatrix(pairs, positive)


# The binomial distribution's tail, and the exact interval that follows from it.


def at_least(k: int, n: int, p: float) -> float:
    """The probability of k or more successes in n trials, each with probability p."""
    if k <= 0 or p >= 1:
        return 1.0
    if k > n or p <= 0:
        return 0.0
    if k < n * p:  # sum the other tail, whose terms fall from the start
        return 1 - _falling_tail(n - k + 1, n, 1 - p)
    return _falling_tail(k, n, p)


def _falling_tail(k: int, n: int, p: float) -> float:
    """Each term is found from the one before. About sqrt(n) terms are large enough to count."""
    ways = math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
    log_first = ways + k * math.log(p) + (n - k) * math.log1p(-p)
    term = total = 1.0
    while k < n and term > total * 1e-17:
        term *= (n - k) / (k + 1) * p / (1 - p)
        total = total + term
        k = k + 1
    return min(1.0, math.exp(log_first + math.log(total)))


def clopper_pearson(k: int, n: int) -> tuple[float, float]:
    """The 95% confidence interval for a probability, after k successes in n trials."""
    return _lower_limit(k, n), 1 - _lower_limit(n - k, n)


def _lower_limit(k: int, n: int) -> float:
    """The p at which k or more successes have probability 2.5%, found by bisection."""
    low, high = 0.0, k / n
    while high - low > 1e-13 * high:
        middle = (low + high) / 2
        low, high = (middle, high) if at_least(k, n, middle) < 0.025 else (low, middle)
    return high


# How a matrix and its figures are laid out, with a few words on each.

OVERALL = {
    "accuracy": "share of rows predicted correctly",
    "95% interval": "confidence interval for the true accuracy",
    "no-information rate": "accuracy of always giving the most common class",
    "accuracy p-value": "small if the accuracy truly beats that rate",
    "kappa": "0 is no better than chance, 1 is perfect",
    "McNemar p-value": "small if one kind of mistake outweighs the other",
}
NAMES = {"sensitivity": "sensitivity (recall)"}  # where a figure has two
BY_CLASS = {
    "sensitivity": "of this class, the share found",
    "specificity": "of the other classes, the share not predicted as this",
    "precision": "of those predicted as this, the share that is correct",
    "negative_predictive_value": "of those not predicted as this, the share that is correct",
    "f1": "harmonic mean of precision and recall",
    "prevalence": "share of rows in this class",
    "detection_rate": "share of rows in this class and predicted as it",
    "detection_prevalence": "share of rows predicted as this",
    "balanced_accuracy": "mean of sensitivity and specificity",
}


def _p_value(p: float | None) -> Cell:
    if p is None or p >= 0.001:
        return fixed(p)
    return scientific(log(p), digits=2) if p > 1e-300 else "< 1e-300"


def overall_table(title: str, matrices: Mapping[str, ConfusionMatrix]) -> Table:
    """The figures of `OVERALL`, in its order. The last is only for two classes."""
    columns = []
    for key, m in matrices.items():
        cells: list[Cell] = [
            fixed(m.accuracy),
            " to ".join(map(fixed, m.accuracy_interval)),
            fixed(m.no_information_rate),
            _p_value(m.accuracy_p_value),
            fixed(m.kappa),
            _p_value(m.mcnemar_p_value),
        ]
        columns.append((name(key) if key else "", cells))
    table = explained(title, OVERALL, columns)
    has_pair = any(len(matrix.counts) == 2 for matrix in matrices.values())
    return table if has_pair else table._replace(rows=table.rows[:-1])


def explained(title: str, meanings: dict[str, str], columns: list[tuple[str, list[Cell]]]) -> Table:
    """Figures down and `columns` across, with what each figure means."""
    body: list[list[Cell]] = [
        [NAMES.get(key, key.replace("_", " ")), *(cells[place] for _, cells in columns), meaning]
        for place, (key, meaning) in enumerate(meanings.items())
    ]
    header = ["", *(heading for heading, _ in columns), ""]
    return Table(header, body, title=title, left=(0, len(columns) + 1))


def class_cells(matrix: ConfusionMatrix, label: Any) -> list[Cell]:
    """The figures of `BY_CLASS`, in its order."""
    return [fixed(matrix.by_class.get(label, {}).get(key)) for key in BY_CLASS]


def undecided_note(undecided: int) -> str:
    """What became of rows in which every class scored 0."""
    return (
        f"{counted(undecided, 'row')} undecided, since every class scored 0: wrong in the "
        f"accuracy, and left out of the counts. {AVOID_ZEROS}"
    )


# Matrices side by side.

MAX_COMPARED = 5


class Comparison(ReadOnly[ConfusionMatrix]):
    """name -> its confusion matrix, printed side by side."""

    _noun = "matrix"

    def _blocks(self) -> Iterable[Block]:
        sizes = ", ".join(
            f"{name(key)} {m.rows:,}" + (f" with {m.undecided:,} undecided" if m.undecided else "")
            for key, m in self.items()
        )
        yield overall_table(f"Overall (rows: {sizes})", self)
        labels = dict.fromkeys(label for matrix in self.values() for label in matrix._shown())
        shown, more = cut(labels, MAX_COMPARED, "class")
        for label in shown:
            columns = [(name(key), class_cells(matrix, label)) for key, matrix in self.items()]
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
    accuracy    1.0000  0.7500  share of rows predicted correctly
    ...
    """
    if not matrices or not all(isinstance(each, ConfusionMatrix) for each in matrices.values()):
        given = listed([f"{k}={type(each).__name__}" for k, each in matrices.items()], show=str)
        error = TypeError if matrices else ValueError
        raise error(
            f"Name each confusion matrix, as in compare(train=a, test=b). It was given: {given}."
        )
    return Comparison(matrices)
