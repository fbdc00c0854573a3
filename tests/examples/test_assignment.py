"""Grading whole files, each of which takes ten processes or more."""

import csv
import json
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

from examples.assignment import reports, running, starter
from examples.assignment.grading import grade_file
from examples.assignment.starter import MARKS

from ..lessons import EXAMPLES, ROOT
from .running import run
from .test_assignment_cases import CASES, RIGHT, changed

PRIORS = "def fit_priors(labels):\n"
FIRST_LINE = RIGHT.partition(PRIORS)[0].count("\n") + 2  # of the body of fit_priors


@pytest.fixture
def grade(tmp_path):
    """Grades the named functions of a source, or else all of them."""

    def grade(source, *names, seconds=10):
        path = tmp_path / "homework.py"
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return grade_file(path, {name: CASES[0][name] for name in names or MARKS}, seconds)

    return grade


def lost(grade):
    """function -> its score, for each that lost marks."""
    return {name: r.score for name, r in grade.results.items() if r.score != MARKS[name]}


def test_start_writes_a_file_that_gets_0_and_never_replaces_one(tmp_path):
    path = tmp_path / "homework.py"
    run("assignment", "start", path)
    report = run("assignment", "grade", path)
    assert report.count("Not written yet") == 9 and "0 / 100" in report and "no sandbox" in report
    path.write_text("mine")
    assert "there already" in run("assignment", "start", path, status=1)
    assert path.read_text() == "mine"


def test_a_right_solution_in_another_style(grade, tmp_path):
    source = changed(
        *("import math", "from __future__ import annotations\nimport math, sys, dataclasses"),
        *("import statistics", "import statistics\nfrom fractions import Fraction"),
        *("def ln(p):", "@dataclasses.dataclass\nclass Row:\n    x: Later\ndef ln(p: Later):"),
        *("n / len(labels)", "Fraction(n, len(labels))"),
        *("(statistics.fmean(xs), statistics.variance(xs))", "[statistics.mean(xs), var(xs)]"),
        *(
            "    seen = ",
            "    values.clear()\n    print('é' * 10**6, file=sys.stderr)\n    seen = ",
        ),
        *("{word: (bag[word] + smoothing) / total for word in vocabulary}", "Counter()"),
        *("Counter()\n    return table", "Counter()\n        FILL\n    return table"),
        *("FILL", "for w in vocabulary: table[label][w] = (bag[w] + smoothing) / total"),
    )
    source += "var = statistics.variance\nopen('litter.txt', 'w').close()  # import sklearn\n"
    result = grade(f"{source}if __name__ == '__main__':\n    input()\n".encode("utf-8-sig"))
    assert (result.total, result.skipped) == (100, [])
    assert not (ROOT / "litter.txt").exists() and not (tmp_path / "litter.txt").exists()


def test_the_starters_trial_on_the_penguins_runs_and_costs_nothing(grade, capsys):
    text = Path(starter.__file__).read_text(encoding="utf-8")
    source = RIGHT + text[text.index("\nif __name__") :]
    assert lost(grade(source, "classify")) == {}
    exec(source, {"__name__": "__main__"})
    assert 0.9 < eval(capsys.readouterr().out)["accuracy"] <= 1


def test_an_import_for_trials_may_be_under_the_test_written_the_other_way(grade):
    source = f"{RIGHT}if '__main__' == __name__:\n    def trial():\n        import sklearn"
    assert lost(grade(source, "fit_priors")) == {}


def test_numpy_results(grade):
    pytest.importorskip("numpy")
    source = changed(
        *("import math", "import math, numpy as np"),
        *("(statistics.fmean(xs), statistics.variance(xs))", "np.array([np.mean(xs), VAR])"),
        *("VAR", "np.var(xs, ddof=1)"),
        *("in samples.items()", "in zip(np.array(list(samples)), samples.values())"),
    )
    assert lost(grade(source, "fit_gaussian")) == {}


def test_each_mistake_costs_once(grade):
    source = changed(
        *("statistics.variance", "statistics.pvariance"),
        *("if value is not None:", "if True:"),
        *("def classify", "alias = fit_gaussian\ndef classify"),
        *("else fit_gaussian(column, labels)", "else alias(numbers=column, labels=labels)"),
    )
    result = grade(source, "fit_categorical", "fit_gaussian", "classify")
    assert lost(result) == {"fit_categorical": 9, "fit_gaussian": 6}
    assert "in place of: fit_categorical, fit_gaussian" in " ".join(reports.as_text(result).split())


def test_a_function_still_pays_for_its_own_mistake(grade):
    source = changed("statistics.variance", "statistics.stdev", "label: ln(p) for", "label: 0 for")
    result = grade(source, "fit_gaussian", "classify")
    assert lost(result) == {"fit_gaussian": 6, "classify": 6}
    assert "prior is left out" in reports.function_report(result, "classify")


SWAPPED, CAPITAL = ("fp, fn = ", "fn, fp = "), ('"f1"', '"F1"')


