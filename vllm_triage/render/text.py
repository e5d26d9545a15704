"""The terminal report: one screen, with the fix last."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TextIO

from vllm_triage import lazy
from vllm_triage.render import phrases
from vllm_triage.render.page import DEFAULT_WIDTH, Page, Row, plain, print_rows, width_of
from vllm_triage.report import NOT_TIED, Finding, Report, Stall

_FIXES_SHOWN = 3
_OTHERS_SHOWN = 3
_WARNINGS_SHOWN = 2
_FALLOUT_SHOWN = 4
_DIFFERENCES_SHOWN = 4
_ACTIVITIES_SHOWN = 6
_MESSAGE_ROWS = 3
_PYDANTIC_LINK = lazy.pattern(r"For further information visit https://errors\.pydantic\.dev/\S+")


def render_text(report: Report, width: int = DEFAULT_WIDTH, verbose: bool = False) -> str:
    return plain(_Layout(report, width, verbose).rows())


def print_text(report: Report, file: TextIO, verbose: bool = False) -> None:
    print_rows(_Layout(report, width_of(file), verbose).rows(), file)


class _Layout(Page):
    """The rows of one report."""

    def __init__(self, report: Report, width: int, verbose: bool) -> None:
        super().__init__(width, verbose)
        self._report, self.for_script = report, phrases.is_of_a_script(report)
        self._with_source = phrases.has_many_sources(report)

    def rows(self) -> Iterator[Row]:
        report = self._report
        subject = report.root_cause or report.unfinished
        if report.root_cause is None:
            is_calm = not (subject or report.warnings)
            yield [(phrases.no_failure_title(report), "bold green" if is_calm else "bold yellow")]
        if subject is None:
            yield from self._context()
            yield from self._warnings()
            return
        yield from self._heading(subject)
        yield from self._quotation(subject)
        if subject.stall:
            yield from self._activities(subject.stall)
        yield []
        yield from self.wrap(subject.explanation, "  ")
        for guess in subject.guesses:
            yield from self.wrap(guess, "  guess: ", "yellow", hang=4)
        if subject.search_url:
            yield [("  search: ", "dim"), (subject.search_url, "underline")]
        if context := list(self._context()):
            yield []
            yield from context
        yield from self._warnings()
        yield from self._advice(subject)

    def _some(self, most: int) -> slice:
        return slice(None if self.verbose else most)

    def _heading(self, subject: Finding) -> Iterator[Row]:
        report, title, colour = self._report, subject.title, "bold red"
        if subject is report.unfinished:
            label, colour = "unfinished", "bold yellow"
        elif report.verdict == "masked":
            label, colour = "cause not in log", "bold yellow"
        else:
            tag = subject.signature if report.verdict == "diagnosed" else subject.category
            label = ("stalled" if subject.stall else "error") + (f"[{tag}]" if tag else "")
            if report.verdict == "located" and not subject.stall:  # Its title only repeats the message below.
                title = f"this {subject.exception or 'error'} started it"
        yield from self.wrap(title, f"{label}: ", colour, "bold", hang=2)
        where = [phrases.who(subject), phrases.when(subject), phrases.place(subject, self._with_source)]
        version = report.facts.vllm_version
        facts = [", ".join(filter(None, where)), version and f"vLLM {version}"]
        if report.verdict == "diagnosed":
            facts.append(f"{subject.confidence} confidence")
        yield from self.wrap(" · ".join(filter(None, facts)), "  ", style="dim")

    def _quotation(self, subject: Finding) -> Iterator[Row]:
        quoted = [(subject.location, "dim", 2)]
        if (
            subject.statement
            and not subject.statement.startswith("raise")
            and self._report.verdict != "masked"
        ):
            quoted.append((subject.statement, "", 1))
        quoted.append((_PYDANTIC_LINK.sub("", phrases.said(subject)), "red", _MESSAGE_ROWS))
        for each in phrases.supporting(subject)[self._some(1)]:
            quoted.append((f"{phrases.place(each, self._with_source)}: {each.text}", "dim", 1))
        for text, style, rows in quoted:
            for row in self.wrap(text or "", "    ", rows=rows):
                yield [("  │ ", "dim"), (row[-1][0].lstrip(), style)]

    def _activities(self, stall: Stall) -> Iterator[Row]:
        shown = stall.activities[self._some(_ACTIVITIES_SHOWN)]
        if shown:
            yield []
        column = min(self.width // 3, max((len(each.process) for each in shown), default=0))
        for each in shown:
            style = "bold red" if each.process in stall.stuck else ""
            yield from self.wrap(each.doing, f"  {each.process:{column}}   ", style, hang=column + 5)
        yield from _more(len(stall.activities) - len(shown), "  ")

    def _context(self) -> Iterator[Row]:
        report = self._report
        yield from self._fallout()
        others = phrases.others(report)
        for each in others[self._some(_OTHERS_SHOWN)]:
            yield from self._listed(
                "also: " if report.root_cause or each.title.startswith(NOT_TIED) else "survived: ", each
            )
            if self.verbose:
                yield from self.fixes(each.fixes)
        yield from _more(0 if self.verbose else len(others) - _OTHERS_SHOWN)
        for difference in report.differences[self._some(_DIFFERENCES_SHOWN)]:
            style = "yellow" if difference.on_failing_path else "dim"
            yield from self.wrap(phrases.difference(difference), "changed: ", "bold", style, hang=2, rows=2)
        yield from _more(0 if self.verbose else len(report.differences) - _DIFFERENCES_SHOWN)
        if self.verbose and report.decided_by:
            yield from self.wrap(report.decided_by, "decided by: ", "bold", "dim", hang=2)
        for note in report.notes:
            yield from self.wrap(note, "note: ", "bold", hang=2)

    def _fallout(self) -> Iterator[Row]:
        report = self._report
        if self.verbose:
            for each in report.fallout:
                yield from self._listed("fallout: ", each)
        elif report.fallout:
            shown = phrases.fallout_steps(report)[:_FALLOUT_SHOWN]
            chain = " → ".join(
                f"{phrases.who(each)} ({phrases.place(each, self._with_source)})" for each in shown
            )
            more = len(report.fallout) - len(shown)
            yield from self.wrap(
                chain + (f"; {more} more" if more else ""), "fallout: ", "bold", "dim", hang=2
            )

    def _listed(self, label: str, finding: Finding) -> Iterator[Row]:
        text = f"{phrases.place(finding, self._with_source)}, {phrases.who(finding)}: {finding.title}"
        return self.wrap(text, label, "bold", "dim", hang=2, rows=1)

    def _warnings(self) -> Iterator[Row]:
        report = self._report
        is_main_news = not (report.root_cause or report.unfinished)
        for each in report.warnings[self._some(_WARNINGS_SHOWN)]:
            if is_main_news or self.verbose:
                yield []
                place = phrases.place(each, self._with_source) + (
                    f", {each.count:,} times" if each.count > 1 else ""
                )
                # Without a signature, the title is the message.
                quote = phrases.said(each) if each.signature else ""
                yield from self.finding(f"warning ({place})", each, "bold yellow", most_fixes=2, quote=quote)
            else:
                yield from self._listed("warning: ", each)
        yield from _more(0 if self.verbose else len(report.warnings) - _WARNINGS_SHOWN)

    def _advice(self, subject: Finding) -> Iterator[Row]:
        shown = subject.fixes[self._some(_FIXES_SHOWN)]
        if not shown:
            return
        more = len(subject.fixes) - len(shown)
        label = phrases.advice_label(self._report, shown)
        yield []
        yield [(f"{label}:", "bold green"), (f" ({more} more with --verbose)" if more else "", "dim")]
        yield from self.fixes(shown)


def _more(count: int, indent: str = "") -> Iterator[Row]:
    if count > 0:
        yield [(f"{indent}and {count} more; --verbose lists them", "dim")]
