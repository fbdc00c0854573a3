"""Reading files: tables, folders of text, mail and saved models."""
