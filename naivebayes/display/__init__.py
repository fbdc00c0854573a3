"""Tables and paragraphs as text, HTML, Markdown and LaTeX.

A result inherits from `Printable`, and describes itself as blocks. `notation.py` writes its
numbers, and `tables.py` writes the blocks in the four forms. Nothing here knows any result.
"""
