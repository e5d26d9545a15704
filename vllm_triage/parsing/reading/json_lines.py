"""Find the log text in JSON: Docker's json-file, vLLM's JSON logging, service exports and notebooks.

Pretty-printed documents are read a line at a time, so line numbers stay those of the file.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

_TEXT_KEYS = (
    *("log", "message", "MESSAGE", "msg", "textPayload", "@message", "_raw", "line", "body", "data", "text"),
    *("content", "jsonPayload", "_source", "result", "attributes", "fields"),
)
_HOST_KEYS = ("pod_name", "pod", "_HOSTNAME", "hostname", "host", "logStreamName")
_HOST_HOLDERS = ("kubernetes", "resource", "labels")
_RECORD_START = re.compile(r'(?P<prefix>\([\w =]+ pid=\d+\) )?\s*[,\[]?\s*(?=\{\s*")')
_STRING_LINE = re.compile(r'\s*(?:"(?P<key>[\w@/.+-]+)": )?(?P<value>".*"|\[\]?),?\s*')
_PUNCTUATION = re.compile(r'\s*(?:"[\w@/.+-]+": )?(?:[{}\]]|\{\}|null|true|false|-?[\d.]+),?\s*')
_DOCUMENT_KEYS = ("cells", "textPayload", "logStreamName")
_TIME = re.compile(r"\d\d-\d\d[T ]\d\d:\d\d:\d\d")
_LEVELS = {"WARN": "WARNING", "FATAL": "CRITICAL"} | {
    level: level for level in ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
}


class JsonRecord(NamedTuple):
    text: str
    host: str = ""
    stream: str = ""
    is_partial: bool = False


# A line of a pretty-printed document that holds no log text.
STRUCTURE = JsonRecord("", stream="structure")


class JsonLines:
    def __init__(self) -> None:
        self._in_document = False
        self._list_key = ""

    def read(self, line: str) -> JsonRecord | None:
        """None where the line is not JSON that holds log text."""
        if self._in_document and _PUNCTUATION.fullmatch(line):
            return STRUCTURE
        if '"' not in line:
            return None
        if start := _RECORD_START.match(line):
            return _read_records(line[start.end() :], start["prefix"] or "")
        match = _STRING_LINE.fullmatch(line)
        if not match:
            return None
        key, value = match["key"], match["value"]
        self._in_document = self._in_document or key in _DOCUMENT_KEYS or key == "cell_type"
        if not self._in_document:
            return None
        if value.startswith("["):
            self._list_key = key or ""
        elif (key or self._list_key) in (*_TEXT_KEYS, "traceback"):
            try:
                return JsonRecord(json.loads(value).removesuffix("\n"))
            except ValueError:
                return None
        return STRUCTURE


def _read_records(text: str, prefix: str) -> JsonRecord | None:
    try:
        record, end = json.JSONDecoder().raw_decode(text)
        rest = text[end:].strip(", ]\r")
        records = [record, *json.loads(f"[{rest}]")] if rest else [record]
    except (ValueError, RecursionError):
        return None
    if isinstance(record.get("log"), str) and "stream" in record and "time" in record and not rest:
        log = record["log"]
        # Docker cuts long lines, and only the last piece has the line end.
        is_partial = not log.endswith("\n") and len(record) <= 4 and "kubernetes" not in record
        return JsonRecord(log.removesuffix("\n"), _host(record), str(record["stream"]), is_partial)
    texts = [text for each in records for text in _texts(each, depth=0)]
    if not texts:
        return None
    lines = (line for text in texts for line in text.removesuffix("\n").split("\n"))
    return JsonRecord("\n".join(prefix + line for line in lines), _host(record))


def _texts(record: object, depth: int) -> Iterator[str]:
    if not isinstance(record, dict) or depth > 3:
        return
    if "cells" in record:
        yield from _notebook_outputs(record["cells"])
        return
    if record.get("object") == "error" or "role" in record:  # An API body: its text is not log output.
        return
    for event in _items(record.get("events")):
        yield from _texts(event, depth + 1)
    for key in _TEXT_KEYS:
        value = record.get(key)
        if isinstance(value, str):
            yield _as_logged(record, value)
            return
        if nested := list(_texts(value, depth + 1)):
            yield from nested
            return


def _as_logged(record: dict[str, Any], message: str) -> str:
    """Write a record of Python's or Rust's JSON logging as vLLM's text format would have."""
    for key in ("exc_info", "exc_text", "exception", "stack_trace", "traceback"):
        if isinstance(record.get(key), str):
            message += "\n" + record[key]
    level = _LEVELS.get(str(record.get("levelname") or record.get("level")).upper())
    if not level or not ("levelname" in record or "name" in record or "logger" in record):
        return message
    time = _TIME.search(str(record.get("asctime") or record.get("timestamp") or record.get("time")))
    logger = re.sub(r"[^\w.]", "_", str(record.get("name") or record.get("logger") or "json"))[:100]
    head = f"{level} {time[0].replace('T', ' ') if time else '00-00 00:00:00'} [{logger}] "
    process = record.get("vllm_process_name") or record.get("processName")
    if process and isinstance(record.get("process"), int):
        head = f"({process} pid={record['process']}) {head}"
    return "\n".join(head + line for line in message.removesuffix("\n").split("\n"))


def _notebook_outputs(cells: object) -> Iterator[str]:
    yield ""  # A notebook without output is still no plain text.
    for cell in _items(cells):
        for output in _items(cell.get("outputs")):
            for key, joint in (("text", ""), ("traceback", "\n")):
                if text := output.get(key):
                    yield joint.join(map(str, text)) if isinstance(text, list) else str(text)


def _items(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _host(record: dict[str, Any], depth: int = 0) -> str:
    for key in _HOST_HOLDERS:
        if depth < 2 and isinstance(record.get(key), dict) and (host := _host(record[key], depth + 1)):
            return host
    return next((record[key][:100] for key in _HOST_KEYS if isinstance(record.get(key), str)), "")
