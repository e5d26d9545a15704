"""Decide when a log that is still open is worth a report, and whether a report says anything new."""

from __future__ import annotations

from collections.abc import Callable

from vllm_triage.report import Report

_LOOK_SECONDS = 1.0
# More than this between two looks is a file being replayed or a storm in progress, which will end.
_TRICKLE_BYTES = 16 * 1024
# An error that is not known to be fatal must be followed by this much silence.
_DOUBT_SECONDS = 15.0
# The rest of such a traceback may be on its way, and turn out harmless.
_CUT_OFF = "cause-not-logged"
_IDLE_PHASES = ("ready", "serving")


class ReportSchedule:
    """Decides when the report on an open log is due.

    `look` makes the report so far. A crash is due once it has stood unchanged for `settle_seconds`.

    `with_stalls` is for a caller that has only the log to tell a stall by.
    """

    def __init__(
        self, look: Callable[[], Report | None], settle_seconds: float, with_stalls: bool = False
    ) -> None:
        self.latest: Report | None = None
        self.announced: Report | None = None
        self._look, self._settle_seconds, self._with_stalls = look, settle_seconds, with_stalls
        self._unseen_bytes = self._recent_bytes = 0
        self._heard_at = self._changed_at = self._window_start = 0.0

    def heard(self, size: int, now: float) -> None:
        if not self._unseen_bytes:
            self._window_start = now
        self._unseen_bytes += size
        self._recent_bytes += size
        self._heard_at = now

    def due(self, now: float) -> Report | None:
        """The report to announce now, if any."""
        if self._unseen_bytes:
            if now - self._window_start < _LOOK_SECONDS and not self._is_ripe(now):
                return None
            is_busy = self._recent_bytes > _TRICKLE_BYTES and now - self._heard_at < _LOOK_SECONDS / 2
            self._recent_bytes, self._window_start = 0, now
            if is_busy:
                return None
            self._refresh()
        if not self._is_ripe(now):
            return None
        self.announced = self.latest
        return self.latest

    def is_news(self, final: Report, format_name: str) -> bool:
        """A program gets every change; a person is spared a repeat that only adds fallout."""
        return final != self.announced if format_name == "json" else _gist(final) != _gist(self.announced)

    def withdraw(self) -> Report | None:
        """What was announced holds no longer. This is the report that does."""
        self.announced = None
        self._refresh()
        return self.latest

    def _refresh(self) -> None:
        report, self._unseen_bytes = self._look(), 0
        if _failures(report) != _failures(self.latest):
            self._changed_at = self._heard_at
        self.latest = report

    def _is_ripe(self, now: float) -> bool:
        report = self.latest
        if not (report and (root := report.root_cause)) or _gist(report) == _gist(self.announced):
            return False
        if root.stall and report.ending == "open":
            return self._with_stalls and now - self._changed_at >= _DOUBT_SECONDS
        if report.ending != "crashed":
            return False
        if root.fatal is None and report.facts.phase in _IDLE_PHASES:
            return False  # Silence after a failed request is a server with nothing to do.
        if (root.fatal and root.signature != _CUT_OFF) or report.verdict == "diagnosed":
            return now - self._changed_at >= self._settle_seconds
        return now - self._heard_at >= _DOUBT_SECONDS


def _gist(report: Report | None) -> object:
    if report is None or report.root_cause is None:
        return report and report.verdict
    root = report.root_cause
    if root.stall:  # Its line and its length move on with each waiting line.
        return report.verdict, root.signature, root.stall.stuck, root.fatal
    return report.verdict, report.ending, root.fingerprint, root.source, root.line, root.fixes


def _failures(report: Report | None) -> object:
    """Without their counts: orphans may repeat one complaint for ever."""
    return report and (_gist(report), [each.fingerprint for each in report.fallout])
