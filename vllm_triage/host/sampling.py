"""Read the kernel's counters for each process of a tree, and tell from two samples whether work went on."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from vllm_triage.host.locks import Locks, LockTable
from vllm_triage.host.process_tree import (
    attempt,
    is_listed,
    is_python,
    is_remote_launcher,
    is_titled,
    is_vllm,
    words_of,
)
from vllm_triage.host.sockets import received_by_inode

_LETTERS = {
    psutil.STATUS_RUNNING: "R",
    psutil.STATUS_SLEEPING: "S",
    psutil.STATUS_IDLE: "S",
    psutil.STATUS_DISK_SLEEP: "D",
    psutil.STATUS_STOPPED: "T",
    psutil.STATUS_TRACING_STOP: "t",
    psutil.STATUS_ZOMBIE: "Z",
}
_PAGE_BYTES = 4096
# A process that only waits stays under these, per second, with its heartbeats and its polling.
_IDLE_BYTES, _IDLE_FAULTS, _IDLE_STEPS, _IDLE_CPU = 2048, 25, 0.01, 0.02
_BUSY_CPU = 0.1
# ZeroMQ is woken by a write of 8 bytes to such a file. Those of a log line have more, on average.
_WAKER = "anon_inode:[eventfd]"
_TEXT_BYTES_PER_WRITE = 32
_LOOKS_AT_A_POLLER, _SECONDS_BETWEEN_LOOKS = 5, 0.008


@dataclass(frozen=True, kw_only=True)
class Counters:
    """One process at one moment. The counts run from its start, and are None where the system hides them."""

    pid: int
    parent: int | None
    words: Sequence[str]
    state: str | None
    wchan: str | None
    locks: Locks
    cpu_seconds: float | None
    io_bytes: int | None
    page_faults: int
    # By thread, its writes less those that text accounts for. An engine makes one to send each result.
    sending_writes: Mapping[str, float]
    # Bytes, by socket.
    received: Mapping[int, int]

    def steps_since(self, earlier: Counters) -> float:
        before = earlier.sending_writes
        return sum(max(0, count - before.get(thread, 0)) for thread, count in self.sending_writes.items())

    def io_since(self, earlier: Counters | None) -> int | None:
        if self.io_bytes is None:
            return None
        before = earlier.received if earlier else {}
        received = sum(max(0, size - before.get(inode, 0)) for inode, size in self.received.items())
        return max(received, self.io_bytes - ((earlier and earlier.io_bytes) or 0))

    def cpu_since(self, earlier: Counters | None) -> float | None:
        if self.cpu_seconds is None:
            return None
        return round(max(0.0, self.cpu_seconds - ((earlier and earlier.cpu_seconds) or 0)), 2)


@dataclass(frozen=True)
class Sample:
    """The processes of a vLLM at one moment, by pid, and those outside it that hold a lock it is after."""

    at: float
    members: Mapping[int, Counters]
    lock_holders: Mapping[int, Counters]

    @property
    def has_vllm(self) -> bool:
        return any(is_vllm(each.words) and each.state != "Z" for each in self.members.values())

    @property
    def is_elsewhere(self) -> bool:
        """vLLM runs in a container or on another machine, where its work can't be seen."""
        return not self.has_vllm and any(is_remote_launcher(each.words[0]) for each in self.members.values())

    def pairs_with(self, earlier: Sample) -> list[tuple[Counters, Counters | None]]:
        """A member that is new has done all its work since; a new holder may have done it long ago."""
        return [
            *((each, earlier.members.get(pid)) for pid, each in self.members.items()),
            *((each, earlier.lock_holders.get(pid, each)) for pid, each in self.lock_holders.items()),
        ]


def take_sample(members: Sequence[psutil.Process], polled_locks: Sequence[str], now: float) -> Sample:
    table, received = LockTable(polled_locks), received_by_inode()
    found = {each.pid: _counters(each, table, received) for each in _of_vllm(members)}
    holders = {}
    for pid in {each.locks.holder for each in found.values() if each.locks.holder} - found.keys():
        with suppress(psutil.Error):
            holders[pid] = _counters(psutil.Process(pid), table, received)
    return Sample(now, found, holders)


def has_worked(earlier: Sample, later: Sample, log_bytes: int = 0) -> bool:
    """Of a start: data was moved, memory was filled, or a tool such as a compiler ran.

    The CPU time of vLLM's own processes proves nothing, as a rank spins while it waits for another.
    """
    seconds, pairs = later.at - earlier.at + 1, later.pairs_with(earlier)
    moved = sum(now.io_since(before) or 0 for now, before in pairs) - log_bytes
    faults = sum(now.page_faults - (before.page_faults if before else 0) for now, before in pairs)
    tools = [pair for pair in pairs if not (is_python(pair[0].words) or is_titled(pair[0].words))]
    tool_seconds = sum(now.cpu_since(before) or 0 for now, before in tools)
    return (
        moved > _IDLE_BYTES * seconds or faults > _IDLE_FAULTS * seconds or tool_seconds > _IDLE_CPU * seconds
    )


