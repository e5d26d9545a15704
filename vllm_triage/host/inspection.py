"""Look at a live process tree twice, and give what was seen as observations. No process is touched."""

from __future__ import annotations

import platform
import shlex
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.stacks.model import ProcessState
from vllm_triage.host.process_tree import is_python, is_titled, is_vllm
from vllm_triage.host.py_spy import Stacks, take_stacks
from vllm_triage.host.sampling import Counters, Sample

_LONGEST_COMMAND = 2000
_HIDDEN = (
    "The I/O and the locks of pid {pids} are hidden from this user; run `vllm-triage inspect` with sudo."
)


class Look(NamedTuple):
    """A sample, with the stacks of its Python processes."""

    sample: Sample
    stacks: Stacks
    time: datetime


class Inspection(NamedTuple):
    """What two looks showed, and what could not be seen."""

    observations: Sequence[Observation]
    notes: Sequence[str]


def look_at(sample: Sample) -> Look:
    pids = [pid for pid, each in sample.members.items() if each.state != "Z" and _has_stack(each)]
    return Look(sample, take_stacks(pids), datetime.now().astimezone())


def compare(first: Look, second: Look, source: str) -> Inspection:
    seconds, host = round(second.sample.at - first.sample.at, 2), platform.node()
    states = [
        ProcessState(
            source=source,
            time=second.time,
            host=host,
            pid=now.pid,
            parent=now.parent,
            command=_command(now),
            state=_lasting_state(now, before),
            wchan=now.wchan,
            sampled_seconds=seconds,
            cpu_seconds=now.cpu_since(before),
            io_bytes=now.io_since(before),
            held_locks=now.locks.held,
            awaited_lock=now.locks.awaited,
            lock_holder=now.locks.holder,
        )
        for now, before in second.sample.pairs_with(first.sample)
    ]
    dumps = [
        replace(each, source=source, line=1, time=look.time, host=host, parent=member.parent)
        for look in (first, second)
        for each in look.stacks.dumps
        if (member := second.sample.members.get(each.pid or 0))
    ]
    members = second.sample.members.values()
    hidden = [str(each.pid) for each in members if each.io_bytes is None and each.state not in ("Z", None)]
    notes = [_HIDDEN.format(pids=", ".join(hidden))] if hidden and platform.system() == "Linux" else []
    return Inspection([*states, *dumps], [*notes, *second.stacks.notes])


def _has_stack(process: Counters) -> bool:
    return is_python(process.words) or is_vllm(process.words)


def _command(process: Counters) -> str:
    return (" ".join if is_titled(process.words) else shlex.join)(process.words)[:_LONGEST_COMMAND]


def _lasting_state(now: Counters, before: Counters | None) -> str | None:
    """A healthy process is in the disk's hands, or a profiler's, for an instant now and then."""
    is_passing = now.state in ("D", "t", "Z") and (not before or before.state != now.state)
    return "S" if is_passing else now.state
