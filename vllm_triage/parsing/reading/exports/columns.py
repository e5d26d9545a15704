"""Tell which field of a row is the message, the time and the host, from what a sample of rows holds."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from vllm_triage import lazy
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.reading.entries import Entry
from vllm_triage.parsing.reading.exports.rows import STRAY, Fields, Row
from vllm_triage.parsing.reading.times import looks_like_time

# Names only break ties, and stand in where the sample held no row of some kind.
_MESSAGE_NAMES = ("log", "message", "msg", "textpayload", "raw", "line", "body", "data", "text", "content")
_HOST_NAMES = ("podname", "pod", "logstreamname", "logstream", "hostname", "host", "nodename", "instance")
# What a user sent or a model answered, an API's error, and a notebook's code.
_NOT_LOG = lazy.pattern(
    r"(?i)\.(?:prompts?|messages\.content|choices|error|request|response|input|completion|cells\.source)(?:\.|$)"
)
_NOTEBOOK_OUTPUTS = (".cells.outputs.text", ".cells.outputs.traceback")
_SECOND_HAND_TIME = lazy.pattern(r"(?i)ingest|receiv|observ|index|monotonic|start|creat")
_LOG_TEXT = lazy.pattern(
    r"(?:INFO|WARNING|ERROR|DEBUG)(?:\x1b\[0m)?[ :\]]| pid=\d|Traceback \(most|File \\?\"[^\"]+\", line"
    r"|NCCL [IW]|\w(?:Error|Exception): |: error: |\[rank\d"
)
_VLLM_HEADER = lazy.pattern(r"[A-Z]{4} \d\d-\d\d \d\d:\d\d:\d\d")
_TIME = lazy.pattern(r"\d\d-\d\d[T ]\d\d:\d\d:\d\d")
_TRACEBACK_KEYS = ("exc_info", "exc_text", "exception", "stack_trace", "traceback")
_LOGGER_KEYS = ("name", "logger")
_PARTIAL_MARKS = {"_p": "P", "logtag": "P", "partial_last": "false", "CONTAINER_PARTIAL_MESSAGE": "true"}
_LEVELS = {"WARN": "WARNING", "FATAL": "CRITICAL"} | {
    level: level for level in ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
}
_SAMPLED_CHARS = 4000
# So many different sentences in one field are a log, even where none of them is known.
_MANY_LINES = 50


class _Layout(NamedTuple):
    """Where rows with the same fields hold what goes with their message. `beside` begins its siblings."""

    beside: str
    stream: str
    partial_marks: list[tuple[str, str]]
    may_be_logged: bool
    host: str | None
    time: str


class Columns:
    """`messages` are the paths that hold log text, the likeliest first; none where no row has any."""

    def __init__(self, sample: Sequence[Row] = ()) -> None:
        sample = [row for row in sample if not _is_api_body(row.fields)]
        self.messages = _message_paths(sample)
        texts = [(row, str(row.fields[path])) for row in sample if (path := self._message_path(row.fields))]
        self.lines = sum(1 + text.count("\n") for _, text in texts)
        self.marks = sum(len(_LOG_TEXT.findall(text, 0, _SAMPLED_CHARS)) for _, text in texts)
        self.times = tuple(_time_paths([row for row, _ in texts], self.messages))
        self._has_headers = any(_VLLM_HEADER.search(text, 0, 200) for _, text in texts)
        # Docker keeps each line's end, so a message without one is only a piece.
        self.keeps_line_ends = not texts or sum(text.endswith("\n") for _, text in texts) * 10 > len(texts)

    def entry(self, row: Row) -> Entry | None:
        line, fields, around = row
        path = self._message_path(fields)
        if path is None or _is_api_body(fields):
            return None
        beside, stream_path, marks, is_logged, host, time = _layout(path, self.times, *fields)
        message, stream = fields[path], fields.get(stream_path, "")
        stream = stream if stream in ("stdout", "stderr") else ""
        if marks:
            is_partial = any(str(fields[each]) == mark for each, mark in marks)
        else:
            is_partial = bool(stream) and self.keeps_line_ends and not message.endswith("\n")
        text = message.removesuffix("\n")
        return Entry(
            getattr(message, "line", line),
            self._as_logged(text, fields, beside) if is_logged and not stream else text,
            (host and str(fields[host])[:100].strip()) or (_host(around) if around else ""),
            time and str(fields[time]),
            stream,
            is_partial,
        )

    def _message_path(self, fields: Fields) -> str | None:
        for path in self.messages:
            if isinstance(fields.get(path), str):
                return path
        if self.messages == _NOTEBOOK_OUTPUTS:
            return None
        return next((path for path in _named_messages(tuple(fields)) if isinstance(fields[path], str)), None)

    def _as_logged(self, message: str, fields: Fields, beside: str) -> str:
        """Write a record of Python's or Rust's JSON logging as vLLM's text format would have."""

        def field(*keys: str) -> object:
            return next((fields[beside + key] for key in keys if fields.get(beside + key)), None)

        if isinstance(traceback := field(*_TRACEBACK_KEYS), str) and traceback != message:
            message += "\n" + traceback.removesuffix("\n")
        level = _LEVELS.get(str(field("levelname", "level")).upper())
        logger = field(*_LOGGER_KEYS)
        if not level or not (field("levelname") or (logger and not self._has_headers)):
            return message
        time = _TIME.search(str(field("asctime", "timestamp", "time")))
        origin = re.sub(r"[^\w.]", "_", str(logger or "json"))[:100]
        head = f"{level} {time[0].replace('T', ' ') if time else '00-00 00:00:00'} [{origin}] "
        if (process := field("vllm_process_name", "processName")) and str(field("process")).isdecimal():
            head = f"({process} pid={field('process')}) {head}"
        return "\n".join(head + line for line in message.split("\n"))


