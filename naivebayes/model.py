"""Fit; score; predict.

To fit is to count, and then to divide the counts into priors and likelihoods. To score a row is to
ask each column for its factors, and multiply them by the prior. The model never asks what kind a
column is, so categories, numbers and text can sit side by side.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from .data.cells import is_missing, ordered
from .data.rows import Row
from .display.printable import Printable
from .display.table import Block
from .exact import Number, Ratio
from .fast import FastPath
from .inputs.queries import Queries, aloud, naming
from .inputs.settings import Settings, checked, given_priors, refuse_change
from .inputs.tables import count_tables
from .inputs.training import Tally, count_rows, fitted
from .layouts import conventions, model_layout, printable, standing_remarks
from .likelihoods.protocol import FactorsAndNotes, Kind
from .messages import warns_once
from .strongest import Strongest, strongest
from .views import ByClass, ByColumn, Scores
from .working import Working


class NaiveBayes(Printable):
    """A Naive Bayes classifier that shows its working. The defaults give the textbooks' answer.

    smoothing        added to every count; 1 is Laplace's, and 0.1 means exactly 1/10
    prior            "rows" (each class's share of them), "uniform", a dict by class, or "words"
                     (each class's share of all words, as some tutorials have it)
    prior_smoothing  added to each class's number of rows
    kinds            column -> its kind, in place of the guess: a column named "text" is
                     `Multinomial`, numbers are `Gaussian`, and all else is `Categorical`
    features         the columns to use; by default, all but the target
    ignore           columns to leave out
    missing          "skip" leaves out a missing cell, and "drop" its whole training row

    Rows are dicts, a pandas DataFrame, lists (with columns 0, 1, ...) or strings (one column,
    "text"). None, NaN, "" and an absent key are missing. A model can be copied and pickled, but a
    pickle is only for the version of this library that made it.

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
    >>> model.predict({"Outlook": "Rainy", "Temp": "Cool", "Humidity": "High", "Windy": True})
    'No'
    """

    def __init__(
        self,
        smoothing: Number = 0,
        *,
        prior: str | Mapping[Any, Number] = "rows",
        prior_smoothing: Number = 0,
        kinds: Mapping[Any, Kind] | None = None,
        features: Iterable[Any] | None = None,
        ignore: Iterable[Any] = (),
        missing: str = "skip",
    ) -> None:
        self._settings = checked(
            smoothing, prior, prior_smoothing, kinds, features, ignore, missing
        )
        self._tally: Tally | None = None

    # Learning: count, then divide.

    def fit(self, rows: Any, target: Any) -> "NaiveBayes":
        """Learn afresh, and return the model. `target` is a column's name or a list of labels.

        A column guessed to be categories is refused if it looks like IDs or free text. A warning
        names one that looks like decimals left as strings, a row number, or a code.

        >>> NaiveBayes().fit([{"sky": "sun"}, {"sky": "rain"}], ["out", "in"]).classes
        ['in', 'out']
        """
        return self._learn(count_rows(rows, target, self._settings))

    def partial_fit(self, rows: Any, target: Any) -> "NaiveBayes":
        """Add rows to those already counted, with the result of one `fit` on them all.

        >>> model = NaiveBayes().fit([{"sky": "sun"}], ["out"])
        >>> model.partial_fit([{"sky": "rain"}], ["in"]).priors["in"]
        1/2
        """
        return self._learn(count_rows(rows, target, self._settings, before=self._tally))

    def fit_tables(
        self, tables: Mapping[Any, Any], class_counts: Mapping[Any, int] | None = None
    ) -> "NaiveBayes":
        """Learn afresh from counts alone: column -> class -> value -> count.

        `class_counts` gives each class's rows, where the tables' totals disagree or count words.

        >>> windy = {"Yes": {True: 3, False: 6}, "No": {True: 3, False: 2}}
        >>> NaiveBayes().fit_tables({"Windy": windy}).scores({"Windy": False})["Yes"]
        3/7
        """
        return self._learn(count_tables(tables, class_counts, self._settings))

    def _learn(self, tally: Tally) -> "NaiveBayes":
        smoothing = self._settings.smoothing
        frequencies = {column: tally.table(column) for column in tally.counts}
        likelihoods = {
            column: printable(tally.kind(column).estimate(table, smoothing), column, tally)
            for column, table in frequencies.items()
        }
        # Nothing is stored until now, so a call that fails leaves the model as it was.
        self._tally, self._frequencies, self._likelihoods = tally, frequencies, likelihoods
        self._queries = Queries(tally.counts, tally.columns)
        self._fast: FastPath | None = None
        return self

    # What was learnt.

    @property
    def classes(self) -> list[Any]:
        """The classes, sorted.

        >>> NaiveBayes().fit(["win cash", "lunch"], ["spam", "ham"]).classes
        ['ham', 'spam']
        """
        return ordered(fitted(self._tally).classes)

    @property
    def priors(self) -> ByClass[Number]:
        """class -> P(class), before anything is known of a row.

        >>> NaiveBayes().fit(["win", "cash", "lunch"], ["spam", "spam", "ham"]).priors
                          ham         spam
        P(class)  1/3 = 0.333  2/3 = 0.667
        """
        tally, prior, classes = fitted(self._tally), self._settings.prior, self.classes
        if isinstance(prior, dict):
            return ByClass(given_priors(prior, classes), f"P({tally.target})")
        if prior == "rows":
            counts, smoothing = tally.classes, self._settings.prior_smoothing
        elif prior == "words":
            counts, smoothing = tally.words(), 0
        else:  # "uniform": each class counts once
            counts, smoothing = Counter(classes), 0
        total = counts.total()
        priors = {label: Ratio(counts[label], total, smoothing, len(classes)) for label in classes}
        return ByClass(priors, f"P({tally.target})")

    @property
    def frequencies(self) -> ByColumn:
        """column -> its `FrequencyTable`; for a column of numbers, its sums.

        >>> model = NaiveBayes().fit(["win win", "lunch"], ["spam", "ham"])
        >>> model.frequencies["text"]["spam"]["win"]
        2
        """
        fitted(self._tally)
        return ByColumn(self._frequencies, "frequencies")

    @property
    def likelihoods(self) -> ByColumn:
        """column -> class -> value -> P(value | class); for numbers, column -> class -> its bell.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").likelihoods["Outlook"]["Yes"]["Sunny"]
        3/9
        """
        fitted(self._tally)
        return ByColumn(self._likelihoods, "likelihoods")

    def strongest(self, n: int = 10) -> Strongest:
        """The `n` values and words that most favour one class over the next best.

        >>> model = NaiveBayes(1).fit(["win win cash", "cash for lunch"], ["spam", "ham"])
        >>> model.strongest(1)[0]
        Clue(feature='text', value='win', label='spam', ratio=3.0)
        """
        return strongest(self.likelihoods, n)

    # Answering: multiply, then normalise.

    def explain(self, row: Any) -> Working:
        """The worked solution for one row. What other methods warn of is in its notes.

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes(features=["Outlook"]).fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy"})
                                         No      Yes
        P(Play)                        5/14     9/14
        P(Outlook=Rainy | Play)         3/5      2/9
        --------------------------------------------
        product                     0.21429  0.14286
        divided by the sum 0.35714     0.60     0.40
        exactly                         3/5      2/5
        <BLANKLINE>
        Prediction: No. No smoothing; priors from the rows.
        """
        tally = fitted(self._tally)
        factors = self._factors(tally, self._queries.one(row))
        return Working(self.priors, factors, tally.target, conventions(self._settings))

    def _factors(self, tally: Tally, row: Row) -> FactorsAndNotes:
        """Each column's factors and notes. A missing cell gives no factor."""
        missing = []
        for column, likelihoods in self._likelihoods.items():
            if is_missing(row.get(column)):
                missing.append(column)
                continue
            with naming(column):
                yield from tally.kind(column).factors(column, row[column], likelihoods)
        yield from standing_remarks(missing, self._settings)

    def scores(self, row: Any) -> Scores:
        """class -> prior x likelihoods. `normalise` makes probabilities of them.

        They are exact for up to 50 factors made of counts. Otherwise they are floats, which can
        underflow to 0.0; `log_scores` cannot.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").scores({"Outlook": "Rainy"})
                      No      Yes
        score    0.21429  0.14286
        exactly     3/14      1/7
        """
        return aloud(self.explain(row)).scores

    def log_scores(self, row: Any) -> ByClass[float]:
        """class -> the natural logarithm of its score; -inf for a score of 0.

        >>> model = NaiveBayes(1).fit(["win", "lunch"], ["spam", "ham"])
        >>> model.scores("win " * 2000)["spam"], round(model.log_scores("win " * 2000)["spam"])
        (0.0, -812)
        """
        return aloud(self.explain(row))._log_scores

    @warns_once
    def predict(self, x: Any) -> Any:
        """The likeliest class of one row, or a list of them for many. It agrees with `explain`.

        A dict, a string, or a pandas Series indexed by column names is one row. Anything else is
        many. A row in which every class scores 0 raises `ZeroEvidenceError`.

        >>> model = NaiveBayes(1).fit(["win cash", "lunch"], ["spam", "ham"])
        >>> model.predict("cash"), model.predict(["cash", "lunch"])
        ('spam', ['spam', 'ham'])
        """
        return self._fast_path().predict(x)

    @warns_once
    def predict_proba(self, x: Any) -> Any:
        """A dict of class -> posterior, as floats, for one row; or a list of them for many.

        >>> model = NaiveBayes(1).fit(["win", "lunch"], ["spam", "ham"])
        >>> round(model.predict_proba("win")["spam"], 4)
        0.6667
        """
        return self._fast_path().predict_proba(x)

    # Housekeeping.

    def _fast_path(self) -> FastPath:
        fitted(self._tally)
        self._fast = self._fast or FastPath(self)
        return self._fast

    def _with(self, settings: Settings, tally: Tally) -> "NaiveBayes":
        other = object.__new__(type(self))
        other.__setstate__((settings, tally))
        return other

    def _blocks(self) -> Iterable[Block]:
        return model_layout(self)

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(refuse_change(name), value)

    def __getstate__(self) -> Any:
        return self._settings, self._tally  # the rest follows from these

    def __setstate__(self, state: Any) -> None:
        self._settings, self._tally = state
        if self._tally:
            self._learn(self._tally)


def check_model(model: Any) -> NaiveBayes:
    """The model, if it is one."""
    if not isinstance(model, NaiveBayes):
        raise TypeError(f"The model comes first, as nb.NaiveBayes(); not a {type(model).__name__}.")
    return model
