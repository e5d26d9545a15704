"""Rows of styled text for a terminal, and the parts that every command's output shares."""

from __future__ import annotations

import os
import shlex
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from vllm_triage.render import phrases
from vllm_triage.report import Finding, Fix

DEFAULT_WIDTH = 100
_WIDEST = 110
_NARROWEST = 40

Span = tuple[str, str]  # text, rich style
Row = list[Span]


def plain(rows: Iterable[Row]) -> str:
    return "".join("".join(text for text, _ in row) + "\n" for row in rows)


def print_rows(rows: Iterable[Row], file: TextIO) -> None:
    """In colour on a terminal, and plain anywhere else or under NO_COLOR."""
    if not file.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        file.write(plain(rows))
        return
    from rich.console import Console
    from rich.text import Text

    # Text is never read as markup, and soft wrapping leaves a command on one line for pasting.
    text = Text("\n").join(Text.assemble(*row) for row in rows)
    Console(file=file, highlight=False).print(text, soft_wrap=True)


def width_of(file: TextIO) -> int:
    try:
        return int(os.environ.get("COLUMNS") or os.get_terminal_size(file.fileno()).columns) or DEFAULT_WIDTH
    except (OSError, ValueError):
        return DEFAULT_WIDTH


class Page:
    """Lays text out for one width. `verbose` shortens nothing."""

    for_script = False

    def __init__(self, width: int = DEFAULT_WIDTH, verbose: bool = False) -> None:
        self.width, self.verbose = max(_NARROWEST, min(width, _WIDEST)), verbose

    def wrap(
        self,
        text: str,
        lead: str,
        lead_style: str = "",
        style: str = "",
        hang: int | None = None,
        rows: int | None = None,
    ) -> Iterator[Row]:
        indent = " " * (len(lead) if hang is None else hang)
        lines = textwrap.wrap(
            text,
            self.width,
            initial_indent=" " * len(lead),
            subsequent_indent=indent,
            break_on_hyphens=False,
            break_long_words=rows is not None,
            max_lines=None if self.verbose else rows,
            placeholder=" …",
        )
        for index, line in enumerate(lines):
            yield [(lead, lead_style), (line[len(lead) :], style)] if index == 0 else [(line, style)]

    def finding(
        self, label: str, finding: Finding, style: str, most_fixes: int = 1, quote: str = ""
    ) -> Iterator[Row]:
        """A finding in a few rows, for a list of them."""
        yield from self.wrap(finding.title, f"{label}: ", style, "bold", hang=2, rows=2)
        for row in self.wrap(quote, "    ", rows=2):
            yield [("  │ ", "dim"), (row[-1][0].lstrip(), "")]
        if finding.signature or self.verbose:
            yield from self.wrap(finding.explanation, "  ", rows=3)
        yield from self.fixes(
            finding.fixes[: None if self.verbose else most_fixes], with_command=self.verbose
        )

    def fixes(self, fixes: Sequence[Fix], with_command: bool = True) -> Iterator[Row]:
        """Numbered. Only the first whole command is shown, unless verbose."""
        pasteable = next((fix for fix in fixes if fix.command or fix.python), None) if with_command else None
        for number, fix in enumerate(fixes, 1):
            yield from self.wrap(phrases.test_mark(fix, fixes) + fix.summary, f"  {number}. ", "green")
            yield from self._details(fix, in_full=self.verbose or fix is pasteable)

    def _details(self, fix: Fix, in_full: bool) -> Iterator[Row]:
        if fix.caveat:
            yield from self.wrap(fix.caveat, "     ", style="yellow")
        # A value that needs the shell's quotes is shown with them.
        values = ((each.name, shlex.quote(each.value) if each.value else "") for each in fix.changes)
        is_spelled_out = all(name in fix.summary and value in fix.summary for name, value in values)
        if not is_spelled_out and not (in_full and fix.python):
            yield from self.wrap(phrases.changes(fix, self.for_script), "     ", style="cyan")
        for command in [*fix.steps, *([fix.command] if in_full and fix.command else [])]:
            yield [("     $ ", "dim"), (command, "bold cyan")]
        for line in fix.python.splitlines() if in_full and fix.python else ():
            yield [("     ", ""), (line, "bold cyan")]
