"""Each sample in tests/stored was written by the release that its name gives."""

import pickle
from fractions import Fraction as F

import pytest

from .lessons import ROOT


@pytest.fixture(params=["1.0", "1.2"])
def kept(request):
    return pickle.loads(
        (ROOT / "tests" / "stored" / f"results-{request.param}.pickle").read_bytes()
    )


def test_the_golf_tables_and_scores(kept, model):
    assert kept["counts"]["Yes"] == {"Overcast": 4, "Rainy": 2, "Sunny": 3}
    assert kept["counts"].class_totals == {"No": 5, "Yes": 9}
    assert str(kept["divided"]["No"]["Overcast"]) == "1/8"
    assert [str(p) for p in kept["row"].values()] == ["4/9", "2/9", "3/9"]
    assert kept["priors"] == {"No": F(5, 14), "Yes": F(9, 14)}
    assert kept["scores"] == {"No": F(18, 875), "Yes": F(1, 189)}
    assert kept["posterior"]["No"] == F(486, 611)
    assert kept["confusion"]["No"] == {"No": 4, "Yes": 1}
    assert repr(kept["all"]) == repr(model.likelihoods)


def test_the_tables_of_numbers_and_words(kept):
    assert kept["sums"]["a"] == {"count": 3, "sum": 7.5, "sum of squares": 20.75}
    assert kept["gaussian"]["a"] == (2.5, 1.0) and "no spread for b" in repr(kept["gaussian"])
    assert kept["float scores"]["a"] == pytest.approx(3 / 4 * 0.39894228)
    assert kept["texts"].class_totals == {"ham": 1, "spam": 2}
    assert kept["bernoulli"]["spam"]["win"] == kept["texts"].probabilities(1)["spam"]["win"] == 0.75


def test_each_prints_and_can_be_pickled_again(kept):
    for name, result in kept.items():
        assert repr(pickle.loads(pickle.dumps(result))) == repr(result) and result.to_latex(), name


def test_a_transform_a_matrix_and_a_working(kept):
    assert kept["transform"]([{"x": 10}])[0]["x"] == pytest.approx(0, abs=1e-6)
    assert "For all 14 rows" in repr(kept["matrix"])
    assert kept["matrix"].averages["macro"]["recall"] == pytest.approx((4 / 5 + 9 / 9) / 2)
    assert kept["working"].posterior["No"] == F(486, 611)


@pytest.fixture
def first():
    """Each was pickled alone, from golf with smoothing 1 and the row Outlook=Rainy."""
    pickles = pickle.loads((ROOT / "tests" / "stored" / "others-1.0.pickle").read_bytes())
    return lambda name: pickle.loads(pickles[name])


@pytest.mark.parametrize("name", ["protocol 0", "protocol 1"])
def test_a_model_under_the_oldest_protocols(first, name):
    assert first(name).scores({"Outlook": "Rainy"}) == {"No": F(5, 28), "Yes": F(9, 56)}
    assert first(f"numbers, {name}").likelihoods[0]["a"] == (2, 1)


def test_the_factors_of_a_working(first):
    working, factors = first("working and factors")
    assert first("factors") == factors == working.factors == {"No": [F(4, 8)], "Yes": [F(3, 12)]}


def test_a_cross_validation(first):
    assert first("folds").matrix.rows == 14 and "stdev" in repr(first("folds"))


@pytest.mark.parametrize(
    ("name", "shown"), [("log-odds", "+0.69"), ("bars", "Yes      9"), ("histogram", "3  ####")]
)
def test_a_chart(first, name, shown, tmp_path):
    chart = pickle.loads(pickle.dumps(first(name)))
    assert shown in repr(chart) and chart._repr_svg_().startswith("<svg")
    chart.save(tmp_path / "old.svg", title="New")
    assert (tmp_path / "old.svg").read_text(encoding="utf-8").count(">New<") == 2


def test_a_verdict(first):
    assert not first("verdict").correct and "0.5" in repr(first("verdict"))
