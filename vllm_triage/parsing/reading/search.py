"""Search blocks of a log for hundreds of texts at once, with Hyperscan."""

from __future__ import annotations

import re
import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.reading.blocks import BLOCK_BYTES

# A text that is found this often in one block is in some lead or in routine lines.
_NOISY = 100
_MOST_REFINEMENTS = 6
_PATTERN_TOKEN = r"""\\?"|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|[\^$<>&]|\(\?P?<[\w=!]\w*>?|[^\0-\x7f]"""


class Cue(NamedTuple):
    """A sign that a line may matter: it holds `text`, and `pattern` finds it. Either may be empty."""

    text: str
    pattern: str = ""
    ignores_case: bool = False


class _Expression(NamedTuple):
    """What Hyperscan is given for a cue. `text` is empty for a pattern."""

    source: bytes
    ignores_case: bool
    text: str = ""


class _Database(NamedTuple):
    """Compiled expressions, with a lock for their one scratch space."""

    expressions: list[_Expression]
    compiled: Any
    lock: threading.Lock


class BlockSearch:
    """Texts are the quickest to search for, so a cue's pattern is used only where its text proves no use."""

    def __init__(self, cues: Iterable[Cue]) -> None:
        self._cues = tuple(dict.fromkeys(cues))
        self._noisy: frozenset[str] = frozenset()
        # A text can be given up only if every cue with it has a pattern.
        self._needed = {cue.text for cue in self._cues if not cue.pattern} | {""}
        self._refinements = self._counted_bytes = 0
        self._counts: Counter[str] = Counter()

    def __deepcopy__(self, memo: object) -> BlockSearch:
        return self

    @cached_property
    def _database(self) -> _Database | None:
        return _compile(self._cues, self._noisy)

    def ends(self, data: bytes, start: int, end: int) -> list[int] | None:
        """Where each find ends, in rising order. None without Hyperscan, or for a pattern that it refuses."""
        if not (database := self._database):
            return None
        found: list[tuple[int, int]] = []
        with database.lock:
            database.compiled.scan(
                memoryview(data)[start:end],
                match_event_handler=lambda number, _start, at, _flags, _context: found.append((at, number)),
            )
        if noisy := self._noisy_texts(
            (database.expressions[number].text for _, number in found), end - start
        ):
            self._refine(noisy)
            return self.ends(data, start, end)
        return sorted([start + at for at, _ in found])

    def _noisy_texts(self, found: Iterable[str], size: int) -> set[str]:
        """A block may be searched in several parts."""
        if self._refinements >= _MOST_REFINEMENTS:
            return set()
        if self._counted_bytes + size > BLOCK_BYTES:
            self._counts, self._counted_bytes = Counter(), 0
        self._counts.update(found)
        self._counted_bytes += size
        return {text for text, count in self._counts.items() if count >= _NOISY} - self._needed

    def _refine(self, noisy: set[str]) -> None:
        self._refinements += 1
        self._counts.clear()
        self._needed |= noisy
        if refined := _compile(self._cues, self._noisy | noisy):
            self._database, self._noisy = refined, self._noisy | noisy


@lru_cache(maxsize=8)
def _compile(cues: tuple[Cue, ...], noisy: frozenset[str]) -> _Database | None:
    try:
        import hyperscan
    except ImportError:
        return None
    expressions = list(dict.fromkeys(_expressions(cues, noisy)))
    # As a prefilter it takes any syntax, and may find too much but never too little.
    flags = [
        hyperscan.HS_FLAG_CASELESS * each.ignores_case | hyperscan.HS_FLAG_PREFILTER * (not each.text)
        for each in expressions
    ]
    compiled = hyperscan.Database()
    try:
        sources = [each.source for each in expressions]
        compiled.compile(expressions=sources, ids=list(range(len(sources))), flags=flags)
    except hyperscan.error:
        return None
    return _Database(expressions, compiled, threading.Lock())


def _expressions(cues: Sequence[Cue], noisy: frozenset[str]) -> Iterator[_Expression]:
    words = [cue.text for cue in cues if cue.ignores_case and not cue.pattern]
    for text, pattern, ignores_case in cues:
        if not text or text in noisy:
            yield _Expression(_loosened(pattern).encode(), False)
        elif text in words or not any(map(text.lower().__contains__, words)):
            for spelling in _spellings(text):
                yield _Expression(re.escape(spelling).encode(), ignores_case, text)


def _spellings(text: str) -> list[str]:
    """As it is, and as JSON has it: the search sees lines that are still in their envelopes."""
    if text.isascii() and not re.search(r'["<>&\\\r\n]', text):
        return [text]
    import json

    escaped = json.dumps(text)[1:-1]
    return [text, escaped, re.sub("[<>&]", lambda found: f"\\u{ord(found[0]):04x}", escaped)]


def _loosened(pattern: str) -> str:
    """A pattern for a clean text, made to find it behind any lead and inside JSON."""

    def loosen(token: re.Match[str]) -> str:
        text = token[0]
        if text in ("^", "$"):
            return ""
        if text in ('"', '\\"'):
            return r'(?:\\?")'
        return r"(?:[^\n]{1,6})" if len(text) == 1 else text

    return re.sub(_PATTERN_TOKEN, loosen, pattern)
