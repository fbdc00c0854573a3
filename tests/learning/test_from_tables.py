from fractions import Fraction as F

import pytest

import naivebayes as nb


def test_a_models_own_tables_make_the_same_model(penguins):
    model = nb.NaiveBayes(1, ignore=["year"]).fit(penguins, "species")
    counts = {"Adelie": 152, "Chinstrap": 68, "Gentoo": 124}
    assert repr(nb.NaiveBayes(1).fit_tables(model.frequencies, counts)) == repr(model)


def test_typed_tables_may_leave_out_zeros():
    model = nb.NaiveBayes(1).fit_tables({"x": {"a": {"p": 3}, "b": {"p": 1, "q": 1}}})
    assert model.scores("q") == {"a": F(3, 5) * F(1, 5), "b": F(2, 5) * F(2, 4)}


def test_totals_that_disagree_need_the_class_counts():
    tables = {"x": {"a": {"p": 3}, "b": {"p": 1}}, "y": {"a": {"q": 2}, "b": {"r": 1}}}
    with pytest.raises(ValueError, match="disagree.*class_counts="):
        nb.NaiveBayes().fit_tables(tables)
    assert nb.NaiveBayes().fit_tables(tables, {"a": 3, "b": 1}).priors["a"] == F(3, 4)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [(nb.Multinomial(), F(4, 10) * F(3, 4)), (nb.Bernoulli(), F(4, 10) * F(3, 4) * F(3, 4))],
)
def test_tables_of_words_need_the_class_counts(kind, expected):
    tables = {"text": {"spam": {"Win": 3, "lunch": 1}, "ham": {"lunch": 5}}}
    model = nb.NaiveBayes(0, kinds={"text": kind})
    with pytest.raises(ValueError, match="counts words"):
        model.fit_tables(tables)
    assert model.fit_tables(tables, {"spam": 4, "ham": 6}).scores("win")["spam"] == expected


@pytest.mark.parametrize(
    ("tables", "counts", "message"),
    [
        ({"x": {"a": {"p": 0.4}}}, None, "whole number"),
        ({"x": {"a": {"p": -1}}}, None, "0 or more"),
        ({"x": {"a": 3}}, None, "class -> value -> count"),
        ({"x": {"a": {"p": 0}}}, None, "Every class has 0 rows"),
        ({"x": {"a": {"p": 3}}}, {"a": 2}, "needs 3 rows"),
        ({"x": {"a": {"p": 3}}}, {"b": 3}, "no class 'a'"),
    ],
)
def test_tables_that_cannot_be(tables, counts, message):
    with pytest.raises((ValueError, TypeError), match=message):
        nb.NaiveBayes().fit_tables(tables, counts)


@pytest.mark.parametrize("kind", [nb.Multinomial(), nb.Bernoulli()])
def test_a_table_of_words_brings_its_kind_with_it(mail, kind):
    table = nb.frequency_table(mail[0], "text", mail[1], kind)
    model = nb.NaiveBayes(1).fit_tables({"text": table}, {"ham": 4, "spam": 3})
    assert model.scores("free") == nb.NaiveBayes(1, kinds={"text": kind}).fit(*mail).scores("free")


def test_tables_that_were_counted_differently_are_refused(golf):
    outlook = nb.frequency_table(golf, "Outlook", "Play")
    with pytest.raises(ValueError, match="different targets: .*'Windy'"):
        nb.NaiveBayes().fit_tables({"a": outlook, "b": nb.frequency_table(golf, "Temp", "Windy")})
    words = nb.frequency_table(golf, "Outlook", "Play", kind=nb.Multinomial())
    with pytest.raises(ValueError, match="Make kinds= agree"):
        nb.NaiveBayes(kinds=nb.Bernoulli()).fit_tables({"Outlook": words}, {"No": 5, "Yes": 9})


def test_a_typed_word_that_no_text_can_match_is_refused():
    table = {"spam": {"free cash": 2, "win": 1}, "ham": {"lunch": 3}}
    with pytest.raises(ValueError, match="'free cash' is not one word"):
        nb.NaiveBayes(1).fit_tables({"text": table}, {"spam": 1, "ham": 1})
    model = nb.NaiveBayes(kinds=nb.Multinomial(tokenize=lambda text: text.split(",")))
    assert model.fit_tables({"text": table}, {"spam": 1, "ham": 1}).predict("free cash") == "spam"


@pytest.mark.parametrize(("yes", "no"), [(True, False), (1, 0)])
def test_the_number_who_said_yes_gives_the_number_who_did_not(yes, no):
    tables = {"ripe": {"fig": {yes: 3}, "date": {no: 4}, "lime": {yes: 1, no: 1}}}
    model = nb.NaiveBayes(1).fit_tables(tables, {"fig": 10, "date": 4, "lime": 5})
    expected = {"date": [F(5, 6)], "fig": [F(8, 12)], "lime": [F(2, 4)]}
    assert model.explain({"ripe": no}).factors == expected
    assert repr(model.frequencies["ripe"].vocabulary) == f"2 in all: {no}, {yes}"
    with pytest.raises(ValueError, match="needs 3 rows of 'fig'"):
        model.fit_tables(tables, {"fig": 2, "date": 4, "lime": 5})


@pytest.mark.parametrize(
    ("other", "kind"), [({2: 1}, None), ({1: 1}, nb.Categorical(values=[0, 1, 2]))]
)
def test_a_1_among_other_numbers_is_no_yes(other, kind):
    model = nb.NaiveBayes(kinds=kind).fit_tables({"x": {"a": {1: 2}, "b": other}}, {"a": 5, "b": 5})
    assert model.frequencies["x"].class_totals["a"] == 2


def test_any_other_lone_value_is_refused():
    with pytest.raises(ValueError, match="'ripe': it has only the value 'yes'"):
        nb.NaiveBayes().fit_tables({"ripe": {"a": {"yes": 3}, "b": {"yes": 1}}}, {"a": 5, "b": 5})


@pytest.mark.parametrize(("one", "other"), [("up", "Up "), (True, "True"), ("é", "e\u0301")])
def test_one_value_spelt_two_ways_is_refused_unless_a_class_lists_both(one, other):
    def both_ways(a, b):
        yield lambda: nb.NaiveBayes().fit_tables({"x": {"a": a, "b": b}})
        yield lambda: nb.NaiveBayes.from_probabilities("uniform", {"x": {"a": a, "b": b}})

    for make in both_ways({one: 1}, {other: 1}):
        with pytest.raises(ValueError, match="'x': it has .* spell them alike"):
            make()
    for make in both_ways({one: 1, other: 0}, {other: 1}):
        assert make().predict({"x": other}) == "b"


def test_a_mean_and_an_sd_are_not_counts():
    with pytest.raises(ValueError, match="'stdev' or 'variance'"):
        nb.NaiveBayes().fit_tables({"x": {"a": {"Mean": 30, "SD": 4}}})


def test_rows_that_are_listed_as_missing_did_not_say_no():
    model = nb.NaiveBayes().fit_tables({"x": {"a": {True: 3, None: 2}}}, {"a": 6})
    assert model.frequencies["x"]["a"] == {True: 3, False: 1}
