"""Run the core on a table in Python's debugger, one line at a time."""

import pdb
from collections.abc import Iterator
from typing import Any

from . import core
from .display.words import listed, quoted
from .inputs.batches import batches, name_of
from .inputs.cells import is_missing
from .inputs.messages import row_number
from .inputs.rows import Rows
from .inputs.shapes import Row
from .model import NaiveBayes

FIVE_DAYS = {  # the made-up days at the top of core.py
    "Sky": ["sun", "sun", "rain", "rain", "sun"],
    "Wind": ["calm", "strong", "calm", "strong", "strong"],
    "Play": ["yes", "yes", "yes", "no", "no"],
}
TODAY = {"Sky": "sun", "Wind": "strong"}
KEYS = """The arrow -> shows the line that is about to run. Type a command, and press Enter:
  s           run one line; after that, Enter alone runs the next
  n           run one line, without stopping inside the functions that it calls
  p rows      print a variable, such as rows
  ll          list the whole function
  b multiply  set a breakpoint in that function, so that c stops there
  c           continue to the next breakpoint, or to the answer
  q           quit
"""
INSTEAD = """step_through takes only a complete table of categories, and no setting but smoothing.
For anything else, use explain: nb.NaiveBayes().fit(rows, target).explain(row)."""


class CoreDebugger(pdb.Pdb):
    """A debugger that skips every file except the core."""

    def is_skipped_module(self, module_name: str) -> bool:
        return module_name != core.__name__


def step_through(
    rows: Any = None, target: Any = None, row: Any = None, *, smoothing: float = 0
) -> dict[Any, float] | None:
    """Run `core.py` on your table in Python's debugger, and return the posterior of `row`.

    It works at the prompt, in a script and in a notebook. It prints the keys to press, and returns
    None if you quit. With no arguments, it uses five made-up days. Golf takes a thousand steps, so
    type `b multiply` and then `c` to skip the counting:

    >>> import naivebayes as nb
    >>> golf = nb.datasets.golf()
    >>> day = {"Outlook": "Rainy", "Temp": "Cool", "Humidity": "High", "Windy": True}
    >>> nb.step_through(golf, "Play", day)  # doctest: +SKIP

    IDs are left out, as in `fit`, and `row` needs every other column. The core only counts, so a
    Gaussian or text column, a missing cell or a value never seen is refused before the first step:

    >>> nb.step_through(golf, "Play", {"Outlook": "Rainy"})  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    ValueError: 'Temp' is missing in the new row...
    """
    if rows is None and target is None:
        rows = FIVE_DAYS
        target = "Play"
        row = TODAY if row is None else row
    if rows is None or target is None or row is None:
        raise TypeError("Give a table, its target and a new row: step_through(rows, target, row).")
    # A generator can be read only once, and these are read twice.
    rows, target = (list(each) if isinstance(each, Iterator) else each for each in (rows, target))
    model = NaiveBayes(smoothing)
    try:
        model.fit(rows, target)
        table, target = plain_table(model, rows, target)
        row = plain_row(model, model.learnt.queries.cells(row), "the new row")
    except ValueError as error:
        raise ValueError(f"{error}\n{INSTEAD}") from None
    model.predict(row)  # refuses a row for which every score is 0, where the core would divide by 0

    def answer() -> dict[Any, float]:
        priors, likelihoods = core.fit(table, target, smoothing)
        return core.posterior(priors, likelihoods, row)

    print(Rows(table), f"The new row is {row}.", KEYS, sep="\n\n")
    # pdb calls is_skipped_module only if skip is set. Without nosigint, it would keep Ctrl-C.
    debugger = CoreDebugger(skip=["*"], nosigint=True)
    try:
        return debugger.runcall(answer)
    finally:
        debugger.clear_all_file_breaks(core.__file__)  # or the next call would stop at them too


def plain_table(model: NaiveBayes, rows: Any, target: Any) -> tuple[list[Row], Any]:
    """Return the training rows as dicts of the model's features and the label, and its key."""
    key = name_of(target)
    table: list[Row] = []
    while key in model.likelihoods:  # the labels came as a list, and a feature is called "class"
        key += "_"
    for batch in batches(rows, target):
        labelled = zip(batch.all_rows, batch.all_labels, strict=True)
        for index, (row, label) in enumerate(labelled, batch.start):
            if not is_missing(label):
                table.append(plain_row(model, row, row_number(index)) | {key: label})
    return table, key


def plain_row(model: NaiveBayes, row: Row, where: str) -> Row:
    """Return a row's features, spelt as in training, or refuse what the core cannot take."""
    values = {}
    for column, likelihoods in model.likelihoods.items():
        if not model.learnt.kinds[column].reads_categories:
            raise ValueError(f"{quoted(column)} holds measurements or text.")
        if is_missing(cell := row.get(column)):
            raise ValueError(f"{quoted(column)} is missing in {where}.")
        values[column] = likelihoods.match(cell)
        if values[column] is None:
            known = listed(likelihoods.vocabulary)
            raise ValueError(f"{quoted(cell)} was never seen in {quoted(column)}. It has {known}.")
    return values
