"""Remove what log collectors wrap around a line, keeping the pod, host or task that they name."""

from __future__ import annotations

import re

from vllm_triage.parsing.reading.json_lines import STRUCTURE, JsonLines
from vllm_triage.parsing.reading.numbering import LineNumber, noted
from vllm_triage.parsing.reading.traffic import UTC_TIME

_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d+)?"
_ISO_TIME = rf"(?:{UTC_TIME}|\d{{4}}[-/]\d\d[-/]\d\d[T _]{_CLOCK}(?:Z| ?[+-]\d\d:?\d\d| UTC)?)"
_SYSLOG_TIME = rf"[A-Z][a-z]{{2}} [ \d]?\d {_CLOCK}"
_DMESG_TIME = rf"[A-Z][a-z]{{2}} {_SYSLOG_TIME} \d{{4}}"
_ENVELOPE = re.compile(
    rf"(?P<cri_time>{_ISO_TIME}) (?P<stream>stdout|stderr) (?P<cri>[FP])(?: |$)"
    rf"|(?P<syslog_time>(?P<short>{_SYSLOG_TIME})|{_ISO_TIME}) (?P<syslog>[\w.-]+) "
    r"(?P<program>[\w./@()-]+\[\d+\]|kernel|(?(short)[\w./@-]+|(?!))):(?: |$)"
    rf"|(?:[^\t]{{1,100}}\t[^\t]{{1,100}}\t)?\ufeff?(?P<time>{_ISO_TIME}|\[(?:{_ISO_TIME}|{_DMESG_TIME})\])"
    r"(?::? |\t|$)"
    r"|\[pod/(?P<pod>[\w./-]+)\](?: |$)"
    r"|(?!(?:INFO|ERROR|WARNING|DEBUG|CRITICAL|E) )(?P<service>[A-Za-z][\w.-]{0,80}) +\|(?: |$)"
    r"|(?:[\w./-]{1,100}\.(?:log|txt|out|err)[:-])?(?P<number> {0,4}\d{1,9})(?P<mark>[:-])(?!\d\d[:-]\d\d|-)"
    r"|(?P<quote>>)(?: |$|(?=>))"
)
_MOST_LAYERS = 6
_MOST_PARTIAL_CHARS = 1024 * 1024
_MOST_TASKS = 4096

Unwrapped = tuple[int, str, str]  # line number, host, text


class Envelopes:
    def __init__(self) -> None:
        self.partial: dict[tuple[str, str], tuple[int, str]] = {}
        self._json = JsonLines()
        self._tasks = {"0"}
        self._numbers_are_lines = False

    def unwrap(self, number: int, text: str) -> list[Unwrapped]:
        """The lines inside one physical line: none for a partial one, several for a JSON record."""
        number, host, text, stream, is_partial = self._peel(number, text)
        if stream:
            if is_partial:
                return self._hold(number, host, stream, text)
            number, text = self._complete(number, host, stream, text)
            host, text = self.unwrap_embedded(host, text)
        record = self._json.read(text)
        if record is None:
            return [(number, host, text)]
        if record is STRUCTURE:
            return []
        host = record.host or host
        if record.is_partial:
            return self._hold(number, host, record.stream, record.text)
        number, text = self._complete(number, host, record.stream, record.text)
        unwrapped: list[Unwrapped] = []
        for line in text.split("\n"):
            inner_host, line = self.unwrap_embedded(host, line)
            inner = self._json.read(line) if "{" in line else None  # vLLM's JSON inside Docker's
            unwrapped += [(number, inner_host, part) for part in (inner.text if inner else line).split("\n")]
        return unwrapped

    def unwrap_embedded(self, host: str, text: str) -> tuple[str, str]:
        """The host and text of a line that was itself inside a line."""
        return self._peel(0, text, host)[1:3]

    def flush(self) -> list[Unwrapped]:
        held, self.partial = self.partial, {}
        return [(number, host, text) for (host, _), (number, text) in held.items()]

    def _peel(self, number: int, text: str, host: str = "") -> tuple[int, str, str, str | None, bool]:
        for _ in range(_MOST_LAYERS):
            match = _ENVELOPE.match(text)
            if not match:
                break
            rest = text[match.end() :]
            layer = match.lastgroup
            if layer == "cri":
                return (
                    noted(number, stamp=match["cri_time"]),
                    host,
                    rest,
                    match["stream"],
                    match["cri"] == "P",
                )
            if layer == "program":
                number = noted(number, stamp=match["syslog_time"], program=match["program"])
                host = match["syslog"]
            elif layer == "time":
                number = number if isinstance(number, LineNumber) else noted(number, stamp=match["time"])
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

    def _hold(self, number: int, host: str, stream: str, text: str) -> list[Unwrapped]:
        number, text = self.partial[host, stream] = self._complete(number, host, stream, text)
        return self.flush() if len(text) > _MOST_PARTIAL_CHARS or len(self.partial) > 16 else []

    def _complete(self, number: int, host: str, stream: str, text: str) -> tuple[int, str]:
        first_number, start = self.partial.pop((host, stream), (number, ""))
        return first_number, start + text
