"""What answers are made of: factors, densities, notes, and mappings that print as tables."""
