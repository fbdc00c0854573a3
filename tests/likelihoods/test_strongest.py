import math

import pytest

import naivebayes as nb


def test_the_golf_strongest_values(model):
    assert list(model.strongest(3)) == [
        ("Outlook", "Overcast", "Yes", math.inf),
        ("Humidity", "Normal", "Yes", pytest.approx((6 / 9) / (1 / 5))),
        ("Outlook", "Rainy", "No", pytest.approx((3 / 5) / (2 / 9))),
    ]


def test_infinite_ratios_go_by_count():
    model = nb.NaiveBayes(0).fit(["a b b b", "c c"], ["x", "y"])
    assert [each.value for each in model.strongest()] == ["b", "c", "a"]


def test_the_ratio_is_over_the_next_best_class():
    tables = {"x": {"a": {"p": 8, "q": 2}, "b": {"p": 4, "q": 6}, "c": {"p": 1, "q": 9}}}
    ranked = nb.NaiveBayes().fit_tables(tables).strongest()
    assert list(ranked) == [("x", "p", "a", 2.0), ("x", "q", "c", 1.5)]


def test_numbers_give_no_strongest_values():
    assert not nb.NaiveBayes().fit([{"x": 1}, {"x": 2}], ["a", "b"]).strongest()


def test_a_label_keeps_only_what_favours_that_class(model):
    assert [each.value for each in model.strongest(2, "No")] == ["Rainy", "High"]
    with pytest.raises(ValueError, match="Did you mean 'No'"):
        model.strongest(label="no")


def test_it_says_which_columns_are_not_ranked(penguins):
    model = nb.NaiveBayes(features=["island", "body_mass_g"]).fit(penguins, "species")
    assert "body_mass_g" in repr(model.strongest()).splitlines()[-1]


def test_stated_probabilities_are_ranked_where_every_class_has_one():
    tables = {"x": {"a": {"p": 0.1, "q": 0.5}, "b": {"p": 0.4}}}
    model = nb.NaiveBayes.from_probabilities("uniform", tables)
    assert list(model.strongest()) == [("x", "p", "b", 4.0)]
