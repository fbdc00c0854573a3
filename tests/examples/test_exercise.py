import math
import statistics
from collections import Counter
from fractions import Fraction

import pytest

import naivebayes as nb
from examples import exercise
from examples.problems import KINDS, make_problem

from .running import run


def by_hand(problem, kind):
    """class -> its prior and factors, from only what the student is given."""
    target = list(problem.table[0])[0 if kind == "probabilities" else -1]
    found = {}
    for label in sorted({row[target] for row in problem.table}):
        own = [row for row in problem.table if row[target] == label]
        factors = found[label] = [Fraction(len(own), len(problem.table))]
        if kind == "probabilities":
            [row] = own
            factors[:] = [
                row["Prior"],
                *(row[s] if v else 1 - row[s] for s, v in problem.query.items()),
            ]
        elif kind == "numbers":
            [(column, x)] = problem.query.items()
            factors.append(statistics.NormalDist.from_samples([r[column] for r in own]).pdf(x))
        elif kind == "text":
            words = Counter(word for row in own for word in row["text"].split())
            known = {word for row in problem.table for word in row["text"].split()}
            total = words.total() + len(known)
            factors += [Fraction(words[word] + 1, total) for word in problem.query.split()]
        else:
            added = int(kind == "smoothing")
            for column, value in problem.query.items():
                values = len({row[column] for row in problem.table})
                count = sum(row[column] == value for row in own)
                factors.append(Fraction(count + added, len(own) + added * values))
    return found


def posterior(factors):
    scores = {label: float(math.prod(numbers)) for label, numbers in factors.items()}
    return {label: score / sum(scores.values()) for label, score in scores.items()}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(12))
def test_a_problem_is_small_and_has_the_one_answer_that_paper_gives(seed, kind):
    problem = make_problem(seed, kind)
    factors = by_hand(problem, kind)
    answer = posterior(factors)
    assert len(problem.table) <= 12 and 0.6 < max(answer.values()) < 1
    assert problem.model.predict_proba(problem.query) == pytest.approx(answer)
    sheet = exercise.write(seed, exercise.Text(), kinds=[kind])
    assert f"Prediction: {max(answer, key=answer.get)} (" in sheet

    # A student who rounds each factor is not marked wrong.
    places = 3 if kind == "numbers" else 2
    rounded = posterior({k: [round(float(p), places) for p in ps] for k, ps in factors.items()})
    written = {label: f"{p:.3f}" for label, p in rounded.items()}
    assert nb.check(problem.model, problem.query, written).close


@pytest.mark.parametrize("seed", range(12))
def test_a_smoothing_problem_needs_it(seed):
    unsmoothed = by_hand(make_problem(seed, "smoothing"), "categories")
    assert sum(factors.count(0) for factors in unsmoothed.values()) == 1


@pytest.mark.parametrize(
    ("seed", "rows", "last_row", "query"),
    [
        (1, 10, "rain light weekend late", "rain heavy weekend"),
        (2, 12, "action high no flop", "action low yes"),
        (500, 9, "drama low no flop", "comedy high yes"),
    ],
)
def test_a_seed_keeps_the_problem_that_release_1_0_gave_it(seed, rows, last_row, query):
    problem = make_problem(seed)
    assert (len(problem.table), " ".join(problem.table[-1].values())) == (rows, last_row)
    assert " ".join(problem.query.values()) == query


def test_a_whole_paper_in_each_form():
    paper = run("exercise", 1, "--kind", "all")
    assert paper.count("Exercise 1") == paper.count("\nSolution") == 5
    assert "| --: |" in run("exercise", 1, "--format", "markdown")
    assert r"\frac{" in run("exercise", 1, "--format", "latex")
    assert "Solution" not in run("exercise", "--no-solution", "--kind", "text")