@lru_cache(maxsize=256)
def _layout(message: str, times: tuple[str, ...], *paths: str) -> _Layout:
    beside = message[: message.rfind(".") + 1]
    return _Layout(
        beside,
        f"{beside}stream",
        [(beside + key, mark) for key, mark in _PARTIAL_MARKS.items() if beside + key in paths],
        any(beside + key in paths for key in (*_TRACEBACK_KEYS, *_LOGGER_KEYS, "levelname")),
        _host_path(paths),
        next((each for each in times if each in paths), ""),
    )


def _is_api_body(fields: Fields) -> bool:
    return ".role" in fields or fields.get(".object") == "error"


def _message_paths(sample: Sequence[Row]) -> tuple[str, ...]:
    values: dict[str, list[str]] = defaultdict(list)
    for row in sample:
        for path, value in row.fields.items():
            if isinstance(value, str) and path != STRAY:
                values[path].append(value[:_SAMPLED_CHARS])
    if ".cells.cell_type" in values:
        return _NOTEBOOK_OUTPUTS
    scores = {path: _score(path, texts) for path, texts in values.items() if not _NOT_LOG.search(path)}
    ranked = sorted((path for path in scores if scores[path]), key=scores.__getitem__, reverse=True)
    # Of fields that stand side by side, one is the message. Another kind of row may have its own.
    chosen = {next((path for path in ranked if path in row.fields), None) for row in sample}
    return tuple(path for path in ranked if path in chosen)


def _score(path: str, texts: list[str]) -> float:
    """How much the values look like a log's lines; 0 for not at all."""
    distinct = set(texts)
    marks = sum(min(len(_LOG_TEXT.findall(text)), 1 + text.count("\n")) for text in distinct)
    is_named = bool(_named_messages((path,))) and any(distinct)
    wordy = sum(1 + text.count("\n") for text in distinct if text.count(" ") > 2)
    if not is_named and wordy < _MANY_LINES and (not marks or (marks < 2 and len(distinct) < 2)):
        return 0
    # Of a message and a shortened or wrapped copy, the name decides.
    return (4 * marks + wordy + 1) * (1.5 if is_named else 1)


def _time_paths(rows: Sequence[Row], messages: Iterable[str]) -> list[str]:
    times: dict[str, set[str]] = defaultdict(set)
    uses: Counter[str] = Counter()
    for row in rows:
        for path, value in row.fields.items():
            if looks_like_time(text := str(value)):
                times[path].add(text)
                uses[path] += 1
    usual = (path for path in times if 2 * uses[path] > len(rows) and path not in messages)
    return sorted(usual, key=lambda path: (bool(_SECOND_HAND_TIME.search(path)), -len(times[path])))


def _host(fields: Fields) -> str:
    path = _host_path(tuple(fields))
    return str(fields[path])[:100].strip() if path else ""


@lru_cache(maxsize=256)
def _host_path(paths: tuple[str, ...]) -> str | None:
    return next(iter(_by_name(paths, _HOST_NAMES)), None)


@lru_cache(maxsize=256)
def _named_messages(paths: tuple[str, ...]) -> list[str]:
    return [path for path in _by_name(paths, _MESSAGE_NAMES) if not _NOT_LOG.search(path)]


def _by_name(paths: Sequence[str], names: Sequence[str]) -> list[str]:
    """The paths that end in one of the names, however it is spelt, in the order of the names."""
    found = []
    for path in paths:
        words = re.sub(r"[^a-z.]|\.stringvalue$", "", path.lower()).split(".")
        ranks = [names.index(name) for name in ("".join(words[-2:]), words[-1]) if name in names]
        if ranks:
            found.append((min(ranks), len(words), path))
    return [path for *_, path in sorted(found)]
