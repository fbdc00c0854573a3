import math
from fractions import Fraction as F

import pytest

import naivebayes as nb


def test_each_step_is_an_attribute(model, day):
    working = model.explain(day)
    assert working.factors["No"] == [F(3, 5), F(1, 5), F(4, 5), F(3, 5)]
    assert working.likelihoods["No"] == F(36, 625)
    assert working.evidence == F(18, 875) + F(1, 189)
    assert (working.prediction, working.notes) == ("No", [])


def test_smoothing_is_written_out(golf, day):
    assert "(2+1)/(9+3)" in repr(nb.NaiveBayes(1).fit(golf, "Play").explain(day))


def test_a_zero_count_stays_zero_and_is_named(model, day):
    working = model.explain({**day, "Outlook": "Overcast"})
    assert working.posterior == {"No": 0, "Yes": 1}
    assert working.notes[0].startswith("P(Outlook=Overcast | No) is 0")


def test_when_every_class_scores_zero_the_table_prints_and_the_answer_raises():
    model = nb.NaiveBayes().fit([{"a": "p", "b": "p"}, {"a": "q", "b": "q"}], ["x", "y"])
    row = {"a": "p", "b": "q"}
    assert "No prediction" in repr(model.explain(row))
    for answer in ("posterior", "prediction"):
        with pytest.raises(
            nb.ZeroEvidenceError, match=r"P\(b=q \| x\), P\(a=p \| y\).*smoothing=1"
        ):
            getattr(model.explain(row), answer)
    with pytest.raises(nb.ZeroEvidenceError, match=r"row 2001 \(index 2000\)"):
        model.predict([{"a": "p"}] * 2000 + [row])


def test_a_tie_goes_to_the_first_class_and_says_so():
    # 3/10 x 1/3 and 7/10 x 1/7 are equal, though their logarithms need not be.
    model = nb.NaiveBayes().fit_tables({"x": {"b": {"p": 1, "q": 2}, "a": {"p": 1, "q": 6}}})
    assert model.predict("p") == model.predict(["p"])[0] == model.explain("p").prediction == "a"
    assert "tie" in model.explain("p").notes[0]


def test_a_lead_too_small_for_floats_still_wins():
    big = 10**18
    tables = {"x": {"a": {"p": big, "q": big + 1}, "b": {"p": big + 1, "q": big}}}
    assert nb.NaiveBayes().fit_tables(tables).predict(["p", "q"]) == ["b", "a"]


@pytest.fixture
def words():
    return nb.NaiveBayes(1).fit(["win", "lunch"], ["spam", "ham"])


def test_fifty_factors_are_exact_and_more_are_floats(words):
    assert words.scores("win " * 50)["spam"] == F(1, 2) * F(2, 3) ** 50
    score = words.scores("win " * 51)["spam"]
    assert type(score) is float and score == pytest.approx(0.5 * (2 / 3) ** 51)


def test_underflow_reaches_the_scores_but_not_the_answer_or_the_page(words):
    working = words.explain("win " * 3000)
    assert working.scores == {"ham": 0.0, "spam": 0.0}
    assert working.prediction == "spam"
    # 2^-3000 = 10^-903.09 = 8.1e-904
    assert "8.1e-904" in repr(working) and "1 - 8.1e-904" in repr(working)


def test_a_long_text_fits_a_screen_and_still_multiplies_out():
    common = " ".join(f"w{n}" for n in range(99))
    model = nb.NaiveBayes().fit([f"{common} a", f"{common} {common} a a"], ["x", "y"])
    lines = repr(model.explain(common)).splitlines()
    assert len(lines) < 25
    # Each word has 1/100. Twelve are shown, and the whole is 1/2 x 100^-99.
    assert ["the", "other", "87", "factors", "1.00e-174", "1.00e-174"] in map(str.split, lines)
    assert ["product", "5.00e-199", "5.00e-199"] in map(str.split, lines)


def test_with_no_factor_the_answer_is_the_prior(model):
    working = model.explain({})
    assert working.posterior == {"No": F(5, 14), "Yes": F(9, 14)}
    assert "the answer is the prior" in working.notes[-1]


