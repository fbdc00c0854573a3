"""Reading the key of a class set, to make its questions again."""

from collections import defaultdict
from pathlib import Path

from examples.common.progress import with_progress
from examples.exercise.own_table import kept_questions
from examples.exercise.questions import OWN_TABLE, Question, made_up_question
from examples.mark.tables import read_table, whole
from examples.problems import KINDS

KEY_COLUMNS = ["paper", "question", "kind", "seed"]


def read_key(path: Path) -> dict[int, dict[int, Question]]:
    """Return paper -> the number of each question -> that question, in order."""
    seeds: dict[int, dict[int, tuple[int, str]]] = defaultdict(dict)
    own: dict[int, Question] = {}
    for place, cells in read_table(path, KEY_COLUMNS):
        paper, number, seed = (whole(cells[name]) for name in ("paper", "question", "seed"))
        kind = cells["kind"]
        if kind == OWN_TABLE and not own:
            own = kept_questions(path.parent)
        is_known = seed in own if kind == OWN_TABLE else kind in KINDS
        if paper is None or number is None or seed is None or not is_known:
            raise ValueError(f"{place} is damaged. Set the papers again, in the same way.")
        if number in seeds[paper]:
            raise ValueError(f"{place} repeats paper {paper}, question {number}. Remove it.")
        seeds[paper][number] = seed, kind
    if not seeds:
        raise ValueError(f"{path} has no papers. Set them again, in the same way.")
    papers: dict[int, dict[int, Question]] = {}
    for paper in with_progress(sorted(seeds), "Read"):
        papers[paper] = {
            number: own[seed] if kind == OWN_TABLE else made_up_question(seed, kind)
            for number, (seed, kind) in sorted(seeds[paper].items())
        }
    return papers
