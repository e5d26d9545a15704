"""Put a fix whose command vLLM would refuse for another reason after those that it would not."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from vllm_triage.advice.combinations import applies, filled
from vllm_triage.advice.edits import edited, edits_of, is_given
from vllm_triage.knowledge.releases import Release
from vllm_triage.knowledge.spelling import value_at
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import replace
from vllm_triage.parsing.facts.collection import RunSetup
from vllm_triage.parsing.facts.invocation import Invocation
from vllm_triage.report import Fix


def sound_first(fixes: Sequence[Fix], setup: RunSetup) -> list[Fix]:
    invocation = setup.invocation
    # A script may give its parallel sizes in variables, which no log shows.
    if not (invocation and invocation.shows_every_option and setup.values.get("entrypoint") == "server"):
        return list(fixes)
    judged = [(fix, _next_refusal(fix, invocation, setup.version.candidates[-1])) for fix in fixes]
    # Words that only repeat a needed correction are no better than its command.
    takes_up = any(said and _adds_an_option(fix, invocation) for fix, said in judged)
    sound = (
        index
        for index, (fix, said) in enumerate(judged)
        if not said and (fix.changes or (takes_up and fix.basis == "cure"))
    )
    end = max(sound, default=-1) + 1
    judged[:end] = sorted(judged[:end], key=lambda each: bool(each[1]))
    return [_warned(fix, said) if said else fix for fix, said in judged]


def _adds_an_option(fix: Fix, invocation: Invocation) -> bool:
    return any(each.action == "set" and not is_given(each.name, invocation) for each in fix.changes)


def _next_refusal(fix: Fix, before: Invocation, release: Release) -> str | None:
    """What the fix itself brings about. A fault that the command had already is no fault of the fix."""
    if not any(each.kind == "option" for each in fix.changes):
        return None
    old, new = partial(_value, before), partial(_value, edited(before, edits_of(fix.changes)))
    for rule in table("option_rules")["combinations"]:
        if rule.get("fatal", True) and applies(rule, new, release) and not applies(rule, old, release):
            return filled(rule["says"], new)
    return None


def _value(invocation: Invocation, name: str) -> Any:
    return (invocation.variables | invocation.options).get(name, value_at(invocation.options, name))


def _warned(fix: Fix, said: str) -> Fix:
    caveats = [f"This alone is not enough, as vLLM then finds that {said}.", fix.caveat]
    return replace(fix, caveat=" ".join(filter(None, caveats)))
