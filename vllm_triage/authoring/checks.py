"""Check signatures against their own examples, against each other, and against vLLM's options."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from vllm_triage.authoring import rigour
from vllm_triage.authoring.examples import example_problems
from vllm_triage.authoring.speed import slow_patterns
from vllm_triage.knowledge.releases import (
    describe_option,
    has_option,
    in_range,
    known_releases,
    parse_release,
)
from vllm_triage.literals import required_literals
from vllm_triage.signatures import patterns, validation
from vllm_triage.signatures.catalogue import Catalogue
from vllm_triage.signatures.model import Example, FixRule, Signature
from vllm_triage.signatures.templates import placeholders


class Remark(NamedTuple):
    """What a check found, as `field: what is wrong`. A warning leaves the exit status alone."""

    path: Path
    text: str
    is_warning: bool = False


def check(signatures: Mapping[Path, Signature], catalogue: Catalogue, is_builtin: bool) -> Iterator[Remark]:
    """Built-in signatures are held to more, and what only warns for a user's file is a problem for them."""
    for path, signature in signatures.items():
        slow = list(slow_patterns(signature, is_builtin))
        found = [*slow, *_unfilled_placeholders(signature)]
        for index, rule in enumerate(signature.fixes):
            found += [f"fixes[{index}]: {problem}" for problem in _option_problems(rule)]
        if not slow:
            found += example_problems(signature, catalogue)
        if is_builtin:
            found += _house_rules(path, signature)
        yield from (Remark(path, text) for text in found)
        if not slow:
            yield from (
                Remark(path, text, not is_builtin) for text in rigour.weaknesses(signature, catalogue)
            )


def collisions(signatures: Mapping[Path, Signature], before: Catalogue, after: Catalogue) -> Iterator[Remark]:
    """The examples that fail only once the user's signatures are added."""
    users = [after.signatures[name] for name in after.user_ids]
    # Replacing a signature can change any report; adding one, only those of logs that it may match.
    replaces = not after.user_ids.isdisjoint(before.signatures)
    for path, signature in signatures.items():
        is_exposed = replaces or any(_may_match(user, each) for user in users for each in signature.examples)
        if is_exposed and (found := list(example_problems(signature, after))):
            known = set(example_problems(signature, before))
            yield from (Remark(path, text) for text in found if text not in known)


def _may_match(signature: Signature, example: Example) -> bool:
    text = " ".join(example.log.lower().split())
    # An observation is matched as a sentence that its example does not hold.
    return bool(example.observation) or any(
        all(any(map(text.__contains__, required_literals(each or "") or [""])) for each in needed)
        for needed in ((rule.message, rule.line, rule.statement) for rule in signature.match)
    )


def _house_rules(path: Path, signature: Signature) -> Iterator[str]:
    folder = signature.category if signature.role == "cause" else signature.role
    if (path.parent.name, path.stem) != (folder, signature.id):
        yield f"id: the file must be {folder}/{signature.id}.yaml"
    advises = signature.role in ("cause", "warning", "wait")
    required = ["references", "examples", "near_misses", *(["fixes"] if advises else [])]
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
