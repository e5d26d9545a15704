"""`vllm-triage issue URL`"""

from __future__ import annotations

import os
import sys
from dataclasses import replace

import click

from vllm_triage.bot.connection import connect
from vllm_triage.bot.errors import BotError
from vllm_triage.bot.gathering import gather
from vllm_triage.bot.policy import Policy
from vllm_triage.bot.posts import texts_by_author
from vllm_triage.bot.runner import commands_off
from vllm_triage.bot.site import parse_issue_url
from vllm_triage.cli.bot import download_host_option
from vllm_triage.cli.options import format_option, signatures_option, verbose_option
from vllm_triage.cli.statuses import exit_status
from vllm_triage.render.formats import render_json, write_report
from vllm_triage.signatures.catalogue import load_catalogue

_SECONDS_OF_PATIENCE = 10  # Someone is waiting at a terminal.


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("url")
@format_option
@signatures_option
@download_host_option
@verbose_option
def command(
    url: str, format_name: str, signatures: tuple[str, ...], download_hosts: tuple[str, ...], verbose: bool
) -> int:
    """Print the report for a GitHub issue, from its author's posts and files. Posts nothing.

    A public issue needs no token. GITHUB_TOKEN or GH_TOKEN is sent to github.com, or else to the server that
    GITHUB_API_URL names, and to no other.
    """
    address = parse_issue_url(url, os.environ)
    token = (os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN") or "").strip()
    catalogue = load_catalogue(signatures)
    with connect(
        address.site,
        address.repository,
        token if address.may_use_token else None,
        download_hosts,
        _SECONDS_OF_PATIENCE,
    ) as (github, downloader):
        try:
            issue, _ = github.issue(address.number)
        except BotError as error:
            if token and not address.may_use_token:
                advice = f"The token was not sent; to send it, set GITHUB_API_URL={address.site.api}"
                raise BotError(f"{error}. {advice}") from None
            raise
        gathered = gather(texts_by_author(issue, github.comments(issue)), downloader, catalogue, issue.title)
    reading, _ = Policy().choose(gathered.readings)
    notes = [f"Could not read {gap.name}: {gap.reason}." for gap in gathered.gaps]
    if others := [each.post.name for each in gathered.readings if each is not reading]:
        notes.append(f"This is about the {reading.post.name}. Failures also show in: {', '.join(others)}.")
    report = replace(reading.report, notes=(*reading.report.notes, *notes))
    if format_name == "json":
        # Nothing may be printed around JSON, so the one command that a runner finds mid-line is escaped.
        click.echo(render_json(report).replace("##[", "#\\u0023["), nl=False)
    else:
        with commands_off():
            write_report(report, format_name, sys.stdout, verbose)
    return exit_status(report)
