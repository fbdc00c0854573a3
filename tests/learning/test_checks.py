"""What `fit` refuses. Each fix works when it is pasted, and sound rows stay quiet."""

import random
import re
from fractions import Fraction as F

import pytest

import naivebayes as nb

NOTES = ["the soup was warm", "a very old pie", "bread came out cold", "it was all fresh"]


def refusal(rows, target="y", **settings):
    with pytest.raises((ValueError, TypeError)) as caught:
        nb.NaiveBayes(**settings).fit(rows, target)
    return str(caught.value)


def table(cells):
    """Made-up rows, with these cells beside a sound column."""
    return [{"x": x, "sky": "pq"[n % 3 == 0], "y": "ab"[n % 2]} for n, x in enumerate(cells)]


def shuffled(numbers):
    return random.Random(1).sample(numbers, len(numbers))


@pytest.mark.parametrize(
    ("cells", "kind"),
    [
        (range(5), "identifier"),
        (shuffled(range(1, 9)), "identifier"),
        ([2, 3, 5, 6, 7], "identifier"),
        (shuffled(range(500, 539, 2)), "identifier"),
        ([*NOTES[:3], NOTES[0]], "identifier"),
        (range(101, 111), "identifier"),
        ([*range(201, 210), 215], "identifier"),
        ([1, 2, 3, 4, 4, 5], "codes"),
        ([f"1{n}0/8{n}" for n in range(6)], "spelt_numbers"),
        (["1.5", "2.5", "3", "4.25", "7"], "spelt_numbers"),
        ([f"${n}0" for n in range(1, 9)] * 9, "spelt_numbers"),
        ([f"{n},5 kg" for n in range(6)], "spelt_numbers"),
        (["New York", "Rome", "new york"], "spellings"),
        (["<30", "< 30", "30+"], "spellings"),
        (["2", "two", "one", 2], "spellings"),
        (list("ab" * 5), "leak"),
        ([10, 20] * 15, "leak"),
        ([0.5, 2.5] * 15, "leak"),
    ],
)
def test_a_column_is_refused_and_each_fix_works(cells, kind):
    rows = table(cells)
    fixes = re.findall(r"(?m): ((?:ignore|kinds)=.*)$", refusal(rows))
    assert fixes[0] == "ignore=['x']" and len(fixes) > 1
    for fix in fixes:
        model = eval(f"nb.NaiveBayes({fix})").fit(rows, "y")
        assert ("x" in model.likelihoods) == fix.startswith("kinds")
    assert (kind, ("x",)) in [finding[:2] for finding in nb.study.diagnose(rows, "y")]


@pytest.mark.parametrize(
    "cells",
    [
        [1, 2, 3, 4],
        [2, 3, 4, 5, 8],
        [-2, -1, 0, 1, 2],
        range(500, 509),
        [*range(201, 210), 216],
        shuffled(range(500, 538, 2)),
        [1, 2, 3, 4] * 2,
        ["$4", "$5", "$6", "$7"],
        [n**3 for n in range(90)],
        [*range(40), 7],
        ["A1", "B2", "A3", "A4", "A5"],
        ["Q1", "Q2", "Q3", "Q4", "Q5", "Q1", "Q2"],
        [f"A4{n}" for n in range(10)] * 3,
        [f"{n}0-{n}9" for n in range(1, 10)] * 3,
        [f"{n}0s" for n in range(1, 8)] * 2,
        [f"0{n}7" for n in range(9)] * 3,
        ["0", "1", "2", "more"] * 3,
        [f"{day} May 2021" for day in range(1, 7)],
        ["not at all", "a great deal", "a great deal"] * 4,
        [True, None, True, True],
        list("ab" * 4),
        [10, 20] * 14,
    ],
)
def test_a_sound_column_is_quiet(cells):
    assert "x" in nb.NaiveBayes().fit(table(cells), "y").likelihoods


def test_the_only_feature_is_not_a_row_number():
    assert nb.NaiveBayes().fit([[n] for n in range(6)], list("aaabbb")).predict([[5]]) == ["b"]


def test_one_message_fixes_every_column_and_keeps_the_settings():
    rows = table(NOTES[:3] * 2)[:5]
    rows = [{**row, "m": n, "kg": f"{n}.5", "old": 1} for n, row in enumerate(rows)]
    message = refusal(rows, ignore=["old"], kinds={"sky": nb.Categorical(2)})
    assert "ignore=['old', 'x', 'm', 'kg']" in message
    kinds = "'sky': nb.Categorical(smoothing=2), 'x': nb.Multinomial(), 'm': nb.Gaussian()"
    assert f"kinds={{{kinds}, 'kg': nb.Gaussian()}}" in message


def test_hundreds_of_columns_get_a_short_message():
    rows = [[f"{n}.{column}" for column in range(400)] for n in range(9)]
    message = refusal(rows, list("abc" * 3))
    assert len(message) < 400 and "396 more" in message and "kinds=" in message


