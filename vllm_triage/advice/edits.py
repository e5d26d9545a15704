"""Which of a fix's edits a command still needs, and the command that they lead to."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from vllm_triage.knowledge.computed import number
from vllm_triage.knowledge.releases import Version, describe_option, has_option
from vllm_triage.knowledge.spelling import merged
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import replace
from vllm_triage.parsing.facts.collection import RunSetup
from vllm_triage.parsing.facts.command_line import read_option
from vllm_triage.parsing.facts.invocation import Invocation
from vllm_triage.redaction import Redactor
from vllm_triage.report import Change
from vllm_triage.signatures.model import FixRule
from vllm_triage.signatures.templates import value_name

# A name maps to its new value, or to None for removal.
Edits = Mapping[str, Any]

# Within a JSON option's new value, this takes a key out.
DROPPED = object()

_FIRST_JSON_LIMITS = (0, 8, 5)


def remaining(wanted: Edits, rule: FixRule, setup: RunSetup, phase: str | None) -> dict[str, Any] | None:
    """What is left to change; None where the fix can't be made, or is made already."""
    edits = {}
    for name, value in wanted.items():
        has_keys = bool(value)
        value = _without_dropped(merged(current_value(name, setup), value))
        value = None if value == {} and has_keys else value
        if _is_needed(name, value, rule, setup) or (value is None and rule.changes_from):
            edits[name] = value
    edits |= _consequences(edits, setup)
    for name, value in edits.items():
        overriding = table("option_effects")["overridden_by"].get(name, ())
        is_overridden = any(
            current_value(each, setup) for each in overriding if wanted.get(each, True) is not None
        )
        # The check for free memory at start-up reads the utilization, whatever then sizes the cache.
        is_read_anyway = name in rule.lower and phase == "starting-devices"
        is_refused = phase == "configuring" or isinstance(current_value(name, setup), str)
        if value is not None and is_overridden and not is_read_anyway and not is_refused:
            return None
        if setup.values.get("entrypoint") == "offline" and describe_option(name).get("engine") is False:
            return None
        is_for_scripts = (name, value) in table("option_effects")["not_for_servers"].items()
        if is_for_scripts and setup.values.get("entrypoint") == "server":
            return None
    return edits if edits or not wanted else None


def edited(invocation: Invocation, edits: Edits) -> Invocation:
    """The invocation with these edits made."""
    settings = invocation.variables | invocation.options
    for name, value in edits.items():
        if value is None:
            settings = {
                key: kept for key, kept in settings.items() if name not in (key, key.partition(".")[0])
            }
        else:
            settings[name] = value
    return replace(
        invocation,
        model=str(settings.pop("--model")) if "--model" in settings else invocation.model,
        options={name: value for name, value in settings.items() if name[0] == "-"},
        variables={name: value_text(value) for name, value in settings.items() if name[0] != "-"},
    )


def as_change(name: str, value: Any, version: Version, redactor: Redactor) -> Change:
    if value is False and name[0] == "-":
        name, value = f"--no-{name[2:]}", True
    value = in_release_syntax(name, value, version)
    if isinstance(value, list) and describe_option(name).get("kind") == "json":
        value = json.dumps(value)
    return Change(
        action="remove" if value is None else "set",
        kind="option" if name[0] == "-" else "variable",
        name=name,
        value=None if value is None or value is True else redactor.clean(value_text(value)),
    )


def edits_of(changes: Iterable[Change]) -> dict[str, Any]:
    """Read a report's changes back, for `edited`."""
    edits: dict[str, Any] = {}
    for change in changes:
        if change.action == "remove" or change.kind == "variable":
            edits[change.name] = change.value
        else:
            is_list = describe_option(change.name).get("kind") == "list"
            words = [] if change.value is None else change.value.split() if is_list else [change.value]
            flag, value, _ = read_option(change.name, words)
            edits[flag] = value
    return edits


def value_text(value: Any) -> str:
    if isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    return " ".join(map(value_text, value)) if isinstance(value, list) else str(value)


def in_release_syntax(flag: str, value: Any, version: Version) -> Any:
    if (
        flag == "--limit-mm-per-prompt"
        and isinstance(value, dict)
        and version.candidates[-1] < _FIRST_JSON_LIMITS
    ):
        return ",".join(f"{kind}={limit}" for kind, limit in value.items())
    return value


def is_given(name: str, invocation: Invocation) -> bool:
    return any(name in (flag, flag.partition(".")[0]) for flag in invocation.options)


def _without_dropped(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: _without_dropped(item) for key, item in value.items() if item is not DROPPED}


def _consequences(edits: Edits, setup: RunSetup) -> dict[str, Any]:
    """What else must change, for the options to agree with each other."""
    effects = table("option_effects")
    more: dict[str, Any] = {}
    pending = list(edits.items())
    while pending:
        name, value = pending.pop()
        found: dict[str, Any] = {}
        if _turns_off(name, value):
            found = {
                each: None
                for each, needed in effects["needs"].items()
                if name in needed and is_on(each, setup)
            }
            for each, pattern in effects["tied"].get(name, {}).items():
                found |= {each: None} if re.fullmatch(pattern, str(current_value(each, setup))) else {}
            if (user := effects["plugins"].get(name)) and _is_foreign(user, setup):
                found[user] = None
        elif not is_on(name, setup):
            switches = (each for each in effects["needs"].get(name, ()) if _is_off_switch(each, setup))
            found = dict.fromkeys(switches, True)
        found = {each: new for each, new in found.items() if each not in edits and each not in more}
        more |= found
        pending += found.items()
    return more


def _turns_off(name: str, value: Any) -> bool:
    if name[0] != "-" and str(value) == "0":
        return True
    return value is None or value is False or (name.endswith("-parallel-size") and value == 1)


def _is_foreign(name: str, setup: RunSetup) -> bool:
    from vllm_triage.knowledge.accepted import accepted

    takes = accepted(setup.version.candidates[-1], name)
    return is_on(name, setup) and not (takes and current_value(name, setup) in takes.choices)


def is_on(name: str, setup: RunSetup) -> bool:
    return bool(setup.invocation and setup.invocation.options.get(name))


def _is_off_switch(name: str, setup: RunSetup) -> bool:
    exists = all(has_option(release, name) for release in setup.version.candidates)
    return describe_option(name).get("kind") == "switch" and exists and not is_on(name, setup)


def current_value(name: str, setup: RunSetup) -> Any:
    return setup.values.get(value_name(name))


def _is_needed(name: str, value: Any, rule: FixRule, setup: RunSetup) -> bool:
    current, invocation = current_value(name, setup), setup.invocation
    if value is None:
        if (
            name[0] != "-"
            or not invocation
            or not invocation.is_whole
            or invocation.origin == "engine-config"
        ):
            return name[0] != "-" or current is not False
        return is_given(name, invocation)
    now, new = number({name: current}, name), number({name: value}, name)
    if now is not None and new is not None and now >= 0:
        return now > new if name in rule.lower else now < new if name in rule.increase else now != new
    # Python's spelling of a value reads the same, and is what vLLM refused.
    return str(current) != str(value) or (isinstance(value, bool | dict | list) and isinstance(current, str))
