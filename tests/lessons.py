"""Running a lesson, and finding the source that it links to.

`python3 -m tests.lessons` redraws the lessons' pictures and corrects their links' line numbers.
"""

import ast
import doctest
import os
import re
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
PICTURES = EXAMPLES / "pictures"
LESSONS = sorted(EXAMPLES.glob("[0-9]*.md"))
SOURCE_LINK = re.compile(r"\[`(\w+)`\]\((\.\./naivebayes/[\w/]+\.py)[^)]*\)")


def run(lesson):
    """The doctest's results, and name -> SVG for each picture that the lesson saved."""
    start = os.getcwd()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        try:
            results = doctest.testfile(str(lesson), module_relative=False, encoding="utf-8")
        finally:
            os.chdir(start)
        return results, {p.name: p.read_text(encoding="utf-8") for p in Path(folder).glob("*.svg")}


def with_current_links(text):
    """The text, with each link to the source set to the code below that name's docstring."""

    def link(match):
        name, path = match.groups()
        tree = ast.parse((EXAMPLES / path).read_text(encoding="utf-8"))
        definitions = (n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef | ast.ClassDef))
        [node] = (node for node in definitions if node.name == name)
        first = node.body[1] if ast.get_docstring(node) else node
        return f"[`{name}`]({path}#L{first.lineno}-L{node.end_lineno})"

    return SOURCE_LINK.sub(link, text)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for lesson in LESSONS:
        text = with_current_links(lesson.read_text(encoding="utf-8"))
        lesson.write_text(text, encoding="utf-8", newline="\n")
        for name, picture in run(lesson)[1].items():
            (PICTURES / name).write_text(picture, encoding="utf-8", newline="\n")
