"""Judge whether a record of the kernel or a supervisor is about a run."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING

from vllm_triage.causality.clocks import Gap, gap, moment_at
from vllm_triage.causality.tie import SURE, Tie
from vllm_triage.evidence.kernel import GpuFault, NativeCrash, OomKill
from vllm_triage.evidence.process_end import Supervised
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.reading.numbering import program_of
from vllm_triage.parsing.tokenizer.records import QUIET_LEVELS

if TYPE_CHECKING:
    from datetime import datetime

# Peers of a dead process may wait ten minutes for it before they complain.
_LONGEST_WAIT = 20 * 60
_CLOSE = 120


def _is_named(kind: str, name: str | None) -> bool:
    return bool(re.search(table("programs")[kind], name or ""))


def _hosts(tie: Tie) -> set[str]:
    """Machines, compose services, or `pod/container`s, as the log's envelopes name them."""
    return {each.host for each in tie.run.processes if each.host}


def _has_pid(tie: Tie) -> bool:
    pid = tie.observation.pid
    return pid is not None and any(each.pid == pid for each in tie.run.processes)


def _complains(tie: Tie) -> bool:
    return any(each.level not in QUIET_LEVELS and each.form != "plain" for each in tie.run.failures)


def _longest_lead(tie: Tie) -> int:
    """How long before the log's end a death may have come."""
    return _LONGEST_WAIT if _complains(tie) or not tie.run.was_ready else _CLOSE


def same_pid(tie: Tie) -> None:
    """The run has a process with its pid. Another pid proves nothing, as a container has its own."""
    if _has_pid(tie):
        tie.points += SURE


def own_name(tie: Tie) -> None:
    """Its process, container, unit or job is vLLM's by name."""
    seen = tie.observation
    is_container = isinstance(seen, Supervised) and (
        seen.is_vllm or _is_named("own_container", seen.container) or seen.container in _hosts(tie)
    )
    tie.points += bool(is_container or _is_named("own_process", seen.process))


def other_process(tie: Tie) -> None:
    """It names another program, though a fault of the GPU itself may strike all who share it."""
    seen, name = tie.observation, tie.observation.process
    if name and not _is_named("own_process", name) and not _is_named("possible_process", name):
        tie.points -= 1
        tie.is_foreign = not isinstance(seen, GpuFault) or seen.xid in table("programs")["contained_xids"]


def other_container(tie: Tie) -> None:
    """It is a sidecar's, or that of another pod or compose service than wrote the log."""
    seen, hosts = tie.observation, _hosts(tie)
    if isinstance(seen, Supervised):
        pods = {host.partition("/")[0] for host in hosts if "/" in host}
        is_other_pod = seen.pod and pods and seen.pod not in pods
        is_other_service = (
            seen.supervisor == "compose"
            and seen.container
            and hosts
            and not any(seen.container.endswith(host) for host in hosts)
        )
        tie.is_foreign |= bool(seen.is_vllm is False or is_other_pod or is_other_service)


def other_service(tie: Tie) -> None:
    """Its container or unit is named for a service that often runs beside vLLM, such as a database."""
    name = tie.observation.container
    if _is_named("other_container", name) and not _is_named("own_container", name):
        tie.is_foreign |= not any(name and name in host for host in _hosts(tie))


def other_host(tie: Tie) -> None:
    """Both come from system logs, of different machines."""
    seen, last = tie.observation, tie.run.last_seen
    if seen.host and program_of(seen.line) and last and program_of(last.line):
        tie.is_foreign |= seen.host.partition(".")[0] not in {host.partition(".")[0] for host in _hosts(tie)}


def same_text(tie: Tie) -> None:
    """Someone pasted it beside the log, or it stands in the log where the run makes its last progress."""
    seen, run = tie.observation, tie.run
    if seen.source != run.source:
        return
    is_at_end = max(run.first_line, run.progress.last_advance, run.progress.last_served) <= seen.line
    if tie.is_pasted or (is_at_end and (tie.is_last_run or seen.line <= run.last_line)):
        tie.points += 1
    else:
        tie.is_out_of_time = True


def _since_end(tie: Tie, time: datetime | None) -> Gap | None:
    last = tie.run.last_seen
    end = moment_at(last.line, last.time) if last else None
    return gap(end, time) if end and time else None


def same_time(tie: Tie) -> None:
    """It comes as the log ends, in some time zone. At face value that counts for more."""
    if since := _since_end(tie, tie.observation.time):
        tie.points += since.may_be_within(-_CLOSE, _CLOSE) + (-_longest_lead(tie) <= since.seconds <= _CLOSE)


def other_time(tie: Tie) -> None:
    """It comes long before the log ends, or long after a run that is over. A silent one may live on."""
    since = _since_end(tie, tie.observation.time)
    if not since or since.may_be_within(-_CLOSE, _CLOSE):
        return
    latest = (
        math.inf
        if tie.is_last_run and not any(each.form == "traceback" for each in tie.run.failures)
        else _LONGEST_WAIT
    )
    tie.is_out_of_time |= not since.may_be_within(-_longest_lead(tie), latest)
    tie.points -= not -_longest_lead(tie) <= since.seconds <= latest


def before_the_start(tie: Tie) -> None:
    """On the same clock, it comes just before the run begins: it ended the start before this one."""
    first, time = tie.run.first_seen, tie.observation.time
    start = moment_at(first.line, first.time) if first else None
    if start and time:
        tie.is_out_of_time |= -_LONGEST_WAIT <= gap(start, time).seconds < 0


def started_later(tie: Tie) -> None:
    """Its container or job started only after the log had ended."""
    seen = tie.observation
    if isinstance(seen, Supervised) and (since := _since_end(tie, seen.started)):
        tie.is_out_of_time |= not since.may_be_within(-math.inf, _CLOSE)


def _is_undated(tie: Tie) -> bool:
    seen = tie.observation
    return isinstance(seen, (OomKill, GpuFault, NativeCrash)) and not seen.time and not _has_pid(tie)


def unnoticed_death(tie: Tie) -> None:
    """It is an undated death of an engine or worker, which this server would have logged and did not."""
    if _is_undated(tie) and tie.run.was_ready and not _complains(tie):
        tie.points -= _is_named("watched_process", tie.observation.process)


def undated_is_unsure(tie: Tie) -> None:
    """The kernel's log goes back weeks, so an entry with neither a time nor the run's pid is never sure."""
    if _is_undated(tie):
        tie.points = min(tie.points, SURE - 1)


def guessed_zone_is_unsure(tie: Tie) -> None:
    """Nor is one for a process that may be anyone's, whose time fits only in another zone."""
    seen = tie.observation
    since = _since_end(tie, seen.time)
    is_anyones = seen.process and not _is_named("own_process", seen.process) and not _has_pid(tie)
    if is_anyones and since and abs(since.seconds) > _LONGEST_WAIT:
        # By chance, one time in seven fits some zone, which is too often to fail a log that shows no death.
        tie.points = min(tie.points, SURE - 1 if _complains(tie) else 0)
