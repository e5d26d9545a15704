"""Which commands may be started. It judges whole commands, so it does not matter who proposed a change."""

from __future__ import annotations

import difflib
import os
from collections.abc import Iterable
from fnmatch import fnmatchcase

from vllm_triage.knowledge.releases import describe_option, known_flags
from vllm_triage.knowledge.tables import table
from vllm_triage.redaction import is_secret_name
from vllm_triage.trials.variant import Variant

_ALIKE = 0.8


def matches(patterns: Iterable[str], name: str, value: str | None = None) -> bool:
    return any(
        fnmatchcase((f"{name}={value or ''}" if "=" in each else name).lower(), each.lower())
        for each in patterns
    )


def refusal(variant: Variant) -> str | None:
    """Why such a command can't be tried safely."""
    rules, command = table("trials"), variant.command
    before_vllm = variant.arguments[
        : variant.arguments.index(command.launch.executable or variant.arguments[0])
    ]
    if not command.is_local or "setsid" in map(os.path.basename, before_vllm):
        return (
            "it starts vLLM through a program that may take it out of reach; "
            "run `fix` where vLLM itself runs, such as inside the container"
        )
    if variant.arguments[0].startswith("-"):
        return "of the options of `env`, only `-u NAME` can be rewritten"
    for reason, patterns in rules["refused"].items():
        if any(matches(patterns, *each) for each in variant.settings.items()):
            return str(reason)
    for local, whole in rules["local_share"].items():
        if type(count := command.value(local)) is int and count < (command.count(whole) or 1):
            return f"`{local}` leaves some ranks to other nodes"
    if "--port" in variant.options and not 0 < (command.count("--port") or 0) < 2**16:
        return "`--port` is no port, and `fix` never changes that"
    return None


def objection(given: Variant, variant: Variant) -> str | None:
    """Why the user's command may not be turned into this one."""
    old, new = given.settings, variant.settings
    for name in {**old, **new}:
        if old.get(name) != new.get(name) and (reason := _objection(name, old.get(name), new.get(name))):
            return reason
    return refusal(variant) and "it starts no server that it can't watch and end"


def _objection(name: str, old: str | None, new: str | None) -> str | None:
    rules, meant = table("trials"), _meant(name)
    for what, patterns in rules["fixed"].items():
        if any(matches(patterns, each, value) for each in meant for value in (old, new)):
            return f"it never changes {what}"
    if "." not in name and is_secret_name(name):
        return "it never changes a key"
    variables = [*table("host")["relevant_variables"], *rules["other_variables"]]
    for what, patterns in rules["never_set"].items():
        if new is not None and any(matches(patterns, each, new) for each in meant):
            return f"it never sets {what}"
    if name[0] != "-" and not matches(variables, name):
        return "it changes only variables of vLLM and its libraries"
    return None


def _meant(name: str) -> list[str]:
    """Dropping a mistyped `--hots 127.0.0.1` would open the server as surely as dropping `--host`."""
    if name[0] != "-" or describe_option(name):
        return [name]
    flags = list(known_flags())
    return [
        name,
        *(flag for flag in flags if flag.startswith(name)),
        *difflib.get_close_matches(name, flags, n=2, cutoff=_ALIKE),
    ]
