"""Answers handed in a step at a time. Each expected number is worked by hand."""

import math
import random
import tracemalloc
from fractions import Fraction as F

import pytest

import naivebayes as nb

NO, YES = ["3/5", "1/5", "4/5", "3/5"], ["2/9", "3/9", "3/9", "3/9"]


@pytest.fixture
def mark(model, day):
    return lambda *answer, **steps: nb.check(model, day, *answer, **steps)


@pytest.fixture
def mails():
    """Spam has 4 words, 3 of them different, and ham has 2. The vocabulary is 4."""
    return ["win cash", "win now", "lunch now"], ["spam", "spam", "ham"]


def test_every_step_in_the_order_of_the_working(mark):
    verdict = mark(
        {"Yes": "20%"},
        prediction="no",
        log_scores={"Yes": -7.562},  # log2 of 1/189
        base=2,
        scores={"No": "18/875"},
        likelihoods={"No": 0.0576},
        factors={"Yes": [0.33, 1 / 3, F(2, 9), "0,333"]},
        priors={"No": 0.36},
    )
    order = "priors factors likelihoods scores log_scores posterior prediction"
    assert list(verdict.steps) == order.split()
    assert verdict and verdict.causes == [] and repr(verdict).startswith("Correct")


def test_a_wrong_prior_is_carried_through_every_later_step(mark):
    # 1/10 x 36/625 = 0.00576, against 9/10 x 2/243 = 0.00741
    verdict = mark(
        {"No": 0.44},
        priors={"No": 0.1, "Yes": 0.9},
        scores={"No": 0.00576},
        log_scores={"No": -5.157},
        prediction="Yes",
    )
    assert list(verdict.steps.values()) == ["wrong", *["follows"] * 4]
    assert [cause.split(" is ")[0] for cause in verdict.causes] == ["P(No)", "P(Yes)"]


def test_each_class_is_carried_from_its_own_latest_step(mark):
    # 0.01 against 9/14 x 2/9 x 3/9 x 3/9 x 6/9 = 0.01058
    verdict = mark({"No": 0.486}, factors={"Yes": [*YES[:3], "6/9"]}, scores={"No": 0.01})
    assert verdict.steps == {"factors": "wrong", "scores": "wrong", "posterior": "follows"}


def test_a_student_who_slipped_may_still_round(mark):
    # 0.0137 and 0.0053 become 0.014 and 0.005.
    assert mark({"No": 0.737}, factors={"No": [*NO[:3], "2/5"]}).steps["posterior"] == "follows"


@pytest.mark.parametrize(
    ("factor", "advice"),
    [
        ("2/12", "count the numerator"),
        ("(1+1)/(9+3)", "count the numerator"),
        ("3/10", "count the denominator"),
        ("(2+1)/(9+1)", "count the denominator"),
        ("2/9", "both the numerator and"),
    ],
)
def test_the_part_of_a_fraction_that_is_wrong(golf, factor, advice):
    model = nb.NaiveBayes(1).fit(golf, "Play")
    [cause] = nb.check(model, {"Outlook": "Rainy"}, factors={"Yes": [factor]}).causes
    assert cause.startswith("P(Outlook=Rainy | Yes) is (2+1)/(9+3) = 3/12") and advice in cause


@pytest.mark.parametrize(
    ("factors", "blamed"),
    [
        (["3/7", "3/7", "1/7"], ["win", "win", "lunch"]),  # the class's own vocabulary
        (["3/6", "1/6", "3/6"], ["win", "lunch", "win"]),  # divided by its documents
        (["2/4", "2/4", "1/8"], ["win", "win"]),  # only the zero was smoothed
        (["1/8", "3/8"], ["win"]),  # a repeated word counted once
    ],
)
def test_slips_with_words_are_found_from_the_factors(mails, factors, blamed):
    verdict = nb.check(nb.NaiveBayes(1).fit(*mails), "win win lunch", factors={"spam": factors})
    assert [cause.split("'")[1] for cause in verdict.causes] == blamed


