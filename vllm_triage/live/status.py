"""One line on the terminal, redrawn in place, that says what is being watched."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from vllm_triage.advice.wording import PHASES
from vllm_triage.live.safe_writer import SafeWriter
from vllm_triage.report import Report

_USUAL_WIDTH = 80


class StatusLine:
    """The line itself. It shows only on a terminal, and only between whole lines of other output."""

    def __init__(self, writer: SafeWriter) -> None:
        self._writer = writer
        self._shown = ""
        self._lock = threading.Lock()

    def show(self, text: str) -> None:
        # It would overwrite a half-written line of the log.
        if not self._writer.is_terminal or self._writer.is_mid_line or self._is_in_background():
            return
        text = f"vllm-triage: {text}"[: self._width() - 1]
        with self._lock:
            if text != self._shown and not self._writer.is_mid_line:
                self._writer.send(f"\r{text:{len(self._shown)}}".encode())
                self._shown = text

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Give the terminal to other output."""
        if not self._writer.is_terminal:
            yield
            return
        with self._lock:
            if self._shown:
                self._writer.send(b"\r" + b" " * len(self._shown) + b"\r")
                self._shown = ""
            yield

    def _is_in_background(self) -> bool:
        with suppress(OSError, AttributeError):  # Not our controlling terminal, or Windows.
            return os.tcgetpgrp(self._writer.descriptor) != os.getpgrp()
        return False

    def _width(self) -> int:
        with suppress(OSError):
            return os.get_terminal_size(self._writer.descriptor).columns or _USUAL_WIDTH
        return _USUAL_WIDTH


def status_text(size: int, latest: Report | None, has_reported: bool) -> str:
    if not size:
        return "waiting for the log"
    amount = f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{size / 1e3:,.1f} kB"
    if latest is None:
        return f"{amount} read"
    if latest.root_cause and has_reported:
        return f"{amount} read; the pipe is still open, Ctrl-C to stop"
    if latest.root_cause and latest.root_cause.stall:
        return f"{amount} read; vLLM seems to be stalled"
    if latest.root_cause:
        return f"{amount} read; an error at line {latest.root_cause.line}, not fatal so far"
    phase = PHASES.get(latest.facts.phase or "")
    return f"{amount} read; no failure found so far" + (f", {phase}" if phase else "")
