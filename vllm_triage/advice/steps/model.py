"""What every mechanism that finds a next step takes and gives."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from vllm_triage.causality.assessment import Assessment
from vllm_triage.causality.incident import Incident
from vllm_triage.parsing.model import Hit
from vllm_triage.signatures.model import Category, FixRule


@dataclass(frozen=True, eq=False)
class Situation:
    """A failure to advise on. `baseline` is a run that worked, where there is one."""

    failure: Assessment
    baseline: Incident | None = None


@dataclass(frozen=True, eq=False)
class Step:
    """A fix, still to be checked against the release and the user's command like a signature's.

    Log text goes into `values` and is named by `{placeholders}`, so it is redacted and never interpreted.
    """

    rule: FixRule
    values: Mapping[str, Any] = field(default_factory=dict)
    # A sentence for the explanation, and the lines that it rests on.
    reason: str | None = None
    evidence: tuple[Hit, ...] = ()
    # What the step shows a failure to be, where no signature says.
    category: Category | None = None
