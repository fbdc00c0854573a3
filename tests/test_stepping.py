"""The golf day's posteriors are the textbook's, and scikit-learn's with smoothing."""

import doctest
import inspect
import io
import random
import re
import signal
import sys

import pytest

import naivebayes as nb


@pytest.fixture
def press(monkeypatch):
    """A function that types some commands at the debugger's prompt."""
    return lambda *keys: monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(keys) + "\n"))


@pytest.mark.parametrize(("smoothing", "expected"), [(0, 0.7954), (1, 0.7201)])
def test_it_returns_the_posterior(golf, day, press, smoothing, expected):
    press("c")
    assert round(nb.step_through(golf, "Play", day, smoothing=smoothing)["No"], 4) == expected


def test_with_no_arguments_it_uses_the_days_in_the_cores_docstring(press, capsys):
    exec(doctest.DocTestParser().get_examples(nb.core.__doc__)[0].source, names := {})
    press("p rows", "c")
    assert nb.step_through() == pytest.approx({"yes": 0.4, "no": 0.6})
    assert repr(names["days"]) in capsys.readouterr().out


def test_it_agrees_with_the_model_on_random_tables(press):
    for seed in range(10):
        pick = random.Random(seed).choice
        rows = [{"a": pick("uvw"), "b": pick([True, False]), "y": pick("ABC")} for _ in range(9)]
        press("c")
        expected = nb.NaiveBayes(0.5).fit(rows, "y").predict_proba(rows[0])
        assert nb.step_through(rows, "y", rows[0], smoothing=0.5) == pytest.approx(expected)


def test_a_breakpoint_stops_once_for_each_class_and_nothing_is_left_behind(press, capsys):
    before = signal.getsignal(signal.SIGINT), sys.gettrace()
    press("b multiply", "c", "c", "c")
    assert nb.step_through() and capsys.readouterr().out.count(")multiply()") == 2
    press("c")
    assert nb.step_through() and ")multiply()" not in capsys.readouterr().out
    assert (signal.getsignal(signal.SIGINT), sys.gettrace()) == before


def test_quitting_returns_none(press):
    press("s", "q")
    assert nb.step_through() is None


def test_generators_and_a_feature_called_class(golf, day, press):
    press("c")
    rows = ({"class": row["Outlook"]} for row in golf)
    posterior = nb.step_through(rows, (row["Play"] for row in golf), {"class": " rainy"})
    assert posterior == pytest.approx({"No": 3 / 5, "Yes": 2 / 5})


def test_an_id_is_left_out_of_a_table_in_any_shape(golf, day, press, capsys):
    lists = [["Day", *golf[0]], *([n + 1, *row.values()] for n, row in enumerate(golf))]
    columns = {name: cells for name, *cells in zip(*lists, strict=True)}
    for table in lists, columns:
        press("c")
        with pytest.warns(UserWarning, match="Day"):
            posterior = nb.step_through(table, "Play", list(day.values()))
        assert round(posterior["No"], 4) == 0.7954 and "Day" not in capsys.readouterr().out


def test_a_row_with_no_label_is_left_out_and_may_be_the_question(golf, day, press):
    press("c")
    with pytest.warns(UserWarning, match="no label"):
        posterior = nb.step_through([*golf, day], "Play", day)
    assert round(posterior["No"], 4) == 0.7954


@pytest.mark.parametrize(
    ("in_table", "in_row", "message"),
    [
        ({"Outlook": None}, {}, "'Outlook' is missing in row 3"),
        ({}, {"Temp": None}, "'Temp' is missing in the new row"),
        ({}, {"Outlook": "Foggy"}, "'Foggy' was never seen.*'Rainy'"),
        ({"Outlook": "RAINY"}, {}, "RAINY"),
    ],
)
def test_what_the_core_cannot_take_is_refused_first(golf, day, capsys, in_table, in_row, message):
    golf[2] |= in_table
    with pytest.raises(ValueError, match=f"(?s){message}.*explain"):
        nb.step_through(golf, "Play", day | in_row)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(("column", "cells"), [("x", [1.5, 2.5]), ("text", ["tea", "cash"])])
def test_measurements_and_text_are_refused(column, cells):
    rows = [{column: cell} for cell in cells]
    with pytest.raises(ValueError, match=f"(?s)'{column}' holds measurements or text.*explain"):
        nb.step_through(rows, ["a", "b"], rows[0])


def test_scores_that_are_all_0_are_refused():
    rows = [{"a": "p", "b": "u", "y": "A"}, {"a": "q", "b": "v", "y": "B"}]
    with pytest.raises(nb.ZeroEvidenceError, match="smoothing=1"):
        nb.step_through(rows, "y", {"a": "p", "b": "v"})


def test_a_table_needs_a_target_and_a_row(golf):
    with pytest.raises(TypeError, match=r"step_through\(rows, target, row\)"):
        nb.step_through(golf, "Play")


def stops(printed):
    return re.findall(r"core\.py\((\d+)\)(\S+)\(\)", printed)


def test_each_line_is_one_stop_and_each_function_is_shown_once(golf, day, press, capsys):
    press(*["s"] * 150)
    assert nb.step_through(golf, "Play", day, smoothing=1)
    printed = capsys.readouterr().out
    assert len(stops(printed)) == 92 and "--Call--" not in printed and "--Return--" not in printed
    assert re.findall(r"share returns (\S+)", printed) == ["0.3571", "0.5"]  # 5/14, then 4/8
    assert printed.count("count returns") == printed.count("multiply returns") == 1
    assert "posterior returns {'No': 0.7201, 'Yes': 0.2799}" in printed
    assert max(map(len, re.findall(r"(?m)^  \w+ = (.*)", printed))) == 103


def test_a_breakpoint_in_a_loop_stops_each_time(press, capsys):
    lines, first = inspect.getsourcelines(nb.core.multiply)
    line = first + lines.index("        score = score * factor\n")
    press(f"b {line}", *["c"] * 5)
    assert nb.step_through() and len(stops(capsys.readouterr().out)) == 1 + 2 * 2


def test_r_and_n_go_on_to_the_next_function(press, capsys):
    press("s", "r", "r", "r", *["n"] * 20)
    assert nb.step_through()
    functions = [function for _, function in stops(capsys.readouterr().out)]
    assert functions[:5] == ["fit", "count", "divide", "fit", "posterior"]
