"""Write a check's report for a terminal, as Markdown or as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TextIO

from vllm_triage.evidence.flaws import CHECKER
from vllm_triage.preflight.result import CheckReport
from vllm_triage.render.page import Page, Row, print_rows, width_of
from vllm_triage.report import Finding


def write_check(report: CheckReport, format_name: str, file: TextIO, verbose: bool = False) -> None:
    if format_name == "json":
        file.write(json.dumps(report.to_dict()) + "\n")
    elif format_name == "markdown":
        file.write("\n\n".join(_blocks(report)) + "\n")
    else:
        print_rows(_rows(report, Page(width_of(file), verbose)), file)


def sighting(finding: Finding) -> str:
    """What the check saw, with its place if that is in a file."""
    return (
        finding.message
        if finding.source == CHECKER
        else f"{finding.source}:{finding.line}: {finding.message}"
    )


def _labelled(report: CheckReport) -> list[tuple[str, Finding]]:
    # Problems come last, so that they are the last to scroll away.
    return [
        *(("warning", each) for each in report.warnings),
        *(("problem", each) for each in report.problems),
    ]


def _summary(report: CheckReport) -> str:
    counts = {"problem": len(report.problems), "warning": len(report.warnings)}
    found = " and ".join(f"{count} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count)
    return (found or "no problem found") + (f" for vLLM {report.vllm_version}" if report.vllm_version else "")


def _command_label(report: CheckReport) -> str | None:
    if not report.is_changed:
        return None
    return "corrected" if report.is_corrected else "corrected in part"


def _rows(report: CheckReport, page: Page) -> Iterator[Row]:
    for text in report.unchecked:
        yield from page.wrap(text, "unchecked: ", "dim", "dim", hang=2)
    if report.unchecked:
        yield []
    for label, finding in _labelled(report):
        style = "bold red" if finding.fatal else "bold yellow"
        yield from page.wrap(sighting(finding), f"{label}: ", style, "bold", hang=2)
        yield from page.wrap(finding.explanation, "  ", rows=3)
        yield from page.fixes(
            finding.fixes[: None if page.verbose else 1 if _is_made(finding, report) else 2]
        )
        yield []
    yield [(_summary(report), "bold" if report.problems else "bold green")]
    if heading := _command_label(report):
        yield [(f"{heading}: ", "green"), ("$ ", "dim"), (report.command, "bold cyan")]


def _is_made(finding: Finding, report: CheckReport) -> bool:
    """Whether the corrected command holds its first fix, so that no other is needed."""
    return any(change in report.changes for fix in finding.fixes[:1] for change in fix.changes)


def _blocks(report: CheckReport) -> Iterator[str]:
    from vllm_triage.render.markdown import fenced, fix_list, prose

    yield f"### {prose(_summary(report)[:1].upper() + _summary(report)[1:])}"
    for label, finding in reversed(_labelled(report)):
        yield f"**{label.capitalize()}:** {prose(finding.title)}"
        yield fenced(sighting(finding))
        yield from filter(None, [prose(finding.explanation), fix_list(finding.fixes)])
    yield from (f"**Unchecked:** {prose(text)}" for text in report.unchecked)
    if heading := _command_label(report):
        yield f"**{heading.capitalize()}:**"
        yield fenced(report.command, "sh")
