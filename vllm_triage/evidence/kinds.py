"""Every kind of observation that a signature's `observation` may name."""

from __future__ import annotations

from vllm_triage.evidence.command_end import CommandEnd
from vllm_triage.evidence.flaws import CommandFlaw
from vllm_triage.evidence.kernel import GpuFault, NativeCrash, OomKill
from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.process_end import ProbeRestart, ProcessEnd
from vllm_triage.evidence.stacks import KINDS as STACK_KINDS

_CLASSES: tuple[type[Observation], ...] = (
    CommandEnd,
    CommandFlaw,
    OomKill,
    GpuFault,
    NativeCrash,
    ProcessEnd,
    ProbeRestart,
    *STACK_KINDS,
)
KINDS = {each.kind: each for each in _CLASSES}
