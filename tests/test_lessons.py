import re

import pytest

from .lessons import EXAMPLES, LESSONS, PICTURES, ROOT, run, with_current_links

STALE = "Run python3 -m tests.lessons to bring it up to date."
PAGES = [*LESSONS, EXAMPLES / "README.md", ROOT / "README.md"]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.name)
def test_a_lesson_runs_and_its_pictures_and_links_are_current(lesson):
    (failed, attempted), pictures = run(lesson)
    assert attempted and not failed
    text = lesson.read_text(encoding="utf-8")
    assert set(re.findall(r"\(pictures/(.+?)\)", text)) == set(pictures)
    for name, picture in pictures.items():
        assert (PICTURES / name).read_text(encoding="utf-8") == picture, STALE
    assert text == with_current_links(text), STALE


@pytest.mark.parametrize("page", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\(([\w./-]+\.\w+)[#)]", page.read_text(encoding="utf-8"))
    assert links and [link for link in links if not (page.parent / link).exists()] == []
