"""`vllm-triage fix -- COMMAND...`"""

from __future__ import annotations

import json
import os
import sys
from typing import TYPE_CHECKING

import click

from vllm_triage.cli.options import format_option, signatures_option, stall_after_option, verbose_option
from vllm_triage.cli.statuses import COULD_NOT_RUN, FAILURE_FOUND, NO_FAILURE
from vllm_triage.render.page import Page, print_rows, width_of
from vllm_triage.signatures.catalogue import load_catalogue

if TYPE_CHECKING:
    from vllm_triage.trials.result import FixReport


@click.command(context_settings={"help_option_names": ["-h", "--help"], "allow_interspersed_args": False})
@click.argument("words", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option(
    "--max-tries",
    type=click.IntRange(min=1),
    default=12,
    show_default=True,
    metavar="N",
    help="Start it at most so often.",
)
@click.option(
    "--probe", metavar="CMD", help="Test each server with this shell command, which gets $VLLM_TRIAGE_URL."
)
@stall_after_option("Give an attempt up")
@click.option("--logs", metavar="FOLDER", help="Make the folder of logs here, and not among temporary files.")
@click.option("--dry-run", is_flag=True, help="Show the plan, and start nothing.")
@format_option
@signatures_option
@verbose_option
def command(
    words: tuple[str, ...],
    max_tries: int,
    probe: str | None,
    stall_after: float,
    logs: str | None,
    dry_run: bool,
    format_name: str,
    signatures: tuple[str, ...],
    verbose: bool,
) -> int:
    """Start a vLLM server with other options until it answers, and give the command that worked.

    Exits with 0 if a command worked, and with 1 if none did.
    """
    if sys.platform != "linux":
        raise click.UsageError("fix needs Linux, where it can keep track of every process that it starts")
    if probe is not None and not probe.strip():
        raise click.UsageError("--probe is empty, so it would pass on any server")
    from vllm_triage.trials.fixing import Fixer, Settings
    from vllm_triage.trials.progress import Progress

    settings = Settings(
        max_tries=max_tries,
        probe=probe,
        stall_seconds=stall_after,
        logs_under=logs,
        shrinks=format_name == "markdown",
    )
    fixer = Fixer(words, settings, load_catalogue(signatures), dict(os.environ))
    report = fixer.dry_run() if dry_run else fixer.run(Progress(sys.stderr))
    _write(report, format_name, verbose, with_attempts=not os.path.sameopenfile(1, 2))
    if report.cured or dry_run:
        return NO_FAILURE
    return COULD_NOT_RUN if report.stopped_by == "fault" else FAILURE_FOUND


def _write(report: FixReport, format_name: str, verbose: bool, with_attempts: bool) -> None:
    from vllm_triage.trials.bug_report import render_bug_report
    from vllm_triage.trials.text import report_rows

    if format_name == "json":
        sys.stdout.write(json.dumps(report.to_dict()) + "\n")
    elif format_name == "markdown":
        sys.stdout.write(render_bug_report(report))
    else:
        print_rows(report_rows(report, Page(width_of(sys.stdout), verbose), with_attempts), sys.stdout)