def test_the_chart_shows_each_step_in_log_odds(model, day):
    # The logarithms of 5/9, 2.7, 0.6, 2.4 and 1.8, and of 486/125.
    steps = [line.split()[1] for line in repr(model.explain(day).chart()).splitlines()[2:7]]
    assert steps == ["-0.59", "+0.99", "-0.51", "+0.88", "+0.59"]
    assert "+1.36" in model.explain(day).chart()._repr_svg_()
    assert "rules out No" in model.explain({"Outlook": "Overcast"}).chart()._repr_svg_()


def test_the_logarithm_of_a_fraction_too_small_for_a_float():
    tables = {"x": {"a": {"p": 1, "q": 10**400 - 1}, "b": {"p": 10**400}}}
    model = nb.NaiveBayes().fit_tables(tables)
    assert model.log_scores("p")["a"] == pytest.approx(-400 * math.log(10) - math.log(2))


def test_floats_that_differ_only_by_rounding_are_a_tie():
    # The same three gaussians in another order, so the same product, whatever its last digit.
    columns = {"p": (0.1, 0.7), "q": (0.3, 1.9), "r": (0.2, 2.3)}
    for shift in range(1, 30):
        first = [{c: pair[n] * shift for c, pair in columns.items()} for n in (0, 1)]
        second = [{"p": -row["q"] / 3, "q": -row["r"] * 3, "r": -row["p"]} for row in first]
        model = nb.NaiveBayes().fit(first + second, list("aabb"))
        row = dict.fromkeys(columns, 0.0)
        assert model.predict([row]) == [model.predict(row)] == ["a"]
        assert "tie" in model.explain(row).notes[-1]


def test_the_equations_are_a_line_for_each_class(model, day):
    no, yes = (" ".join(line.split()) for line in repr(model.explain(day).equations()).splitlines())
    assert no.startswith("No: 5/14 x 3/5 x 1/5 x 4/5 x 3/5 = 0.02057") and no.endswith("0.80")
    assert yes.startswith("Yes: 9/14 x 2/9 x 3/9 x 3/9 x 3/9 = 0.00529") and yes.endswith("0.20")


@pytest.mark.parametrize("base", [2, math.e, 10])
def test_the_logarithms_add_up_to_those_of_the_scores(model, day, base):
    logs = model.explain(day).logs(base)
    expected = {"No": math.log(18 / 875, base), "Yes": -math.log(189, base)}
    assert logs.scores == pytest.approx(expected)
    assert f"{math.log(2 / 9, base):.2f}"[:-1] in repr(logs) and "0.80" in repr(logs)


def test_the_logarithm_of_a_zero_count_is_minus_infinity(model):
    working = model.explain({"Outlook": "Overcast"})
    assert working.logs(10).scores["No"] == working.log_scores["No"] == -math.inf
    assert "-inf" in repr(working.logs())


@pytest.mark.parametrize("base", [1, 0, -2, "ten", math.inf])
def test_a_base_that_cannot_be(model, day, base):
    with pytest.raises((ValueError, TypeError), match="base"):
        model.explain(day).logs(base)


def test_the_equations_keep_a_repeated_words_power(words):
    # 1/2 x (2/3)^3 is 4/27.
    assert "1/2 x (2/3)^3 = 0.14815" in repr(words.explain("win win win").equations())


def test_the_logarithms_sum_over_the_classes_that_are_not_shown_too():
    model = nb.NaiveBayes().fit_tables({"x": {label: {"p": 1} for label in "abcdefgh"}})
    [line] = [x for x in repr(model.explain("p").logs()).splitlines() if x.startswith("divided")]
    assert line.split() == ["divided", "by", "8.00000,", "the", "sum", *["0.13"] * 6]


@pytest.mark.parametrize(
    ("row", "smoothed"), [({"body_mass_g": 4000}, False), ({}, False), ({"sex": "male"}, True)]
)
def test_smoothing_is_named_only_if_it_was_used(penguins, row, smoothed):
    working = nb.NaiveBayes(1).fit(penguins, "species").explain(row)
    assert ("smoothing" in repr(working)) == smoothed
