"""Expected figures are from caret 6.0-93 and SciPy 1.17.1."""

import pytest

from naivebayes import study


def overall(matrix):
    return (
        matrix.accuracy,
        matrix.kappa,
        *matrix.accuracy_interval,
        matrix.no_information_rate,
        matrix.accuracy_p_value,
    )


def test_two_classes():
    actual = ["y"] * 50 + ["n"] * 50
    matrix = study.confusion_matrix(actual, ["y"] * 40 + ["n"] * 55 + ["y"] * 5, positive="y")
    assert matrix.counts == {"y": {"y": 40, "n": 10}, "n": {"y": 5, "n": 45}}
    expected = 0.85, 0.7, 0.764692499851, 0.913545614358, 0.5, 2.41271075197e-13
    assert overall(matrix) == pytest.approx(expected, rel=1e-9, abs=0)
    assert matrix.mcnemar_p_value == pytest.approx(0.301699582478)
    assert matrix.by_class["y"] == pytest.approx(
        {
            "sensitivity": 0.8,
            "recall": 0.8,
            "specificity": 0.9,
            "precision": 0.888888888889,
            "negative_predictive_value": 0.818181818182,
            "f1": 0.842105263158,
            "prevalence": 0.5,
            "detection_rate": 0.4,
            "detection_prevalence": 0.45,
            "balanced_accuracy": 0.85,
        }
    )
    assert (matrix.recall, matrix.f1) == pytest.approx((0.8, 0.842105263158))


def test_three_classes():
    matrix = study.confusion_matrix(list("aaaaabbbbccc"), list("aaabcbbbacca"))
    expected = 2 / 3, 0.4893617021277, 0.3488755064188, 0.9007539088504, 5 / 12, 0.0726288818759
    assert overall(matrix) == pytest.approx(expected)
    assert matrix.by_class["a"]["balanced_accuracy"] == pytest.approx(0.657142857143)
    assert matrix.mcnemar_p_value is None
    with pytest.raises(AttributeError, match="positive="):
        _ = matrix.precision


def test_a_million_predictions():
    predicted = [0] * 250_400 + [1] * 499_600 + [0] * 250_000
    matrix = study.confusion_matrix([0] * 500_000 + [1] * 500_000, predicted)
    assert matrix.accuracy_interval == pytest.approx((0.49941951835, 0.50138047933), rel=1e-8)
    assert matrix.accuracy_p_value == pytest.approx(0.212145212976)


def test_all_right_and_all_wrong():
    right = study.confusion_matrix(["a"] * 10, ["a"] * 10)
    assert right.accuracy_interval == pytest.approx((0.6915028921812, 1))
    assert (right.kappa, right.by_class["a"]["specificity"]) == (None, None)
    wrong = study.confusion_matrix(["a"] * 10, ["b"] * 10, positive="a")
    assert wrong.accuracy_interval == pytest.approx((0, 0.3084971078188))
    assert (wrong.recall, wrong.precision, wrong.f1) == (0, None, None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((["a"], ["a", "b"]), "1 actual labels but 2"),
        (([], []), "no labelled rows"),
        ((["a"], [None]), "has no prediction"),
        ((["Yes"], ["Yes"], "yes"), "Did you mean 'Yes'"),
        ((["a"], [{"a": 1.0}]), "one value"),
    ],
)
def test_labels_that_cannot_be_compared(arguments, message):
    with pytest.raises((ValueError, TypeError), match=message):
        study.confusion_matrix(*arguments)


def test_labels_spelt_two_ways_are_refused():
    with pytest.raises(ValueError, match="spell them alike"):
        study.confusion_matrix([0, 1], ["0", "1"])


def test_compare_sets_figures_side_by_side():
    train = study.confusion_matrix(list("aabb"), list("aabb"), "a")
    test = study.confusion_matrix(list("aabb"), list("abbb"), "a")
    text = " ".join(repr(study.compare(train=train, test=test)).split())
    assert "kappa 1.0000 0.5000" in text and "sensitivity (recall) 1.0000 0.5000" in text


def test_averages_are_scikit_learns():
    """From scikit-learn 1.9.1. Class c is never predicted, and d is never right."""
    averages = study.confusion_matrix(list("aaaaabbbbccc"), list("aaabdbbbaaaa")).averages
    for how, figures in {
        "macro": (0.29464285714285715, 0.3375, 0.3125),
        "weighted": (0.42857142857142855, 0.5, 0.4583333333333333),
    }.items():
        assert [averages[how][k] for k in ("precision", "recall", "f1")] == pytest.approx(figures)


def test_labels_none_of_which_is_predicted_are_warned_of():
    with pytest.warns(UserWarning, match="'low.'"):
        assert study.confusion_matrix(["low.", "high."], ["low", "high"]).accuracy == 0


def test_a_classifier_that_is_always_wrong_is_only_warned_of():
    with pytest.warns(UserWarning, match="None of the actual labels"):
        assert study.confusion_matrix(["a", "b"], ["c", "c"]).accuracy == 0


def test_the_print_names_a_class_that_is_never_predicted():
    assert "Never predicted: b." in repr(study.confusion_matrix(list("aab"), list("aaa")))
    assert "Never" not in repr(study.confusion_matrix(list("aab"), list("aba")))
