"""Join what the log shows with what the wrapper saw of its command."""

from __future__ import annotations

from collections.abc import Sequence

from vllm_triage.causality.assessment import assess_observation
from vllm_triage.causality.incident import Incident, is_death_of_vllm
from vllm_triage.causality.inquiry import Inquiry
from vllm_triage.causality.judgement import Judgement
from vllm_triage.causality.rules.noise import is_sure_cause
from vllm_triage.evidence.command_end import CommandEnd, StopRequest
from vllm_triage.evidence.model import Observation
from vllm_triage.lazy import replace
from vllm_triage.report import OBSERVER


def command_end(observations: Sequence[Observation]) -> CommandEnd | None:
    return next((each for each in reversed(observations) if isinstance(each, CommandEnd)), None)


def after_stop_request_is_noise(judgement: Judgement) -> None:
    """What a command prints after a signal asked it to stop is part of that stop, unless it had died."""
    end = command_end(judgement.observations)
    requests = [each for each in judgement.observations if isinstance(each, StopRequest)]
    if not requests or not end or not end.was_stopped:
        return
    line = next((each.line for each in requests if each.source == judgement.run.source), 0)
    if any(each.failure.first.line <= line for each in judgement.deaths):
        return
    for each in judgement.having("cause", "symptom"):
        if each.failure.first.line > line and not is_sure_cause(each):
            if each.status == "cause" and each.failure.form != "record":
                judgement.after_stop_request.append(each)
            each.status = "noise"


def observed_end(inquiry: Inquiry) -> None:
    """If the log does not say why the command failed, its signal and the host's counters are the root."""
    incident, end = inquiry.incident, command_end(inquiry.observations)
    if not end or _ended_well(incident, end) or _log_tells_why(incident, end):
        return
    is_masked = incident.verdict == "masked" and incident.ending == "crashed"
    last = inquiry.last_run
    seen = assess_observation(
        replace(end, after_death=is_masked), f"seen by {OBSERVER}", last.run.phase, last.context
    )
    if not seen.signature or seen.role in ("harmless", "stop") or (is_masked and seen.role != "cause"):
        return
    displaced = [incident.root] if incident.root else []
    if is_masked:
        incident.fallout[:0] = displaced
    else:
        incident.fallout, incident.others = [], [*displaced, *incident.others]
    inquiry.set_root(seen, observed_end, is_fatal=True)
    incident.ending, incident.is_doubtful, incident.stall = "crashed", False, None


def exit_ends_run(inquiry: Inquiry) -> None:
    """Once the command has ended, its run is open no longer."""
    incident, end = inquiry.incident, command_end(inquiry.observations)
    if end and end.returncode is not None:
        incident.ending = "stopped" if _ended_well(incident, end) else "crashed"


def _ended_well(incident: Incident, end: CommandEnd) -> bool:
    has_died = incident.root and is_death_of_vllm(
        incident.ending, incident.is_fatal, incident.root[0].category
    )
    return (end.was_stopped or not end.returncode) and not has_died


def _log_tells_why(incident: Incident, end: CommandEnd) -> bool:
    if not incident.root or incident.verdict == "masked" or incident.is_fatal is False:
        return False
    if incident.is_fatal:
        return incident.ending == "crashed"  # Otherwise that was an earlier start.
    # An error that may have been survived explains an exit, but not a signal out of the blue.
    return end.signal in (None, "SIGABRT")
