"""The confusion matrix, and the figures that R's caret gives with it."""

import math
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any

from ..inputs.cells import Vocabulary, is_missing, ordered
from ..inputs.messages import not_among, warn, warns_once
from ..inputs.rows import as_labels
from ..results.mappings import Grid, TwoWayTable
from ..results.printable import Printable
from ..results.words import counted, listed, quoted
from .binomial import at_least, clopper_pearson

AVERAGED = ("precision", "recall", "f1")
Figure = float | None


def _share(part: float, whole: float) -> Figure:
    return part / whole if whole else None


def class_figures(hits: int, actual: int, predicted: int, rows: int) -> dict[str, Figure]:
    """One class against the rest."""
    rejections = rows - actual - predicted + hits  # neither of the class, nor called it
    recall, specificity = _share(hits, actual), _share(rejections, rows - actual)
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
        "balanced_accuracy": (
            None if recall is None or specificity is None else (recall + specificity) / 2
        ),
    }


class Counts(TwoWayTable[int]):
    """actual -> predicted -> rows."""

    def __init__(self, pairs: Counter[Any], labels: list[Any]) -> None:
        self._pairs, self._labels = pairs, dict.fromkeys(labels)

    @property
    def classes(self) -> Collection[Any]:
        return self._labels.keys()

    @cached_property
    def vocabulary(self) -> Collection[Any]:
        return list(self._labels)

    def cell(self, label: Any, value: Any) -> int:
        return self._pairs[label, value]


class ConfusionMatrix(Printable):
    """How predictions compare with the truth. `confusion_matrix` lists the attributes.

    >>> confusion_matrix(["a", "a", "b"], ["a", "b", "b"]).counts["a"]["b"]
    1
    """

    def __init__(self, pairs: Counter[Any], positive: Any, classes: Iterable[Any] = ()) -> None:
        """`pairs` counts (actual, predicted), where None is predicted for an undecided row."""
        truth, actual, predicted = Counter[Any](), Counter[Any](), Counter[Any]()
        for (was, called), rows in pairs.items():
            truth[was] += rows
            if called is not None:
                actual[was] += rows
                predicted[called] += rows
        labels = ordered({*classes, *truth, *predicted})
        if positive is not None and positive not in labels:
            raise ValueError(f"In positive=: {not_among(positive, labels, 'class')}")
        total, decided = truth.total(), actual.total()
        right = sum(pairs[label, label] for label in labels)
        by_chance = sum(actual[label] * predicted[label] for label in labels)

        self.positive, self.undecided, self.rows = positive, total - decided, total
        self.counts = Counts(pairs, labels)
        self.accuracy = right / total
        self.accuracy_interval = clopper_pearson(right, total)
        self.no_information_rate = max(truth.values()) / total
        self.accuracy_p_value = at_least(right, total, self.no_information_rate)
        self.kappa = _share(right * decided - by_chance, decided**2 - by_chance)
        self.mcnemar_p_value = _mcnemar(pairs, *labels) if len(labels) == 2 else None
        self.by_class = Grid(
            {k: class_figures(pairs[k, k], actual[k], predicted[k], decided) for k in labels}
        )
        seen = dict.fromkeys([*truth, *predicted], 1)  # a class with no part in it is not averaged
        self.averages = Grid(
            {"macro": self._mean(seen), "weighted": self._mean(actual)}, "Averages"
        )
        if positive is not None:
            figures = self.by_class[positive]
            self.precision, self.recall, self.f1 = map(figures.get, AVERAGED)

    def _mean(self, weights: dict[Any, int]) -> dict[str, float]:
        total = sum(weights.values()) or 1
        return {
            key: sum(n * (self.by_class[k][key] or 0) for k, n in weights.items()) / total
            for key in AVERAGED
        }

    def __getattr__(self, attribute: str) -> Any:
        hint = f" Pass positive=, or use .by_class[label][{attribute!r}]."
        known = attribute in class_figures(0, 0, 0, 0)
        raise AttributeError(f"This confusion matrix has no {attribute}.{hint * known}")


def _mcnemar(pairs: Counter[Any], a: Any, b: Any) -> Figure:
    """Whether the two kinds of mistake are equally common: chi-squared with 1 degree of freedom."""
    one, other = pairs[a, b], pairs[b, a]
    statistic = _share(max(0, abs(one - other) - 1) ** 2, one + other)
    return None if statistic is None else math.erfc(math.sqrt(statistic / 2))


def question_labels(pairs: Counter[Any], classes: Collection[Any] = ()) -> None:
    """Warn if the actual labels seem not to be those predicted, or the model's `classes`."""
    actual = dict.fromkeys(was for was, _ in pairs)
    known = Vocabulary(classes or (called for _, called in pairs))
    if not any(label in known for label in actual) and (classes or len(actual) > 1):
        warn(
            f"None of the actual labels ({listed(actual, 4)}) is among "
            f"{'the classes of the model' if classes else 'those predicted'} ({listed(known, 4)}), "
            "so no row can be right. If they are the same classes, spell them alike."
        )
        return
    for label in actual:
        if (twin := known.match(label)) is not None and twin not in actual:
            warn(
                f"The actual {quoted(label)} and the predicted {quoted(twin)} are counted as "
                "different classes. If they are one, spell them alike.",
                topic="labels",
            )


def count_pairs(actual: Any, predicted: Any) -> Counter[Any]:
    """(actual, predicted) -> rows, less the rows with no actual label."""
    predicted = list(as_labels(predicted, actual, "predicted"))
    actual = list(as_labels(actual, what="actual"))
    if len(actual) != len(predicted):
        raise ValueError(
            f"There are {len(actual)} actual labels but {len(predicted)} predicted. "
            "Give one of each for every row."
        )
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
    .no_information_rate        the accuracy of always giving the commonest class
    .accuracy_p_value           a one-sided binomial test of the accuracy against that rate
    .kappa                      Cohen's: 0 is no better than chance, and 1 is perfect
    .mcnemar_p_value            for two classes, with the continuity correction
    .by_class[label]            sensitivity, recall (the same), specificity, precision,
                                negative_predictive_value, f1, prevalence, detection_rate,
                                detection_prevalence, balanced_accuracy
    .averages["macro"]          precision, recall and f1, as the mean over the classes; an
                                undefined figure counts as 0, as in scikit-learn
    .averages["weighted"]       the same, with each class weighted by its rows

    With `positive`, that class's `.precision`, `.recall` and `.f1` are attributes, and only its
    figures are printed. A figure that is undefined is None; as in caret, so is f1 with no hits.

    >>> matrix = confusion_matrix(list("aaab"), list("aabb"), positive="b")
    >>> matrix.accuracy, matrix.kappa, matrix.precision, matrix.recall
    (0.75, 0.5, 0.5, 1.0)
    """
    pairs = count_pairs(actual, predicted)
    if gaps := [was for was, called in pairs if is_missing(called)]:
        raise ValueError(
            f"A prediction is missing for an actual {listed(gaps)}. Give one for each."
        )
    question_labels(pairs)
    return ConfusionMatrix(pairs, positive)
