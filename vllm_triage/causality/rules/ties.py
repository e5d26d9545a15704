"""Judge whether a record of the kernel or a supervisor is about a run."""

from __future__ import annotations

import math
import re

from vllm_triage.causality.clocks import Gap, gap, moment_at
from vllm_triage.causality.tie import SURE, Tie
from vllm_triage.evidence.kernel import GpuFault
from vllm_triage.evidence.process_end import Supervised
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.reading.numbering import program_of

# Peers of a dead process may wait ten minutes for it before they complain.
_LONGEST_WAIT = 20 * 60
_CLOSE = 120


def _is_named(kind: str, name: str | None) -> bool:
    return bool(re.search(table("programs")[kind], name or ""))


def _hosts(tie: Tie) -> set[str]:
    """Machines, compose services, or `pod/container`s, as the log's envelopes name them."""
    return {each.host for each in tie.run.processes if each.host}


def same_pid(tie: Tie) -> None:
    """The run has a process with its pid. Another pid proves nothing, as a container has its own."""
    if tie.observation.pid is not None and any(each.pid == tie.observation.pid for each in tie.run.processes):
        tie.points += SURE


def own_name(tie: Tie) -> None:
    """Its process, container, unit or job is vLLM's by name."""
    seen = tie.observation
    is_container = isinstance(seen, Supervised) and (
        seen.is_vllm or _is_named("own_container", seen.container) or seen.container in _hosts(tie)
    )
    tie.points += bool(is_container or _is_named("own_process", seen.process))


def other_process(tie: Tie) -> None:
    """It names another program. A GPU's fault may still strike all who share that GPU."""
    name = tie.observation.process
    if name and not _is_named("own_process", name) and not _is_named("possible_process", name):
        tie.points -= 1
        tie.is_foreign = not isinstance(tie.observation, GpuFault)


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


def _since_end(tie: Tie) -> Gap | None:
    last = tie.run.last_seen
    end = moment_at(last.line, last.time) if last else None
    return gap(end, tie.observation.time) if end and tie.observation.time else None


def same_time(tie: Tie) -> None:
    """It comes as the log ends, in some time zone. At face value that counts for more."""
    if since := _since_end(tie):
        tie.points += since.may_be_within(-_CLOSE, _CLOSE) + (-_LONGEST_WAIT <= since.seconds <= _CLOSE)


def other_time(tie: Tie) -> None:
    """It comes long before the log ends, or long after a run that is over. A silent one may live on."""
    since = _since_end(tie)
    if not since or since.may_be_within(-_CLOSE, _CLOSE):
        return
    latest = (
        math.inf
        if tie.is_last_run and not any(each.form == "traceback" for each in tie.run.failures)
        else _LONGEST_WAIT
    )
    tie.is_out_of_time |= not since.may_be_within(-_LONGEST_WAIT, latest)
    tie.points -= not -_LONGEST_WAIT <= since.seconds <= latest


def before_the_start(tie: Tie) -> None:
    """On the same clock, it comes just before the run begins: it ended the start before this one."""
    first, time = tie.run.first_seen, tie.observation.time
    start = moment_at(first.line, first.time) if first else None
    if start and time:
        tie.is_out_of_time |= -_LONGEST_WAIT <= gap(start, time).seconds < 0
