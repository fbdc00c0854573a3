"""The adapter must give what scikit-learn's own Naive Bayes gives, in each of its tools."""

import pytest

import naivebayes as nb

pytest.importorskip("sklearn")

from sklearn.calibration import CalibratedClassifierCV  # noqa: E402
from sklearn.datasets import load_breast_cancer, load_iris  # noqa: E402
from sklearn.exceptions import NotFittedError  # noqa: E402
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer  # noqa: E402
from sklearn.model_selection import GridSearchCV, cross_val_score  # noqa: E402
from sklearn.naive_bayes import GaussianNB, MultinomialNB  # noqa: E402
from sklearn.pipeline import make_pipeline  # noqa: E402
from sklearn.utils.estimator_checks import check_estimator  # noqa: E402

from examples.with_sklearn import NaiveBayesClassifier, main  # noqa: E402

X, Y = load_iris(return_X_y=True)
OURS, THEIRS = NaiveBayesClassifier(kinds=nb.Gaussian(ddof=0)), GaussianNB(var_smoothing=0)

# The adapter passes X and y to the model unconverted, so that rows may be dicts or texts and may
# mix kinds. So the model decides what is valid, and its errors are in its own words.
FAIL_ON_PURPOSE = {
    "check_complex_data": "A complex number is accepted as a category, like any hashable value.",
    "check_supervised_y_no_nan": "Infinity is accepted as a label, like any hashable value.",
    "check_classifier_data_not_an_array": "X must be iterable; `__array__` alone is refused.",
    "check_supervised_y_2d": "A column vector y is refused, not flattened with a warning.",
    "check_dtype_object": "A dict among numbers is refused with ValueError, not TypeError.",
    "check_fit1d": "A flat X is refused with TypeError, not ValueError.",
    "check_fit2d_predict1d": "A flat X is refused with TypeError, not ValueError.",
    "check_classifiers_regression_target": "A continuous y is refused with our own message.",
    "check_estimators_empty_data_messages": "An X with no columns is refused with our own message.",
    "check_requires_y_none": "y=None is refused with our own message.",
}


@pytest.mark.filterwarnings("ignore")
def test_it_passes_every_estimator_check_except_those_listed():
    results = check_estimator(NaiveBayesClassifier(), on_fail=None, on_skip=None)
    failed = {result["check_name"] for result in results if result["status"] == "failed"}
    assert failed == set(FAIL_ON_PURPOSE)


@pytest.mark.parametrize("method", ["predict", "predict_proba"])
def test_it_must_be_fitted_first(method):
    with pytest.raises(NotFittedError):
        getattr(NaiveBayesClassifier(), method)(X)


def test_n_features_in_is_set_only_for_rows_of_a_fixed_width(golf, day):
    classifier = NaiveBayesClassifier()
    assert classifier.fit(X, Y).n_features_in_ == classifier.fit(X.tolist(), Y).n_features_in_ == 4
    labels = [row.pop("Play") for row in golf]
    assert not hasattr(classifier.fit(golf, labels), "n_features_in_")
    assert list(classifier.predict([day])) == ["No"]


def test_a_data_frame_may_leave_out_a_column(golf, day):
    pandas = pytest.importorskip("pandas")
    labels = [row.pop("Play") for row in golf]
    classifier = NaiveBayesClassifier().fit(pandas.DataFrame(golf), labels)
    assert classifier.n_features_in_ == 4
    assert list(classifier.predict(pandas.DataFrame({"Outlook": ["Overcast"]}))) == ["Yes"]


def test_word_counts_from_another_vocabulary_are_refused(mail):
    texts, labels = mail
    classifier = NaiveBayesClassifier().fit(CountVectorizer().fit_transform(texts), labels)
    with pytest.raises(ValueError, match="X has 2 features"):
        classifier.predict(CountVectorizer().fit_transform(["free cash"]))


@pytest.mark.parametrize("scoring", ["accuracy", "roc_auc_ovr", "neg_log_loss"])
def test_cross_validation(scoring):
    ours, theirs = (cross_val_score(each, X, Y, scoring=scoring) for each in (OURS, THEIRS))
    assert ours == pytest.approx(theirs)


def test_roc_of_two_classes():
    ours, theirs = (cross_val_score(m, X[50:], Y[50:], scoring="roc_auc") for m in (OURS, THEIRS))
    assert ours == pytest.approx(theirs)


def test_calibration():
    ours, theirs = (CalibratedClassifierCV(m).fit(X, Y).predict_proba(X) for m in (OURS, THEIRS))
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
    ours = OURS.fit(rows, labels).predict(rows)
    theirs = (peer.fit(rows, labels).predict(rows) for peer in (GaussianNB(), THEIRS))
    assert [(ours != each).sum() for each in theirs] == [7, 0]


def test_what_lesson_11_says_of_gaussian_nb_on_codes(golf, day):
    values = {column: sorted({row[column] for row in golf}) for column in day}
    *rows, today = ([values[c].index(row[c]) for c in day] for row in [*golf, day])
    peer = GaussianNB().fit(rows, [row["Play"] for row in golf])
    assert round(peer.predict_proba([today])[0][0], 4) == 0.7333


def test_an_array_is_read_in_the_order_of_the_fitted_frame():
    pytest.importorskip("pandas")
    frame, labels = load_iris(return_X_y=True, as_frame=True)
    names = list(frame.columns)
    ours = NaiveBayesClassifier(kinds=nb.Gaussian(ddof=0), features=names[::-1]).fit(frame, labels)
    assert list(ours.feature_names_in_) == names
    assert list(ours.predict(X)) == list(GaussianNB(var_smoothing=0).fit(X, Y).predict(X))
    assert not hasattr(ours.set_params(features=None).fit(X, Y), "feature_names_in_")
