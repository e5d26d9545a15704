"""The Markdown report, made to be posted: log text is inert in it, and home directories are unnamed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from vllm_triage import lazy
from vllm_triage.lazy import replace
from vllm_triage.parsing.tokenizer.records import UNNAMED
from vllm_triage.redaction import hide_home_names
from vllm_triage.render import phrases
from vllm_triage.report import Finding, Fix, Report, Stall

_LONGEST_QUOTED = 900
_MOST_LISTED = 8
# A word of nothing but these can't be markup, a mention, a link or a cross-reference.
_INERT_WORD = lazy.pattern(r"[(\"']*(?:[^\W_]+(?:[-'/,][^\W_]+)*%?|\d+(?:\.\d+)+)?[)\"',.;:?!]*|[×→·…]")
# But for these: `GH-1`, `CVE-1` and a repository's own prefixes, commit hashes, and the start of an address.
_REFERENCE = lazy.pattern(r"(?i)[a-z]-\d|[0-9a-f]{7}|ghsa-|www\.")
# GitHub's parser counts at most 80 backticks for a span and 255 for a fence, so longer ones would not hold.
_TOO_MANY_TICKS = lazy.pattern(r"(`{20})`+")
_OPENS_BLOCK = lazy.pattern(r"^(\d+)([.)])(?= |$)")


def render_markdown(report: Report) -> str:
    return hide_home_names("\n\n".join(_blocks(report))) + "\n"


def code(text: str) -> str:
    """An inline code span that no backtick in the text can end."""
    text = _TOO_MANY_TICKS.sub(r"\1…", " ".join(text.split()))
    ticks = "`" * (_longest_tick_run(text) + 1)
    return f"{ticks} {text} {ticks}" if "`" in text or not text else f"`{text}`"


def fenced(text: str, language: str = "text", indent: str = "") -> str:
    text = _TOO_MANY_TICKS.sub(r"\1…", text)
    fence = "`" * max(3, _longest_tick_run(text) + 1)
    return "\n".join(indent + line for line in [fence + language, *text.splitlines(), fence])


def prose(text: str) -> str:
    """A sentence with log values in it. Its code spans stay, and any word that could act becomes one."""
    pieces = " ".join(text.split()).split("`")
    if len(pieces) % 2 == 0:
        pieces = ["'".join(pieces)]
    spans: list[tuple[bool, str]] = []
    for index, piece in enumerate(pieces):
        if index % 2:
            spans.append((True, piece))
            continue
        for word in re.findall(r" |[^ ]+", piece):
            if word == " " or (_INERT_WORD.fullmatch(word) and not _REFERENCE.search(word)):
                spans.append((False, word))
            else:
                body = word.rstrip(",.;:") or word
                spans += [(True, body), (False, word[len(body) :])]
    joined: list[tuple[bool, str]] = []
    for is_code, span in (each for each in spans if each[1]):
        if joined and joined[-1][0] == is_code:  # Two spans side by side would read as one longer fence.
            span = joined.pop()[1] + span
        joined.append((is_code, span))
    sentence = "".join(code(span) if is_code else span for is_code, span in joined)
    return _OPENS_BLOCK.sub(r"\1\\\2", sentence.strip())  # Leading spaces could open a block too.


def folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"


def whereabouts(report: Report, finding: Finding) -> str:
    source = f" of {code(finding.source)}" if finding.source else ""
    who = "" if finding.processes == (UNNAMED,) else code(phrases.who(finding))
    where = [who, phrases.when(finding), f"line {finding.line}{source}"]
    version = report.facts.vllm_version
    parts = [", ".join(filter(None, where)), version and f"vLLM {code(version)}"]
    if report.verdict == "diagnosed":
        parts.append(f"{finding.confidence} confidence")
    return " · ".join(filter(None, parts))


def quotation(finding: Finding) -> str:
    statement = finding.statement if finding.statement and not finding.statement.startswith("raise") else None
    others = [f"(line {each.line}) {each.text}" for each in phrases.supporting(finding)[:2]]
    lines = [finding.location, statement and f"    {statement}", phrases.said(finding), *others]
    return fenced("\n".join(map(_shortened, filter(None, lines))))


def fix_list(fixes: tuple[Fix, ...], start: int = 1, for_script: bool = False) -> str:
    return "\n".join(
        _fix(number, fix, phrases.test_mark(fix, fixes), for_script)
        for number, fix in enumerate(fixes, start)
    )


def finding_list(findings: Sequence[Finding]) -> str:
    return _listed(
        [
            f"line {each.line}, {code(phrases.who(each))}: {code(each.title.replace('`', ''))}"
            for each in findings
        ]
    )


def guess_list(finding: Finding) -> str:
    return "\n".join(f"- {prose(guess)}" for guess in finding.guesses)


def heading(report: Report, root: Finding) -> str:
    if root is report.unfinished:
        return f"vLLM never became ready: {prose(root.title)}"
    if report.verdict == "masked":
        return "vLLM failed, and the cause is not in this log"
    if root.stall:
        return f"Stalled: {prose(root.title)}"
    if report.verdict == "located":
        return f"Root cause: this {code(root.exception) if root.exception else 'error'}"
    return f"Root cause: {prose(root.title)}"


def fix_label(report: Report) -> str:
    subject = report.root_cause or report.unfinished
    label = phrases.advice_label(report, subject.fixes if subject else ())
    return "To reveal the cause" if report.verdict == "masked" else label.capitalize()


def activity_list(stall: Stall) -> str:
    return _listed([f"{code(each.process)}: {prose(each.doing)}" for each in stall.activities])


def search_link(url: str) -> str:
    return f"[Search vLLM's issues for it]({url})"


def _blocks(report: Report) -> Iterator[str]:
    subject = report.root_cause or report.unfinished
    if report.root_cause:
        yield f"### {heading(report, report.root_cause)}"
    else:
        title = phrases.no_failure_title(report)
        yield f"### {title[0].upper()}{title[1:]}"
        if subject:
            yield prose(subject.title)
    if subject:
        yield from (whereabouts(report, subject), quotation(subject))
        if subject.stall and subject.stall.activities:
            yield activity_list(subject.stall)
        yield prose(subject.explanation)
        if subject.guesses:
            yield f"Likely causes, all guesses:\n\n{guess_list(subject)}"
        if subject.search_url:
            yield search_link(subject.search_url)
    for summary, findings in (
        ("What followed from it", report.fallout),
        ("Other failures", phrases.others(report)),
    ):
        if findings:
            yield folded(summary, finding_list(findings))
    if report.differences:
        yield "Unlike the run that worked:\n\n" + _listed(
            [prose(phrases.difference(each)) for each in report.differences]
        )
    yield from map(prose, report.notes)
    for each in report.warnings[:_MOST_LISTED]:
        yield f"**Warning**, line {each.line}: {prose(each.title)}"
        yield from filter(
            None, [prose(each.explanation), fix_list(each.fixes, for_script=phrases.is_of_a_script(report))]
        )
    if subject and subject.fixes:
        listed = fix_list(subject.fixes, for_script=phrases.is_of_a_script(report))
        yield f"**{fix_label(report)}**\n\n{listed}"


def _listed(items: Sequence[str]) -> str:
    more = [f"and {len(items) - _MOST_LISTED} more"] if len(items) > _MOST_LISTED else []
    return "\n".join(f"- {item}" for item in [*items[:_MOST_LISTED], *more])


def _fix(number: int, fix: Fix, mark: str, for_script: bool) -> str:
    lead = f"{number}. "
    indent = " " * len(lead)
    sentences = [mark + prose(fix.summary), fix.caveat and prose(fix.caveat)]
    if not fix.python:
        sentences.append(_unmentioned_changes(fix, for_script))
    lines = [lead + " ".join(filter(None, sentences))]
    if commands := [*fix.steps, *filter(None, [fix.command])]:
        lines.append(fenced("\n".join(commands), "sh", indent))
    if fix.python:
        lines.append(fenced(fix.python, "python", indent))
    return "\n".join(lines)


def _unmentioned_changes(fix: Fix, for_script: bool) -> str:
    """Such as "Set `--a 1`, `B=2`.", without those that the summary spells out."""
    sentences = []
    for action in ("set", "remove"):
        changes = (replace(fix, changes=(each,)) for each in fix.changes if each.action == action)
        spans = [code(phrases.changes(each, for_script).removeprefix(f"{action} ")) for each in changes]
        if spans := [span for span in spans if span not in fix.summary]:
            sentences.append(f"{action.capitalize()} {', '.join(spans)}.")
    return " ".join(sentences)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTED else text[:_LONGEST_QUOTED] + " …"


def _longest_tick_run(text: str) -> int:
    return max(map(len, re.findall(r"`+", text)), default=0)
