"""Opens what earlier releases pickled."""

import sys
from collections import Counter, defaultdict
from types import ModuleType
from typing import Any

from .arithmetic.exact import Exact, Ratio, Typed
from .arithmetic.logarithms import FromLog
from .charts.canvas import Chart
from .frequencies import share
from .inputs.rows import Rows
from .learning.counts import MAX_CODES, NumbersSeen, TrainingCounts
from .learning.settings import Settings
from .likelihoods import bernoulli, gaussian, tokens
from .likelihoods.bernoulli import BernoulliTable, StatedBernoulliTable
from .likelihoods.gaussian import GaussianTable, Normal, SufficientStatistics
from .results import mappings


class OldTally:
    """Pickle fills this with the attributes that a tally then had."""


def upgraded(settings: Settings, old: OldTally | None) -> tuple[Settings, TrainingCounts | None]:
    """The settings and the tally, as they are today."""
    if old is None:
        return settings, None
    training, was = TrainingCounts(settings), vars(old)
    for field in ("target", "named", "classes", "kinds", "columns", "required"):
        setattr(training, field, was[field])
    training.counts = {column: defaultdict(Counter, rows) for column, rows in was["counts"].items()}
    training.guessed = dict.fromkeys(was["guessed"])
    for column, seen in was["watched"].items():
        few = len(seen.values) <= MAX_CODES
        training.guessed[column] = seen._replace(values=sorted(seen.values) if few else None)
    return settings, training


def _moved(path: str, **names: Any) -> None:
    module = sys.modules[f"naivebayes.{path}"] = ModuleType(f"naivebayes.{path}")
    vars(module).update(names)


_moved("exact", Exact=Exact, Ratio=share)
_moved("data.tokens", tokenize=tokens.tokenize)
_moved("inputs.guesses", Integers=NumbersSeen)
_moved("inputs.settings", Settings=Settings)
_moved("inputs.training", Tally=OldTally)
for _old in ("sums", "totals", "bells"):
    sys.modules[f"naivebayes.likelihoods.{_old}"] = gaussian
_moved("results.exact", Exact=Exact, Ratio=Ratio, Typed=Typed, FromLog=FromLog)
_moved("results.printable", Chart=Chart)
mappings.Rows = Rows  # type: ignore[attr-defined]
vars(gaussian).update(Bell=Normal, Bells=GaussianTable, Sums=SufficientStatistics)
vars(bernoulli).update(Checklist=BernoulliTable, StatedChecklist=StatedBernoulliTable)
