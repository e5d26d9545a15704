"""Compare times from different clocks, of which one may lack its zone or its year."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.reading.numbering import time_of
from vllm_triage.parsing.reading.times import read_time

if TYPE_CHECKING:
    from datetime import datetime

_NO_YEAR = 2000
_ZONE_STEP = 1800
_WIDEST_ZONE_GAP = 14 * 3600


class Gap(NamedTuple):
    """Seconds from one time to another at face value, and how far unknown zones may shift that."""

    seconds: float
    doubt: int

    def may_be_within(self, earliest: float, latest: float) -> bool:
        shifts = range(-self.doubt, self.doubt + 1, _ZONE_STEP)
        return any(earliest <= self.seconds + shift <= latest for shift in shifts)


def moment_at(line: int, logged: str) -> datetime | None:
    """A collector's time for a line, which may have a zone and a year, or else vLLM's own."""
    time = time_of(line) or read_time(logged)
    return time.moment if time else None


def gap(start: datetime, end: datetime) -> Gap:
    if start.tzinfo and end.tzinfo:
        return Gap((end - start).total_seconds(), 0)
    start, end = start.replace(tzinfo=None), end.replace(tzinfo=None)
    if _NO_YEAR not in (start.year, end.year):
        return Gap((end - start).total_seconds(), _WIDEST_ZONE_GAP)
    # Without a year, the nearer way round the calendar is meant.
    year = 366 * 86400
    seconds = (end.replace(year=_NO_YEAR) - start.replace(year=_NO_YEAR)).total_seconds()
    return Gap((seconds + year / 2) % year - year / 2, _WIDEST_ZONE_GAP)
