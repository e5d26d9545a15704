"""`vllm-triage inspect [PID]`"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence

import click
import psutil

from vllm_triage.cli.inputs import opened
from vllm_triage.cli.options import format_option, signatures_option, verbose_option
from vllm_triage.cli.statuses import exit_status
from vllm_triage.errors import InputError
from vllm_triage.host import process_tree
from vllm_triage.host.environment import secret_values
from vllm_triage.investigation import Investigation
from vllm_triage.live.inspecting import Inspector
from vllm_triage.redaction import Redactor
from vllm_triage.render.formats import write_report
from vllm_triage.signatures.catalogue import load_catalogue

_LONGEST_LISTED = 100


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("pid", required=False, type=click.IntRange(1, 2**31 - 1))
@click.option(
    "--log", "logs", multiple=True, metavar="FILE", help="Its log, if that goes to no file; - is stdin."
)
@click.option("--save", metavar="FILE", help="Keep what was seen, for `vllm-triage FILE`.")
@click.option(
    "--seconds",
    type=click.IntRange(1, 3600),
    default=10,
    show_default=True,
    help="How long to watch what seems stuck.",
)
@format_option
@signatures_option
@verbose_option
def command(
    pid: int | None,
    logs: tuple[str, ...],
    save: str | None,
    seconds: int,
    format_name: str,
    signatures: tuple[str, ...],
    verbose: bool,
) -> int:
    """Say which process of a running vLLM holds the others up, and why. No process is touched.

    PID is any of its processes, or one that started it. Without one, it is the only vLLM that you run.
    """
    if os.name != "posix":
        raise click.UsageError("inspect needs Linux or macOS")
    investigation = Investigation(load_catalogue(signatures))
    inspector = Inspector([_top(pid)] if pid else _only_server(), investigation)
    for path in logs:
        with opened(path) as (file, name):
            investigation.add_file(file, name)
    if not logs:
        inspector.read_own_log()

    def on_doubt() -> None:
        if sys.stderr.isatty():
            click.echo(f"vllm-triage: nothing moves; watching for {seconds} s to be sure", err=True)

    report = inspector.report(seconds, on_doubt)
    write_report(report, format_name, sys.stdout, verbose)
    if save:
        try:
            with open(save, "w", encoding="utf-8", errors="replace") as saved:
                saved.write(inspector.snapshot())
        except OSError as error:
            raise InputError(f"cannot write {save}: {error.strerror}") from None
    return exit_status(report)


def _top(pid: int) -> psutil.Process:
    try:
        return process_tree.top_of(psutil.Process(pid))
    except psutil.Error:
        raise InputError(f"there is no process {pid}; a container has pids of its own") from None


def _only_server() -> Sequence[psutil.Process]:
    """With the workers that Ray has started for it, which are in a tree of Ray's."""
    tops = process_tree.find_servers(process_tree.own_processes())
    servers = [each for each in tops if not process_tree.is_ray_worker(process_tree.words_of(each))]
    if not tops:
        raise InputError("found no vLLM among your processes; give its PID, or use sudo for another user's")
    if len(servers) > 1:
        listed = "".join(f"\n  {each.pid:>7}  {_describe(each)}" for each in servers)
        raise click.UsageError(f"{len(servers)} vLLMs are running; give the PID of one:{listed}")
    return list(dict.fromkeys([*servers, *tops]))


def _describe(process: psutil.Process) -> str:
    words = process_tree.program_words(process_tree.words_of(process))
    text = " ".join([os.path.basename(words[0]), *words[1:]])
    return Redactor(secret_values(words, {})).clean(text, _LONGEST_LISTED)
