"""What `fix` found, for a terminal. The command that works comes last."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest

from vllm_triage.render import phrases
from vllm_triage.render.page import Page, Row
from vllm_triage.report import Change, Fix
from vllm_triage.trials.result import Attempt, FixReport, Outline, StopReason

REASONS: dict[StopReason, str] = {
    "out-of-tries": "the tries are used up; --max-tries allows more",
    "out-of-ideas": "nothing is left to try",
    "beyond-options": "no change that it may make can help",
    "unasked": "the server came up but could not be tested; give a --probe that works",
    "port-taken": "another process has taken the port",
    "survivors": "some processes of the last attempt could not be ended",
    "interrupted": "it was interrupted",
    "fault": "of a fault of its own",
}
_MARKS = {"worked": ("✓", "bold green"), "failed": ("✗", "bold red"), "stalled": ("✗", "bold red")}
_FIXES_SHOWN = 3


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def described(changes: Sequence[Change]) -> str:
    """Such as `--max-model-len 4096, without --task`."""
    said = phrases.changes(Fix(summary="", changes=tuple(changes))).removeprefix("set ")
    if not any(change.action == "remove" for change in changes):
        return said or "as given"
    kept, _, removed = said.rpartition("remove ")
    return ", ".join(filter(None, [kept.removesuffix("; "), f"without {removed}"]))


def attempt_rows(attempt: Attempt, page: Page) -> Iterator[Row]:
    column = page.width * 2 // 5
    mark, style = _MARKS.get(attempt.outcome, ("?", "bold yellow"))
    left = Page(column + 5, page.verbose).wrap(described(attempt.changes), f"{attempt.number:3}  ", rows=3)
    summary = ("stalled: " if attempt.outcome == "stalled" else "") + attempt.summary
    right = Page(page.width - column - 6, page.verbose).wrap(
        summary, f"{mark} {clock(attempt.seconds):>5}  ", style, rows=2
    )
    nothing: Row = []
    for changes, said in zip_longest(left, right, fillvalue=nothing):
        gap = max(column + 5, 40) + 1 - sum(len(text) for text, _ in changes)
        yield [*changes, *([(" " * gap, ""), *said] if said else [])]


def report_rows(report: FixReport, page: Page, with_attempts: bool) -> Iterator[Row]:
    if report.plan:
        yield from _plan(report.plan, page)
    for attempt in report.attempts if with_attempts else ():
        yield from attempt_rows(attempt, page)
    if report.attempts:
        yield []
    if report.logs:
        yield [("logs: ", "bold"), (report.logs, "")]
    for note in report.notes:
        yield from page.wrap(note, "note: ", "bold yellow", hang=2)
    yield from _success(report, page) if report.cured else _failure(report, page)


def _success(report: FixReport, page: Page) -> Iterator[Row]:
    yield from _left(report, page)
    for (basis, failure), group in groupby(report.changes, lambda each: (each.basis, each.failure)):
        changes = list(group)
        yield from page.wrap(described(changes), f"{basis}: ", "bold", "cyan", hang=2)
        if failure:
            yield from page.wrap(failure, "  ends: " if basis == "cure" else "  avoids: ", "dim", rows=2)
        if costs := " ".join(dict.fromkeys(each.cost for each in changes if each.cost)):
            yield from page.wrap(costs, "  costs: ", "dim", "yellow")
    if any(each.basis == "workaround" for each in report.changes):
        advice = "A workaround leaves the cause in place; --format markdown writes a bug report."
        yield from page.wrap(advice, "", style="dim")
    label = "works" if report.changes else "works as given"
    yield [(f"{label}: ", "bold green"), ("$ ", "dim"), (report.command or "", "bold cyan")]


def _failure(report: FixReport, page: Page) -> Iterator[Row]:
    if not report.plan:
        yield from page.wrap(REASONS[report.stopped_by], "no command worked: ", "bold red", hang=2)
    if report.furthest_command:
        yield [("got furthest: ", "bold"), ("$ ", "dim"), (report.furthest_command, "cyan")]
    if report.failure:
        left = {each.fix.summary for each in report.left_to_you}
        fixes = [
            fix for fix in report.failure.fixes if fix.summary not in left and not _was_tried(fix, report)
        ]
        yield from page.finding(
            "error", replace(report.failure, fixes=tuple(fixes)), "bold red", _FIXES_SHOWN
        )
    yield from _left(report, page)


def _was_tried(fix: Fix, report: FixReport) -> bool:
    return bool(fix.changes) and any(set(fix.changes) <= set(each.changes) for each in report.attempts)


def _left(report: FixReport, page: Page) -> Iterator[Row]:
    for reason, steps in groupby(report.left_to_you, lambda each: each.reason):
        yield from page.wrap(f"since {reason}:", "left to you, ", "bold yellow", hang=2)
        yield from page.fixes([each.fix for each in steps])


def _plan(plan: Outline, page: Page) -> Iterator[Row]:
    if plan.corrections:
        yield from page.wrap(described(plan.corrections), "corrects: ", "bold", "cyan", hang=2)
    yield [("starts: ", "bold"), ("$ ", "dim"), (plan.first_command, "bold cyan")]
    for label, text in plan_lines(plan):
        yield from page.wrap(text, f"{label}: ", "bold", hang=2)


def plan_lines(plan: Outline) -> Iterator[tuple[str, str]]:
    yield "tests", f"with {plan.test}, in at most {plan.max_tries} starts"
    yield "then tries", "each failure's advice, and the switches that it points at"
    if plan.suspects:
        yield "then drops, by halves", ", ".join(" with ".join(names) for names in plan.suspects)
    yield "never drops on a guess", ", ".join(["the model", *plan.kept])
