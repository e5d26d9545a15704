"""Rejoin lines that were broken at some width before they were copied."""

from __future__ import annotations

from collections.abc import Sequence

from vllm_triage import lazy
from vllm_triage.parsing.reading.entries import Entry
from vllm_triage.parsing.reading.plain_text import MAX_PIECE
from vllm_triage.parsing.reading.prompts import ends_in_prompt
from vllm_triage.parsing.reading.widths import (
    EXCEPTION_START,
    TRACEBACK_START,
    Wrap,
    find_wrap,
    unquoted,
    would_not_fit,
)

# Copying drops the spaces at a row's end, and after a record's prefix there may be this many.
_DEEPEST_INDENT = 12
_LONGEST_CHECKED = 32 * 1024
_ENDS_WITH_PREFIX = lazy.pattern(
    r"(?:[.\w]:\d+\]|pid=\d+(?:, ip=[\d.]+)?\)|\[rank\d+\]:)(?:\x1b\[[\d;]*m)? *$"
)
_WHOLE_FRAME = lazy.pattern(r"\s*File .*, in [\w<>]+$")
_ENDS_IN_NUMBER = lazy.pattern(r"\d[.,]?(?:[>$…]|\.\.\.)?$")


def find_wraps(lines: Sequence[str]) -> dict[int, Wrap | None]:
    """By the line at which each begins; empty where none is found. Each fenced paste has its own."""
    fences = [number for number, line in enumerate(lines) if line.startswith("```")]
    bounds = zip([0, *fences], [*fences, len(lines)], strict=True)
    wraps = {start + 1: find_wrap(lines[start:end]) for start, end in bounds}
    return wraps if any(wraps.values()) else {}


class Rejoiner:
    """Holds a line until the next shows whether it goes on."""

    def __init__(self, wraps: dict[int, Wrap | None]) -> None:
        self._wraps = wraps
        self._wrap: Wrap | None = None
        self._first = self._size = 0
        self._pieces: list[str] = []

    def rejoin(self, entries: list[Entry], final: bool) -> list[Entry]:
        rejoined: list[Entry] = []
        for entry in entries:
            wrap = self._wraps.get(entry.given, self._wrap)
            text = unquoted(entry.text) if wrap and wrap.is_quoted else entry.text
            gap = self._gap_before(text) if self._pieces else None
            if gap is None or self._size > MAX_PIECE:
                self._end_line(rejoined)
                # Where it only outgrew a piece, the rest shares its number.
                self._first = entry.given if gap is None else self._first
            self._wrap = wrap
            self._pieces += [gap, text] if self._pieces and gap else [text]
            self._size += len(text)
        if final:
            self._end_line(rejoined)
        return rejoined

    def _end_line(self, rejoined: list[Entry]) -> None:
        if pieces := self._pieces:
            rejoined.append(Entry(self._first, "".join(pieces), is_doubtful=self._is_doubtful()))
        self._pieces, self._size = [], 0

    def _is_doubtful(self) -> bool:
        wrap, last = self._wrap, self._pieces[-1]
        if not wrap:
            return False
        may_go_on = wrap.length(last) == wrap.width and bool(_ENDS_IN_NUMBER.search(last[-6:]))
        return may_go_on or (not wrap.is_sure and len(self._pieces) > 1)

    def _gap_before(self, after: str) -> str | None:
        """The spaces that were lost between the held line and this one; None if this is a line of its own."""
        wrap, first, last = self._wrap, self._pieces[0], self._pieces[-1]
        if not wrap or wrap.style == "chopped" or not after:
            return None
        room = wrap.width - wrap.length(last)
        is_near = room <= _DEEPEST_INDENT or wrap.style == "words"
        if room < 0 or not is_near or wrap.length(after) > wrap.width:
            return None
        looks_new = wrap.starts_record(after) or TRACEBACK_START.match(after) or after.startswith(" ")
        if looks_new and self._size < _LONGEST_CHECKED and ends_in_prompt("".join(self._pieces)):
            return _lost_spaces(wrap, last, after, room)  # A prompt can quote anything.
        if wrap.starts_record(after):
            return None
        has_prefix = wrap.starts_record(first)
        if has_prefix and _ENDS_WITH_PREFIX.search(last[-60:]) and room <= _DEEPEST_INDENT:
            return " " * room if wrap.style == "cut" else " "
        if TRACEBACK_START.match(after) and not (has_prefix and wrap.style == "words"):
            return None
        if not has_prefix and _is_next_of_traceback(first, last, after, room):
            return None
        return _lost_spaces(wrap, last, after, room)


def _lost_spaces(wrap: Wrap, last: str, after: str, room: int) -> str | None:
    """None where the row had room for more."""
    if wrap.style == "cut":
        return " " * room if room <= wrap.is_sure else None
    if not would_not_fit(wrap.width - room, after, wrap.width):
        return None
    is_broken_word = len(last.rpartition(" ")[2]) + len(after.partition(" ")[0]) > wrap.width
    return "" if last.endswith(" ") or (not room and is_broken_word) else " "


def _is_next_of_traceback(first: str, last: str, after: str, room: int) -> bool:
    """A bare traceback's lines have no prefix to tell them by, and some are as long as a row by chance."""
    if first.startswith(" ") and EXCEPTION_START.match(after):
        return not TRACEBACK_START.match(first)
    if after.startswith("  "):
        return room > 0 or not last.endswith(" ") or bool(_WHOLE_FRAME.match(last))
    return False
