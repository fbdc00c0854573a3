"""How tables of counts and of probabilities are laid out, and the model that holds them."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from .display.printable import Printable
from .display.table import MOST_COLUMNS, MOST_ROWS, Block, Table, grid, left_out
from .display.words import counted, listed, name
from .exact import as_setting
from .views import ByClass, Grid, cell_for


def smoothing_words(smoothing: Any) -> str:
    """How much smoothing there is."""
    return f"smoothing {as_setting(smoothing)}" if smoothing else "no smoothing"


def kind_words(kind: Any) -> str:
    """What a kind of column is called."""
    word = "Categorical" if kind is None else type(kind).__name__
    return word.lower() if word in ("Categorical", "Multinomial") else word


def _values_to_show(table: Any) -> list[Any]:
    """All the values in order or, if they will be cut, the commonest first."""
    if len(table.vocabulary) <= MOST_ROWS:
        return list(table.vocabulary)
    return sorted(table.vocabulary, key=table.value_totals.__getitem__, reverse=True)


def _corner(table: Any) -> str:
    return "word" if getattr(table._kind, "reads_text", False) else name(table._feature)


def frequency_layout(table: Any, title: str = "", margin: str = "total") -> Iterator[Table]:
    """A frequency table with its margins."""
    labels, values = list(islice(table, MOST_COLUMNS)), _values_to_show(table)
    rows = [
        [name(value), *(str(table[k][value]) for k in labels), str(table.value_totals[value])]
        for value in values[:MOST_ROWS]
    ]
    totals, what = table.class_totals, name(table._feature)
    footer = [[margin, *(str(totals[k]) for k in labels), str(sum(totals.values()))]]
    if _corner(table) == "word":
        distinct = (str(table.distinct_by_class[k]) for k in labels)
        footer.append(["vocabulary", *distinct, str(len(values))])
        what = f"words in {what}"
    title = f"{title or 'Counts of ' + what} by {name(table._target)}"
    caption = left_out(len(values) - len(rows), len(table) - len(labels))
    yield Table([_corner(table), *map(name, labels), "total"], rows, footer, title, caption)


def likelihood_title(feature: Any, target: Any, kind: Any, symbol: str = "P") -> str:
    """The heading of what was estimated for one column."""
    return f"{symbol}({name(feature)} | {name(target)}): {kind_words(kind)}"


def probability_layout(probabilities: Any) -> Iterator[Table]:
    """A table of P(value | class), each as its fraction and as a decimal."""
    table = probabilities.frequencies
    title = likelihood_title(table._feature, table._target, table._kind)
    places = 3 if len(table.vocabulary) <= 100 else 5  # among many values, each has a small share
    yield grid(
        _corner(table),
        _values_to_show(table),
        table,
        lambda label, value: cell_for(probabilities[label][value], places),
        f"{title}, {smoothing_words(probabilities.smoothing)}",
    )


def printable(estimates: Mapping[Any, Any], column: Any, tally: Any) -> Any:
    """Whatever a kind estimated by class, as something that prints."""
    if isinstance(estimates, Printable):
        return estimates
    if not isinstance(estimates, Mapping):
        raise TypeError(f"The estimate method of {tally.kind(column)} must return a dict by class.")
    nested = all(isinstance(estimate, Mapping) for estimate in estimates.values())
    title = likelihood_title(column, tally.target, tally.kind(column))
    return Grid(estimates, title) if nested else ByClass(estimates, title)


def standing_remarks(missing: list[Any], settings: Any) -> Iterator[str]:
    """The model's own notes on a row."""
    if missing:
        yield f"Missing, so left out: {listed(missing, show=name)}."
    if settings.prior == "words":
        yield "This is not the usual prior: it is each class's share of the words, not the rows."


def conventions(settings: Any) -> str:
    """The choices that make one book's answer differ from another's, as a sentence."""
    smoothing = smoothing_words(settings.smoothing).capitalize()
    own = [c for c, kind in settings.kinds.items() if getattr(kind, "smoothing", None) is not None]
    if own:
        smoothing += f", except as set for {listed(own, 4, name)}"
    if settings.prior == "rows":
        smoothed = settings.prior_smoothing and f", {smoothing_words(settings.prior_smoothing)}"
        return f"{smoothing}; priors from the rows{smoothed or ''}."
    if settings.prior == "words":
        return f"{smoothing}; priors from the words."
    return f"{smoothing}; {'equal priors' if settings.prior == 'uniform' else 'priors as given'}."


def model_layout(model: Any) -> Iterator[Block]:
    """Everything that a model has learnt."""
    tally = model._tally
    if tally is None:
        yield f"Naive Bayes, not fitted: call .fit(rows, target). {conventions(model._settings)}"
        return
    rows = f" from {counted(tally.classes.total(), 'row')}" if tally.classes.total() else ""
    yield (
        f"Naive Bayes for {name(tally.target)}{rows} and "
        f"{counted(len(model.likelihoods), 'column')}. {conventions(model._settings)}"
    )
    try:
        yield from model.priors._blocks()
    except ValueError as error:  # a class with a given prior may still be to come
        yield str(error)
    yield from model.likelihoods._blocks()
