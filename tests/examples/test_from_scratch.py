"""The plain algorithms for numbers and for text. The data is made up."""

import random

import pytest

import naivebayes as nb
from examples import numbers_from_scratch, text_from_scratch

from .running import run


@pytest.mark.parametrize("seed", range(10))
def test_each_agrees_with_the_library(seed):
    draw = random.Random(seed)
    numbers = [{"a": draw.gauss(5, 2), "b": draw.random(), "y": n % 3} for n in range(15)]
    texts = [{"text": " ".join(draw.choices("pqrstu", k=4)), "y": n % 2} for n in range(9)]
    long_text = {"text": "p q moon " * 900}
    for plain, rows, row in (
        (numbers_from_scratch, numbers, numbers[0]),
        (text_from_scratch, texts, long_text),
    ):
        expected = nb.NaiveBayes().fit(rows, "y").predict_proba(row)
        assert plain.posterior(*plain.fit(rows, "y"), row) == pytest.approx(expected)


def test_each_prints_a_worked_answer():
    assert "hen: mean 56, standard deviation 4.5826" in run("numbers_from_scratch")  # √21
    assert f"P(spam | text) = {375 / 503:.4f}" in run("text_from_scratch")  # as in lesson 6
