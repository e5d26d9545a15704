"""Find which of many patterns are worth running on a text, by the plain words that each needs."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from vllm_triage.recent import Recent

Item = TypeVar("Item")

_DIGITS = b"0123456789"
# A short log is read before an index of words would pay.
_SEARCHES_BEFORE_INDEXING, _CHARS_OF_A_SEARCH = 100, 2000


def by_literal(entries: Iterable[tuple[str, Item]]) -> dict[str, list[Item]]:
    """The table that an index is made from. It is plain data, so it can be stored."""
    table: dict[str, list[Item]] = {}
    for literal, item in entries:
        table.setdefault(_fold(literal), []).append(item)
    return table


class LiteralIndex(Generic[Item]):
    """Case and digits are ignored, so lines that differ only in their numbers are looked up once."""

    def __init__(self, table: Mapping[str, Sequence[Item]]) -> None:
        self._table = table
        self._remembered: Recent[list[Item]] = Recent()
        self._searches = 0

    def present(self, text: str) -> list[Item]:
        """The items whose literal may be in the text."""
        key = _fold(text)
        items = self._remembered.get(key)
        if items is None:
            items = [item for literal in self._literals_in(key) for item in self._table[literal]]
            self._remembered.keep(key, items)
        return items

    def phrases_in(self, text: str) -> set[str]:
        """The literals with a word between two spaces, which alone are quick to find in a long text."""
        key, by_word = _fold(text), self._by_word
        words = (by_word.keys() & key.split(" ")) - {""}
        return {literal for word in words for _, literal in by_word[word] if literal in key}

    @property
    def literals(self) -> Iterable[str]:
        return self._table.keys()

    def only(self, items: Container[Item]) -> LiteralIndex[Item]:
        """A smaller index, and so a quicker one."""
        kept = (
            (literal, [each for each in found if each in items]) for literal, found in self._table.items()
        )
        return LiteralIndex({literal: found for literal, found in kept if found})

    def _literals_in(self, key: str) -> list[str]:
        self._searches += 1 + len(key) // _CHARS_OF_A_SEARCH
        if self._searches < _SEARCHES_BEFORE_INDEXING:
            return [literal for literal in self._table if literal in key]
        by_word = self._by_word
        words = by_word.keys() & {"", *key.split(" ")}
        found = [each for word in words for each in by_word[word] if each[1] in key]
        return [literal for _, literal in sorted(found)]

    @cached_property
    def _by_word(self) -> dict[str, list[tuple[int, str]]]:
        """Each literal, with its place, under the longest word that stands between two of its spaces."""
        by_word: dict[str, list[tuple[int, str]]] = {}
        for place, literal in enumerate(self._table):
            word = max(literal.split(" ")[1:-1], key=len, default="")
            by_word.setdefault(word, []).append((place, literal))
        return by_word


def _fold(text: str) -> str:
    # Only bytes can drop digits fast, and only text can be searched fast.
    return text.encode(errors="replace").lower().translate(None, _DIGITS).decode("latin-1")
