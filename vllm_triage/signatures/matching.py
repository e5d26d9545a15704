"""Match one error, in its run, against the catalogue."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from vllm_triage.evidence.model import Observation
from vllm_triage.knowledge.releases import in_range
from vllm_triage.lazy import NamedTuple, dataclass, field
from vllm_triage.parsing.facts.collection import RunSetup
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.failures.model import Error, Frame
from vllm_triage.parsing.model import Hit
from vllm_triage.signatures.catalogue import Catalogue
from vllm_triage.signatures.model import Matcher, Signature, ancestors
from vllm_triage.signatures.patterns import Captures, captures
from vllm_triage.signatures.templates import conditions_hold

# A wrapper that quotes a cause matches that cause's pattern too, and must be unwrapped first.
_ROLE_ORDER = {"stop": 0, "teardown": 0, "harmless": 1, "wrapper": 2, "fallout": 3, "cause": 4}
_SINGLE_FIELDS = ("observation", "message", "line", "statement", "exception", "raised_in")
CONFIDENCE_ORDER = {"high": 0, "medium": 1, "low": 2}


class Context(NamedTuple):
    """What a signature may ask of the run around an error."""

    catalogue: Catalogue
    setup: RunSetup
    hits: Mapping[str, Hit]


@dataclass(eq=False, repr=False)
class Match:
    """A signature that fits an error, with the values and lines that it found."""

    signature: Signature
    captures: Captures = field(default_factory=dict)
    evidence: list[Hit] = field(default_factory=list)
    stated_by: Hit | None = None
    # Whether the pattern needed the raw lines below the message.
    uses_trailing: bool = False
    is_only_trailing: bool = False
    specificity: int = 0
    # Which of the signature's alternatives it was.
    matcher: Matcher | None = None


class Subject:
    """An error, prepared once for many patterns. `frames` includes those of the errors around it."""

    def __init__(
        self, error: Error, frames: Sequence[Frame], phase: str | None, observation: Observation | None = None
    ) -> None:
        self.error, self.phase, self.observation = error, phase, observation
        responsible = stack.responsible_frame(frames)
        self.raised_by = stack.owner(responsible) if responsible else None
        self._frames = frames
        self.message_length = len(" ".join(error.message.split()))
        texts = {
            "exception": error.exception or "",
            "message": " ".join(f"{error.message} {error.trailing}".split()),
            "statement": error.statement or "",
            "frame": stack.describe(frames),
            "raised_in": stack.describe([responsible] if responsible else []),
            "line": error.text,
            "observation": observation.kind if observation else "",
        }
        self.texts = {name: (text, text.lower()) for name, text in texts.items()}

    def values(self) -> dict[str, Any]:
        error = self.error
        message = error.message.partition("\n")[0]
        return {
            "exception": error.exception,
            "message": message,
            "whole_message": self.texts["message"][0],
            "statement": error.statement,
            "phase": self.phase,
            "raised_by": self.raised_by,
            "called_by": stack.caller(self._frames),
            **(self.observation.values() if self.observation else {}),
        }


def all_matches(subject: Subject, context: Context, among: frozenset[str] | None = None) -> list[Match]:
    """Best first, without those that another of them refines. File order plays no part.

    Hints, warnings and waits are tried only when `among` names them.
    """
    catalogue = context.catalogue
    names = catalogue.candidates(subject.texts, among)
    names = names.difference(*catalogue.asked_for.values()) if among is None else names & among
    signatures = (catalogue.signatures[name] for name in names)
    found = [match for each in signatures if (match := _match(each, subject, context))]
    refined = {
        name
        for match in found
        for name in ancestors(match.signature, catalogue.signatures) - {match.signature.id}
    }
    kept = [match for match in found if match.signature.id not in refined] or found
    return sorted(
        kept,
        key=lambda match: (
            match.signature.id not in catalogue.user_ids,
            *precedence(match),
            match.signature.id,
        ),
    )


def warned_lines(context: Context) -> Iterator[tuple[Hit, Subject, Match]]:
    """The lines that warning signatures find, in order: the first for each signature and its values."""
    catalogue, seen = context.catalogue, set()
    hits = [hit for pattern, hit in context.hits.items() if pattern in catalogue.warning_lines]
    hits += [Hit(each.source, each.line, each.text, {}) for each in context.setup.notices]
    for hit in sorted(hits, key=lambda each: each.line):
        subject = Subject(Error(None, hit.text, hit.line, hit.text), [], None)
        for match in all_matches(subject, context, catalogue.warnings)[:1]:
            if (key := (match.signature.id, *match.captures.values())) not in seen:
                seen.add(key)
                yield hit, subject, match


def precedence(match: Match) -> tuple[int, ...]:
    signature = match.signature
    return (
        _ROLE_ORDER.get(signature.role, len(_ROLE_ORDER)),
        signature.rank,
        match.is_only_trailing,
        CONFIDENCE_ORDER[signature.confidence],
        -match.specificity,
    )


def _match(signature: Signature, subject: Subject, context: Context) -> Match | None:
    for matcher in signature.match:
        if match := _match_one(signature, matcher, subject, context):
            return match
    return None


def _match_one(signature: Signature, matcher: Matcher, subject: Subject, context: Context) -> Match | None:
    catalogue, texts = context.catalogue, subject.texts
    wanted = [(name, pattern) for name in _SINGLE_FIELDS if (pattern := getattr(matcher, name))]
    wanted += [("frame", pattern) for pattern in matcher.frame]
    # Whatever can rule the matcher out without compiling a pattern comes first.
    if matcher.phase and subject.phase not in matcher.phase:
        return None
    if not all(catalogue.may_match(pattern, texts[name][1]) for name, pattern in wanted):
        return None
    match = Match(
        signature, matcher=matcher, specificity=len(wanted) + len(matcher.when) + bool(matcher.phase)
    )
    if not _add_evidence(match, matcher, context.hits):
        return None
    if matcher.fits and not _add_general(match, catalogue.signatures.get(matcher.fits), subject, context):
        return None
    for name, pattern in wanted:
        found = catalogue.search(pattern, texts[name][0], whole=name in ("exception", "observation"))
        if not found:
            return None
        if name == "message":
            match.uses_trailing = found.end() > subject.message_length
            match.is_only_trailing = found.start() > subject.message_length > 0
        match.captures |= captures(found)
    # The raw lines below a message may be prose, or another program's error.
    if match.is_only_trailing and signature.role not in ("cause", "hint"):
        return None
    for name, pattern in (("message", matcher.not_message), ("frame", matcher.not_frame)):
        if (
            pattern
            and catalogue.may_match(pattern, texts[name][1])
            and catalogue.search(pattern, texts[name][0])
        ):
            return None
    if not any(in_range(release, matcher.versions) for release in context.setup.version.candidates):
        return None
    return (
        match if conditions_hold(matcher, context.setup.values | subject.values() | match.captures) else None
    )


def _add_general(match: Match, general: Signature | None, subject: Subject, context: Context) -> bool:
    """Take over what the more general signature finds. Its own `fits` are not followed, so none can loop."""
    if not general:
        return False
    plain = (matcher for matcher in general.match if not matcher.fits)
    found = next(filter(None, (_match_one(general, each, subject, context) for each in plain)), None)
    if found:
        match.captures = found.captures | match.captures
        match.evidence += found.evidence
        match.stated_by = match.stated_by or found.stated_by
        match.uses_trailing, match.is_only_trailing = found.uses_trailing, found.is_only_trailing
        match.specificity += found.specificity
    return found is not None


def _add_evidence(match: Match, matcher: Matcher, hits: Mapping[str, Hit]) -> bool:
    required = [*matcher.evidence, *([matcher.stated_by] if matcher.stated_by else [])]
    if any(pattern not in hits for pattern in required) or any(pattern in hits for pattern in matcher.absent):
        return False
    collected = [hits[pattern] for pattern in match.signature.collect if pattern in hits]
    needed = [hits[pattern] for pattern in required]
    # A routine line that only lent a value is no evidence of the failure.
    match.evidence = [*needed, *(hit for hit in collected if not hit.is_routine)]
    match.stated_by = hits.get(matcher.stated_by or "")
    match.specificity += len(required)
    for hit in [*needed, *collected]:
        match.captures = {**hit.captures, **match.captures}
    return True
