"""`weights=` gives the model of the repeated rows. The data is made up."""

import random
from fractions import Fraction as F

import pytest

import naivebayes as nb

STAFF = [
    {"desk": "sales", "n": 6, "rank": "junior"},
    {"desk": "sales", "n": 2, "rank": "senior"},
    {"desk": "stores", "n": 1, "rank": "junior"},
    {"desk": "stores", "n": 3, "rank": "senior"},
]


@pytest.mark.parametrize("kind", [nb.Multinomial(), nb.Bernoulli()])
@pytest.mark.parametrize("seed", range(15))
def test_the_model_is_that_of_the_repeated_rows(seed, kind):
    draw = random.Random(seed)
    rows = [
        {
            "sky": draw.choice(["sun", "fog", "hail", None]),
            "heat": draw.randrange(40, 99) / 4,
            "text": " ".join(draw.choices("abcdefg", k=3)),
            "y": draw.choice("pqr"),
        }
        for _ in range(12)
    ]
    weights = [draw.choice([0, 1, 1, 2, 7]) for _ in rows]
    repeated = [row for row, n in zip(rows, weights, strict=True) for _ in range(n)]
    expected = repr(nb.NaiveBayes(kinds={"text": kind}).fit(repeated, "y"))
    assert repr(nb.NaiveBayes(kinds={"text": kind}).fit(rows, "y", weights)) == expected
    model = nb.NaiveBayes(kinds={"text": kind}).partial_fit(rows[:7], "y", weights[:7])
    assert repr(model.partial_fit(rows[7:], "y", iter(weights[7:]))) == expected


def test_a_frequency_table():
    table = nb.frequency_table(STAFF, "desk", "rank", weights="n")
    assert table["junior"] == {"sales": 6, "stores": 1} and table.class_totals["senior"] == 5


def test_a_row_that_comes_0_times_adds_no_value_and_no_class():
    rows = [*STAFF, {"desk": "legal", "n": 0, "rank": "chief"}, {"desk": "sales", "rank": None}]
    with pytest.warns(UserWarning, match="1 row with no label"):
        model = nb.NaiveBayes(1).fit(rows, "rank", weights="n")
    assert model.classes == ["junior", "senior"]
    assert model.likelihoods["desk"]["junior"] == {"sales": F(7, 9), "stores": F(2, 9)}


def test_ids_and_texts_are_sought_in_the_rows_as_written():
    notes = ["a kind word", "a harsh word", "no word at all", "one more word"]
    rows = [
        {**row, "n": row["n"] * 10**30, "ref": f"R{n}", "note": notes[n]}
        for n, row in enumerate(STAFF)
    ]
    with pytest.warns(UserWarning, match="'ref' looks like an ID"):
        model = nb.NaiveBayes().fit(rows, "rank", weights="n")
    assert model.frequencies["note"]["junior"]["word"] == 7 * 10**30


@pytest.mark.parametrize("weight", [-2, 1.5, None, "3", True, float("nan"), float("inf")])
def test_a_bad_weight_is_refused_by_its_row(weight):
    with pytest.raises(ValueError, match="weight of row 2 "):
        nb.NaiveBayes().fit(STAFF, "rank", weights=[1, weight, 1, 1])


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ("m", "In weights=: There is no column 'm'"),
        ("rank", "is the target"),
        ([1, 2], "4 rows but 2 weights"),
        ([1] * 5, "4 rows but more weights"),
        ([0] * 4, "Every weight is 0"),
    ],
)
def test_weights_that_do_not_fit_the_rows(weights, message):
    with pytest.raises(ValueError, match=message):
        nb.NaiveBayes(ignore=["n"]).fit(STAFF, "rank", weights)


def test_a_model_goes_on_using_its_column():
    model = nb.NaiveBayes().fit(STAFF, "rank", weights="n").partial_fit(STAFF[:1], "rank")
    assert model.priors["junior"] == F(13, 18)
    with pytest.raises(ValueError, match="no column 'n'"):
        model.partial_fit([{"desk": "sales", "rank": "junior"}], "rank")
    with pytest.raises(ValueError, match="not fitted with weights='desk'"):
        model.partial_fit(STAFF, "rank", weights="desk")


@pytest.mark.parametrize("judge", [nb.study.evaluate, nb.study.cross_validate])
def test_a_study_refuses_weighted_rows_and_its_fix_repeats_them(judge):
    model = nb.NaiveBayes().fit(STAFF, "rank", weights="n")
    with pytest.raises(ValueError, match="takes its weights from 'n'") as refusal:
        judge(model, STAFF, "rank")
    repeated = eval(str(refusal.value).splitlines()[-1], {"rows": STAFF})
    assert nb.study.evaluate(model, repeated, "rank").accuracy == 9 / 12
