"""Options that clash or need another, by the rules in `option_rules.yaml`."""

from __future__ import annotations

from vllm_triage.advice.combinations import applies, filled
from vllm_triage.knowledge.tables import table
from vllm_triage.preflight.command import Command, Results
from vllm_triage.preflight.flaws import Flaw


def flaws(command: Command) -> Results:
    for rule in table("option_rules")["combinations"] if not command.gap else ():
        if applies(rule, command.value, command.target.release):
            yield Flaw(
                text=filled(rule["says"], command.value),
                is_fatal=command.target.is_exact and rule.get("fatal", True),
                error=filled(rule["error"], command.value) if "error" in rule else None,
                exception="ValueError",
                kind="value" if "takes" in rule else "combination",
                setting=next(iter(rule["when"])).partition(".")[0],
                given=filled(rule["says"], command.value),
                wanted=filled(rule["takes"], command.value) if "takes" in rule else rule.get("needs"),
                is_first_fix_certain=rule.get("certain", False),
                edits=rule.get("set", {}),
            )
