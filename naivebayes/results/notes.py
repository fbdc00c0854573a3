"""The sentences under a working: what was left out, which factors are 0, and ties."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from .exact import Number, Typed, log
from .factors import ColumnNote, Factor, heading
from .words import listed, name


def merged(notes: Iterable[object]) -> Iterator[str]:
    """The notes as sentences, with one for all the columns that have the same trouble."""
    groups: dict[str, list[Any]] = defaultdict(list)
    for note in notes:
        groups[note.trouble if isinstance(note, ColumnNote) else str(note)].append(note)
    for trouble, (first, *others) in groups.items():
        if others and isinstance(first, ColumnNote):
            yield trouble.format(listed([note.column for note in (first, *others)], show=name))
        else:
            yield str(first)


def zeros(priors: Mapping[Any, Number], factors: list[Factor]) -> list[str]:
    """Each factor that is 0, the classes taking turns so that a cut list still names them all."""
    found: list[tuple[int, str]] = []
    for label, prior in priors.items():
        own = [f"P({name(label)})"] if prior == 0 else []
        own += [heading(f, label) for f in factors if log(f.by_class[label]) == -math.inf]
        found += enumerate(own)
    return [zero for _, zero in sorted(found, key=lambda pair: pair[0])]


def no_answer(priors: Mapping[Any, Number], factors: list[Factor]) -> str:
    """Why there is no answer, and the mend."""
    return (
        f"Every class scores 0, because these are 0: {listed(zeros(priors, factors), show=str)}. "
        + ("Fit with smoothing=1, so that no count is 0." if _counted(factors) else "Check them.")
    )


def _counted(factors: list[Factor]) -> bool:
    """Whether some 0 was learnt from rows, and not stated, so that smoothing could mend it."""
    numbers = (p for factor in factors for p in factor.by_class.values())
    return any(not isinstance(p, Typed) and log(p) == -math.inf for p in numbers)


def on_the_answer(
    priors: Mapping[Any, Number], factors: list[Factor], leaders: list[Any]
) -> Iterator[str]:
    """The notes that are about the whole working, and not one cell."""
    if not factors:
        yield "No factor is left, so the answer is the prior."
    if not leaders:
        yield no_answer(priors, factors)
    elif found := zeros(priors, factors):
        counted = _counted(factors)
        yield (
            f"{listed(found, 4, str)} {'is' if len(found) == 1 else 'are'} 0, and one zero rules "
            "a class out whatever else is seen." + " smoothing=1 mends a zero count." * counted
        )
    if len(leaders) > 1:
        yield f"There is a tie ({listed(leaders, show=name)}), and it goes to the first."
