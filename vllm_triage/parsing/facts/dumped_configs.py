"""vLLM logs a config object with every field. This finds the keys that the user wrote."""

from __future__ import annotations

import json
from typing import Any

from vllm_triage.knowledge.releases import Release, Version, describe_option, in_spans, key_default
from vllm_triage.knowledge.tables import table

_BLANKS: tuple[Any, ...] = (None, "", [], {})


def given_keys(name: str, dumped: Any, version: Version) -> Any:
    """`name` is the option, with the keys that lead to this value."""
    if isinstance(dumped, list):
        return [given_keys(name, each, version) for each in dumped]
    if not isinstance(dumped, dict):
        return dumped
    written = {
        key: given_keys(f"{name}.{key}", item, version)
        for key, item in dumped.items()
        if key[:1] != "_" and not _is_filled_in(name, key, dumped)
    }
    chosen = {key: item for key, item in written.items() if _is_chosen(f"{name}.{key}", item, version)}
    if chosen or not _is_off_unless_given(name, version.candidates[-1]):
        return chosen
    return next(({key: item} for key, item in written.items() if item not in _BLANKS), {})


def _is_off_unless_given(name: str, release: Release) -> bool:
    """Such an object turns its feature on, even with every key at its default."""
    if "." in name:
        return key_default(release, name) == "null"
    return in_spans(release, describe_option(name).get("defaults", {}).get("null", ()))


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
