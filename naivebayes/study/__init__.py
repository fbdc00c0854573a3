"""A whole study: look at the data, split it, and evaluate a model.

Figures are floats, and one that is undefined is None.

>>> import naivebayes as nb
>>> train, test = nb.study.split(nb.datasets.penguins(), "species", seed=1)
>>> model = nb.NaiveBayes(smoothing=1, ignore=["year"]).fit(train, "species")
>>> nb.study.evaluate(model, test, "species").accuracy > 0.9
True
"""

from .confusion import compare, confusion_matrix
from .diagnosis import diagnose
from .pictures import bar_chart, histogram, scatter
from .summaries import correlations, summary
from .transform import box_cox
from .validation import cross_validate, evaluate, split

__all__ = [
    "bar_chart",
    "box_cox",
    "compare",
    "confusion_matrix",
    "correlations",
    "cross_validate",
    "diagnose",
    "evaluate",
    "histogram",
    "scatter",
    "split",
    "summary",
]


def __dir__() -> list[str]:
    return __all__
