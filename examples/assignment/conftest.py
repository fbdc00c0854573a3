"""Keeps pytest from the starter, whose doctests fail until a student fills it in."""

collect_ignore = ["starter.py"]
