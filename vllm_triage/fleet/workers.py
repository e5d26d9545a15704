"""Spread files over processes, and carry on if one of those dies."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import cast

from vllm_triage.fleet.discovery import Pieces
from vllm_triage.fleet.reading import triage_logs
from vllm_triage.fleet.summary import Outcome, Unreadable
from vllm_triage.signatures.catalogue import load_catalogue

_LARGEST_BATCH = 32
# Small batches near the end keep every core busy until the last file.
_BATCHES_PER_WORKER = 8


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def triage_all(logs: Sequence[Pieces], signatures: Sequence[str], jobs: int) -> Iterator[list[Outcome]]:
    """The outcomes of each log, in no particular order."""
    waiting = deque(logs)
    workers: dict[Connection, _Worker] = {}
    try:
        while waiting or workers:
            while waiting and len(workers) < jobs:
                worker = _Worker(signatures, list(workers))
                workers[worker.connection] = worker
                worker.assign(waiting, jobs)
            for connection in cast(list[Connection], wait(list(workers))):
                worker = workers[connection]
                try:
                    outcomes = connection.recv()
                except (EOFError, OSError):  # It died on the first file that it had not answered for.
                    status = workers.pop(connection).stop()
                    yield [
                        Unreadable(worker.files.popleft()[-1], f"the process reading it ended with {status}")
                    ]
                    waiting.extendleft(worker.files)
                    continue
                worker.files.popleft()
                if waiting and not worker.files:
                    worker.assign(waiting, jobs)
                elif not worker.files:
                    workers.pop(connection).stop()
                yield outcomes
    finally:
        for worker in workers.values():
            worker.stop()


class _Worker:
    """A process, and the logs that it has yet to answer for."""

    def __init__(self, signatures: Sequence[str], others: list[Connection]) -> None:
        self.files: deque[Pieces] = deque()
        self.connection, theirs = multiprocessing.Pipe()
        arguments = (theirs, signatures, [self.connection, *others])
        self._process = multiprocessing.Process(target=_serve, args=arguments, daemon=True)
        self._process.start()
        theirs.close()

    def assign(self, waiting: deque[Pieces], jobs: int) -> None:
        size = max(1, min(_LARGEST_BATCH, len(waiting) // (jobs * _BATCHES_PER_WORKER)))
        self.files.extend(waiting.popleft() for _ in range(size))
        with suppress(OSError):  # Its death shows when it is read from.
            self.connection.send(list(self.files))

    def stop(self) -> str:
        self._process.kill()
        self._process.join()
        self.connection.close()
        code = self._process.exitcode or 0
        return f"signal {-code}" if code < 0 else f"status {code}"


def _serve(connection: Connection, signatures: Sequence[str], inherited: list[Connection]) -> None:
    for each in inherited:  # Held open, they would hide the parent's death.
        each.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    catalogue = load_catalogue(signatures)
    with suppress(EOFError, OSError):
        while True:
            for pieces in connection.recv():
                connection.send(triage_logs(pieces, catalogue))
