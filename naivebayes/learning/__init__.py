"""The ways into a model (rows, tables, stated numbers, a saved copy) and what it then holds."""
