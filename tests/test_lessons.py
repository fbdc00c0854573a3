import re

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
