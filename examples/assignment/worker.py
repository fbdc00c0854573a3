"""The process in which a student's code runs. `running.py` starts it, with a temporary folder.

It reads a job from the folder, runs the file's top-level statements, and then makes the calls.
It writes each outcome at once, so the earlier ones remain if a later step ends the process.
"""

import ast
import builtins
import copy
import faulthandler
import io
import os
import pickle
import random
import re
import sys
from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from examples.assignment.outcomes import Outcome, shorten
from examples.assignment.reference import Reference

FILENAME = "<homework>"  # marks the student's lines in a traceback
# Limits on a result. No right one is near either.
MAX_ITEMS = 100
MAX_DEPTH = 4
MAX_PRINTED = 50_000  # bytes; a step that prints more and then times out was printing endlessly


class AskedForInput(BaseException):
    """Not an Exception, so that a student's `except Exception` does not hide it."""


def refuse_input(prompt: object = "") -> NoReturn:
    raise AskedForInput


class Discard(io.RawIOBase):
    """Throws away what is printed, and creates a file to show that there was a great deal."""

    def __init__(self, flag: Path) -> None:
        self.flag = flag
        self.printed = 0

    def reset(self) -> None:
        self.printed = 0
        self.flag.unlink(missing_ok=True)

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self.printed <= MAX_PRINTED < self.printed + len(data):
            self.flag.touch()
        self.printed += len(data)
        return len(data)


def plain(value: Any, depth: int = 0) -> Any:
    """Return the value in built-in types, so that the grader needs none of the student's code."""
    if isinstance(value, Mapping) and depth < MAX_DEPTH:
        items = islice(value.items(), MAX_ITEMS)
        return {plain(key, depth + 1): plain(item, depth + 1) for key, item in items}
    if hasattr(value, "tolist"):  # NumPy's arrays, numbers and strings
        value = value.tolist()
    if value is None or (type(value) in (bool, int) and abs(value) < 2**53):
        return value
    if isinstance(value, str):
        return shorten(str(value))
    if hasattr(value, "__float__"):
        return float(value)
    if isinstance(value, list | tuple) and depth < MAX_DEPTH:
        parts = [plain(item, depth + 1) for item in value[:MAX_ITEMS]]
        return parts if isinstance(value, list) else tuple(parts)
    return f"<{type(value).__name__} object>"


def student_line(error: BaseException) -> int | None:
    """Return the last line of the student's file that the traceback passes through."""
    line = None
    traceback = error.__traceback__
    while traceback:
        if traceback.tb_frame.f_code.co_filename == FILENAME:
            line = traceback.tb_lineno
        traceback = traceback.tb_next
    return line


def attempt(step: Callable[[], Any]) -> Outcome:
    """Return the outcome of one statement or call."""
    try:
        return Outcome(plain(step()))
    except AskedForInput as error:
        return Outcome(failure="called input(), but nobody can type here", line=student_line(error))
    except SystemExit as error:
        return Outcome(failure="tried to exit from Python", line=student_line(error))
    except BaseException as error:
        name = type(error).__name__
        message = re.sub(r" at 0x\w+", "", str(error))  # an address differs from run to run
        failure = shorten(f"raised {name}: {message}" if message else f"raised {name}")
        return Outcome(failure=failure, exception=name, line=student_line(error))


def steps_of(job: dict) -> list[Callable[[], Any]]:
    """Return a function for each top-level statement, and then one for each call."""
    module = sys.modules["homework"] = ModuleType("homework")
    module.__file__ = "homework.py"
    namespace = vars(module)
    tree = ast.parse(job["source"])
    statements = [tree.body[position] for position in job["statements"]]
    replacements = {name: getattr(Reference(), name) for name in job["replaced"]}
    futures = [s for s in statements if isinstance(s, ast.ImportFrom) and s.module == "__future__"]

    def execute(statement: ast.stmt) -> None:
        try:
            exec(compile(ast.Module([*futures, statement], []), FILENAME, "exec"), namespace)
        finally:
            # After every statement, so that `alias = fit_priors` gets the replacement too.
            namespace.update(replacements)

    def call(arguments: tuple) -> Any:
        name = job["function"]
        if not callable(namespace.get(name)):
            raise NameError(f"no function is named {name}. Is it misspelt, or used as a variable?")
        return namespace[name](*copy.deepcopy(arguments))

    return [partial(execute, s) for s in statements] + [partial(call, c) for c in job["calls"]]


def main(folder: Path) -> NoReturn:
    job = pickle.loads((folder / "job").read_bytes())
    discard = Discard(folder / "printing")
    # Whatever the student's code writes goes in the temporary folder.
    os.chdir(folder / "work")
    del sys.path[0], sys.argv[1:]
    sys.stdout = sys.stderr = io.TextIOWrapper(io.BufferedWriter(discard), "utf-8", "replace")
    builtins.input = refuse_input
    random.seed(0)
    with open(folder / "outcomes", "wb") as outcomes, open(folder / "timeout", "wb") as timeout:
        for step in steps_of(job):
            discard.reset()
            # This timer ends the process from a thread of its own, on Windows too. It works
            # inside a loop that catches every exception, and after the grader has been stopped.
            faulthandler.dump_traceback_later(job["seconds"], exit=True, file=timeout)
            outcomes.write(pickle.dumps(attempt(step)))
            outcomes.flush()
    os._exit(0)  # without waiting for a student's threads


if __name__ == "__main__":
    main(Path(sys.argv[1]))
