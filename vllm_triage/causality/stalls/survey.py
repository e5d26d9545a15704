"""Compare the processes of a run: which of them hold the others up, and whether any is getting on."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property

from vllm_triage.causality.stalls.activities import Occupation
from vllm_triage.causality.stalls.members import Member
from vllm_triage.report import Activity

_MOST_LISTED_ALIKE = 3


class Survey:
    """`members` includes helpers, which count only as signs of work."""

    def __init__(self, members: list[Member], has_headway: bool) -> None:
        self._has_headway = has_headway
        self._helpers = [each for each in members if not each.role]
        order = {"worker": 0, "engine": 1, "front": 2}
        self.processes = sorted(
            (each for each in members if each.role), key=lambda each: order[each.role or ""]
        )

    @property
    def halted(self) -> list[Member]:
        return [each for each in self.processes if each.is_halted]

    @cached_property
    def engaged(self) -> list[Member]:
        """Those with something to do. An API server always has, so it counts only if the rest have not."""
        found = [each for each in self.processes if each.kind not in (None, "idle")]
        behind = [each for each in found if each.role != "front"]
        return [each for each in found if not behind or each in behind or each.kind == "waiting"]

    @cached_property
    def stuck(self) -> list[Member]:
        """Empty where all wait alike, as for a rank elsewhere."""
        if self.halted:
            return self.halted
        working, in_collective = self._of_kind("work"), self._of_kind("collective")
        if working:
            return _odd_ones(working) or working
        if locked := self._of_kind("lock"):
            return locked
        roles = {each.role for each in in_collective}
        if absent := [each for each in self.processes if each.role in roles and each.kind == "idle"]:
            return absent
        is_alone = len(in_collective) == 1 and sum(each.role in roles for each in self.processes) == 1
        if is_alone and (own := in_collective[0].occupation) and own.work == "device-wait":
            return in_collective
        return _odd_ones(in_collective)

    @property
    def waiting(self) -> list[Member]:
        return [each for each in self.engaged if each not in self.stuck]

    @cached_property
    def occupation(self) -> Occupation | None:
        """The work that does not finish. An idle or waiting process only knows that there is some."""
        found = [each.occupation for each in [*self.stuck, *self.engaged] if each.occupation]
        telling = (each for each in found if each.kind not in ("idle", "waiting") or each.work)
        return next(telling, next((each for each in found if each.kind != "idle"), None))

    @property
    def is_labouring(self) -> bool:
        """Data flows, or a compiler runs. That is progress, however long the log is silent."""
        if self._has_headway:
            return True
        if any(each.is_busy or each.moves_data or _is_seen_running(each) for each in self._helpers):
            return True
        # Whatever an API server reads and writes may be no more than probes.
        return any(
            (each.moves_data and (each.role != "front" or each.kind == "work" or len(self.processes) == 1))
            or (each.is_busy and each.occupation is not None and each.occupation.is_laborious)
            for each in self.processes
        )

    @property
    def has_moved(self) -> bool:
        return any(each.has_moved for each in self.processes if each.role != "front" or each in self.stuck)

    @property
    def is_busy(self) -> bool:
        return any(each.is_busy for each in self.processes if each.kind not in ("idle", "waiting"))

    @property
    def is_sampled(self) -> bool:
        return any(each.state and each.state.sampled_seconds for each in self.processes)

    def activities(self) -> tuple[Activity, ...]:
        """The stuck ones first. Many that do the same share a line."""
        alike: dict[str, list[str]] = {}
        for each in [*self.stuck, *self.waiting]:
            alike.setdefault(self.doing(each), []).append(each.name)
        return tuple(
            Activity(process=name, doing=doing)
            for doing, names in alike.items()
            for name in (
                names if len(names) <= _MOST_LISTED_ALIKE else [f"{names[0]} and {len(names) - 1} more"]
            )
        )

    def doing(self, member: Member) -> str:
        if member.is_halted and member.state:
            return f"is stopped (state {member.state.state})"
        doing = member.occupation.doing if member.occupation else ""
        if member.kind == "idle":
            return f"{doing}, and has not joined its peers"
        return f"{doing} (state D)" if member.state and member.state.state == "D" else doing

    def _of_kind(self, kind: str) -> list[Member]:
        return [each for each in self.engaged if each.kind == kind]


def _is_seen_running(helper: Member) -> bool:
    return bool(helper.state and not helper.state.sampled_seconds and helper.state.state == "R")


def _odd_ones(members: list[Member]) -> list[Member]:
    """Those whose stack differs from one that most of them share."""
    groups: dict[Hashable, list[Member]] = {}
    for each in members:
        frames = each.occupation.frames if each.occupation else ()
        groups.setdefault(tuple(frame.function for frame in frames), []).append(each)
    most = max(groups.values(), key=len, default=[])
    return [each for each in members if each not in most] if 2 * len(most) > len(members) else []
