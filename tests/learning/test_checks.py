"""Each doubt is said once, its mend works when pasted, and sound rows raise none."""

import random
import re
from fractions import Fraction as F

import pytest

import naivebayes as nb


def warning_of(model, rows, target):
    with pytest.warns(UserWarning) as caught:
        model.fit(rows, target)
    assert len(caught) == 1
    return str(caught[0].message)


def pasted(message, setting):
    """The model that the message's setting makes."""
    code = re.search(rf"{setting}=.*", message)[0]
    return eval(f"nb.NaiveBayes({code})", {"nb": nb})


def test_a_flag_written_as_0_and_1_is_named_by_fit_the_working_check_and_diagnose(golf, day):
    rows, day = [{**row, "Windy": int(row["Windy"])} for row in golf], {**day, "Windy": 1}
    model = nb.NaiveBayes(kinds={"Temp": nb.Categorical(values=["Hot"])})
    message = warning_of(model, rows, "Play")
    assert "'Windy' holds only 0, 1" in message
    assert "'Windy' holds only 0, 1" in model.explain(day).notes[0]
    assert "'Windy' holds only 0, 1" in nb.check(model, day, {"No": 0.7954}).causes[-1]
    assert ("coded", ("Windy",)) in [(f.kind, f.columns) for f in nb.study.diagnose(rows, "Play")]
    mended = pasted(message, "kinds").fit(rows, "Play")
    assert mended.explain(day).posterior["No"] == F(486, 611)
    assert list(mended.frequencies["Temp"].vocabulary) == ["Hot", "Cool", "Mild"]


@pytest.mark.parametrize("others", [{}, {"ink": 0.5}])
def test_hundreds_of_coded_columns_get_one_short_mend(others):
    rng = random.Random(0)
    pixels = [{f"dot{c}": int(c > 50 and rng.random() < 0.5) for c in range(400)} for _ in "x" * 20]
    rows = [{**row, **{c: rng.random() for c in others}} for row in pixels]
    model = nb.NaiveBayes()
    message = warning_of(model, rows, list("ab" * 10))
    assert len(message) < 500 and len(model.explain(rows[0]).notes) < 5
    mended = pasted(message, "kinds").fit(rows, list("ab" * 10))
    assert mended.likelihoods["dot399"]["a"][1] == F(sum(row["dot399"] for row in rows[::2]), 10)


def test_a_pandas_category_of_integers_is_a_code():
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"zone": pandas.Categorical([8, 1, 5, 2, 9, 4, 7, 3])})
    assert "is a pandas category" in warning_of(nb.NaiveBayes(), frame, list("ab" * 4))


def test_the_answer_among_the_clues(golf, day):
    labels = [row["Play"] for row in golf]
    message = warning_of(nb.NaiveBayes(ignore=["Temp"]), golf, labels)
    assert "'Play' equals the label in every row" in message
    mended = pasted(message, "ignore").fit(golf, labels)
    assert list(mended.likelihoods) == ["Outlook", "Humidity", "Windy"]


def test_a_measurement_as_the_target(penguins):
    model = nb.NaiveBayes(features=["island"])
    assert "different labels" in warning_of(model, penguins[4:24], "bill_length_mm")


@pytest.mark.parametrize("twin", ["yes", "Yes "])
def test_labels_spelt_two_ways(golf, twin):
    message = warning_of(nb.NaiveBayes(), [*golf, {**golf[2], "Play": twin}], "Play")
    assert f"'Yes' and {twin!r}" in message


def test_labels_in_another_order_than_their_frame(golf):
    pandas = pytest.importorskip("pandas")
    rows = pandas.DataFrame(golf)
    labels = rows.pop("Play").sort_values()
    assert "labels.loc[rows.index]" in warning_of(nb.NaiveBayes(), rows, labels)
    model = nb.NaiveBayes().fit(rows, labels.loc[rows.index])
    assert model.frequencies["Outlook"]["Yes"]["Overcast"] == 4


def test_sentences_in_a_column_that_is_not_called_text(mail):
    rows = [{"body": text} for text in mail[0]]
    message = warning_of(nb.NaiveBayes(), rows, mail[1])
    assert pasted(message, "kinds").fit(rows, mail[1]).frequencies["body"]["spam"]["free"] == 3


@pytest.mark.parametrize("tick", [True, 1])
def test_rows_that_list_only_the_words_present(tick):
    rows = [dict.fromkeys(text.split(), tick) for text in ("ripe red", "hard green", "ripe green")]
    labels = ["eat", "wait", "eat"]
    mend = warning_of(nb.NaiveBayes(), rows, labels).rpartition(" text: ")[2]
    model = nb.NaiveBayes().fit(eval(mend, {"rows": rows}), labels)
    assert model.likelihoods["text"]["eat"]["ripe"] == F(2, 4)


@pytest.mark.parametrize(
    "cells",
    [
        [1, 2, 3, 4, 5, 6, 7] * 3,  # too many values for a code
        [0.5, 1.5] * 4,
        [3, 1, 2, 1, 2],  # too few cells to tell
        ["0", "1", "2", "more"] * 3,
        [f"{day} May 2021" for day in range(1, 7)],
        ["not at all", "a great deal"] * 4,
        [True, None, True, True],
    ],
)
def test_sound_columns_raise_no_doubt(cells):
    model = nb.NaiveBayes().fit([{"x": x} for x in cells], ["ab"[n % 2] for n in range(len(cells))])
    assert list(model.likelihoods) == ["x"]


def test_a_doubt_is_not_repeated_for_each_batch():
    rows, labels = [{"x": x} for x in (0, 1, 1, 0)], list("aabb")
    model = nb.NaiveBayes()
    warning_of(model, rows, labels)
    assert model.partial_fit(rows, labels).priors["a"] == F(4, 8)


@pytest.mark.parametrize(
    "days",
    [range(5), range(1, 9), [f"D{n}" for n in range(1, 9)], [f"day {n:02}" for n in range(5)]],
)
def test_a_small_table_that_keeps_its_row_numbers(golf, days):
    rows = [{"Day": day, **row} for day, row in zip(days, golf, strict=False)]
    assert "ignore=['Day']" in warning_of(nb.NaiveBayes(), rows, "Play")
    assert ("identifier", ("Day",)) in [each[:2] for each in nb.study.diagnose(rows, "Play")]


@pytest.mark.parametrize(
    "cells",
    [
        [1, 2, 3, 4],
        [2, 3, 4, 5, 6],
        [0, 1, 2, 3, 5],
        [-1, 1, 2, 3, 4],
        [-2, -1, 0, 1, 2],
        ["A1", "B2", "A3", "A4", "A5"],
        ["Q1", "Q2", "Q3", "Q4", "Q5", "Q1"],
        ["v2", "v3", "v4", "v5", "v6"],
    ],
)
def test_what_does_not_count_the_rows(golf, cells):
    rows = [{"x": cell, **row} for cell, row in zip(cells, golf, strict=False)]
    assert "x" in nb.NaiveBayes().fit(rows, "Play").likelihoods


def test_a_measurement_that_repeats_is_no_class_either_but_whole_numbers_may_be():
    rows = [{"x": "p"}] * 44
    assert "11 different labels" in warning_of(
        nb.NaiveBayes(), rows, [n / 2 for n in range(11)] * 4
    )
    assert len(nb.NaiveBayes().fit(rows, [float(n) for n in range(11)] * 4).classes) == 11
