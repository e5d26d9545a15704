"""The wrapper's triage, on a thread of its own, where no fault can reach the command."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Sequence

from vllm_triage.errors import InputError, SignatureError
from vllm_triage.evidence.model import Observation
from vllm_triage.host.environment import secret_values
from vllm_triage.host.limits import Host
from vllm_triage.host.locks import polled_patterns
from vllm_triage.investigation import Investigation
from vllm_triage.lazy import dataclass, replace
from vllm_triage.live.arguments import known_of
from vllm_triage.live.backlog import Backlog, Piece, skipping_notes
from vllm_triage.live.orphans import own_children
from vllm_triage.live.report_file import ReportFile
from vllm_triage.live.safe_writer import SafeWriter, describe_fault
from vllm_triage.live.schedule import ReportSchedule
from vllm_triage.live.stall_response import StallResponse
from vllm_triage.live.stall_watch import Recovered, StallWatch, has_died
from vllm_triage.report import Report
from vllm_triage.signatures.catalogue import Catalogue, load_catalogue

_TICK_SECONDS = 0.25
# A crashed vLLM mostly exits within this time, and its report is then the last thing printed.
_SETTLE_SECONDS = 10.0


@dataclass(frozen=True)
class Settings:
    """The wrapper's options."""

    format_name: str = "text"
    verbose: bool = False
    signatures: Sequence[str] = ()
    report_file: ReportFile | None = None
    # 0 turns the watch off.
    stall_seconds: float = 0
    stops_on_stall: bool = False


