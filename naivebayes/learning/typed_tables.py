"""What `fit_tables` and `from_probabilities` refuse in a table that was typed in."""

from collections.abc import Mapping
from typing import Any

from ..display.words import listed, quoted
from ..inputs.cells import Label, canonical_key, spelt_two_ways
from ..likelihoods.protocol import Kind
from ..likelihoods.stated import GAUSSIAN_KEYS


def check_typed_table(table: Mapping[Label, Any], kind: Kind, is_stated: bool) -> None:
    """Refuse class -> value -> number, if its values have two readings."""
    values = dict.fromkeys(value for row in table.values() for value, _ in row.items())
    if hasattr(kind, "words_of"):
        for word in values:
            if isinstance(word, str) and len(kind.words_of(word)) != 1:
                raise ValueError(
                    f"{quoted(word)} is not one word to the tokenizer, so no text would match it. "
                    "Write it as one word, or give the kind a tokenize= that keeps it whole."
                )
    if not kind.reads_categories:
        return
    if not is_stated and "mean" in map(canonical_key, values):
        raise ValueError(
            f"'mean' would be a category. {GAUSSIAN_KEYS} If it is a category, give the column "
            "nb.Categorical() in kinds=."
        )
    for spellings in spelt_two_ways(values):
        if all(sum(value in row for value in spellings) < 2 for row in table.values()):
            raise ValueError(
                f"it has {listed(spellings)}. If they are one value, spell them alike. If they are "
                "not, list both for one class, with 0 if need be."
            )
