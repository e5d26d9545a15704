"""What the logs of one run show of a wait: which waiting lines stand, for how long, and on what work."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce

from vllm_triage.causality.clocks import gap, moment_at
from vllm_triage.causality.judgement import Judgement
from vllm_triage.knowledge.releases import in_spans
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.failures.model import Failure
from vllm_triage.parsing.model import Run
from vllm_triage.parsing.runs.progress import VAGUE, Place, TimedLine, Wait, later_phase
from vllm_triage.parsing.tokenizer.records import UNNAMED, ProcessId, label_processes

# Where no time is known. vLLM logs zero throughput only once, so probes after it count as its repeats.
_TELLING_REPEATS = 3
# A bar in another stream that is this close to the wait's age has moved during it.
_BAR_LAG_SECONDS = 120
# A bar that leaps ahead at once has only counted what was at hand.
_LEAST_BAR_SECONDS = 3
# A slow bar has stopped only once it is late by this many of its counts.
_MISSED_COUNTS = 3
# Generous, as people leave repeats out of what they paste.
_CEASED_SECONDS = 900
_CEASED_LINES = 200


class StandingWait(NamedTuple):
    """A waiting line that no progress followed."""

    wait: Wait
    run: Run
    seconds: int | None
    # Its process printed it again, or the log went on, or ended, much later.
    has_lasted: bool


class LogView:
    """The parts of one run, such as its stdout and stderr, or its nodes."""

    def __init__(self, parts: Sequence[Judgement]) -> None:
        self.parts = parts
        self._runs = [each.run for each in parts]

    @cached_property
    def phase(self) -> str | None:
        known = table("progress")["waiting_phases"]
        said = (wait.last.text for part in self.parts for wait in _unrelieved(part))
        told = next((known[words] for text in said for words in known if words in text), None)
        if told and (self._reached == "ready" or later_phase(self._reached, told) == told):
            return str(told)
        return self.laggards[0][1].phase if self.laggards else self._reached

    @cached_property
    def _reached(self) -> str | None:
        return reduce(
            later_phase, (each for run in self._runs for each in (run.phase, run.progress.phase)), None
        )

    @property
    def is_starting(self) -> bool:
        has_begun = any(run.has_opening or run.progress.waits for run in self._runs) or self._has_start_step()
        return has_begun and self.phase not in ("ready", "serving")

    def _has_start_step(self) -> bool:
        return any(
            run.has_vllm_records and run.progress.phase not in (None, "importing") for run in self._runs
        )

    @property
    def is_generating(self) -> bool:
        return any(run.progress.is_generating for run in self._runs)

    @cached_property
    def place(self) -> tuple[Place, Run] | None:
        """The last step. Bars go to stderr and have no time, so one that is not full outranks a record."""
        order = table("progress")["phases"]

        def lateness(found: tuple[Place, Run]) -> tuple[int, bool, str]:
            place = found[0]
            rank = order.index(place.phase) if place.phase in order else -1
            return rank, bool(place.bar and not place.bar.is_full), place.seen.time

        return max(
            ((run.progress.place, run) for run in self._runs if run.progress.place),
            key=lateness,
            default=None,
        )

    @property
    def work(self) -> str | None:
        if self.laggards:
            return self.laggards[0][1].work
        if not self.place:
            return None
        place, run = self.place
        is_past = self.phase == "serving" and (place.phase != "serving" or run.progress.is_generating)
        is_done = place.bar and place.bar.is_full and place.work in table("progress")["ends_with_bar"]
        return None if is_past or is_done else place.work

    @property
    def patience(self) -> int:
        seconds = table("progress")["patience"]
        usual = int(seconds.get(self.work) or seconds.get(self.phase) or seconds["default"])
        bar = self.place[0].bar if self.place and self.work else None
        return max(usual, _MISSED_COUNTS * bar.seconds_each) if bar and not bar.is_full else usual

    @cached_property
    def waits(self) -> list[StandingWait]:
        return [each for part in self.parts for each in self._standing(part)]

    @property
    def has_waited_long(self) -> bool:
        return any(each.has_lasted for each in self.waits)

    @property
    def seconds(self) -> int | None:
        still = self.place[0].still_seconds if self.place else 0
        return max([still, *(each.seconds or 0 for each in self.waits)]) or None

    def silence_before(self, failure: Failure) -> int | None:
        """The seconds from the last step to this failure, if too many for ranks to connect in."""
        if not self.place or self.phase != "starting-devices":
            return None
        seconds = _seconds_between(self.place[0].seen, TimedLine(failure.first.line, failure.time))
        return seconds if seconds >= self.patience else None

    @property
    def has_moving_bar(self) -> bool:
        """The last step is a bar that has left zero and is not seen to stand still."""
        place = self.place[0] if self.place else None
        if not place or not place.bar or place.bar.is_full or place.still_seconds:
            return False
        has_left_zero = bool(place.bar.done.partition("/")[0].strip("0.B"))
        return has_left_zero and place.bar.elapsed_seconds >= _LEAST_BAR_SECONDS

    @property
    def processes(self) -> list[ProcessId]:
        return [process for run in self._runs for process in run.processes]

    def names(self, processes: Sequence[ProcessId]) -> tuple[str, ...]:
        labels = label_processes(dict.fromkeys(self.processes))
        return tuple(dict.fromkeys(labels.get(each, each.name) for each in processes if each.name != UNNAMED))

    @cached_property
    def laggards(self) -> list[tuple[ProcessId, Place]]:
        """The few workers that most have left behind. One ahead is no sign: only rank 0 logs some steps."""
        if any(run.was_ready for run in self._runs):
            return []
        places = [
            item for run in self._runs for item in run.progress.places.items() if _is_logged_in_full(item[0])
        ]
        furthest = None
        for _, place in places:
            furthest = later_phase(furthest, place.phase)
        behind = [item for item in places if item[1].phase != furthest]
        return behind if 2 * len(behind) < len(places) else []

    def _standing(self, part: Judgement) -> Iterator[StandingWait]:
        for wait in _unrelieved(part):
            span = _seconds_between(wait.first, self._known_until(wait, part))
            span = span or _seconds_between(wait.first, wait.last)
            told = int(wait.captures.get("seconds") or 0)
            seconds = (told + span if span else told * max(wait.repeats.values())) or None
            if not self._has_progress_elsewhere(wait, part.run, seconds):
                yield StandingWait(wait, part.run, seconds, self._has_lasted(wait, seconds, span))

    def _known_until(self, wait: Wait, part: Judgement) -> TimedLine:
        """A server that got on would have logged its throughput by any later line."""
        if end := _end_after(wait, part):
            return TimedLine(end.first.line, end.time)
        return part.run.last_seen or wait.last if self.phase == "serving" else wait.last

    def _has_lasted(self, wait: Wait, seconds: int | None, span: int) -> bool:
        repeats = max(wait.repeats.values())
        if VAGUE in wait.captures and repeats < _TELLING_REPEATS:
            return False
        if wait.traffic_lines >= _TELLING_REPEATS:
            return True
        for words, enough in table("progress")["patience_with_lines"].items():
            if words in wait.last.text:
                return bool((seconds or 0) >= enough)
        if seconds is None:
            return repeats >= _TELLING_REPEATS
        # One line, a minute into some step of a start, is routine.
        return seconds >= self.patience and (repeats > 1 or span > 0 or self.phase == "serving")

    def _has_progress_elsewhere(self, wait: Wait, run: Run, seconds: int | None) -> bool:
        if not self.place or self.place[1] is run:
            return False
        place = self.place[0]
        if place.bar and self.has_moving_bar:
            return place.bar.elapsed_seconds > max((seconds or 0) - _BAR_LAG_SECONDS, _BAR_LAG_SECONDS)
        return bool(_seconds_between(wait.last, place.seen))


def _is_logged_in_full(process: ProcessId) -> bool:
    """A worker, but not one of Ray's, which folds the lines that they share."""
    return "Worker" in process.name and not process.name.startswith("Ray")


