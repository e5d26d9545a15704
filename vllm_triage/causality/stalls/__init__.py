"""What the log and the processes show of a hang, for the rules in `rules/stalls.py` to judge."""
