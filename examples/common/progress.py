"""Shows how far a command has got with a class's papers."""

import sys
from collections.abc import Collection, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def with_progress(papers: Collection[Item], verb: str) -> Iterator[Item]:
    """Yield each paper. In a terminal, count those that are done, on a line that is then erased."""
    if not sys.stderr.isatty():
        yield from papers
        return
    line = ""
    for done, paper in enumerate(papers, 1):
        yield paper
        line = f"{verb} {done} of {len(papers)} papers"
        print(line, end="\r", file=sys.stderr, flush=True)
    print(" " * len(line), end="\r", file=sys.stderr, flush=True)
