"""What answers are made of: exact numbers, factors, and read-only mappings that can print."""
