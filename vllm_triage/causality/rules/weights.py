"""Rate each possible cause as a witness. One that no rule weakens is first-hand."""

from __future__ import annotations

import math

from vllm_triage import lazy
from vllm_triage.causality.copies import is_copy
from vllm_triage.causality.judgement import Judgement, Suspect, Weight, weakens
from vllm_triage.causality.rules.survival import life_after
from vllm_triage.parsing.failures import frames as stack

_SECONDS_APART = 900
_TERSE_WORDS = 5
_OF_THE_API = lazy.pattern(r"vllm/(?:entrypoints/(?!llm\.py)|tool_parsers/|reasoning/|parser/)")


@weakens(Weight.LONE_LINE)
def lone_line(each: Suspect, _: Judgement) -> bool:
    """An unknown exception without frames says less than a traceback."""
    return each.failure.form == "line" and not each.is_diagnosed


@weakens(Weight.DOUBTFUL)
def terse_native_crash(each: Suspect, _: Judgement) -> bool:
    """A few words from native code say less than any traceback beside them."""
    is_terse = len(each.assessment.link.error.message.split()) < _TERSE_WORDS
    return each.failure.form == "native" and not each.is_diagnosed and is_terse


@weakens(Weight.DOUBTFUL)
def client_complaint(each: Suspect, judgement: Judgement) -> bool:
    """A script that never entered vLLM is a client, and the server's error explains its own."""
    link = each.assessment.link
    if each.is_diagnosed or not link.frames or stack.passes_through_vllm(link.frames):
        return False
    if link.subject.raised_by == "script":
        return True
    # What a client's library raises may also be the whole story, unless the server failed a request before.
    return stack.owner(link.frames[0]) == "script" and any(
        other.order < each.order and _OF_THE_API.search(other.assessment.link.subject.texts["frame"][0])
        for other in judgement.having("cause")
    )


@weakens(Weight.DOUBTFUL)
def never_fatal(each: Suspect, _: Judgement) -> bool:
    """Its signature says that it never ends a run."""
    return each.assessment.fatal is False


@weakens(Weight.DOUBTFUL)
def progress_afterwards(each: Suspect, judgement: Judgement) -> bool:
    """The start went on to a later phase after it."""
    return not each.is_death and life_after(each, judgement).last_progress > each.failure.last.order


@weakens(Weight.DOUBTFUL)
def long_before_death(each: Suspect, judgement: Judgement) -> bool:
    """A single error a quarter of an hour before a death may have nothing to do with it."""
    death = judgement.next_death(each)
    if each.is_death or not death or each.failure.count > 1:
        return False
    return _seconds(death.failure.time) - _seconds(each.failure.time) > _SECONDS_APART


def _seconds(time: str) -> float:
    """Enough of `MM-DD HH:MM:SS` to compare within a month; NaN, which compares false, for no time."""
    if not time:
        return math.nan
    day, hour, minute, second = (int(time[start : start + 2]) for start in (3, 6, 9, 12))
    return ((day * 24 + hour) * 60 + minute) * 60 + second


@weakens(Weight.HEARSAY)
def second_hand(each: Suspect, _: Judgement) -> bool:
    """It is quoted, by another process's wrapper or in prose."""
    return each.assessment.link.is_second_hand or each.failure.form == "quoted"


@weakens(Weight.HEARSAY)
def last_resort(each: Suspect, _: Judgement) -> bool:
    """Its signature is for when nothing better shows, as with a timeout."""
    signature = each.assessment.signature
    return bool(signature and signature.last_resort)


@weakens(Weight.HEARSAY)
def environment_probe(each: Suspect, judgement: Judgement) -> bool:
    """It came from collect_env, which a reporter ran for the issue's form, or it quotes such an error."""
    if frames := each.assessment.link.frames:
        return stack.is_environment_probe(frames)
    return any(is_copy(probe, each.assessment) for probe in judgement.probes)


@weakens(Weight.MERE_RECORD)
def unknown_record(each: Suspect, _: Judgement) -> bool:
    """It is only an ERROR line that no signature knows."""
    return each.failure.form == "record" and not each.is_diagnosed
