"""Thin a flood: thousands of short lines on end, with no new kind of line among them.

Lines are compared a page at a time, in a few passes that cost far less than parsing them. Of a row of
pages that hold the same kinds, the first and the last are parsed, and those between are only counted.
"""

from __future__ import annotations

import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from operator import add

from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.failures.identity import CODE
from vllm_triage.parsing.failures.single_lines import FAILURE_HINTS
from vllm_triage.parsing.reading.entries import HOST_OF, TEXT_OF, TRAFFIC_OF, Line
from vllm_triage.parsing.reading.numbering import noted
from vllm_triage.parsing.repeats import Batch

PAGE_LINES = 1000
_FIRST_PAGES = _LAST_PAGES = 2
# Lines that are this long on average are quick enough to parse. Those of a traceback are the quicker.
_LONG_LINE, _LONG_LINE_OF_TRACEBACK = 200, 60
_SAMPLED_EVERY = 13
# Where kinds are many, each needs a line for every so many of them, or it would come and go between pages.
_KINDS_FOR_EACH_LINE = 8
_HINTS = [each.encode() for each in FAILURE_HINTS]
_DIGITS, _SMALL_LETTERS = b"0123456789", b"abcdefghijklmnopqrstuvwxyz"
# A word is part of a kind if it stands in one line of this many.
_USUAL_WORD = 5
# Numbers that tell one failure from another.
_CODES = (CODE.encode(), rb"code[ :=]+-?\d+", rb"status[ :=]+-?\d+")
_EXCEPTION_ENDINGS = (b"Error:", b"Exception:")
# More different codes or exceptions than this are what the flood's lines vary in.
_MOST_SIGNS = 20

# Finds the phrases that signatures know.
PhraseSearch = Callable[[str], Iterable[str]]


class _Page(NamedTuple):
    """Lines with the kind of each, and how many there are of each kind."""

    lines: list[Line]
    kinds: list[bytes]
    counts: Counter[bytes]
    # How much had to be ignored for every line to have its like.
    coarseness: int
    # What matters though the kinds may ignore it: codes, some words, known phrases and kinds of traffic.
    signs: set[bytes | str | int]

    def is_like(self, other: _Page) -> bool:
        is_as_varied = (self.coarseness, self.signs) == (other.coarseness, other.signs)
        return is_as_varied and self.counts.keys() == other.counts.keys()


class FloodFilter:
    """Holds lines back for as long as each page is like the one before."""

    def __init__(self, phrases_in: PhraseSearch) -> None:
        self._phrases_in = phrases_in
        self._unpaged: list[Line] = []
        self._unpaged_chars = 0
        # The last page that was handed on, and how many like it came in a row.
        self._parsed: _Page | None = None
        self._alike = 0
        self._held: deque[_Page] = deque()
        self._dropped: Counter[bytes] = Counter()

    @property
    def is_holding(self) -> bool:
        return self._alike >= _FIRST_PAGES

    def filter(self, lines: list[Line]) -> Iterator[Batch]:
        start = 0
        while piece := lines[start : start + PAGE_LINES - len(self._unpaged)]:
            start += len(piece)
            self._unpaged += piece
            if not self.is_holding:
                yield Batch(piece)
            if len(self._unpaged) == PAGE_LINES:
                yield from self._turn_page()
                continue
            self._unpaged_chars += len("".join(map(TEXT_OF, piece)))
            if self._unpaged_chars > PAGE_LINES * _LONG_LINE:  # No flood, and too much to hold.
                yield self.release()

    def release(self) -> Batch:
        """The held lines. Some of them stand for those of their kind that were left out."""
        lines = [line for page in self._held for line in page.lines]
        if self._parsed and self._dropped:
            kinds = [kind for page in self._held for kind in page.kinds]
            start, end = _seam(self._parsed.kinds, kinds)
            self._dropped.update(kinds[:start])
            lines[:end] = _standing_for(self._dropped, lines[start:end], kinds[start:end])
        batch = Batch(lines + self._unpaged if self.is_holding else [], self._dropped.total())
        self._unpaged, self._held, self._dropped = [], deque(), Counter()
        self._unpaged_chars = self._alike = 0
        return batch

    def _turn_page(self) -> Iterator[Batch]:
        page = _page_of(self._unpaged, self._phrases_in)
        if not (page and self._parsed and page.is_like(self._parsed)):
            yield self.release()
        if page and self.is_holding:
            self._held.append(page)
            if len(self._held) > _LAST_PAGES:
                self._dropped += self._held.popleft().counts
        else:
            self._parsed, self._alike = page, self._alike + 1
        self._unpaged, self._unpaged_chars = [], 0


