"""Word the bot's comment. All text from the issue goes through the inert pieces of render.markdown."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from vllm_triage.bot.gathering import Gap, Gathered, Reading
from vllm_triage.evidence.stacks.model import ProcessState, StackDump
from vllm_triage.redaction import hide_home_names
from vllm_triage.render import markdown
from vllm_triage.render.markdown import code, prose
from vllm_triage.render.phrases import is_of_a_script
from vllm_triage.report import Finding, Fix, Report

MOST_CHARACTERS = 60_000  # GitHub's limit is 65,536, and the marker needs some.
_FIXES_IN_VIEW = 2
_MOST_GAPS = 5
_LONGEST_COMMAND = 2000
_FOOTER = (
    "<sub>An automatic reply from vllm-triage, which can be wrong. It follows the author's edits and "
    "comments; `/triage` asks again.</sub>"
)
_DUMPS = {
    StackDump.kind: (
        "each process's stack",
        "for pid in $(pgrep -f 'vllm|VLLM::'); do sudo py-spy dump --nonblocking --pid $pid; done",
    ),
    ProcessState.kind: (
        "each process's state",
        "ps -eo pid,ppid,stat,%cpu,wchan:24,args | grep -iE 'STAT|vllm'",
    ),
}
_PLAIN_URL = re.compile(r"https://[\w.-]+(?:/[\w./%+=&?#~-]*)?", re.ASCII)
# A link to a thread leaves a backlink there, unless it goes through this host.
_THREAD = re.compile(r"^https://github\.com(?=/[^/]+/[^/]+/(?:issues|pull|discussions)/\d)")


def answer(reading: Reading, root: Finding, gathered: Gathered) -> str:
    return _assemble(_answer_blocks(reading, root, gathered))


def withdrawal(gaps: list[Gap]) -> str:
    lead = "The earlier automatic answer is withdrawn: the issue, as it now reads, does not support it."
    return _assemble([lead, gap_list(gaps)])


def nothing_readable(gaps: list[Gap]) -> str:
    lead = "No vLLM failure shows in what could be read. If a file below holds one, paste its text here."
    return _assemble([lead, gap_list(gaps)])


def gap_list(gaps: list[Gap]) -> str:
    rows = [f"- {code(gap.name)}: {gap.reason}." for gap in gaps[:_MOST_GAPS]]
    rows += [f"- and {len(gaps) - len(rows)} more"] if len(gaps) > len(rows) else []
    return "\n".join(["**Could not read**\n", *rows]) if rows else ""


def _assemble(blocks: Iterable[str]) -> str:
    kept = [hide_home_names(block) for block in [*blocks, _FOOTER] if block]
    # Whole blocks go, as a cut could end inside a fence and set what follows free.
    while len("\n\n".join(kept)) > MOST_CHARACTERS:
        kept.remove(max(kept, key=len))
    return "\n\n".join(kept)


def _answer_blocks(reading: Reading, root: Finding, gathered: Gathered) -> Iterator[str]:
    report, fixes = reading.report, tuple(map(_without_long_command, root.fixes))
    yield f"### {markdown.heading(report, root)}"
    yield markdown.whereabouts(report, root)
    yield markdown.quotation(root)
    if root.stall:
        yield markdown.activity_list(root.stall)
    yield prose(root.explanation)
    if report.verdict == "located" and not root.stall and report.fallout and not report.other_failures:
        yield "The other errors in the log follow from this one."
    if report.verdict == "masked":
        yield _request(report, gathered)
    elif fixes:
        yield f"**{markdown.fix_label(report)}**"
    yield markdown.fix_list(fixes[:_FIXES_IN_VIEW], for_script=is_of_a_script(report))
    if root.stall or root is report.unfinished:
        yield _dump_request(root, reading.seen_kinds)
    yield gap_list(gathered.gaps)
    if details := list(_details(report, root, fixes[_FIXES_IN_VIEW:])):
        yield markdown.folded("Details", "\n\n".join(details))


def _request(report: Report, gathered: Gathered) -> str:
    wanted = "the output that says why"
    if not report.facts.vllm_version:
        wanted += ", and the vLLM version (`pip show vllm`)"
    doubt = " It may be in a file that could not be read." if gathered.gaps else ""
    as_text = ", as text, since images are not read" if gathered.has_images else ""
    return f"**What is missing:** {wanted}.{doubt} Add what these steps show to this issue{as_text}:"


def _dump_request(root: Finding, seen_kinds: frozenset[str]) -> str:
    """Ask for what would name the stuck process, and for nothing that the issue has."""
    missing = [dump for kind, dump in _DUMPS.items() if kind not in seen_kinds]
    if not missing or (root.stall and root.stall.stuck):
        return ""
    wanted = " and ".join(what for what, _ in missing)
    commands = markdown.fenced("\n".join(command for _, command in missing), "sh")
    how = "While it hangs, run this on each node, and add the output here:"
    return f"**What is missing:** {wanted}. {how}\n\n{commands}"


def _details(report: Report, root: Finding, more_fixes: tuple[Fix, ...]) -> Iterator[str]:
    if more_fixes:
        listed = markdown.fix_list(more_fixes, _FIXES_IN_VIEW + 1, is_of_a_script(report))
        yield f"**More to try**\n\n{listed}"
    if root.guesses:
        yield f"**Likely causes, all guesses**\n\n{markdown.guess_list(root)}"
    if report.fallout:
        title = "Other signs of it" if report.verdict == "masked" else "What followed from it"
        yield f"**{title}**\n\n{markdown.finding_list(report.fallout)}"
    if report.other_failures:
        yield f"**Other failures**\n\n{markdown.finding_list(report.other_failures)}"
    yield from map(prose, report.notes)
    if report.verdict == "diagnosed":
        if not report.facts.vllm_version:
            yield "The issue names no vLLM version, so the advice could not be checked against yours."
        yield " · ".join([f"Signature {code(root.signature or '')}", *_references(root)])
    if root.search_url:
        yield markdown.search_link(root.search_url)


def _references(root: Finding) -> Iterator[str]:
    for number, url in enumerate(filter(_PLAIN_URL.fullmatch, root.references), 1):
        yield f"[reference {number}]({_THREAD.sub('https://redirect.github.com', url)})"


def _without_long_command(fix: Fix) -> Fix:
    """The fix still lists its changes."""
    is_long = len(fix.command or "") + len(fix.python or "") > _LONGEST_COMMAND
    return replace(fix, command=None, python=None) if is_long else fix
