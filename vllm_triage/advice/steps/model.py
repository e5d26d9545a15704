"""What every mechanism that finds a next step takes and gives."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from vllm_triage.causality.assessment import Assessment
from vllm_triage.lazy import dataclass, field
from vllm_triage.parsing.model import Hit
from vllm_triage.signatures.matching import Context
from vllm_triage.signatures.model import Category, FixRule


@dataclass(frozen=True, eq=False)
class Situation:
    """A failure to advise on. `baseline` is a run that worked, where there is one."""

    failure: Assessment
    baseline: Context | None = None


@dataclass(frozen=True, eq=False)
class Step:
    """A fix, still to be checked against the release and the user's command like a signature's.

    Log text goes into `values` and is named by `{placeholders}`, so it is redacted and never interpreted.
    """

    # None for a step that only explains.
    rule: FixRule | None
    values: Mapping[str, Any] = field(default_factory=dict)
    # A sentence for the explanation, and the lines that it rests on.
    reason: str | None = None
    evidence: tuple[Hit, ...] = ()
    # What the step shows a failure to be, where no signature says.
    category: Category | None = None
    # It rests on this very log, and so goes before a signature's tests.
    leads: bool = False
    # It rests on less than a hint's guesses do, and so goes after them.
    trails: bool = False
    # It changes another server, so no change of this one goes beside it.
    is_for_peer: bool = False
