import re
from collections import namedtuple
from types import MappingProxyType

import pytest

import naivebayes as nb


def test_one_row_gives_a_label_and_many_a_list(model, day):
    assert model.predict(MappingProxyType(day)) == "No"
    assert model.predict(row for row in [day, {}]) == ["No", "Yes"]
    assert model.predict([]) == []


def test_lists_have_numbered_columns(golf, day):
    model = nb.NaiveBayes().fit([tuple(row.values()) for row in golf], 4)
    assert model.predict_proba([list(day.values())])[0]["No"] == pytest.approx(486 / 611)
    with pytest.raises(ValueError, match="must be 4 cells"):
        model.predict([["Rainy", "Cool"]])


def test_a_model_with_one_column_takes_a_bare_string(golf):
    model = nb.NaiveBayes(features=["Outlook"]).fit(golf, "Play")
    assert (model.predict("Rainy"), model.predict(["Sunny"])) == ("No", ["Yes"])


def test_a_misspelt_column_is_refused(model, day):
    with pytest.raises(ValueError, match="Did you mean 'Humidity'"):
        model.explain({"Humid": "High"})
    with pytest.raises(ValueError, match=r"row 2 \(index 1\).*Did you mean 'Humidity'"):
        model.predict([day, {"Humid": "High"}])


def test_explain_takes_only_one_row(model, golf):
    with pytest.raises(TypeError, match="One row"):
        model.explain(golf)


@pytest.mark.parametrize("convert", [False, True])
def test_pandas_gives_what_dicts_give(penguins, convert):
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame(penguins).sample(frac=1, random_state=0)
    frame = frame.convert_dtypes().astype({"island": "category"}) if convert else frame
    model = nb.NaiveBayes(1, ignore=["year"]).fit(frame.drop(columns="species"), frame["species"])
    plain = nb.NaiveBayes(1, ignore=["year"]).fit(penguins, "species")
    for index, answer in zip(frame.index, plain.predict_proba(frame), strict=True):
        assert answer == pytest.approx(plain.predict_proba(penguins[index]))
        assert answer == pytest.approx(model.predict_proba(frame.loc[index].drop("species")))


def test_a_series_of_texts_is_many_rows_and_an_array_has_numbered_columns(mail):
    pandas, numpy = pytest.importorskip("pandas"), pytest.importorskip("numpy")
    model = nb.NaiveBayes(1).fit(*map(pandas.Series, mail))
    assert model.predict(pandas.Series(["cash prize", None])) == ["spam", "ham"]
    model = nb.NaiveBayes().fit(numpy.array([[1.0], [2], [8], [9]]), numpy.array([0, 0, 1, 1]))
    assert repr(model.predict(numpy.array([[7], [3]], dtype="int8"))) == "[1, 0]"


def test_a_list_has_one_cell_for_each_feature(model, day, golf):
    cells = list(day.values())
    assert model.scores(cells) == model.scores(day) and model.predict([cells]) == ["No"]
    with pytest.raises(ValueError, match="4 cells in a list for 'Outlook', 'Temp'.*has 5"):
        model.explain([*cells, "No"])
    with pytest.raises(TypeError, match="One row"):
        model.explain(golf[:4])
    for row in (cells, "Rainy"):
        with pytest.raises(
            TypeError, match=r"as a dict.*\{'Outlook': \.\.\., 'Temp'.*two brackets"
        ):
            model.predict(row)


def test_a_name_may_differ_in_case_and_spacing():
    model = nb.NaiveBayes().fit([{"Home Owner": "yes"}, {"Home Owner": "no"}], ["a", "b"])
    rows = [{"home_owner": "no"}, {"HOMEOWNER": "yes"}]
    assert model.predict(rows) == ["b", "a"] and list(rows[0]) == ["home_owner"]
    with pytest.raises(ValueError, match="both the column 'Home Owner'"):
        model.predict({"home-owner": "no", "Home Owner": "yes"})


def test_a_name_like_two_columns_is_neither():
    model = nb.NaiveBayes().fit([{"a_b": "p", "ab": "q"}], ["x"])
    with pytest.raises(ValueError, match="no column 'AB'"):
        model.predict({"AB": "p"})


def test_one_message_has_every_unknown_name(model):
    with pytest.raises(
        ValueError, match="'Wind'. Did you mean 'Windy'.*'Tem'. Did you mean 'Temp'"
    ):
        model.predict({"Wind": True, "Tem": "Hot"})


def test_one_numbered_row_needs_two_brackets():
    model = nb.NaiveBayes().fit([["p", "q"], ["q", "q"]], ["a", "b"])
    with pytest.raises(TypeError, match="two brackets"):
        model.predict(["p", "q"])


