"""Carry on the output of processes that outlive the wrapper. With no reader, their next write would end them.

This file is also the program that does it, so it imports only the standard library.
"""

from __future__ import annotations

import os
import select
import signal
import sys

_BLOCK_BYTES = 64 * 1024


class Outflow:
    """Writes to a descriptor and never fails. What could not be written is counted, and the gap is marked."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.fault: OSError | None = None
        self.lost_bytes = 0
        self._gap_bytes = 0

    def send(self, data: bytes) -> None:
        if self.fault and self._gap_bytes:
            mark = f"\nvllm-triage: {self._gap_bytes:,} bytes are missing here: {self.fault.strerror}\n"
            if not self._write(mark.encode()):
                self._gap_bytes = 0
        unwritten = len(data) if self._gap_bytes else self._write(data)
        self._gap_bytes += unwritten
        self.lost_bytes += unwritten

    def _write(self, data: bytes) -> int:
        """The number of bytes that were not written."""
        rest = memoryview(data)
        while rest:
            try:
                rest = rest[os.write(self.descriptor, rest) :]
            except BlockingIOError:  # Another program made the shared descriptor non-blocking.
                select.select([], [self.descriptor], [])
            except OSError as error:
                self.fault = error
                break
        return len(rest)


def hand_over(source: int, destination: int) -> None:
    """Start a process that copies from one to the other, until the last writer has gone."""
    import subprocess

    subprocess.Popen(
        [sys.executable, "-I", "-S", os.path.abspath(__file__)],
        stdin=source,
        stdout=destination,
        stderr=subprocess.DEVNULL,
        cwd="/",
        start_new_session=True,
    )


def _forward() -> None:
    # A supervisor's SIGTERM reaches the server too, which has its shutdown still to log.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.set_blocking(0, True)
    outflow = Outflow(1)
    try:
        while data := os.read(0, _BLOCK_BYTES):
            outflow.send(data)
    except OSError:  # A terminal ends with an error.
        return


if __name__ == "__main__":
    _forward()
