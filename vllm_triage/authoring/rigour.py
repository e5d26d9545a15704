"""Find what lets a signature be wrong without any of its own examples showing it."""

from __future__ import annotations

import builtins
import re
from collections.abc import Iterator
from itertools import pairwise

from vllm_triage.authoring import examples
from vllm_triage.errors import TriageError
from vllm_triage.literals import required_literals
from vllm_triage.signatures import validation
from vllm_triage.signatures.catalogue import Catalogue
from vllm_triage.signatures.model import Example, Matcher, Signature

LONGEST_PATTERN = 200
# Shorter text turns up in unrelated messages.
_SHORTEST_TELLING_TEXT = 10
_EXCLUDING_FIELDS = ("not_message", "not_frame", "absent")
_COMMON_EXCEPTIONS = {name.lower() for name in dir(builtins)} | {"error"}


def weaknesses(signature: Signature, catalogue: Catalogue) -> Iterator[str]:
    for place, text in validation.templates(signature):
        if text.startswith("TODO"):
            yield f"{place}: is still the draft's TODO"
    for place, pattern in validation.signature_patterns(signature):
        if len(pattern) > LONGEST_PATTERN:
            yield f"{place}: has {len(pattern)} characters, over {LONGEST_PATTERN}; split it into matchers"
    yield from validation.hidden_facts(signature)
    if signature.role == "cause" and signature.confidence == "high":
        for place, matcher in _placed(signature):
            if not _is_telling(matcher):
                yield f"{place}: is too general for high confidence; require more text, or a second field"
    try:
        yield from _unexercised_matchers(signature, catalogue)
        for index, miss in enumerate(signature.near_misses):
            if not _is_near(miss, signature, catalogue):
                yield f"near_misses[{index}]: is not near; it shares no text that a matcher requires"
    except TriageError:
        return  # The check of the examples reports it.


def _placed(signature: Signature) -> Iterator[tuple[str, Matcher]]:
    for index, matcher in enumerate(signature.match):
        yield ("match" if len(signature.match) == 1 else f"match[{index}]"), matcher


def _unexercised_matchers(signature: Signature, catalogue: Catalogue) -> Iterator[str]:
    used = examples.exercised_matchers(signature, catalogue)
    for place, matcher in _placed(signature):
        if matcher not in used:
            yield f"{place}: no example exercises it"


def _required_texts(matcher: Matcher) -> Iterator[list[str]]:
    """For each pattern that says more than `ValueError` does: the texts of which it needs one."""
    for name, pattern in validation.matcher_patterns(matcher):
        is_bland = (name, pattern) == ("observation", "stall") or name in _EXCLUDING_FIELDS
        if not is_bland and (name != "exception" or _is_own_class(pattern)):
            yield required_literals(pattern)


def _is_telling(matcher: Matcher) -> bool:
    required = list(_required_texts(matcher))
    conditions = len(required) + len(matcher.when) + bool(matcher.phase) + bool(matcher.fits)
    is_long = any(min(map(len, texts), default=0) >= _SHORTEST_TELLING_TEXT for texts in required)
    return is_long or conditions > 1 or bool(matcher.observation) or _is_own_class(matcher.exception or "")


def _is_own_class(pattern: str) -> bool:
    literals = required_literals(pattern)
    return bool(literals) and _COMMON_EXCEPTIONS.isdisjoint(literals)


def _is_near(miss: Example, signature: Signature, catalogue: Catalogue) -> bool:
    """Near is to hold a required text, or two adjacent words of it, since the whole may be a match."""
    seen = (text for subject, _ in examples.subjects(miss, catalogue) for text, _ in subject.texts.values())
    text = " ".join(" ".join([miss.log, *seen]).lower().split())
    phrases = set(pairwise(_words(text)))
    general = (
        catalogue.signatures[each.fits]
        for each in signature.match
        if each.fits and each.fits in catalogue.signatures
    )
    matchers = [matcher for each in (signature, *general) for matcher in each.match]
    literals = [each for matcher in matchers for texts in _required_texts(matcher) for each in texts]
    return not literals or any(each in text or phrases & set(pairwise(_words(each))) for each in literals)


def _words(text: str) -> list[str]:
    """The words that carry meaning, which "is" and "to" do not."""
    return re.findall(r"[a-z0-9]{3,}", text)
