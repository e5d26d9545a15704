"""A sentence of a message, with the settings that it names."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from vllm_triage.advice.steps.words.phrases import FIRST_MARK, MARK
from vllm_triage.lazy import dataclass, field


@dataclass
class Mention:
    """A setting in a sentence. `value` is the one written with it; `stated` the one it is said to have."""

    name: str
    written: str
    value: Any = None
    stated: Any = None
    # As in `requires X > 1`.
    bound: tuple[str, int] | None = None
    # The entry of phrases.yaml, where the message has only the feature's name.
    feature: dict[str, Any] | None = None
    # What the sentence wants done with it: one of the cues of phrases.yaml.
    role: str = "named"
    # It is joined to the one before by `and`, under the same cue.
    is_joined: bool = False


@dataclass
class Sentence:
    """`skeleton` is the text with each mention replaced by its mark."""

    text: str
    skeleton: str = ""
    mentions: list[Mention] = field(default_factory=list)

    def at(self, mark: str) -> Mention:
        return self.mentions[ord(mark) - FIRST_MARK]

    def in_order(self) -> list[Mention]:
        return [self.at(mark) for mark in re.findall(MARK, self.skeleton)]

    def opens_with(self, mention: Mention) -> bool:
        """Whether it is the subject, after any label such as `Error:`."""
        found = re.search(rf"(?:^|: )(?:The )?({MARK})", self.skeleton)
        return found is not None and self.at(found[1]) is mention

    def marked(self, mention: Mention) -> str:
        self.mentions.append(mention)
        return chr(FIRST_MARK + len(self.mentions) - 1)


def named_in(sentences: Iterable[Sentence]) -> set[str]:
    return {each.name for sentence in sentences for each in sentence.mentions}
