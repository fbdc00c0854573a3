"""What answers are made of: factors, and read-only mappings that print as tables."""
