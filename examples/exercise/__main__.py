"""Problems to solve on paper, with worked solutions. Their data is made up.

Run it with `python3 -m examples.exercise [SEED] [--kind KIND] [--format FORMAT] [--no-solution]`.

One seed gives one problem of each kind, on every version of Python. With no seed, fair problems are
picked, and their seeds printed. `--kind` may be given more than once, and `all` is the first five.

`SEED --students N --output FOLDER` writes a different fair paper for each student, and four files
for the teacher: all-papers, to print; a key with the worked solutions; key.csv, with each
question's seed and answer; and answers.csv, to fill in for `python3 -m examples.mark`.
`--output FILE` writes one sheet. Files are UTF-8, and none is ever replaced.
"""

import argparse
import random
import sys
from pathlib import Path

from examples.common.saving import save
from examples.exercise.class_set import class_set
from examples.exercise.fair import fair_seeds
from examples.exercise.formats import FORMATS
from examples.exercise.papers import paper, with_solutions
from examples.problems import KINDS

ALL = ["categories", "smoothing", "numbers", "text", "probabilities"]
MAX_STUDENTS = 500


def parse_arguments() -> argparse.Namespace:
    """Return the command's arguments, after checking them."""
    parser = argparse.ArgumentParser("python3 -m examples.exercise", description=__doc__)
    parser.add_argument("seed", nargs="?", metavar="SEED", type=int)
    parser.add_argument("--kind", choices=[*KINDS, "all"], action="append")
    parser.add_argument("--format", choices=FORMATS, help="by default, from the file's extension")
    parser.add_argument("--no-solution", action="store_true")
    parser.add_argument("--students", metavar="N", type=int)
    parser.add_argument("--output", metavar="FILE_OR_FOLDER", type=Path)
    given = parser.parse_args()
    if given.students is not None and not 1 <= given.students <= MAX_STUDENTS:
        parser.error(f"--students must be from 1 to {MAX_STUDENTS}, and not {given.students}.")
    if given.students and not given.output:
        parser.error("--students needs a folder for the papers: add --output FOLDER.")
    return given


def main() -> None:
    """Print the sheet, or write the files."""
    given = parse_arguments()
    kinds = []
    for kind in given.kind or ["categories"]:
        kinds += [each for each in (ALL if kind == "all" else [kind]) if each not in kinds]
    form = FORMATS[given.format or "text"]
    if given.output and not given.format:
        form = next((f for f in FORMATS.values() if f.suffix == given.output.suffix.lower()), form)
    seed = random.randrange(1_000_000) if given.seed is None else given.seed
    if given.students:
        files = class_set(seed, given.students, kinds, form)
        save({given.output / name: text for name, text in files.items()})
        print(f"Wrote set {seed} to {given.output}. To print it, use all-papers{form.suffix}.")
        print(f"key{form.suffix} and key.csv have the answers, so do not hand them out.")
        print("Type the students' answers into answers.csv, and mark them with examples.mark.")
        return
    questions = [(seed, kind) for kind in kinds]
    if given.seed is None:
        questions = [(next(fair_seeds(seed, kind)), kind) for kind in kinds]
    if given.no_solution:
        sheet = form.sheet(paper(questions, form))
    else:
        sheet = with_solutions(questions, form)
    if given.output:
        save({given.output: sheet})
        print(f"Wrote {given.output}")
    else:
        print(sheet)
    if given.seed is None and given.no_solution:  # on the terminal, and not in a redirected copy
        commands = (f"python3 -m examples.exercise {n} --kind {kind}" for n, kind in questions)
        print("\nFor the solutions, run:", *commands, sep="\n", file=sys.stderr)


if __name__ == "__main__":
    main()
