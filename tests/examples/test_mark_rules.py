"""What one question earns. Every expected mark is worked by hand from the paper's table."""

import math
from fractions import Fraction as F

import pytest

import naivebayes as nb
from examples.exercise.questions import Question
from examples.mark.awarding import mark_question
from examples.mark.scripts import Script
from examples.mark.typed import add_line
from examples.problems import Problem

COLUMNS = ["prior", "mean", "variance", "factors", "score", "probability", "prediction"]


def marker(kind, rows, query, smoothing, right):
    """Return a function that marks the right answer with some cells changed, as in `a_prior=`."""
    model = nb.NaiveBayes(smoothing).fit(rows, "class")

    def mark(**changes):
        lines = {k: dict(zip(COLUMNS, line.split("|"), strict=True)) for k, line in right.items()}
        for name, cell in changes.items():
            label, column = name.split("_")
            lines[label][column] = cell
        script = Script(Question(Problem("", rows, "", model, query), kind, 0))
        for label, cells in lines.items():
            add_line(script, label, cells)
        return mark_question(script)

    return mark


WORDS = marker(
    "text",
    [{"text": t, "class": k} for t, k in [("x x y", "a"), ("x z", "a"), ("y z z", "b")]],
    "x x y z",
    1,
    {"a": "2/3|||(4/8)^2 x 2/8 x 2/8|-1.982|0.87|a", "b": "1/3|||1/6 1/6 2/6 3/6|-2.812|0.13|"},
)
NUMBERS = marker(
    "numbers",
    [{"x": x, "class": k} for x, k in zip((48, 50, 52, 51, 54, 57), "aaabbb", strict=True)],
    {"x": 51},
    0,
    {"a": "1/2|50|4|0.1760|0.0880|0.69|a", "b": "1/2|54|9|0.0807|0.0403|0.31|"},
)
NO_WORK = dict.fromkeys(["a_score", "a_probability", "b_probability"], "")
BLANKS = 3  # what NO_WORK loses


@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        ({}, 0),
        ({"a_factors": "4/9 x 4/9 x 2/8 x 2/8", **NO_WORK}, F(2, 3) + BLANKS),
        ({"a_factors": "4/8 x 2/8 x 2/8", **NO_WORK}, F(2, 3) + BLANKS),
        ({"a_factors": "1/4 x 1/4 x 1/4"}, 0),
        ({"a_factors": "(4/8)^2 x (2/8)^2 x 0.9 x 0.9", **NO_WORK}, F(4, 3) + BLANKS),
        ({"a_factors": "0.9 x 0.1 x 0.7 x 0.3 x 0.2 x 0.6", **NO_WORK}, F(5, 2) + BLANKS),
        ({"a_factors": ""}, 2),
        ({"a_prior": "", "b_probability": ""}, 0),
        ({"a_prior": "", "b_prior": ""}, 1),
        ({"a_prior": "", "b_prior": "", "a_factors": "2/3 x (1/2)^2 x (1/4)^2"}, 0),
        ({"a_probability": "0.70", "b_probability": "0.30"}, 1),
        ({"a_probability": "70", "b_probability": "30"}, 1),
        ({"a_probability": "0.70", "b_probability": "0.20"}, 2),
        ({"a_probability": "0.70", "b_probability": ""}, 2),
        ({"a_prediction": "", "b_prediction": "A"}, 0),
        ({"a_prediction": "b"}, 1),
        ({"a_prediction": "b", "a_probability": "0.13", "b_probability": "0.87"}, 1),
    ],
)
def test_a_question_on_words(changes, lost):
    assert WORDS(**changes).mark == 10 - lost


def test_a_prior_that_is_left_out_may_be_1_minus_a_wrong_one():
    scores = {"a_score": "-2.107", "b_score": "-2.635"}  # 1/2 x 1/64, and 1/2 x 1/216
    result = WORDS(a_prior="1/2", b_prior="", **scores, a_probability="0.77", b_probability="")
    assert result.mark == 9


@pytest.mark.parametrize(
    ("mean", "variance", "density", "lost"),
    [
        ("50.04", "4", "0.1760", F(1, 2)),
        ("150/3", "8/2", "0.1760", 0),
        ("49", "5.5", "0.1183", F(1, 2)),  # the variance is from the student's own mean
        ("49", "4", "0.1210", F(1, 2)),
        ("49", "", "0.1183", 1),
        ("49", "5.5", "0.1760", F(1, 2)),  # the density is the true one
        ("49", "5.5", "0.1500", F(3, 2)),
        ("50", "2.7", "0.2017", F(1, 2)),  # over n, as written
        ("50", "2.7", "0.2025", F(1, 2)),  # and unrounded
        ("50", "2", "0.1760", F(1, 2)),  # the standard deviation
        ("50", "3", "0.1258", F(1, 2)),  # a wrong one
        ("50", "4", "0.0967", 1),  # the right variance, used as the standard deviation
        ("1e200", "4", "0.1760", F(1, 2)),
        ("1e40", "1e-40", "0.1760", 1),
        ("-50", "-4", "0.1760", 1),
        ("50", "0", "0.1760", F(1, 2)),
    ],
)
def test_a_density_follows_from_the_students_own_gaussian(mean, variance, density, lost):
    score = float(density) / 2
    share = score / (score + 0.0403)
    later = {"a_score": f"{score:.4f}", "a_probability": f"{share:.2f}", "b_probability": ""}
    assert NUMBERS(a_mean=mean, a_variance=variance, a_factors=density, **later).mark == 10 - lost


