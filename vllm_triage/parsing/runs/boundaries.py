"""Decide where one start of vLLM ends and the next begins, and which starts of a crash loop to keep."""

from __future__ import annotations

from vllm_triage.parsing import prices
from vllm_triage.parsing.facts.collection import FactSheet
from vllm_triage.parsing.facts.lines import BANNER, ENGINE
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.failures.assembler import Assembler
from vllm_triage.parsing.failures.model import Failure
from vllm_triage.parsing.hooks import Screen
from vllm_triage.parsing.runs.draft import RunDraft
from vllm_triage.parsing.runs.progress import ProgressDraft

MAX_RUNS = 12
_FAILURES_OF_PAST_RUN = 100


class RunSequence:
    """The runs of one log. Lines go to `current`, and its failures through `assembler`."""

    def __init__(self, source: str | None, screen: Screen) -> None:
        self.runs: list[RunDraft] = []
        self.dropped = 0
        self.work = 0.0
        # Of the runs that have ended, whether each failed.
        self._failed: dict[RunDraft, bool] = {}
        self._source, self._screen = source, screen
        self._begin(1)

    def note_opening(self, number: int, host: str, step: int) -> None:
        """An opening line starts a run once the last has ended or come up; peers print it side by side."""
        run = self.current
        if step <= run.opened.get(host, 0) or not run.opened:
            self.assembler.close()
            is_over = run.was_ready if step < ENGINE else run.phase == "serving"
            failures = run.failures
            self.work += len(failures) * prices.TEXT
            if is_over or any(map(self._may_end_run, failures)):
                run.last_line = number - 1
                self._make_room()
                self._begin(number)
            elif step == BANNER and run.opened.get(host, 0) == ENGINE:
                # The earlier start vanished without a word.
                run.facts, run.progress, run.phase = FactSheet(), ProgressDraft(), None
        self.current.opened[host] = step

    def _begin(self, number: int) -> None:
        self.current = RunDraft(self._source, number, self._is_ending)
        self.assembler = Assembler(self.current)
        self.runs.append(self.current)

    def _make_room(self) -> None:
        self.current.limit_failures(_FAILURES_OF_PAST_RUN)
        if len(self.runs) >= MAX_RUNS:
            self._failed = {
                run: self._failed[run] if run in self._failed else self._has_failed(run) for run in self.runs
            }
            failed = [run for run in self.runs if self._failed[run]]
            # Of a crash loop, the first failure and the latest ones are kept.
            spare = next((run for run in self.runs if run not in failed), None) or failed[1]
            self.dropped += bool(spare.failures)
            self.runs.remove(spare)

    def _is_ending(self, failure: Failure) -> bool:
        """Whether the failure is a death or a stop, by its own account."""
        self.work += prices.WEIGHING
        return _dies(failure) or bool(self._screen.ending_roles(failure))

    def _may_end_run(self, failure: Failure) -> bool:
        return (failure.form == "traceback" and failure.level != "WARNING") or self._is_ending(failure)

    def _has_failed(self, run: RunDraft) -> bool:
        ending = next(filter(self._is_ending, run.failures), None)
        return ending is not None and "stop" not in self._screen.ending_roles(ending)


def _dies(failure: Failure) -> bool:
    return failure.ends_process or stack.is_uncaught(failure.errors[-1].frames)
