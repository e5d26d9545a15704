"""Join the dumps and table rows of each process, and keep the processes that belong to the run."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import cached_property

from vllm_triage.causality.stalls import activities
from vllm_triage.causality.stalls.activities import Occupation
from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.stacks.model import ProcessState, StackDump
from vllm_triage.lazy import dataclass, field
from vllm_triage.parsing.tokenizer.records import UNNAMED, ProcessId, label_processes

_BUSY_SHARE = 0.2
_FLOWING_BYTES_A_SECOND = 16 * 1024
_NAMES_OF_ROLES = {"worker": "Worker", "engine": "EngineCore", "front": "APIServer"}


@dataclass(eq=False, repr=False)
class Member:
    """One process, with all that was seen of it."""

    pid: int | None
    host: str | None
    state: ProcessState | None = None
    dumps: list[StackDump] = field(default_factory=list)
    # As the log has it, where it does.
    logged_name: str = ""
    name: str = ""

    @property
    def observations(self) -> list[ProcessState | StackDump]:
        return [*([self.state] if self.state else []), *reversed(self.dumps)]

    @property
    def parent(self) -> int | None:
        return next((each.parent for each in self.observations if each.parent), None)

    @property
    def command(self) -> str:
        return next(filter(None, (each.command or each.process for each in self.observations)), "")

    @cached_property
    def role(self) -> str | None:
        """`worker`, `engine` or `front`; None for a helper such as a compiler."""
        named = activities.role_by_name(self.command) or activities.role_by_name(self.logged_name)
        if named in ("worker", "engine") or not self.dumps:
            return named
        return activities.role_by_stack(self.dumps[-1])  # A forked process keeps its parent's command.

    @cached_property
    def occupation(self) -> Occupation | None:
        if self.dumps:
            return activities.occupation_of(self.dumps[-1])
        return activities.occupation_in_kernel(self.state) if self.state else None

    @property
    def kind(self) -> str | None:
        return self.occupation.kind if self.occupation else None

    @property
    def is_halted(self) -> bool:
        return bool(self.state and self.state.state in ("T", "t"))

    @property
    def is_busy(self) -> bool:
        """Between two samples. A rank that spins in a collective is busy too."""
        state = self.state
        return bool(
            state and state.sampled_seconds and (state.cpu_seconds or 0) > _BUSY_SHARE * state.sampled_seconds
        )

    @property
    def moves_data(self) -> bool:
        state = self.state
        least = _FLOWING_BYTES_A_SECOND * (state.sampled_seconds or 0) if state else 0
        return bool(state and least and (state.io_bytes or 0) > least)

    @property
    def has_moved(self) -> bool:
        """Its last two dumps differ in more than the turn of a polling loop."""
        if len(self.dumps) < 2 or not self.occupation:
            return False
        before, now = activities.occupation_of(self.dumps[-2]), self.occupation
        is_polling = now.kind != "work" or now.work == "download"
        return before.doing != now.doing or (not is_polling and before.frames != now.frames)


def members_of(observations: Sequence[Observation], logged: Collection[ProcessId]) -> list[Member]:
    """vLLM's processes and their descendants. Of several servers, only the one whose pids the log shows."""
    everyone = list(_join(observations))
    names = {each.pid: each.name for each in logged if each.pid is not None}
    for each in everyone:
        each.logged_name = names.get(each.pid, "") if each.pid else ""
        is_other = activities.role_by_name(each.logged_name) != activities.role_by_name(each.command)
        if is_other and (
            each.command.startswith("VLLM::") or not re.search("(?i)python|vllm|ray::|^$", each.command)
        ):
            each.logged_name = ""  # The same number in another pid namespace.
    families = _families(everyone)
    logged_hosts = {family[0].host for family in families if any(each.logged_name for each in family)}
    kept = [
        each
        for family in families
        if not _is_rival(family, logged_hosts)
        for each in sorted(family, key=lambda each: each.pid or 0)
    ]
    ids = [ProcessId(_name(each), each.pid, _host(each, kept)) for each in kept]
    labels = label_processes(ids)
    for each, process in zip(kept, ids, strict=True):
        each.name = labels[process]
    return kept


def _join(observations: Sequence[Observation]) -> Iterator[Member]:
    found: dict[Hashable, Member] = {}
    hosts: dict[int | None, set[str]] = {}
    for each in observations:
        if each.host and each.pid:
            hosts.setdefault(each.pid, set()).add(each.host)
    for each in observations:
        if isinstance(each, ProcessState) or (isinstance(each, StackDump) and each.occasion != "crash"):
            # A pasted dump or table names no host.
            known = hosts.get(each.pid, ())
            host = each.host or (min(known) if len(known) == 1 else None)
            key = (host, each.pid or (each.source, each.process or _stack_of(each)))
            member = found.setdefault(key, Member(each.pid, host))
            # Containers repeat pids, so another title in another file is another process.
            if each.command.startswith("VLLM::") and not _may_be_same(member.command, each.command):
                member = found.setdefault((key, each.command), Member(each.pid, host))
            if isinstance(each, StackDump):
                member.dumps.append(each)
            else:
                member.state = each
    return iter(found.values())


def _stack_of(seen: Observation) -> Hashable:
    return activities.main_thread(seen).frames if isinstance(seen, StackDump) else None


def _may_be_same(command: str, other: str) -> bool:
    return not command.startswith("VLLM::") or command.startswith(other) or other.startswith(command)


def _families(everyone: list[Member]) -> list[list[Member]]:
    """Each topmost process of vLLM, with what descends from it."""
    by_pid = {(each.host, each.pid): each for each in everyone if each.pid}
    families: dict[Member, list[Member]] = {}
    for member in everyone:
        line = [member]
        while (parent := by_pid.get((member.host, line[-1].parent or 0))) and parent not in line:
            line.append(parent)
        if head := next((each for each in reversed(line) if each.role), None):
            families.setdefault(head, [head]).extend([] if member is head else [member])
    return list(families.values())


def _is_rival(family: list[Member], logged_hosts: Collection[str | None]) -> bool:
    """A whole server that the log knows nothing of, beside the one that it is about."""
    is_whole = family[0].role == "front" and len(family) > 1
    return is_whole and family[0].host in logged_hosts and not any(each.logged_name for each in family)


def _name(member: Member) -> str:
    given = next(filter(None, (each.process for each in member.observations)), "")
    title = re.match(r"(?:VLLM|ray)::(\w+)", member.command)
    known = title[1] if title else given if given != UNNAMED else ""
    # A worker gets its rank after its first lines.
    if member.logged_name and not known.startswith(member.logged_name):
        return member.logged_name
    program = member.command.partition(" ")[0].rpartition("/")[2]
    return known or _NAMES_OF_ROLES.get(member.role or "", program)


def _host(member: Member, everyone: list[Member]) -> str:
    return member.host or "" if len({each.host for each in everyone} - {None}) > 1 else ""
