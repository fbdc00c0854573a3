"""One marked number."""

from typing import Any, NamedTuple

RIGHT = "right"
FOLLOWS = "follows"
WRONG = "wrong"


class Line(NamedTuple):
    """One marked number. Only a wrong one has a `cause`, and `ours` is "-" for an extra factor."""

    what: str
    yours: str
    mark: str
    ours: str
    cause: str = ""
    step: str = ""
    label: Any = None
    is_prior: bool = False
    column: Any = None  # of a mean, a variance or a standard deviation
    slip: str = ""  # a usual mistake that gives this one number


def marked_line(what: str, yours: str, mark: str, ours: str, fix: str, hint: bool) -> Line:
    """Return a line, with a sentence if it is wrong. A hint does not give the model's number."""
    cause = f"The model's {what} is {ours}, and you have {yours}. {fix}"
    if hint:
        cause = f"Your {what}, {yours}, is wrong. {fix}"
    return Line(what, yours, mark, ours, cause.rstrip() if mark == WRONG else "")
