"""Put the log and the processes together as one observation, and find the signature that explains it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from vllm_triage.causality.assessment import Assessment, Link
from vllm_triage.causality.judgement import Judgement
from vllm_triage.causality.stalls.activities import role_by_name
from vllm_triage.causality.stalls.members import members_of
from vllm_triage.causality.stalls.survey import Survey
from vllm_triage.causality.stalls.waiting import LogView
from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.stacks.model import Headway, Silence, StackDump, Standstill, ThreadStack
from vllm_triage.lazy import replace
from vllm_triage.parsing.failures.model import Error, Failure, Mark
from vllm_triage.parsing.model import Hit
from vllm_triage.parsing.runs.progress import later_phase
from vllm_triage.parsing.tokenizer.records import UNNAMED, ProcessId
from vllm_triage.report import Stall
from vllm_triage.signatures.matching import Subject, all_matches, precedence


class Picture:
    """All that is known of where a run stands. `main` is the part that the report is about."""

    def __init__(
        self, parts: Sequence[Judgement], main: Judgement, observations: Sequence[Observation]
    ) -> None:
        self.log, self.main, self._observations = LogView(parts), main, observations

    @cached_property
    def survey(self) -> Survey:
        seen = [*(each for part in self.log.parts for each in _interrupted_stacks(part)), *self._observations]
        return Survey(members_of(seen, self.log.processes), any(isinstance(each, Headway) for each in seen))

    @cached_property
    def dumps(self) -> list[StackDump]:
        return [dump for each in self.survey.processes for dump in each.dumps]

    @property
    def silence(self) -> Silence | None:
        return next((each for each in reversed(self._observations) if isinstance(each, Silence)), None)

    @property
    def phase(self) -> str | None:
        """A stack is newer than the log's last line, and more exact, unless it only shows a wait."""
        logged, occupation = self.log.phase, self.survey.occupation
        if logged == "serving" or not occupation or not occupation.phase:
            return logged
        return later_phase(logged, occupation.phase) if occupation.kind == "waiting" else occupation.phase

    @property
    def is_starting(self) -> bool:
        has_shown = self.log.is_starting or (self.survey.occupation is not None and self.phase is not None)
        return has_shown and self.phase not in ("ready", "serving")

    @property
    def work(self) -> str | None:
        """A collective says less than the work that it is part of."""
        own = self.survey.occupation.work if self.survey.occupation else None
        if own not in (None, "collective", "device-wait"):
            return own
        if self.phase == "capturing-graphs":
            return "graph-capture"
        return (self.log.work if self.phase == self.log.phase else None) or own

    @cached_property
    def stall(self) -> Stall:
        survey, log = self.survey, self.log
        stuck = tuple(each.name for each in survey.stuck)
        if not survey.engaged:
            stuck = stuck or log.names([process for process, _ in log.laggards])
        # The process that reports the throughput is not one that waits.
        logged = (each for each in log.waits if "running" not in each.wait.captures)
        waiting = [each.name for each in survey.waiting] or log.names(
            [p for each in logged for p in each.wait.repeats]
        )
        timers = [log.seconds, self.silence and self.silence.seconds, *(each.seconds for each in self.dumps)]
        return Stall(
            stuck=stuck,
            waiting=tuple(name for name in waiting if name not in stuck),
            seconds=max((each for each in timers if isinstance(each, int) and each), default=None),
            activities=survey.activities(),
        )

    def assess(self, is_proven: bool) -> Assessment:
        """Each line that may speak for the standstill is tried, and the one that is best explained does."""
        lines, standstill, context = self._lines(is_proven), self._standstill(is_proven), self.main.context
        # A stopped process is not at fault for where it, or a peer, happens to be.
        frames = list(
            self.survey.occupation.frames if self.survey.occupation and not self.survey.halted else ()
        )
        links = []
        for hit in lines:
            seen = replace(standstill, source=hit.source, line=hit.line, text=hit.text)
            subject = Subject(
                Error(None, hit.text, hit.line, hit.text, tuple(frames)), frames, self.phase, seen
            )
            match = next(iter(all_matches(subject, context, context.catalogue.waits)), None)
            links.append((Link(subject, frames, match), hit))
        link, chosen = min(links, key=lambda each: (0, *precedence(each[0].match)) if each[0].match else (1,))
        if link.match:
            link.match.evidence += [hit for hit in lines if hit is not chosen]
        mark, stall = Mark(chosen.line, 0, 0, 0, self.phase), self.stall
        names = tuple(map(ProcessId, stall.stuck or (is_proven and stall.waiting) or self._last_to_work()))
        failure = Failure("record", (link.error,), mark, mark, names)
        return Assessment(failure, chosen.source, context, link, (link,), "cause", None)

    def _last_to_work(self) -> tuple[str, ...]:
        """Who took the last step of a start; or the engines, as an API server only reports on them."""
        log = self.log
        if self.phase == "serving" or not log.place:
            found = [each for each in log.processes if role_by_name(each.name) == "engine"]
        else:
            place, run = log.place
            found = [process for process, each in run.progress.places.items() if each.seen is place.seen]
        return log.names(found) or (UNNAMED,)

    def _lines(self, is_proven: bool) -> list[Hit]:
        """The lines that show the standstill, the most telling first."""
        survey, log, run = self.survey, self.log, self.main.run
        seen = []
        for member in [*survey.stuck, *survey.waiting][:1]:
            shown = (
                member.state if member.state and (member.is_halted or not member.dumps) else member.dumps[-1]
            )
            seen.append(Hit(shown.source, shown.line, f"{member.name} {survey.doing(member)}", {}))
        waits = [Hit(each.run.source, each.wait.last.line, each.wait.last.text, {}) for each in log.waits]
        steps = []
        if log.place and (log.work or not (seen or waits)):
            steps.append(Hit(log.place[1].source, log.place[0].seen.line, log.place[0].seen.text, {}))
        lines = [*seen, *waits, *steps] if is_proven else [*seen, *steps, *waits]
        return lines or [Hit(run.source, run.last_line, "Nothing is seen to advance.", {})]

    def _standstill(self, is_proven: bool) -> Standstill:
        stall, first = self.stall, next(iter(self.survey.stuck), None)
        state = first.state if first else None
        bar = self.log.place[0].bar if self.log.place else None
        is_advancing = self.survey.is_labouring or self.log.has_moving_bar
        return Standstill(
            is_proven=is_proven,
            seconds=stall.seconds,
            work=self.work,
            stuck=_listed(stall.stuck),
            stuck_pid=first.pid if first else None,
            state=state.state if state else None,
            wchan=state.wchan if state else None,
            awaited_lock=state.awaited_lock if state else None,
            lock_holder=state.lock_holder if state else None,
            has_stacks=any(each.occasion != "exit" for each in self.dumps),
            bar=bar.done if bar and not bar.is_full else None,
            is_advancing=is_advancing and not is_proven,
        )


def _interrupted_stacks(part: Judgement) -> Iterator[StackDump]:
    """The traceback of a Ctrl-C shows where each process was."""
    for stop in part.stops:
        frames = next((error.frames for error in stop.errors if error.frames), ())
        for process in stop.processes if frames else ():
            yield StackDump(
                source=part.run.source,
                line=stop.first.line,
                pid=process.pid,
                process=process.name if process.pid else None,
                threads=(ThreadStack(frames, is_main=True),),
                occasion="exit",
            )


def _listed(names: Sequence[str]) -> str | None:
    if len(names) > 2:
        return f"{names[0]} and {len(names) - 1} more"
    return " and ".join(names) or None
