"""Set aside the errors that vLLM lived through."""

from __future__ import annotations

from vllm_triage.causality.judgement import Judgement, Suspect, Weight, sets_aside
from vllm_triage.lazy import replace
from vllm_triage.parsing.failures.model import Mark
from vllm_triage.parsing.model import Run
from vllm_triage.parsing.tokenizer.records import QUIET_LEVELS

# A bare error line this near the end is what the log ended on.
_LAST_WORDS_LINES = 15


def life_after(each: Suspect, judgement: Judgement) -> Mark | Run:
    """How far vLLM had come by the next death, or else by the end of the run."""
    death = judgement.next_death(each)
    return death.failure.first if death else judgement.run


@sets_aside("survived")
def warning_is_survived(each: Suspect, _: Judgement) -> bool:
    """An error that was logged as a warning, or lower, was handled."""
    return each.failure.level in QUIET_LEVELS


@sets_aside("survived")
def answered_afterwards(each: Suspect, judgement: Judgement) -> bool:
    """vLLM came up, or answered a request, after it."""
    return life_after(each, judgement).last_answer > each.failure.last.order


@sets_aside("survived")
def progress_after_weak_error(each: Suspect, judgement: Judgement) -> bool:
    """For an unknown error record or a quotation, any later progress is enough."""
    is_weak = each.failure.form in ("record", "quoted") and not each.is_diagnosed
    return is_weak and life_after(each, judgement).last_progress > each.failure.last.order


@sets_aside("survived")
def stopped_in_good_order(each: Suspect, judgement: Judgement) -> bool:
    """A server that was up, and was then stopped in good order, had not died."""
    is_orderly = bool(judgement.stops) and judgement.stops[0].form == "record"
    return (
        each.status == "cause" and is_orderly and each.failure.first.last_answer > 0 and not judgement.deaths
    )


def no_death_needs_proof(judgement: Judgement) -> None:
    """Where nothing died, only a traceback, a diagnosis or the log's last words make a failure."""
    for each in () if judgement.deaths else judgement.having("cause"):
        if not _is_failure_by_itself(each, judgement.run, judgement.is_question):
            each.status = "survived"


def _is_failure_by_itself(each: Suspect, run: Run, is_question: bool) -> bool:
    failure = each.failure
    if each.assessment.fatal is False:
        return False
    if failure.form == "traceback" or (each.is_diagnosed and (is_question or failure.form != "quoted")):
        return True
    ends_log = run.last_line - failure.last.line <= _LAST_WORDS_LINES
    if each.weight == Weight.MERE_RECORD:
        return not run.was_ready and (is_question or ends_log)
    return is_question or (ends_log and (failure.form != "quoted" or bool(failure.level)))


def asked_about(judgement: Judgement) -> None:
    """In an issue or an excerpt with no other cause, a survived error is what the text asks about."""
    if not judgement.is_question or judgement.deaths or judgement.having("cause"):
        return
    for each in judgement.having("survived"):
        if _is_worth_asking(each, judgement.run):
            _ask_about(each, judgement)


def ends_on_error(judgement: Judgement) -> None:
    """So is the traceback that ends the log of a server that has served no request."""
    run = judgement.run
    if judgement.has_failed or judgement.stops or run.progress.last_served:
        return
    for each in judgement.having("survived"):
        is_last = each.failure.form == "traceback" and run.last_answer < each.failure.last.order
        if is_last and _is_worth_asking(each, run):
            _ask_about(each, judgement)


def _ask_about(each: Suspect, judgement: Judgement) -> None:
    each.assessment, each.status = replace(each.assessment, fatal=False), "cause"
    each.weight = Weight.DOUBTFUL if each.failure.form == "traceback" else Weight.HEARSAY
    judgement.is_only_asked = True


def _is_worth_asking(each: Suspect, run: Run) -> bool:
    failure = each.failure
    if each.assessment.role != "cause" or failure.level in QUIET_LEVELS:
        return False
    return (
        failure.form in ("traceback", "line")
        or each.is_diagnosed
        or (not run.has_opening and bool(failure.level))
    )


def symptom_needs_death(judgement: Judgement) -> None:
    """In a whole log with no death and no cause, symptoms count only as tracebacks that no stop follows."""
    if judgement.is_question or judgement.deaths or judgement.having("cause"):
        return
    symptoms = judgement.having("symptom")
    is_telling = any(each.assessment.fatal is None and each.failure.form != "record" for each in symptoms)
    if judgement.stops or not is_telling:
        for each in symptoms:
            each.status = "survived"
