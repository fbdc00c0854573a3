from fractions import Fraction as F

import pytest

import naivebayes as nb


def test_counts_and_margins(golf):
    table = nb.frequency_table(golf, "Temp", "Play")
    assert table == {
        "No": {"Cool": 1, "Hot": 2, "Mild": 2},
        "Yes": {"Cool": 3, "Hot": 2, "Mild": 4},
    }
    assert table.class_totals == {"No": 5, "Yes": 9}
    assert table.value_totals == {"Cool": 4, "Hot": 4, "Mild": 6}


def test_laplace_smoothing_adds_one_to_every_count(golf):
    probabilities = nb.frequency_table(golf, "Outlook", "Play").probabilities(smoothing=1)
    assert probabilities["No"] == {"Overcast": F(1, 8), "Rainy": F(4, 8), "Sunny": F(3, 8)}


def test_a_look_up_that_fails_names_the_choices_and_changes_nothing(golf):
    table = nb.frequency_table(golf, "Outlook", "Play")
    with pytest.raises(KeyError, match="No class 'Rainy' here. Choose from: 'No', 'Yes'"):
        table["Rainy"]
    with pytest.raises(KeyError, match="No value 'Snowy'"):
        table["No"]["Snowy"]
    assert list(table["No"]) == ["Overcast", "Rainy", "Sunny"]


def test_a_table_is_read_only(golf):
    with pytest.raises(TypeError):
        nb.frequency_table(golf, "Outlook", "Play")["No"]["Rainy"] = 7


def test_missing_cells_are_not_counted_and_an_empty_class_is_even():
    rows = [{"x": "p"}, {"x": "q"}, {"x": "q"}, {"x": None}, {"x": ""}, {"x": float("nan")}, {}]
    table = nb.frequency_table(rows, "x", list("aaabbbb"))
    assert table.class_totals == {"a": 3, "b": 0}
    assert table.probabilities()["b"] == {"p": F(1, 2), "q": F(1, 2)}


def test_words_are_counted_with_their_vocabulary():
    table = nb.frequency_table(
        ["to be or not to be", "be it"], "text", ["a", "b"], nb.Multinomial()
    )
    assert (table.class_totals, table.distinct_by_class) == ({"a": 6, "b": 2}, {"a": 4, "b": 2})
    assert list(table.vocabulary) == ["be", "it", "not", "or", "to"]


def test_a_misspelt_column_is_refused(golf):
    with pytest.raises(ValueError, match="Did you mean 'Outlook'"):
        nb.frequency_table(golf, "outlok", "Play")


def test_a_declared_value_with_no_rows_is_not_among_those_that_a_class_had(golf):
    table = nb.frequency_table(golf, "Outlook", "Play", nb.Categorical(values=["Snowy"]))
    assert table.distinct_by_class == {"No": 2, "Yes": 3}
