"""Steps from the message itself: what it asks for, and which of the user's inputs it quotes."""

from __future__ import annotations

from vllm_triage.advice.steps.model import Situation, Step


def steps(situation: Situation) -> list[Step]:
    """Most trusted first."""
    return []
