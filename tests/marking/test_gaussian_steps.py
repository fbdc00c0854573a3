"""Means, variances and densities as steps. The eggs are made up, and worked by hand.

Hens: 52, 55, 61 have the mean 168/3 = 56, and the variance (16 + 1 + 25)/2 = 21.
Ducks: 68, 70, 75, 79 have the mean 292/4 = 73, and the variance (25 + 9 + 4 + 36)/3 = 24.67.
"""

import random
import re
from statistics import NormalDist

import pytest

import naivebayes as nb

EGGS = {"g": [52, 55, 61, 68, 70, 75, 79], "shell": list("bbwwwbw"), "y": [*"HHHDDDD"]}
MODEL = nb.NaiveBayes().fit(EGGS, "y")
ROW = {"g": 63}


def density(mean, variance):
    return f"{NormalDist(mean, variance**0.5).pdf(63):.4g}"


def of_hens(hint=False, factors=None, **numbers):
    steps = {step: {"g": {"H": number}} for step, number in numbers.items()}
    return nb.check(MODEL, ROW, **steps, factors=factors and {"H": [factors]}, hint=hint)


def test_densities_shows_every_number():
    text = repr(MODEL.explain(ROW).densities())
    for part in ("168/3 = 56", "42/2 = 21", "sqrt(21) = 4.5826", "292/4 = 73", "74/3 = 24.667"):
        assert part in text
    assert "1/sqrt(2 pi x 21) x e^(-(63 - 56)^2 / (2 x 21)) = 0.02711" in text
    assert ".densities()" in repr(MODEL.explain(ROW))
    assert "no Gaussian mean" in repr(MODEL.explain({"shell": "b"}).densities())


def test_numbers_that_were_stated_or_filled_in_say_so():
    stated = nb.NaiveBayes.from_probabilities("uniform", {"g": {"H": {"mean": -2, "stdev": 3}}})
    text = repr(stated.explain(ROW).densities())
    assert "as stated" in text and "(63 - (-2))^2 / (2 x 9)" in text and "sum" not in text
    filled = nb.NaiveBayes().fit([{"g": 60}, {"g": 62}, {"g": 70}], list("HHD"))
    assert "No spread" in repr(filled.explain(ROW).densities())


@pytest.mark.parametrize("seed", range(30))
def test_the_printed_formula_gives_the_density(seed):
    draw = random.Random(seed)
    unit, centre = draw.choice([1e-9, 0.01, 1, 1e200]), draw.choice([0, -7, 1e7])
    model = nb.NaiveBayes().fit([[unit * draw.gauss(centre, 1)] for _ in range(5)], ["k"] * 5)
    mean, stdev = model.likelihoods[0]["k"]
    row = [mean + draw.choice([0.3, -2, 20]) * stdev]
    formula = re.search(r"= (1/sqrt.*) = ", repr(model.explain(row).densities()))[1]
    assert nb.check(model, row, factors={"k": formula}).close


@pytest.mark.parametrize(
    ("numbers", "marks"),
    [
        ({"means": "168/3", "variances": 21, "stdevs": 4.6}, "right right right"),
        ({"stdevs": "4.58", "factors": density(56, 4.58**2)}, "right follows"),
        ({"stdevs": 4.5}, "follows"),
        ({"stdevs": 5}, "wrong"),
        ({"stdevs": "sqrt(21)"}, "right"),
        ({"means": 55, "variances": 22.5, "stdevs": 4.74}, "wrong follows follows"),
        ({"means": 55, "variances": 22.5, "factors": density(55, 22.5)}, "wrong follows follows"),
        ({"means": 55, "factors": density(55, 21)}, "wrong follows"),
        ({"means": 55, "factors": density(54, 21)}, "wrong wrong"),
        ({"variances": 14, "factors": density(56, 14)}, "wrong follows"),
        ({"variances": 6, "factors": density(56, 36)}, "wrong follows"),
        ({"variances": 21, "factors": density(56, 441)}, "right wrong"),
        ({"means": -56, "variances": 0, "factors": density(56, 21)}, "wrong wrong right"),
        ({"means": "1e300", "variances": "1e-900", "stdevs": -1, "factors": 0.5}, "wrong " * 4),
    ],
)
def test_each_step_follows_from_the_one_before(numbers, marks):
    assert list(of_hens(**numbers).steps.values()) == marks.split()


def test_with_no_factors_a_score_follows_from_the_students_own_density():
    score = 3 / 7 * NormalDist(55, 21**0.5).pdf(63)
    verdict = nb.check(MODEL, ROW, means={"g": {"H": 55}}, scores={"H": f"{score:.3g}"})
    assert verdict.steps == {"means": "wrong", "scores": "follows"}


@pytest.mark.parametrize(
    ("numbers", "cause"),
    [
        ({"variances": 14}, "is 21, and you have 14.*by n, not n - 1"),
        ({"variances": 4.58}, "standard deviation for the variance"),
        ({"stdevs": 21}, "variance for the standard deviation"),
        ({"factors": density(56, 441)}, "variance as the standard deviation"),
        ({"factors": density(56, 21**0.5)}, "standard deviation as the variance"),
        ({"factors": density(56, 14)}, "by n, not n - 1"),
    ],
)
def test_a_usual_mistake_is_named(numbers, cause):
    assert re.search(cause, *of_hens(**numbers).causes)


def test_a_hint_gives_no_number_away():
    assert not re.search("56|21", repr(of_hens(hint=True, means=50, variances=30)))


@pytest.mark.parametrize(
    ("means", "message"),
    [
        ({"shell": {"H": 1}}, "no Gaussian column 'shell'"),
        ({"H": 56}, "column -> class -> number"),
        ({"g": {"goose": 1}}, "no class 'goose'"),
        ({"g": {"H": "-inf"}}, "not a number"),
        ({"g": {}}, "has no number"),
    ],
)
def test_what_cannot_be_marked(means, message):
    with pytest.raises((ValueError, TypeError), match=message):
        nb.check(MODEL, ROW, means=means)
