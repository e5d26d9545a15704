"""Carry one output of the command to ours, unchanged and at once, with a copy for the triage."""

from __future__ import annotations

import os
import selectors
import termios
import threading
from contextlib import suppress
from fcntl import ioctl

from vllm_triage.live.backlog import Backlog
from vllm_triage.live.forwarder import hand_over
from vllm_triage.live.safe_writer import SafeWriter, say_anywhere
from vllm_triage.parsing.reading.blocks import BLOCK_BYTES

# The most that a pipe can hold, and so the most that the command can have left in it.
_PIPE_BYTES = 1024**2
_OUTPUT_FLAGS = 1


class Relay(threading.Thread):
    """The thread that carries one of the command's outputs.

    The command writes to `inlet`: a terminal if ours is one, so that it keeps its colours and bars.
    """

    def __init__(self, source: str | None, writer: SafeWriter, backlog: Backlog, err: SafeWriter) -> None:
        super().__init__(daemon=True)
        self.saw_end = False
        self._source, self._writer, self._backlog, self._err = source, writer, backlog, err
        self._has_told_loss = False
        self._descriptor, self.inlet = (writer.is_terminal and _open_terminal()) or os.pipe()
        self._woken, self._waker = os.pipe()
        os.set_blocking(self._descriptor, False)
        self.resize()

    def resize(self) -> None:
        with suppress(OSError):
            size = ioctl(self._writer.descriptor, termios.TIOCGWINSZ, bytes(8))
            ioctl(self._descriptor, termios.TIOCSWINSZ, size)

    def finish(self) -> None:
        """End after what is written already, although orphans hold the inlet open."""
        os.write(self._waker, b"\0")

    def hand_over(self) -> None:
        """After `finish`, leave a reader behind for whoever still holds the inlet."""
        if not self.saw_end and not self.is_alive():
            hand_over(self._descriptor, self._writer.descriptor)

    def loss_notes(self) -> tuple[str, ...]:
        fault, size = self._writer.fault, self._writer.lost_bytes
        name = self._source or "output"
        return (f"{size:,} bytes of {name} could not be written: {fault.strerror}.",) if fault else ()

    def run(self) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(self._descriptor, selectors.EVENT_READ)
            selector.register(self._woken, selectors.EVENT_READ)
            while not self.saw_end and all(key.fd != self._woken for key, _ in selector.select()):
                self._carry()
        left = _PIPE_BYTES
        while left > 0 and (size := self._carry()):
            left -= size

    def _carry(self) -> int:
        try:
            data = os.read(self._descriptor, BLOCK_BYTES)
        except BlockingIOError:
            return 0
        except OSError:  # A terminal ends with an error.
            data = b""
        self.saw_end = not data
        if data:
            # In this order, whatever someone has seen was logged before the signal that they then send.
            self._backlog.put(self._source, data)
            self._writer.write(data)
            self._tell_loss()
        return len(data)

    def _tell_loss(self) -> None:
        if (fault := self._writer.fault) and not self._has_told_loss:
            self._has_told_loss = True
            name = self._source or "output"
            say_anywhere(f"the command runs on, but its {name} is being lost: {fault.strerror}", self._err)


def _open_terminal() -> tuple[int, int] | None:
    try:
        ours, theirs = os.openpty()
    except OSError:
        return None
    settings = termios.tcgetattr(theirs)
    settings[_OUTPUT_FLAGS] &= ~termios.OPOST  # The real terminal adds the carriage returns.
    termios.tcsetattr(theirs, termios.TCSANOW, settings)
    return ours, theirs
