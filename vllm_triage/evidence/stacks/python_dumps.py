"""Read the dumps that a process writes of itself: faulthandler's, and those of vLLM's watchdog."""

from __future__ import annotations

import re

from vllm_triage.evidence.stacks.dumps import DumpReader
from vllm_triage.evidence.stacks.model import StackDump, ThreadStack
from vllm_triage.lazy import replace
from vllm_triage.parsing.failures.model import Frame
from vllm_triage.parsing.tokenizer.records import LinePrefix, Process

_FRAME = r'File "(?P<path>[^"]{1,400})", line (?P<number>\d{1,9}|\?+),? in (?P<function>\S{1,200})'
_THREAD = (
    r"(?:(?P<current>Current thread 0x\w+|Stack)|Thread 0x\w+)(?: \[(?P<name>[^\]]{0,80})\])?"
    r" \(most recent call first\):"
)
_TIMEOUT = r"Timeout \((\d{1,4}):(\d\d):(\d\d)[.\d]*\)!"
_BETWEEN_THREADS = r"|\.\.\.|<no Python frame>|Garbage-collecting|Python runtime state: .*"
_WATCHDOG_HEAD = r">* ?Call stack dump #\d+ at .* due to (?P<reason>.*)"
_WATCHDOG_THREAD = r"--- (?P<main>\(Main\))?thread \d+ ---"
_WATCHDOG_FILE = r"VLLM_STACK_DUMP_for_(?P<name>\w+)_(?P<pid>\d{1,10})\.log"
# Other processes go on logging in the midst of a dump.
_MOST_STRAY_LINES = 20


def _frame(line: str) -> Frame | None:
    found = re.match(_FRAME, line)
    number = int(found["number"]) if found and found["number"].isdigit() else None
    return Frame(found["path"], number, found["function"]) if found else None


class Faulthandler(DumpReader):
    """After a crash, a timer or a registered signal. Its lines stay in the log, as they mark a crash."""

    def __init__(self, source: str | None) -> None:
        super().__init__(source)
        self._writer: Process | None = None
        self._last_line = 0

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        line = text.strip()
        is_other = self.is_in_thread and prefix.process is not self._writer
        if line.startswith("Fatal Python error: "):
            self.begin(StackDump(source=self.source, line=number, text=line, occasion="crash"))
        elif timeout := re.fullmatch(_TIMEOUT, line):
            hours, minutes, seconds = map(int, timeout.groups())
            seconds += (hours * 60 + minutes) * 60
            self.begin(
                StackDump(source=self.source, line=number, text=line, occasion="timeout", seconds=seconds)
            )
        elif thread := re.fullmatch(_THREAD, line):
            if is_other or not self.is_open:
                self.begin(StackDump(source=self.source, line=number, text=line))
            self._note_writer(prefix.process)
            self.begin_thread(ThreadStack((), thread["name"] or "", is_active=bool(thread["current"])))
        elif (is_other or prefix.level) and number - self._last_line <= _MOST_STRAY_LINES:
            return False
        elif self.is_in_thread and (frame := _frame(line)):
            self.add_frame(frame)
        elif not re.fullmatch(_BETWEEN_THREADS, line):
            self.end()
        self._last_line = number
        return False

    def _note_writer(self, writer: Process) -> None:
        self._writer = writer
        if writer.pid:
            self.dump = replace(self.dump, pid=writer.pid, process=writer.name, host=writer.host or None)


class WatchdogFile(DumpReader):
    """`VLLM_STACK_DUMP_for_NAME_PID.log`. Only the file's name says whose it is."""

    is_innermost_first = False

    def __init__(self, source: str | None) -> None:
        super().__init__(source)
        self._expects_source = False

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        line, is_source = text.strip(), self._expects_source
        self._expects_source = False
        if head := re.fullmatch(_WATCHDOG_HEAD, line):
            dump = StackDump(source=self.source, line=number, text=line.lstrip("> "))
            if named := re.search(_WATCHDOG_FILE, self.source or ""):
                dump = replace(dump, pid=int(named["pid"]), process=named["name"])
            self.begin(replace(dump, occasion="timeout" if "timeout" in head["reason"] else "exit"))
        elif not self.is_open:
            return False
        elif thread := re.fullmatch(_WATCHDOG_THREAD, line):
            self.begin_thread(ThreadStack((), is_main=bool(thread["main"])))
        elif self.is_in_thread and (frame := _frame(line)):
            self.add_frame(frame)
            self._expects_source = True
        elif line.startswith("====") or prefix.level or (line and not is_source and text[:1] != " "):
            self.end()
        return self.is_open
