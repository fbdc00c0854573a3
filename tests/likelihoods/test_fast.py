"""The short cuts must give the plain product, worked out here from the rows."""

import math
import random
from statistics import NormalDist

import pytest

import naivebayes as nb


def normalised(scores):
    return pytest.approx({k: score / sum(scores.values()) for k, score in scores.items()})


@pytest.mark.parametrize("seed", range(30))
def test_bernoulli_with_probabilities_of_0_and_1(seed):
    rng = random.Random(seed)
    words, smoothing = range(rng.choice([4, 70])), rng.choice([0, 0, 0.5])
    texts = {k: [set(rng.sample(words, len(words) // 2)) for _ in range(3)] for k in "abc"}
    rows = [{"text": list(text), "y": label} for label, own in texts.items() for text in own]
    model = nb.NaiveBayes(smoothing, kinds=nb.Bernoulli()).fit(rows, "y")
    known = {word for row in rows for word in row["text"]}
    for query in [*(row["text"] for row in rows), [0], [0, 1, 1, "new"], ["new"]]:
        scores = {}
        for label, own in texts.items():
            ps = {
                w: (sum(w in text for text in own) + smoothing) / (3 + 2 * smoothing) for w in known
            }
            scores[label] = math.prod(p if word in query else 1 - p for word, p in ps.items())
        if any(scores.values()):
            assert model.predict_proba([{"text": query}])[0] == normalised(scores)
        else:
            with pytest.raises(nb.ZeroEvidenceError):
                model.predict({"text": query})


def test_an_empty_string_is_missing_and_not_a_text_with_every_word_absent():
    model = nb.NaiveBayes(1, kinds=nb.Bernoulli()).fit(["a b", "a", "c"], ["x", "x", "y"])
    assert model.predict_proba([""])[0] == pytest.approx({"x": 2 / 3, "y": 1 / 3})


def test_rows_that_have_different_columns_one_after_another():
    rng = random.Random(0)
    rows = [{c: rng.gauss(n % 2, 1) for c in "pqrs"} for n in range(20)]
    model = nb.NaiveBayes().fit(rows, [0, 1] * 10)
    for columns in ("pq", "pq", "rs", "", "pqrs", "s", "pq"):
        row = dict.fromkeys(columns, 0.3)
        gaussians = {
            k: [NormalDist.from_samples(r[c] for r in rows[k::2]) for c in row] for k in (0, 1)
        }
        expected = normalised(
            {k: math.prod(b.pdf(0.3) for b in own) for k, own in gaussians.items()}
        )
        assert model.predict_proba(row) == expected
        assert model.predict_proba([row, {}, row])[2] == expected
