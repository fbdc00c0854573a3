"""Reading the key of a class set, to make its questions again."""

from collections import defaultdict
from pathlib import Path

from examples.common.progress import with_progress
from examples.mark.scripts import Paper, Script
from examples.mark.tables import read_table, whole
from examples.problems import KINDS, make_problem

KEY_COLUMNS = ["paper", "question", "kind", "seed"]


def read_key(path: Path) -> dict[int, Paper]:
    """Return each paper of the key by its number, in order, with no answers."""
    seeds: dict[int, dict[int, tuple[int, str]]] = defaultdict(dict)
    for place, cells in read_table(path, KEY_COLUMNS):
        paper, question, seed = (whole(cells[name]) for name in ("paper", "question", "seed"))
        if paper is None or question is None or seed is None or cells["kind"] not in KINDS:
            raise ValueError(f"{place} is damaged. Set the papers again, from the same seed.")
        if question in seeds[paper]:
            raise ValueError(f"{place} repeats paper {paper}, question {question}. Remove it.")
        seeds[paper][question] = seed, cells["kind"]
    if not seeds:
        raise ValueError(f"{path} has no papers. Set them again, from the same seed.")
    papers: dict[int, Paper] = defaultdict(dict)
    for paper in with_progress(sorted(seeds), "Read"):
        for question, (seed, kind) in sorted(seeds[paper].items()):
            problem = make_problem(seed, kind)
            papers[paper][question] = Script(kind, problem, {k: {} for k in problem.model.classes})
    return dict(papers)
