"""What the files of a running process tell: where its log is, and which vLLM it runs."""

from __future__ import annotations

import glob
import os
import stat
from contextlib import suppress
from typing import NamedTuple


class OutputFile(NamedTuple):
    """`path` reaches it also in another container, or once it is deleted. `name` is for people."""

    path: str
    name: str


def output_files(pid: int) -> list[OutputFile]:
    """Never a pipe or a terminal: to read one would take the text away from its reader."""
    found: dict[tuple[int, int], OutputFile] = {}
    for path in (f"/proc/{pid}/fd/{descriptor}" for descriptor in (1, 2)):
        with suppress(OSError):
            status = os.stat(path)
            if stat.S_ISREG(status.st_mode) and status.st_size:
                found.setdefault((status.st_dev, status.st_ino), OutputFile(path, os.readlink(path)))
    return list(found.values())


def installed_version(pid: int, program: str) -> str | None:
    """By the records beside `PREFIX/bin/PROGRAM`. Nothing of another user's is run to find out."""
    if not os.path.isabs(program):
        return None
    prefix = glob.escape(f"/proc/{pid}/root{os.path.dirname(os.path.dirname(program))}")
    records = glob.glob(f"{prefix}/lib/python*/*-packages/vllm-*.dist-info")
    return records[0].rpartition("/vllm-")[2].removesuffix(".dist-info") if len(records) == 1 else None
