"""vLLM logs a config object with every field. This finds the keys that the user wrote."""

from __future__ import annotations

import json
from typing import Any

from vllm_triage.knowledge.releases import Version, default_as_json, in_range, known_releases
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
        if key[:1] != "_" and not _is_filled_in(name, key, dumped, version)
    }
    chosen = {key: item for key, item in written.items() if _is_chosen(f"{name}.{key}", item, version)}
    if chosen or default_as_json(version.candidates[-1], name) != "null":
        return chosen
    # An object that is off unless given turns its feature on, even with every key at its default.
    return next(({key: item} for key, item in written.items() if item not in _BLANKS), {})


def _is_filled_in(name: str, key: str, dumped: dict[str, Any], version: Version) -> bool:
    known = table("dumped_configs")
    source = known["copied"].get(f"{name}.{key}")
    is_copy = source is not None and dumped.get(source) == dumped[key]
    is_added = any(
        row["keys"].items() <= dumped.items() and in_range(version.candidates[0], row.get("versions"))
        for row in known["added"]
        if row["option"] == name and key in row["keys"]
    )
    return is_copy or is_added or key in known["generated"]


def _is_chosen(name: str, value: Any, version: Version) -> bool:
    releases = list(version.candidates)
    # A development build is named after the last tag, and may be near the next release.
    if len(releases) > 1:
        releases += [each for each in known_releases() if each > releases[-1]][:1]
    defaults = [json.loads(text) for each in releases if (text := default_as_json(each, name))]
    if value == []:  # An empty list often turns off what the default leaves to vLLM.
        return bool(defaults) and all(each is None for each in defaults)
    if value in _BLANKS:
        return value is None and bool(defaults) and all(each not in _BLANKS for each in defaults)
    return not defaults or any(each != value for each in defaults)
