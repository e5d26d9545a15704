"""Write to standard output or error without a buffer, and without ever failing the writer upstream."""

from __future__ import annotations

import io
import os
from contextlib import suppress
from typing import TextIO

from vllm_triage.errors import TriageError
from vllm_triage.live.forwarder import Outflow
from vllm_triage.redaction import printable
from vllm_triage.render.formats import write_report
from vllm_triage.report import Report

_LONGEST_FAULT = 300


class SafeWriter(Outflow):
    """One of our own outputs. `write` keeps track of the line, and `send` is for what leaves no trace."""

    def __init__(self, file: TextIO | None) -> None:
        super().__init__(file.fileno() if file else os.open(os.devnull, os.O_WRONLY))
        self.is_terminal = os.isatty(self.descriptor)
        self.is_mid_line = False
        self._encoding = file.encoding if file else "utf-8"

    def is_same_as(self, other: SafeWriter) -> bool:
        return os.path.sameopenfile(self.descriptor, other.descriptor)

    def write(self, data: bytes) -> None:
        if data:
            self.is_mid_line = not data.endswith(b"\n")
        self.send(data)

    def say(self, message: str) -> None:
        self._write_lines("".join(f"vllm-triage: {printable(line)}\n" for line in message.splitlines()))

    def write_report(self, report: Report, format_name: str, verbose: bool) -> None:
        self._write_lines(rendered(report, format_name, verbose, self.is_terminal))

    def _write_lines(self, text: str) -> None:
        self.write(b"\n" * self.is_mid_line + text.encode(self._encoding, "replace"))


class _TerminalText(io.StringIO):
    """Collects text that a renderer colours as it would for a terminal."""

    def isatty(self) -> bool:
        return True


def say_anywhere(message: str, writer: SafeWriter) -> None:
    """On the terminal, if the writer can't take it either."""
    lost_before = writer.lost_bytes
    writer.say(message)
    if writer.lost_bytes > lost_before:
        with suppress(OSError), open("/dev/tty", "w") as terminal:
            SafeWriter(terminal).say(message)


def rendered(report: Report, format_name: str, verbose: bool, for_terminal: bool = False) -> str:
    text = _TerminalText() if for_terminal else io.StringIO()
    write_report(report, format_name, text, verbose)
    return text.getvalue()


def describe_fault(error: Exception) -> str:
    if isinstance(error, TriageError | OSError):
        return str(error)
    return f"{repr(error)[:_LONGEST_FAULT]} (this is a bug)"
