"""Read `py-spy dump --json`, indented or on one line."""

from __future__ import annotations

import json
import re

from vllm_triage.evidence.stacks.dumps import DumpReader
from vllm_triage.evidence.stacks.model import StackDump, ThreadStack
from vllm_triage.lazy import replace
from vllm_triage.parsing.failures.model import Frame
from vllm_triage.parsing.tokenizer.records import LinePrefix

_MEMBER = r'"(?P<key>\w{1,30})": ?(?P<value>"(?:[^"\\]|\\.){0,2000}"|\d{1,20}|true|false|null|[\[{])'
_PUNCTUATION = " \t,[]{}"
_THREAD_KEYS = ("pid", "thread_id", "thread_name", "active")
_HEAD_LINES = 8


class PySpyJson(DumpReader):
    """Goes by the order of the keys, so that a dump which is cut short, or pasted into a log, is read too."""

    def __init__(self, source: str | None) -> None:
        super().__init__(source)
        self._values: dict[str, str] = {}
        self._pid_line = 0

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        line = text.strip(_PUNCTUATION)
        if line and not line.startswith('"pid":' if not self.is_open else '"'):
            self.end()
            return False
        self.is_open = True
        for member in re.finditer(_MEMBER, text):
            self._take(number, member["key"], _plain(member["value"]))
        # Other programs' JSON may begin with a pid too.
        if not self.is_in_thread and number > self._pid_line + _HEAD_LINES:
            self.end()
        return self.is_in_thread

    def _take(self, number: int, key: str, value: str) -> None:
        values = self._values
        if key == "pid":
            values.clear()
            self._pid_line = number
        values[key] = value
        if key == "frames" and all(each in values for each in _THREAD_KEYS) and values["pid"].isdigit():
            self._begin_thread(number, int(values["pid"]))
        elif key == "line" and self.is_in_thread and "name" in values:
            path = values.get("filename") or values.get("short_filename", "")
            self.add_frame(Frame(path, (int(value) or None) if value.isdigit() else None, values.pop("name")))
        elif key == "command_line" and self.is_in_thread and not self.dump.command:
            self.dump = replace(self.dump, command=value)

    def _begin_thread(self, number: int, pid: int) -> None:
        name = self._values["thread_name"]
        if not self.is_in_thread or pid != self.dump.pid or (name == "MainThread" and self.has_thread(name)):
            self.begin(StackDump(source=self.source, line=self._pid_line or number, pid=pid))
        is_main = name == "MainThread" or self._values.get("os_thread_id") == str(pid)
        self.begin_thread(ThreadStack((), name, is_main, self._values["active"] == "true"))


def _plain(value: str) -> str:
    try:
        return str(json.loads(value)) if value[0] == '"' else "" if value == "null" else value
    except ValueError:
        return value.strip('"')
