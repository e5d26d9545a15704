"""Offer the variable without which, by vLLM's own source, the failing call is not made."""

from __future__ import annotations

import re

from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.surroundings.scene import Scene
from vllm_triage.knowledge.releases import value_in
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.signatures.model import FixRule

# Further out, a guarded call only leads to the code that failed, as would its alternative.
_NEAREST_FRAMES = 3


def guard_step(scene: Scene) -> Step | None:
    frames = scene.failure.link.frames
    own = [depth for depth, frame in enumerate(frames) if stack.owner(frame) == "vllm"]
    for depth in reversed(own[-_NEAREST_FRAMES:]):
        frame, called = frames[depth], frames[depth + 1 : depth + 2]
        module = stack.short_path(frame).removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        callees = [each.function for each in called] or re.findall(r"(\w+)\(", scene.error.statement or "")
        for callee in callees:
            history = table("guards")["calls"].get(f"{module}:{frame.function}>{callee}", {})
            if guard := value_in(scene.release, history):
                variable, value = guard
                rule = FixRule(summary=f"Take the path that does not call `{callee}`.", set={variable: value})
                return Step(rule, reason=f"{variable} decides whether the failing call is made.", leads=True)
    return None
