"""The command that marks a class: answers.csv, its refusals and its files."""

import os
import re

import pytest

from examples.exercise.questions import made_up_question
from examples.mark import __main__ as command

from ..lessons import EXAMPLES
from .running import run
from .sheets import mark, set_papers

PAGE = (EXAMPLES / "TEACHING.md").read_text(encoding="utf-8")
ANSWERS = """\
paper,question,class,name,prior,mean,variance,factors,score,probability,prediction
1,1,bland,Ana,5/9,,,3/5 x 1/5 x 1/5,0.0133,0.32,
1,1,sweet,,4/9,,,1/4 x 2/4 x 2/4,0.0278,0.68,sweet
2,1,flop,Bo,4/9,,,1/4 x 2/4 x 2/4,0.0278,34%,
2,1,hit,,5/9,,,2/5 x 3/5 x 2/5,0.0533,66%,hit
3,1,flop,Chidi,7/11,,,see my sheet,0.022,0.56,flop
3,1,hit,,4/11,,,1/4 x 3/4 x 1/4,0.017,0.44,
4,1,flop,,,,,,,,
4,1,hit,,,,,,,,
"""
HEADER, *LINES = ANSWERS.splitlines()


@pytest.fixture
def folder(tmp_path, monkeypatch, capsys):
    """The manual's class set, with its answers typed in."""
    monkeypatch.chdir(tmp_path)
    set_papers(1, "--students", 4, "--output", "set")
    capsys.readouterr()
    monkeypatch.setattr("sys.argv", ["mark", "set"])
    (tmp_path / "set" / "answers.csv").write_text(ANSWERS, encoding="utf-8")
    return tmp_path / "set"


def marks(folder, answers):
    (folder / "answers.csv").write_bytes(answers.encode())
    return mark(folder)


def contents(folder):
    return {path.name: path.is_dir() or path.read_bytes() for path in folder.iterdir()}


def test_the_manuals_typed_answers(folder):
    [typed] = re.findall(r"```csv\n(paper,question.*?)```", PAGE, re.DOTALL)
    assert marks(folder, typed)[0]["total"] == "10"


def test_marking_adds_its_results_and_changes_no_file(folder, capsys):
    before = contents(folder)
    command.main()
    assert "Blank papers, which are not in the mean: 4." in capsys.readouterr().out
    after = contents(folder)
    assert before.items() <= after.items()
    assert after.keys() - before == {"marks.csv", *(f"feedback-{n}.txt" for n in (1, 2, 3, 4))}


def test_the_manuals_table_has_the_marks_that_the_papers_print():
    rows = re.findall(r"(?m)^\| [A-Z][\w ]+ \| (\d?) ?\| (\d) \|$", PAGE)
    for column, kind in enumerate(["text", "numbers"]):
        printed = [step.marks for step in made_up_question(1, kind).steps()]
        assert [int(r[column]) for r in rows if r[column]] == printed


