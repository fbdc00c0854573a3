"""Answer sheets: the manual's class, and sheets as students may hand them in."""

import re

import pytest

from ..lessons import EXAMPLES
from .sheets import feedback, filled, hand_in, mark, set_papers, totals

PAGE = (EXAMPLES / "TEACHING.md").read_text(encoding="utf-8")
MANUAL = PAGE[PAGE.index("## Marking a class") : PAGE.index("### Answers on paper")]
SET, SHEET, _, PRINTED, MARKS, FEEDBACK = re.findall(r"```\w+\n(.*?)```", MANUAL, re.DOTALL)
ANA = "5/9;4/9;3/5;1/5;1/5;1/4;2/4;2/4;0.0133;0.0278;0.32;0.68;sweet"
BO = "4/9;5/9;1/4;2/4;2/4;2/5;3/5;2/5;0.0278;0.0533;34%;66%;hit"
CHIDI = "7/11;4/11;see my paper;;;1/4;3/4;1/4;0.022;0.017;0.56;0.44;flop"


@pytest.fixture
def folder(tmp_path, monkeypatch, capsys):
    """The manual's class set."""
    monkeypatch.chdir(tmp_path)
    set_papers(*SET.split()[3:])
    capsys.readouterr()
    return (tmp_path / "set").relative_to(tmp_path)


@pytest.fixture
def right(folder):
    return filled(folder / "sheet-1.txt", ANA, "Ana")


def test_the_manual_marks_a_class_as_it_says(folder, right, capsys):
    assert filled(folder / "sheet-2.txt", BO, "Bo") == SHEET
    hand_in(folder, "ana.txt", right)
    hand_in(folder, "bo.txt", SHEET)
    hand_in(folder, "chidi.txt", filled(folder / "sheet-3.txt", CHIDI, "Chidi"))
    mark(folder)
    assert capsys.readouterr() == (PRINTED, "")
    assert (folder / "marks.csv").read_text(encoding="utf-8-sig") == MARKS
    assert feedback(folder, 2) == FEEDBACK


def test_the_paper_has_the_lines_of_its_sheet(folder):
    paper = (folder / "paper-1.txt").read_text(encoding="utf-8")
    sheet = (folder / "sheet-1.txt").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^(.*): _+$", paper) == re.findall(r"(?m)^(.*): ?$", sheet)


def in_reverse(text):
    top, heading, answers = text.partition("Question 1\n")
    return top + heading + "\n".join(reversed(answers.splitlines()))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace("\n", "\r"),
        str.upper,
        lambda text: text.replace(" ", ""),
        lambda text: text.replace(" ", "\u00a0 \t"),
        lambda text: text.replace(":", "：").replace("P(", "P（"),
        lambda text: text.replace("0.", "0,"),
        lambda text: text.replace("0.0133", "3/225 = 1.33 × 10⁻²"),
        lambda text: text + "P(sweet): 4 / 9\nThank you!",
        in_reverse,
    ],
)
def test_a_sheet_as_it_may_be_saved(folder, right, saved):
    hand_in(folder, "Ana_1234/week 3/答案.TXT", saved(right))
    assert totals(folder) == ["10", "", "", ""]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("P(sweet): 4/9\n", "", "the line P(sweet) is not there"),
        ("P(sweet): 4/9", "P(sweet): 4/9\nP(sweet): 5/9", "two answers, '4/9' and '5/9'"),
        ("P(sweet): 4/9", "P(sweet):\n4/9", "P(sweet) is blank, but '4/9' has no known label"),
        ("0.68", "most", "'most' cannot be read"),
        ("Prediction: sweet", "Prediction: sour", "'sour' is not a class"),
    ],
)
def test_what_is_left_for_the_teacher(folder, right, old, new, cause):
    hand_in(folder, "ana.txt", right.replace(old, new))
    line = mark(folder)[0]
    assert line["total"] == "" and cause in line["by hand"] and cause in feedback(folder, 1)


def test_a_file_that_is_no_sheet_is_listed_and_the_rest_are_marked(folder, right, capsys):
    causes = {
        "a.docx": (right, "not a .txt file"),
        "b.txt": (right.encode("utf-16"), "not UTF-8"),
        "c.txt": (right.replace("paper 1", "paper 9"), "no paper 9"),
        "d.txt": ("My answers are on paper.", "must name one paper"),
        "e.txt": (SHEET, "another sheet"),
        "f.txt": (SHEET, "another sheet"),
        "g.txt": (right + " " * 1_000_000, "over 1 MB"),
    }
    for name, (text, _) in causes.items():
        hand_in(folder, name, text)
    hand_in(folder, "ana.txt", right)
    hand_in(folder, ".DS_Store", b"\0")
    assert totals(folder) == ["10", "", "", ""]
    printed = capsys.readouterr().out
    assert all(re.search(f"{name}: .*{cause}", printed) for name, (_, cause) in causes.items())
    assert "DS_Store" not in printed


def test_each_factor_is_marked_against_its_own_label(folder):
    swapped = ANA.replace("3/5;1/5", "1/5;3/5")
    hand_in(folder, "ana.txt", filled(folder / "sheet-1.txt", swapped))
    assert totals(folder)[0] == "8.67"  # two of six factors, which share 4 marks


@pytest.mark.parametrize("later", ["0.0133;0.0278;0.32;0.68", "0.0222;0.0278;0.44;0.56"])
def test_later_steps_follow_with_a_blank_factor_right_or_left_out(folder, later):
    answers = f"5/9;4/9;;1/5;1/5;1/4;2/4;2/4;{later};sweet"
    hand_in(folder, "ana.txt", filled(folder / "sheet-1.txt", answers))
    assert totals(folder)[0] == "9.33"


def test_the_teachers_working_mark_and_comment_come_first(folder, right):
    hand_in(folder, "ana.txt", right)
    hand_in(folder, "bo.txt", SHEET)
    (folder / "answers.csv").write_text(
        "paper,question,class,prior,factors,score,probability,prediction,marks,comment\n"
        "1,1,sweet,,,,,sweet,,\n"
        "2,1,hit,,,,,,9.5,Nearly right.\n"
    )
    assert totals(folder)[:2] == ["1", "9.5"]
    assert "Nearly right." in feedback(folder, 2) and "count the numerator" in feedback(folder, 2)


def test_a_bluffer_is_named_for_the_teacher(folder, capsys):
    bluff = "5/9;4/9;0.9;0.9;0.9;0.1;0.1;0.1;0.405;0.000444;1.00;0.00;bland"
    hand_in(folder, "ana.txt", filled(folder / "sheet-1.txt", bluff))
    assert totals(folder)[0] == "1"  # for the priors
    assert "Papers to look at: 1." in capsys.readouterr().out
    assert "under a third" in feedback(folder, 1)
