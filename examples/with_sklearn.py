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
except ImportError as error:
    message = "This example needs scikit-learn. Install it with: pip install scikit-learn"
    if __name__ == "__main__":
        sys.exit(message)
    raise ImportError(message) from error


class NaiveBayesClassifier(ClassifierMixin, BaseEstimator):
    """The settings are those of `nb.NaiveBayes`, but smoothing is 1 by default, as `alpha` is.

    X is any rows that the model takes. After fitting, `model_` is the model, so
    `model_.explain(row)` shows the working.

    Every sparse matrix is taken for the word counts of a `CountVectorizer`. A `DictVectorizer`'s
    would give nonsense, so pass the dicts themselves. The vocabulary is the words of the training
    rows, where `MultinomialNB` takes every column, so the two agree only if you split the texts
    before you vectorise them, as a pipeline does.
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
        self.smoothing, self.prior, self.prior_smoothing = smoothing, prior, prior_smoothing
        self.kinds, self.features, self.ignore, self.missing = kinds, features, ignore, missing

    def fit(self, X: Any, y: Any) -> "NaiveBayesClassifier":
        self.model_ = nb.NaiveBayes(**self.get_params(deep=False)).fit(as_rows(X), y)
        self.classes_ = np.array(self.model_.classes)
        return self

    def predict(self, X: Any) -> Any:
        return np.array(self.model_.predict(as_rows(X)))

    def predict_proba(self, X: Any) -> Any:
        return np.array([list(row.values()) for row in self.model_.predict_proba(as_rows(X))])


def as_rows(X: Any) -> Any:
    """The rows as they are or, from a sparse matrix, as texts whose words are column numbers."""
    if not hasattr(X, "tolil"):
        return X
    if (X.tocsr().data % 1).any():
        raise ValueError(
            "A sparse matrix is taken for word counts, and this one holds fractions. In place of "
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
    print("smoothing  log loss over 5 folds (less is better)")
    for smoothing, score in zip(
        tried["smoothing"], search.cv_results_["mean_test_score"], strict=True
    ):
        print(f"{smoothing:>9}  {-score:.4f}")
    print(f"\nThe best is {search.best_params_['smoothing']}. Its working for the first penguin:\n")
    print(search.best_estimator_.model_.explain(penguins[0]))


if __name__ == "__main__":
    main()
