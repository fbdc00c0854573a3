"""How `fit` reads a column: as an ID, a text, codes or a measurement. The data is made up."""

import random
from fractions import Fraction as F

import pytest

import naivebayes as nb


def fitted(cells, **settings):
    return nb.NaiveBayes(**settings).fit([{"x": x} for x in cells], ["a"] * len(cells))


def is_counted(model):
    return "categorical" in repr(model.likelihoods["x"])


@pytest.mark.parametrize(
    ("cells", "counted"),
    [
        ([0, 1], True),
        ([1.0, 2.0] * 2, True),
        ([0, 1, 2] * 2, True),
        ([0, 1, 2, 2], True),
        ([-1, 5, 5], True),
        ([0, 1, 2], False),
        ([-2, 0, 1] * 3, False),
        ([2007, 2008, 2009] * 9, False),
        ([*range(7)] * 9, False),
        ([4] * 9, False),
        ([0, 1.5] * 9, False),
        ([2**53, 2**53 + 2] * 9, False),
    ],
)
def test_what_is_counted(cells, counted):
    assert is_counted(fitted(cells)) == counted
    assert (nb.study.summary([{"x": x} for x in cells])["x"]["kind"] == "categorical") == counted
    assert not is_counted(fitted(cells, kinds=nb.Gaussian()))


def test_golf_in_numbers_gives_the_textbooks_answer(golf, day):
    codes = {"Sunny": 1, "Overcast": 2, "Rainy": 3, "Cool": 1, "Mild": 2, "Hot": 3}
    codes |= {"High": 1, "Normal": 0, True: 1, False: 0}
    *rows, day = ({c: codes.get(cell, cell) for c, cell in row.items()} for row in [*golf, day])
    assert nb.NaiveBayes().fit(rows, "Play").explain(day).posterior["No"] == F(486, 611)


def test_a_pandas_category_is_counted_however_many_values_it_has():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"x": pandas.Categorical([*range(1, 13)]), "sky": ["sun"] * 12})
    assert nb.NaiveBayes().fit(frame, list("ab" * 6)).likelihoods["x"]["a"][11] == F(1, 6)
    assert nb.study.summary(frame)["x"]["kind"] == "categorical"


def test_a_code_never_seen():
    model = nb.NaiveBayes().fit([[1, "p"], [2, "p"], [1, "q"], [2, "q"]], list("aabb"))
    with pytest.warns(UserWarning, match=r"kinds=\{0: nb.Gaussian\(\)\}"):
        assert model.predict([[3, "q"]]) == ["b"]
    for ask in (model.explain, model.scores, model.predict, lambda row: model.predict([row])):
        with pytest.raises(ValueError, match="(?s)no factor.*Gaussian"):
            ask({0: 3})


@pytest.mark.parametrize("seed", range(40))
def test_saved_batches_give_the_model_of_one_fit(seed, tmp_path):
    draw = random.Random(seed)
    values = draw.sample([0, 1, 2, 3, 5, 8, 13, 2.5], draw.randint(1, 8))
    cells = [values[0], values[0], *draw.choices([*values, None], k=draw.randint(1, 27))]
    rows, model = [{"x": x, "y": draw.choice("abc")} for x in cells], nb.NaiveBayes(1)
    size = draw.randint(2, 6)
    for start in range(0, len(rows), size):
        model.partial_fit(rows[start : start + size], "y").save(tmp_path / "model.json")
        model = nb.load(tmp_path / "model.json")
    assert repr(model) == repr(nb.NaiveBayes(1).fit(rows, "y"))


def test_a_pandas_category_stays_counted_after_a_split_and_a_batch_of_dicts():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"x": pandas.Categorical([*range(10, 20)] * 2), "y": ["a"] * 20})
    model = nb.NaiveBayes().fit(nb.study.split(frame, "y")[0], "y")
    assert is_counted(model) and is_counted(model.partial_fit([{"x": 11}], ["b"]))


def test_one_common_word_beside_a_few_numbers_is_a_category_and_a_stray_one_is_not():
    assert fitted([0, 1, 2, "more"] * 2).likelihoods["x"]["a"]["more"] == F(2, 8)
    with pytest.raises(ValueError, match="'none' is not a number"):
        fitted([0, 1, 2, 2, "none"])


