"""Which file locks a process holds, which one it is after, and who has that."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.facts.invocation import Invocation

_ROW = re.compile(r"\d+: +(?P<waits>-> +)?\w+ +\w+ +\w+ +(?P<pid>-?\d+) +\w+:\w+:(?P<inode>\d+) ")


class Locks(NamedTuple):
    """Those of one process. The holder is None where it is in another container."""

    held: tuple[str, ...] = ()
    awaited: str | None = None
    holder: int | None = None


class LockTable:
    """The kernel's locks at one moment. A file is told by its inode: overlay mounts disguise the device."""

    def __init__(self, polled_patterns: Sequence[str] = ()) -> None:
        self._holders: dict[int, list[int]] = {}
        self._awaited: dict[int, int] = {}
        with suppress(OSError):
            for row in _ROW.finditer(Path("/proc/locks").read_text()):
                if row["waits"]:
                    self._awaited[int(row["pid"])] = int(row["inode"])
                else:
                    self._holders.setdefault(int(row["inode"]), []).append(int(row["pid"]))
        self._polled_patterns = polled_patterns if self._holders else ()

    def of(self, pid: int, files: Mapping[int, str], is_polling: Callable[[], bool]) -> Locks:
        """`files` has its open descriptors' targets."""
        inodes = [inode for inode, pids in self._holders.items() if pid in pids]
        opened = _by_inode(pid, files) if inodes or pid in self._awaited else {}
        held = tuple(opened[inode] for inode in inodes if inode in opened)
        if (inode := self._awaited.get(pid)) in opened and inode:
            return Locks(held, opened[inode], self._holder(inode))
        for inode, path in self._polled(pid):
            if inode in self._holders and inode not in inodes:
                return Locks(held, path, self._holder(inode)) if is_polling() else Locks(held)
        return Locks(held)

    def _holder(self, inode: int) -> int | None:
        return next((pid for pid in self._holders.get(inode, ()) if pid > 0), None)

    def _polled(self, pid: int) -> Iterator[tuple[int, str]]:
        """As the process sees them, which may be from inside a container."""
        for pattern in self._polled_patterns:
            top = f"/proc/{pid}/root" if os.path.isabs(pattern) else f"/proc/{pid}/cwd/"
            for path in sorted(glob.glob(top + pattern)):
                with suppress(OSError):
                    folder = "" if os.path.isabs(pattern) else os.readlink(top[:-1])
                    yield os.stat(path).st_ino, os.path.normpath(os.path.join(folder, path[len(top) :]))


def polled_patterns(invocation: Invocation | None, environment: Mapping[str, str]) -> list[str]:
    """Where the locks for this command's model would be."""
    if not invocation or not invocation.model:
        return []
    cache = environment.get("XDG_CACHE_HOME") or f"{environment.get('HOME', '/root')}/.cache"
    places = {
        "download_dir": invocation.options.get("--download-dir"),
        "temp": environment.get("TMPDIR") or "/tmp",
        "hub": environment.get("HF_HUB_CACHE")
        or f"{environment.get('HF_HOME') or f'{cache}/huggingface'}/hub",
        "dashed": invocation.model.replace("/", "-"),
        "repository": f"models--{invocation.model.replace('/', '--')}",
    }
    known = {name: glob.escape(str(value)) for name, value in places.items() if value}
    patterns = []
    for template in table("host")["polled_locks"]:
        with suppress(KeyError):
            patterns.append(template.format_map(known))
    return patterns


def _by_inode(pid: int, files: Mapping[int, str]) -> dict[int, str]:
    """From fdinfo, since `stat` would hang with the process on a dead network mount."""
    found = {}
    for descriptor, target in files.items():
        with suppress(OSError):
            info = Path(f"/proc/{pid}/fdinfo/{descriptor}").read_text() if target.startswith("/") else ""
            if inode := re.search(r"^(?:ino:\s+|lock:.*:)(\d+)", info, re.MULTILINE):
                found[int(inode[1])] = target
    return found
