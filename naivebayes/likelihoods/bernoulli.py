"""A text as a checklist gives a factor for each word of the vocabulary, present or absent."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, partial
from itertools import chain
from typing import Any

from ..bayes import MOST_EXACT, add_logs
from ..display.table import Block
from ..display.words import counted, name
from ..exact import Number, Ratio, log, ratio
from ..frequencies import Counts, FrequencyTable, ProbabilityTable
from ..layouts import frequency_layout
from ..views import ByClass
from .protocol import Factor, FactorsAndNotes
from .text import Text, text_notes, word_event

TEXTS = ...  # the key under which the texts themselves are counted; it cannot be a word


class Bernoulli(Text):
    """P(word is present | class) = (texts with the word + s) / (the class's texts + 2s).

    s is the model's smoothing. A word that is absent is evidence too, with a factor of 1 less
    that. A cell is a string, which `tokenize` cuts into words, or a list of words. For a column
    of 0 and 1, use `Categorical`.

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes(1, kinds={"text": nb.Bernoulli()})
    >>> model = model.fit(["win win", "win cash", "lunch"], ["spam", "spam", "ham"])
    >>> model.explain("win").factors["spam"]  # win; no cash; no lunch
    [3/4, 2/4, 3/4]
    """

    def count(self, cells: list[Any]) -> Counter[Any]:
        counts = Counter(chain.from_iterable(set(self._words(cell)) for cell in cells))
        counts[TEXTS] = len(cells)
        return counts

    def tabulate(self, counts: Counts, feature: Any, target: Any) -> FrequencyTable:
        return PresenceTable(counts, feature, target, self)

    def estimate(self, table: FrequencyTable, smoothing: Number) -> ProbabilityTable:
        return Checklist(table, smoothing)

    def factors(self, column: Any, cell: Any, likelihoods: "Checklist") -> FactorsAndNotes:
        words, vocabulary = dict.fromkeys(self._words(cell)), likelihoods.frequencies.vocabulary
        present = {word: likelihoods.by_class(word) for word in words if word in vocabulary}
        for word, by_class in present.items():
            yield Factor(word_event(column, word), by_class)
        if len(vocabulary) <= MOST_EXACT:
            yield from likelihoods._absent(column, vocabulary, besides=words)
        else:
            yield from likelihoods._absent(column, likelihoods._certain, besides=words)
            yield likelihoods._all_other_absent(column, present)
        yield from text_notes(column, words, likelihoods)


class PresenceTable(FrequencyTable):
    """class -> word -> how many texts had it. A class's total is its number of texts."""

    _outcomes = 2  # a word is present or absent

    def __init__(self, counts: Counts, feature: Any, target: Any, kind: Any) -> None:
        words = {label: row.copy() for label, row in counts.items()}
        texts = {label: row.pop(TEXTS, 0) for label, row in words.items()}
        super().__init__(words, feature, target, kind)
        self.class_totals = ByClass({label: texts[label] for label in self}, "texts")

    def _blocks(self) -> Iterable[Block]:
        return frequency_layout(self, f"Texts in {name(self._feature)} with each word,", "texts")


def complement(p: Ratio) -> Ratio:
    """1 - p, still as counts."""
    count, total, smoothing, values = p.parts
    return ratio(total - count, total, smoothing, values)


class Checklist(ProbabilityTable):
    """class -> word -> P(present), and the factors of the words that are absent.

    To go through a large vocabulary for every text would be slow. So the product for a text with
    no words at all is worked out once, and each word that a text does have is divided out of it.
    """

    def _absent(
        self, column: Any, words: Iterable[Any], besides: Collection[Any]
    ) -> Iterator[Factor]:
        for word in words:
            if word not in besides:
                by_class = {label: complement(p) for label, p in self.by_class(word).items()}
                yield Factor(word_event(column, word, absent=True), by_class)

    def _all_other_absent(self, column: Any, present: dict[Any, dict[Any, Ratio]]) -> Factor:
        had = [by_class for word, by_class in present.items() if word not in self._certain]
        logs = {
            label: min(0.0, empty - math.fsum(log(complement(p[label])) for p in had))
            for label, empty in self._empty_text.items()
        }
        vocabulary, besides = self.frequencies.vocabulary, present.keys() | self._certain
        event = f"{counted(len(vocabulary) - len(besides), 'word')} absent from {name(column)}"
        return Factor.from_logs(event, logs)._replace(parts=partial(self._each_absent, besides))

    def _each_absent(self, besides: Collection[Any], label: Any) -> Iterator[Ratio]:
        return (complement(p) for word, p in self[label].items() if word not in besides)

    @cached_property
    def _certain(self) -> dict[Any, None]:
        """Words whose absence has a factor of 0, which cannot be divided out."""
        table = self.frequencies
        rows = () if self.smoothing else table._counts.items()
        words = {w for k, row in rows for w, n in row.items() if 0 < n == table.class_totals[k]}
        return dict.fromkeys(word for word in table.vocabulary if word in words)

    @cached_property
    def _empty_text(self) -> dict[Any, float]:
        """class -> the logarithm of the product with every word absent, bar the certain ones."""
        table, logs = self.frequencies, {}
        for label, row in table._counts.items():
            # Words with the same count have the same factor, so it is raised to a power.
            words = Counter(n for word, n in row.items() if word not in self._certain)
            words[0] += len(table.vocabulary) - len(self._certain) - words.total()
            logs[label] = add_logs([(complement(self._divide(label, n)), words[n]) for n in +words])
        return logs
