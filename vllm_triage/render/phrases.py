"""Short phrases that the text and Markdown reports share."""

from __future__ import annotations

import json
import shlex
from collections.abc import Sequence

from vllm_triage.advice.wording import PHASES
from vllm_triage.knowledge.releases import describe_option
from vllm_triage.knowledge.spelling import name_for, scalar
from vllm_triage.parsing.tokenizer.records import UNNAMED
from vllm_triage.report import OBSERVER, Change, Difference, Evidence, Finding, Fix, Report

_MOST_NAMED_PROCESSES = 2


def no_failure_title(report: Report) -> str:
    if report.unfinished:
        return (
            "no failure found, but vLLM "
            + ("was stopped before it was" if report.ending == "stopped" else "never became")
            + " ready"
        )
    return "no failure found" + ("; vLLM was stopped on purpose" if report.ending == "stopped" else "")


def advice_label(report: Report, fixes: Sequence[Fix]) -> str:
    if report.root_cause is None:
        return "if it makes no progress"
    if report.verdict == "masked":
        return "to reveal it"
    # A report that was saved without `basis` goes by its verdict.
    is_cure = any(fix.basis == "cure" or (not fix.basis and report.verdict == "diagnosed") for fix in fixes)
    return "fix" if is_cure else "to narrow it down"


def test_mark(fix: Fix, among: Sequence[Fix]) -> str:
    """Only beside a cure does a test need to be told apart."""
    return "(test) " if fix.basis == "test" and any(each.basis == "cure" for each in among) else ""


def others(report: Report) -> list[Finding]:
    """The other failures that no warning shows already."""
    warned = {each.fingerprint for each in report.warnings}
    return [each for each in report.other_failures if each.fingerprint not in warned]


def difference(each: Difference) -> str:
    path = " (on the failing path)" if each.on_failing_path else ""
    absent = "not set" if each.kind in ("option", "variable") else "none"
    before, after = (absent if side is None else side for side in (each.before, each.after))
    return f"{each.name}: {before} → {after}{path}"


def who(finding: Finding) -> str:
    names = finding.processes or (UNNAMED,)
    if len(names) > _MOST_NAMED_PROCESSES:
        return f"{names[0]} and {len(names) - 1} more"
    host, _, _ = names[0].rpartition("/")
    return " and ".join([names[0], *(name.removeprefix(f"{host}/") for name in names[1:])])


def place(item: Finding | Evidence, with_source: bool) -> str:
    if item.source == OBSERVER:
        return "not in the log"
    return f"{item.source}:{item.line}" if with_source and item.source else f"line {item.line}"


def has_many_sources(report: Report) -> bool:
    findings = [
        *filter(None, [report.root_cause, report.unfinished]),
        *report.fallout,
        *report.other_failures,
        *report.warnings,
    ]
    return len({each.source for finding in findings for each in finding.evidence}) > 1


def when(finding: Finding) -> str:
    seconds = finding.stall.seconds if finding.stall else None
    return ", ".join(
        filter(None, [PHASES.get(finding.phase or ""), f"for {duration(seconds)}" if seconds else None])
    )


def duration(seconds: int) -> str:
    if seconds < 120:
        return f"{seconds} s"
    return f"{seconds // 60} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"


def said(finding: Finding) -> str:
    """The failure as Python would print it."""
    return ": ".join(filter(None, [finding.exception, finding.message]))


def supporting(finding: Finding) -> list[Evidence]:
    """The evidence that the message and statement don't already show."""
    start = finding.message.partition("\n")[0][:80]
    return [
        each
        for each in finding.evidence
        if each.text != finding.statement and each.line != finding.line and not (start and start in each.text)
    ]


def fallout_steps(report: Report) -> list[Finding]:
    """The first reaction of each process, in order."""
    first: dict[tuple[str, ...], Finding] = {}
    for finding in report.fallout:
        first.setdefault(finding.processes, finding)
    return list(first.values())


def is_of_a_script(report: Report) -> bool:
    return report.facts.entrypoint == "offline"


def changes(fix: Fix, for_script: bool = False) -> str:
    """Such as `set --max-model-len 4096; remove --task`, or for a script `set max_model_len=4096`."""
    parts = []
    for action in ("set", "remove"):
        if words := [_change(each, for_script) for each in fix.changes if each.action == action]:
            parts.append(f"{action} {' '.join(words)}")
    return "; ".join(parts)


def _argument(change: Change) -> str:
    """As `LLM(...)` takes it."""
    name, value = name_for(change.name.replace("--no-", "--")), change.value
    if change.action == "remove":
        return name
    if value is None:
        return f"{name}={not change.name.startswith('--no-')}"
    if describe_option(change.name).get("kind") == "list":
        return f"{name}={[*map(scalar, value.split())]}"
    try:
        return f"{name}={json.loads(value)!r}"
    except (ValueError, RecursionError):
        return f"{name}={value!r}"


def _change(change: Change, for_script: bool) -> str:
    if for_script and change.kind == "option":
        return _argument(change)
    if change.value is None:
        return change.name
    return f"{change.name}{'=' if change.kind == 'variable' else ' '}{shlex.quote(change.value)}"
