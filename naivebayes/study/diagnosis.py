"""What in a table would trouble Naive Bayes, and what to do about it."""

import math
from collections.abc import Iterable, Iterator
from itertools import combinations, islice, pairwise
from typing import Any, NamedTuple

from ..display.tables import Block, cut, left_out
from ..display.words import counted, listed, name, quoted
from ..inputs.messages import warn, warns_once
from ..inputs.rows import is_name
from ..learning.checks import find_issues
from ..learning.counts import TrainingCounts
from ..likelihoods.protocol import Kind
from ..model import NaiveBayes, count
from ..results.mappings import Records
from .columns import Columns, centred, classes_of, picked
from .summaries import Correlations

CORRELATED, SKEWED = 0.5, 1
MAX_PAIRED = 300  # columns; the pairs grow as the square
MAX_FINDINGS = 30
NOT_AS_GUESSED = ("word_list", "identifier", "spelt_numbers")  # nothing more is said of these
KINDS = (
    "labels",
    "leak",
    *NOT_AS_GUESSED,
    "constant",
    "coded",
    "zero_count",
    "correlated",
    "skewed",
    "missing",
)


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
        shown, more = cut(self, MAX_FINDINGS, "finding")
        for kind, columns, detail, mend in shown:
            mend = " ".join(mend.splitlines())
            yield f"{kind}: {' and '.join(map(name, columns))} {detail}. {mend}"
        if more or not self:
            yield left_out(more) or "Nothing was found to mend."


@warns_once
def diagnose(rows: Any, target: Any) -> Diagnosis:
    """Findings about the columns, each with its `.kind`, `.columns`, `.detail` and `.mend`.

    labels         nearly all different, or spelt in two ways
    leak           one column alone gives the class away
    word_list      the rows list only the words that are present
    identifier     an ID, a name, free text or a row number
    spelt_numbers  decimals left as strings
    constant       one value, or none
    coded          a few whole numbers, which would be taken for a bell curve
    zero_count     a value that never came with some class
    correlated     r above 0.5 in size, within classes; the first 300 columns of numbers are paired
    skewed         skewness above 1 in size, within classes
    missing        missing cells

    Every doubt that `fit` would raise about a column or the labels is among them.

    >>> import naivebayes as nb
    >>> nb.study.diagnose(nb.datasets.golf(), "Play")
    zero_count: Outlook has 1 zero count: 'Overcast' with No. Fit with smoothing=1.
    """
    table = Columns(rows)
    labels = table.labels(target)
    training = TrainingCounts(NaiveBayes().settings, questioned=False)
    count(table.again(), target if is_name(target) else labels, training)
    findings = [
        Finding(d.kind, (d.column,), d.detail, d.mend.strip()) for d in find_issues(training)
    ]
    doubted = {(finding.kind, *finding.columns) for finding in findings}
    classes, measured = classes_of(labels), []
    for column in training.counts:
        kind, troubles = training.kind(column), list[Trouble]()
        cells = table.numbers(column) if kind.reads_numbers else table.cells(column)
        groups = {label: picked(cells, positions) for label, positions in classes.items()}
        if not any((issue, column) in doubted for issue in NOT_AS_GUESSED):
            troubles += _troubles(column, kind, groups, ("coded", column) in doubted)
            measured += [column] if kind.reads_numbers else []
        troubles += _missing(sum(map(len, groups.values())), training.classes.total())
        findings += [
            Finding(t[0], (column,), *t[1:]) for t in troubles if (t[0], column) not in doubted
        ]
    findings += _correlated(table, measured, list(classes.values()))
    return Diagnosis(sorted(findings, key=lambda finding: KINDS.index(finding.kind)))


Trouble = tuple[str, str, str]  # a finding's kind, detail and mend


def _troubles(
    column: Any, kind: Kind, groups: dict[Any, list[Any]], coded: bool
) -> Iterator[Trouble]:
    leave_out = f"Leave it out: ignore=[{column!r}]."
    if not kind.reads_text:
        values = set().union(*groups.values())
        if len(values) <= 1:
            yield "constant", "has one value" if values else "has no values", leave_out
            return
        if _gives_class_away([*filter(None, groups.values())], len(values), kind.reads_numbers):
            mend = f"Was the class made from it? {leave_out}"
            yield "leak", "alone tells every row's class", mend
    if not kind.reads_numbers:
        yield from _zero_counts({label: kind.count(group) for label, group in groups.items()})
    elif not coded and abs(skewness := _skewness(groups.values())) > SKEWED:
        mend = f"Try nb.study.box_cox(rows, {column!r})."
        if min(values) <= 0:
            mend = "Not all are positive, so try a root, a shifted log, or categories."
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
    if len(columns) > MAX_PAIRED:
        warn(f"Only the first {MAX_PAIRED} columns of numbers were checked for correlation.")
    within = Correlations(table, columns[:MAX_PAIRED], groups)
    for a, b in combinations(within, 2):
        if (r := within.cell(a, b)) and abs(r) > CORRELATED:
            mend = "That evidence counts twice, so try leaving one out."
            yield Finding("correlated", (a, b), f"have r = {r:.2f} within classes", mend)
