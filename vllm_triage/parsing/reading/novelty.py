"""Tell how much a page of a flood stands out from those before it, by its words alone."""

from __future__ import annotations

import builtins
import re
from collections.abc import Iterable

from vllm_triage.parsing.hooks import Screen

# From the least to the most telling.
NOTHING_NEW, NEW_WORD, NEW_SIGN, NEW_PHRASE = range(4)

_LETTERS = bytes(each if bytes([each]).isalpha() else ord(" ") for each in range(256))
_SHORTEST_SIGN = 4
# What has not come again within this much is new once more.
_REMEMBERED_BYTES = 256 * 1024
# Numbers that tell one failure from another.
_CODE_WORDS = {b"Errno", b"Xid", b"signal", b"code", b"exitcode", b"status"}
_CODE = rb"(?:Errno|Xid|signal|code|status)[ :=]{1,5}-?\d{1,3}(?!\d)"


class Novelty:
    """`signs` are texts that mark a failure."""

    def __init__(self, signs: Iterable[str], screen: Screen) -> None:
        exceptions = (name for name in dir(builtins) if name.endswith("Error"))
        words = " ".join([*signs, *exceptions]).encode().translate(_LETTERS).split()
        self._signs = {word for word in words if len(word) >= _SHORTEST_SIGN}
        self._screen = screen
        self._seen: set[bytes | str] = set()
        self._seen_before: set[bytes | str] = set()
        self._size = 0

    def rank(self, page: bytes) -> int:
        if self._size > _REMEMBERED_BYTES:
            self._seen, self._seen_before, self._size = set(), self._seen, 0
        self._size += len(page)
        words = set(page.translate(_LETTERS).split())
        codes = set() if words.isdisjoint(_CODE_WORDS) else set(re.findall(_CODE, page))
        phrases = self._screen.phrases_in(page.decode(errors="replace")) if len(words) > 2 else set()
        new = (words | codes | phrases) - self._seen
        self._seen |= new
        new -= self._seen_before
        if not new:
            return NOTHING_NEW
        if not new.isdisjoint(phrases):
            return NEW_PHRASE
        return NEW_WORD if new.isdisjoint(self._signs) and new.isdisjoint(codes) else NEW_SIGN
