"""Fills in answer sheets and marks them, as students and a teacher would."""

import csv
from unittest.mock import patch

from examples.exercise import __main__ as exercise
from examples.mark import __main__ as marker


def set_papers(*arguments):
    with patch("sys.argv", ["exercise", *map(str, arguments)]):
        exercise.main()


def filled(sheet, answers, name=""):
    """Return a sheet with these answers, which are between semicolons and in its own order."""
    typed = iter([name, *answers.split(";")])
    lines = sheet.read_text(encoding="utf-8").splitlines()
    text = "\n".join(f"{x.strip()} {next(typed)}" if x.strip().endswith(":") else x for x in lines)
    assert next(typed, None) is None
    return text + "\n"


def hand_in(folder, name, text):
    path = folder / "returned" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode() if isinstance(text, str) else text)


def mark(folder):
    """Return the lines of marks.csv."""
    with patch("sys.argv", ["mark", str(folder)]):
        marker.main()
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def totals(folder):
    return [line["total"] for line in mark(folder)]


def feedback(folder, paper):
    return (folder / f"feedback-{paper}.txt").read_text(encoding="utf-8")
