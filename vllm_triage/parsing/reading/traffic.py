"""Routine traffic: access lines, logged requests and throughput lines.

These are nearly all of a big log, and they only ever count as a sign of life.
"""

from __future__ import annotations

import re

from vllm_triage import lazy

# SERVED is the answer to a POST that succeeded, and MEASURED a throughput line.
NOT_TRAFFIC, ACTIVITY, ANSWERED, SERVED, MEASURED = range(5)

# A repeat that excludes one character is the fastest thing in `re`, so a line is told by its two ends.
_PROCESS = r"\([A-Za-z_0-9]+ pid=[0-9]+\)"
# Requests pending with no tokens are no routine.
_STARVED = (
    r"0\.0 tokens/s, Avg generation throughput: 0\.0 tokens/s, "
    r"(?!Running: 0 reqs, (?:Swapped: 0 reqs, |)(?:Waiting|Pending): 0 reqs, (?!Deferred))"
)
_LOGGED = (
    r" [^\]\n]{16,60}\] (?:"
    r"Received request [^\n]*(?:(?<=\)\.)|(?<=None\.))"
    rf"|(?:Engine [0-9]+: |)Avg prompt throughput: (?!{_STARVED})"
    r"[^\n]{0,400}(?:(?<=%)|(?<=reqs)|(?<=%\.))"
    r"|(?:Added|Finished|Aborted) request [^ \r\n]+"
    r")"
)
_REQUEST_RECORDS = ("Received request ", "Generated response ", "Request ")
_REQUEST_RECORD = lazy.pattern(r"Received|Generated|Request \S+ details: ")
_ACCESS_RECORD = lazy.pattern(r'\S+ - "[A-Z]+ \S+ HTTP/[\d.]+" [24]\d\d')
_TRAFFIC = lazy.pattern(rf'(?:{_PROCESS} )?INFO(?:(?P<answered>:.{{0,305}}" [24]\d\d[ A-Za-z]*)|{_LOGGED})')
_COLOUR = r"(?:\x1b\[[0-9;]+m|)"
# Whole lines of traffic, of whose answers only the usual one is taken.
_STRETCH = (
    rf"(?:(?:{_COLOUR}{_PROCESS}{_COLOUR} |)"
    rf'INFO(?::.{{0,300}}(?<=" 200 OK)|{_LOGGED})\r?\n)*'
)


def traffic_kind(text: str) -> int:
    match = _TRAFFIC.fullmatch(text)
    if not match:
        return NOT_TRAFFIC
    if match["answered"]:
        return _kind_of_answer(text)
    return MEASURED if "Avg prompt throughput: " in text[:160] and "] Received " not in text else ACTIVITY


def ends_of_other_lines(data: bytes, start: int, end: int) -> list[int]:
    """Where each line ends that is not plainly routine traffic. The range is of whole lines."""
    skip, ends = re.compile(_STRETCH.encode()).match, []
    while (stretch := skip(data, start, end)) and (start := data.find(b"\n", stretch.end(), end) + 1):
        ends.append(start)
    return ends


def _kind_of_answer(text: str) -> int:
    return SERVED if '"POST ' in text and '" 200' in text else ANSWERED


def traffic_kind_of_record(text: str) -> int:
    """The same for a record's text, which catches traffic behind a lead or in a custom log format."""
    if text.startswith(_REQUEST_RECORDS) and _REQUEST_RECORD.match(text):
        return ACTIVITY
    return _kind_of_answer(text) if "HTTP/" in text[:400] and _ACCESS_RECORD.match(text) else NOT_TRAFFIC
