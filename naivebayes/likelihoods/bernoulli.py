"""A Bernoulli text gives a factor for each word of the vocabulary, present or absent."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, partial
from itertools import chain
from typing import Any

from ..arithmetic.exact import MAX_EXACT, Number, Ratio
from ..arithmetic.logarithms import log
from ..bayes import add_logs
from ..display.words import counted, name
from ..frequencies import CountsByClass, FrequencyTable, ProbabilityTable, share
from ..inputs.cells import is_missing
from ..results.mappings import ByClass
from .protocol import Column, Factor, FactorsAndNotes, Kind, Label, Logarithms, Value
from .stated import Stated, StatedTable
from .text import Text, add_weights, text_notes, word_event

TEXTS = ...  # the key under which the texts themselves are counted; it cannot be a word


class Bernoulli(Text):
    """P(word is present | class) = (texts with the word + s) / (the class's texts + 2s).

    s is the model's smoothing, which for text is 1 by default. A word that is absent is evidence
    too, with the factor 1 - p. A cell is a string, which `tokenize` splits into words; a list of
    words; or a dict of word -> count. For a column of 0 and 1, use `Categorical`.

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes(smoothing=1, kinds={"text": nb.Bernoulli()})
    >>> model = model.fit(["win win", "win cash", "lunch"], ["spam", "spam", "ham"])
    >>> model.explain("win").factors["spam"]  # win; no cash; no lunch
    [3/4, 2/4, 3/4]
    """

    def count(self, cells: list[Value]) -> Counter[Value]:
        counts = Counter(chain.from_iterable(dict.fromkeys(self.words_of(c)) for c in cells))
        counts[TEXTS] = len(cells)
        return counts

    def tabulate(self, counts: CountsByClass, feature: Column, target: Column) -> FrequencyTable:
        return PresenceTable(counts, feature, target, self)

    def estimate(self, table: FrequencyTable, smoothing: Number) -> ProbabilityTable:
        return BernoulliTable(table, smoothing)

    def factors(
        self, column: Column, cell: Value, likelihoods: "BernoulliTable"
    ) -> FactorsAndNotes:
        words = dict.fromkeys(self.words_of(cell))
        present = [word for word in words if word in likelihoods.vocabulary]
        for word in present:
            yield Factor(word_event(column, word), likelihoods.by_class(word))
        for word in likelihoods.shown_when_absent:
            if word not in words:
                by_class = {k: p.complement for k, p in likelihoods.by_class(word).items()}
                yield Factor(word_event(column, word, absent=True), by_class)
        yield from likelihoods.all_other_absent(column, present)
        yield from text_notes(column, words, likelihoods)

    def score_cell(
        self, column: Column, cell: Value, likelihoods: "BernoulliTable", classes: list[Label]
    ) -> Logarithms:
        """The fast form of `factors`: start from the empty text, and adjust for each word present.

        A word whose probability is 1 would make the empty text 0, so it is checked separately.
        """
        present = set() if is_missing(cell) else set(self.words_of(cell))
        weights = add_weights(present, likelihoods, len(classes))
        if not any(weights):
            return super().score_cell(column, cell, likelihoods, classes)
        pairs = zip(likelihoods.starts, weights)  # noqa: B905 (slower)
        return [start + own if needs <= present else -math.inf for (needs, start), own in pairs]

    def counts_from_table(self, times: Mapping[Value, int], rows: int | None) -> Counter[Value]:
        counts = super().counts_from_table(times, rows)
        if rows is not None:
            counts[TEXTS] = rows
        return counts

    def rows_counted(self, counts: Counter[Value]) -> int | None:
        return max(counts.values()) if TEXTS in counts else None

    def from_stated(self, numbers: Stated, feature: Column, target: Column) -> StatedTable:
        return StatedBernoulliTable(self._with_words_as_in_a_query(numbers), feature, target, self)


class PresenceTable(FrequencyTable):
    """class -> word -> how many texts had it. A class's total is its number of texts."""

    def __init__(self, counts: CountsByClass, feature: Column, target: Column, kind: Kind) -> None:
        words = {label: row.copy() for label, row in counts.items()}
        self._texts = {label: row.pop(TEXTS, 0) for label, row in words.items()}
        super().__init__(words, feature, target, kind)

    @cached_property
    def class_totals(self) -> ByClass[int]:
        return ByClass({label: self._texts[label] for label in self}, "texts")

    def probabilities(self, smoothing: Number = 0) -> "BernoulliTable":
        return BernoulliTable(self, super().probabilities(smoothing).smoothing)

    def counts(self, label: Label) -> Counter[Value]:
        return Counter({**super().counts(label), TEXTS: self.class_totals[label]})

    def _title(self) -> str:
        return f"Texts in {name(self.feature)} with each word, by {name(self.target)}"


class BernoulliTable(ProbabilityTable):
    """class -> word -> P(present), with a short cut for the words that are absent.

    To go through a large vocabulary for every text would be slow. So the product for a text with
    no words at all is worked out once, and each word that a text does have is divided out of it.
    """

    def _divide(self, label: Label, word: Value) -> Ratio:
        """A word is either present or absent, so the smoothing is added for two values."""
        with_word = self.frequencies.cell(label, word)
        texts = self.frequencies.class_totals[label]
        return share(with_word, texts, self.smoothing, values=2)

    def _log_weight(self, p: Ratio) -> float:
        """A word that is present puts the factor p in place of 1 - p."""
        return 0.0 if p == 1 else log(p) - log(p.complement)

    @cached_property
    def shown_when_absent(self) -> Collection[Any]:
        """Every word of a small vocabulary; otherwise those whose 0 could not be divided out."""
        if len(self.vocabulary) <= MAX_EXACT:
            return self.vocabulary
        certain = set().union(*map(self.certain_words, self))
        return dict.fromkeys(word for word in self.vocabulary if word in certain)

    def all_other_absent(self, column: Column, present: list[Value]) -> Iterator[Factor]:
        """One factor for all the absent words that are not shown, if there are any."""
        besides = {*present, *self.shown_when_absent}
        if absent := len(self.vocabulary) - len(besides):
            had = [word for word in present if word not in self.shown_when_absent]
            logs = {
                k: min(0.0, empty - math.fsum(log(self.cell(k, w).complement) for w in had))
                for k, empty in self._empty_text.items()
            }
            event = f"{counted(absent, 'word')} absent from {name(column)}"
            yield Factor.from_logs(event, logs)._replace(parts=partial(self._each_absent, besides))

    def _each_absent(self, besides: Collection[Value], label: Label) -> Iterator[Number]:
        return (self.cell(label, w).complement for w in self.vocabulary if w not in besides)

    @cached_property
    def _empty_text(self) -> dict[Label, float]:
        """class -> the logarithm of the product with every word absent, except those shown."""
        return {label: self.log_all_absent(label, set(self.shown_when_absent)) for label in self}

    @cached_property
    def starts(self) -> list[tuple[set[Value], float]]:
        """For each class, the words that a text must have, and the logarithm with only those."""
        certain = {label: self.certain_words(label) for label in self}
        return [(words, self.log_all_absent(label, words)) for label, words in certain.items()]

    def certain_words(self, label: Label) -> set[Value]:
        """The words that a class's texts have with probability 1."""
        return {word for p, words in self._groups(label) if p == 1 for word in words}

    def log_all_absent(self, label: Label, besides: set[Value]) -> float:
        """The logarithm of a class's product if every word is absent, except `besides`."""
        powers = [(p, len(words - besides)) for p, words in self._groups(label)]
        if uncounted := len(self.vocabulary) - len(besides) - sum(n for _, n in powers):
            powers.append((self.cell(label, object()), uncounted))
        return add_logs([(p.complement, n) for p, n in powers if n])

    def _groups(self, label: Label) -> list[tuple[Any, set[Value]]]:
        """A class's own words, grouped by their probability."""
        by_count: dict[int, set[Value]] = {}
        for word, count in self.frequencies.counts(label).items():
            if word is not TEXTS:
                by_count.setdefault(count, set()).add(word)
        return [(self.cell(label, next(iter(words))), words) for words in by_count.values()]


class StatedBernoulliTable(StatedTable, BernoulliTable):
    """class -> word -> P(present), as it was typed."""

    exclusive = False

    def _groups(self, label: Label) -> list[tuple[Any, set[Value]]]:
        return [(self.cell(label, word), {word}) for word in self.vocabulary]
