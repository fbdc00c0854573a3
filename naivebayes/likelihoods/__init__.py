"""The kinds of column, one to a file, and all else that depends on which kind a column is.

Read `categorical.py` first, then `gaussian.py`, `multinomial.py` and `bernoulli.py`.
`protocol.py` says what they share, and how to write another. `fast.py` adds up their logarithms.
"""
