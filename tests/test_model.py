import copy
import math
import pickle
from fractions import Fraction as F

import pytest

import naivebayes as nb


def test_the_golf_day(model, day):
    no = F(5, 14) * F(3, 5) * F(1, 5) * F(4, 5) * F(3, 5)
    yes = F(9, 14) * F(2, 9) * F(3, 9) * F(3, 9) * F(3, 9)
    assert model.scores(day) == {"No": no, "Yes": yes}
    assert model.log_scores(day) == pytest.approx({"No": math.log(no), "Yes": math.log(yes)})
    assert model.predict_proba(day)["No"] == pytest.approx(float(no / (no + yes)))
    assert model.predict(day) == "No"


@pytest.mark.parametrize(
    ("smoothing", "prior_smoothing", "expected", "within"),
    [
        pytest.param(0, 0, 0.795417348609, 1e-11, id="e1071 1.7-13"),
        pytest.param(1, 0, 0.720066650797, 1e-11, id="scikit-learn 1.9.1"),
        pytest.param(0.5, 0.5, 0.764001175952, 1e-11, id="NLTK 3.10.4"),
        pytest.param(1, 1, 0.735, 5e-4, id="Weka 3.6.14"),
    ],
)
def test_other_tools_answers(golf, day, smoothing, prior_smoothing, expected, within):
    model = nb.NaiveBayes(smoothing, prior_smoothing=prior_smoothing).fit(golf, "Play")
    assert model.predict_proba(day)["No"] == pytest.approx(expected, abs=within)


def test_mixed_columns_with_gaps_give_what_r_gives(penguins):
    """e1071 1.7-13: naiveBayes(species ~ . - year, laplace = 1)."""
    expected = {
        73: [0.631463787077, 0.3685356866107, 5.26312025633e-07],
        296: [0.901483066186, 0.0985169338086, 5.30895792467e-12],
        3: [0.964121966626, 0.0177662096456, 1.81118237285e-02],
    }
    model = nb.NaiveBayes(1, ignore=["year"]).fit(penguins, "species")
    answers = model.predict_proba(penguins)
    for index, posterior in expected.items():
        assert list(answers[index].values()) == pytest.approx(posterior, rel=1e-10, abs=0)


def test_categories_numbers_and_text_multiply_together():
    cells = [("p", 1, "hi"), ("q", 3, "hi yo"), ("p", 5, "yo"), ("p", 7, "yo")]
    rows = [dict(zip(("c", "x", "text"), row, strict=True)) for row in cells]
    model = nb.NaiveBayes(0).fit(rows, list("aabb"))
    # 4 is as far from one Gaussian as from the other, which leaves 1/2 x 1/3 against 2/2 x 2/2.
    assert model.predict_proba({"c": "p", "x": 4, "text": "yo"})["a"] == pytest.approx(1 / 7)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"prior": "uniform"}, F(1, 2)),
        ({"prior": {"No": 0.9, "Yes": 0.1}}, F(9, 10)),
        ({"prior_smoothing": 2}, F(7, 18)),
    ],
)
def test_priors(golf, settings, expected):
    assert nb.NaiveBayes(**settings).fit(golf, "Play").priors["No"] == expected


def test_the_word_share_prior_says_that_it_is_unusual():
    model = nb.NaiveBayes(prior="words").fit(["a b c", "a"], ["x", "y"])
    assert model.priors == {"x": F(3, 4), "y": F(1, 4)}
    assert "not the usual prior" in model.explain("a").notes[0]


def test_fit_starts_again(model):
    model.fit([{"sky": "blue"}], ["out"])
    assert (model.classes, list(model.likelihoods)) == (["out"], ["sky"])
    assert model.predict_proba({"sky": "blue"}) == {"out": 1}


def test_partial_fit_brings_new_classes_and_values(model):
    model.predict({"Outlook": "Rainy"})
    model.partial_fit([{"Outlook": "Snowy", "Play": "Ski"}], "Play")
    assert model.priors == {"No": F(5, 15), "Ski": F(1, 15), "Yes": F(9, 15)}
    assert model.predict({"Outlook": "Snowy"}) == "Ski"


def test_a_table_already_taken_is_not_changed_by_more_rows(model, golf):
    table = model.frequencies["Outlook"]
    model.partial_fit(golf, "Play")
    assert (table["No"]["Rainy"], model.frequencies["Outlook"]["No"]["Rainy"]) == (3, 6)


@pytest.mark.parametrize("method", ["fit", "partial_fit"])
def test_a_call_that_fails_late_leaves_the_model_as_it_was(method):
    rows = [{"x": n % 50 / 7, "y": n % 2} for n in range(5000)]
    model = nb.NaiveBayes().fit(rows[:100], "y")
    before = repr(model), repr(model.frequencies), model.predict_proba(rows[:3])
    with pytest.raises(ValueError, match=r"row 5001 \(index 5000\), column 'x': 'oops'"):
        getattr(model, method)([*rows, {"x": "oops", "y": 2}], "y")
    assert (repr(model), repr(model.frequencies), model.predict_proba(rows[:3])) == before


def test_rows_are_never_changed(penguins):
    nb.NaiveBayes(1, ignore=["year"]).fit(penguins, "species").predict(penguins)
    assert penguins == nb.datasets.penguins()


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_a_copy_answers_alike_and_learns_apart(twin, mail):
    texts, labels = mail
    rows = [{"text": t, "checklist": t, "size": len(t), "first": t[0]} for t in texts]
    model = nb.NaiveBayes(1, kinds={"checklist": nb.Bernoulli()}).fit(rows, labels)
    before, other = model.predict_proba(rows), twin(model)
    assert other.predict_proba(rows) == before
    other.partial_fit(rows[:1], ["spam"])
    assert model.predict_proba(rows) == before != other.predict_proba(rows)


@pytest.mark.parametrize("method", ["predict", "predict_proba", "explain", "scores", "log_scores"])
def test_a_model_that_is_not_fitted_says_so(method):
    with pytest.raises(ValueError, match="not fitted"):
        getattr(nb.NaiveBayes(), method)({"a": 1})
    assert "not fitted" in repr(nb.NaiveBayes())


def test_the_word_share_prior_is_never_smoothed():
    with pytest.warns(UserWarning, match="prior_smoothing is not used"):
        model = nb.NaiveBayes(1, prior="words", prior_smoothing=1)
    assert model.fit(["a b c", "a"], ["x", "y"]).priors == {"x": F(3, 4), "y": F(1, 4)}
