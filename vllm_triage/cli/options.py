"""Options that several subcommands share."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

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


def stall_after_option(action: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option(
        "--stall-after",
        type=click.FloatRange(0, 10**7),
        default=300,
        show_default=True,
        metavar="SECONDS",
        callback=_refuse_nan,
        help=f"{action} after this long without progress; 0 for never.",
    )


def _refuse_nan(context: click.Context, option: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):  # It passes every range.
        raise click.BadParameter("it is no number")
    return seconds
