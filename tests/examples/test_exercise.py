import csv
import math
import re
import statistics
from collections import Counter
from fractions import Fraction

import pytest

import naivebayes as nb
from examples.common import saving
from examples.exercise import __main__ as exercise
from examples.exercise.fair import fair_seeds, is_fair, usual_slips
from examples.exercise.formats import Latex, Text
from examples.exercise.papers import paper, with_solutions
from examples.exercise.questions import made_up_question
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
        elif kind == "mixed":
            (category, value), (column, x) = problem.query.items()
            factors.append(Fraction(sum(row[category] == value for row in own), len(own)))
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
    sheet = with_solutions([made_up_question(seed, kind)], Text())
    assert f"Prediction: {max(answer, key=answer.get)} (" in sheet

    # A student who rounds each factor is not marked wrong.
    places = 3 if kind in ("numbers", "mixed") else 2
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


def test_a_students_copy_has_a_name_and_marks_and_no_seed():
    paper = run("exercise", 4321, "--no-solution", "--kind", "mixed", "--kind", "text")
    assert "Name: ___" in paper and "20 marks" in paper and paper.count("Marks") == 2
    assert "4321" not in paper and "Solution" not in paper


def test_with_no_seed_each_problem_is_fair_and_its_seed_is_given(monkeypatch, capsys):
    monkeypatch.setattr("random.randrange", lambda _: 3)
    monkeypatch.setattr("sys.argv", ["exercise", "--kind", "all", "--no-solution"])
    exercise.main()
    paper, commands = capsys.readouterr()
    found = re.findall(r"exercise (\d+) --kind (\w+)", commands)
    assert len(found) == 5 and not any(seed in paper for seed, _ in found)
    assert all(is_fair(make_problem(int(seed), kind)) for seed, kind in found)


def test_the_key_for_numbers_shows_the_variance_and_the_density():
    # Seed 4790 has 55, 55, 57, 59, 59 by the coast, and asks about 60.
    sheet = with_solutions([made_up_question(4790, "numbers")], Text())
    density = f"{statistics.NormalDist(57, 2).pdf(60):.5f}"
    assert "285/5 = 57" in sheet and "16/4 = 4" in sheet and f"= {density}" in sheet


def test_no_page_breaks_inside_a_question():
    sheet = "".join(paper([made_up_question(1, kind) for kind in exercise.ALL], Latex()))
    inside = re.findall(r"begin\{minipage\}(.*?)end\{minipage\}", sheet, re.DOTALL)
    assert [part.count(r"\begin{tabular}") for part in inside] == [2] * 5


@pytest.mark.parametrize("kind", KINDS)
def test_in_a_fair_problem_a_slip_shows_and_is_the_one_step_marked_wrong(kind):
    problem = make_problem(next(fair_seeds(0, kind)), kind)
    right = by_hand(problem, kind)
    without_prior = posterior({label: numbers[1:] for label, numbers in right.items()})
    assert any(round(p, 2) != round(without_prior[k], 2) for k, p in posterior(right).items())
    for slip, work in usual_slips(problem).items():
        if slip.startswith("added in") or not any(map(math.prod, work.values())):
            continue
        answer = {label: f"{p:.2f}" for label, p in posterior(work).items()}
        priors, factors = ({k: w[part] for k, w in work.items()} for part in (0, slice(1, None)))
        steps = nb.check(problem.model, problem.query, answer, priors=priors, factors=factors).steps
        assert list(steps.values()).count("wrong") == 1 and steps["posterior"] == "follows", slip


def test_in_a_fair_problem_large_kittens_are_the_longer():
    problems = (make_problem(seed, "numbers") for seed in range(60))
    kittens = [(is_fair(p), p.table) for p in problems if "kittens" in p.opening]
    longer = {True: set(), False: set()}
    for fair, rows in kittens:
        large, small = ([r["Length"] for r in rows if r["Breed"] == k] for k in ("large", "small"))
        longer[fair].add(statistics.mean(large) > statistics.mean(small))
    assert longer == {True: {True}, False: {True, False}}


