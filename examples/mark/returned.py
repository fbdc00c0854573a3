"""Reading the answer sheets that students hand in."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import TypeVar

from examples.exercise.questions import Slot, spelling
from examples.exercise.sheets import HEADING, HOW_TO, NAME, TITLE
from examples.mark.scripts import Paper, Script, quoted
from naivebayes.files.folders import HIDDEN

Meaning = TypeVar("Meaning")
MAX_BYTES = 1_000_000  # of one sheet
MAX_COLONS = 50  # that are tried as the end of a label
NOT_UTF_8 = "it is not UTF-8. Open it, and save it again as UTF-8."
PAPER_NUMBER = re.compile(rf"{spelling(TITLE)}(\d{{1,9}})")
QUESTION_NUMBER = re.compile(rf"{spelling(HEADING)}(\d{{1,9}}):?")


def add_sheets(papers: dict[int, Paper], folder: Path) -> list[str]:
    """Put each sheet into its paper's scripts. Return a line for each file that cannot be used."""
    files = list(files_in(folder))
    problems = []
    sheets: dict[int, dict[Path, list[str]]] = defaultdict(dict)
    for path in files:
        try:
            lines = read_lines(path)
            sheets[paper_number(lines, papers)][path] = lines
        except ValueError as error:
            problems.append(f"{path}: {error}")
    for number, paper in papers.items():
        # What the teacher has typed is used in place of the sheet.
        untyped = [script for script in paper.values() if not script.has_working()]
        if len(sheets[number]) == 1:
            [lines] = sheets[number].values()
            add_sheet(paper, lines)
        elif sheets[number]:
            problems += [
                f"{path}: paper {number} has another sheet too. Keep one."
                for path in sheets[number]
            ]
            for script in untyped:
                script.obstacles.append("more than one sheet")
        elif files and all(script.is_blank() for script in paper.values()):
            for script in untyped:
                script.obstacles.append("no sheet")
    return problems


def files_in(folder: Path) -> Iterator[Path]:
    """Yield the files under a folder that are not hidden, at any depth."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not HIDDEN.fullmatch(name))
        yield from (Path(parent, name) for name in sorted(names) if not HIDDEN.fullmatch(name))


def read_lines(path: Path) -> list[str]:
    """Return the lines of a sheet that are not blank, with single spaces."""
    if path.suffix.lower() != ".txt" or not path.is_file():
        raise ValueError(
            "it is not a .txt file. Save it as plain text, or type it into answers.csv."
        )
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError("it is over 1 MB, so it is not a sheet.")
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise ValueError(NOT_UTF_8) from None
    except OSError as error:
        raise ValueError(f"it cannot be opened ({error.strerror}).") from None
    if "\0" in text:  # as in UTF-16 that has no byte order mark
        raise ValueError(NOT_UTF_8)
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def paper_number(lines: list[str], papers: Mapping[int, Paper]) -> int:
    """Return the paper that a sheet says it is for."""
    numbers = {int(title[1]) for line in lines if (title := PAPER_NUMBER.fullmatch(spelling(line)))}
    if len(numbers) != 1:
        raise ValueError(f"it must name one paper, on a line such as '{TITLE} 7'.")
    [number] = numbers
    if number not in papers:
        raise ValueError(f"the key has no paper {number}. Correct its first line.")
    return number


def add_sheet(paper: Paper, lines: list[str]) -> None:
    """Put the lines of one sheet into the scripts that have no typed working."""
    first = next(iter(paper))
    above: list[str] = []  # the lines above the first heading
    sections: dict[int, list[str]] = {number: [] for number in paper}
    section = above
    for line in lines:
        heading = QUESTION_NUMBER.fullmatch(spelling(line))
        is_name, name = split(line, {spelling(NAME): True})
        if heading and int(heading[1]) in paper:
            section = sections[int(heading[1])]
        elif is_name:
            if name:
                paper[first].names.append(name)
        elif spelling(line) != spelling(HOW_TO) and not PAPER_NUMBER.fullmatch(spelling(line)):
            section.append(line)
    if not sections[first]:  # its heading may have been deleted
        sections[first] = above
        above = []
    for number, script in paper.items():
        if not script.has_working():
            add_answers(script, sections[number])
    paper[first].other_lines = above + paper[first].other_lines


def add_answers(script: Script, lines: list[str]) -> None:
    """Put the lines of one question into its script."""
    slots = {spelling(slot.label): slot for slot in script.question.slots}
    found: set[Slot] = set()
    script.is_sheet = True
    for line in lines:
        slot, answer = split(line, slots)
        if slot is None:
            script.other_lines.append(line)
            continue
        found.add(slot)
        first = script.cells.setdefault(slot, answer) if answer else ""
        if first.casefold().replace(" ", "") != answer.casefold().replace(" ", ""):
            answers = f"{quoted(first)} and {quoted(answer)}"
            script.obstacles.append(f"{slot.label} has two answers, {answers}")
    absent = [slot.label for slot in slots.values() if slot not in found]
    blank = [slot.label for slot in slots.values() if slot not in script.cells]
    if absent:
        more = f", and {len(absent) - 1} more" if len(absent) > 1 else ""
        script.obstacles.append(f"the line {absent[0]} is not there{more}")
    elif blank and script.other_lines:
        script.obstacles.append(
            f"{blank[0]} is blank, but {quoted(script.other_lines[0])} has no known label"
        )


def split(line: str, known: Mapping[str, Meaning]) -> tuple[Meaning | None, str]:
    """Return what a line's label stands for, and the text after it. A label may hold colons."""
    colons = islice(re.finditer("[:：]", line), MAX_COLONS)
    for colon in reversed(list(colons)):  # the longest label first
        if (label := spelling(line[: colon.start()])) in known:
            return known[label], line[colon.end() :].strip()
    return None, ""
