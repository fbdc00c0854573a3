"""How results look. Nothing outside this folder draws anything.

`layouts.py` describes each type of result as tables and paragraphs, with its numbers written by
`notation.py`. `tables.py` writes those out in four forms, and `charts.py` draws the pictures.
"""

from ..results.printable import Printable, render
from . import charts
from .layouts import layout
from .tables import as_html, as_latex, as_markdown, as_text

__all__ = ["charts"]  # importing it registers the charts
FORMS = {"text": as_text, "html": as_html, "markdown": as_markdown, "latex": as_latex}


@render.register
def _(thing: Printable, form: str) -> str:
    return FORMS[form](layout(thing))
