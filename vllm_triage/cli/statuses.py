"""The exit statuses that the subcommands share."""

from __future__ import annotations

from vllm_triage.report import Report

NO_FAILURE, FAILURE_FOUND, COULD_NOT_RUN = 0, 1, 2


def exit_status(report: Report) -> int:
    return NO_FAILURE if report.verdict == "no_failure" else FAILURE_FOUND