def test_a_class_set_has_different_papers_and_a_key_that_makes_them_again(tmp_path):
    folder, kinds = tmp_path / "set", ["--kind", "text", "--kind", "probabilities"]
    run("exercise", 987, "--students", 10, *kinds, "--output", folder)
    texts = {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}
    key = list(csv.DictReader(texts.pop("key.csv").splitlines()))
    assert texts.pop("answers.csv").count(",,,,,,,,\n") == 10 * 2 * 2
    assert texts.pop("all-papers.txt").count("Name:") == 10
    assert texts.pop("key.txt").count("\nPaper ") == 19 and len(key) == 20
    sheets = [texts.pop(f"sheet-{n:02}.txt") for n in range(1, 11)]
    assert not any(re.search(r"(?m)^(?!Naive).*: *\S", sheet) for sheet in sheets)
    assert len({text.partition("Question 1")[2] for text in texts.values()}) == len(texts) == 10
    for row in key:
        problem, paper = (
            make_problem(int(row["seed"]), row["kind"]),
            f"paper-{row['paper']:0>2}.txt",
        )
        assert problem.question in " ".join(texts[paper].split())
        assert row["seed"] not in texts[paper] and "987" not in texts[paper]
        answer = posterior(by_hand(problem, row["kind"]))
        assert f"{answer[row['prediction']]:.2f}" == row["probability"]


def test_nothing_that_exists_is_overwritten(tmp_path):
    (tmp_path / "key.csv").write_text("mine")
    assert "key.csv" in run("exercise", 1, "--students", 2, "--output", tmp_path, status=1)
    assert "key.csv" in run("exercise", 1, "--output", tmp_path / "key.csv", status=1)
    assert "Cannot" in run("exercise", 1, "--output", tmp_path / "key.csv" / "a.txt", status=1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_class_set_is_written_whole_or_not_at_all(tmp_path, monkeypatch, error):
    def print_until_the_key(text, file):
        file.write(text[:10])
        if file.name.endswith("key.txt"):
            raise error

    (tmp_path / "notes.txt").write_text("mine")
    folder = tmp_path / "term" / "set"
    monkeypatch.setattr(saving, "print", print_until_the_key, raising=False)
    monkeypatch.setattr("sys.argv", ["exercise", "1", "--students", "2", "--output", str(folder)])
    with pytest.raises((SystemExit, KeyboardInterrupt)) as stop:
        exercise.main()
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
    if isinstance(error, OSError):
        assert f"{folder / 'key.txt'}: No space left" in str(stop.value)


def test_one_sheet_is_written_in_the_format_that_its_name_ends_in(tmp_path):
    run("exercise", 1, "--output", tmp_path / "sheet.tex")
    assert (tmp_path / "sheet.tex").read_bytes().startswith(rb"\documentclass")


@pytest.mark.parametrize("students", [0, -3, 501, "many", 2.5])
def test_a_bad_number_of_students(tmp_path, students):
    assert "--students" in run("exercise", "--students", students, "--output", tmp_path, status=2)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("form", "suffix", "page_break"),
    [("text", "txt", "\f"), ("markdown", "md", "page-break-after"), ("latex", "tex", "clearpage")],
)
def test_all_papers_has_each_paper_on_a_new_page(tmp_path, form, suffix, page_break):
    run("exercise", 1, "--students", 3, "--format", form, "--output", tmp_path)
    text = (tmp_path / f"all-papers.{suffix}").read_text(encoding="utf-8")
    pages = text.split(page_break)
    assert len(pages) == 3 and text.count(r"\begin{document}") == (form == "latex")
    for number, page in enumerate(pages, 1):
        paper = (tmp_path / f"paper-{number}.{suffix}").read_text(encoding="utf-8")
        assert paper[paper.index("Naive") : paper.index("Your prediction")] in page
