"""The ways to make a model (rows, tables, stated numbers, a saved copy), and what it holds.

Read `from_rows.py` first. It fills the `TrainingCounts`, checks them, and estimates `Parameters`.
"""
