"""Every kind of observation that a signature's `observation` may name."""

from __future__ import annotations

from vllm_triage.evidence.command_end import CommandEnd
from vllm_triage.evidence.flaws import CommandFlaw
from vllm_triage.evidence.kernel import GpuFault, NativeCrash, OomKill
from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.process_end import ProbeRestart, ProcessEnd
from vllm_triage.evidence.stacks.model import Headway, ProcessState, Silence, StackDump, Standstill

_CLASSES: tuple[type[Observation], ...] = (
    CommandEnd,
    CommandFlaw,
    OomKill,
    GpuFault,
    NativeCrash,
    ProcessEnd,
    ProbeRestart,
    ProcessState,
    StackDump,
    Silence,
    Headway,
    Standstill,
)
KINDS = {each.kind: each for each in _CLASSES}
