import ast
import io
import re

import pytest

import naivebayes as nb

from .lessons import EXAMPLES, LESSONS, PICTURE, PICTURES, ROOT, SESSIONS, as_doctest, run

PAGES = [*LESSONS, EXAMPLES / "README.md", EXAMPLES / "TEACHING.md", ROOT / "README.md"]


@pytest.mark.parametrize("page", SESSIONS, ids=lambda path: path.name)
def test_every_line_runs_and_the_pictures_are_current(page):
    (failed, attempted), pictures = run(page)
    text = page.read_text(encoding="utf-8")
    assert not failed and attempted == len(re.findall(r"(?m)^>>> ", text))
    assert set(PICTURE.findall(text)) == set(pictures)
    for name, picture in pictures.items():
        saved = (PICTURES / name).read_text(encoding="utf-8")
        assert saved == picture, "Run python3 -m tests.lessons to redraw it."


def test_every_picture_is_on_a_page():
    shown = {name for page in SESSIONS for name in PICTURE.findall(page.read_text("utf-8"))}
    assert shown == {path.name for path in PICTURES.iterdir()}


@pytest.mark.parametrize("page", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_nothing_is_there_for_the_tests(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"\]\(([\w./-]+\.\w+)[#)]", text)
    assert links and [link for link in links if not (page.parent / link).exists()] == []
    assert not re.search(r"<BLANKLINE>|doctest:|#L\d", text)


@pytest.mark.parametrize("page", LESSONS, ids=lambda path: path.name)
def test_quoted_lines_are_still_in_the_source(page):
    quotation = re.compile(
        r"^```python\n# ((?:naivebayes|examples)/\S+)\n(.*?)^```", re.DOTALL | re.MULTILINE
    )
    text = page.read_text(encoding="utf-8")
    assert len(found := quotation.findall(text)) == len(
        re.findall("# (naivebayes|examples)/", text)
    )
    for path, lines in found:
        source = (ROOT / path).read_text(encoding="utf-8")
        assert [line for line in lines.splitlines() if line not in source] == []


def plain_functions(code):
    """Return each function's code by name, without its docstring and annotations."""
    found = {}
    for function in ast.walk(ast.parse(re.sub(r"(?<=\w): dict = ", " = ", code))):
        if isinstance(function, ast.FunctionDef):
            function.returns, function.body = (
                None,
                function.body[bool(ast.get_docstring(function)) :],
            )
            for argument in function.args.args:
                argument.annotation = None
            found[function.name] = ast.unparse(function)
    return found


def test_lesson_4_builds_the_core_line_for_line():
    typed = "".join(example.source for example in as_doctest(LESSONS[3]).examples)
    core = plain_functions((ROOT / "naivebayes" / "core.py").read_text(encoding="utf-8"))
    assert len(core) == 8 and core.items() <= plain_functions(typed).items()


@pytest.mark.parametrize(("lesson", "script", "built"), [(5, "numbers", 3), (6, "text", 1)])
def test_lessons_5_and_6_build_the_plain_algorithms_line_for_line(lesson, script, built):
    typed = plain_functions(
        "".join(each.source for each in as_doctest(LESSONS[lesson - 1]).examples)
    )
    source = plain_functions((EXAMPLES / f"{script}_from_scratch.py").read_text(encoding="utf-8"))
    assert len(typed) == built and typed.items() <= source.items()


def test_the_keys_that_lesson_4_gives_for_the_debugger(monkeypatch, capsys):
    [program] = re.findall(r"```python\n(.*?)```", LESSONS[3].read_text("utf-8"), re.DOTALL)
    *table, call = program.splitlines()
    monkeypatch.setattr("sys.stdin", io.StringIO("s\n\nb multiply\nc\np factors\nc\nc\n"))
    exec("\n".join(table), names := {"nb": nb})
    # 2/5 x 2/2 x 1/2 against 3/5 x 1/3 x 2/3
    assert eval(call, names) == pytest.approx({"cat": 0.6, "dog": 0.4})
    assert "(Pdb) [1.0, 0.5]" in capsys.readouterr().out


def test_the_program_for_real_messages_runs_on_a_file_of_that_form(tmp_path, monkeypatch, capsys):
    [program] = re.findall(r"```python\n(.*?)```", LESSONS[8].read_text("utf-8"), re.DOTALL)
    monkeypatch.chdir(tmp_path)
    messages = (f"ham\tLunch, at {n}?\nspam\tWin {n}00 in cash\n" for n in range(1, 11))
    (tmp_path / "SMSSpamCollection").write_text("".join(messages))
    exec(program, {"nb": nb, "study": nb.study})
    assert capsys.readouterr().out == "1.0 1.0 1.0\n" * 2


def test_what_lesson_11_says_of_nltk(golf, day):
    nltk = pytest.importorskip("nltk")

    def theirs_and_ours():
        pairs = [({c: row[c] for c in day if c in row}, row["Play"]) for row in golf]
        theirs = nltk.NaiveBayesClassifier.train(pairs).prob_classify(day).prob("No")
        ours = nb.NaiveBayes(0.5, prior_smoothing=0.5).fit(golf, "Play").predict_proba(day)["No"]
        return round(theirs, 4), round(ours, 4)

    assert theirs_and_ours() == (0.7640, 0.7640)
    del golf[0]["Outlook"]
    assert theirs_and_ours() == (0.6923, 0.7321)
