"""The rules of `option_rules.yaml`, held against any command."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

from vllm_triage.knowledge.releases import Release, in_range
from vllm_triage.signatures.model import Conditional
from vllm_triage.signatures.templates import conditions_hold, value_name

Rule = Mapping[str, Any]
# A command's value of a flag, a dotted key of a JSON option, or a variable.
Lookup = Callable[[str], Any]

_COMPARISONS = {"less": operator.lt, "not_less": operator.ge, "indivisible": operator.mod}


def applies(rule: Rule, value: Lookup, release: Release) -> bool:
    conditions = Conditional(when=rule["when"], unless=rule.get("unless", {}))
    values = {value_name(name): value(name) for name in [*conditions.when, *conditions.unless]}
    if not in_range(release, rule.get("versions")) or not conditions_hold(conditions, values):
        return False
    comparison = next((name for name in _COMPARISONS if name in rule), None)
    if not comparison:
        return True
    sizes = [value(name) for name in rule[comparison]]
    return all(type(each) is int and each > 0 for each in sizes) and bool(_COMPARISONS[comparison](*sizes))


def filled(template: str, value: Lookup) -> str:
    return re.sub(r"\{(--[\w.-]+)\}", lambda found: str(value(found[1])), template)
