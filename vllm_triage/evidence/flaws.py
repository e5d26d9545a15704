"""What the pre-flight check sees for itself, where vLLM would say nothing or nothing of use."""

from __future__ import annotations

from vllm_triage.evidence.model import Observation
from vllm_triage.lazy import dataclass

CHECKER = "vllm-triage check"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class CommandFlaw(Observation):
    """Something wrong with a command, or with a file or package that it needs."""

    kind = "command-flaw"

    source: str | None = CHECKER
    # The kind of flaw, such as `path` or `value`.
    flaw: str
    # The option, variable, key or package at fault.
    setting: str | None = None
    given: str | None = None
    # What would be right, in words or as a requirement.
    wanted: str | None = None
    # The file that holds the flaw.
    path: str | None = None
