"""Naive Bayes that shows its working: an algorithm of 40 lines, and a toolkit around it.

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

`model.explain(day)` shows all four steps, and `nb.check` marks your own. Every table, model,
working and report prints itself, shows in a notebook, and has `.to_markdown()` and `.to_latex()`.
Tables are indexed by class first, and `.to_dict()` converts one for pandas.

A call is right, or it is refused with a ValueError or TypeError that gives the fix. A warning only
tells you of something that was done on the way, such as a row that was left out.

    help(nb.core)          the algorithm, in plain functions; read this first
    help(nb.step_through)  run the core on your own table, one line at a time
    help(nb.NaiveBayes)    fit to rows, counts or stated probabilities; explain; predict; save
    help(nb.Working)       each step of one answer; its equations, densities, logs and chart
    help(nb.check)         have your working marked
    help(nb.Kind)          what a kind of column does, and how to write your own
    help(nb.read_csv)      read a file or a pasted table; also `read_folders` and `read_mail`
    help(nb.study)         look at data, and evaluate a model
    help(nb.datasets)      the golf table and the penguins

To read the source, start with `core.py`. It is the whole algorithm, so you may stop there. The rest
is a toolkit that gets its numbers from the core. Each part imports only from those above it.

    core.py         count, divide, multiply, normalise
    arithmetic/     exact fractions, and logarithms
    display/        tables and paragraphs as text, HTML, Markdown and LaTeX
    results/        factors, densities, notes, and read-only mappings
    inputs/         reading and checking what users pass in
    charts/         an SVG canvas, and one file for each chart
    frequencies.py  count and divide, as tables that print
    bayes.py        multiply and normalise, checked, and in logarithms; Bayes' rule
    working.py      each step of one answer
    likelihoods/    the kinds of column: categories, numbers and text; fast prediction
    learning/       from rows, tables, stated numbers or a saved copy, to the parameters
    explaining.py   from one row to its working
    model.py        NaiveBayes
    stepping.py     the core in a debugger
    files/          CSV, folders of text, mail and saved models
    datasets/       the golf table and the penguins
    marking/        marking a student's working
    study/          looking at data, and evaluating a model
    old_pickles.py  opening what earlier releases pickled
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from . import core, datasets, old_pickles  # noqa: F401 (importing it lets old pickles load)
from .bayes import bayes_rule, normalise
from .frequencies import FrequencyTable, frequency_table
from .likelihoods.bernoulli import Bernoulli
from .likelihoods.categorical import Categorical
from .likelihoods.gaussian import Gaussian
from .likelihoods.multinomial import Multinomial
from .likelihoods.protocol import Factor, Kind
from .likelihoods.tokens import tokenize
from .model import NaiveBayes
from .results.notes import ZeroEvidenceError
from .working import Working

if TYPE_CHECKING:
    from . import study
    from .files.csv_file import read_csv
    from .files.folders import read_folders
    from .files.loading import load
    from .files.mail import read_mail
    from .marking.verdict import check
    from .stepping import step_through

__version__ = "4.0.0"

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
    "step_through",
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
    "read_mail": ".files.mail",
    "step_through": ".stepping",
}

if not TYPE_CHECKING:  # a type checker would take any misspelt name for one of these

    def __getattr__(name: str) -> Any:
        if name == "study":
            return import_module(".study", __name__)
        if name in _LATER:
            return getattr(import_module(_LATER[name], __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