@pytest.mark.parametrize(
    "answers",
    [
        "\ufeff" + ANSWERS.replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
        ANSWERS.replace(",", "\t"),
        ANSWERS.replace(",", " , "),
        "\n".join([HEADER.title(), *reversed(LINES), ",,,,", ""]),
        "\n".join(["Week 3,,", "", f"notes,{HEADER}", *(f'"late,\nill",{x}' for x in LINES)]),
        "\n".join([HEADER, *(line.rstrip(",") for line in LINES[:6])]),
        ANSWERS.replace("mean,variance,", "").replace(",,,", ","),
        ANSWERS.replace("\n1,1,", "\n01,1.0,").replace("sweet", "SWEET"),
    ],
    ids=["european", "tabs", "spaces", "reversed", "notes", "short", "no means", "spelling"],
)
def test_answers_as_they_may_be_saved(folder, answers):
    assert [line["total"] for line in marks(folder, answers)] == ["10", "9.33", "", "0"]


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        (ANSWERS + "5,1,flop", "line 10: the key has no paper '5'. Use a number from 1 to 4"),
        (ANSWERS + "4,2,flop", "line 10: there is no question '2'"),
        (ANSWERS + "4,1,sweet", "line 10: .* no class 'sweet'. Use 'flop' or 'hit'"),
        (ANSWERS + "\n4,1,Hit", "line 11: .* has a line for 'hit' already"),
        (ANSWERS.replace("0.32", "0,32"), "line 2 has 12 cells"),
        (ANSWERS.replace("Bo", '"Bo'), "line 4 cannot be read"),
        (ANSWERS.replace("probability", "probabilty"), "no column 'probability'"),
        (ANSWERS.replace("name", "score"), "two columns called 'score'"),
        ("\n".join(LINES), "no header"),
        (ANSWERS.replace("Bo", "Zoë"), "not UTF-8"),
    ],
    ids=range(10),
)
def test_a_file_that_is_refused_changes_nothing(folder, answers, message):
    command.main()
    (folder / "answers.csv").write_bytes(answers.encode("cp1252"))
    before = contents(folder)
    with pytest.raises(SystemExit, match=message):
        command.main()
    assert contents(folder) == before


def test_the_teachers_own_mark_stands(folder):
    own = [",0", "", "", "", ',"7,5"', ",7.5", "", ",75"]
    lines = marks(folder, "\n".join([f"{HEADER},marks", *map(str.__add__, LINES, own)]))
    assert [line["total"] for line in lines] == ["0", "9.33", "7.5", ""]
    assert [bool(line["by hand"]) for line in lines] == [False, False, False, True]


def test_students_text_stays_text(folder):
    lines = marks(folder, ANSWERS.replace("Ana", "=1+1").replace("see my sheet", "oops;=1+1!"))
    assert lines[0]["name"] == "'=1+1" and ";'=1+1" in lines[2]["by hand"]


def test_a_set_with_no_answers_gets_the_blank_file(tmp_path):
    run("exercise", 2, "--students", 10, "--output", tmp_path)
    blank = (tmp_path / "answers.csv").read_bytes()
    (tmp_path / "answers.csv").unlink()
    assert "blank one" in run("mark", tmp_path) and not (tmp_path / "marks.csv").exists()
    assert (tmp_path / "answers.csv").read_bytes() == blank
    assert "Mean" not in run("mark", tmp_path) and (tmp_path / "feedback-07.txt").exists()


def test_a_folder_that_is_no_class_set(tmp_path):
    assert "There is no" in run("mark", tmp_path / "typo", status=1)
    (tmp_path / "key.csv").write_text("paper,question,kind,seed\n1,1,text,\n")
    assert "line 2 is damaged" in run("mark", tmp_path, status=1)


@pytest.mark.parametrize("error", [PermissionError(13, "Permission denied"), KeyboardInterrupt()])
def test_the_results_are_replaced_whole_or_not_at_all(folder, monkeypatch, error):
    def replace(source, target, real=os.replace):
        if target.name == "old-feedback-3.txt":
            raise error
        real(source, target)

    command.main()
    (folder / "feedback-1.txt").unlink()
    (folder / "answers.csv").write_text(HEADER)
    before = contents(folder)
    monkeypatch.setattr("os.replace", replace)
    with pytest.raises((SystemExit, KeyboardInterrupt)):
        command.main()
    assert contents(folder) == before


def test_a_folder_with_the_name_of_a_result_is_kept(folder):
    (folder / "feedback-4.txt").mkdir()
    before = contents(folder)
    with pytest.raises(SystemExit, match="feedback-4.txt"):
        command.main()
    assert contents(folder) == before


def test_a_terminal_shows_how_many_papers_are_done(folder, monkeypatch, capsys):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    command.main()
    set_papers(1, "--students", 2, "--output", "another")
    shown = capsys.readouterr().err
    assert "Marked 3 of 4 papers\r" in shown and "Set 1 of 2 papers\r" in shown