def test_bernoullis_absent_words_are_each_missed(mails):
    model = nb.NaiveBayes(1, kinds=nb.Bernoulli()).fit(*mails)
    verdict = nb.check(model, "win lunch", factors={"spam": ["3/4", "1/4"]})
    assert verdict.causes == [f"P(no '{word}' | spam) is left out." for word in ("cash", "now")]


def test_of_equal_factors_any_may_be_the_one_left_out(mark):
    [cause] = mark(factors={"No": NO[:3]}).causes
    assert cause == "One of P(Outlook=Rainy | No), P(Windy=True | No) is left out."


@pytest.mark.parametrize(
    ("product", "score", "causes"),
    [
        ("5/14 x 3/5 x 1/5 x 4/5 x 3/5", 0.0206, []),
        ("3/5 x 1/5 x 4/5 x 3/5 x 0.357", 0.0206, []),
        ("1/2 x 3/5 x 1/5 x 4/5 x 3/5", 0.0288, ["P(No) is 5/14, and you have 1/2"]),
        ("3/5 x 3/5 x 1/5 x 4/5 x 3/5", 0.0346, ["P(No) is 5/14, and you have 3/5"]),
        ("3/5 x 1/5 x 4/5 x 3/5 x 1/2", 0.0288, ["P(No) is 5/14, and you have 1/2"]),
        ("3/5 x 1/5 x 4/5 x 3/5 x 3/5", 0.0346, ["P(No) is 5/14, and you have 3/5"]),
        ("3/5 x 1/5 x 1/2 x 4/5 x 3/5", 0.0103, ["1/2 is an extra factor for No"]),
        ("5/14 x 3/5 x 4/5 x 3/5", 0.103, ["P(Temp=Cool | No) is left out"]),
        ("3/5 x 5/14 x 4/5 x 3/5", 0.0367, ["P(Temp=Cool | No) is 1/5, and you have 5/14"]),
    ],
)
def test_the_prior_among_the_factors(mark, product, score, causes):
    verdict = mark(factors={"No": product}, scores={"No": score})
    assert [cause.split(".")[0] for cause in verdict.causes] == causes


@pytest.mark.parametrize(
    ("prior", "product", "score", "cause"),
    [
        ("5/14", "3/5 x 1/5 x 4/5 x 3/5 x 1/2", 0.0103, "1/2 is an extra factor"),
        ("5/14", "5/14 x 3/5 x 4/5 x 3/5", 0.103, "P(Temp=Cool | No) is left out"),
        ("1/2", "3/5 x 1/5 x 0.5 x 4/5 x 3/5", 0.0288, "P(No) is 5/14"),
    ],
)
def test_a_prior_of_its_own_and_one_among_the_factors(mark, prior, product, score, cause):
    verdict = mark(priors={"No": prior}, factors={"No": product}, scores={"No": score})
    assert len(verdict.causes) == 1 and verdict.causes[0].startswith(cause)


def test_with_as_many_numbers_as_factors_each_is_one_factor(mails):
    # 2/3 is the prior, and 9/64 is (3/8)^2, but neither stands at an end with the other.
    model, wrong = nb.NaiveBayes(1).fit(*mails), {"spam": ["3/7", "2/3", "9/64"]}
    verdict = nb.check(model, "win win lunch", factors=wrong, scores={"spam": 0.0268})
    assert verdict.steps["scores"] == "follows" and len(verdict.causes) == 3


@pytest.mark.parametrize("product", ["1/2 x 1/4 x 1/6", "1/4 x 1/6 x 1/2", "0.5 x 0.17 x 0.25"])
def test_the_prior_beside_a_word_that_equals_it_and_is_multiplied_out(product):
    model = nb.NaiveBayes(1).fit(["win win now", "lunch"], ["spam", "ham"])  # win is 3/6 of spam
    assert nb.check(model, "win win lunch", factors={"spam": product}).correct


