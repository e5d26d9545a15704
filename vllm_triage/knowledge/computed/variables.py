"""What became of an environment variable that vLLM does not read."""

from __future__ import annotations

from typing import Any

from vllm_triage.knowledge.accepted import accepted, settings
from vllm_triage.knowledge.computed import Results, Values, provides
from vllm_triage.knowledge.nearest import nearest_name
from vllm_triage.knowledge.releases import Release, Version, describe_option, parse_release
from vllm_triage.knowledge.spelling import flag_for


@provides("variable_successor", "variable_changes", "variable_removed_in", "variable_added_in")
def ignored_variable(values: Values, version: Version) -> Results:
    name, release = str(values.get("variable", "")), version.candidates[-1]
    spans = describe_option(name).get("spans", ())
    successor = _option_named_alike(name, release) if spans else _meant_variable(name, release)
    value = values.get(name)
    changes: dict[str, Any] | None = None
    # A key of a JSON option may need others beside it, and another type of value.
    if successor and value is not None and "." not in successor:
        changes = {name: None, successor: value}
    return {
        "variable_successor": successor,
        "variable_changes": changes,
        "variable_removed_in": next((end for _, end in spans if end and parse_release(end) <= release), None),
        "variable_added_in": next((first for first, _ in spans if parse_release(first) > release), None),
    }


def _option_named_alike(name: str, release: Release) -> str | None:
    """Variables that became options mostly kept their names."""
    key, flags = name.removeprefix("VLLM_").lower(), [each for each in settings(release) if each[0] == "-"]
    names = [flag_for(key), *(f"{flag}.{key}" for flag in flags if flag.endswith("-config"))]
    return next((each for each in names if accepted(release, each)), None)


def _meant_variable(name: str, release: Release) -> str | None:
    variables = [each for each in settings(release) if each.startswith("VLLM_")]
    return _option_named_alike(name, release) or nearest_name(name, variables)
