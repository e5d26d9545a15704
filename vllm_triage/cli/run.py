"""`vllm-triage run -- COMMAND...`"""

from __future__ import annotations

import os

import click

from vllm_triage.cli.options import format_option, signatures_option, stall_after_option, verbose_option
from vllm_triage.live.report_file import SMALLEST_LIMIT, TERMINATION_LOG_BYTES, ReportFile


@click.command(context_settings={"help_option_names": ["-h", "--help"], "allow_interspersed_args": False})
@click.argument("words", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option("--report", "report_path", metavar="FILE", help="Write the report to this file too.")
@click.option(
    "--report-bytes",
    type=click.IntRange(min=SMALLEST_LIMIT),
    metavar="N",
    help=f"Shorten that file to fit; {TERMINATION_LOG_BYTES} for one named termination-log.",
)
@stall_after_option("Inspect the command")
@click.option(
    "--on-stall",
    type=click.Choice(["report", "stop"]),
    default="report",
    show_default=True,
    help="Whether a stalled command is also ended.",
)
@format_option
@signatures_option
@verbose_option
def command(
    words: tuple[str, ...],
    report_path: str | None,
    report_bytes: int | None,
    stall_after: float,
    on_stall: str,
    format_name: str,
    signatures: tuple[str, ...],
    verbose: bool,
) -> int:
    """Run a command, pass its output and signals through, and report on stderr if it stalls or ends.

    Exits with the command's status, or 128+N for signal N, but with 1 where vLLM crashed and still exited 0,
    or was stopped for a stall.
    """
    if report_bytes and not report_path:
        raise click.UsageError("--report-bytes needs --report FILE")
    if on_stall == "stop" and not stall_after:
        raise click.UsageError("--on-stall stop can't work with --stall-after 0")
    if os.name != "posix":
        raise click.UsageError("run needs Linux or macOS; pipe the output into `vllm-triage --tee` instead")
    from vllm_triage.host.limits import Host
    from vllm_triage.live.reporter import Settings
    from vllm_triage.live.wrapper import run_command

    report_file = ReportFile(report_path, report_bytes) if report_path else None
    settings = Settings(format_name, verbose, signatures, report_file, stall_after, on_stall == "stop")
    return run_command(words, settings, Host())
