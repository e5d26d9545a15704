"""The text in which `inspect --save` keeps what it saw: its writer, and its reader.

A head line begins each observation, and indented `name: value` lines give its fields. A dump's threads
follow as `thread:` and `frame:` lines, innermost frame first.
"""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.reader import Reader
from vllm_triage.evidence.stacks.model import Headway, ProcessState, Silence, StackDump, ThreadStack
from vllm_triage.lazy import fields
from vllm_triage.parsing.failures.model import Frame
from vllm_triage.parsing.tokenizer.records import LinePrefix

_HEAD = "vllm-triage saw "
_CLASSES: dict[str, type[Observation]] = {
    each.kind: each for each in (ProcessState, StackDump, Silence, Headway)
}
_FIELD = r"(?P<name>[a-z_]+):(?: (?P<value>.*))?"
_FRAME = r"(?P<function>.*?) \((?P<path>.*):(?P<number>\d{1,9})\)"
_THREAD = r"(?P<main>main|other) (?P<active>active|idle) ?(?P<name>.*)"
_TYPES: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("host", "process", "container", "command", "state", "wchan", "awaited_lock"), str),
    **dict.fromkeys(("pid", "parent", "io_bytes", "lock_holder", "seconds"), int),
    **dict.fromkeys(("sampled_seconds", "cpu_seconds"), float),
    "time": datetime.fromisoformat,
}
_LONGEST_VALUE = 2000
_MOST_OBSERVATIONS = 4096
_MOST_FIELDS = 20_000


def write_snapshot(observations: Iterable[Observation], clean: Callable[[str], str]) -> str:
    """`clean` takes the secrets out of each value. Observations of other kinds are left out."""
    lines = []
    for each in observations:
        if each.kind in _CLASSES:
            lines.append(_HEAD + each.kind)
            lines += (f"  {name}: {' '.join(clean(value).split())}" for name, value in _fields_of(each))
    return "".join(f"{line}\n" for line in lines)


def _fields_of(observation: Observation) -> Iterator[tuple[str, str]]:
    for name in _TYPES:
        if (value := getattr(observation, name, None)) not in (None, ""):
            yield name, value.isoformat() if isinstance(value, datetime) else str(value)
    if isinstance(observation, ProcessState):
        yield from (("holds", path) for path in observation.held_locks)
    for thread in observation.threads if isinstance(observation, StackDump) else ():
        flags = f"{'main' if thread.is_main else 'other'} {'active' if thread.is_active else 'idle'}"
        yield "thread", f"{flags} {thread.name}"
        for frame in reversed(thread.frames):
            yield "frame", f"{frame.function} ({frame.path}:{frame.number or 0})"


class SnapshotReader(Reader):
    """Fields that it does not know, or can't read, are passed over."""

    def __init__(self, source: str | None) -> None:
        super().__init__(source)
        self._blocks: deque[tuple[int, str, list[tuple[str, str]]]] = deque(maxlen=_MOST_OBSERVATIONS)

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        line = text.strip()[:_LONGEST_VALUE]
        if line.startswith(_HEAD) and (kind := line.removeprefix(_HEAD)) in _CLASSES:
            self._blocks.append((number, kind, []))
            self.is_open = True
        elif self.is_open and not prefix.level and (field := re.fullmatch(_FIELD, line)):
            if len(pairs := self._blocks[-1][2]) < _MOST_FIELDS:
                pairs.append((field["name"], field["value"] or ""))
        else:
            self.is_open = False
        return self.is_open

    def observations(self) -> list[Observation]:
        return [self._restore(*block) for block in self._blocks]

    def _restore(self, number: int, kind: str, pairs: list[tuple[str, str]]) -> Observation:
        values: dict[str, Any] = {"source": self.source, "line": number, "threads": _threads_of(pairs)}
        values["held_locks"] = tuple(value for name, value in pairs if name == "holds")
        for name, value in pairs:
            with suppress(KeyError, ValueError):
                values[name] = _TYPES[name](value)
        known = {each.name for each in fields(_CLASSES[kind])}
        return _CLASSES[kind](**{name: value for name, value in values.items() if name in known})


def _threads_of(pairs: list[tuple[str, str]]) -> tuple[ThreadStack, ...]:
    threads: list[tuple[re.Match[str], list[Frame]]] = []
    for name, value in pairs:
        if name == "thread" and (thread := re.fullmatch(_THREAD, value)):
            threads.append((thread, []))
        elif name == "frame" and threads and (frame := re.fullmatch(_FRAME, value)):
            threads[-1][1].append(Frame(frame["path"], int(frame["number"]) or None, frame["function"]))
    return tuple(
        ThreadStack(tuple(frames[::-1]), head["name"], head["main"] == "main", head["active"] == "active")
        for head, frames in threads
    )
