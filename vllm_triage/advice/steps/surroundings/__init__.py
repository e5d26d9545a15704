"""Steps from what lies around the message: what was running, nearby lines, what changed, and age."""

from __future__ import annotations

from vllm_triage.advice.steps.model import Situation, Step


def steps(situation: Situation) -> list[Step]:
    """Most trusted first."""
    return []
