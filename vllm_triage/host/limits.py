"""Read-only looks at what a log can't show: the cgroup's OOM-kill counter, and free shared memory."""

from __future__ import annotations

import os
import platform
import re
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from vllm_triage.evidence.command_end import CommandEnd

# Peers of a killed process may wait ten minutes for it. Anything older is no longer the cause.
_RELEVANT_SECONDS = 15 * 60
_FULL_SHARE = 0.02
_FULL_BYTES = 16 * 1024**2
# cgroup v1 writes "no limit" as a number near 2**63.
_NO_LIMIT_BYTES = 2**60
_COUNTER_FILES = {"memory.events": "memory.max", "memory.oom_control": "memory.limit_in_bytes"}


class SharedMemory(NamedTuple):
    """`/dev/shm`, in bytes."""

    free: int
    size: int

    @property
    def is_full(self) -> bool:
        return self.free < min(_FULL_BYTES, _FULL_SHARE * self.size)


class Readings(NamedTuple):
    """The memory counters at one moment. None is for what this system does not tell."""

    oom_kills: int | None = None
    memory_limit: int | None = None
    shared_memory: SharedMemory | None = None


class Host:
    """The machine's memory limits. Call `sample` often: a crash frees the shared memory that caused it."""

    def __init__(self, root: Path = Path("/")) -> None:
        self._root = root
        self._counter = _find_counter(root)
        self._count = self._read_count()
        self._kills: dict[int, float] = {}
        self._shared: SharedMemory | None = None
        self._full_at = 0.0

    def sample(self) -> None:
        now, count = time.monotonic(), self._read_count()
        if count is not None and self._count is not None:
            self._kills = {number: at for number, at in self._kills.items() if now - at < _RELEVANT_SECONDS}
            self._kills |= dict.fromkeys(range(self._count, count), now)
            self._count = count
        with suppress(OSError):
            status = os.statvfs(self._root / "dev/shm")
            shared = SharedMemory(status.f_bavail * status.f_frsize, status.f_blocks * status.f_frsize)
            was_full = self._shared and self._shared.is_full and now - self._full_at < _RELEVANT_SECONDS
            if shared.is_full:
                self._shared, self._full_at = shared, now
            elif shared.size and not was_full:
                self._shared = shared

    def readings(self) -> Readings:
        self.sample()
        return Readings(None if self._count is None else len(self._kills), self._read_limit(), self._shared)

    def observe(self, returncode: int | None, stop_request: str | None) -> CommandEnd:
        return command_end(returncode, self.readings(), stop_request)

    def _read_count(self) -> int | None:
        found = self._counter and re.search(r"^oom_kill (\d+)", _text(self._counter), re.MULTILINE)
        return int(found[1]) if found else None

    def _read_limit(self) -> int | None:
        """The tightest on the way up: Slurm limits the job, and Kubernetes may limit the pod."""
        if not self._counter:
            return None
        texts = (_text(each / _COUNTER_FILES[self._counter.name]).strip() for each in self._counter.parents)
        return min(
            (int(text) for text in texts if text.isdigit() and int(text) < _NO_LIMIT_BYTES), default=None
        )


def command_end(returncode: int | None, readings: Readings, stop_request: str | None = None) -> CommandEnd:
    shared = readings.shared_memory
    return CommandEnd(
        time=datetime.now().astimezone(),
        host=platform.node(),
        returncode=returncode,
        stop_request=stop_request,
        oom_kills=readings.oom_kills,
        memory_limit_bytes=readings.memory_limit,
        shm_bytes=shared.size if shared else None,
        shm_was_full=bool(shared and shared.is_full),
    )


def _find_counter(root: Path) -> Path | None:
    mount = root / "sys/fs/cgroup"
    for line in _text(root / "proc/self/cgroup").splitlines():
        controllers, _, group = line.partition(":")[2].partition(":")
        if controllers and "memory" not in controllers.split(","):
            continue
        top, name = (mount / "memory", "memory.oom_control") if controllers else (mount, "memory.events")
        # A container may see its own group at the top, under whatever name the host has for it.
        path = Path(group.lstrip("/"))
        for folder in (path, *path.parents):
            if "oom_kill " in _text(top / folder / name):
                return top / folder / name
    return None


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
