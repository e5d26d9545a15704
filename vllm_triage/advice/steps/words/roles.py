"""What a sentence wants done with each setting that it names: set it, drop it, or nothing."""

from __future__ import annotations

import re

from vllm_triage import lazy
from vllm_triage.advice.steps.words.phrases import MARK, any_cue, phrase
from vllm_triage.advice.steps.words.sentence import Mention, Sentence
from vllm_triage.knowledge.tables import table

_MORE_CHOICES = lazy.pattern(rf"[ ,]*(?:{MARK}[ ,]*)*or ")
_OR_ANOTHER = lazy.pattern(rf" or {MARK}(?= must be (?:set|specified|provided))")
# What a cue comes to, where the setting is said to be off.
_OPPOSITES = {"need": "remove", "set": "remove", "clash": "need"}


def assign_roles(sentence: Sentence) -> None:
    text = sentence.skeleton
    cues = list(any_cue().finditer(text))
    previous: re.Match[str] | None = None
    end = 0
    for mark in re.finditer(MARK, text):
        mention = sentence.at(mark[0])
        cue = next((each for each in reversed(cues) if each.end() <= mark.start()), None)
        if mention.role == "named":
            mention.role = _role(mention, mark, cue)
        between = text[end : mark.start()].strip()
        # In `a, b or c`, the comma means `or` too.
        is_choice = (
            _MORE_CHOICES.match(text, mark.end()) if between == "," else re.search(r"\bor\b|/", between)
        )
        is_continued = (cue is not None and cue is previous) or between.startswith("and ")
        mention.is_joined = bool(end) and is_continued and not is_choice
        previous, end = cue, mark.end()


def role_at(sentence: Sentence, position: int) -> str:
    """The role that the last cue before a place in the skeleton gives."""
    cues = list(any_cue().finditer(sentence.skeleton, 0, position))
    return str(cues[-1].lastgroup) if cues else "named"


def _role(mention: Mention, mark: re.Match[str], cue: re.Match[str] | None) -> str:
    text = mark.string
    # In `a or b must be set`, what follows the last is said of each.
    next_word = (choice.end() if (choice := _OR_ANOTHER.match(text, mark.end())) else mark.end()) + 1
    if any(phrase("limits", each).match(text, next_word) for each in table("phrases")["limits"]):
        return "named"  # The limit says more.
    role = _role_under(cue, text[cue.end() : mark.start()], mention) if cue else "named"
    if phrase("is_off").match(text, next_word):
        return _OPPOSITES.get(role, "need" if phrase("condition").search(text, 0, mark.start()) else "named")
    if mention.feature and role in ("set", "need") and not phrase("feature_end").match(text, mark.end()):
        return "named"
    return next(
        (each for each in table("phrases")["after"] if phrase("after", each).match(text, next_word)), role
    )


def _role_under(cue: re.Match[str], gap: str, mention: Mention) -> str:
    role, phrases = str(cue.lastgroup), table("phrases")
    if cue[0] == "without" and phrase("demand").search(cue.string, 0, cue.start()):
        role = "remove"
    if role == "remove" and cue[0] != "instead of" and not mention.feature and phrase("means").search(gap):
        return "set"
    if role == "set" and mention.feature and not phrase("turning_on").search(cue[0]):
        return "named"
    words = [word for word in re.findall(r"[\w.-]+", gap.lower()) if word not in phrases["fillers"]]
    # A feature's name must come right after, or it is part of another: `drop the old LoRA files`.
    reach = 0 if mention.feature and role != "clash" else phrases["reach"]
    return role if len(words) <= reach else "named"
