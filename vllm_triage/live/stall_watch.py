"""Notice that a running command makes no progress, inspect it, and notice that it has recovered."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from vllm_triage.causality.incident import is_death_of_vllm
from vllm_triage.errors import InputError
from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.stacks.model import Silence
from vllm_triage.host.inspection import Look, compare, look_at
from vllm_triage.host.process_tree import ProcessTree, ray_members
from vllm_triage.host.sampling import Sample, has_stepped, has_worked, take_sample
from vllm_triage.investigation import Investigation
from vllm_triage.lazy import replace
from vllm_triage.parsing.model import ParsedLog
from vllm_triage.report import OBSERVER, Report

_SAMPLES_PER_LIMIT, _LOOKS_PER_LIMIT = 10, 4
_LOOKS_TO_RECOVER = 2
_SHORTEST_INTERVAL, _LONGEST_INTERVAL = 0.25, 10.0
# A longer time between two samples means that we were suspended, most likely with the command.
_LONGEST_GAP = 60.0
_MOST_WORDINGS, _LONGEST_WORDING = 10_000, 400
# Times, counts, addresses and spinners.
_VARYING = b"0123456789abcdefABCDEF .\r|/-\\"


class Stalled(NamedTuple):
    """Nothing has advanced for this long. The root is a stall, or a crash after which vLLM did not exit."""

    report: Report
    seconds: int


class Recovered(NamedTuple):
    """The stall that was reported has ended, after this long in all."""

    seconds: int


class _LogState(NamedTuple):
    """How much output has come, where it last showed progress, and whether the server is up."""

    size: int = 0
    advances: object = None
    is_ready: bool = False


class StallWatch:
    """Times how long a command has made no progress, by its log and the kernel's counters.

    Feed the investigation, tell `heard` of each piece, and call `poll` at least once a second. Where nothing
    advances, the stacks tell a stall from an idle server. `polled_locks` comes from
    `host.locks.polled_patterns`, and `seen_too` gives what else the caller knows for a report.
    """

    def __init__(
        self,
        investigation: Investigation,
        tree: ProcessTree,
        limit_seconds: float,
        polled_locks: Sequence[str] = (),
        seen_too: Callable[[], Sequence[Observation]] = tuple,
    ) -> None:
        self.stall: Stalled | None = None
        self._investigation, self._tree, self._polled_locks = investigation, tree, polled_locks
        self._limit, self._seen_too = limit_seconds, seen_too
        self._interval = min(max(limit_seconds / _SAMPLES_PER_LIMIT, _SHORTEST_INTERVAL), _LONGEST_INTERVAL)
        self._size = 0
        self._wordings: set[bytes] = set()
        self._log = _LogState()
        self._logs: list[ParsedLog] = []
        # The last moment of progress, or of a server seen to be idle.
        self._anchor: tuple[Sample, _LogState] | None = None
        self._previous: tuple[Sample, _LogState] | None = None
        self._first_look: Look | None = None
        self._may_be_idle = self._has_seen_vllm = False
        self._clear_looks = 0
        self._quiet_since = self._sampled_at = self._look_due = time.monotonic()

    def heard(self, data: bytes) -> None:
        self._size += len(data)
        if not (self._log.is_ready or self.stall) and len(self._wordings) < _MOST_WORDINGS:
            # A start that says something new is getting on, also in words that no table has.
            last_line = data[-_LONGEST_WORDING:].rstrip().rpartition(b"\n")[2]
            self._wordings.add(last_line.translate(None, _VARYING))

    def poll(self) -> Stalled | Recovered | None:
        """Each stall is given once, and so is its end. An inspection may take some seconds."""
        now = time.monotonic()
        if now - self._sampled_at < self._interval:
            return None
        was_suspended = now - self._sampled_at > _LONGEST_GAP and not self.stall
        self._read_log()
        members = dict.fromkeys([*self._tree.members(), *ray_members(self._logs)])
        sample = take_sample(list(members), self._polled_locks, now)
        self._has_seen_vllm |= sample.has_vllm
        event: Stalled | Recovered | None
        if self._has_advanced(sample) or was_suspended:
            event = self._restart(sample, may_be_idle=self._log.is_ready)
        else:
            event = self._inspect(sample) if now >= self._look_due else None
        self._sampled_at = time.monotonic()
        return event

    def _read_log(self) -> None:
        if self._size == self._log.size:
            return
        try:
            self._logs = self._investigation.logs()
        except InputError:  # A source may be too short yet to tell that it is no text.
            return
        runs = [log.runs[-1] for log in self._logs if log.runs]
        advances = len(self._wordings), [(run.source, run.progress.last_advance) for run in runs]
        self._log = _LogState(self._size, advances, any(run.was_ready for run in runs))

    def _has_advanced(self, sample: Sample) -> bool:
        """Slow work adds up since the anchor, and work that resumes shows since the last sample."""
        previous, self._previous = self._previous, (sample, self._log)
        return not (self._anchor and previous) or any(
            self._log.advances != log.advances
            or has_stepped(earlier, sample)
            or (not self._log.is_ready and has_worked(earlier, sample, self._log.size - log.size))
            for earlier, log in (previous, self._anchor)
        )

    def _restart(self, sample: Sample, may_be_idle: bool) -> Recovered | None:
        """All is well at this moment, unless a stalled command has only begun to die."""
        is_dying = self.stall is not None and self._is_dying(sample)
        recovered = Recovered(round(sample.at - self._quiet_since)) if self.stall and not is_dying else None
        self._anchor, self._first_look, self._may_be_idle = (sample, self._log), None, may_be_idle
        if not is_dying:
            self.stall, self._quiet_since = None, sample.at
        self._look_due = sample.at + (self._limit / _LOOKS_PER_LIMIT if may_be_idle else self._limit)
        return recovered

    def _is_dying(self, sample: Sample) -> bool:
        report = self._investigation.report([Silence(source=OBSERVER)])
        return self._has_left(sample) or report.ending == "crashed"

    def _has_left(self, sample: Sample) -> bool:
        """vLLM has ended. What a script does after that is not ours to judge."""
        return self._has_seen_vllm and not sample.has_vllm

    def _inspect(self, sample: Sample) -> Stalled | Recovered | None:
        first, self._first_look = self._first_look, look_at(sample)
        if not first:
            return None
        inspection, self._first_look = compare(first, self._first_look, OBSERVER), None
        seconds = round(max(sample.at - self._quiet_since, self._limit))
        silence = (
            []
            if sample.is_elsewhere or self._has_left(sample)
            else [Silence(source=OBSERVER, seconds=seconds)]
        )
        report = self._investigation.report([*self._seen_too(), *inspection.observations, *silence])
        if not (report.root_cause and report.root_cause.stall) and not (has_died(report) and sample.has_vllm):
            # One stack that was caught between two tries of a lock is no recovery.
            self._clear_looks += 1
            is_clear = not self.stall or self._clear_looks >= _LOOKS_TO_RECOVER
            return self._restart(sample, may_be_idle=True) if is_clear else None
        self._clear_looks = 0
        if self._may_be_idle and not self.stall:
            # It may have got its work this very second, so the time counts from now.
            self._may_be_idle, self._quiet_since, self._look_due = False, sample.at, sample.at + self._limit
            return None
        self._look_due = sample.at + self._limit / _LOOKS_PER_LIMIT
        if self.stall:
            return None
        self.stall = Stalled(replace(report, notes=(*report.notes, *inspection.notes)), seconds)
        return self.stall


def has_died(report: Report) -> bool:
    root = report.root_cause
    return root is not None and is_death_of_vllm(report.ending, root.fatal, root.category)
