"""What the two kinds of text column share: finding the words, and naming them."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from typing import Any

from ..display.words import counted, listed, name, quoted
from ..frequencies import ProbabilityTable
from ..inputs.arguments import whole_number
from ..inputs.batches import LoneCount
from ..inputs.cells import Column, Label, Value, is_missing, is_number
from ..inputs.shapes import TEXT, is_list
from ..results.factors import NeverSeen
from ..results.python_types import unwrapped
from .fast import MAX_LOGS
from .protocol import FactorsAndNotes, Kind
from .stated import Stated, StatedTable
from .tokens import tokenize

Tokenizer = Callable[[str], Iterable[Value]]
Bag = list[Value] | Counter[Value]  # a text's words; `Counter(bag)` counts either form


class Text(Kind):
    """A kind whose cell is a string, a list of words, or a dict of word -> count."""

    reads_text = True

    def __init__(self, tokenize: Tokenizer = tokenize) -> None:
        if not callable(tokenize):
            raise TypeError(f"tokenize must be a function, like str.split, not {quoted(tokenize)}.")
        self.tokenize = tokenize

    def words_of(self, cell: Value) -> Bag:
        """A cell's words. Only a string goes through the tokenizer.

        >>> import naivebayes as nb
        >>> nb.Multinomial().words_of("Win, win!"), nb.Multinomial().words_of({"Win": 2, "a": 0})
        (['win', 'win'], Counter({'Win': 2}))
        """
        if isinstance(cell, str):
            words = self.tokenize(cell)
            if type(words) is list:
                return words
            if isinstance(words, str) or not isinstance(words, Iterable):
                raise TypeError(f"tokenize must return a list of words, not {quoted(words)}.")
            return list(words)
        if hasattr(cell, "items"):
            return +Counter({word: _times(word, n) for word, n in cell.items()})
        if is_list(cell) or isinstance(cell, (set, frozenset)):
            if not all(issubclass(each, Hashable) for each in set(map(type, cell))):
                raise TypeError("a word must be one value. Give each text as a flat list of them.")
            return list(cell)
        message = (
            f"a text must be a string, a list of words or a dict of their counts, and "
            f"{quoted(cell)} is none of these. For a column of 0 and 1, or of other categories, "
            "use nb.Categorical() in kinds=."
        )
        raise LoneCount(message) if is_number(cell) else TypeError(message)

    def counts_from_table(self, times: Mapping[Value, int], rows: int | None) -> Counter[Value]:
        counts: Counter[Value] = Counter()
        for word, n in times.items():
            counts[self._as_in_a_query(word)] += n
        return counts

    def from_stated(self, numbers: Stated, feature: Column, target: Column) -> Mapping[Label, Any]:
        return StatedTable(self._with_words_as_in_a_query(numbers), feature, target, self)

    def _with_words_as_in_a_query(self, numbers: Stated) -> Stated:
        found: dict[Any, dict[Any, Any]] = {label: {} for label in numbers}
        for label, row in numbers.items():
            for typed, p in row.items():
                if (word := self._as_in_a_query(typed)) in found[label]:
                    raise ValueError(f"{quoted(label)} lists {quoted(word)} twice. Keep one.")
                found[label][word] = p
        return found

    def _as_in_a_query(self, word: Value) -> Any:
        """A word from a typed table, tokenized so that "Dear" matches the "dear" of a query."""
        if isinstance(word, str) and len(words := list(self.words_of(word))) == 1:
            return words[0]
        return word


def _times(word: Value, count: Any) -> int:
    if is_missing(count) or isinstance(unwrapped(count), bool):
        return 0 if is_missing(count) else int(count)
    plain = type(count) is int and count >= 0
    return count if plain else whole_number(count, f"the count of {quoted(word)}")


def word_event(column: Column, word: Value, absent: bool = False) -> str:
    """How the working names a word."""
    event = f"no {quoted(word)}" if absent else quoted(word)
    return event if column == TEXT else f"{event} in {name(column)}"


def text_notes(
    column: Column, words: Collection[Value], likelihoods: ProbabilityTable
) -> FactorsAndNotes:
    """The notes for a text that has these different words."""
    known = likelihoods.vocabulary
    if unseen := [word for word in words if word not in known]:
        yield (
            f"Left out of {name(column)}, {counted(len(unseen), 'word')} never seen in training: "
            f"{listed(unseen, 10)}."
        )
    # If the vocabulary has both "Ok" and "ok", case was kept on purpose, and "OK" is a new word.
    if unseen and len(unseen) == len(words) and not known.tells_spellings_apart:
        for word in unseen:
            if (match := known.match(word)) is not None:
                message = (
                    f"No word is known, though {quoted(word)} is like {quoted(match)}. Give the "
                    "words in the same form as in training. Strings go through the tokenizer, and "
                    "lists and dicts of words do not."
                )
                yield NeverSeen(message, refusal=message)
                break


def add_weights(
    words: Collection[Value], likelihoods: ProbabilityTable, classes: int
) -> list[float]:
    """For the fast forms: each class's sum of the `log_weights` of some words."""
    if type(words) is not Counter and len(words) * classes < MAX_LOGS:
        return list(map(math.fsum, zip(*map(likelihoods.log_weights, words))))  # noqa: B905 (slower)
    sums = [0.0] * classes
    for word, times in Counter(words).items():  # too many to hold at once, so add them as they come
        weights = likelihoods.log_weights(word)
        sums = [total + times * each for total, each in zip(sums, weights, strict=True)]
    return sums
