"""Find the features that a text names in plain words, and the settings behind them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.steps.words.phrases import MOST_MARKS, compiled
from vllm_triage.advice.steps.words.sentence import Mention, Sentence
from vllm_triage.advice.steps.words.settings import Settings
from vllm_triage.knowledge.tables import table

# As in `TP (8)`, `TP=8`, `TP8` and `parallel size 8`.
_SIZE = (
    r"(?: \((?P<stated>\d{1,12})\)"
    r"|(?: ?==? ?|(?<=(?-i:P))|(?<=size) (?:of |to be |to )?)(?P<value>\d{1,4}))?"
)
_AFFIXES = lazy.pattern(r"^(?:enable|use)-|-(?:config|enabled)$")
_MOST_OWN = 60


def mark_features(sentence: Sentence, settings: Settings) -> None:
    """Replace each feature's name in the skeleton by a mark."""
    for pattern, feature in [*table("phrases")["features"].items(), *_own_features(settings)]:
        whole = compiled(rf"(?<![\w-])(?:{pattern}){_SIZE}(?![\w-])")
        sentence.skeleton = whole.sub(partial(_mark, sentence, feature, settings), sentence.skeleton)


def _own_features(settings: Settings) -> Iterator[tuple[str, dict[str, Any]]]:
    """The user's options and keys as words: `enable_fast_path` is `fast path` or `FastPath`."""
    options = [name for name in settings.given if name[0] == "-"][:_MOST_OWN]
    for name in sorted(options, key=lambda name: -len(name.rpartition(".")[2])):
        own = name.rpartition(".")[2].lstrip("-").replace("_", "-")
        stem = _AFFIXES.sub("", own)
        is_telling = "-" in stem or (stem != own and stem not in table("phrases")["everyday"])
        if is_telling and re.fullmatch(r"[a-z\d-]{3,}", stem):
            yield stem.replace("-", "[ -]?"), {"setting": name}


def _mark(sentence: Sentence, feature: dict[str, Any], settings: Settings, found: re.Match[str]) -> str:
    names = [feature["setting"], *feature.get("or", ())]
    name = next((each for each in names if each in settings.given), names[0])
    if len(sentence.mentions) >= MOST_MARKS or not (name in settings.given or settings.exists(name)):
        return found[0]
    value, stated = (found[each] and int(found[each]) for each in ("value", "stated"))
    return sentence.marked(Mention(name, found[0], value, stated, feature=feature))
