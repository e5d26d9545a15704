"""Choose the lines of a large log that must be read.

While nothing is under way, a line with no cue in it can only be a sign of life, and of those only the
last of each kind counts. So the lines with a cue are read, and those between are left as gaps.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from vllm_triage import lazy
from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.entries import Need, Span
from vllm_triage.parsing.reading.traffic import split_traffic, stretch_at

if TYPE_CHECKING:
    from vllm_triage.parsing.reading.novelty import Novelty
    from vllm_triage.parsing.reading.search import BlockSearch, Cue

# The search for cues takes long to prepare, so it waits for this many lines that are no plain traffic.
SEARCHED_FROM_LINES = 500
# Reading this much takes less time than stepping over it.
_SHORTEST_GAP = 1024
_FIRST_STRIDE, _LONGEST_STRIDE = 2048, 64 * 1024
_PROMPT_REACH = 32 * 1024
_LONGEST_LEAD = 600
_PROMPT_OPENINGS = (b"rompt: ", b": output: ")
_PROMPT_CLOSING = lazy.pattern(rb""", (?<=['"], )(?:params|(?:prompt|output)_token_ids|finish_reason): """)


class Attention(Protocol):
    """What whoever takes the lines needs to see."""

    def cues(self) -> Iterable[Cue]: ...

    def novelty(self) -> Novelty: ...

    @property
    def work(self) -> float:
        """What the lines so far have cost, at `prices`."""

    def note_gap(self, lines: int) -> None:
        """Lines of a flood are left out, and those that follow go on as these began."""

    def need(self, number: int) -> Need:
        """Which lines can begin or continue anything, from this one on."""


class Sieve:
    """`hiding_patterns` find the lines whose envelope may hide a cue."""

    def __init__(self, attention: Attention, hiding_patterns: list[str]) -> None:
        self._attention, self._hiding_patterns = attention, hiding_patterns
        # How much is read before asking again what is needed.
        self._stride = _FIRST_STRIDE
        self._other_lines = 0
        self._has_searched = False
        self.work = 0.0

    @cached_property
    def _search(self) -> BlockSearch:
        from vllm_triage.parsing.reading.search import BlockSearch, Cue

        return BlockSearch([*self._attention.cues(), *(Cue("", each) for each in self._hiding_patterns)])

    def spans(self, data: bytes, start: int, end: int, need: Callable[[], Need]) -> Iterator[Span]:
        """Each span must have been taken before the next is asked for, as that decides `need`."""
        finds: list[int] | None = None
        counted: dict[tuple[int, int], int] = {}
        while start < end:
            self.work += prices.SPAN
            if (needed := need()) == "cued lines":
                self._stride = _FIRST_STRIDE
                if finds is None:
                    counted, finds = self._finds(data, start, end)
                begin, stop = _next_cluster(data, finds, start, end)
            else:
                begin, lines = stretch_at(data, start, end) if needed == "all but traffic" else (start, 0)
                counted[start, begin] = lines
                if begin - start >= _SHORTEST_GAP:
                    self._stride = _FIRST_STRIDE
                stop = _line_end(data, begin + self._stride, end)
                self._stride = min(2 * self._stride, _LONGEST_STRIDE)
            begin = unclosed_prompt(data, start, begin)
            if begin - start >= _SHORTEST_GAP:
                yield Span(start, begin, is_gap=True, lines=counted.get((start, begin)))
                start = begin
            if start < stop:
                yield Span(start, stop)
            start = stop

    def _finds(self, data: bytes, start: int, end: int) -> tuple[dict[tuple[int, int], int], list[int]]:
        """Until cues are searched for, and where they can't be, any line but plain traffic may hold one."""
        if self._other_lines < SEARCHED_FROM_LINES:
            counted, others = split_traffic(data, start, end, SEARCHED_FROM_LINES)
            self._other_lines += len(others)
            if self._other_lines < SEARCHED_FROM_LINES:
                return counted, others
        if not self._has_searched:  # A whole block shows all noisy texts at once, which spares compiling.
            self._search.ends(data, start, len(data))
            self._has_searched = True
        ends = self._search.ends(data, start, end)
        counted, finds = (
            split_traffic(data, start, end) if ends is None else ({}, _outside_prompts(data, ends))
        )
        self.work += len(ends or finds) * prices.FIND
        return counted, finds


def _line_start(data: bytes, at: int, start: int) -> int:
    return max(start, data.rfind(b"\n", start, at) + 1)


def _line_end(data: bytes, at: int, end: int) -> int:
    return data.find(b"\n", at, end) + 1 or end


def _next_cluster(data: bytes, finds: list[int], start: int, end: int) -> tuple[int, int]:
    """The next line with a find, through those with further finds close below."""
    first = last = bisect_right(finds, start)
    if first == len(finds):
        return end, end
    while last + 1 < len(finds) and finds[last + 1] - finds[last] < _SHORTEST_GAP:
        last += 1
    return _line_start(data, finds[first] - 1, start), _line_end(data, finds[last] - 1, end)


def _outside_prompts(data: bytes, finds: list[int]) -> list[int]:
    """One find for each line, and none for what a logged prompt holds."""
    kept: list[int] = []
    done = 0
    for at in finds:
        if at <= done:
            continue
        start, end = data.rfind(b"\n", 0, at - 1) + 1, _line_end(data, at - 1, len(data))
        opening = data.find(b"Received request ", start, min(at, start + _LONGEST_LEAD))
        done = data.find(b", params: ", opening, end) if opening >= 0 else -1
        if done < at:
            kept.append(at)
            done = end
    return kept


def unclosed_prompt(data: bytes, start: int, end: int) -> int:
    """Where a prompt begins that the lines from `end` may be part of; or else `end`."""
    at = -1
    for opening in _PROMPT_OPENINGS:
        at = max(at, data.rfind(opening, max(at, start, end - _PROMPT_REACH), end))
    if at < 0 or _PROMPT_CLOSING.search(data, at, end):
        return end
    return _line_start(data, at, start)
