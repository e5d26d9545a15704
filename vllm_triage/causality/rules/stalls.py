"""Find a hang, or a start that only ends."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import wraps
from typing import TYPE_CHECKING

from vllm_triage.causality.assessment import assess
from vllm_triage.causality.incident import Incident
from vllm_triage.causality.inquiry import Inquiry
from vllm_triage.causality.rule import Rule
from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.stacks.model import StackDump
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import replace
from vllm_triage.parsing.failures.model import Failure
from vllm_triage.report import Ending

if TYPE_CHECKING:
    from vllm_triage.causality.stalls.standstill import Picture

# A fatal signal's dump begins within this many lines of the line that tells of it.
_DUMP_DISTANCE_LINES = 60
# Below this, work that is silent by nature may well be only slow.
_SURE_SECONDS = 600


def _declare(inquiry: Inquiry, picture: Picture, rule: Rule) -> None:
    incident, root = inquiry.incident, picture.assess(is_proven=True)
    inquiry.set_root(root, rule, is_fatal=None)
    inquiry.root, incident.run, incident.stall = None, picture.main.run, picture.stall
    incident.verdict = "diagnosed" if root.signature and not root.signature.last_resort else "located"
    is_brief = (incident.stall.seconds or 0) < _SURE_SECONDS
    incident.is_doubtful = is_brief and not incident.stall.stuck


def proves_stall(test: Callable[[Picture], object]) -> Rule:
    """Make a rule of a test on the last start. A stall outranks only errors that the run got past."""

    @wraps(test)
    def rule(inquiry: Inquiry) -> None:
        incident = inquiry.incident
        if not incident.stall and _has_no_live_error(inquiry) and test(inquiry.picture):
            incident.others, incident.fallout = [*filter(None, [incident.root]), *incident.others], []
            incident.ending = _ending(inquiry)
            _declare(inquiry, inquiry.picture, rule)

    return rule


def _ending(inquiry: Inquiry) -> Ending:
    return "stopped" if any(each.stops for each in inquiry.last_parts) else "open"


def _has_no_live_error(inquiry: Inquiry) -> bool:
    incident = inquiry.incident
    if not incident.root or not any(each.has_failed for each in inquiry.last_parts):
        return True
    root = incident.root[0]
    is_past = root.failure.last.line < incident.run.progress.last_advance
    is_vague = root.failure.form in ("record", "quoted", "line") and not root.link.is_diagnosed
    return not incident.is_fatal and (incident.is_fatal is False or is_past or is_vague)


def dump_locates_crash(inquiry: Inquiry) -> None:
    """A fatal signal has no traceback, but the thread that got it is in the dump that follows."""
    incident = inquiry.incident
    root = incident.root[0] if incident.root else None
    if not root or root.link.frames:
        return
    if failure := with_dumped_frames(root.failure, root.source, inquiry.observations):
        located = assess(failure, root.source, root.context)
        # Frames may let a more exact signature fit, but never make less of a crash.
        is_as_good = located.role == root.role and (located.link.match or not root.link.match)
        link = located.link if is_as_good else replace(located.link, match=root.link.match)
        incident.root[0] = replace(root, link=link, links=located.links)
        if inquiry.root and link.is_diagnosed:
            incident.verdict = "diagnosed"
        incident.phase = located.link.subject.phase


def with_dumped_frames(
    failure: Failure, source: str | None, observations: Iterable[Observation]
) -> Failure | None:
    """A native crash with the frames of the thread that got it; None where no dump follows."""
    threads = (
        thread
        for dump in observations
        if isinstance(dump, StackDump) and dump.occasion == "crash" and dump.source == source
        if 0 <= dump.line - failure.first.line <= _DUMP_DISTANCE_LINES
        for thread in dump.threads
        if thread.is_active
    )
    if failure.form != "native" or not (thread := next(threads, None)):
        return None
    from vllm_triage.causality.stalls.activities import own_frames

    last = failure.errors[-1]._replace(frames=tuple(own_frames(thread)))
    return replace(failure, errors=(*failure.errors[:-1], last))


def timeout_ends_wait(inquiry: Inquiry) -> None:
    """A timeout after waiting lines is the end of a stall. If the stall is explained, that is the root."""
    incident, known = inquiry.incident, table("progress")
    if not incident.root:
        return
    root = incident.root[0]
    limit = known["limits"].get(root.signature.id) if root.signature else None
    error = root.link.error
    if not limit and not re.search(known["timeout"], f"{error.exception} {error.message}"):
        return
    main = next(each for each in inquiry.chosen if each.run is incident.run)
    picture = inquiry.picture_of(inquiry.chosen, main)
    has_waited = picture.log.has_waited_long or bool(picture.survey.halted)
    silence = picture.log.silence_before(root.failure) if limit == "start" else None
    if not (has_waited or silence or limit == "stall"):
        return
    incident.stall = replace(picture.stall, seconds=picture.stall.seconds or silence)
    if has_waited and _says_more(picture, incident, limit):
        incident.fallout.insert(0, incident.root)
        is_fatal = incident.is_fatal
        _declare(inquiry, picture, timeout_ends_wait)
        incident.is_fatal = is_fatal
    elif picture.phase and (has_waited or not incident.phase):
        incident.phase = root.link.subject.phase = picture.phase


def _says_more(picture: Picture, incident: Incident, limit: str | None) -> bool:
    """Whether the wait is a better root than its timeout. A supervisor's limit may only be too short."""
    if limit == "supervisor":
        return picture.phase == "serving" or (picture.stall.seconds or 0) >= _SURE_SECONDS
    signature = picture.assess(is_proven=True).signature
    return incident.verdict != "diagnosed" and signature is not None and not signature.last_resort


