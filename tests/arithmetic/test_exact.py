import copy
import decimal
import pickle
import statistics
from fractions import Fraction as F

import pytest

import naivebayes as nb


def test_a_ratio_equals_its_fraction_and_prints_uncancelled(model):
    p = model.likelihoods["Temp"]["Yes"]["Cool"]
    assert (p, hash(p)) == (F(1, 3), hash(F(1, 3)))
    for twin in (p, copy.copy(p), copy.deepcopy(p), pickle.loads(pickle.dumps(p))):
        assert (repr(twin), str(twin), f"{twin}") == ("3/9",) * 3


def test_an_exact_answer_behaves_as_a_number(model, day):
    p = model.explain(day).posterior["No"]
    assert (f"{p:.2f}", f"{p:.1%}", f"{p:>9}") == ("0.80", "79.5%", "  486/611")
    assert (round(p, 2), round(p), repr(1 - p)) == (0.80, 1, "125/611")
    assert p * 0.5 == pytest.approx(243 / 611)


@pytest.mark.parametrize(("typed", "meant"), [(0.1, F(1, 10)), (1 / 3, F(1, 3)), (1e-9, F("1e-9"))])
def test_smoothing_means_what_was_typed(golf, typed, meant):
    table = nb.frequency_table(golf, "Outlook", "Play").probabilities(typed)
    assert table["No"]["Overcast"] == meant / (5 + 3 * meant)


def test_the_users_decimal_settings_change_nothing():
    with decimal.localcontext() as context:
        context.prec = 2
        model = nb.NaiveBayes().fit([{"x": 1}, {"x": 2}], ["a", "a"])
    assert model.likelihoods["x"]["a"].stdev == pytest.approx(0.5**0.5, rel=1e-15)


def test_an_exact_number_equals_the_float_nearest_it(model):
    p = model.priors["Yes"]
    assert p == 9 / 14 and p <= 9 / 14 <= p and p != 0.6429 and hash(p) == hash(F(9, 14))
    tiny = nb.normalise({"a": 1, "b": 10**400})["a"]
    assert tiny != 0.0 and tiny > 0.0


def test_the_mean_of_factors_is_their_mean(model, day):
    assert statistics.mean(model.explain(day).factors["No"]) == F(11, 20)
