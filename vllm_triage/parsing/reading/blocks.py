"""The unit in which all input is read."""

from __future__ import annotations

from typing import Protocol

BLOCK_BYTES = 256 * 1024


class Readable(Protocol):
    """Anything that gives bytes."""

    def read(self, size: int, /) -> bytes: ...


def count_lines(data: bytes) -> int:
    # Several times as fast as `count`, where lines are as long as a log's.
    return len(data) - len(data.replace(b"\n", b""))