def test_a_score_follows_from_a_wrong_mean_when_the_density_is_blank():
    result = NUMBERS(a_mean="49", a_factors="", a_score="0.0605", a_probability="0.60")
    assert [x.step for x in result.mistakes()] == ["means"]


def test_the_variance_over_n_is_named():
    [mistake] = NUMBERS(a_variance="2.67").mistakes()
    assert "by n, not n - 1" in mistake.slip and "is 4, and you have 2.67" in mistake.cause


def test_no_cause_speaks_of_the_arguments_of_check():
    result = WORDS(a_factors="", a_score="-4.56", b_score="", a_probability="0.5")
    assert result.mistakes() and not any("=" in each.cause for each in result.mistakes())


DATES = ["3/5/2026", "03/05/26", "5-Mar", "2026-03-05", "2026/3/5", "05.03.2026", "46086"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, date) for name in ("a_prior", "a_factors", "a_mean") for date in DATES),
        ("a_score", "-2.43"),
        ("a_variance", "-inf"),
        ("a_probability", "1/0"),
        ("a_prediction", "c"),
        ("b_prediction", "b"),
        ("a_marks", "7/10"),
        ("a_marks", "11"),
    ],
)
def test_what_is_left_to_the_teacher(name, cell):
    result = NUMBERS(**{name: cell})
    assert result.mark is None and f"'{cell}'" in result.obstacles[0]


def test_a_mean_where_there_is_none_may_be_a_shifted_line():
    assert WORDS(a_mean="1/64").mark is None


def later(a_score, b_score):
    """Return the cells that follow from two scores."""
    share = float(a_score / (a_score + b_score))
    return {
        "a_score": f"{math.log10(a_score):.3f}",
        "b_score": f"{math.log10(b_score):.3f}",
        "a_probability": f"{share:.2f}",
        "b_probability": f"{1 - share:.2f}",
    }


def with_factors(a, b):
    """Mark WORDS with these factors for x, y and z, and right arithmetic after them."""
    products = {}
    scores = []
    for label, prior, factors in [("a", F(2, 3), a), ("b", F(1, 3), b)]:
        x, y, z = factors.split()
        products[f"{label}_factors"] = f"({x})^2 x {y} x {z}"
        scores.append(prior * F(x) ** 2 * F(y) * F(z))
    return WORDS(**products, **later(*scores), a_prediction="ab"[scores[1] > scores[0]])


@pytest.mark.parametrize(
    ("a", "b", "lost"),
    [
        ("4/9 2/9 2/9", "1/6 2/6 3/6", F(2, 3)),
        ("4/9 2/9 2/9", "1/7 2/7 3/7", F(2, 3)),
        ("4/9 2/9 2/9", "1/11 2/11 3/11", F(4, 3)),
        ("4/9 2/9 2/9", "1/7 2/7 5/7", F(4, 3)),
        ("5/11 3/11 3/11", "2/9 3/9 4/9", 2),  # smoothing 2
        ("5/11 3/11 9/11", "2/9 3/9 4/9", 2 + F(2, 3)),
    ],
    ids=["total", "vocabulary", "two totals", "and a count", "slip", "slip and count"],
)
def test_wrong_factors_with_one_cause_cost_once(a, b, lost):
    assert with_factors(a, b).mark == 10 - lost


def test_invented_factors_earn_nothing_later():
    result = with_factors("0.1 0.7 0.9", "0.9 0.6 0.8")
    assert result.mark == 1 and result.is_invented


def test_a_third_of_the_factors_is_not_invention():
    assert with_factors("4/8 0.7 0.9", "1/6 0.6 0.8").mark == 10 - F(8, 3)


def test_right_answers_with_no_factors_are_not_invention():
    result = WORDS(a_factors="", b_factors="")
    assert result.mark == 6 and not result.is_invented


def test_the_zeros_that_a_spreadsheet_adds_do_not_count():
    assert NUMBERS(b_score="4.00E-02").mark == 10


def test_a_product_that_is_written_another_way():
    assert WORDS(a_factors="(4 x 4 x 2 x 2)/(8 x 8 x 8 x 8)").mark == 10
    assert NUMBERS(a_factors="0.1995 x 0.8825").mark == 10
