"""The model, which puts the four steps together.

`core.py` has the algorithm. This class does the same with checks and exact fractions. `fit` counts
and divides (see `learning/from_rows.py`). `scores` and `explain` ask each column for its factors
(see `explaining.py`), and multiply them by the prior. `predict` adds their logarithms instead. The
model never asks what kind a column is, so categories, numbers and text can mix.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from .arithmetic.exact import Number
from .bayes import most_likely, normalise_logs
from .display.printable import Printable
from .display.tables import Block
from .display.words import counted, listed, name
from .explaining import check_one_text, explain
from .inputs.messages import warn_of_notes, warns_once
from .inputs.paths import Path, write_file
from .learning.counts import TrainingCounts
from .learning.from_probabilities import from_stated
from .learning.from_rows import fit_rows
from .learning.from_tables import count_tables
from .learning.parameters import Parameters, estimate
from .learning.saving import as_json, model_as_data, model_from_data
from .learning.settings import Settings, checked_settings
from .likelihoods.categorical import Categorical
from .likelihoods.multinomial import Multinomial
from .likelihoods.protocol import Kind
from .likelihoods.strongest import Strongest, strongest
from .results.mappings import ByClass, ByColumn, Scores
from .working import Working, decisive_logs


class NaiveBayes(Printable):
    """A Naive Bayes classifier that shows its working. The defaults give the textbooks' answer.

    smoothing        added to every count; 1 is Laplace smoothing, and 0.1 means exactly 1/10.
                     None does as the books do: 1 for text, and no smoothing for categories
    prior            "rows" (each class's share of them), "uniform", a dict by class, or "words"
                     (each class's share of all words, as some tutorials have it)
    prior_smoothing  added to each class's number of rows
    kinds            column -> its kind, or one kind for every column. Otherwise `fit` chooses:
                     `Gaussian` for numbers, `Multinomial` for text, and `Categorical` for the rest
    features         the columns to use; by default, all but the target
    ignore           columns to leave out
    missing          "skip" leaves out a missing cell, and "drop" its whole training row

    Rows are dicts, a pandas DataFrame, a dict of columns, lists (under a header, or with columns 0,
    1, ...) or strings (one column, "text"). None, NaN, "" and an absent key are missing. A model
    can be copied, pickled and saved. `help(nb.NaiveBayes.fit)` says how each column is read.

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
    >>> model.predict({"Outlook": "Rainy", "Temp": "Cool", "Humidity": "High", "Windy": True})
    'No'
    """

    _parameters: Parameters | None = None

    def __init__(
        self,
        smoothing: Number | None = None,
        *,
        prior: str | Mapping[Any, Number] = "rows",
        prior_smoothing: Number = 0,
        kinds: Mapping[Any, Kind] | Kind | None = None,
        features: Iterable[Any] | None = None,
        ignore: Iterable[Any] = (),
        missing: str = "skip",
    ) -> None:
        self._settings = checked_settings(
            smoothing, prior, prior_smoothing, kinds, features, ignore, missing
        )

    def fit(self, rows: Any, target: Any, weights: Any = None) -> "NaiveBayes":
        """Fit to these rows alone, and return the model. `target` is a column's name or the labels.

        `weights` is a column's name or a list, and says how often each row comes: a whole number, 0
        or more. That column is no feature. The counts are those of the repeated rows, but texts,
        IDs and row numbers are sought in the rows as they were written.

        It counts all the rows. Then each column takes the first of these lines that fits it:

        Text      `Multinomial`. It is called "text". Or its cells nearly all differ (over 3 in 4),
                  and most are sentences of 3 or more words. If only IDs are beside it, two words
                  will do, and so will sentences of which over half differ. Under the name name,
                  nama, nombre, person, student or patient, it must be the only feature.
        An ID     Left out, with a warning. Its words or whole numbers nearly all differ, and it is
                  beside other features and has a name such as ID, No., Day, Name or Index. Under
                  any name: D1, D2, ... (4 or more), or over 10 strings that are not numbers. Of
                  under 11 cells none may repeat, unless the name's last word is id, no, nr or #.
        Bits      Counted. Its values are just 0 and 1.
        Codes     Counted. It has whole numbers from -1 to 5, and one repeats; and this is true of
                  over 3 in 4 of the columns of numbers. Or it is a pandas `category`.
        Numbers   `Gaussian`. So the number of children, beside an income, is a measurement.
        The rest  Counted: that is `Categorical`.

        A name says "ID" if its last word is id, no, nr or #. So does each of these, alone: rid,
        tid, sno, index, row, rownames, record, example, instance, sample, case, item, day, date,
        doc, document, patient, student, person, name, nama, nombre, №, 编号, 序号, 番号,
        "Unnamed: 0", and "column 1" beside named columns.

        Data that has two readings is refused, and the message gives a fix for each:

        - whole numbers that may be a row number, such as 101 to 114, under another name
        - sentences that may be categories, because they often repeat; IDs and nothing else
        - codes that may be measurements: 4 or more values, with under two cells for each
        - a column that may say how often each row comes: it is called count, counts, freq,
          frequency, n, total, instances or cases, and all other numbers are bits or codes
        - a class of one row that shares no value with the others, as a caption does
        - numbers left as strings, such as "5.1", "125K" or "120/80"
        - one value or label spelt in two ways, such as "Yes" and "yes"
        - a feature that is the class under another name
        - rows that list only the words that they have
        - a measurement as the class

        No rule applies to a column whose kind you state in `kinds=`. Print the model to see each
        kind, or call `nb.study.diagnose`. Numbers are told from words by the first 1,000 cells, and
        repeats are sought in the first 100,000. Text that is not called "text" is held in memory
        until the end, so for a long stream of rows, state its kind.

        >>> NaiveBayes().fit([{"sky": "sun"}, {"sky": "rain"}], ["out", "in"]).classes
        ['in', 'out']
        """
        self._parameters = fit_rows(rows, target, TrainingCounts(self._settings), weights=weights)
        return self

    # Predicting: multiply, then normalise.

    def scores(self, row: Any) -> Scores:
        """Step 3: class -> prior x likelihoods. Step 4, `normalise`, makes probabilities of them.

        They are exact for up to 50 factors made of counts. Otherwise they are floats, which can
        underflow to 0.0; `log_scores` cannot.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").scores({"Outlook": "Rainy"})
                      No      Yes
        score    0.21429  0.14286
        exactly     3/14      1/7
        """
        working = self.explain(row)
        warn_of_notes(working.remarks)
        return working.scores

    def log_scores(self, row: Any) -> ByClass[float]:
        """class -> the natural logarithm of its score; -inf for a score of 0.

        >>> model = NaiveBayes().fit(["win", "lunch"], ["spam", "ham"])
        >>> model.scores("win " * 2000)["spam"], round(model.log_scores("win " * 2000)["spam"])
        (0.0, -812)
        """
        working = self.explain(row)
        warn_of_notes(working.remarks)
        return working.log_scores

    def explain(self, row: Any) -> Working:
        """The worked solution for one row. Its notes hold the warnings that other methods give.

        The row is a dict, or a list with a cell for each column of `likelihoods`, in that order. A
        name may differ from its column's in case, spaces, - and _. A row that has every feature may
        have other names too, and the working notes that they are left out.

        A value never seen is left out. But unless you stated the column's kind, these are refused,
        here and in `predict`, because they are probably mistakes:

        - a word that is like a known one, such as "Rain" for "Rainy"; or "Yes" for True
        - a number that cannot be a category, such as 25 for "<30" and ">30"
        - a row in which nothing is known, if it has a new code or two new values

        >>> import naivebayes as nb
        >>> model = nb.NaiveBayes(features=["Outlook"]).fit(nb.datasets.golf(), "Play")
        >>> model.explain({"Outlook": "Rainy"})  # doctest: +NORMALIZE_WHITESPACE
                                          No      Yes
        P(Play)                         5/14     9/14
        P(Outlook=Rainy | Play)          3/5      2/9
        ---------------------------------------------
        product                      0.21429  0.14286
        divided by 0.35714, the sum     0.60     0.40
        exactly                          3/5      2/5
        Prediction: No (without smoothing; priors from the rows).
        """
        check_one_text(self.learnt, row)
        return explain(self.learnt, row)

    @warns_once
    def predict(self, x: Any) -> Any:
        """The most probable class of one row, or a list for many rows. It agrees with `explain`.

        A dict, a named tuple, a string, or a pandas Series indexed by column names is one row.
        Anything else is many, and so is a dict of columns. But a list under a text column, alone,
        is the words of one text.

        It adds logarithms in place of multiplying, so that no score underflows. A row in which
        every class scores 0 raises `ZeroEvidenceError`.

        >>> model = NaiveBayes().fit(["win cash", "lunch"], ["spam", "ham"])
        >>> model.predict("cash"), model.predict(["cash", "lunch"])
        ('spam', ['spam', 'ham'])
        """
        learnt = self.learnt
        if is_one_row := learnt.queries.is_one(x):
            check_one_text(learnt, x)
        predictions = []
        for chunk in learnt.queries.chunks(x, is_one_row, learnt.fast.rows_at_once):
            log_scores, unclear = learnt.fast.log_scores(chunk)
            for index in unclear:  # a near tie, no factor or a bad cell: the working decides
                with chunk.naming_row(index):
                    log_scores[index] = decisive_logs(explain(learnt, chunk.rows[index]))
            predictions += [most_likely(learnt.classes, each) for each in log_scores]
        return predictions[0] if is_one_row else predictions

    @warns_once
    def predict_proba(self, x: Any) -> Any:
        """A dict of class -> posterior, as floats, for one row; or a list of them for many.

        >>> model = NaiveBayes().fit(["win", "lunch"], ["spam", "ham"])
        >>> round(model.predict_proba("win")["spam"], 4)
        0.6667
        """
        learnt = self.learnt
        if is_one_row := learnt.queries.is_one(x):
            check_one_text(learnt, x)
        posteriors = []
        for chunk in learnt.queries.chunks(x, is_one_row, learnt.fast.rows_at_once):
            log_scores, unclear = learnt.fast.log_scores(chunk)
            for index in unclear:  # as in `predict`
                with chunk.naming_row(index):
                    log_scores[index] = decisive_logs(explain(learnt, chunk.rows[index]))
            for each in log_scores:
                posteriors.append(normalise_logs(dict(zip(learnt.classes, each, strict=True))))
        return posteriors[0] if is_one_row else posteriors

    # The fitted parameters.

    @property
    def classes(self) -> list[Any]:
        """The classes, sorted.

        >>> NaiveBayes().fit(["win cash", "lunch"], ["spam", "ham"]).classes
        ['ham', 'spam']
        """
        return list(self.learnt.classes)

    @property
    def priors(self) -> ByClass[Number]:
        """class -> P(class), before anything is known of a row.

        >>> NaiveBayes().fit(["win", "cash", "lunch"], ["spam", "spam", "ham"]).priors
                          ham         spam
        P(class)  1/3 = 0.333  2/3 = 0.667
        """
        return self.learnt.priors

    @property
    def frequencies(self) -> ByColumn:
        """column -> its `FrequencyTable`; for a column of numbers, its sums.

        >>> model = NaiveBayes().fit(["win win", "lunch"], ["spam", "ham"])
        >>> model.frequencies["text"]["spam"]["win"]
        2
        """
        return self.learnt.frequencies

    @property
    def likelihoods(self) -> ByColumn:
        """column -> class -> value -> P(value | class); for a Gaussian, class -> mean and stdev.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(nb.datasets.golf(), "Play").likelihoods["Outlook"]["Yes"]["Sunny"]
        3/9
        """
        return self.learnt.likelihoods

    @property
    def settings(self) -> Settings:
        """The arguments that the model was made with.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes(smoothing=1).settings.smoothing
        1
        """
        return self._settings

    @property
    def learnt(self) -> Parameters:
        """The fitted parameters, in one object.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(["win", "lunch"], ["spam", "ham"]).learnt.kinds
        {'text': Multinomial(binary=False, tokenize=tokenize)}
        """
        if self._parameters is None:
            raise ValueError("The model is not fitted yet. Call .fit(rows, target) first.")
        return self._parameters

    def strongest(self, n: int = 10, label: Any = None) -> Strongest:
        """The `n` values and words that most favour one class, or `label`, over the next best.

        The result prints as a table, and its `.chart()` draws it.

        >>> model = NaiveBayes().fit(["win win cash", "cash for tea"], ["spam", "ham"])
        >>> model.strongest(1)[0]
        RankedValue(feature='text', value='win', label='spam', ratio=3.0)
        """
        return strongest(self.likelihoods, self.classes, n, label)

    # Other ways to fit.

    def partial_fit(self, rows: Any, target: Any, weights: Any = None) -> "NaiveBayes":
        """Add rows to those already counted, with the result of one `fit` on them all.

        So codes can become Gaussian as rows come, and what `fit` would refuse is refused here too.
        One batch cannot show that a column is an ID or a text. If it looks like one, it is refused,
        with the setting to paste. Row numbers are sought only in a column's first batch. More rows
        may come, so codes that seldom repeat and a class of one row are not refused.

        If the model was fitted with a column of `weights`, it goes on using that column.

        It copies the counts, so that a call which fails changes nothing. That takes time, so give
        it batches, and not single rows.

        >>> model = NaiveBayes().fit([{"sky": "sun"}], ["out"])
        >>> model.partial_fit([{"sky": "rain"}], ["in"]).priors["in"]
        1/2
        """
        so_far = self._parameters.counted() if self._parameters else TrainingCounts(self._settings)
        parameters = fit_rows(rows, target, so_far, partial=True, weights=weights)
        self._parameters = parameters if parameters.classes else None
        return self

    def fit_tables(
        self, tables: Mapping[Any, Any], class_counts: Mapping[Any, int] | None = None
    ) -> "NaiveBayes":
        """Fit from counts alone: column -> class -> value -> count.

        `class_counts` gives each class's rows, where the tables' totals disagree or are not rows.
        With it, a class that lists only True, or only False (or 1 or 0), has the rest of its rows
        as the other.

        >>> windy = {"Yes": {True: 3, False: 6}, "No": {True: 3, False: 2}}
        >>> NaiveBayes().fit_tables({"Windy": windy}).scores({"Windy": False})["Yes"]
        3/7
        """
        self._parameters = estimate(count_tables(tables, class_counts, self._settings))
        return self

    @classmethod
    def from_probabilities(
        cls,
        priors: Mapping[Any, Any] | str,
        likelihoods: Mapping[Any, Any],
        *,
        kinds: Mapping[Any, Kind] | Kind | None = None,
        target: Any = "class",
    ) -> "NaiveBayes":
        """A model from the numbers that a question states, with nothing to count or divide.

        `priors` is a dict by class, or "uniform". `likelihoods` is column -> class -> value ->
        probability, each a number or a string such as "3/9" or "40%". For a column of numbers,
        give "mean" with "stdev" or "variance". Words go in a column named "text".

        List only what the question gives: nothing is rescaled. A lone True or False (or 1 or 0)
        gives the other as 1 - p. A value that a class does not list is 0 if its list adds up to 1;
        otherwise a row that needs it is refused. A sum may be off by the rounding of its decimals.
        A comma is a decimal mark, and one that could group thousands ("2,975") is refused.

        >>> test = {"ill": {True: "90%"}, "well": {True: "5%"}}
        >>> model = NaiveBayes.from_probabilities({"ill": 0.01, "well": 0.99}, {"positive": test})
        >>> model.explain({"positive": True}).posterior["ill"]
        2/13
        """
        model = cls(kinds=kinds)
        model._parameters = from_stated(priors, likelihoods, target, model._settings)
        return model

    # Saving and copying.

    def save(self, path: Path) -> None:
        """Write the settings, and the counts or stated numbers, as JSON. `nb.load` reads it back.

        Names and values may be strings, numbers, bools and tuples of these; any other is refused.
        An old file keeps its permissions, and stays whole if the save fails; a read-only one is
        refused. A kind or tokenizer of your own is code, which is not saved, so pass it again to
        `load`.

        >>> import naivebayes as nb, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     nb.NaiveBayes().fit(nb.datasets.golf(), "Play").save(f"{folder}/golf.json")
        ...     nb.load(f"{folder}/golf.json").priors["Yes"]
        9/14
        """
        write_file(as_json(self.__getstate__()), path)

    def __getstate__(self) -> dict[str, Any]:
        return model_as_data(self._settings, self._parameters)

    def __setstate__(self, state: Any) -> None:
        self._settings, found = model_from_data(state)
        self._parameters = estimate(found) if isinstance(found, TrainingCounts) else found

    def __setattr__(self, attribute: str, value: Any) -> None:
        if attribute in Settings._fields:  # to assign one would silently do nothing
            raise AttributeError(f"Settings are fixed. Make a new nb.NaiveBayes({attribute}=...).")
        super().__setattr__(attribute, value)

    def _blocks(self) -> Iterator[Block]:
        if (parameters := self._parameters) is None:
            any_kinds = {"a category": Categorical(), "a text": Multinomial()}
            conventions = self._settings.conventions(any_kinds | self._settings.kinds)
            yield f"Naive Bayes ({conventions}), not fitted: call .fit(rows, target)."
            return
        size = counted(len(parameters.kinds), "column")
        if rows := parameters.training.classes.total():
            size = f"{counted(rows, 'row')} and {size}"
        target = name(parameters.training.target)
        yield f"Naive Bayes for {target}, from {size} ({parameters.conventions})."
        if left_out := parameters.training.left_out:
            yield f"Left out, as IDs: {listed(left_out, show=name)}."
        try:
            yield from ByClass(self.priors, f"P({parameters.training.target})")._blocks()
        except ValueError as error:  # a class with a given prior may still be to come
            yield str(error)
        yield from self.likelihoods._blocks()


def check_model(model: Any) -> NaiveBayes:
    """Return the model, or refuse anything that is not one."""
    if not isinstance(model, NaiveBayes):
        raise TypeError(f"The model comes first, as nb.NaiveBayes(); not a {type(model).__name__}.")
    return model
