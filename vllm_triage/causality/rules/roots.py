"""Choose the root among the causes that are left, or else among the symptoms."""

from __future__ import annotations

import re

from vllm_triage.causality.assessment import Assessment
from vllm_triage.causality.copies import is_copy, is_same_diagnosis
from vllm_triage.causality.inquiry import Inquiry
from vllm_triage.causality.judgement import Suspect, Weight
from vllm_triage.lazy import replace
from vllm_triage.parsing.failures import frames as stack

_LAST_WORDS_LINES = 30
_LOST_CONTACT = ("timeout", "connect", "urlerror", "httperror", "brokenpipe", "chunked", "protocol")
_OF_THE_SERVER = r"(?i)\b(?:server|backend)\b"


def onlooker_is_fallout(inquiry: Inquiry) -> None:
    """Beside a death of vLLM, a client's lost connection and a launcher's later complaint are fallout."""
    deaths = [each for each in inquiry.symptoms if each.is_death and _is_of_vllm(each.assessment)]
    for each in [each for each in inquiry.causes if deaths and _is_onlooker(each, deaths)]:
        each.assessment, each.status = replace(each.assessment, role="fallout"), "symptom"
        each.is_death = False
        inquiry.causes.remove(each)


def _is_of_vllm(death: Assessment) -> bool:
    return death.role == "wrapper" and (not death.link.frames or stack.passes_through_vllm(death.link.frames))


def _is_onlooker(each: Suspect, deaths: list[Suspect]) -> bool:
    link, source = each.assessment.link, each.assessment.source
    if (
        not link.frames
        or stack.passes_through_vllm(link.frames)
        or each.failure.processes[0].pid
        or each.is_diagnosed
    ):
        return False
    is_later = any(death.assessment.source != source or death.order < each.order for death in deaths)
    lost_contact = any(word in (link.error.exception or "").lower() for word in _LOST_CONTACT)
    is_launcher = link.subject.raised_by == "script" or bool(re.search(_OF_THE_SERVER, link.error.message))
    return lost_contact or (is_later and is_launcher)


def diagnosed_hearsay_first(inquiry: Inquiry) -> None:
    """Among quotations, one that a signature explains is the better witness."""
    inquiry.causes.sort(key=weakness)


def weakness(each: Suspect) -> tuple[int, bool]:
    return each.weight, each.weight >= Weight.HEARSAY and not each.is_diagnosed


def clock_orders_parts(inquiry: Inquiry) -> None:
    """Between several files, the clock says which failure came first."""
    if len(inquiry.failed) > 1 and all(each.failure.time for each in inquiry.causes):
        inquiry.causes.sort(key=lambda each: (each.weight, each.failure.time))


def record_must_be_last_words(inquiry: Inquiry) -> None:
    """An unknown error record outranks a wrapper only as the last thing said before it."""
    causes, symptoms = inquiry.causes, inquiry.symptoms
    if causes and symptoms and causes[0].weight == Weight.MERE_RECORD:
        for each in [each for each in causes if not _is_just_before(each, symptoms)]:
            causes.remove(each)
            inquiry.incident.fallout.append([each.assessment])


def _is_just_before(record: Suspect, symptoms: list[Suspect]) -> bool:
    near = [each for each in symptoms if each.assessment.source == record.assessment.source]
    distances = [
        (each.failure.first.line - record.failure.first.line, each.assessment.fatal) for each in near
    ]
    follows_death = any(distance < 0 and is_fatal for distance, is_fatal in distances)
    return not follows_death and any(0 < distance <= _LAST_WORDS_LINES for distance, _ in distances)


def earliest_best_witness(inquiry: Inquiry) -> None:
    """The root is the best witness, and among equals the earliest."""
    if inquiry.causes:
        best = inquiry.causes[0]
        inquiry.blame(best, earliest_best_witness)
        inquiry.incident.is_doubtful = (
            best.weight >= Weight.DOUBTFUL and not best.assessment.link.is_second_hand
        )


def traceback_over_quotation(inquiry: Inquiry) -> None:
    """Where the root was first only quoted or logged, its own traceback speaks for it."""
    root = inquiry.root
    if not root or root.failure.form in ("traceback", "native"):
        return
    for each in inquiry.causes:
        copy = each.assessment
        is_original = each.failure.form == "traceback" and not copy.link.is_second_hand
        if is_original and (is_copy(copy, root.assessment) or is_same_diagnosis(copy, root.assessment)):
            inquiry.blame(each, traceback_over_quotation)
            inquiry.incident.is_doubtful = root.weight >= Weight.DOUBTFUL
            return


def original_over_relay(inquiry: Inquiry) -> None:
    """Where a caller was handed an error in a wrapper, the traceback of the process that raised it speaks."""
    root = inquiry.root
    if not root or not root.assessment.links or root.assessment.links[-1].role != "wrapper":
        return
    relayed = root.assessment.link.error
    # The process that raised it lives on, as the caller's fate is not its own.
    for each in (each for judgement in inquiry.failed for each in judgement.having("cause", "survived")):
        original = each.assessment.link.error
        is_earlier = each.assessment.source == root.assessment.source and each.order < root.order
        is_same = original.message and original.message == relayed.message
        if is_earlier and is_same and original.frames and not is_copy(each.assessment, root.assessment):
            each.status = "cause"
            inquiry.blame(each, original_over_relay)
            return


def earliest_symptom(inquiry: Inquiry) -> None:
    """With no cause, the verdict is `masked`, and the first symptom that a signature knows stands in."""
    if not inquiry.causes and inquiry.symptoms:
        inquiry.blame(min(inquiry.symptoms, key=_vagueness), earliest_symptom)


def death_over_symptom(inquiry: Inquiry) -> None:
    """A wrapper that tells of a death is a better stand-in than any other symptom."""
    deaths = [each for each in inquiry.symptoms if _tells_of_death(each.assessment)]
    if not inquiry.causes and deaths and (first := min(deaths, key=_vagueness)) is not inquiry.root:
        inquiry.blame(first, death_over_symptom)


def best_symptom(symptoms: list[Suspect]) -> Suspect:
    return min([each for each in symptoms if _tells_of_death(each.assessment)] or symptoms, key=_vagueness)


def _vagueness(symptom: Suspect) -> tuple[bool, bool]:
    return not symptom.assessment.signature, symptom.assessment.fatal is False


def _tells_of_death(symptom: Assessment) -> bool:
    return symptom.role == "wrapper" and bool(
        symptom.fatal or stack.is_uncaught(symptom.failure.errors[-1].frames)
    )
