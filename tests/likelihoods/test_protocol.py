from fractions import Fraction as F

import pytest

import naivebayes as nb


class Coin(nb.Kind):
    """A cell is a string of tosses, such as "HHT"."""

    def count(self, cells):
        return {side: "".join(cells).count(side) for side in "HT"}

    def estimate(self, table, smoothing):
        return table.probabilities(smoothing)

    def factors(self, column, cell, likelihoods):
        if cell.strip("HT"):
            raise ValueError("a toss is H or T.")
        for side in set(cell):
            yield nb.Factor(side, likelihoods.by_class(side), power=cell.count(side))
        if len(cell) > 5:
            yield UserWarning("That is a lot of tosses.")


@pytest.fixture
def coins():
    model = nb.NaiveBayes(kinds={"tosses": Coin()})
    model.fit([{"tosses": "HH"}, {"tosses": "HT"}], ["bent", "fair"])
    return model.partial_fit([{"tosses": "HT"}, {"tosses": "TH"}], ["bent", "fair"])


def test_a_students_kind_works_everywhere(coins):
    # (3/4)^2 against (1/2)^2
    assert coins.explain("HH").posterior["bent"] == F(9, 13)
    assert coins.predict_proba(["HH"])[0]["bent"] == pytest.approx(9 / 13)
    assert nb.check(coins, "HH", {"bent": "9/13"}).correct
    assert "Coin" in repr(coins)


def test_its_complaints_and_warnings_reach_the_user(coins):
    with pytest.raises(ValueError, match=r"row 2 \(index 1\), column 'tosses': a toss"):
        coins.predict(["H", "X"])
    with pytest.warns(UserWarning, match="a lot"):
        coins.predict("HHHHHH")


def test_predict_uses_the_factors_of_a_subclass():
    class Deaf(nb.Gaussian):
        def factors(self, column, cell, likelihoods):
            yield from ()

    model = nb.NaiveBayes(kinds={"x": Deaf()}).fit([{"x": x} for x in (1, 2, 9)], list("aab"))
    assert model.predict_proba([{"x": 9}])[0]["a"] == pytest.approx(2 / 3)


@pytest.mark.parametrize(("kind", "cells"), [(nb.Gaussian, [1, 2, 4, 9]), (nb.Multinomial, "pqqr")])
def test_a_subclass_that_changes_nothing_keeps_the_fast_path(kind, cells, monkeypatch):
    class Same(kind):
        pass

    rows = [{"x": cell} for cell in cells]
    model = nb.NaiveBayes(1, kinds=Same()).fit(rows, list("aabb"))
    monkeypatch.setattr(nb.Factor, "__new__", None)  # the slow path makes a factor for each cell
    assert model.predict([rows[0], rows[-1]]) == ["a", "b"]
