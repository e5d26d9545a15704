"""The kernel's log, from dmesg or the journal: out-of-memory kills, GPU faults and native crashes."""

from __future__ import annotations

import re

from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.reader import OneLineReader
from vllm_triage.lazy import dataclass


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class OomKill(Observation):
    """The out-of-memory killer ended a process."""

    kind = "oom-kill"

    # The limit was a container's or job's, and not the machine's.
    in_cgroup: bool = False


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class GpuFault(Observation):
    """NVIDIA's driver reported an Xid. Its process is whichever used the GPU just then."""

    kind = "gpu-fault"

    xid: int
    bus: str
    is_nonfatal: bool = False


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class NativeCrash(Observation):
    """The kernel ended a process for a bad address or instruction."""

    kind = "native-crash"

    signal: str
    library: str | None = None


_OOM_KILL = (
    r"(?P<cgroup>cgroup )?[Oo]ut of memory(?: \(\w+\))?: "
    r"Kill(?:ed)? process (?P<pid>\d{1,10}) \((?P<name>.{1,40}?)\)"
)
_XID = (
    r"NVRM: Xid \((?:PCI:)?(?P<bus>[\w:.]{1,40})[^)]{0,40}\): (?P<xid>\d{1,4}),"
    r"(?: pid='?(?P<pid>\d{1,10})?[^,]{0,20}, name=(?P<name>[^,]{1,40}))?"
)
_CRASH = (
    r"(?P<name>[^\s\[\]]{1,40})\[(?P<pid>\d{1,10})\]:? "
    r"(?P<fault>segfault at|general protection|trap invalid opcode|trap divide error)"
    r"(?:.{0,120}? in (?P<library>[^\s\[]{1,120})\[)?"
)
_SIGNALS = {"trap invalid opcode": "SIGILL", "trap divide error": "SIGFPE"}


class KernelReader(OneLineReader):
    """Each of the kernel's messages is one line."""

    def observe(self, text: str) -> Observation | None:
        if found := re.search(_OOM_KILL, text):
            return OomKill(pid=int(found["pid"]), process=found["name"], in_cgroup=bool(found["cgroup"]))
        if found := re.search(_XID, text):
            pid = int(found["pid"]) if found["pid"] else None
            name = found["name"] if pid else None
            return GpuFault(
                pid=pid, process=name, xid=int(found["xid"]), bus=found["bus"], is_nonfatal="Nonfatal" in text
            )
        if found := re.search(_CRASH, text):
            signal = _SIGNALS.get(found["fault"], "SIGSEGV")
            return NativeCrash(
                pid=int(found["pid"]), process=found["name"], signal=signal, library=found["library"]
            )
        return None
