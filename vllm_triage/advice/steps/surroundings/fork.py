"""Suspect what a fork or a plugin has added to vLLM, which no release can mend."""

from __future__ import annotations

import re

from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.surroundings.running import MALFUNCTIONS
from vllm_triage.advice.steps.surroundings.scene import Scene
from vllm_triage.knowledge.releases import describe_option
from vllm_triage.signatures.model import FixRule


def added_options(scene: Scene) -> tuple[str, ...]:
    """Those that this vLLM accepted, as it logged them, and that no release has."""
    invocation = scene.setup.invocation
    if not invocation or invocation.origin != "logged" or scene.setup.version.is_newer_than_known:
        return ()
    return tuple(each for each in invocation.options if not describe_option(each))


def is_at_work(scene: Scene) -> bool:
    """Whether the code that failed is named after one of those options."""
    stems = ("_".join(re.sub(r"^--(?:enable-)?", "", each).split("-")[:2]) for each in added_options(scene))
    return any("_" in stem and stem in line for stem in stems for line in scene.innermost)


def without_additions(scene: Scene) -> Step | None:
    added = added_options(scene)
    if not (added and scene.is_located and scene.own_depths):
        return None
    if scene.category not in MALFUNCTIONS and not is_at_work(scene):
        return None
    summary = "Run without the options that no release has. If that works, tell those who added them."
    return Step(
        FixRule(summary=summary, remove=added),
        {"added": added[0]},
        reason="No release of vLLM has `{added}`, so it comes from a fork, a plugin or a development build.",
    )
