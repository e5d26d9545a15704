"""Work out, ahead of any log, which text each signature needs. The result is plain JSON data."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from vllm_triage.knowledge.computed import functions
from vllm_triage.literal_index import by_literal
from vllm_triage.literals import required_literals
from vllm_triage.signatures.model import ASKED_FOR_ROLES, Matcher, Signature
from vllm_triage.signatures.validation import signature_patterns

_GATE_FIELDS = ("observation", "message", "line", "statement", "exception", "raised_in", "frame")


def build_index(signatures: Collection[Signature]) -> dict[str, Any]:
    literals = {
        pattern: required_literals(pattern) for each in signatures for _, pattern in signature_patterns(each)
    }
    failure_lines = _lines(each for each in signatures if each.role not in ("harmless", *ASKED_FOR_ROLES))
    warning_lines = _lines(each for each in signatures if each.role == "warning")
    waiting_lines = _lines(each for each in signatures if each.role == "wait")
    asked = (pattern for each in signatures for pattern in _asked_of_lines(each))
    watched = sorted({*failure_lines, *waiting_lines, *warning_lines, *asked})
    gates: dict[str, list[tuple[str, str]]] = {name: [] for name in _GATE_FIELDS}
    for signature in signatures:
        for matcher in signature.match:
            name, needed = _gate(matcher, literals)
            gates[name] += [(literal, signature.id) for literal in needed]
    return {
        "literals": literals,
        "compute_modules": {name: each.calculate.__module__ for name, each in functions().items()},
        # For each field of an error, the signatures that need some text in it.
        "gates": {name: by_literal(entries) for name, entries in gates.items()},
        # The patterns that look at single lines. They run while reading, as the log is not kept.
        "watched": watched,
        "watches": by_literal(
            (text, number) for number, each in enumerate(watched) for text in literals[each] or [""]
        ),
        "asked_for": {
            role: sorted(each.id for each in signatures if each.role == role) for role in ASKED_FOR_ROLES
        },
        "warning_lines": sorted(warning_lines),
        "failure_lines": sorted(failure_lines),
        "waiting_lines": sorted(waiting_lines),
        "endings": sorted(each.id for each in signatures if each.fatal or each.role in ("stop", "teardown")),
    }


def _lines(signatures: Iterable[Signature]) -> set[str]:
    return {matcher.line for each in signatures for matcher in each.match if matcher.line}


def _asked_of_lines(signature: Signature) -> Iterator[str]:
    yield from signature.collect
    for matcher in signature.match:
        yield from (*matcher.evidence, *matcher.absent, *filter(None, [matcher.stated_by]))


def _gate(matcher: Matcher, literals: dict[str, list[str]]) -> tuple[str, list[str]]:
    """The field whose required text is likely to be rarest."""
    needs = [(name, getattr(matcher, name)) for name in _GATE_FIELDS if name != "frame"]
    needs += [("frame", pattern) for pattern in matcher.frame]
    gates = [(name, literals[pattern]) for name, pattern in needs if pattern and literals[pattern]]
    return max(
        gates, key=lambda gate: (gate[0] != "exception", min(map(len, gate[1]))), default=("exception", [""])
    )
