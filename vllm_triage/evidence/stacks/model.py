"""What can be seen of a process from outside: its state, its stacks, and that it makes no progress."""

from __future__ import annotations

from typing import Literal

from vllm_triage.evidence.model import Observation
from vllm_triage.lazy import NamedTuple, dataclass
from vllm_triage.parsing.failures.model import Frame

# Why a dump was written: someone asked for it, a timer ran out, or the process was crashing or exiting.
Occasion = Literal["request", "timeout", "crash", "exit"]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ProcessState(Observation):
    """One row of a process table. A child, such as a compiler, is a row of its own. None is for unknown."""

    kind = "process-state"

    parent: int | None = None
    # The command line, or the title that replaced it, such as `VLLM::Worker_TP0`.
    command: str = ""
    # The letter that `ps` begins STAT with: R, S, D, T, t or Z.
    state: str | None = None
    wchan: str | None = None
    # The time between two samples, and the CPU time used and the bytes read or written in it.
    sampled_seconds: float | None = None
    cpu_seconds: float | None = None
    io_bytes: int | None = None
    # The paths of the file locks that it holds, of one that it is after, and who has that one.
    held_locks: tuple[str, ...] = ()
    awaited_lock: str | None = None
    lock_holder: int | None = None


class ThreadStack(NamedTuple):
    """One thread of a dump. Its frames are outermost first, as in a traceback."""

    frames: tuple[Frame, ...]
    name: str = ""
    is_main: bool = False
    # It was running, or is the one that crashed.
    is_active: bool = False


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class StackDump(Observation):
    """The threads of one process at one moment. Two dumps of a process show whether it moved."""

    kind = "stack-dump"

    parent: int | None = None
    command: str = ""
    threads: tuple[ThreadStack, ...] = ()
    occasion: Occasion = "request"
    # How long the timer ran, where that was the occasion.
    seconds: int | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Silence(Observation):
    """Whoever watches the run has seen no progress for this long. An idle server is silent too."""

    kind = "silence"

    seconds: int = 0


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Headway(Observation):
    """Whoever watches the run has measured that work goes on, though the log may not show it."""

    kind = "headway"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Standstill(Observation):
    """All that the log and the processes show of work that has not finished. Stall signatures match it."""

    kind = "stall"

    # False where the log only ends.
    is_proven: bool = True
    seconds: int | None = None
    # What was under way, by its name in `progress.yaml` or `activities.yaml`.
    work: str | None = None
    # The processes that hold the others up, for a sentence, and what is known of the first.
    stuck: str | None = None
    stuck_pid: int | None = None
    state: str | None = None
    wchan: str | None = None
    awaited_lock: str | None = None
    lock_holder: int | None = None
    has_stacks: bool = False
    # The last progress bar, such as `0/51`, and whether anything is seen to advance.
    bar: str | None = None
    is_advancing: bool = False
