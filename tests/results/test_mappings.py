import json
import pickle

import pytest

import naivebayes as nb


def test_a_look_up_with_the_value_first_says_that_the_class_comes_first(model):
    for table in (model.frequencies["Outlook"], model.likelihoods["Outlook"]):
        with pytest.raises(KeyError, match=r"class comes first, as in table\['No'\]\['Rainy'\]"):
            table["Rainy"]["Yes"]


def test_a_table_cannot_be_given_other_attributes(model, mail):
    words = nb.frequency_table(mail[0], "text", mail[1], nb.Bernoulli())
    for table, attribute in [
        (model.likelihoods["Temp"], "smoothing"),
        (model.frequencies["Temp"], "class_totals"),
        (words, "class_totals"),
    ]:
        with pytest.raises(AttributeError, match="read-only"):
            setattr(table, attribute, 1)


def test_every_table_by_class_becomes_plain_data(model, day):
    working = model.explain(day)
    assert json.dumps(working.factors.to_dict()["No"]) == "[0.6, 0.2, 0.8, 0.6]"
    assert json.loads(json.dumps(model.likelihoods.to_dict()))["Temp"]["No"]["Hot"] == 0.4
    assert json.dumps(model.frequencies["Humidity"].to_dict()["No"]) == '{"High": 4, "Normal": 1}'
    gaussians = nb.NaiveBayes().fit([{"x": x} for x in (1, 3, 5)], list("aaa")).likelihoods["x"]
    assert gaussians.to_dict() == {"a": {"mean": 3.0, "stdev": 2.0}}


def test_pandas_takes_a_tables_dict_and_is_stopped_from_taking_the_table(model):
    pandas = pytest.importorskip("pandas")
    table = model.frequencies["Outlook"]
    assert pandas.DataFrame(table.to_dict()).loc["Rainy", "No"] == 3
    assert pandas.Series(table["Yes"])["Overcast"] == 4
    with pytest.raises(TypeError, match="to_dict"):
        pandas.DataFrame(table)


def test_rows_are_a_list_of_dicts_that_prints_as_a_table(golf):
    train, _ = nb.study.split(golf, "Play")
    for rows in (golf, golf[:3], train, pickle.loads(pickle.dumps(golf))):
        assert isinstance(rows, list) and type(rows[0]) is dict
        assert "Outlook" in repr(rows) and "{" not in repr(rows)
    train[0].clear()
    assert all(golf)


def test_a_long_table_of_rows_counts_the_rest(penguins):
    *shown, last = repr(penguins).splitlines()
    assert len(shown) < 30 and "more rows" in last
