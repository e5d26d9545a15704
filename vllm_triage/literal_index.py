"""Find which of many patterns are worth running on a text, by the plain words that each needs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from vllm_triage.recent import Recent

Item = TypeVar("Item")

_DIGITS = b"0123456789"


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

    def present(self, text: str) -> list[Item]:
        """The items whose literal may be in the text."""
        key = _fold(text)
        items = self._remembered.get(key)
        if items is None:
            items = [item for literal in self._table if literal in key for item in self._table[literal]]
            self._remembered.keep(key, items)
        return items


def _fold(text: str) -> str:
    # Only bytes can drop digits fast, and only text can be searched fast.
    return text.encode(errors="replace").lower().translate(None, _DIGITS).decode("latin-1")
