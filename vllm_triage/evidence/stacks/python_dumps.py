"""Read the dumps that a process writes of itself: faulthandler's, and those of vLLM's watchdog."""

from __future__ import annotations

import re
from dataclasses import replace

from vllm_triage.evidence.stacks.dumps import DumpReader
from vllm_triage.evidence.stacks.model import StackDump, ThreadStack
from vllm_triage.parsing.failures.model import Frame
from vllm_triage.parsing.tokenizer.records import LinePrefix

_FRAME = re.compile(
    r'File "(?P<path>[^"]{1,400})", line (?P<number>\d{1,9}|\?+),? in (?P<function>\S{1,200})'
)
_THREAD = re.compile(
    r"(?:(?P<current>Current thread 0x\w+|Stack)|Thread 0x\w+)(?: \[(?P<name>[^\]]{0,80})\])?"
    r" \(most recent call first\):"
)
_TIMEOUT = re.compile(r"Timeout \((\d{1,4}):(\d\d):(\d\d)[.\d]*\)!")
_BETWEEN_THREADS = re.compile(r"|\.\.\.|<no Python frame>|Garbage-collecting|Python runtime state: .*")
_WATCHDOG_HEAD = re.compile(r">* ?Call stack dump #\d+ at .* due to (?P<reason>.*)")
_WATCHDOG_THREAD = re.compile(r"--- (?P<main>\(Main\))?thread \d+ ---")
_WATCHDOG_FILE = re.compile(r"VLLM_STACK_DUMP_for_(?P<name>\w+)_(?P<pid>\d{1,10})\.log")


def _frame(line: str) -> Frame | None:
    found = _FRAME.match(line)
    number = int(found["number"]) if found and found["number"].isdigit() else None
    return Frame(found["path"], number, found["function"]) if found else None


class Faulthandler(DumpReader):
    """After a crash, a timer or a registered signal. Its lines stay in the log, as they mark a crash."""

    triggers = ("(most recent call first)", "Fatal Python error: ", "Timeout (")

    def __init__(self, source: str | None) -> None:
        super().__init__(source)
        self._writer: object = None

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        line = text.strip()
        thread, timeout = _THREAD.fullmatch(line), _TIMEOUT.fullmatch(line)
        is_crash = line.startswith("Fatal Python error: ")
        if is_crash or timeout or (thread and not (self.is_open and prefix.process is self._writer)):
            self._begin(number, prefix, line)
            if timeout:
                hours, minutes, seconds = map(int, timeout.groups())
                self.dump = replace(
                    self.dump, occasion="timeout", seconds=(hours * 60 + minutes) * 60 + seconds
                )
            elif is_crash:
                self.dump = replace(self.dump, occasion="crash")
        if thread:
            self.begin_thread(ThreadStack((), thread["name"] or "", is_active=bool(thread["current"])))
        elif self.is_in_thread and (frame := _frame(line)):
            self.add_frame(frame)
        elif not (is_crash or timeout or _BETWEEN_THREADS.fullmatch(line)):
            self.end()
        return False

    def _begin(self, number: int, prefix: LinePrefix, line: str) -> None:
        writer = self._writer = prefix.process
        name = writer.name if writer.pid else None
        host = writer.host or None
        self.begin(
            StackDump(source=self.source, line=number, text=line, pid=writer.pid, process=name, host=host)
        )


class WatchdogFile(DumpReader):
    """`VLLM_STACK_DUMP_for_NAME_PID.log`. Only the file's name says whose it is."""

    triggers = ("Call stack dump #",)
    is_innermost_first = False

    def __init__(self, source: str | None) -> None:
        super().__init__(source)
        self._expects_source = False

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        line, is_source = text.strip(), self._expects_source
        self._expects_source = False
        if head := _WATCHDOG_HEAD.fullmatch(line):
            dump = StackDump(source=self.source, line=number, text=line.lstrip("> "))
            if named := _WATCHDOG_FILE.search(self.source or ""):
                dump = replace(dump, pid=int(named["pid"]), process=named["name"])
            self.begin(replace(dump, occasion="timeout" if "timeout" in head["reason"] else "exit"))
        elif not self.is_open:
            return False
        elif thread := _WATCHDOG_THREAD.fullmatch(line):
            self.begin_thread(ThreadStack((), is_main=bool(thread["main"])))
        elif self.is_in_thread and (frame := _frame(line)):
            self.add_frame(frame)
            self._expects_source = True
        elif line.startswith("====") or prefix.level or (line and not is_source and text[:1] != " "):
            self.end()
        return self.is_open
