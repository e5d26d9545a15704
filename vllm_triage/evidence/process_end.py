"""What a supervisor says of a process that ended: Kubernetes, Docker, compose, systemd or Slurm."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vllm_triage.evidence.command_end import name_of_signal
from vllm_triage.evidence.model import Observation
from vllm_triage.lazy import dataclass

if TYPE_CHECKING:
    from datetime import datetime


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Supervised(Observation):
    """`container` is the name of the container, unit, service or job."""

    # kubernetes, docker, compose, systemd, slurm, supervisord, or any other launcher.
    supervisor: str
    pod: str | None = None
    # Whether its record shows it to be vLLM's, or shows another beside it to be; None for neither.
    is_vllm: bool | None = None
    started: datetime | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ProcessEnd(Supervised):
    """A container, unit or job ended badly."""

    kind = "process-end"

    signal: str | None = None
    # out-of-memory or time-limit, where the supervisor says why.
    reason: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ProbeRestart(Supervised):
    """Kubernetes restarted a container because a probe failed."""

    kind = "probe-restart"

    probe: str


def signal_of_status(status: int) -> str | None:
    """A shell or container runtime reports signal N as status 128+N."""
    return name_of_signal(status - 128)