def _unrelieved(part: Judgement) -> Iterator[Wait]:
    progress = part.run.progress
    for wait in progress.waits:
        end = _end_after(wait, part)
        is_outlived = wait.outlived_at and not (end and end.first.line < wait.outlived_at)
        # A slow first request is answered before the next throughput line can tell of it.
        is_answered = (
            progress.last_served > wait.last.line and wait.first is wait.last and "seconds" in wait.captures
        )
        if not (is_outlived or is_answered or _has_ceased(wait, part, end) or _may_be_stale(wait, part)):
            yield wait


def _may_be_stale(wait: Wait, part: Judgement) -> bool:
    """The count of running requests may be left over, unless a later request got no token either."""
    if "running" not in wait.captures or part.run.progress.last_served > wait.first.line:
        return False
    spans = [table("progress")["releases_with_stale_counts"]]
    return all(in_spans(release, spans) for release in part.context.setup.version.candidates)


def _has_ceased(wait: Wait, part: Judgement, end: Failure | None) -> bool:
    """A line that counts the seconds repeats while its wait lasts. A script may then go on without a step."""
    if "seconds" not in wait.captures or (end and end not in part.stops):
        return False
    latest = TimedLine(end.first.line, end.time) if end else part.run.last_seen or wait.last
    if _seconds_between(wait.last, latest) > max(
        _CEASED_SECONDS, 2 * _seconds_between(wait.first, wait.last)
    ):
        return True
    return (
        part.run.progress.phase == "ready" and not end and part.run.last_line - wait.last.line > _CEASED_LINES
    )


def _end_after(wait: Wait, part: Judgement) -> Failure | None:
    """The stop or death that ended the wait. What is logged on the way down is no progress."""
    ends = [*part.stops, *(each.failure for each in part.deaths)]
    return min(
        (each for each in ends if each.first.line >= wait.last.line),
        key=lambda each: each.first,
        default=None,
    )


def _seconds_between(earlier: TimedLine, later: TimedLine) -> int:
    """0 where a time is missing, or the order is the other way."""
    # vLLM's own clock comes first, as a collector may stamp a batch of lines at once.
    is_own = earlier.time and later.time
    start, end = (moment_at(0 if is_own else each.line, each.time) for each in (earlier, later))
    return max(0, int(gap(start, end).seconds)) if start and end else 0
