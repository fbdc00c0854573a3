"""The problems that a table has for Naive Bayes, and their fixes."""

import math
from collections.abc import Iterable, Iterator
from itertools import combinations, islice, pairwise
from typing import Any, NamedTuple

from ..display.tables import Block, cut
from ..display.words import counted, listed, name, quoted
from ..inputs.batches import grouped
from ..inputs.messages import warn, warns_once
from ..learning.checks import DataIssue, find_issues, settings_to_paste
from ..learning.counts import TrainingCounts
from ..learning.from_rows import count_rows
from ..learning.reading import read_columns
from ..likelihoods.protocol import Kind
from ..results.mappings import Records
from ..results.notes import AVOID_ZEROS
from .columns import Columns, centred, picked
from .summaries import Correlations

CORRELATED = 0.5
SKEWED = 1
MAX_PAIRED = 300  # columns; the pairs grow as the square
MAX_DETAILS = 10  # that are printed with one fix
KINDS = [  # of finding, the most serious first
    "labels",
    "stray_line",
    "leak",
    "word_list",
    "identifier",
    "frequencies",
    "codes",
    "spelt_numbers",
    "spellings",
    # `fit` never refuses the rest.
    "constant",
    "zero_count",
    "correlated",
    "skewed",
    "missing",
]


class Finding(NamedTuple):
    """One problem: its `kind`, its `columns`, what was seen (`detail`), and the fix (`mend`).

    >>> Finding("constant", ("year",), "has one value", "Leave it out.").columns
    ('year',)
    """

    kind: str
    columns: tuple[Any, ...]
    detail: str
    mend: str


class Diagnosis(Records[Finding]):
    """Findings, the most serious kinds first."""

    def _blocks(self) -> Iterable[Block]:
        if not self:
            yield "No problem was found."
        for (kind, fix), findings in grouped(self, ((f.kind, f.mend) for f in self)).items():
            details = []
            for detail, alike in grouped(findings, (f.detail for f in findings)).items():
                names = [" and ".join(map(name, finding.columns)) for finding in alike]
                subject = names[0] if len(names) == 1 else f"each of {listed(names, show=str)}"
                details.append(f"{subject} {detail}")
            shown, more = cut(details, MAX_DETAILS, "finding")
            if more:
                shown.append(f"and {more}")
            yield f"{kind}: {'; '.join(shown)}. {fix}"


@warns_once
def diagnose(rows: Any, target: Any) -> Diagnosis:
    """Find problems in the data. Each has a `.kind`, `.columns`, a `.detail` and a fix, `.mend`.

    labels         a measurement or sentences as the class, or nearly all labels different
    stray_line     a class of one row that may be a caption, or the rest of a header
    leak           one column alone gives the class away
    word_list      the rows list only the words that are present
    identifier     an ID, a name, a row number, or sentences that may be categories
    frequencies    a column that may say how often each row comes
    codes          small whole numbers that may be codes or measurements
    spelt_numbers  numbers left as strings
    spellings      one value, or one label, spelt in two ways
    constant       one value, or none
    zero_count     a category that never came with some class
    correlated     r beyond -0.5 or 0.5 within classes, among the first 300 Gaussian columns
    skewed         skewness beyond -1 or 1 within classes
    missing        missing cells

    Columns are read as `fit` reads them. All that `fit` would leave out or refuse is listed.

    >>> import naivebayes as nb
    >>> nb.study.diagnose(nb.datasets.golf(), "Play")  # doctest: +NORMALIZE_WHITESPACE
    zero_count: Outlook has 1 zero count: 'Overcast' with No. Use smoothing=1 (Laplace smoothing) to
    avoid zeros.
    """
    table = Columns(rows, target)
    training, batch = count_rows(table.given, table.target, TrainingCounts())
    readings = read_columns(training)
    issues = find_issues(training, readings, batch)
    refused = {issue.column for issue in issues}
    classes = table.classes()
    measured = []
    for column, kind in readings.items():
        if kind is None:
            continue
        cells = table.numbers(column) if kind.reads_numbers else table.cells(column)
        groups = {label: picked(cells, positions) for label, positions in classes.items()}
        if column not in refused:
            issues += _other_issues(column, kind, groups)
            if kind.reads_numbers:
                measured.append(column)
        if lacking := training.classes.total() - sum(map(len, groups.values())):
            detail = f"lacks {lacking} of its {training.classes.total()} cells"
            advice = "A missing cell is left out. If it has a meaning, give it a value."
            issues.append(DataIssue("missing", column, detail, advice))
    findings = list(_correlated(table, measured, list(classes.values())))
    for advice, alike in grouped(issues, (issue.advice for issue in issues)).items():
        lines = [*advice.splitlines(), *(f"{line}." for line in settings_to_paste(alike, training))]
        fix = " ".join(lines)
        findings += [Finding(issue.kind, (issue.column,), issue.detail, fix) for issue in alike]
    return Diagnosis(sorted(findings, key=lambda finding: KINDS.index(finding.kind)))


