"""Open a FILE argument, with a progress bar where reading it takes long."""

from __future__ import annotations

import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, TYPE_CHECKING

from vllm_triage.errors import InputError
from vllm_triage.parsing.reading.blocks import Readable
from vllm_triage.parsing.reading.opening import open_log
from vllm_triage.redaction import printable

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BEFORE_PROGRESS = 0.7


def is_pipe(path: str) -> bool:
    """Whether a running program may be writing to it."""
    try:
        mode = os.stat(sys.stdin.fileno() if path == "-" else path).st_mode
    except (OSError, ValueError, AttributeError):  # Opening it will say what is wrong.
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode)


@contextmanager
def opened_raw(path: str) -> Iterator[tuple[IO[bytes], str | None]]:
    """The file, and its name as a report's source."""
    if path != "-":
        with open_log(path) as file:
            yield file, path
    elif sys.stdin is None:
        raise InputError("standard input is closed")
    else:
        yield sys.stdin.buffer, None


@contextmanager
def opened(path: str) -> Iterator[tuple[Readable, str | None]]:
    """The same, with a progress bar on a terminal."""
    with opened_raw(path) as (file, name), ExitStack() as stack:
        is_watched = sys.stderr.isatty() and not file.isatty()
        yield _Watched(file, name or "reading", stack) if is_watched else file, name


class _Watched:
    """A file that shows a progress bar once reading it has taken a while."""

    def __init__(self, file: IO[bytes], label: str, stack: ExitStack) -> None:
        self._file, self._label, self._stack = file, printable(label), stack
        self._done = 0
        self._show_at = time.monotonic() + _SECONDS_BEFORE_PROGRESS
        self._progress: Progress | None = None

    def read(self, size: int, /) -> bytes:
        data = self._file.read(size)
        self._done += len(data)
        if self._progress is None and data and time.monotonic() > self._show_at:
            self._progress = self._start()
        if self._progress:
            self._progress.update(self._progress.task_ids[0], completed=self._done)
        return data

    def _start(self) -> Progress:
        from rich.console import Console
        from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

        columns = (
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            DownloadColumn(),
            TimeRemainingColumn(),
        )
        progress = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
        status = os.fstat(self._file.fileno())
        progress.add_task(self._label, total=status.st_size if stat.S_ISREG(status.st_mode) else None)
        return self._stack.enter_context(progress)
