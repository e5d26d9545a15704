"""The patterns of phrases.yaml, compiled when first needed."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from vllm_triage.knowledge.tables import table

# The settings in a sentence are replaced by one character each, from Unicode's private area.
FIRST_MARK, MOST_MARKS = 0xE000, 200
MARK = f"[{chr(FIRST_MARK)}-{chr(FIRST_MARK + MOST_MARKS)}]"


def phrase(*keys: str) -> re.Pattern[str]:
    text: Any = table("phrases")
    for key in keys:
        text = text[key]
    return compiled(text)


def any_cue() -> re.Pattern[str]:
    """Each role is a named group."""
    cues = table("phrases")["cues"].items()
    return compiled("|".join(rf"(?P<{role}>\b(?:{pattern})(?![\w-]))" for role, pattern in cues))


@cache
def compiled(text: str) -> re.Pattern[str]:
    return re.compile(text.replace("\n", "").replace("§", MARK), re.IGNORECASE)
