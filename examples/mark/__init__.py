"""Marks a class set that `examples.exercise` wrote. TEACHING.md is its manual.

key.py         reads key.csv
typed.py       reads answers.csv
by_hand.py     finds what only the teacher can mark
gaussians.py   marks a mean and a variance
checking.py    marks every other number, with `nb.check`
awarding.py    shares out a question's marks
feedback.py    lays out marks.csv, each student's feedback, and the summary
__main__.py    the command
"""
