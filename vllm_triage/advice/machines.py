"""Where `pip install --upgrade vllm` would do harm: on an outgrown machine, or over the user's own build."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from vllm_triage.knowledge.releases import Release, Version, parse_release
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple
from vllm_triage.signatures.model import Conditional
from vllm_triage.signatures.templates import conditions_hold


class Outgrown(NamedTuple):
    """The first such release. `needs` is None where nothing brings the machine up to it."""

    since: Release
    needs: str | None


def outgrown(values: Mapping[str, Any], version: Version) -> Outgrown | None:
    if values.get("platform") not in (None, "cuda"):
        return None
    if values.get("gpu_name"):
        from vllm_triage.knowledge.computed.packages import gpu_generation

        values = {**values, **gpu_generation(values, version)}
    for row in table("machines")["outgrown"]:
        if conditions_hold(Conditional(when=row["when"]), values):
            return Outgrown(parse_release(row["since"]), row.get("needs"))
    return None


def is_own_build(values: Mapping[str, Any]) -> bool:
    """pip would replace it, and any changes in it, without a word."""
    return "dev" in str(values.get("vllm_version"))
