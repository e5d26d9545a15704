"""Choose, of several ways to make one change, the one that the user's release and command allow."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from vllm_triage.advice.edits import remaining
from vllm_triage.advice.steps.surroundings.scene import Scene
from vllm_triage.knowledge.accepted import accepted
from vllm_triage.knowledge.releases import (
    Release,
    describe_option,
    has_option,
    in_range,
    in_spans,
    known_releases,
)
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import replace
from vllm_triage.signatures.model import FixRule
from vllm_triage.signatures.templates import conditions_hold, placeholders, value_name


def first_usable(switches: Iterable[FixRule], scene: Scene) -> FixRule | None:
    """Where the version is not known, the newest that the log may be from decides."""
    for switch in switches:
        rule = for_release(switch, scene.release)
        if not rule or not conditions_hold(rule, scene.values):
            continue
        if any(scene.values.get(name) is None for name in placeholders(str(rule.set))):
            continue
        if _is_off_already(rule, scene):
            continue
        given = (name for name in rule.remove[1:] if scene.values.get(value_name(name)) is not None)
        rule = replace(rule, remove=(*rule.remove[:1], *given))
        wanted = dict.fromkeys(rule.remove) | rule.set
        if remaining(wanted, rule, scene.setup, scene.phase) is not None:
            return replace(rule, when={}, unless={})  # They hold, on values that only a scene has.
    return None


def _is_off_already(rule: FixRule, scene: Scene) -> bool:
    """Whether it only turns off what is off by default, and the logged options don't turn on."""
    invocation = scene.setup.invocation
    if (
        rule.remove
        or not rule.set
        or not (invocation and invocation.origin == "logged" and invocation.is_whole)
    ):
        return False
    return all(
        value is False
        and name not in invocation.options
        and in_spans(scene.release, describe_option(name).get("defaults", {}).get("false", ()))
        for name, value in rule.set.items()
    )


def for_release(rule: FixRule, release: Release) -> FixRule | None:
    """The rule in this release's spelling; None where the release lacks a setting or refuses a value."""
    earlier = table("features")["earlier_names"]
    settings = {
        name if has_option(release, name) else earlier.get(name, name): value
        for name, value in rule.set.items()
    }
    is_known = all(has_option(release, name) for name in rule.remove[:1])
    if (
        is_known
        and in_range(release, rule.versions)
        and all(_takes(release, *each) for each in settings.items())
    ):
        return replace(rule, set=settings)
    return None


def _takes(release: Release, name: str, value: Any) -> bool:
    if isinstance(value, dict):
        newest = accepted(known_releases()[-1], name)
        fields = value.items() if newest and newest.fields else ()
        return bool(accepted(release, name)) and all(
            _takes(release, f"{name}.{key}", item) for key, item in fields
        )
    if "." not in name and not describe_option(name):  # Another program's variable.
        return True
    entry = accepted(release, name)
    if not entry or ("." not in name and not has_option(release, name, value)):
        return False
    choices = [] if "bool" in entry.types else [each.lower() for each in entry.choices]
    return not isinstance(value, str) or not choices or value.lower() in choices
