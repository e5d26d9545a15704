"""`vllm-triage check -- COMMAND...`"""

from __future__ import annotations

import sys

import click

from vllm_triage.cli.options import format_option, signatures_option, verbose_option
from vllm_triage.cli.statuses import FAILURE_FOUND, NO_FAILURE
from vllm_triage.preflight.checking import check
from vllm_triage.preflight.output import write_check
from vllm_triage.signatures.catalogue import load_catalogue


@click.command(context_settings={"help_option_names": ["-h", "--help"], "allow_interspersed_args": False})
@click.argument("words", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option("--vllm-version", metavar="V", help="Check for this release, and not the command's own.")
@format_option
@signatures_option
@verbose_option
def command(
    words: tuple[str, ...],
    vllm_version: str | None,
    format_name: str,
    signatures: tuple[str, ...],
    verbose: bool,
) -> int:
    """Check a vLLM server's command, its files and this machine, without starting it.

    Exits with 1 if a problem would stop the start.
    """
    report = check(words, version=vllm_version, catalogue=load_catalogue(signatures))
    write_check(report, format_name, sys.stdout, verbose)
    return FAILURE_FOUND if report.problems else NO_FAILURE
