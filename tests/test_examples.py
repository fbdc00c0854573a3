import csv
import os
import subprocess
import sys
from fractions import Fraction

import pytest

from examples import exercise, marketing

from .lessons import ROOT


def run(example, *arguments, status=0):
    # -S keeps installed packages out, as in a fresh clone.
    command = [sys.executable, "-S", "-m", f"examples.{example}", *map(str, arguments)]
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}  # as for a file on Western Windows
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    assert (done.returncode, bool(done.stderr)) == (status, bool(status)), done.stderr
    return done.stderr or done.stdout


def test_golf():
    assert run("golf").splitlines()[-2:] == [
        "No:   5/14 x 3/5 x 1/5 x 4/5 x 3/5 = 0.02057 -> 0.80",
        "Yes:  9/14 x 2/9 x 3/9 x 3/9 x 3/9 = 0.00529 -> 0.20",
    ]


def test_spam_on_its_made_up_mail():
    output = run("spam")
    assert "made up" in output and output.count("Prediction: spam") == 2


def test_spam_on_a_folder(folders):
    top = folders({"ham/1": b"Subject: lunch\n\nnoon", "ham/2": b"lunch", "spam/1": b"win cash"})
    assert "Prediction: ham" in run("spam", top)
    assert "Prediction: spam" in run("spam", top, "cash cash")
    assert "one folder for each class" in run("spam", top / "ham", status=1)


def test_marketing_reads_a_file_as_it_does_its_made_up_table(tmp_path):
    customers = marketing.made_up_customers()
    with open(tmp_path / "customers.csv", "w", newline="") as file:
        writer = csv.DictWriter(file, customers[0], delimiter=";")
        writer.writeheader()
        writer.writerows(customers)
    notice, report = run("marketing").split("\n\n", 1)
    assert "made up" in notice and "9. Compare" in report
    assert run("marketing", tmp_path / "customers.csv") == report


def test_marketing_names_the_columns_that_a_file_lacks():
    assert "'Salary'" in run(
        "marketing", ROOT / "naivebayes" / "datasets" / "penguins.csv", status=1
    )


@pytest.mark.parametrize("seed", range(30))
def test_an_exercise_is_small_and_has_the_one_answer_that_counting_gives(seed):
    _, rows, target, query = problem = exercise.make_problem(seed)
    scores = {}
    for label in {row[target] for row in rows}:
        own = [row for row in rows if row[target] == label]
        scores[label] = Fraction(len(own), len(rows))
        for column, value in query.items():
            scores[label] *= Fraction(sum(row[column] == value for row in own), len(own))
    assert len(rows) <= 12 and len(set(scores.values()) - {0}) == 2
    assert problem == exercise.make_problem(seed) != exercise.make_problem(seed + 1)
    assert f"Prediction: {max(scores, key=scores.get)} (" in exercise.write(seed, exercise.Text())


def test_an_exercise_in_each_form():
    assert "| --: |" in run("exercise", 1, "--format", "markdown")
    assert r"\frac{" in run("exercise", 1, "--format", "latex")
    assert "Solution" not in run("exercise", "--no-solution")
