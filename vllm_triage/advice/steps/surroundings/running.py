"""Offer the switch of the feature or kernel that was at work."""

from __future__ import annotations

from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.surroundings.features import Ground, Suspect
from vllm_triage.advice.steps.surroundings.scene import Scene, as_evidence
from vllm_triage.advice.steps.surroundings.switches import first_usable

# In these, whatever was running only happened to meet the trouble.
_UNRELATED = ("gpu-memory", "host-resources", "model-access", "driver", "parallelism", "external")
# Failures that come from running some code, as against a refusal to.
MALFUNCTIONS = (None, "internal", "kernel", "compilation")
_OF_A_COMPONENT = (*MALFUNCTIONS, "hardware-support", "installation", "communication")
_REASONS = {
    Ground.ON_PATH: "The traceback leads into {name}.",
    Ground.NAMED: "The message points at {name}.",
    Ground.ANNOUNCED: "A line above it points at {name}.",
    Ground.REACHES: "The code that failed works differently with {name}, which this run uses.",
    Ground.CORRUPTS: "This run uses {name}, one of the usual sources of such faults.",
    Ground.LAST_RESORT: None,
}


def may_be_avoided(scene: Scene) -> bool:
    """Whether running other code could help with such a failure."""
    if scene.failure.role != "cause":
        # Whatever stopped a kernel's build, the frames show which kernel it was.
        return any("/jit/" in line for line in scene.innermost)
    is_open = scene.category in _OF_A_COMPONENT or (scene.is_located and scene.category not in _UNRELATED)
    return is_open and scene.phase != "installing" and not scene.is_in_callers_code


def is_plausible(suspect: Suspect, scene: Scene) -> bool:
    """Whether such a ground says anything about such a failure."""
    category, ground = scene.category, suspect.ground
    if scene.failure.role != "cause":  # A symptom's frames and words are another process's.
        return ground == Ground.ANNOUNCED or (ground == Ground.ON_PATH and may_be_avoided(scene))
    if not may_be_avoided(scene):
        return False
    if ground in (Ground.NAMED, Ground.ANNOUNCED):
        return category in _OF_A_COMPONENT or suspect.feature.is_in_use(scene.values) or bool(suspect.notice)
    if scene.is_wait:
        return ground == Ground.ON_PATH
    if ground == Ground.LAST_RESORT:
        return scene.is_located and not scene.is_late_fault and category in _OF_A_COMPONENT
    if ground == Ground.ON_PATH:
        return not (scene.is_late_fault and suspect.feature.wraps and not suspect.feature.corrupts)
    if scene.is_of_the_system:  # A file is missing whichever features are in use.
        return False
    if scene.is_located and category == "model-support":
        return scene.error.exception == "AssertionError"
    if scene.is_located and category == "configuration":  # Refused only once the model's needs were known.
        return scene.phase == "allocating-kv-cache"
    return category in MALFUNCTIONS and (scene.is_located or category != "compilation")


def switch_step(suspect: Suspect, scene: Scene) -> Step | None:
    feature, ground = suspect.feature, suspect.ground
    rule = first_usable(feature.switches, scene)
    if not rule:
        return None
    reason = _REASONS[ground]
    is_doubtful = scene.is_wait or (scene.is_late_fault and ground == Ground.ON_PATH)
    # Doing without a link between machines or servers mends no link, so a signature's own tests come first.
    gives_up = bool(rule.remove) and not scene.is_located and scene.category == "communication"
    return Step(
        rule,
        {"device_count": scene.values["device_count"]},
        reason=reason and reason.format(name=feature.name),
        evidence=(as_evidence(suspect.notice),) if suspect.notice else (),
        leads=ground <= Ground.ANNOUNCED and not (is_doubtful or gives_up),
        trails=feature.is_needed,
    )
