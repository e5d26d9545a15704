"""Find a hang, or a start that only ends."""

from __future__ import annotations

from vllm_triage.causality.rule import Rule

RULES: list[Rule] = []
