"""Find the log of a running process, where its output goes to a file."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple


class OutputFile(NamedTuple):
    """`path` reaches it also in another container, or once it is deleted. `name` is for people."""

    path: str
    name: str


def output_files(pids: Iterable[int]) -> list[OutputFile]:
    """Never a pipe or a terminal: to read one would take the text away from its reader."""
    found: dict[tuple[int, int], OutputFile] = {}
    for path in (f"/proc/{pid}/fd/{descriptor}" for pid in pids for descriptor in (1, 2)):
        with suppress(OSError):
            status = os.stat(path)
            if stat.S_ISREG(status.st_mode) and status.st_size:
                found.setdefault((status.st_dev, status.st_ino), OutputFile(path, os.readlink(path)))
    return list(found.values())
