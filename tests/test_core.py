import ast
import random
import runpy
import shutil
from fractions import Fraction as F

import pytest

import naivebayes as nb
from naivebayes import core


def test_a_copy_that_lies_alone_gives_the_books_answer(tmp_path, golf, day):
    alone = runpy.run_path(str(shutil.copy(core.__file__, tmp_path)))
    answer = alone["posterior"](*alone["fit"](list(golf), "Play"), day)
    assert answer["No"] == pytest.approx(0.795417348609)  # e1071 1.7-13


def test_laplace_smoothing_gives_what_scikit_learn_does(golf, day):
    answer = core.posterior(*core.fit(golf, "Play", smoothing=1), day)
    assert answer["No"] == pytest.approx(0.720066650797)


def test_it_holds_only_functions_each_with_a_doctest():
    with open(core.__file__, encoding="utf-8") as file:
        _, *statements = ast.parse(file.read()).body
    assert {type(statement) for statement in statements} == {ast.FunctionDef}
    assert all(">>>" in ast.get_docstring(function) for function in statements)


@pytest.mark.parametrize("seed", range(20))
def test_the_fast_path_agrees_with_it(seed):
    rng = random.Random(seed)
    rows = [{c: rng.choice("pqr") for c in "aby"} for _ in range(rng.randint(8, 40))]
    smoothing = rng.choice([0, 0.1, 1])
    learnt, model = core.fit(rows, "y", smoothing), nb.NaiveBayes(smoothing).fit(rows, "y")
    for row, answer in zip(rows, model.predict_proba(rows), strict=True):
        assert answer == pytest.approx(core.posterior(*learnt, row))


# For a rainy day, No scores 5/14 x 3/5 and Yes 9/14 x 2/9, until one function is changed.
@pytest.mark.parametrize(
    ("name", "changed", "expected"),
    [
        ("count", lambda cells: dict.fromkeys(cells, 1), F(3, 5)),  # 1/2 x 1/2 against 1/2 x 1/3
        ("share", lambda n, total, *_: (n + 1) / total, F(36, 61)),  # 6 x 4/5 against 10 x 3/9
        ("share", lambda *_: 0.25, F(1, 2)),
        ("multiply", lambda prior, factors: prior + sum(factors), F(603, 1148)),
        ("normalise", lambda scores: scores, F(3, 14)),
    ],
)
def test_the_library_gets_its_numbers_from_it(monkeypatch, golf, name, changed, expected):
    monkeypatch.setattr(core, name, changed)
    model, row = nb.NaiveBayes().fit(golf, "Play"), {"Outlook": "Rainy"}
    assert nb.normalise(model.scores(row))["No"] == model.explain(row).posterior["No"] == expected
    if name == "count":
        assert model.priors["No"] == F(1, 2)


def test_the_printed_products_come_from_it_too(monkeypatch, model, day):
    monkeypatch.setattr(core, "multiply", lambda prior, factors: prior)
    for printed in (repr(model.explain(day)), repr(model.explain(day).equations())):
        assert "0.35714" in printed and "0.36" in printed and "0.80" not in printed
