"""Runs a page as a reader would. `python3 -m tests.lessons` redraws the pictures."""

import doctest
import os
import re
import tempfile
import warnings
from pathlib import Path

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
PICTURES = EXAMPLES / "pictures"
LESSONS = sorted(EXAMPLES.glob("[0-9]*.md"))
SESSION = re.compile(r"(?<=^```pycon\n)(.*?)^```$", re.DOTALL | re.MULTILINE)


def as_doctest(page):
    """The page with its empty lines of output marked as doctest needs, and no line moved."""
    text = page.read_text(encoding="utf-8")
    text = SESSION.sub(lambda found: re.sub(r"(?m)^\n", "<BLANKLINE>\n", found[1]), text)
    return doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)


def run(page):
    """The doctest's results, and name -> SVG for each picture that the page saved."""
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)  # ... shortens a long message
    start = os.getcwd()
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        # A reader sees warnings among the output, so the page must show them too.
        warnings.simplefilter("always", UserWarning)
        warnings.showwarning = lambda message, kind, *_: print(f"{kind.__name__}: {message}")
        os.chdir(folder)
        try:
            results = runner.run(as_doctest(page))
        finally:
            os.chdir(start)
        return results, {p.name: p.read_text(encoding="utf-8") for p in Path(folder).glob("*.svg")}


if __name__ == "__main__":
    for lesson in LESSONS:
        for name, picture in run(lesson)[1].items():
            (PICTURES / name).write_text(picture, encoding="utf-8", newline="\n")
