"""How results look. Nothing outside this folder draws anything.

`layouts.py` describes each type of result as tables and paragraphs, with its numbers written by
`notation.py`. `tables.py` writes those out in four forms, and `charts.py` draws the pictures.
"""
