"""Each module finds the flaws of one part of a start: its words, its files or its machine."""
