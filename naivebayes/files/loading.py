"""Reading a saved model. `learning/saving.py` describes the format."""

import math
from collections.abc import Mapping
from typing import Any

from ..display.words import listed, quoted
from ..inputs.cells import is_number
from ..inputs.messages import ErrorsIn, not_among
from ..inputs.paths import Path, checked_path, read_bytes
from ..learning.from_tables import check_rows
from ..learning.parameters import Parameters
from ..learning.saving import OWN, NotDamaged, decoded, describe, encoded, upgraded
from ..learning.settings import BUILT_IN, DEFAULTS, Settings, as_code
from ..likelihoods.protocol import Kind
from ..model import NaiveBayes

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


def load(path: Path, *, kinds: Mapping[Any, Kind] | Kind | None = None) -> NaiveBayes:
    """The model that `model.save` wrote. It answers exactly as before, and can go on learning.

    Loading runs no code, so a kind or a tokenizer of your own must be passed again in `kinds`. A
    file is refused with ValueError if it is damaged, if a later release wrote it, or if its
    settings were edited to disagree with its counts.

    >>> import naivebayes as nb, tempfile
    >>> kinds = {"text": nb.Multinomial(tokenize=str.split)}
    >>> model = nb.NaiveBayes(kinds=kinds).fit(["Win cash", "lunch"], ["spam", "ham"])
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     model.save(f"{folder}/mail.json")
    ...     nb.load(f"{folder}/mail.json", kinds=kinds).predict("Win")
    'spam'
    """
    path = checked_path(path)
    model = NaiveBayes(kinds=kinds)
    data = read_bytes(path)
    with ErrorsIn(path):
        try:
            state = upgraded(decoded(data.decode("utf-8-sig")))
            _put_back_code(state, model.settings)
            model.__setstate__(state)
            if model._parameters:
                _check(model._parameters)
            repr(model)  # any other damage shows now, and not in a later call
        except NotDamaged:
            raise
        except DAMAGE as error:
            raise ValueError(
                f"this is not a saved model, or it is damaged ({type(error).__name__}: "
                f"{str(error)[:200]}). Undo any edit, or fit and save the model again."
            ) from None
    return model


def _put_back_code(state: dict[str, Any], given: Settings) -> None:
    """Give each saved kind the user's own code, from the kind that is passed for it."""
    saved = [*state["settings"]["kinds"].items(), *state.get("kinds", {}).items()]
    if unknown := given.kinds.keys() - dict(saved).keys():
        raise NotDamaged(f"in kinds=: {not_among(unknown.pop(), dict(saved))}")
    places = [(f"column {quoted(c)}", kind, given.stated_kind(c)) for c, kind in saved]
    if kind := state["settings"]["kind_of_all"]:
        places.append(("every column", kind, given.stated_kind(next(iter(given.kinds), None))))
    for where, kind, passed in places:
        if passed and encoded(describe(passed)) == encoded(kind):
            kind.update(describe(passed))
        elif passed or OWN in kind:
            code = as_code(passed) if passed else "nothing"
            raise NotDamaged(
                f"{where} was saved as {kind}, and kinds= gives {code}. A file holds no code of "
                "your own, so pass the kind that the model was fitted with."
            )


def _check(parameters: Parameters) -> None:
    """Refuse counts that cannot be, and settings that disagree with them."""
    training = parameters.training
    settings = parameters.training.settings
    settings.check_columns(training.columns, training.features)
    wanted = {*training.to_learn_from(training.columns)}
    used = parameters.kinds.keys()
    if different := (wanted ^ used) - {training.target}:
        raise ValueError(f"the settings and the tables disagree on using {listed(different)}")
    for column, kind in parameters.kinds.items():
        if (stated := settings.stated_kind(column)) and as_code(stated) != as_code(kind):
            raise ValueError(f"{quoted(column)} is {as_code(kind)}, but set to {as_code(stated)}")
        may_be_sums = kind.reads_numbers or type(kind) not in BUILT_IN.values()
        for n in (n for row in training.features[column].by_class.values() for n in row.values()):
            sound = is_number(n) and abs(n) < math.inf if may_be_sums else type(n) is int and n >= 0
            if not sound:
                raise ValueError(f"column {quoted(column)} has the count {quoted(n)}")
    if settings.missing == "skip" and training.required is not None:
        raise ValueError("the setting missing is 'skip', but rows with a missing cell were dropped")
    has_own_prior = settings.prior != DEFAULTS.prior or settings.prior_smoothing
    if parameters.stated and (settings.smoothing or has_own_prior):
        raise ValueError("the numbers are stated, so no setting of smoothing or the prior is used")
    check_rows(training)
