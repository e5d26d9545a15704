"""A line for each attempt, and on a terminal the phase and time of the one under way."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from vllm_triage.live.safe_writer import SafeWriter
from vllm_triage.live.status import StatusLine
from vllm_triage.render.page import Page, print_rows, width_of
from vllm_triage.report import Change
from vllm_triage.trials.result import Attempt
from vllm_triage.trials.text import attempt_rows, clock, described


class Progress:
    """Never fails, since a closed terminal must not keep a server from being ended."""

    def __init__(self, file: TextIO) -> None:
        self._file, self._writer = file, SafeWriter(file)
        self._status, self._page = StatusLine(self._writer), Page(width_of(file))

    def begin(self, folder: str) -> None:
        self._writer.say(f"each attempt's log is kept in {folder}")

    def show(self, number: int, changes: Sequence[Change], activity: str, seconds: float) -> None:
        self._status.show(f"attempt {number}, {clock(seconds)}, {activity}: {described(changes)}")

    def finish(self, attempt: Attempt) -> None:
        with self._status.hidden(), suppress(OSError):
            print_rows(attempt_rows(attempt, self._page), self._file)
            self._file.flush()
