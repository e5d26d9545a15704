"""Hand output from the threads that relay it to the one that reads it, in bounded memory."""

from __future__ import annotations

import threading
from collections import deque
from typing import NamedTuple

from vllm_triage.parsing.reading.blocks import BLOCK_BYTES

# What a piece costs besides its bytes, so that a flood of tiny writes is bounded too.
_OVERHEAD_BYTES = 128


class Piece(NamedTuple):
    """Output of one source, after `skipped_lines` that there was no room for."""

    source: str | None
    data: bytes
    skipped_lines: int = 0
    follows_stop: bool = False


class Backlog:
    """A bounded queue of output that has yet to be triaged.

    A full backlog makes a writer wait, but for `patience` seconds at most: then the oldest is dropped.
    """

    def __init__(self, capacity: int, patience: float) -> None:
        self.skipped_lines = 0
        self._capacity, self._patience = capacity, patience
        self._pieces: deque[Piece] = deque()
        self._size = 0
        self._gaps: dict[str | None, int] = {}
        self._changed = threading.Condition()
        self._is_closed = self._is_stuck = self._is_stopping = False

    @property
    def is_finished(self) -> bool:
        return self._is_closed and not self._pieces

    @property
    def is_idle(self) -> bool:
        """All was taken, and more may come."""
        return not (self._is_closed or self._pieces)

    def put(self, source: str | None, data: bytes) -> None:
        with self._changed:
            if not self._changed.wait_for(self._has_room, self._patience):
                self._is_stuck = True
            if self._is_closed:
                return
            self.keep_last(self._capacity)
            self._pieces.append(Piece(source, data, follows_stop=self._is_stopping))
            self._size += len(data) + _OVERHEAD_BYTES
            self._changed.notify_all()

    def take(self, timeout: float | None) -> Piece | None:
        """As much of one source as is waiting, up to about a block. None after the timeout, or at the end."""
        with self._changed:
            self._changed.wait_for(lambda: self._pieces or self._is_closed, timeout)
            if not self._pieces:
                return None
            first = self._pop()
            data = bytearray(first.data)
            while self._pieces and len(data) < BLOCK_BYTES and _is_sequel(first, self._pieces[0]):
                data += self._pop().data
            self._is_stuck = False
            self._changed.notify_all()
            return first._replace(data=bytes(data), skipped_lines=self._gaps.pop(first.source, 0))

    def keep_last(self, size: int) -> None:
        with self._changed:
            while self._size > size:
                self._skip(self._pop())

    def mark_stop(self) -> None:
        """All that is put from now on was written after a request to stop."""
        self._is_stopping = True

    def close(self) -> None:
        """Accept no more. What is waiting can still be taken."""
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def _has_room(self) -> bool:
        return self._size < self._capacity or self._is_stuck or self._is_closed

    def _pop(self) -> Piece:
        piece = self._pieces.popleft()
        self._size -= len(piece.data) + _OVERHEAD_BYTES
        return piece

    def _skip(self, piece: Piece) -> None:
        lines = piece.data.count(b"\n")
        self._gaps[piece.source] = self._gaps.get(piece.source, 0) + lines
        self.skipped_lines += lines


def _is_sequel(first: Piece, later: Piece) -> bool:
    return (first.source, first.follows_stop) == (later.source, later.follows_stop)


def skipping_notes(lines: int) -> tuple[str, ...]:
    return (f"{lines:,} lines came faster than they could be read, and were not triaged.",) if lines else ()
