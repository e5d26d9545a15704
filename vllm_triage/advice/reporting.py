"""Assemble the report of an incident."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from vllm_triage.advice.commands import secrets_of
from vllm_triage.advice.findings import describe, is_quotation
from vllm_triage.advice.warnings import fails_requests, find_warnings
from vllm_triage.causality.incident import Incident
from vllm_triage.lazy import replace
from vllm_triage.parsing.facts.collection import public_facts
from vllm_triage.parsing.model import ParsedLog
from vllm_triage.parsing.reading.numbering import given_number
from vllm_triage.redaction import Redactor
from vllm_triage.report import Difference, Facts, Finding, Report

MAX_LISTED = 30
_WHERE_TO_LOOK = (
    "The log just ends. If the process did die, it was killed without a word or its last output went "
    "elsewhere: capture stderr too (`2>&1`), and look for an out-of-memory kill with `dmesg -T`, "
    "`kubectl describe pod` or `sacct`."
)


def build_report(
    incident: Incident,
    logs: Sequence[ParsedLog],
    reading_notes: Sequence[str],
    baseline: Incident | None = None,
    secrets: Sequence[str] = (),
) -> Report:
    setup = incident.context.setup
    good = baseline.context if baseline else incident.earlier_good
    secrets = [*secrets, *_mistyped_secrets(incident)]
    redactor = Redactor(
        [*secrets_of(setup.invocation), *secrets_of(good.setup.invocation if good else None), *secrets]
    )
    root = None
    if incident.root:
        aids = incident.fallout if incident.verdict == "masked" else ()
        root = describe(incident.root, redactor, incident.is_fatal, incident.is_doubtful, aids, baseline=good)
        root = replace(root, stall=incident.stall)
    facts = public_facts(setup.values | {"phase": incident.phase})
    facts |= {name: redactor.clean(value) for name, value in facts.items() if isinstance(value, str)}
    others = tuple(describe(each, redactor, each[0].fatal) for each in incident.others[:MAX_LISTED])
    warnings = find_warnings(incident, others, redactor)
    notes = [*reading_notes, *_notes(incident, logs, warnings, redactor)]
    differences: tuple[Difference, ...] = ()
    if good:
        from vllm_triage.advice import baseline as comparison  # Most reports need not load it.

        notes += comparison.notes(incident, baseline)
        differences = tuple(comparison.differences(incident, good, redactor))
    return Report(
        verdict=incident.verdict,
        ending=incident.ending,
        root_cause=root,
        fallout=tuple(
            describe(each, redactor, each[0].fatal, brief=True) for each in incident.fallout[:MAX_LISTED]
        ),
        other_failures=others,
        facts=Facts(**facts),
        notes=tuple(redactor.clean(note) for note in notes),
        decided_by=incident.decided_by,
        unfinished=describe(incident.unfinished, redactor, None, baseline=good)
        if incident.unfinished
        else None,
        warnings=warnings,
        differences=differences,
    )


def _mistyped_secrets(incident: Incident) -> Iterator[str]:
    for group in (incident.root, *incident.others[:MAX_LISTED]):
        if group and (refused := group[0].link.error.message.partition("unrecognized arguments:")[2]):
            from vllm_triage.knowledge.computed.options import mistyped_secrets  # Few reports need it.

            yield from mistyped_secrets(refused)


def _notes(
    incident: Incident, logs: Sequence[ParsedLog], warnings: Sequence[Finding], redactor: Redactor
) -> Iterator[str]:
    if run := incident.restart:
        outcome = "came up" if run.was_ready else "had not come up by the end of the log"
        yield f"vLLM started again at line {given_number(run.first_line)}, and {outcome}."
    # A lone line in someone's text may be from another run than the lines below it.
    if incident.root and incident.is_fatal is False and not is_quotation(incident.root[0].failure):
        yield _survival_note(incident)
    is_open = incident.verdict == "no_failure" and incident.ending == "open" and not incident.command_end
    # A server that is up, with something wrong, is what the user asks about.
    is_up = incident.is_seen_alive or fails_requests(incident) or (warnings and incident.run.was_ready)
    if is_open and not (is_up or incident.unfinished):
        yield _WHERE_TO_LOOK
    unlisted = sum(max(0, len(groups) - MAX_LISTED) for groups in (incident.fallout, incident.others))
    unlisted += sum(run.dropped_failures for log in logs for run in log.runs)
    if unlisted:
        yield f"{unlisted:,} more errors are not listed; the first, the last and the fatal ones were weighed."
    if runs := sum(log.dropped_runs for log in logs):
        yield f"{runs:,} earlier runs with errors are not listed."
    for log in logs:
        if left := log.unparsed:
            where = f"line {left.first}" if left.first == left.last else f"lines {left.first} to {left.last}"
            yield (
                f"A flood of text in {where}{f' of {log.source}' if len(logs) > 1 else ''} was too dense to "
                f"parse in full. {-(-left.size // 1000):,} KB of it were only searched for anything new, "
                "so counts leave them out, and an error that looks like the rest may be missed."
            )
    if incident.after_stop:
        title = describe(incident.after_stop, redactor, None, brief=True).title
        yield f"This came after the request to stop, and is taken as part of it: {title}"
    if note := _command_note(incident):
        yield note


def _survival_note(incident: Incident) -> str:
    """No more than the log shows: the front end of an old release outlives its engine."""
    order = incident.root[0].failure.last.order
    if incident.run.last_answer > order:
        return "The server still answered after this error."
    if incident.run.last_progress > order:
        return "vLLM carried on after this error."
    return "The log does not show that this error ended vLLM."


def _command_note(incident: Incident) -> str | None:
    end = incident.command_end
    if not end or end.returncode is None or (incident.root and incident.root[0].source == end.source):
        return None
    if incident.ending == "crashed":
        return end.summary(" although vLLM had crashed" if end.returncode == 0 else "")
    if not end.was_stopped:
        return f"{end.outcome()}."
    return (f"{end.stop_request} asked the command to stop. " if end.stop_request else "") + end.summary()
