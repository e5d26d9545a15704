"""Stack dumps and process tables."""

from __future__ import annotations

from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.reader import Reader

KINDS: tuple[type[Observation], ...] = ()
READERS: tuple[type[Reader], ...] = ()
