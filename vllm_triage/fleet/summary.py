"""What became of each log, and the groups that they form."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vllm_triage.report import SCHEMA_VERSION, Report

_VERDICT_ORDER = ("diagnosed", "located", "masked")


class Triaged(NamedTuple):
    """A log and its report. A foreign log shows an error, and nothing of vLLM."""

    file: str
    report: Report
    is_foreign: bool = False


class Unreadable(NamedTuple):
    """A file that gave no report."""

    file: str
    reason: str


Outcome = Triaged | Unreadable


@dataclass
class Group:
    """The logs with one fingerprint. Only the example's report is kept."""

    example: Triaged
    files: list[str] = field(default_factory=list)
    seen_versions: set[str] = field(default_factory=set)

    @property
    def versions(self) -> list[str]:
        return sorted(self.seen_versions, key=lambda text: [part.zfill(8) for part in text.split(".")])

    @property
    def category(self) -> str:
        """`stalled` or `masked`, or else the root cause's category, or `unknown`."""
        report, root = self.example.report, self.example.report.root_cause
        if root and root.stall:
            return "stalled"
        return "masked" if report.verdict == "masked" else (root.category if root else None) or "unknown"

    def add(self, log: Triaged) -> None:
        self.files.append(log.file)
        if version := log.report.facts.vllm_version:
            self.seen_versions.add(version)
        self.example = min(self.example, log, key=_unfitness_as_example)

    def to_dict(self) -> dict[str, Any]:
        report = self.example.report.to_dict()
        root = report["root_cause"]
        return {
            "fingerprint": root["fingerprint"],
            "count": len(self.files),
            "verdict": report["verdict"],
            **{name: root[name] for name in ("signature", "category", "title")},
            "versions": self.versions,
            "example": self.example.file,
            "root_cause": root,
            "files": sorted(self.files),
        }


class Summary:
    """The same whatever the order in which outcomes are added."""

    def __init__(self) -> None:
        self.no_failure: list[str] = []
        # Two kinds of those: starts that never became ready, and other programs' logs.
        self.unfinished: list[str] = []
        self.not_vllm: list[str] = []
        self.unreadable: list[Unreadable] = []
        self._groups: dict[str, Group] = {}

    @property
    def groups(self) -> list[Group]:
        """The largest first."""
        return sorted(
            self._groups.values(),
            key=lambda group: (
                -len(group.files),
                _VERDICT_ORDER.index(group.example.report.verdict),
                group.example.file,
            ),
        )

    @property
    def categories(self) -> list[tuple[str, int]]:
        """How many logs failed in each category, the largest first."""
        counts: Counter[str] = Counter()
        for group in self.groups:
            counts[group.category] += len(group.files)
        return counts.most_common()

    @property
    def failed(self) -> int:
        return sum(len(group.files) for group in self._groups.values())

    @property
    def total(self) -> int:
        return self.failed + len(self.no_failure) + len(self.unreadable)

    def add(self, outcome: Outcome) -> None:
        if isinstance(outcome, Unreadable):
            self.unreadable.append(outcome)
        elif (root := outcome.report.root_cause) and not outcome.is_foreign:
            self._groups.setdefault(root.fingerprint, Group(outcome)).add(outcome)
        else:
            self.no_failure.append(outcome.file)
            self.unfinished += [outcome.file] if outcome.report.unfinished else []
            self.not_vllm += [outcome.file] if outcome.is_foreign else []

    def to_dict(self) -> dict[str, Any]:
        return {
            "schema_version": SCHEMA_VERSION,
            "total": self.total,
            "groups": [group.to_dict() for group in self.groups],
            "categories": dict(self.categories),
            "no_failure": sorted(self.no_failure),
            "unfinished": sorted(self.unfinished),
            "not_vllm": sorted(self.not_vllm),
            "unreadable": [each._asdict() for each in sorted(self.unreadable)],
        }


def _unfitness_as_example(log: Triaged) -> tuple[bool, bool, str]:
    """Advice is at its best where the log gives the version and the command."""
    fixes = log.report.root_cause.fixes if log.report.root_cause else ()
    return not log.report.facts.vllm_version, not any(fix.command for fix in fixes), log.file
