"""Set aside what is no failure at all: harmless errors, and the effects of a deliberate stop."""

from __future__ import annotations

from vllm_triage.causality.judgement import Judgement, Suspect, clears_of_stop, sets_aside
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.failures.model import Failure

# Exit codes: SIGKILL; then SIGILL, SIGABRT, SIGBUS and SIGSEGV.
_KILLED, _CRASHED = "-9", ("-4", "-6", "-7", "-11")


@sets_aside("noise")
def plain_line_is_noise(each: Suspect, _: Judgement) -> bool:
    """A line that looks like no error counts only where a signature knows it."""
    return each.failure.form == "plain" and not each.assessment.signature


@sets_aside("noise")
def harmless_is_noise(each: Suspect, _: Judgement) -> bool:
    """What a `harmless` signature takes is never a failure."""
    return each.assessment.role == "harmless"


def is_sure_cause(each: Suspect) -> bool:
    assessment, signature = each.assessment, each.assessment.signature
    return bool(
        signature and assessment.role == "cause" and signature.confidence == "high" and assessment.fatal
    )


@clears_of_stop
def sure_cause_outlasts_stop(each: Suspect, _: Failure) -> bool:
    """No stop brings about a fatal error that is diagnosed with high confidence."""
    return is_sure_cause(each) and not each.tie


@clears_of_stop
def logged_before_stop(each: Suspect, stop: Failure) -> bool:
    """The clock outranks the order of lines, as stdout and stderr may be pasted one after the other."""
    return bool(each.failure.time and stop.time and each.failure.time < stop.time)


@clears_of_stop
def progress_after_interrupt(each: Suspect, stop: Failure) -> bool:
    """An interrupt in some other program stops nothing, as vLLM's later progress shows."""
    return stop.form != "record" and each.failure.first.last_progress > stop.last.order


@clears_of_stop
def failed_start_stops_itself(each: Suspect, stop: Failure) -> bool:
    """A server that fails to start stops its engine first, and prints why only then."""
    failure = each.failure
    is_starting = each.assessment.role == "cause" and failure.first.phase != "serving"
    frames = failure.errors[-1].frames
    # People trim the outer frames, but a traceback that no logger wrote was still not caught.
    was_not_caught = stack.is_uncaught(frames) or (not failure.level and stack.passes_through_vllm(frames))
    return stop.form == "record" and is_starting and was_not_caught


@clears_of_stop
def crash_made_launcher_stop(each: Suspect, stop: Failure) -> bool:
    """A launcher stops the survivors before it says that one had died of a signal that no stop sends."""
    match = each.assessment.link.match
    code = match.captures.get("exit_code") if match else None
    # A server that is slow to stop is killed in the end.
    is_overdue = code == _KILLED and stop.form == "record" and each.failure.first.last_answer > 0
    return code in (_KILLED, *_CRASHED) and not is_overdue


@sets_aside("noise")
def after_stop_is_noise(each: Suspect, _: Judgement) -> bool:
    """After a deliberate stop, processes trip over each other just as they do after a crash."""
    return bool(each.stops_before)
