"""After a start has failed, add what the checks know to its report."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from vllm_triage.advice.fixes import distinct
from vllm_triage.errors import InputError
from vllm_triage.evidence.flaws import CHECKER
from vllm_triage.host.machine import Machine, PortState
from vllm_triage.preflight.checking import check
from vllm_triage.preflight.output import sighting
from vllm_triage.report import OBSERVER, Finding, Report
from vllm_triage.signatures.catalogue import Catalogue

_FLAG = re.compile(r"--[\w-]+")


class _MachineAfterwards(Machine):
    """What is left of the failed start may still hold the port."""

    def port_state(self, host: str, port: int) -> PortState:
        return "unknown"


def with_checks(
    report: Report, words: Sequence[str], environment: Mapping[str, str], catalogue: Catalogue | None = None
) -> Report:
    """The report as it was, unless it is of a failed start and the command has a problem."""
    root = report.root_cause
    if root is None or root.stall or report.ending != "crashed" or root.phase == "serving":
        return report
    try:
        problems = check(
            words, environment=environment, catalogue=catalogue, machine=_MachineAfterwards()
        ).problems
    except InputError:
        return report
    is_explained = report.verdict == "diagnosed"
    related = [each for each in problems if not is_explained or each.signature == root.signature]
    others = (
        f"This will stop the start as well: {sighting(each)}." for each in problems if each not in related
    )
    root = _supported(root, related, is_explained) if related else root
    return replace(report, root_cause=root, notes=(*report.notes, *others))


def _supported(root: Finding, problems: list[Finding], is_explained: bool) -> Finding:
    seen = f"A check of the command finds: {'; '.join(map(sighting, problems))}."
    # The report may have traced the error to the same option by itself.
    named = {flag for fix in root.fixes[:1] for flag in _FLAG.findall(fix.summary)}
    fixes = [
        fix for each in problems if named.isdisjoint(_FLAG.findall(each.message)) for fix in each.fixes[:1]
    ]
    lines = (line for each in problems for line in each.evidence)
    return replace(
        root,
        explanation=f"{root.explanation} {seen}" if is_explained else f"{seen} {root.explanation}",
        evidence=(
            *root.evidence,
            *(replace(each, source=OBSERVER) if each.source == CHECKER else each for each in lines),
        ),
        fixes=root.fixes if is_explained else tuple(distinct([*fixes, *root.fixes])),
    )
