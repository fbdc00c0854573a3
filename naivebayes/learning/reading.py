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
from .column_counts import ColumnCounts
from .counts import TrainingCounts

Readings = dict[Column, Kind | None]  # None for an ID, which is left out
MAX_NAMES = 10  # more strings than this that nearly all differ are IDs, under any name


def read_columns(training: TrainingCounts, with_ids: bool = True) -> Readings:
    """Choose a kind for each column that has no stated one, or None for an ID.

    With `with_ids=False`, no column is taken for an ID.
    """
    features = training.features
    inferred = [
        column for name, column in features.items() if not training.settings.stated_kind(name)
    ]
    ids = {column.name for column in inferred if with_ids and _is_id(column, features)}
    texts = set()
    if len(ids) == len(features):  # nothing would be left, so sentences stay
        texts = {name for name in ids if mostly(is_sentence, features[name].value_totals())}
        ids -= texts
    is_alone = len(features) - len(ids) == 1
    is_numbered = _is_numbered([column for name, column in features.items() if name not in ids])

    readings: Readings = {}
    for column in inferred:
        name = column.name
        if name in ids:
            readings[name] = None
        elif name == TEXT or (is_alone and (name in texts or is_free_text(column.value_totals()))):
            readings[name] = Multinomial()
        elif column.holds_bits():
            readings[name] = Categorical()
        elif is_numbered and column.holds_codes():
            readings[name] = Categorical()
        elif column.holds_numbers:
            readings[name] = Gaussian()
        else:  # words, bools, and a pandas category
            readings[name] = Categorical()
    return readings


def _is_id(column: ColumnCounts, features: Collection[Column]) -> bool:
    is_named = len(features) > 1 and name_says_id(column.name, features)
    if column.holds_numbers:
        whole = column.whole
        return bool(is_named and whole and nearly_all_differ(len(whole.different), whole.compared))
    values = column.value_totals()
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


def _is_numbered(columns: list[ColumnCounts]) -> bool:
    """Whether over three quarters of the columns of numbers that vary hold codes or bits."""
    voters = [column for column in columns if column.holds_numbers and not column.is_constant()]
    votes = [column.holds_bits() or column.holds_codes() for column in voters]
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
