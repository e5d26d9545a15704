"""vLLM logs a config object with every field. This finds the keys that the user wrote."""

from __future__ import annotations

import json
from typing import Any

from vllm_triage.knowledge.releases import Version, describe_option, in_spans, key_default
from vllm_triage.knowledge.tables import table

_BLANKS: tuple[Any, ...] = (None, "", [], {})


def given_keys(name: str, dumped: Any, version: Version) -> Any:
    """`name` is the option, with the keys that lead to this value."""
    kept = _chosen(name, dumped, version)
    off_unless_given = describe_option(name).get("defaults", {}).get("null", ())
    if kept == {} and "." not in name and in_spans(version.candidates[-1], off_unless_given):
        return next(({key: item} for key, item in dumped.items() if item not in _BLANKS), kept)
    return kept


def _chosen(name: str, dumped: Any, version: Version) -> Any:
    if isinstance(dumped, list):
        return [_chosen(name, each, version) for each in dumped]
    if not isinstance(dumped, dict):
        return dumped
    kept = {
        key: _chosen(f"{name}.{key}", item, version)
        for key, item in dumped.items()
        if key[:1] != "_" and not _is_filled_in(name, key, dumped)
    }
    return {key: item for key, item in kept.items() if _is_chosen(f"{name}.{key}", item, version)}


def _is_filled_in(name: str, key: str, dumped: dict[str, Any]) -> bool:
    known = table("dumped_configs")
    source = known["copied"].get(f"{name}.{key}")
    is_copy = source is not None and dumped.get(source) == dumped[key]
    return is_copy or key in known["generated"] or known["added"].get(f"{name}.{key}", ...) == dumped[key]


def _is_chosen(name: str, value: Any, version: Version) -> bool:
    defaults = [json.loads(text) for each in version.candidates if (text := key_default(each, name))]
    if value == []:  # An empty list often turns off what the default leaves to vLLM.
        return bool(defaults) and all(each is None for each in defaults)
    if value in _BLANKS:
        return value is None and bool(defaults) and all(each not in _BLANKS for each in defaults)
    return not defaults or any(each != value for each in defaults)
