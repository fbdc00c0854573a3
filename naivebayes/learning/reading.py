"""How `fit` reads each column from its counts. `help(NaiveBayes.fit)` has the same rules."""

import string
from collections import Counter
from collections.abc import Callable, Collection

from ..inputs.cells import Column, Value, canonical_key, is_number
from ..inputs.identifiers import name_says_id, nearly_all_differ
from ..inputs.numerals import are_bands, is_quantity
from ..inputs.shapes import TEXT
from ..likelihoods.categorical import Categorical
from ..likelihoods.gaussian import Gaussian
from ..likelihoods.multinomial import Multinomial
from ..likelihoods.protocol import Kind
from ..likelihoods.tokens import tokenize
from .counts import CODES, TrainingCounts

Readings = dict[Column, Kind | None]  # None for an ID, which is left out
MAX_NAMES = 10  # more strings than this that nearly all differ are IDs, under any name


def read_columns(training: TrainingCounts, with_ids: bool = True) -> Readings:
    """Choose a kind for each column that has no stated one, or None for an ID.

    With `with_ids=False`, no column is taken for an ID.
    """
    inferred = [c for c in training.counts if not training.settings.stated_kind(c)]
    values = {column: training.value_totals(column) for column in inferred}
    ids = {column for column in inferred if with_ids and _is_id(column, values[column], training)}
    texts = set()
    if len(ids) == len(training.counts):  # nothing would be left, so sentences stay
        texts = {column for column in ids if mostly(is_sentence, values[column])}
        ids -= texts
    is_alone = len(training.counts) - len(ids) == 1
    numbers = {column: few for column, few in training.numbers.items() if column not in ids}
    is_numbered = _is_numbered(numbers.values())

    readings: Readings = {}
    for column in inferred:
        if column in ids:
            readings[column] = None
        elif column == TEXT or (is_alone and (column in texts or is_free_text(values[column]))):
            readings[column] = Multinomial()
        elif _are_bits(numbers.get(column)):
            readings[column] = Categorical()
        elif is_numbered and _are_codes(numbers.get(column)):
            readings[column] = Categorical()
        elif column in numbers:
            readings[column] = Gaussian()
        else:  # words, bools, and a pandas category
            readings[column] = Categorical()
    return readings


def _is_id(column: Column, values: Counter[Value], training: TrainingCounts) -> bool:
    is_named = len(training.counts) > 1 and name_says_id(column, training.counts)
    if column in training.numbers:
        whole = training.whole.get(column)
        return bool(is_named and whole and nearly_all_differ(len(whole.different), whole.compared))
    if not nearly_all_differ(len(values), values.total()):
        return False
    if is_named:
        return not any(is_number(key) and key % 1 for key in map(canonical_key, values))
    if any(map(is_number, values)) or are_spelt_numbers(values):
        return False
    prefixes = {str(value).rstrip(string.digits) for value in values}
    if len(values) >= 5 and len(prefixes) == 1:  # D1, D2 and so on
        return True
    return len(values) > MAX_NAMES and not mostly(is_sentence, values)


def _are_bits(numbers: Counter[float] | None) -> bool:
    return numbers is not None and numbers.keys() == {0, 1}


def _are_codes(numbers: Counter[float] | None) -> bool:
    return numbers is not None and numbers.keys() <= CODES and len(numbers) < numbers.total()


def _is_numbered(columns: Collection[Counter[float] | None]) -> bool:
    """Whether over three quarters of the columns of numbers that vary hold codes or bits."""
    votes = [_are_bits(few) or _are_codes(few) for few in columns if few is None or len(few) > 1]
    return 4 * sum(votes) > 3 * len(votes)


def is_free_text(values: Counter[Value]) -> bool:
    """Whether there are 4 or more cells, mostly different, and mostly sentences."""
    return 2 * len(values) > values.total() >= 4 and mostly(is_sentence, values)


def are_spelt_numbers(values: Counter[Value]) -> bool:
    """Whether over 4 different strings are mostly numbers, and are not bands or codes like 007."""
    if len(values) <= 4 or are_bands(len(values), values.total()):
        return False
    has_leading_zero = any(text.isdigit() and text[0] == "0" != text for text in map(str, values))
    return not has_leading_zero and mostly(is_quantity, values)


def is_sentence(text: str) -> bool:
    """Whether a text has three or more words, and few numbers. A date is not a sentence."""
    tokens = tokenize(text[:500])
    words = sum(not any(map(str.isdigit, token)) for token in tokens)
    fewest = 3 if " " in text else 6  # with no spaces, the tokens are pairs of characters
    return words >= fewest and 3 * words > 2 * len(tokens)


def mostly(test: Callable[[str], object], values: Collection[Value]) -> bool:
    """Whether over half of the values are strings that pass a test."""
    passed = sum(1 for value in values if isinstance(value, str) and test(value.strip()))
    return 2 * passed > len(values)
