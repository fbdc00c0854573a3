import math
import random
from collections import Counter
from fractions import Fraction as F

import pytest

import naivebayes as nb


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (nb.Multinomial(), 0.7586247470615375),
        (nb.Multinomial(binary=True), 0.5683478945378658),
        (nb.Bernoulli(), 0.6610789575649079),
    ],
)
def test_what_scikit_learn_gives(mail, kind, expected):
    """scikit-learn 1.9.1, after a CountVectorizer that keeps words of one letter."""
    model, text = nb.NaiveBayes(1, kinds={"text": kind}).fit(*mail), "free free lunch now zebra"
    assert model.predict_proba(text)["spam"] == pytest.approx(expected, rel=1e-12)
    assert float(model.explain(text).posterior["spam"]) == pytest.approx(expected, rel=1e-12)


def test_a_repeated_word_is_a_power_and_an_unseen_one_is_listed():
    working = nb.NaiveBayes(0).fit(["a a b", "a b b b"], ["x", "y"]).explain("a zebra a b")
    assert working.factors["x"] == [F(2, 3), F(2, 3), F(1, 3)]
    assert "(2/3)^2" in repr(working)
    assert "'zebra'" in working.notes[0]


@pytest.mark.parametrize("kind", [nb.Multinomial, nb.Bernoulli])
def test_a_cell_may_be_tokens_or_be_cut_by_the_users_function(kind):
    model = nb.NaiveBayes(1, kinds={"text": kind(tokenize=str.split)})
    model.fit([{"text": "A-1 b"}, {"text": ["New York", "b"]}], ["x", "y"])
    assert model.predict([{"text": ["A-1"]}, {"text": ["New York"]}]) == ["x", "y"]


@pytest.mark.parametrize("smoothing", [0, 1])
def test_bernoulli_with_a_large_vocabulary_is_the_plain_product(smoothing):
    rng = random.Random(0)
    texts = [{"always", *rng.sample(range(80), 25)} for _ in range(40)]
    rows, labels = [{"text": list(text)} for text in texts], list("ab" * 20)
    model = nb.NaiveBayes(smoothing, kinds={"text": nb.Bernoulli()}).fit(rows, labels)
    for query in texts[:6]:
        working = model.explain({"text": list(query)})
        for label, own in (("a", texts[::2]), ("b", texts[1::2])):
            expected = []
            for word in set().union(*texts):
                p = F(sum(word in text for text in own) + smoothing, 20 + 2 * smoothing)
                expected.append(p if word in query else 1 - p)
            assert sorted(working.factors[label]) == sorted(expected)
            product = float(math.prod(expected))
            assert working.likelihoods[label] == pytest.approx(product, rel=1e-10, abs=0)


def test_bernoulli_points_a_column_of_flags_to_categorical():
    with pytest.raises(TypeError, match="nb.Categorical"):
        nb.NaiveBayes(kinds={"flag": nb.Bernoulli()}).fit([{"flag": 0}, {"flag": 1}], ["a", "b"])


def test_a_class_with_no_words_is_even_and_noted():
    working = nb.NaiveBayes().fit(["a b c", "!!!"], ["x", "y"]).explain("a")
    assert working.factors["y"] == [F(1, 3)]
    assert "Nothing was counted" in working.notes[0]


def test_a_text_of_half_a_million_words():
    model = nb.NaiveBayes(1).fit(["a", "b"], ["x", "y"])
    # Each "a" doubles the odds on x, each "b" halves them, and there is one more "a".
    assert model.predict_proba("a b " * 250_000 + "a")["x"] == pytest.approx(2 / 3)


@pytest.mark.parametrize("kind", [nb.Multinomial(), nb.Multinomial(binary=True), nb.Bernoulli()])
def test_a_cell_of_counts_is_the_text_that_it_counts(mail, kind):
    texts, labels = mail
    rows = [{"text": {"never": 0, **Counter(nb.tokenize(text))}} for text in texts]
    counted, read = (nb.NaiveBayes(1, kinds=kind).fit(x, labels) for x in (rows, texts))
    query = {"text": {"free": 2, "lunch": 1, "cash": 0}}
    assert counted.scores(query) == read.scores("free lunch free")
    assert counted.predict_proba([query])[0] == pytest.approx(read.predict_proba("free lunch free"))


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        (3, r"\[\{'text': .* in rows\]"),
        ({"win": 0.5}, "'win'.*whole"),
        ({"win": -1}, "'win'.*0 or more"),
    ],
)
def test_counts_that_are_not_a_text(cell, message):
    with pytest.raises((ValueError, TypeError), match=message):
        nb.NaiveBayes(kinds=nb.Multinomial()).fit([{"x": cell}], ["a"])


def test_a_query_whose_words_are_known_only_in_another_case():
    model = nb.NaiveBayes(1).fit(["win", "lunch"], ["spam", "ham"])
    for ask in (model.predict, lambda row: model.predict([row])):
        with pytest.raises(ValueError, match="'WIN'"):
            ask({"text": ["WIN"]})


@pytest.mark.parametrize("shape", ["dicts", "numbered dicts", "lists", "array", "frame"])
@pytest.mark.parametrize("labelled", [False, True])
def test_the_fix_for_a_matrix_of_counts_works_when_pasted(shape, labelled):
    rows = [[2, 5, 0, 7], [1, 0, 3, 8]] if labelled else [[2, 5, 0], [1, 0, 3]]
    names = "abcd" if shape in ("dicts", "frame") else range(4)
    if shape == "array":
        rows = pytest.importorskip("numpy").array(rows, dtype=float)
    elif shape != "lists":
        rows = [dict(zip(names, row, strict=False)) for row in rows]
    if shape == "frame":
        rows = pytest.importorskip("pandas").DataFrame(rows)
    model, target = nb.NaiveBayes(0, kinds=nb.Multinomial()), names[3] if labelled else [7, 8]
    for learn in (model.fit, lambda *data: nb.study.cross_validate(model, *data, folds=2)):
        with pytest.raises(TypeError) as refusal:
            learn(rows, target)
        texts = eval(str(refusal.value).rpartition("each row: ")[2], {"rows": rows})
        assert model.fit(texts, target).likelihoods["text"][7][names[1]] == F(5, 7)


def test_a_vocabulary_that_keeps_case_takes_another_case_as_a_new_word():
    model = nb.NaiveBayes(1, kinds=nb.Multinomial(tokenize=str.split))
    assert model.fit(["Ok ok", "win"], ["ham", "spam"]).predict_proba("WIN")["ham"] == 0.5


def test_by_default_text_is_smoothed_and_a_category_is_not():
    rows = [{"text": "red red sky", "wind": "calm"}, {"text": "grey sky", "wind": "strong"}]
    model = nb.NaiveBayes().fit(rows, ["dry", "wet"])
    working = model.explain({"text": "red", "wind": "calm"})
    assert working.factors == {"dry": [F(2 + 1, 3 + 3), 1], "wet": [F(0 + 1, 2 + 3), 0]}
    assert "with smoothing 1 for text only" in repr(working)
    assert "without smoothing" in repr(model.explain({"wind": "calm"}))
    assert nb.NaiveBayes(0).fit(rows, ["dry", "wet"]).likelihoods["text"]["wet"]["red"] == 0
