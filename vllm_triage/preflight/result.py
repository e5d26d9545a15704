"""What a check of a command found. docs/check.md describes each field."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from vllm_triage.report import SCHEMA_VERSION, Change, Finding


@dataclass(frozen=True, kw_only=True)
class CheckReport:
    """A problem is sure to stop the start. A warning may, or shows something that will not work as meant."""

    vllm_version: str | None
    problems: tuple[Finding, ...]
    warnings: tuple[Finding, ...]
    unchecked: tuple[str, ...]
    # The certain corrections, and the command with them made, for a shell and without secrets.
    changes: tuple[Change, ...]
    command: str
    is_changed: bool
    # Whether that command has no problem left.
    is_corrected: bool
    # The same command as words to run, with its secrets. No output holds them.
    words: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        data = {name: value for name, value in asdict(self).items() if name != "words"}
        return {"schema_version": SCHEMA_VERSION, **data}
