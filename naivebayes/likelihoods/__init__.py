"""The kinds of column, one to a file. `protocol.py` says what they share."""
