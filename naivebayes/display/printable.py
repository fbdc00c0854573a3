"""The base class that gives a result its four printed forms."""

from collections.abc import Iterable
from typing import Any

from .latex import as_latex
from .tables import Block
from .terminal import as_text
from .web import as_html, as_markdown


class Printable:
    """A result that shows itself in a terminal, in a notebook, as Markdown and as LaTeX."""

    _were_private: tuple[str, ...] = ()  # attributes that release 1.0 pickled as _name

    def _blocks(self) -> Iterable[Block]:
        """The result as tables and paragraphs. Each subclass describes itself here."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return as_text(self._blocks())

    def __setstate__(self, state: dict[str, Any]) -> None:
        new_names = {f"_{key}": key for key in self._were_private}
        vars(self).update({new_names.get(key, key): value for key, value in state.items()})

    def _repr_html_(self) -> str:
        return as_html(self._blocks())

    def to_markdown(self) -> str:
        """The printed form as Markdown.

        >>> import naivebayes as nb
        >>> print(nb.normalise({"heads": 3, "tails": 1}).to_markdown())
        |  | heads | tails |
        | :-- | --: | --: |
        | probability | 0.75 | 0.25 |
        | exactly | 3/4 | 1/4 |
        """
        return as_markdown(self._blocks())

    def to_latex(self) -> str:
        r"""The printed form as LaTeX, for the body of a document.

        It needs no package. Other alphabets need XeLaTeX and a font that has them; pdflatex shows
        their characters by number, as [U+732B].

        >>> import naivebayes as nb
        >>> r"\frac{3}{4}" in nb.normalise({"heads": 3, "tails": 1}).to_latex()
        True
        """
        return as_latex(self._blocks())
