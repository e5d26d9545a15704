"""The units that the stages of reading hand on."""

from __future__ import annotations

from operator import itemgetter
from typing import Literal

from vllm_triage.lazy import NamedTuple

Line = tuple[int, str, str, int]  # number, host, text, kind of traffic
TEXT_OF = itemgetter(2)
# Which lines must be parsed.
Need = Literal["all", "all but traffic", "cued lines"]


class Entry(NamedTuple):
    """A message as an export or a terminal gave it: at line `given`, and maybe of several lines."""

    given: int
    text: str
    host: str = ""
    stamp: str = ""
    stream: str = ""
    # The next entry of its host and stream goes on with the same line.
    is_partial: bool = False
    is_doubtful: bool = False
    # Where `text` is still in its envelope, the start of what is inside.
    message: str = ""


class Span(NamedTuple):
    """Whole lines. Those of a gap hold nothing but signs of life."""

    start: int
    end: int
    is_gap: bool = False
    # How many there are, where they have been counted.
    lines: int | None = None


class Unparsed(NamedTuple):
    """How many bytes of a flood were only searched, and the lines as given between which they lie."""

    size: int
    first: int
    last: int

    def with_more(self, other: Unparsed) -> Unparsed:
        return Unparsed(self.size + other.size, min(self.first, other.first), max(self.last, other.last))


Helping = tuple[bytes, Span]
