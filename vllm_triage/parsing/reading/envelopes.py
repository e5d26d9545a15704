"""Remove what log collectors wrap around a line, keeping the time and the pod, host or task they name."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from vllm_triage import lazy
from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.entries import Entry
from vllm_triage.parsing.reading.numbering import noted
from vllm_triage.parsing.reading.plain_text import MAX_PIECE
from vllm_triage.parsing.reading.repair import strip_colour

if TYPE_CHECKING:
    from vllm_triage.parsing.reading.exports.line_records import LineRecords

_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d+)?"
_ISO_TIME = rf"\d{{4}}[-/]\d\d[-/]\d\d[T _]{_CLOCK}(?:Z| ?[+-]\d\d:?\d\d(?: UTC)?| UTC)?"
_SYSLOG_TIME = rf"[A-Z][a-z]{{2}} [ \d]?\d {_CLOCK}"
_DMESG_TIME = rf"[A-Z][a-z]{{2}} {_SYSLOG_TIME} \d{{4}}"
_ENVELOPE = lazy.pattern(
    rf"(?P<cri_time>{_ISO_TIME}) (?P<stream>stdout|stderr) (?P<cri>[FP])(?: |$)"
    rf"|(?P<syslog_time>(?P<short>{_SYSLOG_TIME})|{_ISO_TIME}) (?P<syslog>[\w.-]+) "
    r"(?P<program>[\w./@()-]+\[\d+\]|kernel|(?(short)[\w./@-]+|(?!))):(?: |$)"
    rf"|(?:[^\t]{{1,100}}\t[^\t]{{1,100}}\t)?\ufeff?(?P<time>{_ISO_TIME}|\[(?:{_ISO_TIME}|{_DMESG_TIME})\])"
    r'(?: (?P<labels>\{(?:\w+="[^"]*"(?:, ?)?)*\}))?(?::? |\t|$)'
    r"|\[pod/(?P<pod>[\w./-]+)\](?: |$)"
    r"|(?!(?:INFO|ERROR|WARNING|DEBUG|CRITICAL|E) )(?P<service>[A-Za-z][\w.-]{0,80}) +\|(?: |$)"
    r"|(?:[\w./-]{1,100}\.(?:log|txt|out|err)[:-])?(?P<number> {0,3}\d{1,9})(?P<mark>[:-])(?!\d\d[:-]\d\d|-)"
    r"|(?P<quote>>)(?: |$|(?=>))"
)
# Far quicker to compile than the above, which a plain log then never needs.
_MAY_BE_ENVELOPE = lazy.pattern(
    r"[\d>]|\[(?:\d|pod|\w\w\w )| +\d|\w\w\w +\d+ \d|[^ ]+ +\||[^ ]+\.(?:log|txt|out|err)[:-]|.*\t|.\d{4}"
)
_CAUSES = "Caused by"
_POD_LABEL = r'\bpod="([^"]+)'
_MAY_BE_RECORD = lazy.pattern(r'[^{"]{0,210}\{\s*"|[\w.@-]+=\S.*="')
_MOST_LAYERS = 6
_DEEPEST_RECORD = 3
_MOST_PARTIAL_LINES = 16
_MOST_TASKS = 4096

Unwrapped = tuple[int, str, str]  # line number, host, text


class _Partial:
    """The pieces so far of a line that a container runtime cut up."""

    def __init__(self, number: int) -> None:
        self.number, self.size = number, 0
        self.pieces: list[str] = []


class Envelopes:
    """`sample` are the log's first lines, which show the fields of any records in it."""

    def __init__(self, sample: Sequence[str] = ()) -> None:
        self.partial: dict[tuple[str, str], _Partial] = {}
        self.work = 0.0
        self._tasks = {"0"}
        self._numbers_are_lines = self._lists_causes = False
        self._records: LineRecords | None = None
        # A longer one of several lines is handed on whole, for the caller to split.
        self.longest_message = sys.maxsize
        inner = (self._peel(0, "", line)[2] for line in sample if "{" in line or '="' in line)
        if records := [text for text in inner if _MAY_BE_RECORD.match(text)]:
            self._records = _line_records(records)

    def afresh(self) -> Envelopes:
        """One that knows the same fields, and has seen no line."""
        fresh = Envelopes()
        fresh._records = self._records
        return fresh

    def hiding_patterns(self) -> list[str]:
        """For the lines that are only a piece of one, or whose text is given as numbers."""
        patterns = [" stdout P", " stderr P"]
        if self._records:
            patterns += [r'": ?\[\d+,', '"P"', "partial_last", "PARTIAL_MESSAGE"]
        return patterns + [r'[^n]", ?"stream"'] * bool(self._records and self._records.keeps_line_ends)

    def are_absent(self, texts: Iterable[str]) -> bool:
        """True only where `unwrap` would find no envelope on any of these lines, and learn nothing."""
        distinct = set(texts)
        joined = "\n".join(distinct)
        if (
            self._lists_causes
            or _CAUSES in joined
            or ('"' in joined and any(map(_MAY_BE_RECORD.match, distinct)))
        ):
            return False
        return not any(map(_ENVELOPE.match, filter(_MAY_BE_ENVELOPE.match, distinct)))

    def unwrap(self, number: int, host: str, text: str, depth: int = 0) -> list[Unwrapped]:
        """The lines inside one line: none for a partial one, and maybe several for a record."""
        number, host, text, stream, is_partial = self._peel(number, host, strip_colour(text.rstrip("\r")))
        if depth >= _DEEPEST_RECORD:
            return [(number, host, text)]
        if stream:
            return self.open(number, Entry(0, text, host, "", stream, is_partial), depth)
        entries = self._read_record(text)
        if not entries:
            return [(number, host, text)]
        return [
            line for entry in entries for line in self.open(_stamped(number, entry.stamp), entry, depth, host)
        ]

    def open(self, number: int, entry: Entry, depth: int = 0, host: str = "") -> list[Unwrapped]:
        """The lines of a record's message, once it is whole."""
        host, text = entry.host or host, entry.text
        key = (host, entry.stream)
        if entry.is_partial or key in self.partial:
            held = self.partial.setdefault(key, _Partial(number))
            held.pieces.append(text)
            held.size += len(text) + 1
            if entry.is_partial and held.size <= MAX_PIECE:
                return self.flush() if len(self.partial) > _MOST_PARTIAL_LINES else []
            number, text = held.number, "".join(self.partial.pop(key).pieces)
            if entry.is_partial:  # The rest shares its number.
                self.partial[key] = _Partial(number)
        if "\n" not in text:
            return self.unwrap(number, host, text, depth + 1)
        if len(text) > self.longest_message:
            return [(number, host, text)]
        return [each for line in text.split("\n") for each in self.unwrap(number, host, line, depth + 1)]

    def unwrap_embedded(self, host: str, text: str) -> tuple[str, str]:
        """The host and text of a line that was itself inside a line."""
        return self._peel(0, host, text)[1:3]

    def stamp_and_text(self, line: str) -> tuple[str, str]:
        """A look at a line, for putting it in order before it is read."""
        if '"' not in line and not _MAY_BE_ENVELOPE.match(line):
            return "", line
        number, _, text, _, _ = self._peel(0, "", line)
        stamp = getattr(number, "stamp", "")
        entries = self._read_record(text)
        return (stamp or entries[0].stamp, entries[0].text) if entries else (stamp, text)

    def stamp_alone(self, line: str) -> tuple[str, str]:
        """The same without the text, which is quicker where the time is outermost."""
        match = line[:1].isdigit() and _ENVELOPE.match(line)
        stamp = match and (match["cri_time"] or match["syslog_time"] or match["time"])
        return (stamp, "") if stamp else self.stamp_and_text(line)

    def flush(self) -> list[Unwrapped]:
        held, self.partial = self.partial, {}
        return [(each.number, host, "".join(each.pieces)) for (host, _), each in held.items()]

    def _read_record(self, text: str) -> list[Entry]:
        if '"' not in text or not _MAY_BE_RECORD.match(text):
            return []
        self._records = self._records or _line_records(())
        entries, work = self._records.read(text)
        self.work += work
        return entries

    def _peel(self, number: int, host: str, text: str) -> tuple[int, str, str, str | None, bool]:
        for _ in range(_MOST_LAYERS):
            self.work += prices.ENVELOPE
            match = _MAY_BE_ENVELOPE.match(text) and _ENVELOPE.match(text)
            if not match or (self._lists_causes and match["number"] and text[0] == " "):
                # Rust numbers the causes of an error, below this heading, as `srun` labels its tasks.
                self._lists_causes = bool(match) or text.startswith(_CAUSES)
                break
            rest = text[match.end() :]
            layer = match.lastgroup
            if layer == "cri":
                return _stamped(number, match["cri_time"]), host, rest, match["stream"], match["cri"] == "P"
            if layer == "program":
                number = noted(_stamped(number, match["syslog_time"]), program=match["program"])
                host = match["syslog"]
            elif layer in ("time", "labels"):
                number = _stamped(number, match["time"])
                pod = match["labels"] and re.search(_POD_LABEL, match["labels"])
                host = pod[1] if pod else host
            elif layer == "mark":
                host = self._task(match["number"].strip(), match["mark"], rest) or host
                rest = rest if self._numbers_are_lines else rest.removeprefix(" ")
            elif layer and layer != "quote":
                host = match[layer]
            text = rest
        return number, host, text, None, False

    def _task(self, label: str, mark: str, rest: str) -> str:
        """`srun --label` and `grep -n` look alike, but a task's number repeats and has a space after it."""
        if mark == "-" or rest[:1] not in ("", " "):
            self._numbers_are_lines = self._numbers_are_lines or label not in self._tasks
            return ""
        if label in self._tasks:
            self._numbers_are_lines = False
            return f"task {label}"
        if len(self._tasks) < _MOST_TASKS:
            self._tasks.add(label)
        return ""


def _stamped(number: int, stamp: str) -> int:
    """The outermost time stays."""
    return noted(number, stamp=stamp) if stamp and not getattr(number, "stamp", "") else number


def _line_records(sample: Sequence[str]) -> LineRecords:
    from vllm_triage.parsing.reading.exports.line_records import LineRecords

    return LineRecords(sample)
