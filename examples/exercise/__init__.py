"""Sets problems to solve on paper. TEACHING.md is its manual.

../problems.py  makes up a problem from a seed
fair.py         chooses the seeds whose problems are fair
questions.py    describes a question's labelled lines and its marks
own_table.py    makes questions from a teacher's own table
sheets.py       lays out an answer sheet
formats.py      writes the parts of a page as text, Markdown or LaTeX
papers.py       lays out a question and its worked solution
class_set.py    makes the files for a class
__main__.py     the command
"""
