"""Marks a class set, from the sheets in its folder `returned`, and from its answers.csv.

It writes marks.csv, and feedback-N.txt for each paper, and replaces no other file. With no
answers.csv, it writes a blank one. examples/TEACHING.md has the rules of marking.
"""

import argparse
import sys
from pathlib import Path

from examples.common.progress import with_progress
from examples.common.saving import replace_all, save
from examples.exercise.class_set import blank_answers, padded
from examples.mark.awarding import mark_question
from examples.mark.feedback import MarkedPaper, feedback, marks_table, summary
from examples.mark.key import read_key
from examples.mark.returned import add_sheets
from examples.mark.scripts import Script
from examples.mark.typed import add_answers


def main() -> None:
    """Mark the papers, write the files, and print the summary."""
    parser = argparse.ArgumentParser("python3 -m examples.mark", description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    folder = parser.parse_args().folder
    key = folder / "key.csv"
    answers = folder / "answers.csv"
    returned = folder / "returned"
    try:
        if not key.is_file():
            sys.exit(f"There is no {key}. Give the folder that examples.exercise wrote the set to.")
        questions = read_key(key)
        papers = {
            paper: {number: Script(question) for number, question in own.items()}
            for paper, own in questions.items()
        }
        if answers.exists():
            add_answers(papers, answers)
        else:
            save({answers: blank_answers(questions)}, "Copy the set to another folder.")
            print(f"There was no {answers}, so a blank one was written.")
            if not returned.is_dir():
                print(f"Fill it in, or put the sheets in {returned}, and run this again.")
                return
        unused = add_sheets(papers, returned)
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
    print(f"Wrote marks.csv and each paper's feedback to {folder}.")
    if unused:
        print("These files were not marked:", *unused, sep="\n  ")
    for line in summary(marked):
        print(line)


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="backslashreplace")  # a file's name may be in any alphabet
    main()
