"""What `fix` found, as a bug report that is ready to post."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict

from vllm_triage.redaction import hide_home_names
from vllm_triage.render.markdown import code, fenced, fix_list, folded, prose, quotation
from vllm_triage.trials.result import FixReport, Outline
from vllm_triage.trials.text import REASONS, clock, described, plan_lines

_ENVIRONMENT = {
    "vllm_version": "vLLM",
    "torch_version": "PyTorch",
    "transformers_version": "Transformers",
    "python_version": "Python",
    "cuda_version": "CUDA",
    "driver_version": "Driver",
    "platform": "Platform",
    "gpu_name": "GPU",
    "architecture": "Architecture",
}


def render_bug_report(report: FixReport) -> str:
    return hide_home_names("\n\n".join(_plan(report.plan) if report.plan else _blocks(report))) + "\n"


def _plan(plan: Outline) -> Iterator[str]:
    yield "### The plan"
    yield fenced(plan.first_command, "sh")
    yield "\n".join(f"- {label.capitalize()}: {prose(text)}" for label, text in plan_lines(plan))


def _blocks(report: FixReport) -> Iterator[str]:
    failure = report.failure
    title = failure.title if failure else "A command that works" if report.cured else "No command worked"
    yield f"### {prose(title[:1].upper() + title[1:])}"
    if report.failing_command:
        yield f"**The smallest command that was seen to fail**\n\n{fenced(report.failing_command, 'sh')}"
    if failure:
        yield f"**The error**\n\n{quotation(failure)}"
    if report.command:
        yield f"**A command that works**\n\n{fenced(report.command, 'sh')}"
    else:
        yield prose(f"No command worked: {REASONS[report.stopped_by]}.")
    if report.changes:
        yield "\n".join(
            f"- {code(described([each]))}, a {each.basis}. {prose(each.cost or '')}".rstrip()
            for each in report.changes
        )
    yield from map(prose, report.notes)
    if report.left_to_you:
        yield f"**Not tried**\n\n{fix_list(tuple(each.fix for each in report.left_to_you))}"
    facts = asdict(report.facts)
    if known := [f"- {label}: {code(facts[name])}" for name, label in _ENVIRONMENT.items() if facts[name]]:
        yield "**Versions**\n\n" + "\n".join(known)
    if report.attempts:
        yield folded(
            "Each attempt",
            "\n".join(
                f"{each.number}. {code(described(each.changes))}: {each.outcome} "
                f"after {clock(each.seconds)}, {code(each.summary.replace('`', ''))}"
                for each in report.attempts
            ),
        )