def test_a_factor_that_equals_a_repeated_word_multiplied_out():
    model = nb.NaiveBayes(0).fit(["win win now lunch"], ["k"])  # lunch is 1/4, and so is win^2
    [cause] = nb.check(model, "win win lunch", factors={"k": "2/4 x 1/4"}).causes
    assert "'win'" in cause and "too few times" in cause
    assert nb.check(model, "win win lunch", factors={"k": "1/4 x 1/4"}).correct


def test_rounded_factors_in_another_order_are_not_paired_by_chance():
    tables = {c: {"k": {True: p}} for c, p in zip("ab", ("0.336", "0.33"), strict=True)}
    model = nb.NaiveBayes.from_probabilities("uniform", tables)
    assert nb.check(model, dict.fromkeys("ab", True), factors={"k": [0.33, 0.34]}).correct


def test_a_wrong_prior_that_is_written_twice_costs_one_mark(mark):
    verdict = mark(priors={"No": "1/2"}, factors={"No": ["1/2", *NO]})
    assert verdict.steps == {"priors": "wrong", "factors": "follows"}


@pytest.mark.parametrize(
    ("factors", "expected"),
    [
        ("3/8 x 1/8 x 3/8 x 3/8", "right"),
        ("2/3 x (3/8)³ x 1/8", "right"),
        (["27/512", "1/8"], "right"),
        (["9/64", "1/8", "3/8"], "right"),
        ([0.125, 0.0527], "right"),
        ([0.125, 0.0549], "follows"),  # 0.38^3
        (["27/513", "1/8"], "wrong"),
        ("(3/8)^2 x 1/8", "wrong"),
        ("(3/8)^4 x 1/8", "wrong"),
    ],
)
def test_a_repeated_word(mails, factors, expected):
    model = nb.NaiveBayes(1).fit(*mails)
    verdict = nb.check(model, "win win win lunch", factors={"spam": factors})
    assert verdict.steps == {"factors": expected}
    assert ["'win'" in cause or "extra" in cause for cause in verdict.causes] == (
        [True] if expected == "wrong" else []
    )


def test_many_absent_words_may_be_one_number_or_be_listed():
    words = [f"w{n}" for n in range(60)]
    model = nb.NaiveBayes(1, kinds=nb.Bernoulli()).fit([" ".join(words), "w0"], ["a", "b"])
    for factors in (["2/3"] * 60, "(2/3)^60", ["2/3", "4.08e-11"]):
        assert nb.check(model, "w0", factors={"b": factors}).correct


def test_truncated_factors_are_not_paired_by_chance():
    tables = {c: {"k": {True: p}} for c, p in zip("ab", ("2/3", "0.657"), strict=True)}
    model = nb.NaiveBayes.from_probabilities("uniform", tables)
    assert nb.check(model, dict.fromkeys("ab", True), factors={"k": [0.66, 0.65]}).close


@pytest.mark.parametrize(
    ("density", "expected"),
    [("0.2420", "right"), ("0.399 x 0.607", "follows"), ("0.244", "follows"), ("0.246", "wrong")],
)
def test_a_density_may_be_off_by_1_percent(density, expected):
    model = nb.NaiveBayes.from_probabilities("uniform", {"x": {"k": {"mean": 0, "stdev": 1}}})
    assert nb.check(model, {"x": 1}, factors={"k": [density]}).steps == {"factors": expected}


def test_written_scores_are_not_rounded_again(mark):
    scores = {"No": "0.02057", "Yes": "0.00529"}  # 0.021 and 0.005 would give 0.808
    assert mark({"No": "0.808"}, factors={"No": NO, "Yes": YES}).close
    assert not mark({"No": "0.808"}, scores=scores).close
    assert mark({"No": "0.7990"}, scores=scores).close  # within 1%
    assert not mark({"No": "0.7990"}, prediction="No").close


