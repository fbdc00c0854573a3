"""The Box-Cox transform: the power that makes a column of positive numbers closest to normal."""

import math
from collections.abc import Callable, Iterable
from typing import Any

from ..display.printable import Printable
from ..display.tables import Block
from ..display.words import figure, name, quoted
from ..inputs.cells import is_number
from ..inputs.messages import row_number
from ..inputs.rows import Rows
from .columns import Columns, NumbersOrNone, centred, mean_and_stdev

MAX_POWER = 20


class BoxCox(Printable):
    """A fitted transform. `.power` is its power; call it on rows to get new rows.

    >>> transform = box_cox([{"x": 1}, {"x": 10}, {"x": 100}], "x")
    >>> [round(row["x"], 3) for row in transform([{"x": 1}, {"x": 1000}])]
    [-1.0, 2.0]
    """

    _were_private = ("column",)

    def __init__(self, column: Any, logs: list[float], power: float | None = None) -> None:
        # Dividing by the geometric mean changes no result, and keeps the powers in range. It also
        # makes the maximum likelihood power the one that leaves the least spread.
        self.column = column
        self._middle = sum(logs) / len(logs)
        logs = [each - self._middle for each in logs]
        bound = min(MAX_POWER, 600 / max(map(abs, logs)))
        if power is None:
            power = _lowest(lambda p: math.hypot(*centred(_raised(logs, p))), -bound, bound)
            if abs(power) > 0.999 * bound:
                raise ValueError(
                    f"No power from {-bound:.3g} to {bound:.3g} makes {quoted(column)} normal. "
                    "Leave it untransformed, or choose one with power=."
                )
        elif not is_number(power) or not abs(power) <= bound:
            raise ValueError(f"power is {quoted(power)}. Give a number up to {bound:.3g} in size.")
        self.power = float(power)
        self._mean, self._stdev = mean_and_stdev(_raised(logs, self.power))

    def __call__(self, rows: Any) -> Rows:
        table = Columns(rows)
        new = table.copies(range(len(table.rows)))
        for index, log in enumerate(_logs(table, self.column)):
            if log is not None:
                if self.power * (log - self._middle) > 650:
                    raise ValueError(
                        f"In {row_number(index)}, {quoted(self.column)} is too far from the "
                        "numbers that were fitted to be transformed. Is it in other units?"
                    )
                [raised] = _raised([log - self._middle], self.power)
                new[index][self.column] = (raised - self._mean) / self._stdev
        return new

    def _blocks(self) -> Iterable[Block]:
        yield (
            f"Box-Cox transform of {name(self.column)}, with power {figure(self.power, 4)}: "
            "(x^power - 1) / power, then centred and scaled. Call it on rows to apply it."
        )


def box_cox(rows: Any, column: Any, power: float | None = None) -> BoxCox:
    """Fit (x^power - 1) / power, or log x for a power of 0, by maximum likelihood.

    Call the result on rows to get new rows with that column transformed, then centred and scaled
    by what was fitted. Fit it to the training rows, and apply it to both sets. The numbers must be
    positive; missing cells stay missing. The power is sought between -20 and 20, unless you give
    one: R's caret, for instance, rounds it to 0.5.
    A column that no such power makes normal is refused.

    >>> import naivebayes as nb
    >>> round(nb.study.box_cox(nb.datasets.penguins(), "body_mass_g").power, 3)
    -0.466
    """
    logs = [log for log in _logs(Columns(rows), column) if log is not None]
    if len(set(logs)) < 2:
        raise ValueError(f"{quoted(column)} does not vary, so no power suits it. Leave it out.")
    return BoxCox(column, logs, power)


def _logs(table: Columns, column: Any) -> NumbersOrNone:
    numbers = table.numbers(column)
    for index, x in enumerate(numbers):
        if x is not None and x <= 0:
            raise ValueError(
                f"Box-Cox needs positive numbers, and {quoted(column)} is {figure(x, 12)} in "
                f"{row_number(index)}. Add a constant to the column first, or leave it as it is. "
                "(Rows that are transformed already have negative numbers.)"
            )
    return [None if x is None else math.log(x) for x in numbers]


def _raised(logs: list[float], power: float) -> list[float]:
    """(x^power - 1) / power, from the logarithm of each x."""
    return [math.expm1(power * log) / power for log in logs] if power else logs


def _lowest(curve: Callable[[float], float], low: float, high: float) -> float:
    """Where a curve with one minimum is lowest, by golden-section search."""
    golden = (math.sqrt(5) - 1) / 2
    left, right = high - golden * (high - low), low + golden * (high - low)
    at_left, at_right = curve(left), curve(right)
    while high - low > 1e-8:
        if at_left < at_right:
            high = right
            right = left
            at_right = at_left
            at_left = curve(left := high - golden * (high - low))
        else:
            low = left
            left = right
            at_left = at_right
            at_right = curve(right := low + golden * (high - low))
    return round((low + high) / 2, 7) + 0.0
