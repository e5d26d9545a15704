"""Put a flaw into words: those of the signature that would explain the failure after the start."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import Any

from vllm_triage.advice.edits import as_change, edits_of
from vllm_triage.advice.findings import describe
from vllm_triage.causality.assessment import Assessment, assess, assess_observation
from vllm_triage.evidence.flaws import CHECKER, CommandFlaw
from vllm_triage.knowledge.releases import format_release
from vllm_triage.parsing.facts.collection import StatedFacts, settle
from vllm_triage.parsing.facts.invocation import Invocation
from vllm_triage.parsing.failures.model import Error, Failure, Frame, Mark
from vllm_triage.parsing.tokenizer.records import UNNAMED, ProcessId
from vllm_triage.preflight.command import Command
from vllm_triage.preflight.flaws import Flaw
from vllm_triage.redaction import Redactor
from vllm_triage.render import phrases
from vllm_triage.report import Change, Evidence, Finding, Fix
from vllm_triage.signatures.catalogue import Catalogue
from vllm_triage.signatures.matching import Context, all_matches

_PHASE = "configuring"


def finding_for(
    flaw: Flaw, command: Command, catalogue: Catalogue, redactor: Redactor
) -> tuple[Finding, dict[str, Any]]:
    """The finding, and the edits that are sure to correct it."""
    context = _context(flaw, command, catalogue)
    finding = describe([_assessment(flaw, context)], redactor, flaw.is_fatal)
    # The output ends with the one corrected command, and nothing has failed that a test could narrow down.
    fixes = [replace(fix, command=None) for fix in finding.fixes if fix.basis != "test"]
    edits = dict(flaw.edits)
    if edits and "--model" not in edits:
        changes = tuple(
            as_change(name, value, context.setup.version, redactor) for name, value in edits.items()
        )
        same = next((fix for fix in fixes if set(fix.changes) == set(changes)), None)
        fixes = [same or _plain_fix(changes), *(fix for fix in fixes if fix is not same)]
    elif flaw.is_first_fix_certain and fixes:
        edits = edits_of(fixes[0].changes)
    source, line = (redactor.clean(flaw.place.path), flaw.place.line) if flaw.place else (CHECKER, 1)
    if flaw.place:
        fixes = [
            replace(fix, caveat=f"Make this change in {source}.") if fix.changes else fix for fix in fixes
        ]
    text = redactor.clean(flaw.text)
    return replace(
        finding,
        exception=None,
        statement=None,
        message=text,
        source=source,
        line=line,
        evidence=(Evidence(source=source, line=line, text=text),),
        processes=(),
        phase=None,
        confidence=finding.confidence if not flaw.is_fatal else "high",
        location=None,
        raised_by=None,
        search_url=None,
        fixes=tuple(fixes),
    ), edits


def _plain_fix(changes: tuple[Change, ...]) -> Fix:
    fix = Fix(summary="", changes=changes, basis="cure")
    said = phrases.changes(fix)
    return replace(fix, summary=said[:1].upper() + said[1:])


def _context(flaw: Flaw, command: Command, catalogue: Catalogue) -> Context:
    target = command.target
    options = {
        name: value for name, value in command.options.items() if name != "--model" and value is not None
    }
    variables = {
        name: value
        for name, value in command.launch.variables.items()
        if name.startswith(("VLLM_", "HF_", "TRANSFORMERS_"))
    }
    model = command.model
    # Advice tells a folder from a repository by its looks.
    if model and command.is_local and os.path.exists(model):
        model = os.path.join(os.curdir, model)
    invocation = Invocation("pasted", model, options, variables, is_server=True)
    version = target.version if target.is_exact else format_release(target.release)
    facts = StatedFacts({"vllm_version": version or "", **flaw.values}, None, None)
    return Context(catalogue, settle([facts], [], invocation), {})


def _assessment(flaw: Flaw, context: Context) -> Assessment:
    foretold = None
    if (message := flaw.warning or flaw.error) is not None:
        frames = (Frame(flaw.frame[0], None, flaw.frame[1]),) if flaw.frame else ()
        error = Error(flaw.exception, message, 1, message, frames, flaw.statement)
        mark = Mark(1, 0, 0, 0, _PHASE)
        foretold = assess(Failure("record", (error,), mark, mark, (ProcessId(UNNAMED),)), CHECKER, context)
    if foretold and flaw.warning:
        matches = all_matches(foretold.link.subject, context, context.catalogue.warnings)
        return replace(foretold, link=replace(foretold.link, match=next(iter(matches), None)), role="warning")
    if foretold and (foretold.link.is_diagnosed or not flaw.kind):
        return foretold
    seen = CommandFlaw(
        text=flaw.text,
        flaw=flaw.kind or "",
        setting=flaw.setting,
        given=flaw.given,
        wanted=flaw.wanted,
        path=flaw.path,
    )
    return assess_observation(seen, UNNAMED, _PHASE, context)
