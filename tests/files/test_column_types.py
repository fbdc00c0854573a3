import re

import pytest

import naivebayes as nb


@pytest.mark.parametrize(
    "cells",
    [["007", "12"], ["2024-01-31", "2024-02-01"], ["TRUE", "False"], ["A1", "2", "B3", "C"]],
)
def test_what_only_looks_like_a_number_stays_text(read, cells):
    rows = read("x,y\n" + "".join(f"{cell},z\n" for cell in cells))
    assert [row["x"] for row in rows] == cells


@pytest.mark.parametrize(
    ("cells", "named"),
    [
        (["$475", "$12"], "$475"),
        (["10%", "5%"], "10%"),
        (["755", "1,200"], "1,200"),
        (["755", "1.318"], "1.318"),
        (["755", "47 500"], "47 500"),
        ([*"12345678", "unknown"], "unknown"),
        (["1", "1e999"], "1e999"),
        (["13", "１２", "14"], "１２"),
        (["13", "１２．５", "14"], "１２．５"),
    ],
)
def test_doubtful_numbers_stay_text_and_a_cell_is_named(read, cells, named):
    with pytest.warns(UserWarning, match=re.escape(f"'{named}' on line {cells.index(named) + 2}")):
        rows = read("x;y\n" + "".join(f"{cell};z\n" for cell in cells))
    assert [row["x"] for row in rows] == cells


@pytest.mark.parametrize(("decimal", "number"), [(".", 1200), (",", 1.2)])
def test_a_stated_decimal_mark_settles_the_doubt(read, decimal, number):
    assert read("x;y\n1,200;z\n", decimal=decimal)[0]["x"] == number


def test_spellings_that_differ_in_case_are_merged_with_a_warning(read):
    text = "a,b\nyes,1\nYes,2\nYes,5\n"
    with pytest.warns(UserWarning, match="merge_case=False"):
        assert [row["a"] for row in read(text)] == ["Yes"] * 3
    assert read(text, merge_case=False)[0]["a"] == "yes"


@pytest.mark.parametrize("cells", [["hid", "hId", "hiD"], ["AA", "Aa", "aa"], ["AaBb", "aabb"]])
def test_case_is_kept_in_genotypes_and_where_a_capital_follows_a_small_letter(cells):
    rows = nb.read_csv("x,y\n" + "".join(f"{cell},1\n" for cell in cells))
    assert [row["x"] for row in rows] == cells


def test_a_capital_after_a_space_is_only_letter_case():
    with pytest.warns(UserWarning, match="'New york' as 'New York'"):
        nb.read_csv("x,y\nNew York,1\nNew York,2\nNew york,3")


@pytest.mark.parametrize("cells", [["0", "1", "2", "more"] * 5, ["OIL 5 L", "TEA 2 KG"] * 5])
def test_a_category_with_digits_in_it_is_no_alarm(read, cells):
    assert [row["x"] for row in read("x,y\n" + "".join(f"{c},z\n" for c in cells))] == cells


@pytest.mark.parametrize("mark", ["??", "？", "？？？"])
def test_question_marks_alone_are_missing_where_one_is(mark):
    text = f"sky,play\nsun,yes\nrain,{mark}\n"
    assert nb.read_csv(text)[1]["play"] is None
    assert nb.read_csv(text, na_values=["NA"])[1]["play"] == mark


@pytest.mark.parametrize("twin", ["cafe\u0301", "caf\u200bé", "CAFÉ\u200b"])
def test_spellings_that_look_alike_are_one_in_a_file_and_in_a_query(twin):
    with pytest.warns(UserWarning, match="merge_case=False"):
        rows = nb.read_csv(f"place,y\ncafé,a\ncafé,a\n{twin},a\nbar,b\n")
    assert nb.NaiveBayes().fit(rows, "y").scores({"place": twin}) == {"a": 0.75, "b": 0}


@pytest.mark.parametrize("bands", [["<30", ">30"], ["1. Yes", "2. No"], ["<1", "1", "2", ">2"]])
def test_bands_that_repeat_have_no_unit(bands):
    rows = nb.read_csv("x,y\n" + "".join(f"{band},{y}\n" for band in bands for y in "ab"))
    assert [row["x"] for row in rows[::2]] == bands


def test_one_slip_among_a_few_codes_is_still_named():
    with pytest.warns(UserWarning, match="'1o' on line 8 is not a number"):
        nb.read_csv("x,y\n" + "0,a\n1,b\n" * 3 + "1o,a\n")


@pytest.mark.parametrize(("form", "unit"), [("{}K", "K"), ("${}", "$"), ("{} %", "%")])
def test_one_unit_in_every_cell_is_taken_off(form, unit):
    numbers = [125, 70, 1.5, 220, 85]
    with pytest.warns(UserWarning, match=re.escape(f"in the unit '{unit}'")):
        rows = nb.read_csv("x,y\n?,z\n" + "".join(f"{form.format(n)},z\n" for n in numbers))
    assert [row["x"] for row in rows] == [None, *numbers]


def test_a_unit_does_not_settle_a_doubt_about_thousands():
    text = "x;y\n" + "".join(f"${n},200;z\n" for n in range(1, 7))
    with pytest.warns(UserWarning, match=r"'\$1,200' on line 2 may be in thousands"):
        assert nb.read_csv(text)[0]["x"] == "$1,200"
    with pytest.warns(UserWarning, match="in the unit"):
        assert nb.read_csv(text, decimal=".")[0]["x"] == 1200
