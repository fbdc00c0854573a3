from fractions import Fraction as F
from statistics import NormalDist

import pytest

import naivebayes as nb


@pytest.mark.parametrize("number", [0.2, 0.205, "0.20", "0,20", "20%", "125/611", F(125, 611)])
def test_a_right_answer_in_any_form(model, day, number):
    verdict = nb.check(model, day, {"Yes": number})
    assert (verdict.correct, verdict.causes) == (True, [])


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        (0.7201, "scikit-learn"),
        (0.7353, "Weka"),
        ("0.7640", "NLTK"),
        (0.02057, "normalise"),
        (0.875, "forgotten the prior"),  # 36/625 against 2/243
        (0.8077, "smoothed the prior"),  # 6 x 36/625 against 10 x 2/243
        (0.9408, "product of the P(value)s"),  # 18/875 over 5/14 x 4/14 x 7/14 x 6/14
        (0.6835, "left out the factor for Windy=True"),  # 6/175 against 1/63
        (0.2046, "swapped the classes"),
    ],
)
def test_each_cause_is_found(model, day, number, cause):
    verdict = nb.check(model, day, {"No": number})
    assert not verdict.correct
    assert any(cause in sentence for sentence in verdict.causes)
    assert all(sentence.startswith("You may") for sentence in verdict.causes)


def test_variance_over_n_is_found():
    model = nb.NaiveBayes().fit([{"x": x} for x in (1, 3, 4, 8)], list("aabb"))
    a, b = NormalDist(2, 1).pdf(3), NormalDist(6, 2).pdf(3)
    [cause] = nb.check(model, {"x": 3}, {"a": round(a / (a + b), 5)}).causes
    assert "variance by n," in cause


def test_no_cause_is_made_up_and_the_model_is_unchanged(model, day):
    before = repr(model)
    verdict = nb.check(model, day, {"No": 0.12345})
    assert (verdict.correct, verdict.causes, repr(model)) == (False, [], before)


def test_every_class_given_must_be_right(model, day):
    assert not nb.check(model, day, {"No": 0.8, "Yes": 0.3}).correct


@pytest.mark.parametrize(
    "answer", [{"Maybe": 0.5}, {"No": "most"}, {"No": "1/0"}, {"No": -1}, {}, 0.8]
)
def test_an_answer_that_cannot_be_read_is_refused(model, day, answer):
    with pytest.raises((ValueError, TypeError), match="answer"):
        nb.check(model, day, answer)
