"""The adapter must give what scikit-learn's own Naive Bayes gives, in each of its tools."""

import pytest

import naivebayes as nb

pytest.importorskip("sklearn")

from sklearn.calibration import CalibratedClassifierCV  # noqa: E402
from sklearn.datasets import load_breast_cancer, load_iris  # noqa: E402
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer  # noqa: E402
from sklearn.model_selection import GridSearchCV, cross_val_score  # noqa: E402
from sklearn.naive_bayes import GaussianNB, MultinomialNB  # noqa: E402
from sklearn.pipeline import make_pipeline  # noqa: E402

from examples.with_sklearn import NaiveBayesClassifier, main  # noqa: E402

X, Y = load_iris(return_X_y=True)
BUILT_IN, THEIRS = NaiveBayesClassifier(kinds=nb.Gaussian(ddof=0)), GaussianNB(var_smoothing=0)


@pytest.mark.parametrize("scoring", ["accuracy", "roc_auc_ovr", "neg_log_loss"])
def test_cross_validation(scoring):
    ours, theirs = (cross_val_score(each, X, Y, scoring=scoring) for each in (BUILT_IN, THEIRS))
    assert ours == pytest.approx(theirs)


def test_roc_of_two_classes():
    ours, theirs = (
        cross_val_score(m, X[50:], Y[50:], scoring="roc_auc") for m in (BUILT_IN, THEIRS)
    )
    assert ours == pytest.approx(theirs)


def test_calibration():
    ours, theirs = (
        CalibratedClassifierCV(m).fit(X, Y).predict_proba(X) for m in (BUILT_IN, THEIRS)
    )
    assert ours == pytest.approx(theirs, abs=1e-5)


def test_a_grid_search_over_a_pipeline_of_words(mail):
    def search(classifier, setting):
        pipeline = make_pipeline(CountVectorizer(), classifier)
        grid = {f"{type(classifier).__name__.lower()}__{setting}": [0.1, 1, 10]}
        return GridSearchCV(pipeline, grid, cv=3, scoring="neg_log_loss").fit(*mail).cv_results_

    ours, theirs = search(NaiveBayesClassifier(), "smoothing"), search(MultinomialNB(), "alpha")
    assert ours["mean_test_score"] == pytest.approx(theirs["mean_test_score"])


def test_the_script_tunes_and_explains(capsys):
    main()
    assert "Prediction: Adelie" in capsys.readouterr().out


def test_tf_idf_is_refused_by_name(mail):
    with pytest.raises(ValueError, match="TF-IDF, use a CountVectorizer"):
        make_pipeline(TfidfVectorizer(), NaiveBayesClassifier()).fit(*mail)


def test_what_lesson_11_says_of_the_breast_cancer_data():
    rows, labels = load_breast_cancer(return_X_y=True)
    ours = BUILT_IN.fit(rows, labels).predict(rows)
    theirs = (peer.fit(rows, labels).predict(rows) for peer in (GaussianNB(), THEIRS))
    assert [(ours != each).sum() for each in theirs] == [7, 0]
