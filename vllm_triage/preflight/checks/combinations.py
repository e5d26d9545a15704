"""Options that clash or need another, by the rules in `option_rules.yaml`."""

from __future__ import annotations

import operator
import re
from collections.abc import Mapping
from typing import Any

from vllm_triage.knowledge.releases import in_range
from vllm_triage.knowledge.tables import table
from vllm_triage.preflight.command import Command, Results
from vllm_triage.preflight.flaws import Flaw
from vllm_triage.signatures.model import Conditional
from vllm_triage.signatures.templates import conditions_hold, value_name

_PLACEHOLDER = re.compile(r"\{(--[\w.-]+)\}")
_COMPARISONS = {"less": operator.lt, "not_less": operator.ge, "indivisible": operator.mod}


def flaws(command: Command) -> Results:
    for rule in table("option_rules")["combinations"] if not command.gap else ():
        if applies(rule, command):
            yield Flaw(
                text=_filled(rule["says"], command),
                is_fatal=command.target.is_exact and rule.get("fatal", True),
                error=_filled(rule["error"], command) if "error" in rule else None,
                exception="ValueError",
                kind="value" if "takes" in rule else "combination",
                setting=next(iter(rule["when"])).partition(".")[0],
                given=_filled(rule["says"], command),
                wanted=_filled(rule["takes"], command) if "takes" in rule else rule.get("needs"),
                is_first_fix_certain=rule.get("certain", False),
                edits=rule.get("set", {}),
            )


def applies(rule: Mapping[str, Any], command: Command) -> bool:
    conditions = Conditional(when=rule["when"], unless=rule.get("unless", {}))
    values = {value_name(name): command.value(name) for name in [*conditions.when, *conditions.unless]}
    if not in_range(command.target.release, rule.get("versions")) or not conditions_hold(conditions, values):
        return False
    comparison = next((name for name in _COMPARISONS if name in rule), None)
    if not comparison:
        return True
    first, second = map(command.count, rule[comparison])
    return bool(first and second and _COMPARISONS[comparison](first, second))


def _filled(template: str, command: Command) -> str:
    return _PLACEHOLDER.sub(lambda found: str(command.value(found[1])), template)
