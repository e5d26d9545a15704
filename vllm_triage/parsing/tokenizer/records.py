"""What the tokenizer produces."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from vllm_triage.lazy import NamedTuple

UNNAMED = "main"
ERROR_LEVELS = ("ERROR", "CRITICAL", "FATAL")
QUIET_LEVELS = ("DEBUG", "INFO", "WARNING")


class ProcessId(NamedTuple):
    """A process by the last name that it had."""

    name: str
    pid: int | None = None
    host: str = ""


class Process:
    """One writer to the log. It is known by host and pid, as a worker is renamed once it has a rank."""

    __slots__ = ("host", "name", "pid")

    def __init__(self, name: str, pid: int | None = None, host: str = "") -> None:
        self.name, self.pid, self.host = name, pid, host

    def frozen(self) -> ProcessId:
        return ProcessId(self.name, self.pid, self.host)


class LinePrefix(NamedTuple):
    """What stands before a record's text. `origin` is the logging call, and empty for raw output."""

    process: Process
    level: str = ""
    time: str = ""
    origin: str = ""
    is_vllm: bool = False
    is_bracketed: bool = False


Record = tuple[int, LinePrefix, str]  # line number, head, text


Named = TypeVar("Named", Process, ProcessId)


def label_processes(processes: Iterable[Named]) -> dict[Named, str]:
    """Name each process, adding its host, and its pid where names repeat."""
    named = {each: f"{each.host}/{each.name}" if each.host else each.name for each in processes}
    uses = Counter(name for process, name in named.items() if process.pid is not None)
    return {
        process: f"{name} pid={process.pid}" if uses[name] > 1 and process.pid is not None else name
        for process, name in named.items()
    }