def test_a_rough_decimal_does_not_take_the_factor_that_an_exact_one_needs():
    tables = {c: {"k": {True: p}} for c, p in zip("abc", ("0.5", "0.326", "0.334"), strict=True)}
    model = nb.NaiveBayes.from_probabilities("uniform", tables)
    assert nb.check(model, dict.fromkeys("abc", True), factors={"k": [0.33, 0.5, 0.326]}).correct


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ({"scores": {"No": 0.0206}}, "right"),
        ({"scores": {"No": 0.0205}}, "follows"),  # 0.020571, cut off
        ({"scores": {"No": 0.0204}}, "follows"),  # within 1%
        ({"scores": {"No": 0.0203}}, "wrong"),
        ({"scores": {"Yes": "0.00"}}, "wrong"),
        ({"priors": {"No": 0.35}}, "follows"),
        ({"priors": {"No": 0.4}}, "wrong"),
        ({"factors": {"No": [0.59, *NO[1:]]}}, "wrong"),  # 0.6 cut off is still 0.6
        ({"likelihoods": {"Yes": 0.00791}}, "follows"),  # 0.22 x 0.33^3
        ({"log_scores": {"No": -3.888}}, "follows"),  # five terms, and -3.8839
        ({"log_scores": {"No": "-3.890"}}, "wrong"),
        ({"log_scores": {"No": -math.inf}}, "wrong"),
    ],
)
def test_how_closely_a_number_is_matched(mark, steps, expected):
    assert list(mark(**steps).steps.values()) == [expected]


def test_a_score_too_small_for_a_float_is_marked_on_its_digits():
    model, text = nb.NaiveBayes(1).fit(["win", "lunch"], ["spam", "ham"]), "win " * 2000
    # log10 of 1/2 x (2/3)^2000 is -352.4835.
    assert nb.check(model, text, scores={"spam": "3.28e-353"}).correct
    assert not nb.check(model, text, scores={"spam": "3.28e-354"}).close


def test_it_asks_for_the_factors_only_where_it_lacks_them(mark):
    assert "factors= for Yes." in mark(factors={"No": NO}, scores={"Yes": 0.3}).causes[0]
    assert "factors=" not in mark(factors={"No": NO}, scores={"No": 0.3}).causes[0]


def test_classes_left_out_of_a_posterior_share_what_remains():
    model = nb.NaiveBayes().fit_tables({"x": {"a": {"p": 6}, "b": {"p": 3}, "c": {"p": 1}}})
    # b has 3/4 of what remains, and c has 1/4.
    for a, label, expected in [(0.2, "c", "wrong"), (0.42, "b", "follows"), (0.44, "b", "wrong")]:
        assert nb.check(model, "p", {"a": a}, prediction=label).steps["prediction"] == expected


def test_the_only_class_left_out_gets_what_remains_though_it_scores_0(model):
    verdict = nb.check(model, {"Outlook": "Overcast"}, {"Yes": 0.3}, prediction="No")
    assert verdict.steps == {"posterior": "wrong", "prediction": "follows"}


def test_a_class_may_be_called_0(golf):
    model = nb.NaiveBayes(ignore=["Play"]).fit(golf, [int(row["Play"] == "Yes") for row in golf])
    assert nb.check(model, {"Outlook": "Rainy"}, 0).steps == {"prediction": "right"}


def test_no_prediction_is_right_if_every_class_scores_0():
    model = nb.NaiveBayes().fit([{"a": "p", "b": "p"}, {"a": "q", "b": "q"}], ["x", "y"])
    verdict = nb.check(model, {"a": "p", "b": "q"}, "x", scores={"x": 0, "y": 0})
    assert verdict.steps == {"scores": "right", "prediction": "wrong"}


