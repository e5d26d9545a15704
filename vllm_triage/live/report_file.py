"""Write the report to a file, shortened to a limit with its format intact."""

from __future__ import annotations

import os
from collections.abc import Iterator

from vllm_triage.lazy import dataclass, replace
from vllm_triage.live.safe_writer import rendered
from vllm_triage.report import Facts, Finding, Report

TERMINATION_LOG_BYTES = 4096
SMALLEST_LIMIT = 2048


@dataclass(frozen=True)
class ReportFile:
    """Where a copy of the report goes, and the most bytes that it may take."""

    path: str
    limit: int | None = None

    def write(self, report: Report, format_name: str, verbose: bool) -> None:
        is_termination_log = os.path.basename(self.path) == "termination-log"
        limit = self.limit or (TERMINATION_LOG_BYTES if is_termination_log else None)
        data = fitted(report, format_name, verbose, limit)
        # In place, as Kubernetes mounts the file itself.
        with open(self.path, "wb") as file:
            file.write(data)


def fitted(report: Report, format_name: str, verbose: bool, limit: int | None) -> bytes:
    data = b""
    for version in _ever_shorter(report):
        data = rendered(version, format_name, verbose).encode(errors="replace")
        if limit is None or len(data) <= limit:
            return data
    return data[:limit].decode(errors="ignore").encode()


def _ever_shorter(report: Report) -> Iterator[Report]:
    """The cause and the first fix are the last to go."""
    yield report
    notes = (*report.notes, "Shortened to fit; the whole report is on stderr.")
    report = replace(report, fallout=(), other_failures=(), notes=notes)
    yield report
    if root := report.root_cause:
        root = replace(root, evidence=root.evidence[:1], references=(), search_url=None)
        for count in range(len(root.fixes), 1, -1):
            yield replace(report, root_cause=replace(root, fixes=root.fixes[:count]))
        root = replace(root, fixes=root.fixes[:1])
        for length in (1000, 400, 150):
            yield replace(report, root_cause=_clipped(root, length))
        # Half a command would do harm, so it is whole or absent.
        root = replace(root, fixes=tuple(replace(fix, command=None, python=None) for fix in root.fixes))
        yield replace(report, root_cause=_clipped(root, 400))
    for length in (150, 40, 10):
        bare = root and replace(_clipped(root, length), fixes=(), guesses=(), evidence=())
        yield replace(report, root_cause=bare, facts=Facts(), notes=notes[-1:])


def _clipped(root: Finding, length: int) -> Finding:
    def clip(text: str) -> str:
        return text if len(text) <= length else text[: length - 1] + "…"

    return replace(
        root,
        title=clip(root.title),
        explanation=clip(root.explanation),
        message=clip(root.message),
        exception=root.exception and clip(root.exception),
        statement=root.statement and clip(root.statement),
        location=root.location and clip(root.location),
        processes=tuple(map(clip, root.processes[:4])),
        evidence=tuple(replace(each, text=clip(each.text)) for each in root.evidence),
    )
