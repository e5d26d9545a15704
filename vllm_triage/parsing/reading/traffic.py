"""Routine traffic: access lines, logged requests and throughput lines.

These are nearly all of a big log, and prompts in them can quote any error. They only ever count as a
sign of life, so runs of them can be skipped in one step. The patterns are built from the same parts,
and those for runs accept only lines that `traffic_kind` would.
"""

from __future__ import annotations

import re
from functools import cache

# SERVED is the answer to a POST that succeeded, and MEASURED a throughput line.
NOT_TRAFFIC, ACTIVITY, ANSWERED, SERVED, MEASURED = range(5)
ANSWERED_ENDINGS = (b'" 200 OK\n', b'" 200 OK\r\n')
UTC_TIME = r"20[0-9T:.-]{17,29}Z"

# A repeat that excludes one character is the fastest thing in `re`, so a line is told by its two ends.
_PROCESS = r"\([A-Za-z_0-9]+ pid=[0-9]+\)"
_ACCESS = r":     [^\n]{0,300}"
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
_REQUEST_RECORD = re.compile(r"Received|Generated|Request \S+ details: ")
_ACCESS_RECORD = re.compile(r'\S+ - "[A-Z]+ \S+ HTTP/[\d.]+" [24]\d\d')
_TRAFFIC = re.compile(rf'(?:{_PROCESS} )?INFO(?:(?P<answered>:.{{0,305}}" [24]\d\d[ A-Za-z]*)|{_LOGGED})')
_LINE = rf'(?:{_PROCESS} ||\x1b\[[01];36m{_PROCESS}\x1b\[0;0m )INFO(?:{_ACCESS}(?<=" 200 OK)|{_LOGGED})\r?\n'
# Only envelopes that carry no state from line to line.
_ENVELOPES = (
    "",
    rf"{UTC_TIME} (?:std(?:out|err) F |)",
    rf"(?:\[pod/[a-z0-9./-]{{1,200}}\] |[a-z][a-z0-9_.-]{{0,60}} +\| )(?:{UTC_TIME} |)",
    r"[A-Z][a-z][a-z] [ 0-9][0-9] \d\d:\d\d:\d\d [\w.-]+ [\w./-]+\[[0-9]+\]: ",
)


def traffic_kind(text: str) -> int:
    match = _TRAFFIC.fullmatch(text)
    if not match:
        return NOT_TRAFFIC
    if match["answered"]:
        return _kind_of_answer(text)
    return MEASURED if "Avg prompt throughput: " in text[:160] and "] Received " not in text else ACTIVITY


def _kind_of_answer(text: str) -> int:
    return SERVED if '"POST ' in text and '" 200' in text else ANSWERED


def traffic_kind_of_record(text: str) -> int:
    """The same for a record's text, which catches traffic behind a lead or in a custom log format."""
    if text.startswith(_REQUEST_RECORDS) and _REQUEST_RECORD.match(text):
        return ACTIVITY
    return _kind_of_answer(text) if "HTTP/" in text[:400] and _ACCESS_RECORD.match(text) else NOT_TRAFFIC


def end_of_traffic(data: bytes, start: int, end: int) -> int:
    """Where the run of traffic lines that begins at `start` ends; `start` if there is none."""
    for pattern in _run_patterns():
        if run := pattern.match(data, start, end):
            return run.end()
    return start


@cache
def _run_patterns() -> list[re.Pattern[bytes]]:
    return [re.compile(f"(?:{envelope}{_LINE})+".encode()) for envelope in _ENVELOPES]
