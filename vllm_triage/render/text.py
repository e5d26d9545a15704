"""The terminal report: one screen, with the fix last."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Iterator
from typing import TextIO

from vllm_triage.render import phrases
from vllm_triage.report import Finding, Fix, Report

_DEFAULT_WIDTH = 100
_WIDEST = 110
_NARROWEST = 40
_FIXES_SHOWN = 3
_OTHERS_SHOWN = 3
_FALLOUT_SHOWN = 4
_MESSAGE_ROWS = 3
_LABELS = {"diagnosed": "error", "located": "error", "masked": "cause not in log"}

Span = tuple[str, str]  # text, rich style
Row = list[Span]


def render_text(report: Report, width: int = _DEFAULT_WIDTH, verbose: bool = False) -> str:
    return "".join("".join(text for text, _ in row) + "\n" for row in _Layout(report, width, verbose).rows())


def print_text(report: Report, file: TextIO, verbose: bool = False) -> None:
    """In colour on a terminal, and plain anywhere else or under NO_COLOR."""
    width = _width(file)
    if not file.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        file.write(render_text(report, width, verbose))
        return
    from rich.console import Console
    from rich.text import Text

    # Text is never read as markup, and soft wrapping leaves a command on one line for pasting.
    rows = (Text.assemble(*row) for row in _Layout(report, width, verbose).rows())
    Console(file=file, highlight=False).print(Text("\n").join(rows), soft_wrap=True)


def _width(file: TextIO) -> int:
    try:
        return int(os.environ.get("COLUMNS") or os.get_terminal_size(file.fileno()).columns) or _DEFAULT_WIDTH
    except (OSError, ValueError):
        return _DEFAULT_WIDTH


class _Layout:
    def __init__(self, report: Report, width: int, verbose: bool) -> None:
        self._report, self._verbose = report, verbose
        self._width = max(_NARROWEST, min(width, _WIDEST))
        self._with_source = phrases.has_many_sources(report)

    def rows(self) -> Iterator[Row]:
        report, root = self._report, self._report.root_cause
        if root is None:
            yield [(phrases.no_failure_title(report), "bold green")]
            yield from self._context()
            return
        yield from self._heading(root)
        yield from self._quotation(root)
        yield []
        yield from self._wrap(root.explanation, "  ")
        for guess in root.guesses:
            yield from self._wrap(guess, "  guess: ", "yellow", hang=4)
        if root.search_url:
            yield [("  search: ", "dim"), (root.search_url, "underline")]
        if context := list(self._context()):
            yield []
            yield from context
        yield from self._fixes(root)

    def _wrap(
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
            self._width,
            initial_indent=" " * len(lead),
            subsequent_indent=indent,
            break_on_hyphens=False,
            break_long_words=rows is not None,
            max_lines=None if self._verbose else rows,
            placeholder=" …",
        )
        for index, line in enumerate(lines):
            yield [(lead, lead_style), (line[len(lead) :], style)] if index == 0 else [(line, style)]

    def _heading(self, root: Finding) -> Iterator[Row]:
        verdict = self._report.verdict
        tag = root.signature if verdict == "diagnosed" else root.category if verdict == "located" else None
        label = _LABELS[verdict] + (f"[{tag}]" if tag else "")
        colour = "bold yellow" if verdict == "masked" else "bold red"
        title = root.title
        if verdict == "located":  # Its title only repeats the message below.
            title = f"this {root.exception or 'error'} started it"
        yield from self._wrap(title, f"{label}: ", colour, "bold", hang=2)
        where = [phrases.who(root), phrases.when(root), phrases.place(root, self._with_source)]
        version = self._report.facts.vllm_version
        facts = [", ".join(filter(None, where)), version and f"vLLM {version}"]
        if verdict == "diagnosed":
            facts.append(f"{root.confidence} confidence")
        yield from self._wrap(" · ".join(filter(None, facts)), "  ", style="dim")

    def _quotation(self, root: Finding) -> Iterator[Row]:
        quoted = [(root.location, "dim", 2)]
        if root.statement and not root.statement.startswith("raise") and self._report.verdict != "masked":
            quoted.append((root.statement, "", 1))
        quoted.append((phrases.said(root), "red", _MESSAGE_ROWS))
        for each in phrases.supporting(root)[: None if self._verbose else 1]:
            quoted.append((f"{phrases.place(each, self._with_source)}: {each.text}", "dim", 1))
        for text, style, rows in quoted:
            for row in self._wrap(text or "", "    ", rows=rows):
                yield [("  │ ", "dim"), (row[-1][0].lstrip(), style)]

    def _context(self) -> Iterator[Row]:
        report = self._report
        if self._verbose:
            for each in report.fallout:
                yield from self._listed("fallout: ", each)
        elif report.fallout:
            shown = phrases.fallout_steps(report)[:_FALLOUT_SHOWN]
            chain = " → ".join(
                f"{phrases.who(each)} ({phrases.place(each, self._with_source)})" for each in shown
            )
            more = len(report.fallout) - len(shown)
            yield from self._wrap(
                chain + (f"; {more} more" if more else ""), "fallout: ", "bold", "dim", hang=2
            )
        others = report.other_failures[: None if self._verbose else _OTHERS_SHOWN]
        for each in others:
            yield from self._listed("also: " if report.root_cause else "survived: ", each)
        if more := len(report.other_failures) - len(others):
            yield [(f"and {more} more; --verbose lists them", "dim")]
        if self._verbose and report.decided_by:
            yield from self._wrap(report.decided_by, "decided by: ", "bold", "dim", hang=2)
        for note in report.notes:
            yield from self._wrap(note, "note: ", "bold", hang=2)

    def _listed(self, label: str, finding: Finding) -> Iterator[Row]:
        text = f"{phrases.place(finding, self._with_source)}, {phrases.who(finding)}: {finding.title}"
        return self._wrap(text, label, "bold", "dim", hang=2, rows=1)

    def _fixes(self, root: Finding) -> Iterator[Row]:
        shown = root.fixes[: None if self._verbose else _FIXES_SHOWN]
        if not shown:
            return
        label = {"diagnosed": "fix:", "located": "to narrow it down:"}.get(
            self._report.verdict, "to reveal it:"
        )
        more = len(root.fixes) - len(shown)
        yield []
        yield [(label, "bold green"), (f" ({more} more with --verbose)" if more else "", "dim")]
        pasteable = next((fix for fix in shown if fix.command or fix.python), None)
        for number, fix in enumerate(shown, 1):
            yield from self._fix(number, fix, in_full=self._verbose or fix is pasteable)

    def _fix(self, number: int, fix: Fix, in_full: bool) -> Iterator[Row]:
        yield from self._wrap(fix.summary, f"  {number}. ", "green")
        if fix.caveat:
            yield from self._wrap(fix.caveat, "     ", style="yellow")
        if (
            fix.changes
            and not (in_full and fix.python)
            and not all(_is_named(each.name, each.value, fix) for each in fix.changes)
        ):
            yield from self._wrap(phrases.changes(fix), "     ", style="cyan")
        for command in [*fix.steps, *([fix.command] if in_full and fix.command else [])]:
            yield [("     $ ", "dim"), (command, "bold cyan")]
        for line in fix.python.splitlines() if in_full and fix.python else ():
            yield [("     ", ""), (line, "bold cyan")]


def _is_named(name: str, value: str | None, fix: Fix) -> bool:
    return name in fix.summary and (value or "") in fix.summary
