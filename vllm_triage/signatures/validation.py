"""What a signature must get right beyond its shape: patterns, placeholders, names and ranges."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from typing import Any

import regex

from vllm_triage import lazy
from vllm_triage.evidence.kinds import KINDS
from vllm_triage.knowledge.computed import functions
from vllm_triage.knowledge.releases import describe_option, parse_range
from vllm_triage.knowledge.spelling import flag_for
from vllm_triage.parsing.facts.collection import value_names
from vllm_triage.signatures import patterns
from vllm_triage.signatures.model import Conditional, FixRule, Matcher, Signature
from vllm_triage.signatures.templates import placeholders, value_name

MAX_PATTERN_CHARS = 4000
MAX_NESTED_REPEATS = 20_000
ERROR_VALUES = {"exception", "message", "whole_message", "statement", "raised_by", "called_by"}

_ID = lazy.pattern(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_SETTING = lazy.pattern(r"--[a-z][\w.-]*|[A-Z_][A-Z0-9_]*(?:_[a-z_]+)?", re.ASCII)
_REPEAT_TOKEN = lazy.pattern(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{(\d*),?(\d*)\}|[()]")


def matcher_patterns(matcher: Matcher) -> Iterator[tuple[str, str]]:
    for name in (
        "observation",
        "exception",
        "message",
        "not_message",
        "statement",
        "not_frame",
        "raised_in",
        "line",
        "stated_by",
    ):
        if (pattern := getattr(matcher, name)) is not None:
            yield name, pattern
    for name in ("frame", "evidence", "absent"):
        yield from ((name, pattern) for pattern in getattr(matcher, name))


def signature_patterns(signature: Signature) -> Iterator[tuple[str, str]]:
    """Every pattern, with the field that holds it."""
    for place, rule in _rules(signature):
        if isinstance(rule, Matcher):
            yield from ((f"{place}.{name}", pattern) for name, pattern in matcher_patterns(rule))
        for key, wanted in [*rule.when.items(), *rule.unless.items()]:
            for each in wanted if isinstance(wanted, list) else [wanted]:
                if isinstance(each, str) and each.startswith("~"):
                    yield f"{place}: {key}", each[1:]
    yield from (("collect", pattern) for pattern in signature.collect)
    if signature.table:
        yield from (("table.rows", key[1:]) for key in signature.table.rows if key.startswith("~"))


def group_names(pattern: str) -> set[str]:
    return set(re.findall(r"\(\?P?<(\w+)>", pattern))


def problems(signature: Signature) -> Iterator[str]:
    if not _ID.fullmatch(signature.id):
        yield "id: must be lower-case words joined by hyphens"
    if signature.role in ("cause", "warning", "wait"):
        yield from (
            f"{name}: is required for a {signature.role}"
            for name in ("category", "explanation")
            if not getattr(signature, name)
        )
    if not signature.match:
        yield "match: needs at least one way to match"
    for matcher in signature.match:
        if matcher.fits and matcher.fits not in signature.refines:
            yield f"match: fits {matcher.fits}, which `refines` must name too"
    for place, pattern in signature_patterns(signature):
        if problem := _pattern_problem(pattern):
            yield f"{place}: {problem}"
    for name in signature.compute:
        if name not in functions():
            yield f"compute: there is no function {name}; known ones are {', '.join(sorted(functions()))}"
    known = _known_values(signature)
    for place, rule in _rules(signature):
        yield from (f"{place}{problem}" for problem in _rule_problems(rule, known))
    for place, text in templates(signature):
        for name in placeholders(text):
            if not _is_known(name, known):
                yield f"{place}: nothing gives {{{name}}} a value"


def hidden_facts(signature: Signature) -> Iterator[str]:
    """Named groups that take a fact's name, and so hide that fact from the signature's advice."""
    for place, pattern in signature_patterns(signature):
        for name in sorted(group_names(pattern) & value_names()):
            yield f"{place}: the group {name} hides the fact of that name; rename it"


def _rules(signature: Signature) -> Iterator[tuple[str, Conditional]]:
    for name in ("match", "details", "guesses", "fixes"):
        rules = getattr(signature, name)
        for index, rule in enumerate(rules):
            yield (name if name == "match" and len(rules) == 1 else f"{name}[{index}]"), rule


def templates(signature: Signature) -> Iterator[tuple[str, str]]:
    yield from (("title", signature.title), ("explanation", signature.explanation))
    for place, rule in _rules(signature):
        for name in ("text", "summary", "caveat", "steps", "remove", "set", "lower", "increase"):
            yield from ((f"{place}.{name}", text) for text in _texts(getattr(rule, name, None)))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | tuple | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _known_values(signature: Signature) -> set[str]:
    known = {*value_names(), *ERROR_VALUES}
    known.update(*(group_names(pattern) for _, pattern in signature_patterns(signature)))
    known.update(*(functions()[name].provides for name in signature.compute if name in functions()))
    observed = (KINDS.get(matcher.observation or "") for matcher in signature.match)
    known.update(*(kind.value_names() for kind in observed if kind))
    known.update(*(signature.table.rows.values() if signature.table else ()))
    return known


def _is_known(name: str, known: set[str]) -> bool:
    return name in known or bool(describe_option(flag_for(name)))


def _rule_problems(rule: Conditional, known: set[str]) -> Iterator[str]:
    for key in [*rule.when, *rule.unless]:
        if not (_SETTING.fullmatch(key) or _is_known(value_name(key), known)):
            yield f": nothing gives {key} a value to test"
    ranges = {"versions": rule.versions}
    if isinstance(rule, FixRule):
        ranges["upgrade_to"] = f">={rule.upgrade_to}" if rule.upgrade_to else None
        for name in [*rule.set, *rule.lower, *rule.increase, *rule.remove]:
            if not _SETTING.fullmatch(name):
                yield f": {name!r} is neither an --option nor an ENVIRONMENT_VARIABLE"
        if rule.changes_from and rule.changes_from not in known:
            yield f".changes_from: nothing gives {rule.changes_from} a value"
    for name, text in ranges.items():
        try:
            parse_range(">=0.0" if text is None else text)
        except ValueError as error:
            yield f".{name}: {error}"
    if isinstance(rule, Matcher) and rule.observation and rule.observation not in KINDS:
        yield f".observation: there is no kind {rule.observation}; known ones are {', '.join(KINDS)}"
    if isinstance(rule, Matcher) and not (
        rule.phase
        or rule.fits
        or any(not name.startswith(("not_", "absent")) for name, _ in matcher_patterns(rule))
    ):
        yield ": would match every failure; give it a message, exception, statement, frame or line"


def _pattern_problem(pattern: str) -> str | None:
    if not pattern:
        return "is empty"
    if len(pattern) > MAX_PATTERN_CHARS:
        return f"is longer than the limit of {MAX_PATTERN_CHARS} characters"
    if _largest_repeat(pattern) > MAX_NESTED_REPEATS:  # Compiling has no time limit, and unrolls these.
        return f"has counted repeats that multiply to more than the limit of {MAX_NESTED_REPEATS}"
    try:
        patterns.compiled(pattern)
    except (regex.error, RecursionError, ValueError, KeyError, OverflowError) as error:
        return f"is not a valid pattern: {error}"
    return None


def _largest_repeat(pattern: str) -> float:
    largest, last_group = [1.0], 1.0
    previous_end = -1
    for token in _REPEAT_TOKEN.finditer(re.sub(r"\s", "", pattern)):
        if token[0] == "(":
            largest.append(1)
        elif token[0] == ")" and len(largest) > 1:
            last_group, previous_end = largest.pop(), token.end()
            largest[-1] = max(largest[-1], last_group)
        elif token[0].startswith("{"):
            count = max(float(token[1] or 1), float(token[2] or 1))
            largest[-1] = max(largest[-1], count * (last_group if token.start() == previous_end else 1))
    return max(largest, default=math.inf)
