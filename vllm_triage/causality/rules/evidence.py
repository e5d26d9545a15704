"""Weigh the records of the kernel and of supervisors, once they are tied to a run."""

from __future__ import annotations

import sys

from vllm_triage.causality.assessment import Assessment, assess_observation
from vllm_triage.causality.copies import add_to_group
from vllm_triage.causality.inquiry import Inquiry
from vllm_triage.causality.judgement import Judgement, Status, Suspect, Weight, weakens
from vllm_triage.causality.tie import SURE, Tie
from vllm_triage.evidence.kernel import GpuFault
from vllm_triage.evidence.process_end import ProbeRestart
from vllm_triage.lazy import replace
from vllm_triage.parsing.failures.model import Mark
from vllm_triage.parsing.tokenizer.records import UNNAMED
from vllm_triage.report import NOT_TIED
from vllm_triage.signatures.matching import Context

_AFTER_ALL_LINES = sys.maxsize // 2
_MOST_MENTIONED = 3


def _assess(tie: Tie, context: Context) -> Assessment:
    seen, run = tie.observation, tie.run
    names = (each.name for each in run.processes if seen.pid is not None and each.pid == seen.pid)
    process = next(names, None) or seen.process or seen.container or UNNAMED
    assessment = assess_observation(seen, process, run.phase, context)
    mark = Mark(seen.line, _AFTER_ALL_LINES + seen.line, run.last_progress, run.last_answer, run.phase)
    return replace(assessment, failure=replace(assessment.failure, first=mark, last=mark))


def tied_evidence_is_suspect(judgement: Judgement) -> None:
    """A record that is tied to the run, and that a signature knows, counts as its last failure."""
    for tie in judgement.ties:
        assessment = _assess(tie, judgement.context)
        if assessment.signature:
            # A failed probe is why a stop came; a kill after a stop is only its grace period running out.
            is_exempt = isinstance(tie.observation, ProbeRestart) or (
                assessment.role == "cause" and tie.points >= SURE
            )
            earlier_stops = [
                stop
                for stop in judgement.stops
                if assessment.source != judgement.run.source or stop.first.line < tie.observation.line
            ]
            status: Status = "cause" if assessment.role == "cause" else "symptom"
            judgement.suspects.append(
                Suspect(assessment, status, stops_before=[] if is_exempt else earlier_stops, tie=tie)
            )


def death_came_before_stop(judgement: Judgement) -> None:
    """vLLM stops itself after a death, and such a stop does not explain a record away."""
    if any(
        each.assessment.fatal and not (each.tie or each.stops_before)
        for each in judgement.having("cause", "symptom")
    ):
        for each in judgement.having("cause"):
            each.stops_before = [] if each.tie else each.stops_before


@weakens(Weight.DOUBTFUL)
def loosely_tied(each: Suspect, _: Judgement) -> bool:
    """Only one thing ties the record to the run."""
    return each.tie is not None and each.tie.points < SURE


def evidence_explains_error(inquiry: Inquiry) -> None:
    """A kill or a GPU's fault outranks errors that ended nothing, and those that are its usual effects."""
    root = inquiry.root
    if not root or root.tie:
        return
    for each in inquiry.causes:
        if not each.tie or each.weight > Weight.DOUBTFUL:
            continue
        effects = (
            ("communication", "kernel", "driver")
            if isinstance(each.tie.observation, GpuFault)
            else ("communication",)
        )
        if root.assessment.category in effects or (
            each.weight == Weight.FIRST_HAND and not root.is_death and not root.is_diagnosed
        ):
            inquiry.blame(each, evidence_explains_error)
            inquiry.incident.is_doubtful = each.weight == Weight.DOUBTFUL
            inquiry.effects += [cause for cause in inquiry.causes if cause.assessment.category in effects]
            return


def untied_evidence_is_mentioned(inquiry: Inquiry) -> None:
    """A cause that may be vLLM's, but is not tied to any run, is listed with low confidence."""
    incident = inquiry.incident
    for tie in inquiry.untied[-_MOST_MENTIONED:]:
        assessment = _assess(tie, incident.context)
        if (match := assessment.link.match) and assessment.role == "cause":
            title = NOT_TIED + match.signature.title
            doubted = replace(
                match, signature=replace(match.signature, confidence="low", title=title, fixes=())
            )
            link = replace(assessment.link, match=doubted)
            add_to_group(replace(assessment, link=link, links=(link,), fatal=None), incident.others, [])