def test_a_hint_shows_none_of_the_models_numbers_in_any_form(mark):
    steps = {"priors": {"No": 0.5}, "factors": {"No": ["2/7"]}, "likelihoods": {"No": 0.9}}
    verdict = mark({"No": 0.11}, **steps, scores={"No": 7}, log_scores={"No": -1}, hint=True)
    forms = [repr(verdict), verdict.to_markdown(), verdict.to_latex(), verdict._repr_html_()]
    said = " ".join([*forms, *verdict.causes])
    assert "Humidity" in said
    assert [n for n in (*NO, "5/14", "0.0576", "0.0205", "3.88", "0.80") if n in said] == []


def test_a_long_script_is_cut_but_keeps_its_fault():
    words = [f"w{n}" for n in range(200)]
    model = nb.NaiveBayes().fit([" ".join(words)], ["k"])
    shown = repr(nb.check(model, " ".join(words), factors={"k": ["1/200"] * 199 + ["1/7"]}))
    assert len(shown.splitlines()) < 50 and "1/7  wrong" in shown


def test_a_posterior_alone_claims_nothing_and_shows_a_small_one(mark):
    shown = repr(mark({"No": 0.79}))
    assert "method" not in shown and "guess" in shown and "factors=" in shown
    rare = nb.NaiveBayes.from_probabilities(
        "uniform", {"x": {"a": {"p": 0.001}, "b": {"p": 0.504}}}
    )
    assert "0.00198" in repr(nb.check(rare, "p", {"a": 0.3}))


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ({}, "nothing to mark"),
        ({"scores": {}}, "scores= must map"),
        ({"scores": {"No": -3.88}}, "log_scores="),
        ({"priors": {"No": None}}, "priors= for 'No'.*not a number"),
        ({"factors": {"No": 0.6}}, "a list, such as"),
        ({"scores": {"No": 0.1, "no ": 0.2}}, "'No' is there twice"),
        ({"log_scores": {"No": -1}, "base": 10**400}, "at most 1e308"),
        ({"factors": {"Nope": NO}}, "factors=.*Did you mean 'No'"),
        ({"answer": "No", "prediction": "Yes"}, "must be a posterior"),
        ({"log_scores": {"No": -1}, "base": 1}, "base"),
    ],
)
def test_what_cannot_be_marked(mark, steps, message):
    with pytest.raises((ValueError, TypeError), match=message):
        mark(**steps)


@pytest.mark.parametrize("seed", range(30))
def test_one_slip_anywhere_costs_one_mark_and_honest_rounding_none(mark, seed):
    rng = random.Random(seed)
    places, slip = rng.choice([2, 3, 4]), rng.choice([None, "priors", "factors", "scores"])
    priors = {"No": round(5 / 14, places), "Yes": round(9 / 14, places)}
    factors = {k: [round(float(F(f)), places) for f in fs] for k, fs in (("No", NO), ("Yes", YES))}
    priors["No"] += 0.25 if slip == "priors" else 0
    factors["Yes"][rng.randrange(4)] += 0.125 if slip == "factors" else 0
    scores = {k: round(priors[k] * math.prod(factors[k]), 5) for k in priors}
    scores["No"] *= 3 if slip == "scores" else 1
    rng.shuffle(factors["No"])
    answer = {k: f"{score / sum(scores.values()):.2f}" for k, score in scores.items()}
    verdict = mark(answer, priors=priors, factors=factors, scores=scores)
    wrong = [step for step, each in verdict.steps.items() if each == "wrong"]
    assert wrong == ([slip] if slip else []) and len(verdict.causes) == len(wrong)


def test_a_hint_does_not_name_the_class_that_was_not_predicted(mark):
    verdict = mark("Yes", hint=True)
    assert "factors=" in verdict.causes[0] and "No" not in repr(verdict)


