"""`vllm-triage [FILE]...`"""

from __future__ import annotations

import sys

import click

from vllm_triage import __version__
from vllm_triage.cli.files import report_on
from vllm_triage.cli.options import format_option, signatures_option, verbose_option
from vllm_triage.cli.statuses import COULD_NOT_RUN

_EPILOG = """\b
Commands:
  run -- COMMAND   Run vLLM, and report if it fails.
  check -- COMMAND Find a vLLM command's mistakes without starting it.
  fix -- COMMAND   Try changes until a vLLM command works.
  inspect [PID]    Say why a running vLLM hangs.
  scan PATH...     Group many logs by their root cause.
  split LOG        List a log's processes, or print one's lines.
  explain ID       Describe a signature.
  signatures       List, check or draft signatures.
  issue URL        Report on a GitHub issue.
  bot              Answer an issue from GitHub Actions.

Exit status: 0 no failure found, 1 a failure found, 2 the tool could not do its job."""


@click.command(epilog=_EPILOG, context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option("--tee", is_flag=True, help="Pass the log through to stdout, and report on stderr.")
@click.option("--baseline", metavar="GOOD_LOG", help="Show what differs from this run, which worked.")
@format_option
@signatures_option
@verbose_option
@click.version_option(__version__, prog_name="vllm-triage")
def command(
    files: tuple[str, ...],
    tee: bool,
    baseline: str | None,
    format_name: str,
    signatures: tuple[str, ...],
    verbose: bool,
) -> int:
    """Say which failure in a vLLM log started the crash, and what to change.

    Reads standard input where there is no FILE, or for -. Several FILEs are parts of one incident, such as
    stdout and stderr. A pipe from a running vLLM gets its report as soon as the crash has gone quiet.
    """
    if not files and (sys.stdin is None or sys.stdin.isatty()):
        click.echo(click.get_current_context().get_help())
        return COULD_NOT_RUN
    if tee and len(files) > 1:
        raise click.UsageError("--tee passes one log through; give one FILE, or none")
    if baseline == "-" and "-" in (files or ["-"]):
        raise click.UsageError("standard input can't be both the log and its baseline")
    return report_on(files, tee, baseline, format_name, signatures, verbose)