def rows_of(**columns):
    rows = [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]
    return [{**row, "y": "ab"[n % 3 == 0]} for n, row in enumerate(rows)]


def gaussians(rows, **settings):
    kinds = nb.NaiveBayes(**settings).fit(rows, "y").learnt.kinds
    return [column for column, kind in kinds.items() if kind.reads_numbers]


@pytest.mark.parametrize(("others", "measured"), [(2, ["rooms", "rent"]), (3, ["rent"])])
def test_codes_need_over_three_quarters_of_the_columns_of_numbers(others, measured):
    bits = {f"bit{n}": [0, 1, 1, 0] for n in range(others)}
    rows = rows_of(rooms=[1, 2, 2, 3], rent=[400, 650, 700, 900], floor=[9] * 4, **bits)
    for kinds in ({}, {"rent": nb.Gaussian(ddof=0)}):
        assert gaussians(rows, kinds=kinds) == [*measured, "floor"]


def test_a_stated_column_still_votes_after_saving(tmp_path):
    rows = rows_of(rooms=[1, 2, 2, 3], rent=[400, 650, 700, 900])
    nb.NaiveBayes(kinds={"rent": nb.Categorical()}).fit(rows, "y").save(tmp_path / "m.json")
    model = nb.load(tmp_path / "m.json").partial_fit([{"rooms": 2, "rent": 1, "y": "a"}], "y")
    assert model.likelihoods["rooms"]["a"] == (2, pytest.approx(0.5**0.5))


IDS = [
    ("Tid", [3, 1, 2, 4, 5, 6]),
    ("customerNr", [70211, 8, 512, 99, 1200, 8]),
    ("tweet_id", [10**18 + n for n in range(6)]),
    ("Sl. No", ["1", "2", "3", "4", "5", "6"]),
    ("NAME", ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]),
    ("column 1", [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]),
    ("trial", ["T1", "T2", "T4", "T5", "T7", "T8"]),
]


@pytest.mark.parametrize(("name", "cells"), IDS)
def test_an_id_is_left_out_as_if_it_were_ignored(name, cells):
    rows = rows_of(**{name: cells}, sky=list("ppqqpq"))
    with pytest.warns(UserWarning, match="looks like an ID"):
        model = nb.NaiveBayes().fit(rows, "y")
    assert model.explain(rows[0]).posterior["b"] == F(1, 3)  # of the three rows with sky=p
    assert f"Left out, as IDs: {name}." in repr(model)
    assert nb.study.diagnose(rows, "y")[0][:2] == ("identifier", (name,))
    assert name in nb.study.summary(rows)
    for refused in (nb.NaiveBayes(features=[name, "sky"]).fit, nb.NaiveBayes().partial_fit):
        with pytest.raises(ValueError, match="looks like an ID"):
            refused(rows, "y")


@pytest.mark.parametrize(
    ("name", "cells"),
    [("Day", [7, 8, 9, 9]), ("Index", [1.5, 2.5, 3.5, 4.5]), ("Paid", [10, 40, 20, 30])],
)
def test_what_is_not_an_id(name, cells):
    assert gaussians(rows_of(**{name: cells}, sky=list("ppqq"))) == [name]


def test_the_first_column_of_a_table_with_no_header_is_not_an_id():
    rows = rows_of(**{"column 1": [31, 52, 47], "column 2": list("ppq")})
    assert gaussians(rows) == ["column 1"]


def test_ids_and_nothing_else_are_refused():
    with pytest.raises(ValueError, match="once the rows have another feature"):
        nb.NaiveBayes().fit(rows_of(ID=[1, 2, 3], Name=["Ann", "Bo", "Cy"]), "y")


def test_later_rows_need_not_have_the_id(tmp_path):
    rows = rows_of(Name=["Ann", "Bo", "Cy", "Di", None], sky=list("ppqqp"))
    with pytest.warns(UserWarning, match="(?s)Left out 1 row.*looks like an ID"):
        nb.NaiveBayes(missing="drop").fit(rows, "y").save(tmp_path / "m.json")
    assert "Ann" not in (tmp_path / "m.json").read_text(encoding="utf-8")
    model = nb.load(tmp_path / "m.json").partial_fit([{"sky": "p", "y": "b"}], "y")
    assert model.priors["b"] == F(3, 5)


