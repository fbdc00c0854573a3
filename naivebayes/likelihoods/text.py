"""What the two kinds of text column share: finding the words, and naming them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ..data.rows import TEXT, is_list
from ..data.tokens import tokenize
from ..display.words import counted, listed, name, quoted
from ..frequencies import ProbabilityTable
from .protocol import Kind, lacking_data

Tokenizer = Callable[[str], Iterable[Any]]


class Text(Kind):
    """A kind whose cell is a string, which `tokenize` cuts into words, or a list of words."""

    reads_text = True

    def __init__(self, tokenize: Tokenizer = tokenize) -> None:
        if not callable(tokenize):
            raise TypeError(
                f"tokenize must be a function such as str.split, not {quoted(tokenize)}."
            )
        self.tokenize = tokenize

    def _words(self, cell: Any) -> list[Any]:
        if isinstance(cell, str):
            words = self.tokenize(cell)
            if type(words) is list:
                return words
            if isinstance(words, str) or not isinstance(words, Iterable):
                raise TypeError(f"tokenize must return a list of words, not {quoted(words)}.")
            return list(words)
        if is_list(cell) or isinstance(cell, (set, frozenset)):
            return list(cell)
        raise TypeError(
            f"a text must be a string or a list of words, and {quoted(cell)} is neither. For a "
            "column of 0 and 1, or of other categories, use nb.Categorical() in kinds=."
        )


def word_event(column: Any, word: Any, absent: bool = False) -> str:
    """How the working names a word."""
    event = f"no {quoted(word)}" if absent else quoted(word)
    return event if column == TEXT else f"{event} in {name(column)}"


def text_notes(column: Any, words: Iterable[Any], likelihoods: ProbabilityTable) -> Iterator[str]:
    """The notes for a text that has these different words."""
    if unseen := [word for word in words if word not in likelihoods.frequencies.vocabulary]:
        yield (
            f"Left out of {name(column)}, {counted(len(unseen), 'word')} never seen in training: "
            f"{listed(unseen, 10)}."
        )
    yield from lacking_data(column, likelihoods)