@proves_stall
def stopped_process(picture: Picture) -> bool:
    """A stopped process holds up every request, even if none has come yet."""
    return bool(picture.survey.halted)


@proves_stall
def lasting_wait(picture: Picture) -> bool:
    """Waiting lines, or a bar that is redrawn at one count, go on for longer than that work is silent."""
    log = picture.log
    is_frozen = log.place is not None and log.place[0].still_seconds >= log.patience
    return (is_frozen or log.has_waited_long) and not picture.survey.is_labouring


@proves_stall
def watchdog_fired(picture: Picture) -> bool:
    """A process dumped its stack because its timer ran out, and is not seen to get on afterwards."""
    late = (each for each in picture.survey.engaged if any(dump.occasion == "timeout" for dump in each.dumps))
    return any(not each.has_moved for each in late) and not (
        picture.log.is_generating or picture.survey.is_labouring
    )


@proves_stall
def long_silence(picture: Picture) -> bool:
    """The wrapper saw no progress while there was work to do, and no process is seen to do it."""
    survey = picture.survey
    if not picture.silence or survey.is_labouring or survey.has_moved:
        return False
    # Without a stack, a busy process may as well be compiling as spinning.
    may_be_working = survey.is_busy and not picture.dumps and picture.work not in ("nccl-setup", "rendezvous")
    has_work = picture.is_starting or survey.engaged or picture.log.waits
    return bool(has_work) and not may_be_working


@proves_stall
def stacks_stand_still(picture: Picture) -> bool:
    """Someone looked at the processes, some were not idle, and nothing shows that they get on."""
    survey, occupation = picture.survey, picture.survey.occupation
    is_looked_at = any(not each.dumps or each.dumps[-1].occasion != "exit" for each in survey.engaged)
    if not occupation or not is_looked_at or survey.is_labouring or survey.has_moved:
        return False
    if not picture.is_starting:
        return not picture.log.is_generating and not survey.is_busy
    if occupation.kind != "work":
        return not (survey.is_busy and occupation.kind == "waiting")
    is_slow_work = occupation.is_laborious or occupation.work in ("download", "storage")
    is_running = occupation.is_active and occupation.work in ("compile", "kernel-build", "import")
    return not (survey.is_busy or is_running or (is_slow_work and picture.log.has_moving_bar))


def error_leaves_others_waiting(inquiry: Inquiry) -> None:
    """An error that ends one worker's step, but no process, stays the root of the hang that follows."""
    incident = inquiry.incident
    if not incident.root or incident.stall or incident.is_fatal:
        return
    failure, picture = incident.root[0].failure, inquiry.picture
    if any(each.has_lasted and each.wait.last.line > failure.last.line for each in picture.log.waits):
        stall = picture.stall
        stuck = stall.stuck or tuple(
            name for name in picture.log.names(failure.processes) if name not in stall.waiting
        )
        incident.stall = replace(stall, stuck=stuck)
        incident.ending = _ending(inquiry)


def start_only_ends(inquiry: Inquiry) -> None:
    """A start that never became ready, with nothing to prove a failure, is unfinished."""
    incident = inquiry.incident
    if not incident.root and inquiry.picture.is_starting:
        incident.unfinished = [inquiry.picture.assess(is_proven=False)]
        incident.phase = inquiry.picture.phase


RULES: list[Rule] = [
    dump_locates_crash,
    timeout_ends_wait,
    stopped_process,
    lasting_wait,
    watchdog_fired,
    long_silence,
    stacks_stand_still,
    error_leaves_others_waiting,
    start_only_ends,
]
