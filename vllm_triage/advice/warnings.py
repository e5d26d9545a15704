"""What is wrong with a run that did not fail: survived errors, ignored settings, failed requests."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from vllm_triage.advice.findings import describe
from vllm_triage.causality.assessment import Assessment, Link
from vllm_triage.causality.incident import Group, Incident
from vllm_triage.lazy import replace
from vllm_triage.parsing.facts.notices import FAILED_REQUEST, Notice
from vllm_triage.parsing.failures.model import Failure, Mark
from vllm_triage.parsing.tokenizer.records import QUIET_LEVELS, UNNAMED, ProcessId
from vllm_triage.redaction import Redactor
from vllm_triage.report import Finding
from vllm_triage.signatures.matching import warned_lines

_MOST_WARNINGS = 10
# One client's bad request is no news about a server.
_RUN_OF_REQUESTS = 3


def find_warnings(incident: Incident, others: Sequence[Finding], redactor: Redactor) -> tuple[Finding, ...]:
    """`others` are the findings of `incident.others`. Errors come first: one may be why requests fail."""
    if incident.ending == "crashed" or incident.stall or (incident.root and incident.is_fatal is not False):
        return ()
    pairs = zip(incident.others, others, strict=False)
    survived = [finding for group, finding in pairs if _is_worth_a_warning(group, finding)]
    logged = [describe([each], redactor, False) for each in _warned(incident)]
    return (*sorted(survived, key=lambda each: not each.signature), *logged)[:_MOST_WARNINGS]


def fails_requests(incident: Incident) -> bool:
    """Whether the log ends on a run of failed requests, which only a live server can answer."""
    return incident.run.facts.failing_streak >= _RUN_OF_REQUESTS


def _is_worth_a_warning(group: Group, finding: Finding) -> bool:
    """A warning that quotes an error has been dealt with by whoever logged it."""
    first = group[0]
    is_telling = first.link.is_diagnosed or first.failure.form == "traceback"
    is_telling = is_telling or any(fix.basis == "cure" for fix in finding.fixes)
    return first.role == "cause" and is_telling and first.failure.level not in QUIET_LEVELS


def _warned(incident: Incident) -> Iterator[Assessment]:
    context = incident.context
    notices = {(each.source, each.line): each for each in context.setup.notices}
    for hit, subject, match in warned_lines(context):
        notice = notices.get((hit.source, hit.line))
        if notice and notice.kind == FAILED_REQUEST and not _is_run(notice, incident):
            continue
        mark, link = Mark(hit.line, 0, 0, 0, None), Link(subject, [], match)
        failure = Failure("record", (subject.error,), mark, mark, (ProcessId(UNNAMED),))
        failure = replace(failure, count=notice.repeats if notice else 1)
        yield Assessment(failure, hit.source, context, link, (link,), "warning", False)


def _is_run(notice: Notice, incident: Incident) -> bool:
    """The server's own faults count wherever they stand; a refusal only among the last requests."""
    if '" 5' in notice.text and notice.repeats >= _RUN_OF_REQUESTS:
        return True
    return fails_requests(incident) and notice.last_line >= incident.run.facts.failing_since
