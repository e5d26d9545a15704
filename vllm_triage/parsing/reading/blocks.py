"""The unit in which all input is read."""

from __future__ import annotations

from typing import Protocol

BLOCK_BYTES = 256 * 1024


class Readable(Protocol):
    """Anything that gives bytes."""

    def read(self, size: int, /) -> bytes: ...