def _other_issues(column: Any, kind: Kind, groups: dict[Any, list[Any]]) -> Iterator[DataIssue]:
    """The issues in a column that `fit` accepts. `groups` holds its cells by class."""
    if kind.reads_text:  # it is smoothed, so a count of 0 does no harm
        return
    values = set().union(*groups.values())
    if len(values) <= 1:
        detail = "has one value" if values else "has no values"
        yield DataIssue("constant", column, detail, "It tells nothing. Put it in ignore=.")
        return
    if _gives_class_away([*filter(None, groups.values())], len(values), kind.reads_numbers):
        advice = "If the class was made from it, put it in ignore=."
        yield DataIssue("leak", column, "alone tells every row's class", advice)
    if not kind.reads_numbers:
        yield from _zero_counts(column, {k: kind.count(group) for k, group in groups.items()})
    elif abs(skewness := _skewness(groups.values())) > SKEWED:
        advice = "Try nb.study.box_cox(rows, column)."
        if min(values) <= 0:
            advice = "Not all are positive, so try a root, a shifted log, or categories."
        detail = f"has a skewness of {skewness:.2f} within classes"
        yield DataIssue("skewed", column, detail, advice)


def _zero_counts(column: Any, counts: dict[Any, Any]) -> Iterator[DataIssue]:
    values = {value: None for row in counts.values() for value in row}
    if zeros := len(values) * len(counts) - sum(map(len, counts.values())):
        pairs = ((v, label) for label, row in counts.items() for v in values if v not in row)
        examples = listed([f"{quoted(v)} with {name(k)}" for v, k in islice(pairs, 3)], show=str)
        detail = f"has {counted(zeros, 'zero count')}{', such as' if zeros > 3 else ':'} {examples}"
        yield DataIssue("zero_count", column, detail, AVOID_ZEROS)


def _gives_class_away(groups: list[list[Any]], different: int, numeric: bool) -> bool:
    """Whether no value has two classes, in a way that is not just because no value repeats."""
    cells = sum(map(len, groups))
    if len(groups) < 2 or sum(len(set(group)) for group in groups) > different:
        return False
    if 2 * different <= cells:
        return True
    spans = sorted((min(group), max(group)) for group in groups) if numeric else []
    return numeric and cells >= 3 * len(groups) and all(a[1] < b[0] for a, b in pairwise(spans))


def _skewness(groups: Iterable[list[float]]) -> float:
    """The skewness: the mean cubed deviation from the class's mean, in standard deviations."""
    deviations = [deviation for group in groups for deviation in centred(group)]
    spread = math.hypot(*deviations) / math.sqrt(len(deviations))
    return sum((each / spread) ** 3 for each in deviations) / len(deviations) if spread else 0.0


def _correlated(table: Columns, columns: list[Any], groups: list[list[int]]) -> Iterator[Finding]:
    if len(columns) > MAX_PAIRED:
        warn(f"Only the first {MAX_PAIRED} columns of numbers were checked for correlation.")
    within = Correlations(table, columns[:MAX_PAIRED], groups)
    for a, b in combinations(within, 2):
        if (r := within.cell(a, b)) and abs(r) > CORRELATED:
            fix = "Naive Bayes counts their shared evidence twice, so try leaving one out."
            yield Finding("correlated", (a, b), f"have r = {r:.2f} within classes", fix)
