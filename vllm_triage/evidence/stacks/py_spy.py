"""Read what `py-spy dump` prints as text."""

from __future__ import annotations

import re

from vllm_triage.evidence.stacks.dumps import DumpReader
from vllm_triage.evidence.stacks.model import StackDump, ThreadStack
from vllm_triage.lazy import replace
from vllm_triage.parsing.failures.model import Frame
from vllm_triage.parsing.tokenizer.records import UNNAMED, LinePrefix, Process

_PROCESS = r"(?P<parent>Parent )?Process (?P<pid>\d{1,10}):(?: (?P<command>.*))?"
_THREAD = (
    r"Thread (?P<id>\d{1,20}|0x[\dA-Fa-f]{1,16})"
    r'(?: \((?P<status>(?:idle|active|gil)[a-z+]*)\))?(?:: "(?P<name>.*)")?'
)
_FRAME = r"(?P<function>\S.*?) \((?P<path>[^()\s][^()]*?)(?::(?P<number>\d{1,9}))?\)"
_FILLER = r"|-{10,}|Python v\d.*|\.\.\.|0x[\da-f]+(?: \(\?\))?"
# People often paste the frames alone. A stack is then read from its first frame in one of these.
_BARE_FRAME = r"[\w.<>]+ \([\w./-]+\.py:\d{1,9}\)"
_LEAST_BARE_FRAMES = 3
_LOCALS = ("Arguments:", "Locals:")
_LONGEST_LINE = 2000


class PySpyText(DumpReader):
    """Plain, `--native`, `--locals` and `--subprocesses` dumps, also with their heads cut off."""

    def __init__(self, source: str | None) -> None:
        super().__init__(source)
        # The indentation of a frame's variables, while they are being passed over.
        self._locals_indent: int | None = None

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        line, indent = text[:_LONGEST_LINE].strip(), len(text) - len(text.lstrip())
        if self._locals_indent is not None and indent >= self._locals_indent:
            return True
        self._locals_indent = None
        if process := re.fullmatch(_PROCESS, line):
            return self._read_process(number, process)
        if (thread := re.fullmatch(_THREAD, line)) and (self.is_open or thread["status"]):
            name = thread["name"] or ""
            # Without its head, a dump shows where a process begins only by the main thread.
            if not self.is_open or (name == "MainThread" and self.has_thread(name)):
                pid = int(thread["id"]) if name == "MainThread" and thread["id"].isdigit() else None
                self.begin(StackDump(source=self.source, line=number, text=line, pid=pid))
            is_main = name == "MainThread" or thread["id"] == str(self.dump.pid)
            self.begin_thread(ThreadStack((), name, is_main, "active" in (thread["status"] or "")))
            return True
        if not self.is_in_thread and not prefix.level and re.fullmatch(_BARE_FRAME, line):
            self._begin_bare_stack(number, line)
        if not self.is_open or re.fullmatch(_FILLER, line):
            return self.is_open
        if line in _LOCALS:
            self._locals_indent = indent or None
        elif self.is_in_thread and not prefix.level and (frame := re.fullmatch(_FRAME, line)):
            self.add_frame(Frame(frame["path"], int(frame["number"] or 0) or None, frame["function"]))
        else:
            self.end()
        return self.is_open

    def dumps(self) -> list[StackDump]:
        return [each for each in super().dumps() if not _is_mere_mention(each)]

    def _begin_bare_stack(self, number: int, line: str) -> None:
        if not self.is_open:
            self.begin(StackDump(source=self.source, line=number, text=line))
        self.begin_thread(ThreadStack((), is_main=True))

    def _read_process(self, number: int, process: re.Match[str]) -> bool:
        pid, command = int(process["pid"]), process["command"] or ""
        if not process["parent"]:
            self.begin(StackDump(source=self.source, line=number, text=process[0], pid=pid, command=command))
            # Other programs begin lines like this too.
            return False
        if self.is_open:
            self.dump = replace(self.dump, parent=pid)
        return self.is_open


def _is_mere_mention(dump: StackDump) -> bool:
    """A frame or two with no head may as well be the hot spot of a profile."""
    frames = sum(len(thread.frames) for thread in dump.threads)
    return frames < _LEAST_BARE_FRAMES and re.fullmatch(_BARE_FRAME, dump.text) is not None


def read_py_spy(text: str, source: str | None = None) -> list[StackDump]:
    """The dumps in the text that py-spy printed."""
    reader, prefix = PySpyText(source), LinePrefix(Process(UNNAMED))
    for number, line in enumerate(text.splitlines(), 1):
        reader.read(number, prefix, line)
    return reader.dumps()
