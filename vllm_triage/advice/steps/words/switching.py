"""The value that turns a mentioned setting or feature on, or off."""

from __future__ import annotations

from typing import Any

from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.limits import holds, nearest_within
from vllm_triage.advice.steps.words.sentence import Mention
from vllm_triage.knowledge.tables import table


def turning_on(case: Case, mention: Mention) -> dict[str, Any]:
    """The setting with its new value; empty where the message gives none that the release takes."""
    settings, name = case.settings, mention.name
    value = mention.feature.get("enable") if mention.feature and mention.value is None else mention.value
    if mention.bound == (">", 0) and settings.given.get(name) == 0:
        return {name: None}  # The user turned it off, and the default is a better size than 1.
    now = settings.given.get(name)
    if mention.bound and isinstance(now, int) and holds(now, *mention.bound):
        return {name: now}  # So something else is missing.
    if mention.bound:
        value = nearest_within(None, *mention.bound) if mention.bound != (">", 0) else None
    elif value is None and not mention.feature and settings.is_switch(name):
        value = True
    takes = settings.accepted(name)
    if isinstance(value, str) and takes and takes.choices and not takes.is_open:
        value = value if value.lower() in map(str.lower, takes.choices) else None
    if mention.feature and value is False:  # The option turns the feature off.
        return {name: None} if name in settings.given else {}
    if mention.feature and value == 1 and name.endswith("-parallel-size") and name not in settings.given:
        return {}
    return {} if value is None else {settings.holder(name, value): value}


def turning_off(case: Case, mention: Mention, is_in_play: bool) -> dict[str, Any]:
    settings, name = case.settings, mention.name
    # `--enforce-eager` turns a feature off, so going without the option is not going without the feature.
    own = (each for each in table("phrases")["features"].values() if each["setting"] == name)
    feature = mention.feature or next((each for each in own if each.get("enable") is True), {})
    if mention.value is False and not mention.feature:
        return {name: True} if is_in_play else {}
    if feature.get("default"):
        is_asked_for = settings.given.get(name) == feature.get("enable", True)
        return {name: feature["disable"]} if is_in_play or is_asked_for else {}
    name = name.removesuffix(".method")  # The other keys are no valid value without it.
    return {name: None} if (is_in_play or name in settings.given) and settings.dropping(name) else {}