def test_a_list_must_keep_the_place_of_its_label():
    model = nb.NaiveBayes(ignore=[2]).fit([["a", "p", "id1"], ["b", "q", "id2"]], 0)
    with pytest.raises(ValueError, match="None in the label's place"):
        model.predict([["q", "id3"]])
    assert model.predict([[None, "q", "id3"]]) == ["b"]


def test_a_short_list_that_starts_with_a_number_may_have_shifted():
    model = nb.NaiveBayes(ignore=[2]).fit([[0, 0.5, "p"], [0, 1.5, "q"], [1, 8.5, "r"]], 0)
    with pytest.raises(ValueError, match="label at position 0"):
        model.predict([[1, 0.5]])
    assert model.predict([[None, 0.5]]) == [0]


def test_a_series_is_one_row_only_if_it_is_indexed_by_columns(golf):
    pandas = pytest.importorskip("pandas")
    model = nb.NaiveBayes(features=["Outlook"]).fit(golf, "Play")
    frame = pandas.DataFrame(golf)
    assert model.predict(frame.iloc[0]) == "No"
    assert model.predict(frame["Outlook"][:3]) == ["No", "No", "Yes"]


def test_a_list_where_one_value_must_be_is_named_with_its_place(model):
    with pytest.raises(
        TypeError, match=r"^In row 2 \(index 1\), column 'Temp': a category must be"
    ):
        model.predict([{"Temp": "Hot"}, {"Temp": ["Hot"]}])
    with pytest.raises(TypeError, match=r"^In row 1 \(index 0\), column 'x': .*nb.Multinomial"):
        nb.NaiveBayes().fit([{"x": ["win"]}], ["spam"])
    with pytest.raises(TypeError, match="column 'text': a word must be one value"):
        nb.NaiveBayes().fit([{"text": [["win"]]}], ["spam"])


def test_a_kinds_own_message_is_kept_whatever_it_says(golf):
    class Fussy(nb.Categorical):
        def factors(self, column, cell, likelihoods):
            raise ValueError("In truth, that is unhashable.")

    with pytest.raises(ValueError, match=r"^In column 'Temp': In truth, that is unhashable\.$"):
        nb.NaiveBayes(kinds=Fussy()).fit(golf, "Play").explain({"Temp": "Hot"})


def test_a_polars_frame_is_refused_with_a_fix_that_works(model, golf):
    frame = pytest.importorskip("polars").DataFrame(list(golf))
    for use in (model.predict, nb.study.summary, lambda rows: nb.NaiveBayes().fit(rows, "Play")):
        with pytest.raises(TypeError, match=r"frame\.to_dicts\(\)"):
            use(frame)
    assert frame.to_dicts() == golf


def test_a_row_that_has_every_feature_may_have_any_other_name(model, day):
    assert model.predict([{"Caddy": "Al", **day}]) == ["No"]
    assert "so left out: Caddy." in model.explain({"Caddy": "Al", **day}).notes[0]


def test_a_dict_of_columns_is_many_rows(model):
    assert model.predict({"outlook": ["Rainy", "Overcast"], "Windy": [True, True]}) == ["No", "Yes"]
    with pytest.raises(ValueError, match="differ in length"):
        model.predict({"Outlook": ["Rainy", "Overcast"], "Windy": [True]})


def test_a_list_of_texts_in_one_row_is_refused_and_each_fix_works():
    model = nb.NaiveBayes().fit(["win cash", "see you"], ["spam", "ham"])
    texts = ["cash", "see you soon"]
    for ask in (model.predict, model.predict_proba, model.explain):
        with pytest.raises(ValueError, match="several texts") as refusal:
            ask({"text": texts})
    fixes = re.findall(r": ([\[{].*?[\]}])\.", str(refusal.value))
    many, one = (eval(code, {"texts": texts}) for code in fixes)
    assert (model.predict(many), model.predict(one)) == (["spam", "ham"], "ham")


def test_a_named_tuple_is_read_by_name(model):
    row = namedtuple("Row", "Index windy humidity temp outlook")(0, True, "High", "Cool", "Rainy")
    assert model.predict_proba([row])[0]["No"] == pytest.approx(486 / 611)
    assert model.predict(row) == "No"


@pytest.mark.parametrize("cells", [[125, 100, 70, 95], [1, 2, 2, 1]])
def test_a_number_with_a_unit_is_refused_with_the_number_to_give(cells):
    model = nb.NaiveBayes().fit([{"pay": x} for x in cells], list("aabb"))
    with pytest.raises(ValueError, match="Give 2, if .* unit 'K'"):
        model.predict({"pay": "2K"})