@pytest.mark.parametrize(
    ("changes", "score"),
    [(SWAPPED, 6), (CAPITAL, 7.5), (SWAPPED + CAPITAL, 2.5), (('"f1"', '"f1_score"'), 7.5)],
)
def test_a_named_mistake_keeps_part_of_the_marks_if_it_is_the_only_fault(grade, changes, score):
    result = grade(changed(*changes), "evaluate")
    report = reports.as_text(result)
    assert result.total == score and "Right on the plain cases" not in report
    assert f"{score / 10:.0%}" in report
    assert ("Likely cause" in report) == (changes in (SWAPPED, CAPITAL))


def test_the_call_in_a_report_gives_what_the_report_says(grade):
    source, namespace = changed("statistics.variance", "statistics.pvariance"), {}
    report = reports.function_report(grade(source, "fit_gaussian"), "fit_gaussian")
    call, expected, got = re.findall(r"(?:Call|Expected|Got): +(.*)", report)
    for code, shown in [(RIGHT, expected), (source, got)]:
        exec(code, namespace)
        assert eval(call, namespace) == {k: pytest.approx(v) for k, v in eval(shown).items()}


def test_a_failure_on_the_penguins_shows_one_row(grade):
    source = changed(
        "    totals = ", "    train, labels = train[:200], labels[:200]\n    totals = "
    )
    result = grade(source, "classify")
    report = reports.function_report(result, "classify")
    assert lost(result) == {"classify": 6} and len(report) < 700
    label, scores = re.search(r"Expected: '(\w+)', from the log scores (.*)", report).groups()
    scores = eval(scores)
    assert max(scores, key=scores.get) == label and report.count("'island'") == 1


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("return 1 / 0", f"line {FIRST_LINE} raised ZeroDivisionError"),
        ("input('?')", f"line {FIRST_LINE} called input()"),
        ("exit()", f"line {FIRST_LINE} tried to exit"),
        ("import os; os._exit(0)", "exit or crash"),
        ("while True: pass", "kept running past the 1-second time limit"),
        ("while True: print('again' * 99)", "kept printing"),
        ("return fit_priors(labels)", "RecursionError"),
        ("raise ValueError(object(), '\\x1b' * 10**6)", "<object object>"),
        ("raise ValueError('\\x1b[2J\\ud800')", "\\x1b[2J\\ud800"),
        ("return", "without `return`"),
        ("return (n for n in labels)", "generator"),
        ("labels.append(labels); return labels", "should be a dict"),
    ],
)
def test_a_broken_function_is_reported_as_that(grade, line, said):
    result = grade(changed(PRIORS, f"{PRIORS}    {line}\n"), "fit_priors", "posterior", seconds=1)
    report = reports.as_text(result)
    assert lost(result) == {"fit_priors": 0} and said in report and len(report) < 2000


def test_an_endless_loop_on_a_missing_cell_keeps_the_partial_credit(grade):
    source = changed("    samples = ", "    while None in numbers: pass\n    samples = ")
    assert lost(grade(source, "fit_gaussian", seconds=1)) == {"fit_gaussian": 6}


def test_top_level_statements_that_fail_are_reported_and_skipped(grade):
    result = grade(f"1 / 0\nwhile True: pass\ninput()\nexit()\n{RIGHT}", "posterior", seconds=1)
    assert lost(result) == {} and [outcome.line for outcome in result.skipped] == [1, 2, 3, 4]
    for report in (reports.as_text(result), reports.as_json(result)):
        assert "line 1 was skipped: it raised ZeroDivisionError" in report


