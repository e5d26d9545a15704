"""Line numbers, and what reading learnt about a line that its text no longer shows.

A line's number goes wherever the line does: to evidence readers, errors, marks and hits. So the number
carries the rest, and the functions here take a plain `int` too, which is all that most lines need.
"""

from __future__ import annotations

from vllm_triage.parsing.reading.times import LineTime, read_time


class LineNumber(int):
    """Counts a log's lines in the order in which they were written, whatever order they were given in."""

    given: int | None = None
    stamp = ""
    program = ""
    is_doubtful = False
    repeats = 0


def noted(number: int, **notes: object) -> LineNumber:
    """The same number, with more attributes of `LineNumber` set."""
    line = LineNumber(number)
    line.__dict__ = number.__dict__ | notes if isinstance(number, LineNumber) else notes
    return line


def given_number(number: int) -> int:
    """Where the line stands in the file. Only this is for showing, and it is never for comparing."""
    return int(getattr(number, "given", None) or number)


def time_of(number: int) -> LineTime | None:
    """The time on the line's envelope or record."""
    stamp = getattr(number, "stamp", "")
    return read_time(stamp) if stamp else None


def program_of(number: int) -> str:
    """Who wrote the line by its syslog or journal tag, such as `kernel` or `vllm[2070]`; or empty."""
    return getattr(number, "program", "")


def is_doubtful(number: int) -> bool:
    """Whether a terminal may have wrapped the line, so that a number in it may be cut short or run on."""
    return getattr(number, "is_doubtful", False)


def repeats_of(number: int) -> int:
    """How many lines of a storm were left out in favour of this one."""
    return getattr(number, "repeats", 0)
