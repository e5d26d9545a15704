"""Fill `{name}` placeholders and test conditions. Nothing in a signature is ever evaluated."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from vllm_triage import lazy
from vllm_triage.knowledge.releases import COMPARISONS
from vllm_triage.knowledge.spelling import name_for
from vllm_triage.signatures import patterns
from vllm_triage.signatures.model import Conditional

Values = Mapping[str, Any]

_PLACEHOLDER = lazy.pattern(r"(?<!\$)\{([A-Za-z_]\w*)\}")
_COMPARISON = lazy.pattern(r"(>=|<=|>|<) ?(-?\d+(?:\.\d+)*)")
_NUMBERS = lazy.pattern(r"-?\d{1,18}(?:\.\d{1,18})*")


def placeholders(template: str) -> list[str]:
    return _PLACEHOLDER.findall(template)


def fill(template: str, values: Values, write: Callable[[Any], str]) -> str | None:
    """None where a placeholder has no value."""
    if any(values.get(name) is None for name in placeholders(template)):
        return None
    return _PLACEHOLDER.sub(lambda match: write(values[match[1]]), template)


def value_name(key: str) -> str:
    """A condition may name an option by its flag."""
    return name_for(key) if key.startswith("--") else key


def conditions_hold(rule: Conditional, values: Values) -> bool:
    def holds(key: str, wanted: Any) -> bool:
        return _holds(key, values.get(value_name(key)), wanted)

    return all(holds(*item) for item in rule.when.items()) and not any(
        holds(*item) for item in rule.unless.items()
    )


def _holds(key: str, actual: Any, wanted: Any) -> bool:
    if isinstance(wanted, list):
        return any(_holds(key, actual, each) for each in wanted)
    is_set = actual is not None and actual is not False
    if wanted in ("set", "unset"):
        return is_set if wanted == "set" else not is_set
    if actual is None:
        return False
    if isinstance(wanted, str) and wanted.startswith("~"):
        return patterns.search(wanted[1:], str(actual)) is not None
    if isinstance(wanted, str) and (comparison := _COMPARISON.fullmatch(wanted)):
        number = _NUMBERS.match(str(actual))
        is_version = key.endswith("_version")
        return bool(
            number
            and COMPARISONS[comparison[1]](
                _ordered(number[0], is_version), _ordered(comparison[2], is_version)
            )
        )
    return str(actual).lower() == str(wanted).lower()


def _ordered(text: str, is_version: bool) -> tuple[float, ...]:
    parts = text.split(".")
    if is_version:
        return tuple(map(int, [*parts, "0", "0", "0"][:4]))
    return (float(".".join(parts[:2])),)
