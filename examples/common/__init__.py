"""What the commands for teachers share: saving files, spreadsheets, and showing progress."""
