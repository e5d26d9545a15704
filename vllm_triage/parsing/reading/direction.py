"""Tell whether entries run oldest first or newest first."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from vllm_triage import lazy

# Searched for, as any lead may stand before them.
_LANDMARK = lazy.pattern(
    r'(?P<start>Traceback \(most recent)|(?P<frame>File "[^"]{1,300}", line \d)|(?P<carets> [~^]{3,200}\s*$)'
    r"|(?P<exception>[a-z](?:Error|Exception): )"
)
_OWN_TIME = lazy.pattern(r"[GOR] +(\d\d-\d\d \d\d:\d\d:\d\d)")
# The first stands above the second, this many lines apart, and hardly ever below it.
_IN_ORDER = (
    ("start", "frame", 1),
    ("carets", "frame", 1),
    ("frame", "exception", 2),
    ("carets", "exception", 1),
)
_SEARCHED_CHARS = 600
_CLEAR_MAJORITY = 3


def steps(times: Sequence[float] | Sequence[str]) -> tuple[int, int]:
    """How often the times rise, and how often they fall."""
    signs = [(one < other, other < one) for one, other in pairwise(times)]  # type: ignore[operator]
    return sum(up for up, _ in signs), sum(down for _, down in signs)


def structure_votes(texts: Sequence[str]) -> tuple[int, int]:
    """How much speaks for oldest first, and for newest first, by tracebacks and vLLM's own times."""
    forward, backward = steps([time[1] for text in texts if (time := _OWN_TIME.search(text, 0, 300))])
    if forward > _CLEAR_MAJORITY and not backward:
        return forward, backward
    found = [_LANDMARK.search(text, 0, _SEARCHED_CHARS) for text in texts if "\n" not in text]
    marks = [each and each.lastgroup for each in found]
    for first, second, apart in _IN_ORDER if any(marks) else ():
        pairs = list(zip(marks, marks[apart:], strict=False))
        forward += pairs.count((first, second))
        backward += pairs.count((second, first))
    return forward, backward


def is_newest_first(times: Sequence[float], texts: Sequence[str]) -> bool:
    """`times` are those of the entries that have one."""
    up, down = steps(times) if 2 * len(times) > len(texts) else (0, 0)
    if up + down > 1:
        return down > _CLEAR_MAJORITY * up
    forward, backward = structure_votes(texts)
    if up or down:
        return down + backward > up + forward
    return backward > max(1, _CLEAR_MAJORITY * forward)
