"""Naive Bayes that shows its working: an algorithm of about 40 lines, and a toolkit round it.

>>> import naivebayes as nb
>>> golf = nb.datasets.golf()
>>> table = nb.frequency_table(golf, "Outlook", "Play")   # 1. count
>>> table.probabilities()["Yes"]["Sunny"]                 # 2. divide
3/9
>>> model = nb.NaiveBayes().fit(golf, "Play")             # count every column
>>> day = {"Outlook": "Rainy", "Temp": "Cool", "Humidity": "High", "Windy": True}
>>> scores = model.scores(day)                            # 3. multiply
>>> nb.normalise(scores)["No"]                            # 4. normalise
486/611

`model.explain(day)` shows all of it, and `nb.check` marks each step of your own. Every table,
model, working and report prints itself, shows in a notebook, and has `.to_markdown()` and
`.to_latex()`. Tables are indexed by class first, and `.to_dict()` hands one to pandas. Bad input
raises ValueError or TypeError, and doubtful input gives one UserWarning a call.

    help(nb.core)         the algorithm, in plain functions; read this first
    help(nb.NaiveBayes)   learn from rows, counts or stated probabilities; explain; predict; save
    help(nb.Working)      each step of one answer; as equations, in logarithms, as a chart
    help(nb.check)        have your working marked
    help(nb.Kind)         what a kind of column does, and how to write your own
    help(nb.read_csv)     a file or a pasted table; also `read_folders` and `read_mail`
    help(nb.study)        look at data, and judge a model
    help(nb.datasets)     the golf table and the penguins

To read the source, read `core.py`, and you may stop: it is the whole algorithm, in about 40 lines.
The rest is a toolkit that gets its numbers from there. Each part imports only from those above it.

    core.py         count, divide, multiply, normalise
    results/        exact numbers, factors, and tables that cannot be changed
    inputs/         reading and checking what users pass in
    frequencies.py  count and divide, as tables that print
    bayes.py        multiply and normalise, checked, and in logarithms; Bayes' rule
    working.py      each step of one answer
    likelihoods/    the kinds of column: categories, numbers and text; predicting quickly
    learning/       from rows, tables, stated numbers or a saved copy, to a model
    model.py        NaiveBayes
    files/          CSV, folders of text, mail and saved models
    display/        tables and charts
    study/          looking at data, judging a model, and marking an answer
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from . import core, datasets
from .bayes import ZeroEvidenceError, bayes_rule, normalise
from .frequencies import FrequencyTable, frequency_table
from .likelihoods.bernoulli import Bernoulli
from .likelihoods.categorical import Categorical
from .likelihoods.gaussian import Gaussian
from .likelihoods.multinomial import Multinomial
from .likelihoods.protocol import Factor, Kind
from .likelihoods.tokens import tokenize
from .model import NaiveBayes
from .working import Working

if TYPE_CHECKING:
    from . import study
    from .files.csv_file import read_csv
    from .files.folders import read_folders, read_mail
    from .files.loading import load
    from .marking.verdict import check

normalize = normalise

__all__ = [
    "Bernoulli",
    "Categorical",
    "Factor",
    "FrequencyTable",
    "Gaussian",
    "Kind",
    "Multinomial",
    "NaiveBayes",
    "Working",
    "ZeroEvidenceError",
    "bayes_rule",
    "check",
    "core",
    "datasets",
    "frequency_table",
    "load",
    "normalise",
    "normalize",
    "read_csv",
    "read_folders",
    "read_mail",
    "study",
    "tokenize",
]


def __dir__() -> list[str]:
    return __all__  # so that tab completion offers the public names, not the modules behind them


# Loaded on first use, so that a script which needs none of them starts sooner.
_LATER = {
    "check": ".marking.verdict",
    "load": ".files.loading",
    "read_csv": ".files.csv_file",
    "read_folders": ".files.folders",
    "read_mail": ".files.folders",
}

if not TYPE_CHECKING:  # a type checker would take any misspelt name for one of these

    def __getattr__(name: str) -> Any:
        if name == "study":
            return import_module(".study", __name__)
        if name in _LATER:
            return getattr(import_module(_LATER[name], __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
