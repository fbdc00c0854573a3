"""The model as a scikit-learn classifier, for grid search, pipelines, calibration and ROC curves.

Run it with `python3 -m examples.with_sklearn`, which tunes the smoothing on the penguins. To use
the adapter in your own work, copy the class.
"""

import sys
from typing import Any

import naivebayes as nb

try:
    import numpy as np
    from sklearn.base import BaseEstimator, ClassifierMixin
    from sklearn.model_selection import GridSearchCV
    from sklearn.utils.validation import check_is_fitted
except ImportError as error:
    message = "This example needs scikit-learn. Install it with: pip install scikit-learn"
    if __name__ == "__main__":
        sys.exit(message)
    raise ImportError(message) from error


class NaiveBayesClassifier(ClassifierMixin, BaseEstimator):
    """The settings are those of `nb.NaiveBayes`, but smoothing is 1 by default, as `alpha` is.

    X is any rows that the model takes. After fitting, `model_` is the model, so
    `model_.explain(row)` shows the working. `n_features_in_` is the number of columns of X; dicts
    and texts have no fixed number, so it is not set for them. After fitting to a DataFrame,
    `feature_names_in_` has its columns, and an array is read in that order.

    Every sparse matrix is read as the word counts of a `CountVectorizer`. A `DictVectorizer`'s
    would give wrong results, so pass the dicts themselves. The vocabulary is the words of the
    training set, but `MultinomialNB` uses every column. So the two agree only if you split the
    texts before you vectorise them, as a pipeline does.

    tests/examples/test_with_sklearn.py runs `check_estimator`, and lists the checks that fail on
    purpose.
    """

    def __init__(
        self,
        smoothing: float = 1,
        prior: Any = "rows",
        prior_smoothing: float = 0,
        kinds: Any = None,
        features: Any = None,
        ignore: Any = (),
        missing: str = "skip",
    ) -> None:
        self.smoothing = smoothing
        self.prior = prior
        self.prior_smoothing = prior_smoothing
        self.kinds = kinds
        self.features = features
        self.ignore = ignore
        self.missing = missing

    def fit(self, X: Any, y: Any) -> "NaiveBayesClassifier":
        self.model_ = nb.NaiveBayes(**self.get_params(deep=False)).fit(as_rows(X), y)
        self.classes_ = np.array(self.model_.classes)
        vars(self).pop("n_features_in_", None)  # an earlier fit may have set it
        vars(self).pop("feature_names_in_", None)
        if (width := number_of_columns(X)) is not None:
            self.n_features_in_ = width
        if hasattr(X, "columns") and all(isinstance(name, str) for name in X.columns):
            self.feature_names_in_ = np.array(X.columns, dtype=object)
        return self

    def predict(self, X: Any) -> Any:
        rows = self._rows(X)
        return np.array(self.model_.predict(rows))

    def predict_proba(self, X: Any) -> Any:
        rows = self._rows(X)
        return np.array([list(row.values()) for row in self.model_.predict_proba(rows)])

    def _rows(self, X: Any) -> Any:
        """Return X as rows for the model. Before `fit`, or for a wrong width, it is refused."""
        check_is_fitted(self)
        if hasattr(X, "columns"):  # the model finds a DataFrame's columns by name
            return X
        width = number_of_columns(X)
        expected = getattr(self, "n_features_in_", None)
        if width is not None and expected is not None and width != expected:
            raise ValueError(
                f"X has {width} features, but {type(self).__name__} is expecting {expected} "
                "features as input. Give the same columns as in fit."
            )
        if width is not None and hasattr(self, "feature_names_in_") and not hasattr(X, "tolil"):
            return [dict(zip(self.feature_names_in_, row, strict=True)) for row in X]
        return as_rows(X)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True  # NaN is a missing value
        return tags


def number_of_columns(X: Any) -> int | None:
    """Return the width of an array, a DataFrame or a list of equal lists; otherwise None."""
    if len(getattr(X, "shape", ())) == 2:
        return X.shape[1]
    if isinstance(X, list) and all(isinstance(row, list | tuple) for row in X):
        widths = {len(row) for row in X}
        return widths.pop() if len(widths) == 1 else None
    return None


def as_rows(X: Any) -> Any:
    """Turn a sparse matrix into texts whose words are column numbers. Return other X unchanged."""
    if not hasattr(X, "tolil"):
        return X
    if (X.tocsr().data % 1).any():
        raise ValueError(
            "A sparse matrix is read as word counts, and this one holds fractions. In place of "
            "TF-IDF, use a CountVectorizer. In place of a DictVectorizer, pass the dicts."
        )
    sparse = X.tolil()
    pairs = zip(sparse.rows, sparse.data, strict=True)
    return [{"text": dict(zip(words, counts, strict=True))} for words, counts in pairs]


def main() -> None:
    """Tune the smoothing by cross-validation."""
    penguins = nb.datasets.penguins()
    species = [penguin.pop("species") for penguin in penguins]
    classifier = NaiveBayesClassifier(features=["island", "sex", "body_mass_g"])
    tried = {"smoothing": [0.01, 0.1, 1, 10, 100]}
    search = GridSearchCV(classifier, tried, scoring="neg_log_loss").fit(penguins, species)
    print("smoothing  log loss over 5 folds (lower is better)")
    for smoothing, score in zip(
        tried["smoothing"], search.cv_results_["mean_test_score"], strict=True
    ):
        print(f"{smoothing:>9}  {-score:.4f}")
    print(f"\nThe best is {search.best_params_['smoothing']}. Its working for the first penguin:\n")
    print(search.best_estimator_.model_.explain(penguins[0]))


if __name__ == "__main__":
    main()
