"""What `fix` found. docs/fix.md describes each field. No secret is in any of them."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from vllm_triage.report import SCHEMA_VERSION, Change, Facts, Finding, Fix

AttemptOutcome = Literal["worked", "failed", "stalled", "unasked", "port-taken", "interrupted"]
StopReason = Literal[
    "works",
    "out-of-tries",
    "out-of-ideas",
    "beyond-options",
    "unasked",
    "port-taken",
    "survivors",
    "interrupted",
    "fault",
    "dry-run",
]


@dataclass(frozen=True, kw_only=True)
class WeighedChange(Change):
    """A change in the working command. A `workaround` avoids a bug, or a failure of unknown cause."""

    basis: Literal["cure", "workaround"]
    cost: str | None = None
    # The title of the failure that it got past.
    failure: str | None = None


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """One start. Its `changes` are to the command as it was given."""

    number: int
    changes: tuple[Change, ...]
    command: str
    outcome: AttemptOutcome
    summary: str
    seconds: int
    log: str
    root_cause: Finding | None = None


@dataclass(frozen=True, kw_only=True)
class LeftStep:
    """A fix that may well help, and that only the user may decide on."""

    fix: Fix
    reason: str
    failure: str


@dataclass(frozen=True, kw_only=True)
class Outline:
    """What a search would do."""

    corrections: tuple[Change, ...]
    first_command: str
    # In the order of suspicion; each entry is dropped as one.
    suspects: tuple[tuple[str, ...], ...]
    kept: tuple[str, ...]
    test: str
    max_tries: int


@dataclass(frozen=True, kw_only=True)
class FixReport:
    """`command` was seen to work. `failure` is the one that was worked around, or that is left."""

    cured: bool
    stopped_by: StopReason
    changes: tuple[WeighedChange, ...] = ()
    command: str | None = None
    attempts: tuple[Attempt, ...] = ()
    failure: Finding | None = None
    failing_command: str | None = None
    # Where none worked: the changed command that got as far as `failure`.
    furthest_command: str | None = None
    left_to_you: tuple[LeftStep, ...] = ()
    notes: tuple[str, ...] = ()
    facts: Facts = field(default_factory=Facts)
    logs: str | None = None
    plan: Outline | None = None

    def to_dict(self) -> dict[str, Any]:
        return {"schema_version": SCHEMA_VERSION, **asdict(self)}
