"""A model's settings, checked."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from ..display.words import listed, quoted
from ..exact import Exact
from ..likelihoods.protocol import Kind
from ..messages import not_among, warn, warns_once
from .numbers import SLACK, amount
from .shapes import as_tuple, check_kind


class Settings(NamedTuple):
    """The arguments of `NaiveBayes`."""

    smoothing: Fraction | int
    prior: str | dict[Any, Exact]
    prior_smoothing: Fraction | int
    kinds: dict[Any, Kind]
    features: tuple[Any, ...] | None
    ignore: tuple[Any, ...]
    missing: str


@warns_once
def checked(
    smoothing: Any,
    prior: Any,
    prior_smoothing: Any,
    kinds: Any,
    features: Any,
    ignore: Any,
    missing: Any,
) -> Settings:
    """The settings, as copies that later changes to the arguments cannot reach."""
    if missing not in ("skip", "drop"):
        raise ValueError(f"missing must be 'skip' or 'drop', and not {quoted(missing)}.")
    if not isinstance(kinds, Mapping | None):
        raise TypeError("kinds must map columns to kinds, as in kinds={'Age': nb.Gaussian()}.")
    if hasattr(smoothing, "__len__") and not isinstance(smoothing, str):
        raise TypeError("The rows go to fit: write nb.NaiveBayes().fit(rows, target).")
    settings = Settings(
        amount(smoothing, "smoothing"),
        _prior(prior),
        amount(prior_smoothing, "prior_smoothing"),
        {column: check_kind(kind, column) for column, kind in (kinds or {}).items()},
        None if features is None else as_tuple(features, "features"),
        () if ignore is None else as_tuple(ignore, "ignore"),
        missing,
    )
    if settings.prior_smoothing and settings.prior not in ("rows", "uniform"):
        warn("prior_smoothing is not used: it applies only to prior='rows'.")
    return settings


def _prior(prior: Any) -> str | dict[Any, Exact]:
    if isinstance(prior, str) and prior in ("rows", "uniform", "words"):
        return prior
    if not hasattr(prior, "items"):
        raise ValueError(
            "prior must be 'rows', 'uniform', 'words' or a dict by class, such as "
            f"{{'No': 0.4, 'Yes': 0.6}}, and not {quoted(prior)}."
        )
    given = {label: Exact(amount(p, f"The prior of {quoted(label)}")) for label, p in prior.items()}
    if abs(sum(given.values()) - 1) > SLACK:
        raise ValueError(f"The priors add up to {float(sum(given.values())):.10g}. Make it 1.")
    return given


def refuse_change(attribute: str) -> str:
    """The attribute's name, unless it is a setting: to assign one would silently do nothing."""
    if attribute in Settings._fields:
        raise AttributeError(
            f"A model's settings are fixed. Make another: nb.NaiveBayes({attribute}=...).fit(...)."
        )
    return attribute


def check_columns(settings: Settings, columns: Collection[Any], used: Collection[Any]) -> None:
    """Refuse settings that name a column which is not there, or leave none to learn from."""
    for setting in ("features", "ignore", "kinds"):
        for column in getattr(settings, setting) or ():
            if column not in columns:
                raise ValueError(f"In {setting}=: {not_among(column, columns)}")
    if not used:
        raise ValueError(
            f"No column is left to learn from. The rows have {listed(columns)}; "
            "check the target, features= and ignore=."
        )


def check_prior(settings: Settings, tally: Any) -> None:
    """Refuse a prior that cannot serve these classes and columns."""
    if settings.prior == "words" and not tally.words().total():
        raise ValueError(
            "prior='words' needs a column with words in it. Give one nb.Multinomial() in kinds=, "
            "or use prior='rows'."
        )
    if isinstance(settings.prior, dict) and (lacking := set(tally.classes) - set(settings.prior)):
        raise ValueError(
            f"prior= has nothing for {listed(sorted(lacking, key=str))}; it names "
            f"{listed(settings.prior)}. Give a prior for each class."
        )


def given_priors(prior: Mapping[Any, Exact], classes: Collection[Any]) -> dict[Any, Exact]:
    """The priors in the order of the classes. Checked late, since a batch may bring a class."""
    for label in prior:
        if label not in classes:
            raise ValueError(f"In prior=: {not_among(label, classes, 'class')}")
    return {label: prior[label] for label in classes}