class Reporter(threading.Thread):
    """The triage's thread. It reports a stall or a hang after a crash, and the end after `conclude`."""

    def __init__(
        self, words: Sequence[str], settings: Settings, backlog: Backlog, writer: SafeWriter, host: Host
    ) -> None:
        super().__init__(daemon=True)
        self.saw_crash = False
        self._stalls: StallResponse | None = None
        self._words, self._settings, self._backlog = words, settings, backlog
        self._writer, self._host = writer, host
        self._returncode: int | None = None
        self._stop_request: str | None = None
        self._has_passed_stop = False
        self._sources: set[str | None] = set()
        self._notes: list[str] = []
        self._not_text: set[str | None] = set()

    @property
    def stopper(self) -> threading.Thread | None:
        """What ends the command's processes, once it has stalled."""
        return self._stalls.stopper if self._stalls else None

    def note_stop(self, signal_name: str) -> None:
        self._stop_request = self._stop_request or signal_name
        self._backlog.mark_stop()

    def conclude(self, returncode: int, notes: Sequence[str]) -> None:
        self._returncode = returncode
        self._notes += notes
        self._backlog.close()

    def run(self) -> None:
        try:
            invocation = known_of(self._words, os.environ)
            investigation = Investigation(self._catalogue(), invocation=invocation)
            investigation.add_secrets(secret_values(self._words, os.environ))
            self._watch(investigation)
        except Exception as error:
            self._backlog.close()
            self._writer.say(f"no report will come, but the command is not affected: {describe_fault(error)}")

    def _catalogue(self) -> Catalogue:
        try:
            return load_catalogue(self._settings.signatures)
        except SignatureError as error:
            self._writer.say(f"{error}\ngoing on with the built-in signatures")
            return load_catalogue()

    def _watch(self, investigation: Investigation) -> None:
        schedule = ReportSchedule(lambda: self._report_so_far(investigation), _SETTLE_SECONDS)
        stalls = self._stalls = (
            self._watch_for_stalls(investigation) if self._settings.stall_seconds else None
        )
        sampled_at = 0.0
        while not self._backlog.is_finished:
            if piece := self._backlog.take(_TICK_SECONDS):
                self._feed(investigation, piece)
                schedule.heard(len(piece.data), time.monotonic())
                if stalls:
                    stalls.watch.heard(piece.data)
            now = time.monotonic()
            if now - sampled_at >= _TICK_SECONDS:
                self._host.sample()
                sampled_at = now
            if self._backlog.is_idle and not self._stop_request and not self.stopper:
                if early := schedule.due(now):
                    self._announce(self._checked(early, investigation.catalogue))
                if stalls:
                    self._respond(stalls, schedule)
        self._report_last(investigation, schedule)

    def _report_last(self, investigation: Investigation, schedule: ReportSchedule) -> None:
        self._close_streams(investigation)
        report = self._report(investigation)
        self.saw_crash = has_died(report)
        if self._stalls:
            report = self._stalls.concluded(report, tuple(self._notes))
        is_news = schedule.is_news(report, self._settings.format_name)
        report = self._checked(report, investigation.catalogue)
        self._save(report)
        if is_news:
            self._writer.write_report(report, self._settings.format_name, self._settings.verbose)
        else:
            root = report.root_cause
            # A shutdown may have put a screen or two between a stall's report and here.
            reminder = f" {root.title}." if root and root.stall else ""
            self._writer.say("\n".join([f"the report above stands.{reminder}", *report.notes]))

    def _checked(self, report: Report, catalogue: Catalogue) -> Report:
        """After a failed start, the pre-flight checks may see what its error does not say."""
        if report.ending != "crashed":
            return report
        try:
            from vllm_triage.preflight.aftermath import with_checks

            return with_checks(report, self._words, os.environ, catalogue)
        except Exception as error:
            return replace(
                report, notes=(*report.notes, f"The command was not checked: {describe_fault(error)}.")
            )

    def _watch_for_stalls(self, investigation: Investigation) -> StallResponse:
        locks = polled_patterns(investigation.invocation, os.environ)
        watch = StallWatch(investigation, own_children(), self._settings.stall_seconds, locks, self._observe)
        return StallResponse(watch, self._writer)

    def _respond(self, stalls: StallResponse, schedule: ReportSchedule) -> None:
        event = stalls.poll()
        if isinstance(event, Recovered):
            if report := schedule.withdraw():
                self._save(report)
        elif event and self._returncode is None and not self._stop_request:
            if schedule.is_news(event.report, "text"):
                self._announce(event.report)
                schedule.announced = event.report
            if self._settings.stops_on_stall:
                stalls.stop(event)

    def _announce(self, report: Report) -> None:
        self._save(report)
        self._writer.write_report(report, self._settings.format_name, self._settings.verbose)

    def _feed(self, investigation: Investigation, piece: Piece) -> None:
        if piece.follows_stop and not self._has_passed_stop:
            investigation.add_stop_request()
            self._has_passed_stop = True
        if piece.source in self._not_text:
            return
        self._sources.add(piece.source)
        try:
            investigation.feed(piece.data, piece.source, piece.skipped_lines)
        except InputError as error:
            self._give_up(investigation, piece.source, error)

    def _close_streams(self, investigation: Investigation) -> None:
        for source in self._sources:
            try:
                investigation.close(source)
            except InputError as error:
                self._give_up(investigation, source, error)

    def _give_up(self, investigation: Investigation, source: str | None, error: InputError) -> None:
        """Output that is not text, such as an archive on stdout, must not cost the report on stderr."""
        investigation.discard(source)
        self._not_text.add(source)
        self._notes.append(f"Not triaged: {error}.")

    def _report_so_far(self, investigation: Investigation) -> Report | None:
        try:
            return self._report(investigation)
        except InputError:  # A source may be too short yet to tell that it is no text.
            return None

    def _observe(self) -> list[Observation]:
        return [self._host.observe(self._returncode, self._stop_request)]

    def _report(self, investigation: Investigation) -> Report:
        report = investigation.report(self._observe())
        return replace(
            report, notes=(*report.notes, *self._notes, *skipping_notes(self._backlog.skipped_lines))
        )

    def _save(self, report: Report) -> None:
        file = self._settings.report_file
        try:
            if file:
                file.write(report, self._settings.format_name, self._settings.verbose)
        except OSError as error:
            self._writer.say(f"cannot write the report to {file and file.path}: {error.strerror}")
