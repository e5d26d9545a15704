"""Routine traffic: access lines, logged requests and throughput lines.

These are nearly all of a big log, and they only ever count as a sign of life.
"""

from __future__ import annotations

import sys
from functools import cache
from typing import Any

from vllm_triage import lazy
from vllm_triage.parsing.reading.blocks import count_lines

# SERVED is the answer to a POST that succeeded, and MEASURED a throughput line.
NOT_TRAFFIC, ACTIVITY, ANSWERED, SERVED, MEASURED = range(5)

# A repeated dot is the fastest thing in `re`, so a line is told by its two ends.
_PROCESS = r"\([A-Za-z_0-9]+ pid=[0-9]+\)"
# Requests pending with no tokens are no routine.
_STARVED = (
    r"0\.0 tokens/s, Avg generation throughput: 0\.0 tokens/s, "
    r"(?!Running: 0 reqs, (?:Swapped: 0 reqs, |)(?:Waiting|Pending): 0 reqs, (?!Deferred))"
)
# `{+}` marks a repeat that need keep no way back, unless a CR ends the line.
_PLACE = r" .{24}{+}[ -\\^-~]{0,36}{+}\] "  # With the time. Its end is anything printable but "]".
_REQUEST = "Received request "
_NOTE = (
    rf"(?:Engine [0-9]+{{+}}: |)Avg prompt throughput: (?!{_STARVED})"
    r".{0,400}{+}(?:(?<=%)|(?<=reqs)|(?<=%\.))"
    r"|(?:Added|Finished|Aborted) request [^ \r\n]+"
)
_LOGGED = rf"{_PLACE}(?:{_REQUEST}.*{{+}}(?:(?<=\)\.)|(?<=None\.))|{_NOTE})"
_REQUEST_RECORDS = ("Received request ", "Generated response ", "Request ")
_REQUEST_RECORD = lazy.pattern(r"Received|Generated|Request \S+ details: ")
_ACCESS_RECORD = lazy.pattern(r'\S+ - "[A-Z]+ \S+ HTTP/[\d.]+" [24]\d\d')
_TRAFFIC = lazy.pattern(
    rf'(?:{_PROCESS} )?INFO(?:(?P<answered>:.{{0,305}}" [24]\d\d[ A-Za-z]*)|{_LOGGED})'.replace("{+}", "")
)
_COLOUR = r"(?:\x1b\[[0-9;]+m|)"
_LEAD = rf"(?:{_COLOUR}{_PROCESS}{_COLOUR} |)INFO"
# Keeping no way back is a tenth faster. Before this release it is missing, or gives wrong matches.
_POSSESSIVE = "+" if sys.version_info >= (3, 11, 5) else ""
_USUAL_ANSWER = r':.{0,300}{+}(?<=" 200 OK)'
# Most lines have the lead of the first, which is group 1 and is quicker to compare than to match.
_PLAIN_LINE = rf"(?:\1|{_LEAD})(?:{_USUAL_ANSWER}|{_LOGGED})"
# Lines are matched this many at a time, which counts them too.
_STRIDE = 100
_STRIDE_OF_LF, _STRIDE_OF_CRLF = (
    lazy.pattern(rf"(?=({_LEAD}))(?:{line}){{1,{_STRIDE}}}{_POSSESSIVE}".encode())
    for line in (_PLAIN_LINE.replace("{+}", _POSSESSIVE) + r"\n", _PLAIN_LINE.replace("{+}", "") + r"\r?\n")
)
# For PCRE2, which finds the next LF far faster than it repeats a dot. From an LF it takes the short lines
# below, and at a logged request it gives up and searches on, so each LF that it finds ends a request.
# A match ends where the traffic does; one without group 1 ends a request that was cut short.
_LEAP = (
    rf"(*LF)\n(?:(?<=\G\n|\)\.\n|None\.\n)(?:{_LEAD}(?:{_USUAL_ANSWER}|{_PLACE}(?:{_NOTE}))\n)*+"
    rf"(?:{_LEAD}{_PLACE}{_REQUEST}(*SKIP)(*FAIL))?())?"
)


def traffic_kind(text: str) -> int:
    match = _TRAFFIC.fullmatch(text)
    if not match:
        return NOT_TRAFFIC
    if match["answered"]:
        return _kind_of_answer(text)
    return MEASURED if "Avg prompt throughput: " in text[:160] and "] Received " not in text else ACTIVITY


def stretch_at(data: bytes, start: int, end: int) -> tuple[int, int]:
    """Where the plain traffic ends that begins at `start`, and how many lines it has."""
    first_end = data.find(b"\n", start, end)
    is_crlf = data.startswith(b"\r\n", first_end - 1)
    match = (_STRIDE_OF_CRLF if is_crlf else _STRIDE_OF_LF).match
    if not match(data, start, first_end + 1):
        return start, 0
    if not is_crlf and _compiled_leap():
        stop = _leap(data, first_end, end)
        return stop, count_lines(data[start:stop])
    last, strides = start, 0
    while stride := match(data, start, end):
        last, start, strides = start, stride.end(), strides + 1
    # Only the last stride may be short.
    return start, strides and (strides - 1) * _STRIDE + count_lines(data[last:start])


def _leap(data: bytes, line_feed: int, end: int) -> int:
    """Where the plain traffic ends that follows this LF."""
    found = _compiled_leap().search(data, line_feed, end)
    if found and found.start(1) >= 0:
        return int(found.end())
    return data.rfind(b"\n", line_feed, found.start() if found else end) + 1


@cache
def _compiled_leap() -> Any:
    """None without PCRE2, or where the system lets it make no machine code."""
    try:
        import pcre2
    except ImportError:
        return None
    try:
        return pcre2.compile(_LEAP.replace("{+}", "+").encode(), pcre2.ASCII, jit=True)
    except pcre2.LibraryError:
        return None


def split_traffic(
    data: bytes, start: int, end: int, most: int = sys.maxsize
) -> tuple[dict[tuple[int, int], int], list[int]]:
    """The number of lines in each stretch of plain traffic, by its start and end; and other lines' ends.

    It stops at `most` other lines.
    """
    stretches, others = {}, list[int]()
    while start < end and len(others) < most:
        stop, lines = stretch_at(data, start, end)
        if lines:
            stretches[start, stop] = lines
        start = data.find(b"\n", stop, end) + 1 or end
        if stop < end:
            others.append(start)
    return stretches, others


def _kind_of_answer(text: str) -> int:
    return SERVED if '"POST ' in text and '" 200' in text else ANSWERED


def traffic_kind_of_record(text: str) -> int:
    """The same for a record's text, which catches traffic behind a lead or in a custom log format."""
    if text.startswith(_REQUEST_RECORDS) and _REQUEST_RECORD.match(text):
        return ACTIVITY
    return _kind_of_answer(text) if "HTTP/" in text[:400] and _ACCESS_RECORD.match(text) else NOT_TRAFFIC
