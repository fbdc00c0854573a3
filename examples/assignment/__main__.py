"""The commands: `start` writes the file to fill in, and `grade` grades a file or a folder."""

import argparse
import sys
from pathlib import Path

from examples.assignment import reports, starter
from examples.assignment.cases import draw_cases
from examples.assignment.grading import grade_file
from examples.common.saving import replace_all, save

MAX_SECONDS = 600
NO_SANDBOX = "The grader is no sandbox: the code that it grades runs with your rights."


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python3 -m examples.assignment",
        description="Set and grade a programming assignment on Naive Bayes.",
        epilog=NO_SANDBOX,
    )
    commands = parser.add_subparsers(dest="command", required=True)
    add = commands.add_parser("start", help="write a new file to fill in").add_argument
    add("path", metavar="FILE", type=Path)
    add = commands.add_parser(
        "grade", help="grade a file or a folder", epilog=NO_SANDBOX
    ).add_argument
    add("path", metavar="FILE_OR_FOLDER", type=Path)
    add("--seed", metavar="N", type=int, default=0, help="chooses the cases (default: 0)")
    add("--seconds", metavar="N", type=float, default=10, help="for each call (default: 10)")
    add("--json", metavar="FILE", type=Path, help="write Gradescope's results.json, for one file")
    add(
        "--visibility",
        choices=["visible", "after_due_date", "after_published", "hidden"],
        default="visible",
        help="with --json, when Gradescope shows students their results (default: visible)",
    )
    add("--csv", metavar="FILE", type=Path, help="write the marks, with a line for each file")
    add("--reports", metavar="FOLDER", type=Path, help="write each report there, as ann.txt")
    return parser.parse_args()


def start(path: Path) -> None:
    save({path: Path(starter.__file__).read_text(encoding="utf-8")}, "Choose another name.")
    print(f"Wrote {path}. Open it, and read the instructions at the top.")


def find_files(path: Path) -> list[Path]:
    """Return the file itself, or the folder's .py files that are not hidden, in order of name."""
    if path.is_file():
        return [path]
    if not path.is_dir():
        sys.exit(f"There is no file or folder {path}. Check its name.")
    files = [file for file in path.iterdir() if file.suffix.lower() == ".py" and file.is_file()]
    # A zip file from a Mac has a hidden "._ann.py" beside each "ann.py".
    files = [file for file in files if not file.name.startswith(".")]
    if not files:
        sys.exit(f"{path} has no .py file. Put the students' files directly in it.")
    return sorted(files, key=lambda file: file.name)


def folder_of(path: Path) -> Path:
    return path if path.is_dir() else path.parent


def report_name(file: Path) -> str:
    return f"{file.stem}.txt"


def check_options(options: argparse.Namespace) -> None:
    """Refuse bad options before any time is spent on grading."""
    if not 0 < options.seconds <= MAX_SECONDS:
        sys.exit(f"--seconds must be above 0 and at most {MAX_SECONDS}, not {options.seconds:g}.")
    if options.json and options.path.is_dir():
        sys.exit("--json is for one student's file. For a folder, use --csv.")
    if options.reports and options.reports.resolve() == folder_of(options.path).resolve():
        sys.exit("--reports must be another folder than the one with the students' files.")
    if options.reports and options.reports.exists() and not options.reports.is_dir():
        sys.exit(f"Cannot write to {options.reports}: it is not a folder. Name another.")
    for output in filter(None, [options.json, options.csv]):
        # The file is replaced, so a mistake in the command must not name a student's work.
        if output.suffix.lower() == ".py" or output.resolve() == options.path.resolve():
            sys.exit(f"Cannot write {output}: it may be a student's work. Name another file.")
        if output.exists() and not output.is_file():
            sys.exit(f"Cannot write {output}: it is not a file. Name one, such as marks.csv.")
        if not output.parent.is_dir():
            sys.exit(f"Cannot write {output}: there is no folder {output.parent}. Create it.")


def grade(options: argparse.Namespace) -> None:
    check_options(options)
    files = find_files(options.path)
    if options.reports and len({report_name(file).casefold() for file in files}) < len(files):
        sys.exit("Two files differ only in letter case, so they would share a report. Rename one.")
    grades = []
    cases = {name: draw_cases(name, options.seed) for name in starter.MARKS}
    print(NO_SANDBOX, flush=True)
    for number, file in enumerate(files, 1):
        grades.append(grade_file(file, cases, options.seconds))
        if not options.reports:
            print(f"\n{reports.as_text(grades[-1])}", flush=True)
        if options.path.is_dir():  # on the terminal, even if the reports are redirected
            print(f"[{number}/{len(files)}] {reports.headline(grades[-1])}", file=sys.stderr)
    if options.json:
        write(options.json, reports.as_json(grades[0], options.visibility).encode("utf-8"))
    if options.csv:
        write(options.csv, reports.as_csv(grades).encode("utf-8-sig"))  # Excel needs the BOM
    if options.reports:
        options.reports.mkdir(parents=True, exist_ok=True)
        texts = (f"{reports.as_text(each)}\n".encode() for each in grades)
        replace_all(options.reports, dict(zip(map(report_name, files), texts, strict=True)))
        print(f"Wrote a report for each file to {options.reports}.")


def write(path: Path, data: bytes) -> None:
    path = path.resolve()
    replace_all(path.parent, {path.name: data})


def main() -> None:
    options = parse_arguments()
    sys.stdout.reconfigure(errors="backslashreplace")  # a student's text may be in any alphabet
    try:
        if options.command == "start":
            start(options.path)
        else:
            grade(options)
    except OSError as error:
        sys.exit(f"Cannot {options.command} {options.path}: {error}")
    except KeyboardInterrupt:
        sys.exit("Stopped.")


if __name__ == "__main__":
    main()
