"""What results inherit so that they can be shown. All the drawing is done in `display`."""

from typing import Any

# These two imports are the only edge that runs back up the package: to show a result is to load
# `display`, which knows every type of result. A script that prints none never pays for it.


def render(thing: object, form: str) -> str:
    """A result as "text", "html", "markdown" or "latex"."""
    from ..display.layouts import written_as

    return written_as(thing, form)


def draw(thing: object, at: object = None) -> Any:
    """The chart of a result."""
    from .charts import chart_of

    return chart_of(thing, at)


class Printable:
    """A result that shows itself in a terminal, in a notebook, as Markdown and as LaTeX."""

    def __repr__(self) -> str:
        return render(self, "text")

    def _repr_html_(self) -> str:
        return render(self, "html")

    def to_markdown(self) -> str:
        """The printed form as Markdown.

        >>> import naivebayes as nb
        >>> print(nb.normalise({"heads": 3, "tails": 1}).to_markdown())
        |  | heads | tails |
        | :-- | --: | --: |
        | probability | 0.75 | 0.25 |
        | exactly | 3/4 | 1/4 |
        """
        return render(self, "markdown")

    def to_latex(self) -> str:
        r"""The printed form as LaTeX, for the body of a document.

        It needs no package. Other alphabets need XeLaTeX and a font that has them; pdflatex shows
        their characters by number, as [U+732B].

        >>> import naivebayes as nb
        >>> r"\frac{3}{4}" in nb.normalise({"heads": 3, "tails": 1}).to_latex()
        True
        """
        return render(self, "latex")
