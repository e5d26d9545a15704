"""Read a pipe whose writer may be a running server: never close it early, and don't wait for its end."""

from __future__ import annotations

import os
import select
import signal
import stat
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from vllm_triage.errors import InputError
from vllm_triage.investigation import Investigation
from vllm_triage.lazy import replace
from vllm_triage.live.backlog import Backlog, Piece, skipping_notes
from vllm_triage.live.safe_writer import SafeWriter, describe_fault
from vllm_triage.live.schedule import ReportSchedule
from vllm_triage.live.status import StatusLine, status_text
from vllm_triage.parsing.reading.blocks import BLOCK_BYTES
from vllm_triage.parsing.reading.sniffing import MAGIC_BYTES, container_kind
from vllm_triage.report import Report

_BACKLOG_BYTES = 4 * 1024**2
_PATIENCE_SECONDS = 20.0
_TICK_SECONDS = 0.2
_SETTLE_SECONDS = 1.5
_SECONDS_BEFORE_STATUS = 0.7
# SIGTERM may have reached the server too, so its last words are awaited, but not for ever.
_QUIET_AFTER_TERM_SECONDS = 3.0
_LONGEST_AFTER_TERM_SECONDS = 30.0


class LivePipe:
    """Triages a pipe as it is written. A thread relays it, so that the triage never holds the log up."""

    def __init__(self, descriptor: int, name: str | None, tee: bool, format_name: str, verbose: bool) -> None:
        # The signal that made it leave before the end of the input.
        self.left_on: int | None = None
        self._descriptor, self._name, self._tee = descriptor, name, tee
        self._format_name, self._verbose = format_name, verbose
        self._out, self._err = SafeWriter(sys.stdout), SafeWriter(sys.stderr)
        if self._out.is_same_as(self._err):
            self._err = self._out
        # Directly, or through a program such as `tee`.
        self._may_reach_terminal = tee and not stat.S_ISREG(os.fstat(self._out.descriptor).st_mode)
        self._status = StatusLine(self._err)
        self._backlog = Backlog(_BACKLOG_BYTES, _PATIENCE_SECONDS)
        self._schedule = ReportSchedule(self._look, _SETTLE_SECONDS, with_stalls=True)
        self._relay_thread = threading.Thread(target=self._relay, daemon=True)
        self._growing: Investigation | None = None
        self._read_fault: OSError | None = None
        self._unread = b""
        self._size = 0
        self._signals: list[int] = []
        self._began_at = self._heard_at = self._signalled_at = time.monotonic()

    def follow(self, prepare: Callable[[], Investigation]) -> Report | None:
        """The last report, which has been written; None after a fault, which has been explained."""
        with self._catching_signals():
            self._relay_thread.start()
            try:
                return self._conclude(self._read(prepare()))
            except Exception as error:
                if error is self._out.fault or os.environ.get("VLLM_TRIAGE_DEBUG"):
                    raise
                if self._size or not self.left_on:
                    with self._status.hidden():
                        self._err.say(describe_fault(error))
                self._drain()
                return None

    def _relay(self) -> None:
        widen(self._descriptor)
        try:
            while data := read_some(self._descriptor):
                self._size += len(data)
                self._heard_at = time.monotonic()
                if self._may_reach_terminal:
                    with self._status.hidden():
                        self._out.write(data)
                elif self._tee:
                    self._out.write(data)
                self._backlog.put(self._name, data)
        except OSError as error:
            self._read_fault = error
        finally:
            self._backlog.close()

    def _read(self, investigation: Investigation) -> Investigation:
        self._growing = investigation
        while piece := self._next():
            if len(self._unread) < MAGIC_BYTES:
                self._unread += piece.data
                if container_kind(self._unread):
                    return self._unpack(investigation)
            investigation.feed(piece.data, piece.source, piece.skipped_lines)
        investigation.close(self._name)
        return investigation

    def _unpack(self, investigation: Investigation) -> Investigation:
        """Compressed input is a finished log, and gets one report."""
        self._growing = None
        investigation.discard(self._name)
        investigation.add_file(self, self._name)
        self._drain()  # An archive may end before its padding does.
        return investigation

    def read(self, size: int, /) -> bytes:
        if not self._unread and (piece := self._next()):
            self._unread = piece.data
        data, self._unread = self._unread[:size], self._unread[size:]
        return data

    def _next(self) -> Piece | None:
        """Wait for input, and meanwhile report and show the status. None at the end."""
        while not self._backlog.is_finished:
            if self._must_leave():
                self._backlog.close()
            if self._backlog.is_idle and (report := self._schedule.due(time.monotonic())):
                self._write(report)
            self._show_status(time.monotonic())
            if piece := self._backlog.take(_TICK_SECONDS):
                self._schedule.heard(len(piece.data), time.monotonic())
                return piece
        return None

    def _look(self) -> Report | None:
        try:
            return self._growing.report() if self._growing else None
        except InputError:  # No text has come yet.
            return None

    def _show_status(self, now: float) -> None:
        if now - (self._heard_at if self._may_reach_terminal else self._began_at) < _SECONDS_BEFORE_STATUS:
            return
        if self._signals:
            self._status.show("reading on until vLLM has shut down; Ctrl-C again to leave")
        else:
            self._status.show(status_text(self._size, self._schedule.latest, bool(self._schedule.announced)))

    def _conclude(self, investigation: Investigation) -> Report:
        label = self._name or "the input"
        if self._read_fault and not investigation.logs():
            raise InputError(f"cannot read {label}: {self._read_fault.strerror}")
        if not self._size or not (investigation.logs() or self._growing is None):
            raise InputError(f"{label} is empty")
        report = investigation.report()
        notes = [*report.notes, *skipping_notes(self._backlog.skipped_lines)]
        if self._signals and not report.root_cause and report.ending == "open":
            notes.append(f"{signal.Signals(self._signals[0]).name} came first, so the log may be incomplete.")
        report = replace(report, notes=tuple(notes))
        if self._schedule.is_news(report, self._format_name):
            self._write(report)
        with self._status.hidden():
            fault = self._out.fault
            if fault and not self._tee:
                raise fault
            if fault and not isinstance(fault, BrokenPipeError):
                self._err.say(f"some of the log could not be passed on: {fault.strerror}")
        return report

    def _write(self, report: Report) -> None:
        with self._status.hidden():
            (self._err if self._tee else self._out).write_report(report, self._format_name, self._verbose)

    def _drain(self) -> None:
        """Closing the pipe would kill the server at its other end."""
        self._backlog.close()
        while self._relay_thread.is_alive() and not self._must_leave():
            self._relay_thread.join(_TICK_SECONDS)

    def _must_leave(self) -> bool:
        if len(self._signals) > 1:
            self.left_on = self._signals[-1]
        elif self._signals == [signal.SIGTERM]:
            now = time.monotonic()
            is_quiet = now - max(self._heard_at, self._signalled_at) > _QUIET_AFTER_TERM_SECONDS
            if is_quiet or now - self._signalled_at > _LONGEST_AFTER_TERM_SECONDS:
                self.left_on = signal.SIGTERM
        return self.left_on is not None

    @contextmanager
    def _catching_signals(self) -> Iterator[None]:
        def note(number: int, _frame: object) -> None:
            self._signals.append(number)
            self._signalled_at = time.monotonic()
            if len(self._signals) > 2:
                raise KeyboardInterrupt

        is_main = threading.current_thread() is threading.main_thread()
        before = {each: signal.signal(each, note) for each in (signal.SIGINT, signal.SIGTERM) if is_main}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def widen(descriptor: int) -> None:
    """A wider pipe gives larger reads, and the writer more slack. Only Linux can."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_SETPIPE_SZ, 4 * BLOCK_BYTES)


def read_some(descriptor: int) -> bytes:
    while True:
        try:
            return os.read(descriptor, BLOCK_BYTES)
        except BlockingIOError:
            select.select([descriptor], [], [])
