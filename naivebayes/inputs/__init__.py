"""Reading and checking what users pass in, kept apart so that it does not bury the mathematics."""
