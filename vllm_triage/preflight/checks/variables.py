"""`VLLM_*` variables that the release does not read, or can't."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from vllm_triage.host.environment import relevant_variables
from vllm_triage.knowledge.accepted import Accepted, accepted
from vllm_triage.knowledge.nearest import as_switch
from vllm_triage.knowledge.releases import describe_option, format_release
from vllm_triage.preflight import conversion
from vllm_triage.preflight.checks.values import refused_value, unlisted, with_limits
from vllm_triage.preflight.command import Command, Results
from vllm_triage.preflight.flaws import Flaw


def flaws(command: Command) -> Results:
    for name, value in relevant_variables(command.launch.variables).items():
        if not name.startswith("VLLM_") or name.startswith("VLLM_TRIAGE_"):
            continue
        if takes := accepted(command.target.release, name):
            yield from _value_flaws(name, value, with_limits(name, takes), command)
        else:
            yield from _unread(name, command)


def _unread(name: str, command: Command) -> Iterator[Flaw]:
    target = command.target
    # Plugins name their own variables alike.
    if describe_option(name) or not (target.installation and target.installation.plugins):
        text = f"{name} is no variable of vLLM {format_release(target.release)}"
        yield Flaw(text=text, is_fatal=False, warning=f"Unknown vLLM environment variable detected: {name}")


def _value_flaws(name: str, value: str, takes: Accepted, command: Command) -> Iterator[Flaw]:
    target = command.target
    # Earlier releases read a variable only when they came to need it.
    is_fatal = target.is_exact and target.does("reads_all_variables")
    switch = as_switch(value)
    if takes.registry:
        yield from (replace(each, is_fatal=False) for each in unlisted(name, value, takes, command))
    elif takes.types == ("bool",):
        if switch and not conversion.is_listed(value.strip(), takes):
            on = "1" if "1" in takes.choices else takes.choices[0]
            text = f"{name}={value} counts as off"
            yield Flaw(
                text=text,
                is_fatal=False,
                kind="ignored",
                setting=f"{name}={value}",
                wanted=f"{name}={on}",
                edits={name: on},
            )
    elif takes.choices:
        items = (
            [each.strip() for each in value.split(",") if each.strip()] if "list" in takes.types else [value]
        )
        if not all(conversion.is_listed(each, takes) for each in items):
            yield refused_value(name, value, takes, is_fatal)
    elif not _converts(value, takes):
        flaw = refused_value(name, value, takes, is_fatal)
        if name == "VLLM_PORT" and "://" in value:
            error = (
                f"VLLM_PORT '{value}' appears to be a URI. This may be caused by a Kubernetes service "
                "discovery issue"
            )
            yield replace(
                flaw, is_fatal=target.is_exact, error=error, exception="ValueError", edits={name: None}
            )
        elif "bool" in takes.types:
            yield replace(flaw, wanted="1 or 0", edits={} if switch is None else {name: str(int(switch))})
        else:
            yield flaw


def _converts(value: str, takes: Accepted) -> bool:
    try:
        conversion.converted(value, takes)
    except ValueError:
        return False
    return True
