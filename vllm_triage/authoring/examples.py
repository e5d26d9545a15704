"""Run a signature's examples and near misses through the product."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from vllm_triage.advice.findings import describe
from vllm_triage.causality.assessment import assess, assess_observation
from vllm_triage.causality.reasoning import run_context
from vllm_triage.causality.rules.stalls import with_dumped_frames
from vllm_triage.errors import SignatureError, TriageError
from vllm_triage.evidence.flaws import CommandFlaw
from vllm_triage.evidence.kinds import KINDS
from vllm_triage.evidence.model import Observation
from vllm_triage.investigation import Investigation
from vllm_triage.parsing.facts.collection import settle
from vllm_triage.redaction import Redactor
from vllm_triage.render.phrases import changes
from vllm_triage.report import Finding, Report
from vllm_triage.signatures.catalogue import Catalogue
from vllm_triage.signatures.matching import Context, Match, Subject, all_matches, precedence
from vllm_triage.signatures.model import Example, Matcher, Signature


def example_problems(signature: Signature, catalogue: Catalogue) -> Iterator[str]:
    try:
        for index, example in enumerate(signature.examples):
            yield from (
                f"examples[{index}]: {each}" for each in _judge_example(example, signature, catalogue)
            )
        for index, miss in enumerate(signature.near_misses):
            if _is_taken(miss, signature, catalogue):
                yield f"near_misses[{index}]: matches"
    except TriageError as error:
        yield f"examples: {error}"


def exercised_matchers(signature: Signature, catalogue: Catalogue) -> list[Matcher]:
    if not _needs_whole_run(signature):
        found = (match for each in signature.examples for match in _winning(each, signature, catalogue))
        return [match.matcher for match in found if match.matcher]
    if len(signature.match) == 1:
        return list(signature.match) if signature.examples else []
    return [each for each in signature.match if _suffices(replace(signature, match=(each,)), catalogue)]


def _suffices(variant: Signature, catalogue: Catalogue) -> bool:
    with_variant = Catalogue.of([*catalogue.signatures.values(), variant], catalogue.user_ids)
    return any(_finding(each, variant, with_variant) for each in variant.examples)


def _needs_whole_run(signature: Signature) -> bool:
    """Warnings and waits are no errors, so only a report shows whether they were recognised."""
    return signature.role in ("warning", "wait")


def _is_taken(example: Example, signature: Signature, catalogue: Catalogue) -> bool:
    recognise = _finding if _needs_whole_run(signature) else _winning
    return bool(recognise(example, signature, catalogue))


def _winning(example: Example, signature: Signature, catalogue: Catalogue) -> list[Match]:
    """The signature's matches on those errors of the example where no other outranks it."""
    best = (match for matches in _matches(example, catalogue, signature) for match in matches[:1])
    return [match for match in best if match.signature.id == signature.id]


def subjects(example: Example, catalogue: Catalogue) -> Iterator[tuple[Subject, Context]]:
    """Every error and observation of an example."""
    investigation = _read(example, catalogue)
    logs, context = investigation.logs(), Context(catalogue, settle([], []), {})
    for log in logs:
        for run in log.runs:
            context = run_context(run, log, logs, catalogue)
            for failure in run.failures:
                headers = [replace(failure, errors=(failure.header,), header=None)] if failure.header else []
                dumped = with_dumped_frames(failure, run.source, investigation.observations())
                for each in [dumped or failure, *headers]:
                    yield from ((link.subject, context) for link in assess(each, None, context).links)
    for observation in [*investigation.observations(), *_observed(example)]:
        yield assess_observation(observation, "", None, context).link.subject, context


def _judge_example(example: Example, signature: Signature, catalogue: Catalogue) -> Iterator[str]:
    if _needs_whole_run(signature):
        finding = _finding(example, signature, catalogue)
        problem = None if finding else "is not in the report"
    else:
        problem = _ranking_problem(example, signature, catalogue)
        finding = _root_cause(example, catalogue)
    if not problem and signature.role == "cause" and (finding and finding.signature) != signature.id:
        problem = f"matches, but the root cause is {finding and (finding.signature or finding.title)}"
    if problem:
        yield problem
        return
    if signature.role in ("cause", "warning", "wait") and signature.fixes and finding and not finding.fixes:
        yield "gets none of the fixes"
    said = _all_text(finding) if finding else ""
    yield from (f"does not say {text!r}" for text in example.says if text not in said)
    yield from (f"says {text!r}" for text in example.never_says if text in said)


def _ranking_problem(example: Example, signature: Signature, catalogue: Catalogue) -> str | None:
    rankings = [each for each in _rankings(example, catalogue, signature) if signature.id in each[0]]
    if not rankings:
        return "does not match"
    if not any(ranking[0] == signature.id for ranking, _ in rankings):
        return f"is taken by {rankings[0][0][0]}; narrow one of them, or add `refines`"
    for ranking, is_tie in rankings:
        if is_tie and signature.role == "cause" and signature.id in ranking[:2]:
            return f"{ranking[0]} and {ranking[1]} both match it; narrow one of them, or add `refines`"
    return None


def _finding(example: Example, signature: Signature, catalogue: Catalogue) -> Finding | None:
    report = _report(example, catalogue)
    findings = (report.root_cause, report.unfinished, *report.warnings)
    return next((each for each in findings if each and each.signature == signature.id), None)


def _root_cause(example: Example, catalogue: Catalogue) -> Finding | None:
    # A flaw in a command is reported by the pre-flight check, which has no causality to go through.
    if flaws := [each for each in _observed(example) if isinstance(each, CommandFlaw)]:
        context = Context(catalogue, settle([], []), {})
        return describe([assess_observation(flaws[0], "", None, context)], Redactor(), True)
    return _report(example, catalogue).root_cause


def _report(example: Example, catalogue: Catalogue) -> Report:
    return _read(example, catalogue).report(_observed(example))


def _read(example: Example, catalogue: Catalogue) -> Investigation:
    investigation = Investigation(catalogue)
    investigation.add_text([example.log.encode(errors="replace")])
    return investigation


def _observed(example: Example) -> list[Observation]:
    if not example.observation:
        return []
    fields = dict(example.observation)
    try:
        return [KINDS[fields.pop("kind")](**fields)]
    except (KeyError, TypeError):
        raise SignatureError(
            f"{example.observation} is no observation; give a known `kind` and its fields"
        ) from None


def _matches(example: Example, catalogue: Catalogue, signature: Signature) -> Iterator[list[Match]]:
    among = catalogue.asked_for.get(signature.role)
    return (all_matches(subject, context, among) for subject, context in subjects(example, catalogue))


def _rankings(
    example: Example, catalogue: Catalogue, signature: Signature
) -> Iterator[tuple[list[str], bool]]:
    """For each error in the example: the ids that match it, best first, and whether the best two tie."""
    for matches in _matches(example, catalogue, signature):
        are_users = {each.signature.id in catalogue.user_ids for each in matches[:2]}
        is_tie = len(matches) > 1 and len(are_users) == 1 and precedence(matches[0]) == precedence(matches[1])
        yield [each.signature.id for each in matches], is_tie


def _all_text(finding: Finding) -> str:
    texts = [finding.title, finding.explanation, *finding.guesses]
    for fix in finding.fixes:
        texts += [
            fix.summary,
            changes(fix),
            *fix.steps,
            fix.caveat or "",
            fix.command or "",
            fix.python or "",
        ]
    return "\n".join(texts)
