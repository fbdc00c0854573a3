"""A programming assignment: students write Naive Bayes, and the library grades it.

    python3 -m examples.assignment start homework.py
    python3 -m examples.assignment grade homework.py [--seed N] [--seconds N] [--json results.json]
                                                     [--visibility after_due_date]
    python3 -m examples.assignment grade FOLDER --csv marks.csv [--reports FOLDER]

On Windows, write `py` for `python3`.

The grader is no sandbox: a student's code runs with your rights, and can change your files.

Each file imports only from those above it.

    starter.py      the file that students fill in, with the marks
    outcomes.py     what a call gave, and how it differs from what was expected
    reference.py    right functions, which take the place of a student's wrong ones
    mistakes.py     the usual mistakes, each of which changes one step of the reference
    answer_key.py   the expected values, from the library
    tables.py       rows in which a mistake changes what `classify` predicts
    cases.py        the calls that are graded, drawn from a seed
    worker.py       the process in which a student's code runs
    running.py      checking a student's file, and starting that process
    grading.py      from outcomes to marks
    reports.py      text for the student, JSON for Gradescope, and CSV for the teacher
    __main__.py     the commands
"""
