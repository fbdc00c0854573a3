"""Marks a class set, from the key.csv and answers.csv in its folder.

It writes marks.csv, and feedback-N.txt for each paper, and replaces no other file. With no
answers.csv, it writes a blank one. examples/TEACHING.md has the rules of marking.
"""

import argparse
import os
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from examples.exercise import blank_answers, padded, save
from examples.mark.awarding import mark_question
from examples.mark.feedback import MarkedPaper, feedback, marks_table, summary
from examples.mark.sheets import Paper, add_answers, read_key
from examples.progress import with_progress


def replace_all(folder: Path, files: dict[str, bytes]) -> None:
    """Write every file, or leave the folder as it was and exit with a message."""
    for path in (folder / name for name in files):
        if path.exists() and not (path.is_file() and path.stat().st_mode & 0o222):
            sys.exit(f"{path} is read-only or not a file, so nothing was written. Move it away.")
    path = folder
    try:
        # On an error or Ctrl-C, `undo` puts the old files back, in reverse order.
        with TemporaryDirectory(prefix=".", dir=folder) as drafts, ExitStack() as undo:
            for name, content in files.items():
                path = folder / name
                new = Path(drafts, name)
                old = Path(drafts, f"old-{name}")
                new.write_bytes(content)
                if path.exists():
                    shutil.copymode(path, new)
                    os.replace(path, old)
                    undo.callback(os.replace, old, path)
                os.replace(new, path)
                undo.callback(path.unlink)
            undo.pop_all()
    except OSError as error:
        sys.exit(
            f"Cannot write {path}: {error.strerror}. Nothing was written. "
            "If it is open in a spreadsheet, close it."
        )


def write_blank_answers(papers: dict[int, Paper], path: Path) -> None:
    """Write answers.csv for a class set that has none."""
    places = [
        (number, question, label)
        for number, paper in papers.items()
        for question, script in paper.items()
        for label in script.lines
    ]
    save({path: blank_answers(places)}, "Copy the set to another folder.")
    print(f"There was no {path}, so a blank one was written. Fill it in, and run this again.")


def main() -> None:
    """Mark the papers, write the files, and print the summary."""
    parser = argparse.ArgumentParser("python3 -m examples.mark", description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    folder = parser.parse_args().folder
    key = folder / "key.csv"
    answers = folder / "answers.csv"
    try:
        if not key.is_file():
            sys.exit(f"There is no {key}. Give the folder that examples.exercise wrote the set to.")
        papers = read_key(key)
        if not answers.exists():
            write_blank_answers(papers, answers)
            return
        add_answers(papers, answers)
    except OSError as error:
        sys.exit(f"Cannot read {error.filename}: {error.strerror}. Nothing was written.")
    except ValueError as error:
        sys.exit(f"{error} Nothing was written.")
    marked = [
        MarkedPaper(number, {n: mark_question(script) for n, script in paper.items()})
        for number, paper in with_progress(papers.items(), "Marked")
    ]
    files = {"marks.csv": marks_table(marked).encode("utf-8-sig")}  # Excel needs the BOM
    last = max(papers)
    for paper in marked:
        files[f"feedback-{padded(paper.number, last)}.txt"] = feedback(paper).encode("utf-8")
    replace_all(folder, files)
    print(f"Wrote marks.csv and each paper's feedback to {folder}.", *summary(marked), sep="\n")


if __name__ == "__main__":
    main()