@pytest.mark.parametrize(
    "source", ["x = 1", RIGHT + "posterior = posterior({'a': 0})"], ids=range(2)
)
def test_a_function_that_is_not_there(grade, source):
    assert "no function is named posterior" in reports.as_text(grade(source, "posterior"))


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("x = 1\ndef f(:", r"line 2.*Python {}\.{}".format(*sys.version_info)),
        ("", "homework.py is missing or empty"),
        ("return 1", "line 1"),
        (RIGHT.encode("utf-16"), "Python cannot read|Syntax error"),
        ("def f():\n    import os, sklearn.naive_bayes", "Line 2 imports sklearn"),
        ("from nltk import classify", "imports nltk"),
        ("import importlib\nimportlib.import_module('naivebayes')", "imports naivebayes"),
        ("from examples.assignment import reference", "imports examples"),
        ("if __name__ == '__main__':\n    pass\nelse:\n    import nltk", "Line 4 imports nltk"),
        ("if __name__ != '__main__':\n    import nltk", "Line 2 imports nltk"),
        ("#" * 1_000_001, "over 1,000,000 bytes"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_file_that_gets_0_is_told_why(grade, source, said):
    result = grade(source)
    assert result.total == 0 and re.search(said, reports.function_report(result, "classify"))


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_a_process_that_the_student_starts_is_ended(tmp_path):
    import fcntl

    # The new process holds a lock for as long as it lives.
    lock = tmp_path / "lock"
    (tmp_path / "homework.py").write_text(
        f"import fcntl, subprocess, sys\nfile = open({str(lock)!r}, 'w')\n"
        "fcntl.flock(file, fcntl.LOCK_EX)\n"
        "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)'], stdout=file)"
    )
    assert running.load(tmp_path / "homework.py", 10).skipped == []
    with lock.open() as file:
        for _ in range(100):
            try:
                return fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                time.sleep(0.1)
    pytest.fail("The process is still alive.")


def test_one_seed_gives_one_report_and_gradescopes_results(tmp_path):
    path, results = tmp_path / "homework.py", tmp_path / "results.json"
    path.write_text(changed("len(vocabulary)", "len(bag)"))
    first, second = (run("assignment", "grade", path, "--seed", 7, "--json", results) for _ in "12")
    assert first == second and "94 / 100" in first
    found = json.loads(results.read_text(encoding="utf-8"))
    assert {test["name"]: test["max_score"] for test in found["tests"]} == MARKS
    assert found["score"] == sum(test["score"] for test in found["tests"]) == 94
    assert "vocabulary" in found["tests"][4]["output"] and found["visibility"] == "visible"


@pytest.mark.skipif(os.name != "posix", reason="needs bash")
@pytest.mark.parametrize(
    ("name", "score", "visibility", "output"),
    [("homework.py", 96, "after_due_date", ""), ("hw1.py", 0, "visible", "homework.py is miss.*")],
)
def test_the_script_for_gradescope(folders, name, score, visibility, output):
    source = changed("statistics.variance", "statistics.pvariance")
    folder = folders({f"submission/{name}": source.encode(), "results/stdout": b""})
    (folder / "source").symlink_to(ROOT)
    page = (EXAMPLES / "TEACHING.md").read_text(encoding="utf-8")
    script = re.search(r"(?s)#!/usr/bin/env bash.*?(?=```)", page)[0]
    script = changed("YOUR_SEED", "5", "python3.12", shlex.quote(sys.executable), source=script)
    script = script.replace("/autograder", shlex.quote(str(folder)))
    subprocess.run(["bash", "-c", script], check=True, capture_output=True)
    found = json.loads((folder / "results/results.json").read_text(encoding="utf-8"))
    assert (found["score"], found["visibility"]) == (score, visibility)
    assert re.fullmatch(output, found["output"])


def test_a_folder(folders):
    files = {"in/=1;＝1.py": b"(", "in/math.py": RIGHT.encode(), "in/李.py": b"import nltk"}
    folder = folders(files | {"in/notes.txt": b"", "in/old.py/a.py": b"", "in/._math.py": b"\0"})
    command = ["-m", "examples.assignment", "grade", folder / "in", "--csv", folder / "marks.csv"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        [sys.executable, *command], cwd=ROOT, env=environment, capture_output=True
    )
    assert done.returncode == 0 and done.stdout.count(b"Total for") == 3
    assert done.stderr.splitlines()[1] == b"[2/3] math.py: 100 / 100"
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["file", *MARKS, "total"]
    totals = [(row[0], row[-1]) for row in rows]
    assert totals == [("'=1;'＝1.py", "0"), ("math.py", "100"), ("李.py", "0")]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("{}/absent.py", "no file or folder"),
        ("{}/empty", "no .py file"),
        ("{} --json {}/results.json", "use --csv"),
        ("{} --csv {}/a.py", "student's work"),
        ("{} --csv {}/empty", "not a file"),
        ("{} --csv {}/absent/marks.csv", "no folder"),
        ("{} --seconds nan", "--seconds"),
    ],
)
def test_a_bad_command_is_refused_and_changes_nothing(folders, arguments, said):
    folder = folders({"a.py": b"mine", "empty/notes.txt": b""})
    arguments = [argument.format(folder) for argument in arguments.split()]
    assert said in run("assignment", "grade", *arguments, status=1)
    assert (folder / "a.py").read_bytes() == b"mine" and len(list(folder.iterdir())) == 2


@pytest.mark.parametrize(
    ("old", "new", "function", "score", "reason"),
    [
        ("smoothing * len(seen)", "len(seen)", "fit_categorical", 9, "wherever smoothing is 1"),
        (
            '"f1": 2 * tp',
            '"f1": tp',
            "evaluate",
            7.5,
            "accuracy, precision, recall, so it gets 75%",
        ),
    ],
)
def test_what_is_partly_right_earns_its_part(grade, old, new, function, score, reason):
    result = grade(changed(old, new), function)
    assert lost(result) == {function: score} and reason in reports.as_text(result)


def test_reports_are_written_to_another_folder(folders):
    folder = folders({"class/ann.py": b"def ("})
    assert "another folder" in run(
        "assignment", "grade", folder / "class", "--reports", folder / "class", status=1
    )
    printed = run("assignment", "grade", folder / "class/ann.py", "--reports", folder / "out")
    assert (
        "0 / 100" in (folder / "out/ann.txt").read_text(encoding="utf-8")
        and "0 / 100" not in printed
    )
