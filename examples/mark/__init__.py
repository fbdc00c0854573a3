"""Marks a class set that `examples.exercise` wrote. TEACHING.md is its manual.

scripts.py     one student's answers to one question
tables.py      reads a CSV file as a spreadsheet saves it
key.py         reads key.csv, and makes the questions again
typed.py       reads answers.csv into the scripts
returned.py    reads the students' sheets into the scripts
by_hand.py     finds what only the teacher can mark
checking.py    marks each number, with the marker of `nb.check`
fairness.py    finds wrong factors that have one cause
awarding.py    shares out a question's marks
feedback.py    lays out marks.csv, each student's feedback, and the summary
__main__.py    the command
"""
