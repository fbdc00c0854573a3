from collections import Counter

import pytest

import naivebayes as nb
from naivebayes import study


def test_split_keeps_each_share_and_the_order(penguins):
    rows = [{**row, "n": n} for n, row in enumerate(penguins)]
    train, test = study.split(rows, "species", seed=3)
    assert Counter(row["species"] for row in train) == {
        "Adelie": 122,
        "Chinstrap": 55,
        "Gentoo": 100,
    }
    assert train == [row for row in rows if row not in test]
    assert (train, test) == study.split(rows, "species", seed=3) != study.split(rows, "species")


def test_split_is_the_same_on_every_python():
    # random.Random(0).random() gives 0.84, 0.76, 0.42, 0.26, 0.51, and the three least train.
    train, _ = study.split([{"n": n, "y": "a"} for n in range(5)], "y", train=0.6)
    assert [row["n"] for row in train] == [2, 3, 4]


def test_the_share_is_not_rounded_up_by_floats():
    assert 0.55 * 100 > 55
    assert len(study.split([{"y": "a"}] * 100, "y", train=0.55)[0]) == 55


def test_split_refuses(golf):
    with pytest.raises(ValueError, match="between 0 and 1"):
        study.split(golf, "Play", 80)
    with pytest.raises(ValueError, match="only one row"):
        study.split(golf[1:3], "Play")


def test_the_largest_class_gives_a_row_to_an_empty_test_set(golf):
    train, test = study.split(golf, "Play", 0.99)
    assert (len(train), [row["Play"] for row in test]) == (13, ["Yes"])


def test_labels_that_the_model_never_learnt_are_counted(model, golf, day):
    with pytest.warns(UserWarning, match="never learnt.*'Maybe' in 2 rows"):
        matrix = study.evaluate(model, golf + [{**day, "Play": "Maybe"}] * 2, "Play")
    assert matrix.accuracy == 13 / 16


def test_words_are_not_compared_with_numbers():
    with pytest.raises(ValueError, match="same names"):
        study.confusion_matrix(["ham", "ham"], [False, True])


def test_evaluate_gives_rs_matrix(penguins):
    """e1071 1.7-13 with laplace = 1, on its own training rows."""
    model = nb.NaiveBayes(1, ignore=["year"]).fit(penguins, "species")
    counts = study.evaluate(model, penguins, "species").counts
    assert [list(row.values()) for row in counts.values()] == [[151, 1, 0], [5, 63, 0], [0, 0, 124]]


def test_undecided_rows_are_wrong_and_not_in_the_counts():
    model = nb.NaiveBayes(0).fit(["win", "lunch"], ["spam", "ham"])
    with pytest.warns(UserWarning, match="1 row undecided"):
        matrix = study.evaluate(model, ["win", "lunch", "win lunch"], ["spam", "ham", "ham"])
    assert (matrix.accuracy, matrix.undecided) == (2 / 3, 1)
    assert matrix.counts["ham"] == {"ham": 1, "spam": 0}
    assert "1 row undecided" in repr(matrix)


def test_leaving_one_out_agrees_with_doing_it_by_hand(golf):
    right = sum(
        nb.NaiveBayes(1).fit(golf[:n] + golf[n + 1 :], "Play").predict(row) == row["Play"]
        for n, row in enumerate(golf)
    )
    assert study.cross_validate(nb.NaiveBayes(1), golf, "Play", folds=14).mean == right / 14


def test_folds_are_stratified_and_leave_the_model(model, penguins):
    before = repr(model)
    result = study.cross_validate(model, penguins, "species", folds=4)
    assert repr(model) == before
    for matrix in result.matrices:
        assert [sum(row.values()) for row in matrix.counts.values()] == [38, 17, 31]


@pytest.mark.filterwarnings("ignore:x=.* was never seen")
@pytest.mark.parametrize(("kinds", "rare"), [(None, 3), (nb.Categorical(), 2.5)])
def test_a_fold_refuses_nothing_that_all_the_rows_allow(kinds, rare):
    rows = [{"x": x, "y": y} for x, y in [(1, "a")] * 7 + [(2, "b")] * 3 + [(rare, "a")]]
    assert study.cross_validate(nb.NaiveBayes(1, kinds=kinds), rows, "y", folds=11).mean == 1


@pytest.mark.parametrize("folds", [1, 2.5, 15])
def test_folds_that_cannot_be(model, golf, folds):
    with pytest.raises(ValueError, match="folds"):
        study.cross_validate(model, golf, "Play", folds=folds)


def test_evaluate_needs_the_column_of_the_class(model, golf):
    with pytest.raises(ValueError, match="predicts from 'Windy'"):
        study.evaluate(model, golf, "Windy")
    days = [{column: cell for column, cell in row.items() if column != "Play"} for row in golf]
    from_a_list = nb.NaiveBayes().fit(days, [row["Play"] for row in golf])
    assert study.evaluate(from_a_list, golf, "Play").accuracy == 13 / 14


def test_all_folds_make_one_matrix(penguins):
    result = study.cross_validate(nb.NaiveBayes(features=["body_mass_g"]), penguins, "species", 4)
    counts = result.matrix.counts
    assert [sum(row.values()) for row in counts.values()] == [152, 68, 124]
    assert counts["Gentoo"]["Adelie"] == sum(m.counts["Gentoo"]["Adelie"] for m in result.matrices)


@pytest.mark.parametrize(("no", "yes"), [("No.", "Yes."), ("no", "Yes"), (0, 1)])
def test_test_labels_that_are_not_the_models_are_refused(model, golf, no, yes):
    with pytest.raises(ValueError, match=repr(no)):
        study.evaluate(model, golf[:3], [no, no, yes])


def test_cross_validation_prints_each_fold_and_the_mean():
    # The value gives the class away, so every row is right.
    rows = 4 * [{"sky": "sun", "go": "out"}, {"sky": "rain", "go": "in"}]
    shown = repr(study.cross_validate(nb.NaiveBayes(1), rows, "go", folds=2))
    lines = {first: rest for first, *rest in map(str.split, shown.splitlines())}
    assert lines["1"][0] == lines["2"][0] == "4"
    assert [float(lines[name][-1]) for name in ("1", "2", "mean", "stdev")] == [1, 1, 1, 0]


def test_stated_numbers_are_not_cross_validated(golf):
    tables = {"Windy": {"No": {True: 0.6}, "Yes": {True: 0.3}}}
    model = nb.NaiveBayes.from_probabilities("uniform", tables)
    with pytest.raises(ValueError, match="nb.study.evaluate"):
        study.cross_validate(model, golf, "Play", folds=2)
