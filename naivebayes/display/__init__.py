"""Tables and paragraphs as text, HTML, Markdown and LaTeX.

A result inherits from `Printable`, and describes itself as blocks. `notation.py` writes its
numbers, and `tables.py` describes a table. `terminal.py`, `web.py` and `latex.py` write the blocks.
Nothing here knows any result.
"""
