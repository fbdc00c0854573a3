"""How results look. Nothing outside this folder draws anything.

`layouts.py` and `working.py` describe each type of result as tables and paragraphs. `forms.py`
and `latex.py` write those out, and the charts have files of their own.
"""

from ..results.printable import Printable, render
from . import curves, evidence, working
from .forms import as_html, as_markdown, as_text
from .latex import as_latex
from .layouts import layout

__all__ = ["curves", "evidence", "working"]  # importing them registers their layouts and charts
FORMS = {"text": as_text, "html": as_html, "markdown": as_markdown, "latex": as_latex}


@render.register
def _(thing: Printable, form: str) -> str:
    return FORMS[form](layout(thing))
