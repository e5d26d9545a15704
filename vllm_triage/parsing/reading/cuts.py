"""Where a text may be cut, so that a part of it can be left out."""

from __future__ import annotations

import re
from collections.abc import Callable

# The first place from this one, and up to that one, at which a text may be cut.
Cut = Callable[[bytes, int, int], int]

_REACH = 16 * 1024
_NEXT_RECORD = rb"[,\[](?=[\[{\"'\d])|[,>\w](?=<)|(?<=[}\]]) ?(?=\{)"
_NEXT_MESSAGE = rb"\W(?=\(\w{1,60} pid=|(?:ERROR|WARNING|INFO) \d|Traceback \(|[\w.]{1,80}Error: )"


def after_line(data: bytes, at: int, end: int) -> int:
    return data.find(b"\n", at, end) + 1 or end


def between_records(data: bytes, at: int, end: int) -> int:
    """For an export, which may be all on one line."""
    cut = data.find(b"\n", at, min(at + _REACH, end)) + 1
    found = None if cut else re.compile(rb"\n|" + _NEXT_RECORD).search(data, at, end)
    return cut or (found.end() if found else end)


def between_messages(data: bytes, at: int, end: int) -> int:
    """For the parts of one line. Failing all else, the cut is too far on to tear a message."""
    reach = min(at + _REACH, end)
    cut = data.find(b"\n", at, reach) + 1
    found = None if cut else re.compile(_NEXT_MESSAGE).search(data, at, reach)
    return cut or (found.end() if found else data.find(b" ", reach, min(reach + _REACH, end)) + 1 or reach)


def last_record_end(data: bytes) -> int:
    """For a piece of an export. It is the piece's end where no cut is near."""
    start = max(0, len(data) - _REACH)
    cut = data.rfind(b"\n", start) + 1
    found = () if cut else re.compile(_NEXT_RECORD).finditer(data, start)
    return cut or max((each.end() for each in found), default=len(data))
