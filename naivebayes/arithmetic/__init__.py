"""Numbers: exact fractions that remember their counts, and logarithms."""