def has_stepped(earlier: Sample, later: Sample) -> bool:
    """Of a server that is up: its engine sent results, or ran a tool. Its front end may be busy anyway."""
    behind = _behind_front_end(later.members.values())
    steps = sum(each.steps_since(earlier.members.get(each.pid, each)) for each in behind)
    seconds = later.at - earlier.at
    if steps > _IDLE_STEPS * seconds + 1:
        return True
    # Where the system hides the counts, a busy process has the benefit of the doubt.
    uncounted = (each for each in behind if each.io_bytes is None)
    if any(
        (each.cpu_since(earlier.members.get(each.pid, each)) or 0) > _BUSY_CPU * seconds for each in uncounted
    ):
        return True
    tools = {each.pid: each for each in behind if not (is_vllm(each.words) or is_python(each.words))}
    return has_worked(earlier, Sample(later.at, tools, {}))


def _behind_front_end(members: Iterable[Counters]) -> list[Counters]:
    everyone = {each.pid: each for each in members}
    behind = [
        each
        for each in everyone.values()
        if each.parent in everyone and not is_listed(each.words[0], "front_ends")
    ]
    # A script may run its engine in its own process.
    has_engine = any(
        is_titled(each.words) or "multiprocessing.spawn" in " ".join(each.words) for each in behind
    )
    return behind if has_engine else list(everyone.values())


def _of_vllm(members: Sequence[psutil.Process]) -> Sequence[psutil.Process]:
    """Without a launcher, and whatever else that runs, such as a loop of health checks."""
    parents = {each.pid: attempt(each.ppid, 0) for each in members}
    words = {each.pid: words_of(each) for each in members}
    kept = {pid for pid in words if is_vllm(words[pid])}
    kept |= {
        parents[pid] for pid in kept if is_titled(words[pid]) and is_python(words.get(parents[pid], [""]))
    }
    for each in members:
        if parents[each.pid] in kept:
            kept.add(each.pid)
    return [each for each in members if each.pid in kept] or members


def _counters(process: psutil.Process, table: LockTable, received: Mapping[int, int]) -> Counters:
    folder = Path(f"/proc/{process.pid}")
    files, io = _open_files(folder), _numbers(folder / "io")
    wchan = _text(folder / "wchan").strip().partition(".")[0]
    stat = _text(folder / "stat").rpartition(")")[2].split()
    minor_faults, major_faults = (int(stat[7]), int(stat[9])) if stat else (0, 0)
    sockets = (int(target[8:-1]) for target in files.values() if target.startswith("socket:["))
    return Counters(
        pid=process.pid,
        parent=attempt(process.ppid, None),
        words=words_of(process),
        state=_LETTERS.get(attempt(process.status, "")),
        wchan=wchan if wchan not in ("", "0") else None,
        locks=table.of(process.pid, files, lambda: _is_polling(folder)),
        # With the children that it has reaped, since a compiler may live for less than one interval.
        cpu_seconds=attempt(lambda: sum(process.cpu_times()[:4]), None),
        # Weights are read through a mapping, which shows only as faults.
        io_bytes=io["rchar"] + io["wchar"] + major_faults * _PAGE_BYTES if "rchar" in io else None,
        page_faults=minor_faults + major_faults,
        sending_writes=_sending_writes(folder) if _WAKER in files.values() else {},
        received={inode: received[inode] for inode in sockets if inode in received},
    )


def _is_polling(folder: Path) -> bool:
    """One look may find it awake for its next try, or waiting for a core to make that try on."""
    for _ in range(_LOOKS_AT_A_POLLER):
        if _is_asleep(folder):
            return True
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    return False


def _is_asleep(folder: Path) -> bool:
    """In `time.sleep`, which before Python 3.11 is a `select` on nothing."""
    return "nanosleep" in _text(folder / "wchan") or _text(folder / "syscall").split()[1:5] == ["0x0"] * 4


def _sending_writes(folder: Path) -> dict[str, float]:
    found = {}
    for thread in _names(folder / "task"):
        io = _numbers(folder / "task" / thread / "io")
        if io.get("syscw") and not is_listed(_text(folder / "task" / thread / "comm"), "receiving_threads"):
            found[thread] = io["syscw"] - io["wchar"] / _TEXT_BYTES_PER_WRITE
    return found


def _open_files(folder: Path) -> dict[int, str]:
    files = {}
    for name in _names(folder / "fd"):
        with suppress(OSError):
            files[int(name)] = os.readlink(folder / "fd" / name)
    return files


def _names(folder: Path) -> list[str]:
    return attempt(lambda: os.listdir(folder), [])


def _numbers(path: Path) -> dict[str, int]:
    return {name: int(value) for name, value in re.findall(r"(\w+): (\d+)", _text(path))}


def _text(path: Path) -> str:
    return attempt(lambda: path.read_text(errors="replace"), "")
