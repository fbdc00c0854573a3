from fractions import Fraction as F

import pytest

import naivebayes as nb


@pytest.mark.parametrize("spelling", [{"Outlook": " rainy "}, {"Windy": "TRUE"}, {"Windy": "true"}])
def test_a_value_spelt_another_way_is_that_value(model, day, spelling):
    assert model.scores(day | spelling)["No"] == F(18, 875)
    assert model.predict_proba([day | spelling])[0]["No"] == pytest.approx(486 / 611)


def test_a_spelling_that_fits_two_values_is_neither():
    model = nb.NaiveBayes().fit([{"x": "US"}, {"x": "us"}], ["a", "b"])
    assert model.explain({"x": "Us"}).factors["a"] == []


def test_a_value_never_seen_is_left_out_with_one_warning_each_call(model, day):
    snowy = day | {"Outlook": "Snowy"}
    for _ in range(2):
        with pytest.warns(UserWarning, match="Outlook='Snowy'.*'Overcast', 'Rainy'") as caught:
            answers = model.predict_proba([snowy] * 3000)
        assert [warning.filename for warning in caught] == [__file__]
    assert answers[0]["No"] == pytest.approx(0.5901639)  # as e1071 1.7-13 gives


def test_a_columns_own_smoothing_and_declared_values(golf):
    kind = nb.Categorical(smoothing=0.5, values=["Snowy"])
    likelihoods = nb.NaiveBayes(7, kinds={"Outlook": kind}).fit(golf, "Play").likelihoods
    assert likelihoods["Outlook"]["No"]["Snowy"] == F(1, 14)
    assert likelihoods["Windy"]["No"][True] == F(3 + 7, 5 + 14)


def test_one_kind_serves_many_columns(golf, day):
    kinds = dict.fromkeys(day, nb.Categorical())
    assert nb.NaiveBayes(kinds=kinds).fit(golf, "Play").scores(day)["Yes"] == F(1, 189)


@pytest.mark.parametrize("method", ["scores", "log_scores"])
def test_the_scores_warn_of_a_value_never_seen(model, method):
    with pytest.warns(UserWarning, match="Snowy"):
        getattr(model, method)({"Outlook": "Snowy"})


def test_a_column_can_turn_smoothing_off(golf):
    model = nb.NaiveBayes(1, kinds={"Outlook": nb.Categorical(smoothing=0)}).fit(golf, "Play")
    assert model.likelihoods["Outlook"]["No"]["Overcast"] == 0


def test_one_kind_may_be_given_to_every_column():
    model = nb.NaiveBayes(kinds=nb.Categorical()).fit([[0, 1], [1, 1], [1, 0]], list("aab"))
    assert model.scores({0: 1, 1: 1}) == {"a": F(2, 3) * F(1, 2), "b": 0}
