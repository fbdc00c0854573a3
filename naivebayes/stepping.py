"""Run the core on a table in Python's debugger, one line at a time."""

import pdb
from collections.abc import Iterator
from types import FrameType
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
MAX_SHOWN = 100  # characters of one variable
KEYS = """Each stop shows the variables that have changed, and an arrow -> at the next line to run.
Type a command, and press Enter:
  s           run one line, and enter any new function; after that, Enter alone does the same
  n           run one line, without stopping inside the functions that it calls
  p rows      print the whole of a variable, such as rows
  ll          list the whole function
  b multiply  set a breakpoint in that function, so that c stops there
  c           continue to the next breakpoint, or to the answer
  q           quit
"""
INSTEAD = """step_through takes only a complete table of categories, and no setting but smoothing.
For anything else, use explain: nb.NaiveBayes().fit(rows, target).explain(row)."""


class CoreDebugger(pdb.Pdb):
    """A debugger that stops once for each line of the core, and shows what has changed."""

    def __init__(self) -> None:
        super().__init__(nosigint=True)  # or it would keep Ctrl-C for itself
        self.seen: set[str] = set()  # the functions that have been stepped through to their end
        self.has_seen_priors = False
        self.last_line: dict[FrameType, int] = {}
        self.variables: dict[FrameType, dict[str, str]] = {}  # as they were at the last stop

    def stop_here(self, frame: FrameType) -> bool:
        function = frame.f_code.co_name
        if frame.f_globals is not vars(core) or function.startswith("<"):  # or a comprehension
            return False
        is_new = function not in self.seen or frame in self.variables
        return (is_new or self._has_breakpoint(frame)) and super().stop_here(frame)

    def _has_breakpoint(self, frame: FrameType) -> bool:
        code = frame.f_code
        lines = {code.co_firstlineno, *(line for _, _, line in code.co_lines())}
        return not lines.isdisjoint(self.get_file_breaks(code.co_filename))

    def dispatch_line(self, frame: FrameType) -> Any:
        # A comprehension runs its line again for each item: in its own frame before Python 3.12.
        is_repeat = self.last_line.get(frame) == frame.f_lineno
        if is_repeat or frame.f_code.co_name.startswith("<"):
            return self.trace_dispatch
        self.last_line[frame] = frame.f_lineno
        return super().dispatch_line(frame)

    def user_call(self, frame: FrameType, argument_list: Any) -> None:
        """Do not stop at a call. The next stop is the function's first line."""

    def user_line(self, frame: FrameType) -> None:
        before = self.variables.get(frame, {})
        now = self.variables[frame] = {key: rounded(each) for key, each in frame.f_locals.items()}
        for variable, text in now.items():
            if text != before.get(variable):
                self.message(f"  {variable} = {shortened(text)}")
        super().user_line(frame)

    def user_return(self, frame: FrameType, return_value: Any) -> None:
        """Do not stop at a return, but print the result."""
        function = frame.f_code.co_name
        if self.variables.pop(frame, None) is not None:
            self.message(f"  {function} returns {shortened(rounded(return_value))}")
            self.seen.add(function)
        if function == "divide" and not self.has_seen_priors:
            # The priors show no smoothing, so enter these two again, for the first column.
            self.has_seen_priors = True
            self.seen -= {"divide", "share"}
        if frame is self.returnframe:  # the command was r
            self.set_step()

    def dispatch_return(self, frame: FrameType, arg: Any) -> Any:
        self.last_line.pop(frame, None)
        return super().dispatch_return(frame, arg)


def rounded(value: Any) -> str:
    """A variable as Python prints it, but with each float to 4 digits."""
    if isinstance(value, float):
        return repr(float(f"{value:.4g}"))
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {rounded(each)}" for key, each in value.items()) + "}"
    if isinstance(value, (list, tuple)):
        items = ", ".join(map(rounded, value))
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    return repr(value)


def shortened(text: str) -> str:
    """A text, cut short if it is long."""
    return text if len(text) <= MAX_SHOWN else f"{text[:MAX_SHOWN]}..."


def step_through(
    rows: Any = None, target: Any = None, row: Any = None, *, smoothing: float = 0
) -> dict[Any, float] | None:
    """Run `core.py` on your table in Python's debugger, and return the posterior of `row`.

    It works at the prompt, in a script and in a notebook. It prints the keys to press, and returns
    None if you quit. With no arguments, it uses five made-up days.

    Each stop shows the variables that have changed. `s` enters a function only until you have seen
    it to its end, unless it has a breakpoint. So golf takes about a hundred steps:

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
    debugger = CoreDebugger()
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
