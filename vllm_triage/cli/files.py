"""Report on the files of one incident, or follow a pipe."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence

from vllm_triage.cli.inputs import is_pipe, opened, opened_raw
from vllm_triage.cli.statuses import COULD_NOT_RUN, exit_status
from vllm_triage.investigation import Investigation
from vllm_triage.render.formats import write_report
from vllm_triage.signatures.catalogue import load_catalogue


def report_on(
    files: Sequence[str],
    tee: bool = False,
    baseline: str | None = None,
    format_name: str = "text",
    signatures: Sequence[str] = (),
    verbose: bool = False,
) -> int:
    """The status to exit with. No file means standard input."""
    only = files[0] if files else "-"

    def prepare() -> Investigation:
        catalogue = load_catalogue(signatures)
        return Investigation(
            catalogue, baseline=_read(Investigation(catalogue), [baseline]) if baseline else None
        )

    if len(files) <= 1 and (tee or is_pipe(only)):
        return _follow(only, tee, format_name, prepare, verbose)
    report = _read(prepare(), files or ["-"]).report()
    write_report(report, format_name, sys.stdout, verbose)
    return exit_status(report)


def _read(investigation: Investigation, paths: Sequence[str]) -> Investigation:
    for path in paths:
        with opened(path) as (file, name):
            investigation.add_file(file, name)
    return investigation


def _follow(
    path: str, tee: bool, format_name: str, prepare: Callable[[], Investigation], verbose: bool
) -> int:
    from vllm_triage.live.pipe import LivePipe

    with opened_raw(path) as (file, name):
        pipe = LivePipe(file.fileno(), name, tee, format_name, verbose)
        report = pipe.follow(prepare)
    if pipe.left_on and not (report and report.root_cause):
        return 128 + pipe.left_on
    return exit_status(report) if report else COULD_NOT_RUN
