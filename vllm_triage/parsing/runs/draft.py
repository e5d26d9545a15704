"""Gather one start of vLLM while its lines are read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from types import MappingProxyType

from vllm_triage.parsing.facts.collection import FactSheet
from vllm_triage.parsing.failures.drafts import FailureDraft
from vllm_triage.parsing.failures.identity import identity, stable_text
from vllm_triage.parsing.failures.model import Error, Failure, Form, Mark
from vllm_triage.parsing.model import Hit, Run
from vllm_triage.parsing.reading.numbering import repeats_of
from vllm_triage.parsing.reading.traffic import ANSWERED, MEASURED, SERVED
from vllm_triage.parsing.runs.progress import ProgressDraft, TimedLine
from vllm_triage.parsing.tokenizer.records import LinePrefix, Process

MAX_FAILURES = 400
_MOST_PROCESSES = 256
_MOST_TRIFLES = 2000
_STRONG_FORMS = ("traceback", "native")


class RunDraft:
    """`matters` says whether a failure is worth keeping where there are too many to keep all."""

    def __init__(self, source: str | None, first_line: int, matters: Callable[[Failure], bool]) -> None:
        self.source = source
        self.first_line = self.last_line = first_line
        self.facts = FactSheet()
        self.hits: dict[str, Hit] = {}
        self.traces: set[str] = set()
        # For each host, the last of the opening lines (banner, arguments, engine) that it printed.
        self.opened: dict[str, int] = {}
        self.has_vllm_records = self.was_ready = False
        self.phase: str | None = None
        self.last_progress = self.last_answer = self.failure_lines = self.dropped = 0
        self.progress = ProgressDraft()
        self._processes: dict[Process, None] = {}
        self._first_seen: tuple[int, str] | None = None
        self._last_seen: tuple[int, str] | None = None
        self.order = 0
        self._matters = matters
        self._failures: dict[Hashable, FailureDraft] = {}
        self._weighed: dict[Hashable, bool] = {}
        self._trifles: Counter[str | None] = Counter()

    @property
    def failures(self) -> tuple[Failure, ...]:
        drafts = sorted(self._failures.values(), key=lambda failure: failure.first.order)
        return tuple(each.frozen() for each in drafts)

    def frozen(self) -> Run:
        return Run(
            source=self.source,
            first_line=self.first_line,
            last_line=self.last_line,
            failures=self.failures,
            facts=self.facts.frozen(),
            hits=MappingProxyType(dict(self.hits)),
            traces=tuple(sorted(self.traces)),
            has_opening=bool(self.opened),
            has_vllm_records=self.has_vllm_records,
            processes=tuple(each.frozen() for each in self._processes),
            first_seen=TimedLine(*self._first_seen) if self._first_seen else None,
            last_seen=TimedLine(*self._last_seen) if self._last_seen else None,
            was_ready=self.was_ready,
            phase=self.phase,
            last_progress=self.last_progress,
            last_answer=self.last_answer,
            progress=self.progress.frozen(),
            failure_lines=self.failure_lines,
            dropped_failures=self.dropped,
        )

    def mark(self, line: int) -> Mark:
        self.order += 1
        return Mark(line, self.order, self.last_progress, self.last_answer, self.phase)

    def advance(self, phase: str, is_answer: bool) -> None:
        """Note a sign of life. An answer shows that the whole of vLLM works, and not just one process."""
        self.order += 1
        self.phase, self.last_progress = phase, self.order
        if is_answer:
            self.was_ready, self.last_answer = True, self.order

    def note_writer(self, number: int, head: LinePrefix) -> None:
        if len(self._processes) < _MOST_PROCESSES:
            self._processes[head.process] = None
        if head.is_vllm:
            self._last_seen = number, head.time
            self._first_seen = self._first_seen or self._last_seen

    def note_traffic(self, kind: int, number: int, text: str) -> None:
        progress = self.progress
        progress.note_traffic(number)
        if kind == MEASURED:
            progress.note_throughput(number, text)
        elif kind == SERVED:
            progress.note_served(number, text)
        if kind in (ANSWERED, SERVED):
            self.advance("serving", is_answer=True)
        self.phase = "serving"

    def add_line(self, form: Form, line: int, head: LinePrefix, text: str) -> None:
        mark = self.mark(line)
        self.add(
            FailureDraft(form, [Error(None, text, line, text)], mark, mark, [head.process], time=head.time)
        )

    def add(self, failure: FailureDraft) -> None:
        repeats = repeats_of(failure.first.line)
        header = stable_text(failure.header.message) if failure.header else ""
        key = (failure.form, failure.level, header, *map(identity, failure.errors))
        known = self._failures.get(key)
        if known is None:
            self.dropped += repeats  # The lines that it stands for were only like it.
            self._failures[key] = failure
            self.limit_failures(MAX_FAILURES)
            return
        if failure.first.order < known.first.order:  # Failures end in another order than they begin.
            known, failure = failure, known
            self._failures[key] = known
        known.count += failure.count + repeats
        known.last = max(known.last, failure.last)
        for process in failure.processes:
            if process not in known.processes and len(known.processes) < _MOST_PROCESSES:
                known.processes.append(process)

    def limit_failures(self, most: int) -> None:
        """Keep the first and last of each kind: what vLLM died of, what it did not outlive, and the rest."""
        if len(self._failures) <= most:
            return
        kinds: dict[tuple[bool, bool, bool], list[Hashable]] = {}
        for key, failure in sorted(self._failures.items(), key=lambda item: item[1].first.order):
            if key not in self._weighed:
                self._weighed[key] = self._weigh(failure)
            kind = (self._weighed[key], failure.form in _STRONG_FORMS, failure.last.order > self.last_answer)
            kinds.setdefault(kind, []).append(key)
        each_end = most // 4 // len(kinds)
        for keys in kinds.values():
            for key in keys[each_end:-each_end]:
                self.dropped += self._failures.pop(key).count
                del self._weighed[key]

    def _weigh(self, failure: FailureDraft) -> bool:
        """Asking is slow, so it stops for lone errors of a type that has been a trifle thousands of times."""
        exception = failure.errors[-1].exception
        if failure.form not in _STRONG_FORMS and self._trifles[exception] >= _MOST_TRIFLES:
            return False
        matters = self._matters(failure.frozen())
        self._trifles[exception] += not matters
        return matters
