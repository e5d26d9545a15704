"""How far each process of a run has come, and what the run has been waiting for since."""

from __future__ import annotations

import re
from collections.abc import Mapping

from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple, dataclass, field
from vllm_triage.parsing.reading.numbering import repeats_of
from vllm_triage.parsing.runs.steps import Bar, Step
from vllm_triage.parsing.tokenizer.records import LinePrefix, Process, ProcessId

# The group of a pattern that finds any line which speaks of waiting.
VAGUE = "vague"
_MOST_PROCESSES = 256
_MOST_BARS = 64
_THROUGHPUT = "Avg prompt throughput"
_NO_TOKENS = "prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 "
_ENGINE_IN_LINE, _ENGINE_IN_NAME = r"Engine (\d{3}): ", r"_DP(\d{1,4})"
_CACHE_IN_USE = r"Running: [1-9].*? KV cache usage: (\d{1,3}(?:\.\d)?)"


class TimedLine(NamedTuple):
    """One line, with vLLM's own time for it, or an empty one."""

    line: int
    time: str
    text: str = ""


class Place(NamedTuple):
    """Where a step left a process or a run."""

    seen: TimedLine
    work: str | None
    phase: str | None
    bar: Bar | None = None
    # For how long the bar has been redrawn at the same count.
    still_seconds: int = 0


class Wait(NamedTuple):
    """The repeats of one waiting line, with no progress between them."""

    first: TimedLine
    last: TimedLine
    # What its pattern captured in the first.
    captures: Mapping[str, str]
    # How often each process printed it.
    repeats: Mapping[ProcessId, int]
    # The line of the first progress after it.
    outlived_at: int | None = None
    # How far the log went on, in lines, up to the last probe, request or other word of waiting.
    traffic_lines: int = 0


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Progress:
    """Line numbers are 0 for what has not happened."""

    place: Place | None = None
    phase: str | None = None
    places: Mapping[ProcessId, Place] = field(default_factory=dict)
    waits: tuple[Wait, ...] = ()
    # A step, a bar that moved, or a throughput line that is no waiting line.
    last_advance: int = 0
    # The last throughput line showed tokens; or with no such lines, several requests were served.
    is_generating: bool = False
    # An answer to a POST. A stream is logged as answered before its first token.
    last_served: int = 0


