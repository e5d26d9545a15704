"""A fleet's summary for the terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence

from vllm_triage.fleet.summary import Group, Summary
from vllm_triage.redaction import printable
from vllm_triage.render import phrases

_GROUPS_SHOWN = 20
_FILES_SHOWN = 5
_VERSIONS_SHOWN = 6
_INDENT = " " * 4


def render_summary(summary: Summary, width: int, verbose: bool) -> str:
    groups = summary.groups
    shown = groups[: None if verbose else _GROUPS_SHOWN]
    lines = [
        f"{_counted(summary.total, 'log')}: {summary.failed:,} failed, of {_counted(len(groups), 'cause')}; "
        f"{len(summary.no_failure):,} with no failure found; {len(summary.unreadable):,} unreadable"
    ]
    if len(summary.categories) > 1:
        counts = ", ".join(f"{name} {count:,}" for name, count in summary.categories)
        lines += textwrap.wrap(
            f"by category: {counts}", width, subsequent_indent="  ", break_on_hyphens=False
        )
    for group in shown:
        lines += ["", *_group_lines(group, width, verbose)]
    if rest := groups[len(shown) :]:
        logs = _counted(sum(len(group.files) for group in rest), "log")
        lines += ["", f"and {_counted(len(rest), 'more cause')}, in {logs}; --verbose lists them"]
    lines += _listed("never became ready", sorted(summary.unfinished), verbose)
    calm = set(summary.no_failure).difference(summary.unfinished, summary.not_vllm)
    lines += _listed("no failure found", sorted(calm), verbose)
    lines += _listed("errors of other programs", sorted(summary.not_vllm), verbose)
    lines += _listed("unreadable", [": ".join(each) for each in sorted(summary.unreadable)], verbose)
    return "".join(f"{printable(line)}\n" for line in lines)


def _group_lines(group: Group, width: int, verbose: bool) -> Iterator[str]:
    def wrap(text: str, lead: str = _INDENT, rows: int | None = None) -> list[str]:
        return textwrap.wrap(
            text,
            width,
            initial_indent=lead,
            subsequent_indent=_INDENT + "  ",
            break_on_hyphens=False,
            break_long_words=rows is not None,
            max_lines=None if verbose else rows,
            placeholder=" …",
        )

    report = group.example.report
    root = report.root_cause
    assert root
    tag = root.signature if report.verdict == "diagnosed" else root.category
    kind = "stalled" if root.stall else "error"
    label = "cause not in log" if report.verdict == "masked" else f"{kind}[{tag}]" if tag else kind
    yield from wrap(f"{len(group.files):,} × {label}: {root.title}", "")
    if report.verdict != "located":  # Its title is the message.
        yield from wrap(phrases.said(root), rows=2)
    versions = group.versions[: None if verbose else _VERSIONS_SHOWN]
    more = len(group.versions) - len(versions)
    known = f"vLLM {', '.join(versions)}" + (f" and {more} more" if more else "")
    yield from wrap(f"{known if versions else 'version not logged'} · fingerprint {root.fingerprint}")
    yield f"{_INDENT}example: {group.example.file}:{root.line}"
    for fix in root.fixes[: None if verbose else 1]:
        yield from wrap(
            " ".join(filter(None, [f"{phrases.advice_label(report, [fix])}: {fix.summary}", fix.caveat]))
        )
        if fix.changes:
            yield from wrap(phrases.changes(fix), _INDENT + "  ")
        yield from (f"{_INDENT}  $ {step}" for step in fix.steps)
    if verbose:
        yield from (f"{_INDENT}file: {file}" for file in sorted(group.files))


def _listed(label: str, items: Sequence[str], verbose: bool) -> list[str]:
    shown = items[: None if verbose else _FILES_SHOWN]
    more = [f"and {len(items) - len(shown):,} more; --verbose lists them"] if len(items) > len(shown) else []
    return ["", f"{label}:", *(_INDENT + each for each in [*shown, *more])] if items else []


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
