"""Steps from what lies around the message: what was running, nearby lines, what changed, and age."""

from __future__ import annotations

from vllm_triage.advice.steps.model import Situation, Step
from vllm_triage.advice.steps.surroundings import age, chain, fork, nearby, running
from vllm_triage.advice.steps.surroundings.differences import Changed, compare, is_on_path
from vllm_triage.advice.steps.surroundings.features import Ground, Suspect, suspects
from vllm_triage.advice.steps.surroundings.guards import guard_step
from vllm_triage.advice.steps.surroundings.reverting import undo_steps
from vllm_triage.advice.steps.surroundings.scene import Scene
from vllm_triage.lazy import replace
from vllm_triage.parsing.facts.notices import Notice

_MOST_SWITCHES = 3


def steps(situation: Situation) -> list[Step]:
    """Most trusted first."""
    scene = Scene(situation.failure)
    is_cause = scene.failure.role == "cause" and not scene.is_wait
    warning = nearby.related_warning(scene) if scene.is_located else None
    changes = weighed_changes(situation)
    direct, indirect = _switches(scene, warning)
    signs = [] if scene.is_wait else list(nearby.known_signs(scene))
    unforked = fork.without_additions(scene)
    found = [
        *undo_steps([each for each, is_near in changes if is_near], scene, is_on_path=True),
        *signs,
        chain.named_limit(scene),
        nearby.warning_step(warning) if warning else None,
        *direct[:1],
        unforked if fork.is_at_work(scene) else None,
        *undo_steps(
            [each for each, is_near in changes if not is_near and not _is_settled(scene)],
            scene,
            is_on_path=False,
        ),
        None if signs else age.pinned_library(scene),
    ]
    # Neither who has just changed the version, nor whose log explains the failure, needs to try another.
    has_upgraded = any(each.kind == "version" for each, _ in changes)
    # Nor would a release take a fork's options.
    may_upgrade = is_cause and not (has_upgraded or signs or fork.added_options(scene))
    newer = age.newer_release(scene) if may_upgrade else None
    if newer and scene.is_late_fault:  # Until the kernel is known, the device is as likely at fault.
        newer = replace(newer, trails=True)
    others = [*direct[1:], *indirect]
    # The best switch, and then the newer release: one or the other ends most such failures.
    ahead = 0 if direct else 1
    return [each for each in (*found, *others[:ahead], newer or unforked, *others[ahead:]) if each]


def weighed_changes(situation: Situation) -> list[tuple[Changed, bool]]:
    """What differs from the baseline, and whether it lies on the failing path. Those that do come first."""
    if not situation.baseline:
        return []
    scene = Scene(situation.failure)
    suspected = [each.feature for each in _plausible(scene, None)]
    changes = compare(situation.baseline.setup, scene.setup)
    return sorted(
        ((each, is_on_path(each, scene, suspected)) for each in changes), key=lambda each: not each[1]
    )


def _is_settled(scene: Scene) -> bool:
    """A diagnosis of the user's own setup gains nothing from undoing unrelated changes."""
    signature = scene.failure.signature
    is_diagnosed = signature is not None and signature.role == "cause"
    return is_diagnosed and scene.category not in ("internal", "kernel", "compilation")


def _plausible(scene: Scene, warning: Notice | None) -> list[Suspect]:
    if not running.may_be_avoided(scene) and not scene.notices("activity"):
        return []  # Spares the usual failures the compiling of every feature's patterns.
    return [each for each in suspects(scene, warning) if running.is_plausible(each, scene)]


def _switches(scene: Scene, warning: Notice | None) -> tuple[list[Step], list[Step]]:
    """Those that the failure itself points at, and those that only the run's options suggest."""
    offered = [
        (each, step) for each in _plausible(scene, warning) if (step := running.switch_step(each, scene))
    ]
    # One reason is enough to read; each fix names its own feature.
    kept = [
        (suspect, replace(step, reason=None) if index else step)
        for index, (suspect, step) in enumerate(offered[:_MOST_SWITCHES])
    ]
    direct = [step for suspect, step in kept if suspect.ground <= Ground.ANNOUNCED]
    if running.may_be_avoided(scene) and not scene.is_late_fault and (guarded := guard_step(scene)):
        direct.append(replace(guarded, reason=None) if direct else guarded)
    return direct, [step for suspect, step in kept if suspect.ground > Ground.ANNOUNCED]
