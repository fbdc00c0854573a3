"""Checking a student's file, and running it in other processes. This is no sandbox."""

import ast
import os
import pickle
import platform
import signal
import subprocess
import sys
import tempfile
import warnings
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from examples.assignment.outcomes import Outcome, shorten

ROOT = Path(__file__).resolve().parents[2]
FORBIDDEN = {"naivebayes", "sklearn", "nltk", "examples"}
MAX_BYTES = 1_000_000


class Ungradable(Exception):
    """A file that gets 0. The message says why."""


class Program(NamedTuple):
    """A student's file, ready to run."""

    source: bytes
    statements: list[int]  # the positions of the top-level statements to run
    skipped: list[Outcome]  # of the top-level statements that failed
    seconds: float  # the limit for each statement and each call


def imported_names(node: ast.AST) -> list[str]:
    """Return the modules that one node of a syntax tree imports."""
    match node:
        case ast.Import(names=aliases):
            return [alias.name for alias in aliases]
        case ast.ImportFrom(module=str(name)):
            return [name]
        case ast.Call(
            func=ast.Name(id=function) | ast.Attribute(attr=function),
            args=[ast.Constant(value=str(name)), *_],
        ):
            if function in ("__import__", "import_module"):
                return [name]
    return []


def reachable_nodes(tree: ast.AST) -> Iterator[ast.AST]:
    """Yield the nodes of a syntax tree, except for those under `if __name__ == "__main__":`."""
    nodes = deque([tree])
    while nodes:
        match node := nodes.popleft():
            case ast.If(
                test=ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])
                | ast.Compare(ast.Constant("__main__"), [ast.Eq()], [ast.Name("__name__")])
            ):
                nodes.extend(node.orelse)
            case _:
                yield node
                nodes.extend(ast.iter_child_nodes(node))


def parse(path: Path) -> tuple[bytes, list[int]]:
    """Return the file's source and the line of each top-level statement, or raise Ungradable."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Ungradable(f"It has over {MAX_BYTES:,} bytes. Hand in only your code.")
        source = path.read_bytes()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source)
            compile(source, "homework", "exec")  # finds more, such as `return` outside a function
    except OSError as error:
        raise Ungradable(f"It cannot be read: {error.strerror}.") from None
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        if isinstance(error, SyntaxError) and error.lineno:
            # The student's own Python may be newer, and accept the line.
            raise Ungradable(
                f"Syntax error on line {error.lineno}, in the grader's Python "
                f"{platform.python_version()}: {shorten(error.msg)}"
            ) from None
        raise Ungradable(f"Python cannot read it ({error}). Save it as UTF-8 text.") from None
    if not source:  # on Gradescope, an empty file takes the place of a missing one
        raise Ungradable(
            f"{shorten(path.name)} is missing or empty. "
            "Hand in your code as a file with exactly that name, and not inside a folder."
        )
    for node in reachable_nodes(tree):
        for name in imported_names(node):
            if (package := name.partition(".")[0]) in FORBIDDEN:
                raise Ungradable(
                    f"Line {node.lineno} imports {package}, which is not allowed. "
                    "Write the functions yourself. If the import is only for your own trials, "
                    'move it under `if __name__ == "__main__":`.'
                )
    return source, [statement.lineno for statement in tree.body]


def run_worker(folder: Path, seconds: float) -> None:
    """Run `worker.py` to its end. The limit here is a last resort: it has a timer of its own."""
    process = subprocess.Popen(
        [sys.executable, "-B", "-m", "examples.assignment.worker", folder],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "0"},  # a set has the same order in every run
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=os.name == "posix",
    )
    try:
        with suppress(subprocess.TimeoutExpired):
            process.wait(seconds)
    finally:
        if os.name == "posix":  # also end any process that the student's code started
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()


def read_outcomes(path: Path) -> Iterator[Outcome]:
    with path.open("rb") as file, suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(file)


def why_it_ended(folder: Path, seconds: float) -> Outcome:
    """Return the outcome of the step during which the process ended."""
    if not (folder / "timeout").stat().st_size:
        return Outcome(failure="made Python exit or crash")
    what = "kept printing" if (folder / "printing").exists() else "kept running"
    return Outcome(failure=f"{what} past the {seconds:g}-second time limit. Does a loop never end?")


def run_steps(
    program: Program, function: str = "", calls: Sequence[tuple] = (), replaced: Sequence[str] = ()
) -> tuple[list[Outcome], Outcome | None]:
    """Return the outcomes of the steps that finished, and that of the one that did not, if any."""
    job = program._asdict() | {"function": function, "calls": calls, "replaced": replaced}
    steps = len(program.statements) + len(calls)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "work").mkdir()
        (folder / "job").write_bytes(pickle.dumps(job))
        run_worker(folder, program.seconds * steps + 60)
        outcomes = list(read_outcomes(folder / "outcomes"))
        return outcomes, why_it_ended(folder, program.seconds) if len(outcomes) < steps else None


def load(path: Path, seconds: float) -> Program:
    """Check the file, and find its top-level statements that fail. It may raise Ungradable."""
    source, lines = parse(path)
    statements = list(range(len(lines)))
    failed = {}
    while True:
        outcomes, fatal = run_steps(Program(source, statements, [], seconds))
        if fatal is None:
            break
        # Remove a statement that ends the process, so that it takes its time only once.
        failed[statements.pop(len(outcomes))] = fatal
    failed |= {i: got for i, got in zip(statements, outcomes, strict=True) if got.failure}
    skipped = [failed[i]._replace(line=lines[i]) for i in sorted(failed)]
    return Program(source, statements, skipped, seconds)


def run(program: Program, function: str, calls: list[tuple], replaced: list[str]) -> list[Outcome]:
    """Return the outcome of each call, with right functions in place of those in `replaced`.

    The calls share a new process. If one of them ends it, that outcome is the last.
    """
    outcomes, fatal = run_steps(program, function, calls, replaced)
    return outcomes[len(program.statements) :] + ([fatal] if fatal else [])
