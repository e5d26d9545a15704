"""Choose the run of each log that belongs to the incident, and say how the last one ends."""

from __future__ import annotations

from vllm_triage.causality.inquiry import Inquiry
from vllm_triage.parsing.failures import frames as stack


def setup_script_is_not_vllm(inquiry: Inquiry) -> None:
    """What a set-up script printed before vLLM started, and came up, is not vLLM's failure."""
    for first, *later in inquiry.by_log:
        if (
            first.run.has_opening
            or first.run.has_vllm_records
            or not any(each.run.was_ready for each in later)
        ):
            continue
        causes = first.having("cause")
        is_vllms = any(
            each.is_diagnosed or stack.passes_through_vllm(each.assessment.link.frames) for each in causes
        )
        if not is_vllms and not first.having("symptom"):
            for each in causes:
                each.status = "survived"


def last_failed_run(inquiry: Inquiry) -> None:
    """Of several starts in one log, the last that failed is reported."""
    for index, judgements in enumerate(inquiry.by_log):
        if failed := [each for each in judgements if each.has_failed]:
            inquiry.chosen[index] = failed[-1]


def fatal_run_first(inquiry: Inquiry) -> None:
    """A start that died outranks a later one that outlived its error."""
    for index, judgements in enumerate(inquiry.by_log):
        if fatal := [each for each in judgements if each.has_died is not False]:
            inquiry.chosen[index] = fatal[-1] if inquiry.chosen[index].has_failed else inquiry.chosen[index]


def stop_in_other_part(inquiry: Inquiry) -> None:
    """One part may show the deliberate stop, and another only the noise that it made."""
    if not any(each.stops and not each.has_failed and each.run.has_vllm_records for each in inquiry.chosen):
        return
    for judgement in inquiry.chosen:
        if not judgement.having("cause") and not judgement.run.has_vllm_records:
            for each in judgement.having("symptom"):
                each.status = "noise"


def crash_ends_run(inquiry: Inquiry) -> None:
    """The last run crashed if it died, or shows a failure that nothing is seen to outlive."""
    incident = inquiry.incident
    if not incident.root or not inquiry.last_run.has_failed:
        return
    root = incident.root[0]
    looks_like_crash = root.failure.form != "quoted" and (
        root.failure.form != "record" or root.link.is_diagnosed
    )
    if incident.is_fatal or (incident.is_fatal is None and looks_like_crash):
        incident.ending = "crashed"


def stop_ends_run(inquiry: Inquiry) -> None:
    """Otherwise it was stopped on purpose, if a stop shows."""
    runs = [inquiry.last_run] if inquiry.failed else inquiry.chosen
    if inquiry.incident.ending == "open" and any(each.stops for each in runs):
        inquiry.incident.ending = "stopped"