def test_a_word_counted_a_billion_times_takes_little_memory(mails):
    model, row = nb.NaiveBayes(1).fit(*mails), {"text": {"win": 10**9}}
    steps = {"factors": {"spam": "(3/8)^10000", "ham": ["1/6"]}, "log_scores": {"spam": -1}}
    nb.check(model, "win", "spam")  # loads the marker
    tracemalloc.start()
    verdict = nb.check(model, row, {"spam": 0.5}, **steps)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "too few times" in verdict.causes[0] and peak < 1_000_000


def test_many_classes():
    model = nb.NaiveBayes().fit_tables({"x": {n: {"p": n, "q": 1} for n in range(1, 201)}})
    verdict = nb.check(model, "p", dict.fromkeys(range(1, 201), 0.25), factors={1: "1/2"})
    assert verdict.steps == {"factors": "right", "posterior": "wrong"}
    assert len(verdict.causes) == 200


def test_what_the_library_prints_can_be_handed_in(model, day):
    words = [f"w{n}" for n in range(40)]
    texts = nb.NaiveBayes(1).fit([" ".join(words[:30]), " ".join(words[10:] * 2)], ["No", "Yes"])
    for fitted, row in ((model, day), (texts, " ".join(words[:28]))):
        line = str(fitted.explain(row).equations()).splitlines()[0]
        assert nb.check(fitted, row, factors={"No": line}).close


def test_a_product_with_words_in_it_is_refused_and_not_marked_by_its_result(model, day):
    with pytest.raises(ValueError, match="not a number that can be marked"):
        nb.check(model, day, factors={"No": "3/5 times 1/5 times 4/5 times 3/5 = 0.0576"})


def test_a_posterior_alone_may_be_a_division_of_rounded_scores(golf, day):
    smoothed = nb.NaiveBayes(1).fit(golf, "Play")  # No scores 0.018222, and Yes 0.007084
    assert nb.check(smoothed, day, {"No": "0.01822/0.02531"}).close
    assert not nb.check(smoothed, day, {"No": "0.01822/0.0263"}).close


def test_one_wrong_power_has_one_cause_though_another_word_is_as_likely():
    texts = nb.NaiveBayes(0).fit(["goal win tax tax", "goal win win tax"], ["a", "b"])
    verdict = nb.check(texts, "goal goal goal win tax", factors={"a": "3/64 x 1/4 x 2/4"})
    assert len(verdict.causes) == 1 and "(1/4)^3" in verdict.causes[0]


def test_the_logarithm_of_zero_as_it_is_written(model):
    assert nb.check(model, {"Outlook": "Overcast"}, log_scores={"No": "−∞"}).correct


@pytest.mark.parametrize(
    ("product", "mark"),
    [
        ("(2 x 3 x 3 x 3)/9^4", "right"),
        ("9/14 x 54/6561", "right"),
        ("1/189", "right"),
        ("0.074 x 0.111", "follows"),
        ("0.074 x 0.113", "wrong"),
        ("54/6560", "wrong"),
    ],
)
def test_a_product_written_another_way(model, day, product, mark):
    verdict = nb.check(model, day, factors={"Yes": product})
    assert verdict.steps == {"factors": mark}


@pytest.mark.parametrize("product", ["1/7 x 2/7", "2/7 x 1/7"])
def test_a_smoothed_0_for_a_word_never_seen_is_an_extra_factor(product):
    model = nb.NaiveBayes().fit(["red sky", "grey wet day"], ["dry", "wet"])
    [cause] = nb.check(model, "red moon", factors={"dry": product}).causes
    assert cause.startswith("1/7 is an extra factor") and "never seen" in cause


def test_a_student_who_did_not_smooth_is_told_only_that(golf, day):
    factors = {"No": "3/5 x 1/5 x 4/5 x 3/5", "Yes": "2/9 x 3/9 x 3/9 x 3/9"}
    verdict = nb.check(nb.NaiveBayes(1).fit(golf, "Play"), day, factors=factors)
    assert verdict.slip == "used no smoothing"
