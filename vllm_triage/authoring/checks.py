"""Check signatures against their own examples, against each other, and against vLLM's options."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from vllm_triage.causality.assessment import Link, assess, assess_observation
from vllm_triage.causality.reasoning import run_context
from vllm_triage.errors import SignatureError, TriageError
from vllm_triage.evidence.kinds import KINDS
from vllm_triage.evidence.model import Observation
from vllm_triage.investigation import Investigation
from vllm_triage.knowledge.releases import (
    describe_option,
    has_option,
    in_range,
    known_releases,
    parse_release,
)
from vllm_triage.parsing.facts.collection import settle
from vllm_triage.render.phrases import changes
from vllm_triage.report import Finding
from vllm_triage.signatures import patterns, validation
from vllm_triage.signatures.catalogue import Catalogue
from vllm_triage.signatures.literals import required_literals
from vllm_triage.signatures.matching import Context, all_matches, precedence
from vllm_triage.signatures.model import Example, FixRule, Signature
from vllm_triage.signatures.templates import placeholders

_SLOW_SECONDS = 0.25
_STRESS_FILLERS = ("a", "1", " ", "a ", "a/", "'a', ")


def check(signatures: Mapping[Path, Signature], catalogue: Catalogue, is_builtin: bool) -> Iterator[str]:
    """Every problem, as `file: field: what is wrong`. Built-in signatures are held to more."""
    for path, signature in signatures.items():
        found = [*_slow_patterns(signature, is_builtin), *_unfilled_placeholders(signature)]
        for index, rule in enumerate(signature.fixes):
            found += [f"fixes[{index}]: {problem}" for problem in _option_problems(rule)]
        if not any("slow" in problem for problem in found):
            found += _example_problems(signature, catalogue)
        if is_builtin:
            found += _house_rules(path, signature)
        yield from (f"{path}: {problem}" for problem in found)


def _house_rules(path: Path, signature: Signature) -> Iterator[str]:
    folder = signature.category if signature.role == "cause" else signature.role
    if (path.parent.name, path.stem) != (folder, signature.id):
        yield f"id: the file must be {folder}/{signature.id}.yaml"
    required = ["references", "examples", "near_misses", *(["fixes"] if signature.role == "cause" else [])]
    yield from (
        f"{name}: a built-in signature needs at least one"
        for name in required
        if not getattr(signature, name)
    )
    for index, rule in enumerate(signature.fixes):
        if rule.upgrade_to and parse_release(rule.upgrade_to) not in known_releases():
            yield f"fixes[{index}].upgrade_to: {rule.upgrade_to} is no known release"


def _option_problems(rule: FixRule) -> Iterator[str]:
    releases = [each for each in known_releases() if in_range(each, rule.versions)]
    for name, value in (rule.set | rule.lower | rule.increase).items():
        if name.startswith(("--", "VLLM_")) and not describe_option(name):
            yield f"no vLLM release has {name}"
        elif not any(has_option(each, name, value) for each in releases or known_releases()[-1:]):
            yield f"no release in {rule.versions or 'the table'} accepts {name} {value}"
    # An option that is set is offered only to releases that have it; one that is only named can't be.
    for name in _named_options(rule) - {*rule.set, *rule.lower, *rule.increase, *rule.remove}:
        settings = (rule.set | rule.lower | rule.increase).items()
        offered = (
            each
            for each in releases
            if each >= (0, 6, 0) and all(has_option(each, *item) for item in settings)
        )
        lacking = [each for each in offered if not has_option(each, name)]
        if (
            lacking
            and name not in rule.when
            and not (rule.upgrade_to and has_option(parse_release(rule.upgrade_to), name))
        ):
            yield f"names {name}, which vLLM {'.'.join(map(str, lacking[-1]))} lacks; narrow `versions`"


def _named_options(rule: FixRule) -> set[str]:
    steps = [step for step in rule.steps if "vllm serve" in step or "VLLM_" in step]
    text = " ".join([rule.summary, rule.caveat or "", *steps])
    found = patterns.compiled(r"(?<![\w-])(?:--[a-z][a-z0-9-]+|VLLM_[A-Z0-9_]+)").findall(text)
    return {name for name in found if describe_option(name)}


def _unfilled_placeholders(signature: Signature) -> Iterator[str]:
    """A title and an explanation are always shown, so every way of matching must fill them."""
    for name in ("title", "explanation"):
        for wanted in placeholders(getattr(signature, name)):
            for matcher in signature.match:
                captured = {
                    each
                    for _, pattern in validation.matcher_patterns(matcher)
                    for each in validation.group_names(pattern)
                }
                if wanted not in {*captured, *matcher.when, "message"}:
                    yield f"{name}: {{{wanted}}} is not captured by every `match`; move it to `details`"
                    break


def _slow_patterns(signature: Signature, is_builtin: bool) -> Iterator[str]:
    for place, pattern in validation.signature_patterns(signature):
        # A pattern gets to its repeats only past its own plain text.
        starts = {re.split(r"[^\w :,'-]", pattern.lstrip("^"))[0], *required_literals(pattern)[:1]}
        subjects = (
            f"{start}{filler * (patterns.LONGEST_UNTIMED_LINE // len(filler))}\0"
            for start in starts
            for filler in (*_STRESS_FILLERS, f"{start} ")
        )
        whole = place.endswith(("exception", "table.rows"))
        if any(_is_slow(pattern, subject, whole, is_builtin) for subject in subjects):
            yield f"{place}: is slow on a long line; bound its repeats, or begin it with plain text"


def _is_slow(pattern: str, subject: str, whole: bool, is_builtin: bool) -> bool:
    began = time.process_time()
    try:
        patterns.search(pattern, subject, whole)
    except SignatureError:
        return True
    if is_builtin:
        patterns.search(pattern, subject[: patterns.LONGEST_UNTIMED_LINE - 1] + "\0", whole, is_trusted=True)
    return time.process_time() - began > _SLOW_SECONDS


def _example_problems(signature: Signature, catalogue: Catalogue) -> Iterator[str]:
    try:
        for index, example in enumerate(signature.examples):
            yield from (
                f"examples[{index}]: {each}" for each in _judge_example(example, signature, catalogue)
            )
        for index, miss in enumerate(signature.near_misses):
            if any(signature.id in ranking[:1] for ranking, _ in _rankings(miss, catalogue, signature)):
                yield f"near_misses[{index}]: matches"
    except TriageError as error:
        yield f"examples: {error}"


def _judge_example(example: Example, signature: Signature, catalogue: Catalogue) -> Iterator[str]:
    rankings = [each for each in _rankings(example, catalogue, signature) if signature.id in each[0]]
    if not rankings:
        yield "does not match"
        return
    if not any(ranking[0] == signature.id for ranking, _ in rankings):
        yield f"is taken by {rankings[0][0][0]}; narrow one of them, or add `refines`"
        return
    for ranking, is_tie in rankings:
        if is_tie and signature.role == "cause" and signature.id in ranking[:2]:
            yield f"{ranking[0]} and {ranking[1]} both match it; narrow one of them, or add `refines`"
            return
    root = _read(example, catalogue).report(_observed(example)).root_cause
    if signature.role == "cause" and (root is None or root.signature != signature.id):
        yield f"matches, but the root cause is {root and (root.signature or root.title)}"
    elif signature.role == "cause" and signature.fixes and root and not root.fixes:
        yield "gets none of the fixes"
    said = _all_text(root) if root else ""
    yield from (f"does not say {text!r}" for text in example.says if text not in said)
    yield from (f"says {text!r}" for text in example.never_says if text in said)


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


def _links(example: Example, catalogue: Catalogue) -> Iterator[tuple[Link, Context]]:
    """Every error and observation of an example."""
    investigation = _read(example, catalogue)
    logs, context = investigation.logs(), Context(catalogue, settle([], []), {})
    for log in logs:
        for run in log.runs:
            context = run_context(run, log, logs, catalogue)
            for failure in run.failures:
                headers = [replace(failure, errors=(failure.header,), header=None)] if failure.header else []
                for each in [failure, *headers]:
                    yield from ((link, context) for link in assess(each, None, context).links)
    for observation in [*investigation.observations(), *_observed(example)]:
        yield assess_observation(observation, "", None, context).link, context


def _rankings(
    example: Example, catalogue: Catalogue, signature: Signature
) -> Iterator[tuple[list[str], bool]]:
    """For each error in the example: the ids that match it, best first, and whether the best two tie."""
    among = catalogue.hints if signature.role == "hint" else None
    for link, context in _links(example, catalogue):
        matches = all_matches(link.subject, context, among)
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
