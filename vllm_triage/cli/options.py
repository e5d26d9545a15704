"""Options that several subcommands share."""

from __future__ import annotations

import click

from vllm_triage.render.formats import FORMATS

format_option = click.option(
    "--format",
    "format_name",
    type=click.Choice(FORMATS),
    default="text",
    show_default=True,
    help="How to write the report.",
)
signatures_option = click.option(
    "--signatures", multiple=True, metavar="PATH", help="Your own signature file or folder; may be repeated."
)
verbose_option = click.option(
    "-v", "--verbose", is_flag=True, help="Show every fix and every failure in full."
)
