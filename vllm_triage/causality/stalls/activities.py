"""What one process is doing, by its stack or its place in the kernel, from `activities.yaml`."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from itertools import dropwhile
from typing import Any, Literal

from vllm_triage.evidence.stacks.model import ProcessState, StackDump, ThreadStack
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.failures.model import Frame

Kind = Literal["idle", "waiting", "collective", "lock", "work"]

_UNKNOWN: dict[str, Any] = {"kind": "work", "doing": "is in {function}"}


class Occupation(NamedTuple):
    """What a process does, with the Python frames that show it."""

    kind: Kind
    doing: str
    work: str | None = None
    phase: str | None = None
    is_laborious: bool = False
    is_active: bool = False
    frames: tuple[Frame, ...] = ()


def occupation_of(dump: StackDump) -> Occupation:
    """The main thread's, unless it only waits for a thread that does the work."""
    main = main_thread(dump)
    own = _of_thread(main)
    pattern = table("activities")["working_threads"]
    helpers = (each for each in dump.threads if each is not main and _fits(pattern, own_frames(each)))
    busy = [found for each in helpers if (found := _of_thread(each)).kind not in ("idle", "waiting")]
    if own.work == "download" and (lock := next((each for each in busy if each.kind == "lock"), None)):
        return lock._replace(frames=(*own.frames, *lock.frames), phase=own.phase)
    if busy and own.kind in ("idle", "waiting"):
        return busy[0]._replace(phase=busy[0].phase or own.phase)
    return own


def occupation_in_kernel(state: ProcessState) -> Occupation | None:
    for row in table("activities")["wchans"]:
        if re.search(row["pattern"], state.wchan or "") or (row["kind"] == "lock" and state.awaited_lock):
            return Occupation(row["kind"], row["doing"], row["work"])
    return None


def main_thread(dump: StackDump) -> ThreadStack:
    """Where the dump does not say, it is the one that `threading` did not start."""

    def likelihood(thread: ThreadStack) -> tuple[bool, bool, int]:
        is_started = not thread.frames or thread.frames[0].path.endswith("threading.py")
        return thread.is_main, not is_started, len(thread.frames)

    return max(dump.threads, key=likelihood, default=ThreadStack(()))


def own_frames(thread: ThreadStack) -> list[Frame]:
    """The frames since the process was forked, named as in a traceback."""
    frames = [_as_in_traceback(each) for each in thread.frames]
    forks = [place for place, each in enumerate(frames) if _fits(table("activities")["fork"], [each])]
    return frames[forks[-1] :] if forks else frames


def role_by_name(name: str) -> str | None:
    return next(
        (role for role, found in table("activities")["roles"].items() if re.search(found, name)), None
    )


def role_by_stack(dump: StackDump) -> str | None:
    frames = [frame for thread in dump.threads for frame in own_frames(thread)]
    roles = (role for role, pattern in table("activities")["role_frames"] if _fits(pattern, frames))
    return next(roles, "front" if stack.passes_through_vllm(frames) else None)


def _of_thread(thread: ThreadStack) -> Occupation:
    known, frames = table("activities"), own_frames(thread)
    python = tuple(each for each in frames if _is_python(each))
    at = next((each for each in reversed(python) if not _fits(known["plumbing"], [each])), None)
    if at is None:
        return Occupation("idle", "waits for work", frames=python)
    rows: list[dict[str, Any]] = known["activities"]
    fitting = (
        (row, frame)
        for frame in reversed(frames)
        for row in rows
        if _fits(row.get("within") or row["at"], [frame]) and ("within" in row or frame is at)
    )
    row, frame = next(fitting, (_UNKNOWN, at))
    return Occupation(
        kind=row["kind"],
        doing=row["doing"].replace("{function}", _telling_name(frame)),
        work=row.get("work"),
        phase=stack.phase_of(python) or row.get("phase"),
        is_laborious=row.get("is_laborious", False),
        is_active=thread.is_active,
        frames=_without_library_tail(python),
    )


def _telling_name(frame: Frame) -> str:
    is_common = frame.function.startswith(("__", "<")) or frame.function == "forward"
    return f"{frame.function} of {frame.path.rpartition('/')[2]}" if is_common else frame.function


def _without_library_tail(frames: tuple[Frame, ...]) -> tuple[Frame, ...]:
    """Where in Python's own library a call sleeps is of no interest, and changes as it polls."""
    return tuple(dropwhile(lambda frame: stack.owner(frame) == "python", reversed(frames)))[::-1]


def _as_in_traceback(frame: Frame) -> Frame:
    """py-spy puts the class before a function, and cuts a path short at its package."""
    path, top = frame.path, frame.path.partition("/")[0].removesuffix(".py")
    if top in sys.stdlib_module_names:
        path = f"/lib/python3/{path}"
    elif top.isidentifier() and "/" in path:
        path = f"site-packages/{path}"
    return Frame(path, frame.number, frame.function.rpartition(".")[2])


def _is_python(frame: Frame) -> bool:
    return frame.path.endswith((".py", ">"))


def _fits(pattern: str, frames: Sequence[Frame]) -> bool:
    return any(re.search(pattern, f"{frame.path}:{frame.function}") for frame in frames)
