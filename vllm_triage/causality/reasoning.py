"""Apply the rules, in their order, to the parsed logs and observations of one incident."""

from __future__ import annotations

from collections.abc import Sequence

from vllm_triage.causality.incident import Incident
from vllm_triage.causality.inquiry import Inquiry
from vllm_triage.causality.judgement import Judgement
from vllm_triage.causality.rules import INCIDENT_RULES, RUN_RULES
from vllm_triage.causality.rules.wrapper import command_end
from vllm_triage.causality.tying import tie_to_runs
from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.stacks.model import ProcessState
from vllm_triage.parsing.facts.collection import settle
from vllm_triage.parsing.facts.invocation import Invocation
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.model import Hit, ParsedLog, Run
from vllm_triage.signatures.catalogue import Catalogue
from vllm_triage.signatures.matching import Context

# With no more ordinary lines than this, and no full start, a text is an excerpt about its error.
_EXCERPT_LINES = 60
_TRACED_FAILURES = 40
_TRACED_CHARS = 100
_CONSULTED_PARTS = 64


def find_incident(
    logs: Sequence[ParsedLog],
    observations: Sequence[Observation],
    catalogue: Catalogue,
    known: Invocation | None,
) -> Incident:
    """`known` is the command, where the caller has it first-hand."""
    by_log = [
        [
            Judgement(
                run,
                run_context(run, log, logs, catalogue, known),
                log.is_question or _is_excerpt(run),
                observations,
            )
            for run in log.runs
        ]
        for log in logs
    ]
    untied = tie_to_runs(observations, logs, by_log)
    for judgement in (each for judgements in by_log for each in judgements):
        for rule in RUN_RULES:
            rule(judgement)
    inquiry = Inquiry(by_log, observations, untied)
    for rule in INCIDENT_RULES:
        rule(inquiry)
    incident, last = inquiry.incident, inquiry.last_run.run
    incident.restart = last if last is not incident.run else None
    incident.earlier_good = _earlier_good(incident, by_log) if incident.root or incident.unfinished else None
    incident.is_seen_alive = any(
        isinstance(each, ProcessState) and each.state != "Z" for each in observations
    )
    incident.command_end = command_end(observations)
    incident.after_stop = [each.assessment for run in inquiry.chosen for each in run.after_stop_request][:1]
    return incident


def _earlier_good(incident: Incident, by_log: list[list[Judgement]]) -> Context | None:
    for judgements in by_log:
        runs = [each.run for each in judgements]
        earlier = judgements[: runs.index(incident.run)] if incident.run in runs else []
        if good := [each for each in earlier if each.run.was_ready and not each.has_failed]:
            return good[-1].context
    return None


def run_context(
    run: Run, log: ParsedLog, logs: Sequence[ParsedLog], catalogue: Catalogue, known: Invocation | None = None
) -> Context:
    """A run's own facts first, then those of the other parts: stderr alone names no version."""
    others = [other for other in logs[:_CONSULTED_PARTS] if other is not log]
    runs = [run, *(other.runs[-1] for other in others)]
    sheets = [*(each.facts for each in runs), log.background, *(other.background for other in others)]
    traces = [name for each in runs for name in each.traces]
    for failure in run.failures[:_TRACED_FAILURES]:
        for error in failure.errors:
            traces += [stack.describe(error.frames), error.message[:_TRACED_CHARS]]
        traces += [failure.header.message[:_TRACED_CHARS]] if failure.header else []
    hits: dict[str, Hit] = {}
    for each in reversed(runs):
        hits |= each.hits
    return Context(catalogue, settle(sheets, traces, known), hits)


def _is_excerpt(run: Run) -> bool:
    is_whole = run.has_opening and run.was_ready
    return not is_whole and run.last_line - run.first_line - run.failure_lines < _EXCERPT_LINES
