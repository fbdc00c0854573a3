"""Marking a student's answer. `verdict.check` is where it starts."""
