"""Fit the edits of built-in advice to the model, the keys of JSON options, and what vLLM derives."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from vllm_triage.advice.edits import Edits, current_value, is_on
from vllm_triage.knowledge.releases import Release, in_range
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.facts.collection import RunSetup


def for_the_model(wanted: Edits, setup: RunSetup) -> Edits:
    """Less what this architecture can't use. Sizes that go with pipeline stages are wrong without them."""
    for_experts = {name for name in table("option_effects")["for_experts"] if wanted.get(name)}
    has_stages = wanted.get("--pipeline-parallel-size") not in (None, 1)
    if not (for_experts or has_stages):
        return wanted
    from vllm_triage.knowledge.computed.models import is_surely

    architecture = str(setup.values.get("architecture"))
    if has_stages and is_surely("unstaged", architecture, setup.version):
        return {}
    useless = for_experts if is_surely("dense", architecture, setup.version) else ()
    return {name: new for name, new in wanted.items() if name not in useless}


def with_the_derived(made: Edits, setup: RunSetup) -> dict[str, Any]:
    """An option that vLLM took from another goes when that one changes, and to drop it alone does nothing."""
    edits = dict(made)
    for name, source in _derived(setup):
        if source in edits:
            edits.setdefault(name, None)
        elif edits.get(name, True) is None:
            del edits[name]
    return edits


def with_their_keys(releases: list[Release], edits: Edits, setup: RunSetup) -> list[Release]:
    """Those whose JSON options take the keys that the edits add."""
    for name, value in edits.items():
        if isinstance(value, dict):
            given = current_value(name, setup)
            releases = _taking(
                releases, name, set(value).difference(given if isinstance(given, dict) else ())
            )
    return releases


def _derived(setup: RunSetup) -> Iterator[tuple[str, str]]:
    """Each option that has the value which vLLM would give it, with the option that it takes that from."""
    for name, row in table("option_effects")["derived"].items():
        is_equal = is_on(name, setup) and current_value(name, setup) == current_value(row["from"], setup)
        if is_equal and in_range(setup.version.candidates[-1], row["versions"]):
            yield name, row["from"]


def _taking(releases: list[Release], option: str, keys: set[str]) -> list[Release]:
    """Where the table has no keys for a release, the next one that it has them for decides."""
    from vllm_triage.knowledge.accepted import accepted

    kept, is_taken = [], True
    for release in reversed(releases):
        if keys and (takes := accepted(release, option)) and takes.fields:
            is_taken = keys <= set(takes.fields)
        kept += [release] if is_taken else []
    return kept[::-1]
