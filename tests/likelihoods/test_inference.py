"""Which columns of numbers are counted as codes."""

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
        ([0, 1, 2, 2, 2], False),
        ([0, 1, 3] * 2, False),
        ([-5, 10, 2007] * 3, True),
        ([*range(6)] * 2, True),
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
    codes = {"Sunny": 1, "Overcast": 2, "Rainy": 3, "Cool": 10, "Mild": 20, "Hot": 30}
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
        with pytest.raises(ValueError, match="no factor.*Gaussian"):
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
