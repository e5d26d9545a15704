"""Run the search with real starts, and say what it has learned, however it ends."""

from __future__ import annotations

import os
import tempfile
import time
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from vllm_triage.errors import InputError
from vllm_triage.live.safe_writer import describe_fault
from vllm_triage.report import Finding
from vllm_triage.signatures.catalogue import Catalogue
from vllm_triage.trials.client import needs_client_certificate
from vllm_triage.trials.conclusion import Record, conclude, outline
from vllm_triage.trials.interruption import stop_requests
from vllm_triage.trials.moves import stage_of
from vllm_triage.trials.port import is_free
from vllm_triage.trials.preparation import Preparation
from vllm_triage.trials.progress import Progress
from vllm_triage.trials.result import Attempt, FixReport, LeftStep, StopReason
from vllm_triage.trials.search.ledger import Ledger
from vllm_triage.trials.search.model import Outcome, Plan
from vllm_triage.trials.search.strategy import Search
from vllm_triage.trials.start import Conditions, Ending, Start
from vllm_triage.trials.variant import Variant

_SECONDS_FOR_THE_PORT = 15.0
_STARTS_FOR_A_BUG_REPORT = 3
_LONGEST_SUMMARY = 300


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The options of `fix`."""

    max_tries: int = 12
    probe: str | None = None
    stall_seconds: float = 300
    # Where the folder of logs is made; by default among the temporary files.
    logs_under: str | None = None
    # Whether spare starts go into making the failing command smaller.
    shrinks: bool = False


class _StopError(Exception):
    """No further start may be made."""

    def __init__(self, reason: StopReason) -> None:
        self.reason = reason


class Fixer:
    """One search. Making it starts nothing, and raises InputError for a command that is refused."""

    def __init__(
        self, words: Sequence[str], settings: Settings, catalogue: Catalogue, environment: Mapping[str, str]
    ) -> None:
        self._settings, self._catalogue, self._environment = settings, catalogue, environment
        self._prepared = Preparation(words, environment, catalogue)
        if needs_client_certificate(self._prepared.given) and not settings.probe:
            raise InputError("the server asks for a client's certificate: give a `--probe` that has one")
        self._guesses = self._prepared.moves.guesses()
        self._ledger = Ledger(self._start, self._identify, settings.max_tries)
        self._search = Search(self._ledger, self._guesses)
        self._records: list[Record] = []
        self._notes: list[str] = []
        self._has_survivors = False

    def dry_run(self) -> FixReport:
        return outline(self._prepared, self._guesses, self._settings.max_tries, bool(self._settings.probe))

    def run(self, progress: Progress) -> FixReport:
        if self._prepared.obstacle:
            return self._report("beyond-options", None)
        self._progress, self._folder = progress, self._make_folder()
        progress.begin(str(self._folder))
        with stop_requests() as is_stop_requested:
            self._conditions = Conditions(
                catalogue=self._catalogue,
                secrets=self._prepared.secrets,
                environment=self._environment,
                probe=self._settings.probe,
                stall_seconds=self._settings.stall_seconds,
                is_stop_requested=is_stop_requested,
            )
            return self._report(self._search_to_the_end(), str(self._folder))

    def _search_to_the_end(self) -> StopReason:
        try:
            reason = self._search.run()
            if self._settings.shrinks:
                self._search.shrink(_STARTS_FOR_A_BUG_REPORT)
        except _StopError as stop:
            return stop.reason
        except Exception as error:  # What many minutes have shown must not be lost.
            if not self._records or os.environ.get("VLLM_TRIAGE_DEBUG"):
                raise InputError(self._prepared.redactor.clean(describe_fault(error))) from error
            self._notes.append(self._prepared.redactor.clean(f"`fix` itself failed: {describe_fault(error)}"))
            return "fault"
        return reason

    def _report(self, reason: StopReason, logs: str | None) -> FixReport:
        return conclude(self._prepared, self._ledger, self._search, self._records, reason, self._notes, logs)

    def _make_folder(self) -> Path:
        """A new one that only the user can read, so that no file is overwritten."""
        under = self._settings.logs_under
        try:
            return Path(tempfile.mkdtemp(prefix="vllm-triage-fix-", dir=under))
        except OSError as error:
            raise InputError(f"cannot keep the logs in {under or 'a new folder'}: {error.strerror}") from None

    def _identify(self, plan: Plan) -> Hashable | None:
        variant = self._prepared.moves.variant(plan)
        return variant and (frozenset(variant.settings.items()), len(variant.command.positionals))

    def _start(self, plan: Plan) -> Outcome:
        prepared, number = self._prepared, len(self._records) + 1
        if self._has_survivors:
            raise _StopError("survivors")
        if not is_free(*prepared.given.address, _SECONDS_FOR_THE_PORT):
            raise _StopError("port-taken")
        if self._conditions.is_stop_requested():
            raise _StopError("interrupted")
        variant = prepared.moves.variant(plan)
        assert variant
        changes, log, began = prepared.changes(variant), self._folder / f"{number}.log", time.monotonic()

        def show(activity: str) -> None:
            self._progress.show(number, changes, activity, time.monotonic() - began)

        start = Start(variant, self._conditions, log, show)
        ending = start.run()
        self._notes += start.notes
        if start.survivors:
            self._has_survivors = True
            self._notes.append(f"These processes outlived SIGKILL: {', '.join(map(str, start.survivors))}.")
        root = ending.report.root_cause if ending.report and ending.outcome in ("failed", "stalled") else None
        attempt = Attempt(
            number=number,
            changes=changes,
            command=prepared.shown(variant),
            outcome=ending.outcome,
            summary=root.title if root else prepared.redactor.clean(ending.text, _LONGEST_SUMMARY),
            seconds=round(time.monotonic() - began),
            log=str(log),
            root_cause=root,
        )
        outcome, left = self._outcome(ending, root, variant)
        self._records.append(Record(attempt, variant, outcome, ending.report, left))
        self._progress.finish(attempt)
        if ending.outcome in ("unasked", "port-taken", "interrupted"):
            raise _StopError(ending.outcome)
        return outcome

    def _outcome(
        self, ending: Ending, root: Finding | None, variant: Variant
    ) -> tuple[Outcome, list[LeftStep]]:
        if ending.outcome == "worked":
            return Outcome(None), []
        phase = "serving" if ending.was_ready else ending.report.facts.phase if ending.report else None
        if root:
            return self._prepared.moves.outcome(
                root, phase if ending.was_ready else root.phase or phase, variant
            )
        return Outcome(ending.text, stage_of(phase)), []