def test_row_numbers_are_sought_only_in_the_first_batch():
    rows = table(range(8))
    with pytest.raises(ValueError, match="row number"):
        nb.NaiveBayes().partial_fit(rows[:5], "y")
    model = nb.NaiveBayes().partial_fit(rows[:4], "y").partial_fit(rows[4:], "y")
    assert model.likelihoods["x"]["a"].mean == 3


@pytest.mark.parametrize("shape", ["dicts", "columns", "header", "frame", "labels"])
def test_a_column_of_frequencies_is_refused_and_the_fix_repeats_each_row(shape):
    lists = [["sky", "Freq", "y"], ["p", 6, "a"], ["p", 2, "b"], ["q", 0, "a"], ["q", 4, "b"]]
    rows, target = [dict(zip(lists[0], row, strict=True)) for row in lists[1:]], "y"
    if shape == "labels":
        target = [row.pop("y") for row in rows]
    elif shape == "frame":
        rows = pytest.importorskip("pandas").DataFrame(rows)
    elif shape != "dicts":
        rows = lists if shape == "header" else {c: [row[c] for row in rows] for c in lists[0]}
    message = refusal(rows, target)
    fixes = [
        eval(c, {"rows": rows, "labels": target}) for c in re.findall(r"(?m)\[.*\)\]$", message)
    ]
    model = nb.NaiveBayes().fit(fixes[0], fixes[1] if shape == "labels" else "y")
    assert model.explain({"sky": "p"}).posterior["a"] == F(6, 8)
    assert "kinds={'Freq': nb.Gaussian()}" in message and "weights='Freq'" in message
    model = nb.NaiveBayes().fit(rows, target, weights="Freq")
    assert model.explain({"sky": "p"}).posterior["a"] == F(6, 8)
    assert nb.study.diagnose(rows, target)[0][:2] == ("frequencies", ("Freq",))


def test_the_mark_that_kept_numbers_as_strings_is_named():
    assert "beside '-'" in refusal(table(["1.5", "2.5", "-", "3", "4.25", "7"]))


def test_a_long_shuffled_row_number(monkeypatch):
    monkeypatch.setattr("naivebayes.inputs.identifiers.MAX_COMPARED", 50)
    assert "row number" in refusal(iter(table(shuffled(range(9000)))))


def test_the_labels_left_in_a_small_table_are_warned_of_and_then_refused(golf):
    labels, model = [row["Play"] for row in golf], nb.NaiveBayes()
    with pytest.warns(UserWarning, match="'Play' equals the label"):
        model.partial_fit(golf[:9], labels[:9])
    with pytest.raises(ValueError, match=re.escape("ignore=['Play']")):
        model.partial_fit(golf[9:], labels[9:])


def test_a_label_of_many_classes_left_among_the_features():
    rows = [{"digit": n % 10, "ink": n / 7} for n in range(20)]
    assert "'digit' equals the label" in refusal(rows, [row["digit"] for row in rows])


@pytest.mark.parametrize("labels", [[n / 2 for n in range(11)], range(100, 121), range(1, 64, 3)])
def test_a_measurement_is_not_a_class(labels):
    rows = [{"x": "p", "y": label} for label in labels] * 2
    assert "make the labels strings" in refusal(rows)
    as_strings = [{**row, "y": str(row["y"])} for row in rows]
    assert len(nb.NaiveBayes().fit(as_strings, "y").classes) == len(labels)


@pytest.mark.parametrize("labels", [range(100, 120), range(50), range(1, 60, 2)])
def test_whole_numbers_may_be_classes(labels):
    assert nb.NaiveBayes().fit([{"x": "p", "y": y} for y in labels] * 2, "y").classes == [*labels]


def test_a_class_for_each_row_is_warned_of():
    with pytest.warns(UserWarning, match="Most classes have only one row"):
        nb.NaiveBayes().fit([{"x": "p"}] * 11, list("abcdefghijk"))


def test_swapped_arguments():
    assert "rows come first" in refusal(["good", "bad", "bad", "good"], NOTES)


@pytest.mark.parametrize("other", ["yes", "Yes "])
def test_labels_spelt_two_ways(golf, other):
    assert f"'Yes', {other!r}" in refusal([*golf, {**golf[2], "Play": other}], "Play")


def test_labels_in_another_order_than_their_frame(golf):
    rows = pytest.importorskip("pandas").DataFrame(golf)
    labels = rows.pop("Play").sort_values()
    assert "labels.loc[rows.index]" in refusal(rows, labels)
    model = nb.NaiveBayes().fit(rows, labels.loc[rows.index])
    assert model.frequencies["Outlook"]["Yes"]["Overcast"] == 4


def pasted(message, rows):
    return eval(re.search(r"\[\{'text'.*? in rows\]", message)[0], {"rows": rows})


@pytest.mark.parametrize("tick", [True, 1])
def test_rows_that_list_only_the_words_present(tick):
    rows = [dict.fromkeys(text.split(), tick) for text in ("ripe red", "hard green", "ripe green")]
    labels = ["eat", "wait", "eat"]
    model = nb.NaiveBayes(0).fit(pasted(refusal(rows, labels), rows), labels)
    assert model.likelihoods["text"]["eat"]["ripe"] == F(2, 4)


