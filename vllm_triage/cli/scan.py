"""`vllm-triage scan PATH...`"""

from __future__ import annotations

import json
import shutil
import sys
import time
from collections.abc import Iterator

import click

from vllm_triage.cli.options import signatures_option
from vllm_triage.cli.statuses import COULD_NOT_RUN, FAILURE_FOUND, NO_FAILURE
from vllm_triage.errors import InputError
from vllm_triage.fleet.discovery import find_files, join_rotated
from vllm_triage.fleet.summary import Outcome, Summary, Unreadable
from vllm_triage.fleet.text import render_summary
from vllm_triage.fleet.workers import triage_all, usable_cores
from vllm_triage.signatures.catalogue import load_catalogue

_NARROWEST, _WIDEST = 40, 110
_REDRAW_SECONDS = 0.1


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="How to write the summary.",
)
@click.option(
    "-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="Processes; one a core by default."
)
@signatures_option
@click.option("-v", "--verbose", is_flag=True, help="List every cause, fix and file.")
def command(
    paths: tuple[str, ...], format_name: str, jobs: int | None, signatures: tuple[str, ...], verbose: bool
) -> int:
    """Triage every log under the paths, and group them by their root cause.

    Exit status: 0 no failure found, 1 a failure found, 2 no log could be read.
    """
    load_catalogue(signatures)  # A bad signature is one error here, and not one for each log.
    summary, files = Summary(), []
    for found in find_files(paths):
        if isinstance(found, Unreadable):
            summary.add(found)
        else:
            files.append(found)
    if not files:
        reason = ": ".join(summary.unreadable[0]) if summary.unreadable else f"{', '.join(paths)} holds none"
        raise InputError(f"found no file to read: {reason}")
    logs = join_rotated(files)
    results = triage_all(logs, signatures, jobs or usable_cores())
    for outcomes in _with_progress(results, len(logs)) if sys.stderr.isatty() else results:
        for outcome in outcomes:
            summary.add(outcome)
    if format_name == "json":
        sys.stdout.write(json.dumps(summary.to_dict()) + "\n")
    else:
        width = max(_NARROWEST, min(shutil.get_terminal_size((100, 24)).columns, _WIDEST))
        sys.stdout.write(render_summary(summary, width, verbose))
    return FAILURE_FOUND if summary.failed else NO_FAILURE if summary.no_failure else COULD_NOT_RUN


def _with_progress(results: Iterator[list[Outcome]], total: int) -> Iterator[list[Outcome]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("scanning", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # No refreshing thread, because workers are forked while the bar shows.
    with Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False
    ) as progress:
        task, drawn_at = progress.add_task("", total=total), 0.0
        for outcomes in results:
            progress.advance(task)
            if time.monotonic() - drawn_at > _REDRAW_SECONDS:
                progress.refresh()
                drawn_at = time.monotonic()
            yield outcomes
