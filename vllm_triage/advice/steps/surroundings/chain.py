"""Take the advice of an error that was raised from the failure, and names another program's variable."""

from __future__ import annotations

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.surroundings.scene import Scene
from vllm_triage.signatures.model import FixRule

_ORDER = lazy.pattern(
    r"\b(?:(?P<up>[Ii]ncreas(?:e|ing)|[Rr]ais(?:e|ing))|[Dd]ecreas(?:e|ing)|[Ll]ower(?:ing)?|[Rr]educ(?:e|ing))"
    r" (?:the )?(?:env(?:ironment)? var(?:iable)? )?`?(?P<variable>(?!VLLM_)[A-Z]{2,}_[A-Z]\w+)"
)


def named_limit(scene: Scene) -> Step | None:
    """A test, since a limit is also what a hang or a leak runs into."""
    for link in scene.failure.led_to if scene.is_located else ():
        if order := _ORDER.search(link.error.whole_message):
            verb = "Raise" if order["up"] else "Lower"
            summary = f"{verb} `{{variable}}` in the environment of every process, as the error suggests."
            return Step(FixRule(summary=summary), {"variable": order["variable"]})
    return None
