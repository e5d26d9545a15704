"""Steps from a limit that a message states: `max_cpu_loras (2) must be >= max_loras (4)`."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.phrases import MARK, phrase
from vllm_triage.advice.steps.words.sentence import Mention, Sentence
from vllm_triage.knowledge.nearest import as_fraction
from vllm_triage.knowledge.releases import COMPARISONS
from vllm_triage.knowledge.spelling import name_for, scalar
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple

_NUMBER = r"-?\d{1,15}(?:\.\d{1,9})?"
_LEFT = lazy.pattern(
    rf"(?:(?P<mark>{MARK})(?: value)?|[(= ](?P<number>{_NUMBER})\)?|\b(?P<word>[a-z]+_\w{{1,60}})) $"
)
_RIGHT = lazy.pattern(
    rf" (?:(?:the )?(?:\w+ )?(?P<mark>{MARK})|zero"
    rf"|(?:[a-z_ ]{{1,60}}?(?:\(|= ?|of ))?(?P<number>{_NUMBER})(?!\w|\.\d))",
    re.IGNORECASE,
)
_CONDITION = lazy.pattern(rf"\bwhen {MARK} $")
_PAIR = lazy.pattern(rf"^(?P<mark>{MARK}) and {MARK} $")
_SUM = lazy.pattern(rf"(?P<first>{MARK})? [+*] (?P<second>{MARK}) $")
_SCALED = lazy.pattern(rf" (?:twice|double|half|\S+ times|(?:\d+|{MARK}) ?[+*x/]) ")
_REVERSED = {
    ">=": "<=",
    "<=": ">=",
    ">": "<",
    "<": ">",
    "==": "==",
    "multiple": "divisor",
    "divisor": "multiple",
}
_LARGEST_DIVISOR = 100_000


class _Side(NamedTuple):
    """One side of a comparison: a setting, a number, or both."""

    name: str | None
    number: float | None


def within_limits(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step | None]:
    for sentence in (each for each in sentences if each.mentions and case.is_from_vllm):
        for relation in table("phrases")["limits"]:
            if found := phrase("limits", relation).search(sentence.skeleton):
                if _CONDITION.search(sentence.skeleton, 0, found.start()) and _has_order(sentences):
                    break  # It only says when the order applies.
                if terms := _SUM.search(sentence.skeleton, 0, found.start()):
                    yield _of_the_terms(case, sentence, terms) if relation[0] == "<" else None
                    break  # The limit is on neither term alone.
                if _SCALED.match(sentence.skeleton, found.end()):
                    break  # Nor is it the other setting's own value.
                left = _side(case, sentence, _LEFT.search(sentence.skeleton[: found.start()]))
                right = _side(case, sentence, _RIGHT.match(sentence.skeleton, found.end()))
                if pair := _PAIR.search(sentence.skeleton, 0, found.start()):
                    yield _both(case, [_side(case, sentence, pair), left], relation, right)
                else:
                    yield _step(case, left, relation, right)
                yield _step(case, right, _REVERSED[relation], left)
                break
        else:
            found = phrase("out_of_range").search(sentence.skeleton)
            side = _side(case, sentence, _LEFT.search(sentence.skeleton[: found.start()]) if found else None)
            is_fraction = "1]" in sentence.text or "and 1" in sentence.text
            if side.name and found and "." in side.name and not (is_fraction and as_fraction(side.number)):
                said = sentence.text[max(0, sentence.text.find(found[0])) :]
                yield _corrected(case, side.name, re.split(r"[,;] (?:but )?got ", said)[0])
            if side.name and not _has_order(sentences):
                yield out_of_range(case, side.name, side.number, is_fraction)


def _of_the_terms(case: Case, sentence: Sentence, terms: re.Match[str]) -> Step | None:
    if not terms["first"] or case.is_diagnosed:
        return None
    either = " or ".join(case.settings.spelled(sentence.at(each).name) for each in terms.groups())
    return case.step(f"Lower {either}: {{rule}}.", rule=sentence.text)


def _corrected(case: Case, key: str, rule: str) -> Step:
    """A key of a JSON option may have no default to fall back on."""
    return case.step(f"Correct {case.settings.spelled(key)}: it {{rule}}.", rule=rule)


def _has_order(sentences: Sequence[Sentence]) -> bool:
    return any(each.role == "set" for sentence in sentences for each in sentence.mentions)


def out_of_range(case: Case, name: str, given: object, is_fraction: bool) -> Step | None:
    """The edge of a range is seldom a value that anyone wants, so the default is offered."""
    if is_fraction and (fraction := as_fraction(given)):
        return case.change({name: fraction}, ": it is a fraction, not a percentage")
    if name in table("option_effects")["identities"]:
        return None
    return case.drop(name, ", whose value is out of range, and let vLLM choose")


def _side(case: Case, sentence: Sentence, found: re.Match[str] | None) -> _Side:
    if not found:
        return _Side(None, None)
    if word := found.groupdict().get("word"):  # Its value may follow, as in `Got num_heads=20`.
        stated = re.search(rf"\b{word}=({_NUMBER})", case.message)
        return _Side(None, _number(scalar(stated[1])) if stated else None)
    if not found["mark"]:
        return _Side(None, _number(scalar(found["number"] or "0")))
    mention: Mention = sentence.at(found["mark"])
    numbers = map(_number, (mention.stated, mention.value, case.settings.given.get(mention.name)))
    return _Side(mention.name, next((each for each in numbers if each is not None), None))


def _number(value: object) -> float | None:
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def _both(case: Case, sides: Sequence[_Side], relation: str, other: _Side) -> Step | None:
    """`A and B must be at least 8` does not say which of them is not."""
    new: dict[str, Any] = {}
    for name, now in sides:
        if now is None and name and case.settings.is_complete:
            now = _number(case.settings.default(name))
        step = _step(case, _Side(name, now), relation, other)
        if step and name and name in step.values["changes"]:
            new[name] = step.values["changes"][name]
    return case.change(new, ", to meet the limit in the message") if new else None


def _step(case: Case, side: _Side, relation: str, other: _Side) -> Step | None:
    name, now, limit = side.name, side.number, other.number
    if not name or limit is None or (now is not None and holds(now, relation, limit)):
        return None
    if isinstance(case.settings.given.get(name), list) and re.search(
        rf"{name_for(name)}\W? (?:size|length)", case.message
    ):
        return None  # The limit is on how many values it has.
    if (takes := case.settings.accepted(name)) and "list" in takes.types:
        return case.step(f"Keep each value of {case.settings.spelled(name)} within {{limit}}.", limit=limit)
    if not other.name and limit <= 1 and "." in name and relation in (">", ">="):
        return _corrected(case, name, f"must be {relation} {limit}")
    if not other.name and limit <= 1 and relation != "==" and name != "--api-server-count":
        return out_of_range(case, name, now, is_fraction=limit == 1 and relation[0] == "<")
    if name.startswith("--hf-overrides.") and not other.name:
        return case.drop(name, ", as the weights were made for the checkpoint's own value")
    new = nearest_for(name, now, relation, limit)
    is_capped = name in table("option_effects")["capped"] and relation[0] == ">"
    if not new or new < 0 or is_capped:
        return None
    return case.change({name: new}, ", the nearest value that meets the limit in the message")


def holds(number: float, relation: str, limit: float) -> bool:
    if relation in COMPARISONS:
        return bool(COMPARISONS[relation](number, limit))
    whole, part = (number, limit) if relation == "multiple" else (limit, number)
    return part != 0 and whole % part == 0


def nearest_for(name: str, now: float | None, relation: str, limit: float) -> float | None:
    new = nearest_within(now, relation, limit)
    if name == "--tensor-parallel-size" and relation == "divisor" and new:
        # It must also divide the sizes that the message leaves out: all that it divided, or a power of two.
        power = math.gcd(int(limit), 1 << (int(new).bit_length() - 1))
        return max(math.gcd(int(now or 0), int(limit)), power)
    if relation == "divisor" and new and now and int(now).bit_count() == 1 and not name.endswith("-size"):
        return math.gcd(int(now), int(limit))  # A key that is a power of two often has to be one.
    return new


def nearest_within(now: float | None, relation: str, limit: float) -> float | None:
    if relation in (">=", "<=", "=="):
        return limit
    if not isinstance(limit, int):
        return None
    if relation in (">", "<"):
        return limit + (1 if relation == ">" else -1)
    if not isinstance(now, int) or limit <= 0:
        return None
    if relation == "multiple":
        return max(limit, now // limit * limit)
    return next((each for each in range(min(now, limit, _LARGEST_DIVISOR), 0, -1) if limit % each == 0), None)


def stated_extreme(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step]:
    """`X exceeds the limit: got 9, maximum is 8`, where 9 is the user's X."""
    for sentence in sentences if case.is_from_vllm and not case.is_diagnosed else ():
        found = phrase("extreme").search(sentence.text)
        for mention in sentence.mentions if found else ():
            if found and str(case.settings.given.get(mention.name)) == found["got"]:
                yield case.change({mention.name: int(found["limit"])}, ", the limit that the message gives")
