import re
import subprocess
import sys

import pytest

from .lessons import EXAMPLES, LESSONS, PICTURES, ROOT, run

PAGES = [*LESSONS, EXAMPLES / "README.md", ROOT / "README.md"]


@pytest.mark.parametrize("page", [*LESSONS, ROOT / "README.md"], ids=lambda path: path.name)
def test_every_line_runs_and_the_pictures_are_current(page):
    (failed, attempted), pictures = run(page)
    text = page.read_text(encoding="utf-8")
    assert not failed and attempted == len(re.findall(r"(?m)^>>> ", text))
    assert set(re.findall(r"\(pictures/(.+?)\)", text)) == set(pictures)
    for name, picture in pictures.items():
        saved = (PICTURES / name).read_text(encoding="utf-8")
        assert saved == picture, "Run python3 -m tests.lessons to redraw it."


@pytest.mark.parametrize("page", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_nothing_is_there_for_the_tests(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"\]\(([\w./-]+\.\w+)[#)]", text)
    assert links and [link for link in links if not (page.parent / link).exists()] == []
    assert not re.search(r"<BLANKLINE>|doctest:|#L\d", text)


@pytest.mark.parametrize("page", LESSONS, ids=lambda path: path.name)
def test_quoted_lines_are_still_in_the_source(page):
    quotation = re.compile(r"^```python\n# (naivebayes/\S+)\n(.*?)^```", re.DOTALL | re.MULTILINE)
    text = page.read_text(encoding="utf-8")
    assert len(found := quotation.findall(text)) == text.count("# naivebayes/")
    for path, lines in found:
        source = (ROOT / path).read_text(encoding="utf-8")
        assert [line for line in lines.splitlines() if line not in source] == []


def test_the_debugger_shows_what_its_lesson_says():
    [text] = (page.read_text("utf-8") for page in LESSONS if "write-it-yourself" in page.name)
    transcript = "".join(re.findall(r"```text\n(.*?)```", text, re.DOTALL)).splitlines()
    typed = [line.removeprefix("(Pdb) ") for line in transcript if line.startswith("(Pdb) ")]
    script = f"""
import pdb, naivebayes as nb
from examples.from_scratch import TABLE
rows, today = [day.split(",") for day in TABLE.split()], ["Rainy", "Cool", "High", "True"]
{re.search(r"(?m)^pdb.run.*", text)[0]}"""
    shown = subprocess.check_output(
        [sys.executable, "-c", script], cwd=ROOT, input="\n".join(typed) + "\n", text=True
    )
    expected = [line for line in transcript if not line.startswith("(Pdb) ")]
    assert len(expected) == 10
    assert re.search(".*".join(map(re.escape, expected)), shown, re.DOTALL)
