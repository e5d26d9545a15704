"""Start an attempt's processes, and end them all."""

from __future__ import annotations

import os
import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress

import psutil

from vllm_triage.errors import InputError
from vllm_triage.host.process_tree import ProcessTree, attempt
from vllm_triage.live.child import adopt_orphans, ending_with_parent, why_not_started
from vllm_triage.live.ending import end_tree


class Family(ProcessTree):
    """All that is started from now on. We adopt its orphans, so none gets away by leaving its session."""

    def __init__(self) -> None:
        super().__init__(os.getpid(), with_root=False)
        # A shell that has replaced itself with us has left us its children.
        self._others = [ProcessTree(each.pid) for each in super().members()]
        self._started: list[subprocess.Popen[bytes]] = []
        self._lock = threading.Lock()
        adopt_orphans()

    def start(self, words: Sequence[str], variables: Mapping[str, str]) -> subprocess.Popen[bytes]:
        """In a session of its own, where Ctrl-C does not reach it, with both outputs on one pipe."""
        try:
            process = subprocess.Popen(
                words,
                # Python buffers what it prints to a pipe, and a crash then loses the buffer.
                env={"PYTHONUNBUFFERED": "1", **variables},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                preexec_fn=ending_with_parent(),
            )
        except OSError as error:
            raise InputError(f"cannot start {words[0]}: {why_not_started(words[0], error)}") from None
        self._started.append(process)
        return process

    def members(self) -> list[psutil.Process]:
        with self._lock:  # The thread of a request asks too.
            others = {each for tree in self._others for each in tree.members()}
            descendants = super().members()
        return [each for each in descendants if each not in others and _session_of(each) != os.getsid(0)]

    def end(self) -> list[int]:
        """The pids of those that could not be ended."""
        survivors = end_tree(self)
        for process in self._started:
            process.poll()
        for each in self.members():
            with suppress(ChildProcessError):
                os.waitpid(each.pid, os.WNOHANG)
        return survivors


def _session_of(process: psutil.Process) -> int | None:
    return attempt(lambda: os.getsid(process.pid), None)
