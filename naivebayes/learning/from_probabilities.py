"""From the probabilities, means and variances that a question states, to a model."""

from collections.abc import Callable, Mapping
from typing import Any

from ..arithmetic.exact import Number, Typed
from ..display.words import listed, quoted
from ..frequencies import share
from ..inputs.arguments import SLACK, check_mapping, typed_number
from ..inputs.cells import Column, Label, is_missing, ordered
from ..inputs.messages import ErrorsIn
from ..inputs.numerals import has_form
from ..likelihoods.gaussian import Gaussian, describes_normal
from ..likelihoods.protocol import copied
from ..likelihoods.stated import Stated, rounding_allowance
from ..results.python_types import unwrapped
from .column_counts import ColumnCounts
from .counts import TrainingCounts, default_kind
from .parameters import Parameters
from .settings import Settings
from .typed_tables import check_typed_table

STATED_EXAMPLE = "{'Windy': {'Yes': {True: '3/9'}, 'No': {True: 0.6}}}"
SHAPE = "likelihoods must map column -> class -> value -> number", STATED_EXAMPLE


def from_stated(
    priors: Any, likelihoods: Any, target: Column, settings: Settings, checked: bool = True
) -> Parameters:
    """The parameters that these numbers state. A stored model is not `checked` again."""
    check_mapping(likelihoods, *SHAPE, of_mappings=True)
    training = TrainingCounts(settings)
    tables = {}
    training.target = target
    training.named = target not in likelihoods
    training.columns = dict.fromkeys([*likelihoods, target])
    settings.check_columns(likelihoods, likelihoods)
    read = _unambiguous_number if checked else typed_number
    for column, table in likelihoods.items():
        with ErrorsIn("the table of", column):
            tables[column] = _typed_table(table, read)
    by_class: Mapping[Label, Number]
    if isinstance(priors, str) and priors == "uniform":
        classes = ordered({label for table in tables.values() for label in table})
        by_class = {label: share(1, len(classes), 0, len(classes)) for label in classes}
    else:
        by_class = priors = _typed_priors(priors, read)
    estimates = {}
    for column, table in tables.items():
        kind = default_kind(column)
        if not kind.reads_text and any(map(describes_normal, table.values())):
            kind = Gaussian()
        kind = copied(settings.stated_kind(column) or kind)
        training.features[column] = ColumnCounts(column, kind)
        with ErrorsIn("the table of", column):
            if checked:
                check_typed_table(table, kind, settings.stated_kind(column) is not None)
            estimates[column] = kind.from_stated(_in_order(table, by_class), column, target)
    return Parameters(training, by_class, estimates, stated=(priors, tables))


def _unambiguous_number(number: Any) -> Typed:
    typed = typed_number(number)
    if any(has_form(part, "either", ",") for part in typed.text.removesuffix("%").split("/")):
        raise ValueError(
            f"the comma in {quoted(typed.text)} has two readings. If it groups thousands, write "
            f"{typed.text.replace(',', '')!r}. If it is a decimal mark, write "
            f"{typed.text.replace(',', '.')!r}."
        )
    return typed


def _typed_table(table: Any, read: Callable[[Any], Typed]) -> Stated:
    # A model's own Gaussians can be stated again.
    table = {k: row._asdict() if hasattr(row, "_asdict") else row for k, row in table.items()}
    check_mapping(table, *SHAPE, of_mappings=True)
    typed = {}
    for label, row in table.items():
        with ErrorsIn("the class", label):
            if not len(row) or any(is_missing(value) for value, _ in row.items()):
                raise ValueError("give one or more values, none of them None or empty.")
            typed[unwrapped(label)] = {unwrapped(v): read(p) for v, p in row.items()}
    return typed


def _typed_priors(priors: Any, read: Callable[[Any], Typed]) -> dict[Label, Typed]:
    check_mapping(priors, "priors must be 'uniform' or a dict by class", "{'No': 0.7, 'Yes': 0.3}")
    with ErrorsIn("the priors"):
        typed = {unwrapped(label): read(p) for label, p in priors.items()}
    total = sum(typed.values())
    allowance = rounding_allowance(typed.values())
    if abs(total - 1) > allowance + SLACK or not all(0 <= p <= 1 for p in typed.values()):
        raise ValueError(
            f"The priors ({listed(typed.values(), show=str)}) add up to {float(total):.4g}. "
            "Give one for each class, from 0 to 1, so that they add up to 1."
        )
    return {label: typed[label] for label in ordered(typed)}


def _in_order(table: Stated, classes: Mapping[Label, Number]) -> Stated:
    if table.keys() != classes.keys():
        raise ValueError(
            f"it has the classes {listed(table)}, and the priors have {listed(classes)}. Give "
            "every class its numbers. The class comes first, and then the value."
        )
    return {label: table[label] for label in classes}
