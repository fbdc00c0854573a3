import math
from statistics import NormalDist, stdev

import pytest

import naivebayes as nb


def fit(numbers, labels, **settings):
    return nb.NaiveBayes(**settings).fit([{"x": x} for x in numbers], list(labels))


def test_the_factor_is_the_normal_density():
    factors = fit([1, 2, 6, 10, 20], "aaabb").explain({"x": 4.5}).factors
    assert factors["a"] == [pytest.approx(NormalDist(3, math.sqrt(7)).pdf(4.5))]
    assert factors["b"] == [pytest.approx(NormalDist(15, math.sqrt(50)).pdf(4.5))]


def test_variance_over_n_gives_what_scikit_learn_gives(penguins):
    """GaussianNB(var_smoothing=0) of scikit-learn 1.9.1, on the rows with no gaps."""
    row = {"bill_length_mm": 45, "flipper_length_mm": 200}
    model = nb.NaiveBayes(features=row, kinds=dict.fromkeys(row, nb.Gaussian(ddof=0)))
    model.fit([p for p in penguins if None not in p.values()], "species")
    expected = [0.11371291959854392, 0.8018001122575847, 0.08448696814387106]
    assert list(model.predict_proba(row).values()) == pytest.approx(expected, rel=1e-10)


def test_large_close_numbers_keep_their_spread():
    assert fit([1e15 + 1, 1e15 + 2, 1e15 + 3], "aaa").likelihoods["x"]["a"] == (1e15 + 2, 1)


@pytest.mark.parametrize("unit", [1e-300, 1, 1e300])
def test_numbers_at_the_ends_of_the_range(unit):
    model = fit([x * unit for x in (1, 2, 3, 5, 6, 7)], "aaabbb")
    # At 3, z is 1 for a and 3 for b, so the log-odds are (9 - 1) / 2.
    assert model.predict_proba({"x": 3 * unit})["a"] == pytest.approx(1 / (1 + math.exp(-4)))
    assert "nan" not in f"{model} {model.frequencies} {model.explain({'x': 3 * unit})}"


def test_a_class_with_too_little_data_borrows_from_the_column():
    model = fit([1, 3, 8, 8, None], "aabbc")
    whole = pytest.approx(stdev([1, 3, 8, 8]))
    assert (model.likelihoods["x"]["b"], model.likelihoods["x"]["c"]) == ((8, whole), (5, whole))
    assert len(model.explain({"x": 2}).notes) == 2


def test_a_constant_column_is_left_out():
    model = fit([0.1, 0.1, 0.1], "aab")
    assert model.predict_proba({"x": 9})["a"] == pytest.approx(2 / 3)
    assert "does not vary" in model.explain({"x": 9}).notes[0]


@pytest.mark.parametrize("x", [39, 1e6, 1e300])
def test_a_number_far_from_every_class_gets_the_nearer_and_a_warning(x):
    model = fit([-1, 0, 1, 9, 10, 11], "aaabbb")
    for query, expected in (({"x": x}, "b"), ([{"x": 0}, {"x": x}], ["a", "b"])):
        with pytest.warns(UserWarning, match="25 standard deviations"):
            assert model.predict(query) == expected


def test_numeric_strings_are_taken_when_the_kind_is_stated():
    model = fit(["1", " 3 "], "aa", kinds={"x": nb.Gaussian()})
    assert model.likelihoods["x"]["a"].mean == 2


@pytest.mark.parametrize("cell", [math.inf, "tall", True, 10**400, (1,)])
def test_what_is_not_a_number_is_refused_with_its_place(cell):
    with pytest.raises(ValueError, match=r"row 3 \(index 2\), column 'x'"):
        fit([1, 2, cell], "aab")
    with pytest.raises(ValueError, match=r"row 2 \(index 1\), column 'x'"):
        fit([1, 2], "ab").predict([{"x": 1}, {"x": cell}])
    with pytest.raises(ValueError, match="column 'x'"):
        fit([1, 2], "ab").predict({"x": cell})


def test_a_number_far_from_only_one_class_is_no_alarm():
    model = fit([-1, 0, 1, 99, 100, 101], "aaabbb")
    assert model.explain({"x": 0}).notes == []
    assert model.predict([{"x": 0}, {"x": 100}]) == ["a", "b"]


def test_a_borrowed_stdev_divides_as_the_kind_does():
    model = fit([1, 3, 8, 8], "aabb", kinds={"x": nb.Gaussian(ddof=0)})
    assert model.likelihoods["x"]["b"].stdev == pytest.approx(math.sqrt((16 + 4 + 9 + 9) / 4))


def test_a_spread_that_is_only_rounding_error_is_none():
    rows = [{"x": x} for x in (0.1 + 0.2, 0.3, 1.0, 2.0)]
    gaussians = nb.NaiveBayes().fit(rows, list("aabb")).likelihoods["x"]
    assert gaussians["a"].stdev == pytest.approx(stdev([0.3, 0.3, 1.0, 2.0]))


def test_many_rows_keep_their_digits_when_the_mean_dwarfs_the_spread():
    rows = [{"x": 1e12 + x} for x in (0, 0.5, 1, 1.25, 2, 2.75)]
    model = nb.NaiveBayes().fit(rows, list("aaabbb"))
    a, b = NormalDist(0.5, 0.5).pdf(1.25), NormalDist(2, 0.75).pdf(1.25)
    assert model.predict_proba(rows * 20)[3]["a"] == pytest.approx(a / (a + b), rel=1e-10)


def test_like_notes_are_merged_and_name_their_classes():
    rows = [[1.5, 7.5, 9], [2.5, 7.5, 9], [4.5, 1.5, 9], [4.5, 3.5, 9]]
    assert nb.NaiveBayes().fit(rows, list("aabb")).explain([2, 2, 9]).notes == [
        "No spread, so the whole column's stdev is used: 0 (for b), 1 (for a).",
        "The column does not vary in the training rows, so it is left out: 2.",
    ]
