"""What in a table would trouble Naive Bayes, and what to do about it."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, islice, pairwise
from typing import Any, NamedTuple

from ..data.batches import is_name
from ..display.table import Block
from ..display.words import counted, listed, name, quoted
from ..inputs.guesses import Integers, too_varied
from ..inputs.shapes import count_values
from ..likelihoods.gaussian import Gaussian
from ..messages import warn, warns_once
from ..views import Records
from .columns import Columns, centred, picked
from .correlation import Correlations

CORRELATED, SKEWED = 0.5, 1
MOST_PAIRED = 300  # columns; the pairs grow as the square
MOST_SHOWN = 30
KINDS = ("leak", "identifier", "constant", "coded", "zero_count", "correlated", "skewed", "missing")


class Finding(NamedTuple):
    """One trouble: its `kind`, its `columns`, what was seen (`detail`), and the `mend`.

    >>> Finding("constant", ("year",), "has one value", "Leave it out.").columns
    ('year',)
    """

    kind: str
    columns: tuple[Any, ...]
    detail: str
    mend: str


class Diagnosis(Records[Finding]):
    """Findings, the gravest kinds first."""

    def _blocks(self) -> Iterable[Block]:
        for kind, columns, detail, mend in self[:MOST_SHOWN]:
            yield f"{kind}: {' and '.join(map(name, columns))} {detail}. {mend}"
        if len(self) > MOST_SHOWN:
            yield f"... and {counted(len(self) - MOST_SHOWN, 'more finding')}."
        if not self:
            yield "Nothing was found to mend."


@warns_once
def diagnose(rows: Any, target: Any) -> Diagnosis:
    """Findings about the columns, each with its `.kind`, `.columns`, `.detail` and `.mend`.

    leak        one column alone gives the class away
    identifier  an ID, a name, free text or a row number
    constant    one value, or none
    coded       a few whole numbers, which would be taken for a bell curve
    zero_count  a value that never came with some class
    correlated  r above 0.5 in size, within classes; the first 300 columns of numbers are paired
    skewed      skewness above 1 in size, within classes
    missing     missing cells

    >>> import naivebayes as nb
    >>> nb.study.diagnose(nb.datasets.golf(), "Play")
    zero_count: Outlook has 1 zero count: 'Overcast' with No. Fit with smoothing=1.
    """
    table = Columns(rows)
    classes, findings, measured = table.classes(target), [], []
    labelled = sorted(index for positions in classes.values() for index in positions)
    for column in table.names:
        if is_name(target) and column == target:
            continue
        kind = table.kind(column)
        numeric = isinstance(kind, Gaussian)
        cells = table.numbers(column) if numeric else table.cells(column)
        groups = {label: picked(cells, positions) for label, positions in classes.items()}
        kept = picked(cells, labelled)
        if kind.reads_text:
            found = _zero_counts({label: kind.count(group) for label, group in groups.items()})
        else:
            found = _troubles(column, kept, groups, numeric)
        troubles = [*found, *_missing(len(kept), len(labelled))]
        findings += [Finding(what, (column,), detail, mend) for what, detail, mend in troubles]
        if numeric and not any(what == "identifier" for what, _, _ in troubles):
            measured.append(column)
    findings += _correlated(table, measured, list(classes.values()))
    return Diagnosis(sorted(findings, key=lambda finding: KINDS.index(finding.kind)))


Trouble = tuple[str, str, str]  # a finding's kind, detail and mend


def _troubles(
    column: Any, cells: list[Any], groups: dict[Any, list[Any]], numeric: bool
) -> Iterator[Trouble]:
    leave_out, different = f"Leave it out: ignore=[{column!r}].", len(count_values(cells))
    if different <= 1:
        yield "constant", "has one value" if different else "has no values", leave_out
        return
    watch = Integers().after(cells if numeric else [])
    if watch.looks_like == "identifier":
        yield "identifier", "only ever rises, like a row number", leave_out
        return
    if not numeric and too_varied(different, len(cells)):
        mend = f"{leave_out} If it is free text, use kinds={{{column!r}: nb.Multinomial()}}."
        yield "identifier", f"has {different} different values in {len(cells)} cells", mend
        return
    if _gives_class_away([group for group in groups.values() if group], different, numeric):
        mend = f"Was the class made from it? {leave_out}"
        yield "leak", "alone tells every row's class", mend
    if not numeric:
        yield from _zero_counts({label: Counter(group) for label, group in groups.items()})
    elif watch.looks_like == "coded":
        mend = f"Count them as categories: kinds={{{column!r}: nb.Categorical()}}."
        yield "coded", f"holds only {different} different whole numbers", mend
    elif abs(skewness := _skewness(groups.values())) > SKEWED:
        mend = f"Try nb.study.box_cox(rows, {column!r})."
        if min(cells) <= 0:
            mend = (
                "Not all are positive, so try a root or a shifted log, or cut it into categories."
            )
        yield "skewed", f"has a skewness of {skewness:.2f} within classes", mend


def _gives_class_away(groups: list[list[Any]], different: int, numeric: bool) -> bool:
    """Whether no value has two classes, in a way that is not just because no value repeats."""
    cells = sum(map(len, groups))
    if len(groups) < 2 or sum(len(set(group)) for group in groups) > different:
        return False
    if 2 * different <= cells:
        return True
    spans = sorted((min(group), max(group)) for group in groups) if numeric else []
    return numeric and cells >= 3 * len(groups) and all(a[1] < b[0] for a, b in pairwise(spans))


def _zero_counts(counts: dict[Any, Any]) -> Iterator[Trouble]:
    values = {value: None for row in counts.values() for value in row}
    if zeros := len(values) * len(counts) - sum(map(len, counts.values())):
        pairs = ((v, label) for label, row in counts.items() for v in values if v not in row)
        examples = listed([f"{quoted(v)} with {name(k)}" for v, k in islice(pairs, 3)], show=str)
        detail = f"has {counted(zeros, 'zero count')}{', such as' if zeros > 3 else ':'} {examples}"
        yield "zero_count", detail, "Fit with smoothing=1."


def _missing(kept: int, rows: int) -> Iterator[Trouble]:
    if kept < rows:
        mend = "They are skipped; if a gap means something, give it a value."
        yield "missing", f"lacks {rows - kept} of its {rows} cells", mend


def _skewness(groups: Iterable[list[float]]) -> float:
    """The mean cube of the gaps from each class's mean, in units of their root mean square."""
    gaps = [gap for group in groups for gap in centred(group)]
    spread = math.hypot(*gaps) / math.sqrt(len(gaps))
    return sum((gap / spread) ** 3 for gap in gaps) / len(gaps) if spread else 0.0


def _correlated(table: Columns, columns: list[Any], groups: list[list[int]]) -> Iterator[Finding]:
    if len(columns) > MOST_PAIRED:
        warn(f"Only the first {MOST_PAIRED} columns of numbers were checked for correlation.")
    within = Correlations(table, columns[:MOST_PAIRED], groups)
    for a, b in combinations(within, 2):
        if (r := within._r(a, b)) and abs(r) > CORRELATED:
            mend = "That evidence counts twice, so try leaving one out."
            yield Finding("correlated", (a, b), f"have r = {r:.2f} within classes", mend)
