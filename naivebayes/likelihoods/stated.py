"""A table of probabilities that were stated, and not counted. It may list only some values."""

from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import Any

from ..arithmetic.exact import Typed
from ..display.words import listed, quoted
from ..frequencies import ProbabilityTable
from ..inputs.cells import Column, Label, Value, Vocabulary, is_number, other_of_two

Stated = Mapping[Label, Mapping[Value, Typed]]  # class -> value -> number
ZERO = Typed(0, "0", 0)
GAUSSIAN_KEYS = (
    "If it is a measurement, give from_probabilities exactly 'mean', and 'stdev' or 'variance', "
    "for each class."
)


def rounding_allowance(numbers: Iterable[Typed]) -> Fraction:
    """How far rounding may move a sum: half a unit in each number's last place, at most 0.005."""
    halves = (Fraction(1, 2 * 10 ** max(2, n.places)) for n in numbers if n.places)
    return sum(halves, Fraction(1, 10**12))  # and a little for floats that a program computed


class StatedTable(ProbabilityTable):
    """class -> value -> P(value | class), as it was typed."""

    gaps: dict[str, list[Any]] = {}
    exclusive = True  # whether a row has just one of the values, so that they add up to 1

    def __init__(self, numbers: Stated, feature: Column, target: Column, kind: Any) -> None:
        self.feature = feature
        self.target = target
        self.kind = kind
        self._numbers = {label: dict(row) for label, row in numbers.items()}
        self._complete: set[Label] = set()  # the classes whose lists leave nothing for other values
        values = set(chain(*numbers.values()))
        for label, row in self._numbers.items():
            for value, p in row.items():
                if not 0 <= p <= 1:
                    raise ValueError(
                        f"P({quoted(value)} | {quoted(label)}) is {p}, and a probability "
                        "lies between 0 and 1. Write 40% as 0.4 or '40%'. Counts go to fit_tables. "
                        + GAUSSIAN_KEYS
                    )
            if not kind.reads_text and (other := other_of_two(row, values)) is not None:
                [p] = row.values()
                row[other] = p.complement
            total = sum(row.values())
            allowance = rounding_allowance(row.values())
            if self.exclusive and total > 1 + allowance:
                words = "If each is P(word is present), use nb.Bernoulli() in kinds=."
                raise ValueError(
                    f"The probabilities for {quoted(label)} add up to {total:.4g}, which is over "
                    "1. Check them, and that the class comes before the value. "
                    + (words if kind.reads_text else GAUSSIAN_KEYS)
                )
            # A long list of rounded numbers could hide a real value in its allowance.
            if self.exclusive and total >= 1 - min(allowance, Fraction(1, 100)):
                self._complete.add(label)

    @property
    def classes(self) -> Collection[Label]:
        return self._numbers.keys()

    @cached_property
    def vocabulary(self) -> Vocabulary:
        declared = getattr(self.kind, "declared_values", ())
        return Vocabulary(chain(*self._numbers.values()), declared)

    def has(self, label: Label, value: Value) -> bool:
        return label in self._complete or value in self._numbers[label]

    def cell(self, label: Label, value: Value) -> Typed:
        if not self.has(label, value):
            advice = f" {GAUSSIAN_KEYS}" if is_number(value) else ""
            raise ValueError(
                f"No probability of {quoted(value)} was stated for the class {quoted(label)}, "
                f"which lists {listed(self._numbers[label])}. Add it to the table, as 0 if need be."
                + advice
            )
        return self._numbers[label].get(value, ZERO)

    def match(self, cell: Value) -> Any:
        value = super().match(cell)
        # Unless every list is complete, the value may well have a probability: `cell` asks for it.
        return cell if value is None and len(self._complete) < len(self) else value

    def _about(self) -> Any:
        return self

    def _shown_values(self) -> list[Any]:
        return list(self.vocabulary)

    def _method(self) -> str:
        return "as stated"