class ProgressDraft:
    """Follows a run while its lines are read."""

    def __init__(self) -> None:
        self.last_advance = self.last_served = self._last_traffic = 0
        # Some waiting line has had no progress after it.
        self.is_waiting = False
        self._logs_throughput = self._is_generating = False
        # The most of the KV cache, in percent, that running requests have held since the last token.
        self._fullest_cache: float | None = None
        self._phase: str | None = None
        self._place: Place | None = None
        self._places: dict[Process, Place] = {}
        self._bars: dict[str, Bar] = {}
        self._waits: dict[str, tuple[Wait, dict[Process, int]]] = {}

    def frozen(self) -> Progress:
        return Progress(
            place=self._place,
            phase=self._phase,
            places={process.frozen(): place for process, place in self._places.items()},
            waits=tuple(
                wait._replace(repeats={process.frozen(): count for process, count in repeats.items()})
                for wait, repeats in self._waits.values()
            ),
            last_advance=self.last_advance,
            is_generating=self._is_generating,
            last_served=self.last_served,
        )

    def note_phase(self, number: int, head: LinePrefix, text: str, phase: str, step: Step | None) -> None:
        """A line that begins a phase. Unlike a step it can go back, as for a script's second engine."""
        self._phase = phase
        self.note_step(number, head, text, step or Step(None, phase, None))

    def note_step(self, number: int, head: LinePrefix, text: str, step: Step) -> None:
        bar = step.bar
        if _THROUGHPUT in text:  # In a form that is not taken for traffic.
            self.note_throughput(number, text)
        if bar and (drawn := self._bars.get(bar.label)) and drawn.done == bar.done:
            if self._place and self._place.bar is drawn and not bar.is_full:
                self._place = self._place._replace(still_seconds=bar.elapsed_seconds - drawn.elapsed_seconds)
            return
        if bar:
            if len(self._bars) >= _MOST_BARS:
                self._bars.clear()
            self._bars[bar.label] = bar
        self._phase = later_phase(self._phase, step.phase)
        self._place = Place(TimedLine(number, head.time, text), step.work, self._phase, bar)
        if head.process in self._places or len(self._places) < _MOST_PROCESSES:
            self._places[head.process] = self._place._replace(phase=step.phase or self._phase)
        self.advance(number)

    def note_wait(
        self, pattern: str, number: int, head: LinePrefix, text: str, captures: Mapping[str, str]
    ) -> None:
        is_up = self._last_traffic or self._phase in ("ready", "serving")
        # An idle server waits too, and so does a script around it.
        if VAGUE in captures and (is_up or head.process.pid is None):
            if is_up:
                self._prolong_waits(number)
            return
        if self._is_prefilling(text):
            self.advance(number)
            return
        seen, self._is_generating = TimedLine(number, head.time, text), False
        self._logs_throughput |= _THROUGHPUT in text
        wait, repeats = self._waits.get(pattern, (None, {}))
        if wait is None or wait.outlived_at:
            wait, repeats = Wait(seen, seen, captures, {}), {}
        if head.process in repeats or len(repeats) < _MOST_PROCESSES:
            repeats[head.process] = repeats.get(head.process, 0) + 1 + repeats_of(number)
        self._waits[pattern], self.is_waiting = (wait._replace(last=seen, traffic_lines=0), repeats), True

    def _is_prefilling(self, text: str) -> bool:
        """A prompt's tokens are counted only once all are read. Until then, its share of the cache grows."""
        found = re.search(_CACHE_IN_USE, text) if _THROUGHPUT in text else None
        if not found:
            return False
        before, now = self._fullest_cache, float(found[1])
        self._fullest_cache = max(before or 0, now)
        return before is not None and now > before

    def note_record(self, number: int, head: LinePrefix) -> None:
        """While others wait, whatever a worker has to report shows that it is getting on."""
        is_report = head.is_vllm and head.level == "INFO" and "Worker" in head.process.name
        if is_report and not any(head.process in repeats for _, repeats in self._waits.values()):
            self.advance(number)

    def note_traffic(self, number: int) -> None:
        self._last_traffic = number
        self._prolong_waits(number)

    def _prolong_waits(self, number: int) -> None:
        for pattern, (wait, repeats) in self._waits.items() if self.is_waiting else ():
            # Skipped lines count too, and so do lines that share one number, as in an escaped log.
            lines = max(wait.traffic_lines + 1, number - wait.last.line)
            self._waits[pattern] = wait._replace(traffic_lines=lines), repeats

    def note_throughput(self, number: int, text: str) -> None:
        # Data-parallel engines report together, and one that is idle says nothing of one that is starved.
        times = (wait.last.time for wait, _ in self._waits.values() if _THROUGHPUT in wait.last.text)
        if self.is_waiting and any(time and time in text for time in times):
            return
        self._logs_throughput, self._is_generating = True, _NO_TOKENS not in text
        self._fullest_cache = None
        engine = re.search(_ENGINE_IN_LINE, text) if self.is_waiting else None
        self.advance(number, int(engine[1]) if engine else None)

    def note_served(self, number: int, text: str) -> None:
        is_first, self.last_served = not self.last_served, number
        # Where throughput is logged, it is the better witness.
        if not self._logs_throughput:
            self._is_generating = not is_first  # That may be a stream which has had no token.
            self.advance(number)
        elif self.is_waiting and re.search(table("progress")["whole_answer"], text):
            self.advance(number)

    def advance(self, number: int, engine: int | None = None) -> None:
        """The progress of one data-parallel `engine` does not end the wait of another's processes."""
        self.last_advance = number
        if self.is_waiting:
            self.is_waiting = False
            for pattern, (wait, repeats) in self._waits.items():
                if wait.outlived_at:
                    continue
                if engine is not None and all(_is_of_other_engine(each, engine) for each in repeats):
                    self.is_waiting = True
                else:
                    self._waits[pattern] = wait._replace(outlived_at=number), repeats


def _is_of_other_engine(process: Process, engine: int) -> bool:
    rank = re.search(_ENGINE_IN_NAME, process.name)
    return rank is not None and int(rank[1]) != engine


def later_phase(one: str | None, other: str | None) -> str | None:
    order = table("progress")["phases"]
    return max(one, other, key=lambda phase: order.index(phase) if phase in order else -1)
