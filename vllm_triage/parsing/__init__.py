"""Bytes to a frozen `ParsedLog`, which keeps a log's failures and facts but not its text."""