def test_lists_of_words_that_happen_to_have_one_length():
    rows, labels = [["red", "ripe"], ["ripe", "soft"], ["hard", "green"]], ["eat", "eat", "wait"]
    texts = pasted(refusal(rows, labels, kinds=nb.Multinomial()), rows)
    assert nb.NaiveBayes(0).fit(texts, labels).likelihoods["text"]["eat"]["ripe"] == F(2, 4)
    two_texts = [["hello there", "win cash now"], ["lunch", "at noon"]]
    assert len(nb.NaiveBayes(0, kinds=nb.Multinomial()).fit(two_texts, [0, 1]).likelihoods) == 2


@pytest.mark.parametrize("names", [["d1", "d2", "d3"], [1, 2, 3]])
def test_the_fix_for_word_counts_leaves_out_the_names_of_the_rows(names):
    rows = [{"doc": name, "sun": 2, "ice": n, "y": "a"} for n, name in enumerate(names)]
    texts = pasted(refusal(rows, kinds=nb.Multinomial()), rows)
    assert texts[1] == {"text": {"sun": 2, "ice": 1}, "y": "a"}


def test_pairs_of_features_and_a_label():
    rows = [({"wet": True}, "in"), ({"wet": False}, "out")]
    code = re.search(r"fit\(.*\)", refusal(rows, 1))[0]
    assert eval(f"nb.NaiveBayes().{code}", {"nb": nb, "rows": rows}).predict({"wet": 0}) == "out"


def test_the_lines_of_a_table():
    assert "nb.read_csv" in refusal(["sky,y", "sun,a", "rain,b"])


def test_the_fix_for_word_counts_leaves_out_what_is_ignored():
    rows = [{"sun": 2, "doc": 101, "y": "a"}, {"sun": 0, "doc": 205, "y": "b"}]
    message = refusal(rows, kinds=nb.Multinomial(), ignore=["doc"])
    assert (
        pasted(message, rows)[0] == {"text": {"sun": 2}, "y": "a"} and "remove ignore=" in message
    )


def test_a_class_for_each_row_does_not_make_every_column_a_leak():
    assert "'x'" not in refusal([{"x": n * 7 % 40 + 0.5, "y": n / 8} for n in range(40)])


@pytest.mark.parametrize("name", ["studentid", "ID of shop", "Roll Number"])
def test_a_name_may_show_a_row_number_with_wide_gaps(name):
    rows = [{name: row.pop("x"), **row} for row in table(range(1000, 9000, 800))]
    assert f"ignore=[{name!r}]" in refusal(rows)
    assert name in nb.NaiveBayes().fit(rows[:9], "y").likelihoods


def test_a_column_of_counts_beside_codes_and_one_beside_a_measurement():
    rows = [{"size": n % 3, "Total": n * n + 2, "y": "ab"[n % 2]} for n in range(6)]
    assert "weights='Total'" in refusal(rows)
    measured = [{**row, "size": row["size"] + 0.5} for row in rows]
    assert "Total" in nb.NaiveBayes().fit(measured, "y").likelihoods


def test_a_line_that_is_no_row_is_refused_and_the_fix_works(golf):
    rows = [*golf, dict(zip(golf[0], ["Table", "4:", "the", "golf", "days"], strict=True))]
    message = refusal(rows, "Play")
    assert "class 'days' in one row only: 'Table', '4:', 'the', 'golf'" in message
    assert eval(f"nb.NaiveBayes({message.partition('a row: ')[2]})").fit(rows, "Play").classes
    assert nb.study.diagnose(rows, "Play")[0].kind == "stray_line"
    rows[-1]["Temp"] = "Cool"  # now it shares a value with other rows
    assert "days" in nb.NaiveBayes().fit(rows, "Play").classes


@pytest.mark.parametrize(
    ("rows", "place"),
    [
        ([["Golf", "days"], ["sky", "y"], ["sun", "a"]], "row 2 (index 1), column 1"),
        ([{"Day": name, "D1": "p"} for name in "uvwxy"], "row 5 (index 4), column 'Day'"),
    ],
)
def test_a_target_that_is_a_cell(rows, place):
    assert place in refusal(rows) and "on its side" in refusal(rows)


def test_the_fix_for_ids_and_nothing_else():
    words = [[letter * 4] for letter in "abcdefghijkl"]
    assert "To use it: kinds={0: nb.Multinomial()}" in refusal(words, list("ab" * 6))
    dates = [[f"2020-01-{day}"] for day in range(10, 22)]
    assert "Multinomial" not in refusal(dates, list("ab" * 6))


def test_an_id_in_a_batch_of_one_row():
    row = {"user_id": 7, "sky": "sun", "y": "a"}
    with pytest.raises(ValueError, match=re.escape("ignore=['user_id']")):
        nb.NaiveBayes().partial_fit([row], "y")
    assert list(nb.NaiveBayes(ignore=["user_id"]).partial_fit([row], "y").likelihoods) == ["sky"]
