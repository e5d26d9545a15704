"""Clean lines to records, each with its process, level and time."""
