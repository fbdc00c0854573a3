"""How `fit` reads each column from its counts. `help(NaiveBayes.fit)` has the same rules."""

import re
import string
from collections import Counter
from collections.abc import Callable, Collection
from functools import partial

from ..inputs.cells import Column, Value, canonical_key, is_number
from ..inputs.identifiers import (
    ID_LAST_WORDS,
    last_word,
    name_says_id,
    names_people,
    nearly_all_differ,
)
from ..inputs.numerals import are_bands, is_quantity
from ..likelihoods.categorical import Categorical
from ..likelihoods.gaussian import Gaussian
from ..likelihoods.multinomial import Multinomial
from ..likelihoods.protocol import Kind
from ..likelihoods.tokens import tokenize
from .column_counts import ColumnCounts
from .counts import TrainingCounts

Readings = dict[Column, Kind | None]  # None for an ID, which is left out
MAX_NAMES = 10  # more strings than this that nearly all differ are IDs, under any name
DATE_OR_RANGE = re.compile(r"[^\W\d_]|[-\u2010-\u2015\u2212…]|\.\.")  # a letter, a dash or dots


def read_columns(training: TrainingCounts, with_ids: bool = True) -> Readings:
    """Choose a kind for each column that has no stated one, or None for an ID.

    With `with_ids=False`, no column is left out as an ID.
    """
    features = training.features
    inferred = [c for c in features.values() if not training.settings.stated_kind(c.name)]
    texts = {column.name for column in inferred if _is_text(column, features)}
    ids = {c.name for c in inferred if c.name not in texts and _is_id(c, features)}
    if short_text := _short_text(inferred, ids, features):
        texts.add(short_text.name)
        ids.discard(short_text.name)
    left_out = ids if with_ids else set()
    is_numbered = _is_numbered([c for c in features.values() if c.name not in left_out])

    readings: Readings = {}
    for column in inferred:
        name = column.name
        if name in texts:
            readings[name] = Multinomial()
        elif name in left_out:
            readings[name] = None
        elif column.holds_bits():
            readings[name] = Categorical()
        elif is_numbered and column.holds_codes():
            readings[name] = Categorical()
        elif column.holds_numbers:
            readings[name] = Gaussian()
        else:  # words, bools, and a pandas category
            readings[name] = Categorical()
    return readings


# Texts and IDs are sought in the rows as they were written, whatever their weights.


def _is_text(column: ColumnCounts, features: Collection[Column]) -> bool:
    if column.kind.reads_text:  # it is called "text", or an earlier fit read it so
        return True
    values = column.written_totals()
    differ = nearly_all_differ(len(values), values.total())
    return differ and _may_be_text(column, features) and mostly(is_sentence, values)


def _short_text(
    inferred: list[ColumnCounts], ids: set[Column], features: Collection[Column]
) -> ColumnCounts | None:
    """The one column that is text because only IDs are beside it, if there is one."""

    def is_short_text(column: ColumnCounts) -> bool:
        values = column.written_totals()
        if nearly_all_differ(len(values), values.total()):
            return mostly(partial(is_sentence, fewest=2), values)
        return 2 * len(values) > values.total() >= 3 and mostly(is_sentence, values)

    beside_ids = (c for c in inferred if len(ids - {c.name}) == len(features) - 1)
    found = [c for c in beside_ids if _may_be_text(c, features) and is_short_text(c)]
    return found[0] if len(found) == 1 else None


def _may_be_text(column: ColumnCounts, features: Collection[Column]) -> bool:
    return len(features) == 1 or not names_people(column.name)


def _is_id(column: ColumnCounts, features: Collection[Column]) -> bool:
    is_named = len(features) > 1 and name_says_id(column.name, features)
    if column.holds_numbers:
        whole = column.whole
        if whole is None or not is_named:
            return False
        return _differ_as_ids(len(whole.different), whole.compared, column.name)
    values = column.written_totals()
    if not _differ_as_ids(len(values), values.total(), column.name):
        return False
    if is_named:
        return not any(is_number(key) and key % 1 for key in map(canonical_key, values))
    if any(map(is_number, values)) or are_spelt_numbers(values):
        return False
    return len(values) > MAX_NAMES or _follow_one_prefix(values)


def _differ_as_ids(different: int, cells: int, name: Column) -> bool:
    """Whether they nearly all differ. Of a few cells none may repeat, unless the name is sure."""
    may_repeat = cells > MAX_NAMES or last_word(name) in ID_LAST_WORDS
    return nearly_all_differ(different, cells) and (may_repeat or different == cells)


def _follow_one_prefix(values: Collection[Value]) -> bool:
    """Whether they are D1, D2 and so on, 4 or more. Numbers such as 5.1 and $40 are not."""
    prefixes = {str(value).rstrip(string.digits) for value in values}
    are_numbers = mostly(is_quantity, values) and not _have_leading_zeros(values)
    return len(values) >= 4 and len(prefixes) == 1 and not are_numbers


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
    if len(values) <= 4 or are_bands(len(values), values.total()) or _have_leading_zeros(values):
        return False
    over_half_differ = 2 * len(values) > values.total()
    return mostly(is_quantity, values) or (over_half_differ and mostly(is_made_of_numbers, values))


def is_made_of_numbers(text: str) -> bool:
    """Whether a text is made of numbers, such as 120/80, and is not a date or a range."""
    return starts_with_digit(text) and not DATE_OR_RANGE.search(text)


def starts_with_digit(text: str) -> bool:
    """Whether a text starts with a digit, as a date does."""
    return text[:1].isdigit()


def _have_leading_zeros(values: Collection[Value]) -> bool:
    return any(len(t) > 1 and t.startswith("0") and t.isdigit() for t in map(str, values))


def is_sentence(text: str, fewest: int = 3) -> bool:
    """Whether a text has `fewest` words or more, and few numbers. A date is not a sentence."""
    tokens = tokenize(text[:500])
    words = sum(not any(map(str.isdigit, token)) for token in tokens)
    if " " not in text:  # with no spaces, the tokens are pairs of characters
        fewest *= 2
    return words >= fewest and 3 * words > 2 * len(tokens)


def mostly(test: Callable[[str], object], values: Collection[Value]) -> bool:
    """Whether over half of the values are strings that pass a test."""
    passed = sum(1 for value in values if isinstance(value, str) and test(value.strip()))
    return 2 * passed > len(values)