def _page_of(lines: list[Line], phrases_in: PhraseSearch) -> _Page | None:
    """None for lines that are no part of a flood."""
    if lines[-1][0] - lines[0][0] >= len(lines):  # The sieve is leaving lines out.
        return None
    if not _are_short(lines[::_SAMPLED_EVERY]):
        return None
    hosts, texts, traffic = list(map(HOST_OF, lines)), map(TEXT_OF, lines), map(TRAFFIC_OF, lines)
    joined = "\n".join(map(add, hosts, texts) if any(hosts) else texts)
    text = joined.encode(errors="replace")
    for coarseness, (view, words) in enumerate(_ever_coarser(text, len(lines))):
        kinds = view.split(b"\n")
        counts = Counter(kinds)
        if not coarseness and list(counts.values()).count(1) == 1:  # No coarser look finds its like.
            return None
        if min(counts.values()) > max(1, len(counts) // _KINDS_FOR_EACH_LINE) and len(kinds) == len(lines):
            phrases = phrases_in(joined) if coarseness else ()
            return _Page(lines, kinds, counts, coarseness, {*_codes(text), *words, *phrases, *traffic})
    return None


def _codes(text: bytes) -> list[bytes]:
    patterns = _CODES if any(map(text.__contains__, _DIGITS)) else ()
    return [code for pattern in patterns for code in _if_few(set(re.findall(pattern, text)))]


def _if_few(signs: set[bytes]) -> set[bytes]:
    return signs if len(signs) <= _MOST_SIGNS else set()


def _are_short(lines: list[Line]) -> bool:
    text = "".join(map(TEXT_OF, lines))
    return len(text) <= len(lines) * (_LONG_LINE_OF_TRACEBACK if 'File "' in text else _LONG_LINE)


def _ever_coarser(text: bytes, lines: int) -> Iterator[tuple[bytes, Iterable[bytes]]]:
    """The text with more and more ignored, each time with the words that must still be the same."""
    yield (text := text.translate(None, _DIGITS)), ()
    hints = list(filter(text.__contains__, _HINTS))
    spaced = text.replace(b"\n", b" \n ")
    words, outlines = spaced.split(b" "), spaced.translate(None, _SMALL_LETTERS).split(b" ")
    counts = Counter(words)
    if b"Error" in hints or b"Exception" in hints:
        hints += _if_few({word for word in counts if word.endswith(_EXCEPTION_ENDINGS)})
    usual = {word: word for word, count in counts.items() if count * _USUAL_WORD > lines}
    # Only capitals and marks are left of the rare words, then of all words, and then nothing of the rare.
    yield b" ".join(map(usual.get, words, outlines)).replace(b" \n ", b"\n"), hints
    yield text.translate(None, _SMALL_LETTERS), hints
    yield b" ".join(map(usual.get, words, repeat(b""))).replace(b" \n ", b"\n"), hints
    # The same few words in any order, by the first of each line.
    yield re.sub(rb" .*", b"", text), counts


def _seam(before: list[bytes], after: list[bytes]) -> tuple[int, int]:
    """Where `after` goes on as `before` ended, so that nothing is torn; and where its last round ends."""
    text = b"\n".join([b"", *after, b""])
    length = longest = len(before) // 2
    while length:
        ending = b"\n".join([b"", *before[-length:], b""])
        first, last = (text.count(b"\n", 0, at) + length for at in (text.find(ending), text.rfind(ending)))
        if ending in text and first <= len(before):
            return first, last if length == longest and last > first else len(after)
        length //= 2
    return 0, len(after)


def _standing_for(dropped: Counter[bytes], lines: list[Line], kinds: list[bytes]) -> Iterator[Line]:
    """Share out the dropped lines among those of their kind."""
    present, met = Counter(kinds), Counter[bytes]()
    for line, kind in zip(lines, kinds, strict=True):
        share, left = divmod(dropped[kind], present[kind])
        met[kind] += 1
        yield noted(line[0], repeats=share + (met[kind] <= left)), *line[1:]
