"""Run signatures' patterns, each compiled when it is first needed, and under a time limit."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol

from vllm_triage import lazy
from vllm_triage.errors import SignatureError

if TYPE_CHECKING:
    import regex

# The time limit of `regex` is unreliable on long input, so a pattern sees no more than this.
MAX_SUBJECT_CHARS = 32_000
TIME_LIMIT_SECONDS = 1.0
# `re` starts several times faster than `regex`, and has no time limit. So it gets only the built-in
# patterns, on lines no longer than those that `signatures check` stresses them with.
LONGEST_UNTIMED_LINE = 4000
# Most conditions are mere words, which can't be slow.
_PLAIN_WORDS = lazy.pattern(r"(?:\(\?i\))?(?:[\w |^$.:/=-]|\\[d.])+")

Captures = dict[str, str]


@cache
def compiled(pattern: str) -> regex.Pattern[str]:
    import regex

    return regex.compile(pattern, regex.MULTILINE)


class Found(Protocol):
    def start(self) -> int: ...

    def end(self) -> int: ...

    def groupdict(self) -> dict[str, Any]: ...


@cache
def compiled_untimed(pattern: str) -> re.Pattern[str] | None:
    """None for a pattern that uses syntax of `regex` alone."""
    try:
        return re.compile(pattern, re.MULTILINE)
    except re.error:
        return None


def search(pattern: str, subject: str, whole: bool = False, is_trusted: bool = False) -> Found | None:
    is_short = len(subject) <= LONGEST_UNTIMED_LINE or "\n" in subject[:1000]  # Frames are many short lines.
    if (
        (is_trusted or _PLAIN_WORDS.fullmatch(pattern))
        and is_short
        and (untimed := compiled_untimed(pattern))
    ):
        return (untimed.fullmatch if whole else untimed.search)(subject[:MAX_SUBJECT_CHARS])
    find = compiled(pattern).fullmatch if whole else compiled(pattern).search
    try:
        return find(subject[:MAX_SUBJECT_CHARS], timeout=TIME_LIMIT_SECONDS)
    except TimeoutError:
        raise SignatureError(
            f"the pattern {pattern!r} ran for more than {TIME_LIMIT_SECONDS:g} s on one line; "
            "remove its nested or overlapping repeats"
        ) from None
    except MemoryError:
        raise SignatureError(
            f"the pattern {pattern!r} calls itself without end; make it consume some text before it recurses"
        ) from None


def captures(match: Found) -> Captures:
    return {name: value for name, value in match.groupdict().items() if value is not None}
