"""Opens what earlier releases pickled. Nothing else in the package uses this file.

A pickle names each class by the module and the name that it had, and holds its attributes as they
were. Importing this file makes the old names work. Where the attributes differ too, the class's own
`__setstate__` converts them.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from .arithmetic.exact import Exact, Ratio, Typed
from .arithmetic.logarithms import FromLog, exp
from .charts.bars import Series, draw_bars
from .charts.canvas import COLOURS, Chart
from .charts.histogram import draw_histogram
from .charts.log_odds import draw_log_odds
from .frequencies import ProbabilityTable, share
from .inputs.cells import Vocabulary
from .inputs.rows import Rows
from .learning.settings import Settings
from .likelihoods.bernoulli import BernoulliTable, StatedBernoulliTable
from .likelihoods.categorical import Categorical
from .likelihoods.gaussian import GaussianTable, Normal, SufficientStatistics
from .likelihoods.strongest import RankedValue
from .likelihoods.tokens import tokenize
from .results import mappings


def _names(path: str, **names: Any) -> None:
    """Put some names in a module, and make the module if it does not exist."""
    path = f"naivebayes.{path}"
    vars(sys.modules.setdefault(path, ModuleType(path))).update(names)


def _moved(old: str, new: str) -> None:
    """Let an old module stand for a new one, which is imported only if a pickle needs it."""

    def find(name: str) -> Any:
        if name.startswith("__"):  # tools ask every module for names such as __file__
            raise AttributeError(name)
        return getattr(import_module(f"naivebayes.{new}"), name)

    _names(old, __getattr__=find)


class _Note(str):
    """A note that was stored with attributes, which are no longer used."""


# Releases 1.1, 1.2 and 2.0: only names differ.

_names("results.exact", Exact=Exact, Ratio=Ratio, Typed=Typed, FromLog=FromLog)
_names("results.mappings", Rows=Rows)
_names("results.printable", Chart=Chart)
_names("likelihoods.bernoulli", Checklist=BernoulliTable, StatedChecklist=StatedBernoulliTable)
_names("likelihoods.strongest", Clue=RankedValue)
_names("likelihoods.text", WordProbabilities=ProbabilityTable)
for _path in ("gaussian", "bells", "sums", "totals"):
    _names(f"likelihoods.{_path}", Bell=Normal, Bells=GaussianTable, Sums=SufficientStatistics)
_names("likelihoods.categorical", Codes=Categorical)
_names("results.factors", RefusedIfAlone=UserWarning, ColumnNote=_Note)
_moved("study.comparison", "study.confusion")
_moved("study.correlation", "study.summaries")
_moved("study.answers", "marking.answers")
_moved("study.marking", "marking.steps")
_moved("study.verdict", "marking.verdict")


# Release 1.0: a model held its settings and a "tally", and a table made its cells on demand.


class _Stored:
    """Stands for a class that is gone. Pickle fills it with the attributes that it had."""


class _StoredTuple(tuple[Any, ...]):
    """Stands for a named tuple that is gone."""

    def __new__(cls, *fields: Any) -> "_StoredTuple":
        return super().__new__(cls, fields)


class _StoredChart(Chart):
    """A chart held its numbers, so it is drawn as it is opened."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        stored = list(state.values())  # in the order of the arguments
        if "_steps" in state:
            chart = draw_log_odds(stored[0], state["_first"], state["_second"], [*COLOURS[:2]])
        else:
            chart = (draw_bars if "_values" in state else draw_histogram)(*stored[:5])
        self.__class__ = Chart  # type: ignore[assignment]
        self.__dict__ = vars(chart)


_names("exact", Exact=Exact, Ratio=share, FromLog=lambda log: FromLog(exp(log), log))
_names("views", OnDemand=_Stored, **{k: v for k, v in vars(mappings).items() if k[0].isupper()})
_names("data.cells", Vocabulary=Vocabulary)
_names("data.tokens", tokenize=tokenize)
_names("inputs.guesses", Integers=_StoredTuple)
_names("inputs.settings", Settings=Settings)
_names("inputs.training", Tally=_Stored)
_moved("strongest", "likelihoods.strongest")
_names("display.charts", Series=Series, Steps=_StoredChart)
_names("display.charts", Bars=_StoredChart, Histogram=_StoredChart)
_moved("verdict", "marking.verdict")
_moved("inputs.answers", "marking.answers")
