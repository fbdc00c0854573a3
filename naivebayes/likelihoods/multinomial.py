"""A text as a bag of words gives a factor for each word in it: P(word | class)."""

from collections import Counter

from ..arithmetic.exact import Number
from ..display.words import quoted
from ..frequencies import FrequencyTable, ProbabilityTable
from ..inputs.cells import is_missing
from .protocol import Column, Factor, FactorsAndNotes, Label, Logarithms, Value
from .text import Bag, Text, Tokenizer, add_weights, text_notes, word_event
from .tokens import tokenize


class Multinomial(Text):
    """P(word | class) = (count + s) / (the class's words + s x the size of the vocabulary).

    s is the model's smoothing, which for text is 1 by default. A cell is a string, which `tokenize`
    cuts into words; a list of words; or a dict of word -> count. `binary` counts a word only once
    in a text, in training and in queries. A word never seen is left out. A column of sentences, or
    one named "text", is of this kind unless you say otherwise.

    >>> import naivebayes as nb
    >>> model = nb.NaiveBayes().fit(["the best of the best", "good day sir"], ["spam", "ham"])
    >>> model.likelihoods["text"]["spam"]["best"]  # (2 + 1) / (5 + 6)
    3/11
    """

    counts_words = True

    def __init__(self, binary: bool = False, tokenize: Tokenizer = tokenize) -> None:
        if binary not in (True, False):
            raise TypeError(f"binary must be True or False, and not {quoted(binary)}.")
        self.binary = binary
        super().__init__(tokenize)

    def words_of(self, cell: Value) -> Bag:
        words = super().words_of(cell)
        return list(dict.fromkeys(words)) if self.binary else words

    def count(self, cells: list[Value]) -> Counter[Value]:
        counts: Counter[Value] = Counter()
        for cell in cells:
            counts.update(self.words_of(cell))
        return counts

    def estimate(self, table: FrequencyTable, smoothing: Number) -> ProbabilityTable:
        return ProbabilityTable(table, smoothing)

    def factors(
        self, column: Column, cell: Value, likelihoods: ProbabilityTable
    ) -> FactorsAndNotes:
        words = Counter(self.words_of(cell))
        for word, times in words.items():
            if word in likelihoods.vocabulary:
                yield Factor(word_event(column, word), likelihoods.by_class(word), power=times)
        yield from text_notes(column, words, likelihoods)

    def score_cell(
        self, column: Column, cell: Value, likelihoods: ProbabilityTable, classes: list[Label]
    ) -> Logarithms:
        """The fast form of `factors`: add up the logarithm of each word's probability."""
        logs = (
            [] if is_missing(cell) else add_weights(self.words_of(cell), likelihoods, len(classes))
        )
        return logs if any(logs) else super().score_cell(column, cell, likelihoods, classes)
