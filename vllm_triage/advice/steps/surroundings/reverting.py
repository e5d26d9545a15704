"""Offer to undo what changed since a run that worked."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.edits import value_text
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.surroundings.differences import Changed
from vllm_triage.advice.steps.surroundings.scene import Scene
from vllm_triage.advice.steps.surroundings.switches import first_usable
from vllm_triage.knowledge.releases import has_option, parse_release
from vllm_triage.knowledge.requirements import unstated_bound
from vllm_triage.knowledge.tables import table
from vllm_triage.redaction import SECRET_NAME
from vllm_triage.signatures.model import FixRule

_MOST_NAMED = 4
_RELEASED = lazy.pattern(r"\d+(?:\.\d+)+(?:\.post\d+)?")


def undo_steps(changes: Sequence[Changed], scene: Scene, is_on_path: bool) -> Iterator[Step]:
    """The settings together, then each kernel that vLLM chose anew, and then each version."""
    settings = [each for each in changes if _can_be_undone(each, scene, is_on_path)]
    if settings:
        names = ", ".join(f"`{each.name}`" for each in settings[:_MOST_NAMED])
        names += f" and {len(settings) - _MOST_NAMED} more" if len(settings) > _MOST_NAMED else ""
        values = {"undone": {each.key: _earlier(each) for each in settings}}
        # Names of settings hold no braces, and so are safe in a template.
        summary = f"Go back to what the run that worked had for {names}."
        reason = f"Since the run that worked, {names} changed, which bears on this failure."
        yield Step(
            FixRule(summary=summary, changes_from="undone"),
            values,
            reason if is_on_path else None,
            leads=is_on_path,
        )
    if is_on_path and not settings:
        yield from filter(None, (_kernel_step(each, scene) for each in changes))
    for each in changes:
        if each.kind == "version" or (each.kind == "package" and is_on_path):
            yield _version_step(each, scene, is_on_path)


def _can_be_undone(change: Changed, scene: Scene, is_on_path: bool) -> bool:
    is_setting = change.kind in ("option", "variable") and re.fullmatch(r"[\w.-]+", change.key)
    if not is_setting or re.search(f"(?:{SECRET_NAME})$", change.key):
        return False
    is_incidental = change.key in table("comparison")["incidental"] and not is_on_path
    return not is_incidental and (change.before is None or has_option(scene.release, change.key))


def _earlier(change: Changed) -> Any:
    # As text, an object replaces the present one; otherwise it would be merged into it.
    drops_keys = isinstance(change.before, dict) and isinstance(change.after, dict)
    return value_text(change.before) if drops_keys else change.before


def _kernel_step(change: Changed, scene: Scene) -> Step | None:
    option, kernel = table("comparison")["selected_by"].get(change.key), str(change.before)
    if not option or not re.fullmatch(r"\w+", kernel):
        return None
    name = kernel.lower() if change.key == "moe_kernel" else kernel
    summary = f"Select `{kernel}`, which the run that worked had for {change.name}."
    rule = first_usable([FixRule(summary=summary, set={option: name})], scene)
    return Step(rule, leads=True) if rule else None


def _version_step(change: Changed, scene: Scene, is_on_path: bool) -> Step:
    is_on_pypi = _RELEASED.fullmatch(str(change.before)) and scene.values.get("platform") in (None, "cuda")
    can_install = is_on_pypi and change.key not in table("comparison")["not_installed_alone"]
    is_vllm = can_install and change.kind == "version"
    bound = unstated_bound(parse_release(str(change.before).partition(".post")[0])) if is_vllm else ""
    rule = FixRule(
        summary="Go back to {name} {before}, which the run that worked had.",
        steps=("pip install {requirement}" + bound,) if can_install else (),
    )
    values = {
        "name": change.name,
        "before": change.before,
        "requirement": f"{change.name.lower()}=={change.before}",
    }
    return Step(rule, values, leads=is_on_path)
