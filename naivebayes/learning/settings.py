"""A model's settings, checked."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from ..arithmetic.exact import Exact, smoothing_words
from ..display.words import listed, name, quoted
from ..inputs.arguments import SLACK, as_tuple, checked_kind, non_negative
from ..inputs.cells import Column, Label
from ..inputs.messages import not_among, warn
from ..likelihoods.bernoulli import Bernoulli
from ..likelihoods.categorical import Categorical
from ..likelihoods.gaussian import Gaussian
from ..likelihoods.multinomial import Multinomial
from ..likelihoods.protocol import Kind, copied

BUILT_IN = {kind.__name__: kind for kind in (Categorical, Gaussian, Multinomial, Bernoulli)}


class Settings(NamedTuple):
    """The arguments of `NaiveBayes`. If `kinds` was one kind, it is `kind_of_all`."""

    smoothing: Fraction | int | None
    prior: str | dict[Label, Exact]
    prior_smoothing: Fraction | int
    kinds: dict[Column, Kind]
    features: tuple[Column, ...] | None
    ignore: tuple[Column, ...]
    missing: str
    kind_of_all: Kind | None = None

    def stated_kind(self, column: Column) -> Kind | None:
        """The kind that the user gave a column, if any."""
        return self.kinds.get(column, self.kind_of_all)

    def smoothing_for(self, kind: Kind) -> Fraction | int:
        """The smoothing of a kind of column. By default it is the books': 1 for text, or else 0."""
        if self.smoothing is None:
            return 1 if kind.reads_text else 0
        return self.smoothing

    def conventions(self, kinds: Mapping[Column, Kind]) -> str:
        """The choices that make one book's answer differ from another's, in a few words."""
        amounts = {self.smoothing_for(kind) for kind in kinds.values() if not kind.reads_numbers}
        if self.smoothing:
            smoothing = f"with {smoothing_words(self.smoothing)}"
        elif 1 not in amounts:
            smoothing = "without smoothing"
        elif 0 not in amounts:
            smoothing = "with smoothing 1"
        else:
            smoothing = "with smoothing 1 for text only"
        if own := [c for c, kind in kinds.items() if getattr(kind, "smoothing", None) is not None]:
            smoothing += f", except as set for {listed(own, 4, name)}"
        return f"{smoothing}; {self.prior_convention()}"

    def prior_convention(self) -> str:
        """Where the priors come from, in a few words."""
        if isinstance(self.prior, dict):
            return "priors as given"
        if self.prior == "uniform":
            return "equal priors"
        smoothed = self.prior == "rows" and self.prior_smoothing
        extra = f", with {smoothing_words(smoothed)}" if smoothed else ""
        return f"priors from the {self.prior}{extra}"

    def check_columns(self, columns: Collection[Column], used: Collection[Column]) -> None:
        """Refuse settings that name a column which is not there, or leave none to learn from."""
        for setting in ("features", "ignore", "kinds"):
            for column in getattr(self, setting) or ():
                if column not in columns:
                    raise ValueError(f"In {setting}=: {not_among(column, columns)}")
        if not used:
            raise ValueError(
                f"No column is left to learn from. The rows have {listed(columns)}; "
                "check the target, features= and ignore=."
            )


DEFAULTS = Settings(None, "rows", 0, {}, None, (), "skip")


def checked_settings(
    smoothing: Any,
    prior: Any,
    prior_smoothing: Any,
    kinds: Any,
    features: Any,
    ignore: Any,
    missing: Any,
) -> Settings:
    """Check the arguments, and copy them so that later changes to them have no effect."""
    if missing not in ("skip", "drop"):
        raise ValueError(f"missing must be 'skip' or 'drop', and not {quoted(missing)}.")
    if hasattr(smoothing, "__len__") and not isinstance(smoothing, str):
        raise TypeError("The rows go to fit: write nb.NaiveBayes().fit(rows, target).")
    by_column = kinds if isinstance(kinds, Mapping) else {}
    is_one_kind = kinds is not None and kinds is not by_column
    settings = Settings(
        None if smoothing is None else non_negative(smoothing, "smoothing"),
        _checked_prior(prior),
        non_negative(prior_smoothing, "prior_smoothing"),
        {column: copied(checked_kind(kind, column)) for column, kind in by_column.items()},
        None if features is None else as_tuple(features, "features"),
        () if ignore is None else as_tuple(ignore, "ignore"),
        missing,
        copied(checked_kind(kinds, "every column")) if is_one_kind else None,
    )
    if settings.prior_smoothing and settings.prior not in ("rows", "uniform"):
        warn("prior_smoothing is not used: it applies only to prior='rows'.")
    return settings


def _checked_prior(prior: Any) -> str | dict[Label, Exact]:
    if isinstance(prior, str) and prior in ("rows", "uniform", "words"):
        return prior
    if not hasattr(prior, "items"):
        raise ValueError(
            "prior must be 'rows', 'uniform', 'words' or a dict by class, such as "
            f"{{'No': 0.4, 'Yes': 0.6}}, and not {quoted(prior)}."
        )
    given = {k: Exact(non_negative(p, f"The prior of {quoted(k)}")) for k, p in prior.items()}
    if abs(sum(given.values()) - 1) > SLACK:
        raise ValueError(f"The priors add up to {float(sum(given.values())):.10g}. Make it 1.")
    return given


# A kind as it is typed in `kinds=`.


def own_settings(kind: Kind) -> dict[str, Any]:
    """A kind's settings. For one of ours, they are the arguments that are not the defaults."""
    if type(kind) not in BUILT_IN.values():
        return {key: value for key, value in vars(kind).items() if not key.startswith("_")}
    defaults = vars(type(kind)())
    return {key: vars(kind)[key] for key in defaults if vars(kind)[key] != defaults[key]}


def as_code(kind: Kind) -> str:
    """A kind as it would be typed.

    >>> as_code(Gaussian(ddof=0)), as_code(Multinomial(tokenize=str.split))
    ('nb.Gaussian(ddof=0)', 'nb.Multinomial(tokenize=str.split)')
    """
    settings = (
        f"{key}={getattr(value, '__qualname__', repr(value)).rpartition('<locals>.')[2]}"
        for key, value in own_settings(kind).items()
    )
    code = f"{type(kind).__name__}({', '.join(settings)})"
    return f"nb.{code}" if type(kind) in BUILT_IN.values() else code


def kinds_as_code(kinds: dict[Column, Kind]) -> str:
    """The setting `kinds=` as it would be typed."""
    pairs = (f"{column!r}: {as_code(kind)}" for column, kind in kinds.items())
    return "kinds={" + ", ".join(pairs) + "}"
