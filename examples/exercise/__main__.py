"""Problems to solve on paper, with worked solutions.

Run it with `python3 -m examples.exercise [SEED] [--kind KIND] [--format FORMAT] [--no-solution]`.

One seed gives one problem of each kind, on every version of Python. With no seed, fair problems are
picked, and their seeds printed. `--kind` may be given more than once, and `all` is the first five.

`--students N --output FOLDER` writes a different fair paper for each student, with an answer sheet
to fill in, and the teacher's files. `--output FILE` writes one handout. Files are UTF-8, and none
is ever replaced.

`--table FILE` sets your own question in place of a made-up one. Each row whose class is ? is a
query. examples/TEACHING.md is the manual.
"""

import argparse
import random
import sys
import warnings
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import naivebayes as nb
from examples.common.saving import save
from examples.exercise.class_set import class_set
from examples.exercise.fair import fair_seeds
from examples.exercise.formats import FORMATS, Text
from examples.exercise.own_table import (
    as_handout,
    files_to_keep,
    for_the_command,
    kinds_of,
    own_questions,
)
from examples.exercise.papers import paper, with_solutions
from examples.exercise.questions import Question, made_up_question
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
    own = parser.add_argument_group("your own question").add_argument
    own("--table", metavar="FILE", type=Path)
    own("--target", metavar="COLUMN", help="the class; by default, the last column")
    own("--smoothing", metavar="N", type=float, help="by default, 1 for text and 0 for categories")
    own("--numbers", metavar="COLUMN", action="append", default=[], help="read it as Gaussian")
    own("--categories", metavar="COLUMN", action="append", default=[], help="count its values")
    given = parser.parse_args()
    if given.table and (given.seed is not None or given.kind):
        parser.error("--table sets your own question, so give it no SEED and no --kind.")
    for_a_table = given.target or given.numbers or given.categories or given.smoothing is not None
    if for_a_table and not given.table:
        parser.error("--target, --smoothing, --numbers and --categories need --table FILE.")
    if both := set(given.numbers) & set(given.categories):
        parser.error(f"{both.pop()!r} is in both --numbers and --categories. Choose one.")
    if given.students is not None and not 1 <= given.students <= MAX_STUDENTS:
        parser.error(f"--students must be from 1 to {MAX_STUDENTS}, and not {given.students}.")
    if given.students and not given.output:
        parser.error("--students needs a folder for the papers: add --output FOLDER.")
    return given


def main() -> None:
    """Print the handout, or write the files."""
    given = parse_arguments()
    form = FORMATS[given.format or "text"]
    if given.output and not given.format:
        form = next((f for f in FORMATS.values() if f.suffix == given.output.suffix.lower()), form)
    if given.table:
        set_own_table(given, form)
    else:
        set_made_up(given, form)


def set_made_up(given: argparse.Namespace, form: Text) -> None:
    kinds = []
    for kind in given.kind or ["categories"]:
        kinds += [each for each in (ALL if kind == "all" else [kind]) if each not in kinds]
    seed = random.randrange(1_000_000) if given.seed is None else given.seed
    series = [fair_questions(seed, kind) for kind in kinds]
    if given.students:
        write_class_set(class_set(given.students, series, form), f"set {seed}", given.output, form)
    elif given.seed is not None:
        write_handout([made_up_question(seed, kind) for kind in kinds], given, form)
    else:
        questions = [next(each) for each in series]
        write_handout(questions, given, form)
        if given.no_solution:  # on the terminal, and not in a redirected copy
            commands = (f"python3 -m examples.exercise {q.seed} --kind {q.kind}" for q in questions)
            print("\nFor the solutions, run:", *commands, sep="\n", file=sys.stderr)


def fair_questions(seed: int, kind: str) -> Iterator[Question]:
    return (made_up_question(each, kind) for each in fair_seeds(seed, kind))


def set_own_table(given: argparse.Namespace, form: Text) -> None:
    kinds: dict[str, nb.Kind] = {column: nb.Gaussian() for column in given.numbers}
    kinds.update({column: nb.Categorical() for column in given.categories})
    screen = sys.stdout if given.output else sys.stderr  # so that a redirected handout is clean
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: print(
                for_the_command(str(message)), file=screen
            )
            questions = own_questions(given.table, given.target, given.smoothing, kinds)
    except (ValueError, OSError) as error:
        sys.exit(f"Nothing was written. {error}")
    print(*kinds_of(questions[0].model), sep="\n", file=screen)
    for question in questions:
        for note in question.working.notes:
            print(f"Query {question.seed}: {for_the_command(note)}", file=screen)
    if given.students:
        files = class_set(given.students, [cycle(questions)], form) | files_to_keep(questions)
        write_class_set(files, "the set", given.output, form)
    else:
        write_handout(as_handout(questions), given, form)


def write_class_set(files: dict[str, str], what: str, folder: Path, form: Text) -> None:
    save({folder / name: text for name, text in files.items()})
    print(f"Wrote {what} to {folder}. To print the papers, use all-papers{form.suffix}.")
    print("Give each student a paper and its sheet. Do not hand out the key files.")
    print(f"Put the filled-in sheets in {folder / 'returned'}, and mark them with examples.mark.")


def write_handout(questions: list[Question], given: argparse.Namespace, form: Text) -> None:
    text = (
        form.document(paper(questions, form))
        if given.no_solution
        else with_solutions(questions, form)
    )
    if given.output:
        save({given.output: text})
        print(f"Wrote {given.output}")
    else:
        print(text)


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")  # on Windows, redirected output is not UTF-8
    main()
