"""Use another line of the log that explains the failure, and quote it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.surroundings.scene import Scene, as_evidence
from vllm_triage.advice.steps.surroundings.switches import first_usable
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.facts.notices import WARNING, Notice
from vllm_triage.signatures.model import Conditional, FixRule, restore
from vllm_triage.signatures.templates import conditions_hold

_COMPARED_CHARS = 500
_OPENING_CHARS = 80
_PHRASE_WORDS = 3
_WORD = lazy.pattern(r"[a-z][a-z0-9_]+")
_IDENTIFIER = lazy.pattern(r"(?<![\w/.-])(?:[A-Z][A-Z0-9]+(?:_[A-Z0-9]+)+|(?:[A-Z][a-z0-9]+){3,})(?![\w/])")


def known_signs(scene: Scene) -> Iterator[Step]:
    """The steps of each row of `nearby.yaml` that fits."""
    failed = "\n".join([*scene.innermost, f"{scene.error.exception}: {scene.message}"])
    for row in table("nearby")["signs"]:
        conditions = Conditional(when=row.get("when", {}), unless=row.get("unless", {}))
        if row["advises"] in scene.already_advised or not conditions_hold(conditions, scene.values):
            continue
        if found := _line_of(row, scene):
            if not re.search(row.get("failure", ""), failed, re.MULTILINE):
                continue
            notices, values = found
            rules = (first_usable([restore(each, FixRule)], scene) for each in row["fixes"])
            for rule in filter(None, rules):
                evidence = tuple(map(as_evidence, notices))
                yield Step(rule, values, row["reason"], evidence, row.get("category"), leads=True)


def _line_of(row: Mapping[str, Any], scene: Scene) -> tuple[list[Notice], dict[str, Any]] | None:
    if "sign" not in row:
        return [], {}
    for notice in scene.notices(row["sign"], row.get("within")):
        if match := re.search(row.get("line", ""), notice.text):
            return [notice], match.groupdict()
    return None


def related_warning(scene: Scene) -> Notice | None:
    """The nearest warning that shares a phrase or a rare name with the message."""
    marks = _marks(scene.error.message)
    # The message's own lines, logged again by another process or within other words, add nothing.
    opening = scene.error.message.partition("\n")[0][:_OPENING_CHARS]
    others = (
        each
        for each in scene.notices(WARNING)
        if each.text.strip() not in scene.message and opening not in each.text
    )
    return next((each for each in others if marks & _marks(each.text)), None)


def warning_step(warning: Notice) -> Step:
    return Step(None, reason="An earlier warning speaks of the same thing.", evidence=(as_evidence(warning),))


def _marks(text: str) -> set[str]:
    text = re.sub(r"\S*/\S*", ".", text[:_COMPARED_CHARS])
    words, common = _WORD.findall(text.lower()), set(table("nearby")["common_words"].split())
    phrases = (words[start : start + _PHRASE_WORDS] for start in range(len(words) - _PHRASE_WORDS + 1))
    names = {each for each in _IDENTIFIER.findall(text) if not each.endswith(("Error", "Warning"))}
    return names | {" ".join(each) for each in phrases if common.isdisjoint(each)}
