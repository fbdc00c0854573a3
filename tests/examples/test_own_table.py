"""A teacher's own question. Every answer is worked by hand."""

import re
import shlex
import shutil

import pytest

from ..lessons import EXAMPLES, ROOT
from .sheets import feedback, filled, hand_in, mark, set_papers, totals

PAGE = (EXAMPLES / "TEACHING.md").read_text(encoding="utf-8")
TABLE, COMMAND = re.findall(r"```\w+\n(.*?)```", PAGE[PAGE.index("## Your own") :], re.DOTALL)[:2]
# For no, the mean is 24 and the variance 16. For yes, they are 33 and 9.
WET_29 = "1/2;1/2;24;16;33;9;2/5;0.0457;3/5;0.0547;0.00913;0.0164;0.36;0.64;yes"
DRY_31 = "1/2;1/2;24;16;33;9;3/5;0.0216;2/5;0.106;0.00647;0.0213;0.23;0.77;yes"
TEXTS = 'text,class\n"Win, win money!",+\nwin a prize,+\nlunch money?,-\nWin win lunch zebra,?\n'


@pytest.fixture
def set_table(tmp_path, monkeypatch):
    """Return a function that sets a table for two students, and returns the folder."""
    monkeypatch.chdir(tmp_path)

    def set_table(table, *options):
        (tmp_path / "mine.csv").write_text(table, encoding="utf-8")
        set_papers("--table", "mine.csv", "--students", 2, "--output", "set", *options)
        (tmp_path / "mine.csv").unlink()  # marking needs only the folder
        return tmp_path / "set"

    return set_table


def answer(folder, *papers):
    for number, answers in enumerate(papers, 1):
        hand_in(folder, f"{number}.txt", filled(folder / f"sheet-{number}.txt", answers))
    return totals(folder)[: len(papers)]


def test_the_manuals_table(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.csv").write_text(TABLE)
    set_papers(*COMMAND.replace("30", "3").split()[3:])
    assert "Weather: categorical\nMinutes: Gaussian\n" in capsys.readouterr().out
    assert answer(tmp_path / "set", WET_29, DRY_31, WET_29) == ["10"] * 3


def test_a_set_that_release_4_0_stored(tmp_path):
    folder = shutil.copytree(ROOT / "tests" / "stored" / "class-set-4.0", tmp_path / "set")
    assert answer(folder, WET_29, DRY_31) == ["10", "10"]


@pytest.mark.parametrize(("plus", "minus"), [("4/11", "1/7"), ("(4/11)^2", "1/49")])
def test_a_text_with_a_repeated_word(set_table, plus, minus):
    folder = set_table(TEXTS)
    assert "Laplace smoothing" in " ".join((folder / "paper-1.txt").read_text().split())
    assert answer(folder, f"2/3;1/3;{plus};1/11;{minus};2/7;-2.096;-2.711;0.80;0.20;+") == ["10"]


def test_names_are_written_as_the_table_has_them(set_table):
    folder = set_table("Time: AM,打球\n9:00,是\n9:00,是\n10:30,否\n9:00,否\n9:00,?\n")
    assert "P(Time: AM=9:00 | 是): " in (folder / "sheet-1.txt").read_text(encoding="utf-8")
    assert answer(folder, "1/2;1/2;1/2;1;1/4;1/2;1/3;2/3;是") == ["10"]


@pytest.mark.parametrize("leader", "ab")
def test_in_a_tie_any_leader_is_right(set_table, leader):
    folder = set_table("f,g,class\np,r,a\nq,s,a\np,r,b\nq,s,b\np,new,?\n")
    assert answer(folder, f"1/2;1/2;1/2;1/2;1/4;1/4;1/2;1/2;{leader}") == ["10"]


def test_several_means_in_answers_csv(set_table):
    rows = [
        "44000,1.5,a",
        "45000,2.5,a",
        "46000,3.5,a",
        "46000,0.5,b",
        "47000,2.5,b",
        "48000,4.5,b",
    ]
    folder = set_table("\n".join(["Pay,Years,class", *rows, "45000,2.5,?"]))
    (folder / "answers.csv").write_text(
        "paper,question,class,prior,mean,variance,factors,score,probability,prediction\n"
        "1,1,a,1/2,45000; 2.5,1000000; 1,0.000399 x 0.399,7.96E-05,0.94,a\n"
        "1,1,b,1/2,47000; 2.5,1000000; 4,0.000054 x 0.199,5.40E-06,0.06,\n"
        "2,1,a,1/2,45000,,,,,\n"
    )
    first, second = mark(folder)
    assert first["total"] == "10" and "2 numbers, between semicolons" in second["by hand"]


def test_a_variance_written_as_0_is_wrong(set_table):
    folder = set_table("x,class\n1.0,a\n1.1,a\n1.3,b\n1.5,b\n1.2,?\n")
    answer(folder, "1/2;1/2;1.05;0.0;1.4;0.02;;;;;;;")
    assert "wrong    variance of x in a" in feedback(folder, 1)


@pytest.mark.parametrize(
    ("form", "suffix", "escaped"),
    [("markdown", "md", r"\*"), ("latex", "tex", r"50\%")],
)
def test_a_teachers_text_stays_text(set_table, form, suffix, escaped):
    odd = r"<b>*50%*\input{x}"
    folder = set_table(f"f,class\n{odd},a\n{odd},b\nq,b\n{odd},?\n", "--format", form)
    for name in ("paper-1", "key"):
        text = (folder / f"{name}.{suffix}").read_text(encoding="utf-8")
        assert escaped in text and odd not in text


def test_one_handout_has_every_query_and_the_table_once(tmp_path, capsys):
    (tmp_path / "mine.csv").write_text(TABLE)
    set_papers("--table", tmp_path / "mine.csv", "--no-solution")
    handout = capsys.readouterr().out
    assert "Minutes = 29" in handout and "Minutes = 31" in handout and handout.count("36") == 1


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("f,class\np,a\nq,b\n", "no query"),
        ("f,class\np,a\nq,b\nr,?\n", "no factor"),
        ("my f,myf,class\np,p,a\nq,p,b\np,p,?\n", "letter case and spaces"),
        ("text,f,class\nwin big,p,a\nsee you,q,b\nwin,p,?\n", "the only feature"),
        ("f,class\np,a,extra\nq,b\np,?\n", "CSV UTF-8"),
    ],
)
def test_a_table_that_is_refused_writes_nothing(set_table, tmp_path, table, cause):
    with pytest.raises(SystemExit, match=cause):
        set_table(table)
    assert not (tmp_path / "set").exists()


@pytest.mark.parametrize(
    "table",
    [
        "f,g,class\np,r,a\nq,s,b\np,s,?\n",
        "x,class\n1.5,a\n1.5,a\n2.5,b\n3.5,b\n1.5,?\n",
        "f,Count,class\np,3,a\nq,5,b\np,2,b\nq,7,a\np,4,?\n",
    ],
    ids=["zeros", "no variance", "counts"],
)
def test_the_option_that_a_refusal_names_works(set_table, table):
    with pytest.raises(SystemExit) as refusal:
        set_table(table)
    assert "kinds=" not in str(refusal.value)
    option = re.search(r"--\w+ \w+", str(refusal.value))[0]
    assert (set_table(table, *shlex.split(option)) / "sheet-2.txt").exists()


@pytest.mark.parametrize("option", [["7"], ["--kind", "text"]])
def test_a_table_takes_no_seed_or_kind(set_table, capsys, option):
    with pytest.raises(SystemExit):
        set_table(TABLE, *option)
    assert "no SEED and no --kind" in capsys.readouterr().err