REVIEWS = ["a fine film", "a dull dull film", "not very good", "a fine cast"]


@pytest.mark.filterwarnings("ignore:.*looks like an ID")
@pytest.mark.parametrize("name", ["review", "Document"])
def test_sentences_are_text_if_they_are_the_only_feature(name):
    rows = rows_of(No=[1, 2, 3, 4], **{name: REVIEWS})
    assert nb.NaiveBayes(0).fit(rows, "y").likelihoods[name]["a"]["dull"] == F(2, 7)


def test_a_batch_cannot_show_a_text_but_can_add_to_one():
    rows = rows_of(review=REVIEWS)
    with pytest.raises(ValueError, match=r"kinds=\{'review': nb.Multinomial\(\)\}"):
        nb.NaiveBayes().partial_fit(rows, "y")
    model = nb.NaiveBayes().fit(rows, "y").partial_fit(rows, "y")
    assert model.frequencies["review"]["a"]["dull"] == 4


def test_numbers_are_told_from_words_across_batches():
    model = fitted([0, 1, 2, 2]).partial_fit([{"x": "more"}] * 2, ["a"] * 2)
    assert model.likelihoods["x"]["a"]["more"] == F(2, 6)
    with pytest.raises(ValueError, match="column 'x': 'n/a' is not a number"):
        fitted(["n/a"]).partial_fit([{"x": n / 2} for n in range(9)], ["a"] * 9)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("seed", range(40))
def test_the_order_of_the_rows_changes_no_reading(seed):
    def reading(rows):
        try:
            return repr(nb.NaiveBayes().fit(rows, "y").learnt.kinds)
        except ValueError:
            return None

    draw = random.Random(seed)
    size = draw.choice([4, 8, 25])
    columns = {c: draw.choices(range(draw.choice([2, 5, 90])), k=size) for c in ("Day", "u", "v")}
    rows = rows_of(**{column: sorted(cells) for column, cells in columns.items()})
    assert reading(rows) == reading(draw.sample(rows, size))


PAIRS = ["fine film", "dull film", "fine cast", "dull plot"]


@pytest.mark.filterwarnings("ignore:.*looks like an ID")
@pytest.mark.parametrize(
    ("columns", "is_text"),
    [
        ({"Item": REVIEWS, "sky": list("ppqq")}, True),
        ({"x": REVIEWS[:3]}, True),
        ({"x": PAIRS, "ID": [1, 2, 3, 4]}, True),
        ({"x": PAIRS, "sky": list("ppqq")}, False),
        ({"x": [*REVIEWS[:2], REVIEWS[0]]}, True),
        ({"Name": REVIEWS}, True),
        ({"Name": REVIEWS, "sky": list("ppqq")}, False),
    ],
)
def test_what_is_text(columns, is_text):
    name = next(iter(columns))
    kinds = nb.NaiveBayes().fit(rows_of(**columns), "y").learnt.kinds
    assert (name in kinds and kinds[name].reads_text) == is_text
    assert (nb.study.summary(columns)[name]["kind"] == "multinomial") == is_text


def test_of_a_few_cells_none_may_repeat_in_an_id():
    rows = rows_of(Day=["Mon", "Tue", "Wed", "Thu", "Mon"], sky=list("ppqqp"))
    assert "Day" in nb.NaiveBayes().fit(rows, "y").likelihoods


def test_when_codes_give_no_answer_the_error_names_the_gaussian():
    rows = rows_of(a=[1, 2, 2, 1], b=[3, 4, 4, 3])
    with pytest.raises(nb.ZeroEvidenceError) as refusal:
        nb.NaiveBayes().fit(rows, "y").predict({"a": 1, "b": 4})
    assert "kinds={'a': nb.Gaussian(), 'b': nb.Gaussian()}" in str(refusal.value)


def test_a_series_in_a_dict_keeps_its_category_and_its_index():
    pandas = pytest.importorskip("pandas")
    columns = {"x": pandas.Series([10, 20, 20], dtype="category")}
    labels = pandas.Series(list("abb"))
    assert is_counted(nb.NaiveBayes().fit(columns, labels))
    with pytest.raises(ValueError, match=r"labels.loc\[pd.DataFrame\(rows\).index\]"):
        nb.NaiveBayes().fit(columns, labels[::-1])
