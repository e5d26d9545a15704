"""Take one line through every step that makes it clean: envelopes, prompts, colour and escapes."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from itertools import count, repeat
from typing import Literal

from vllm_triage import lazy
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.entries import Entry, Line
from vllm_triage.parsing.reading.envelopes import Envelopes, Unwrapped
from vllm_triage.parsing.reading.numbering import noted
from vllm_triage.parsing.reading.prompts import PromptFilter, has_hint
from vllm_triage.parsing.reading.repair import (
    escaped_lines,
    is_escaped_log,
    needs_no_repair,
    restore_characters,
    strip_colour,
)
from vllm_triage.parsing.reading.traffic import NOT_TRAFFIC, traffic_kind

_MOST_ESCAPE_LEVELS = 2
_QUOTE_OF_NO_FRAME = lazy.pattern(r'"(?<!File ")(?!, line \d)')
_USUAL_COLOUR = lazy.pattern(r"\x1b\[[0-9;]{1,30}m")
# A line that starts like this has no envelope.
_UNWRAPPED_STARTS = ("(", "ERROR ", "INFO ", "WARNING ", "DEBUG ", "[rank")
# What these hold is only seen once they are off: logfmt, and the pieces of a line.
_HIDING_ENVELOPES = ('="', "stdout P", "stderr P")


class LongText(NamedTuple):
    """The parts of one line, with line feeds between them. It belongs before the line at index `place`."""

    place: int
    number: int
    host: str
    text: str
    kind: Literal["message", "escaped", "redrawn", "glued"]
    levels: int = 0


class Cleaner:
    """Holds only lines that wait for their rest. A short cut skips a step that a whole block can spare."""

    def __init__(self, envelopes: Envelopes, takes_short_cuts: bool = False) -> None:
        self.envelopes, self._takes_short_cuts = envelopes, takes_short_cuts
        self._prompts = PromptFilter()
        self._longest = sys.maxsize
        self._work = 0.0
        self._set_aside: list[LongText] = []

    @property
    def work(self) -> float:
        return self._work + self.envelopes.work + self._prompts.work

    def set_aside_over(self, length: int) -> None:
        """Until `take_set_aside`, leave longer texts for the caller to bring to `clean_part` in pieces."""
        self._longest = self.envelopes.longest_message = length

    def take_set_aside(self) -> list[LongText]:
        self.set_aside_over(sys.maxsize)
        taken, self._set_aside = self._set_aside, []
        return taken

    def note_gap(self) -> None:
        self._prompts.drop()

    @property
    def is_calm(self) -> bool:
        return not (self.envelopes.partial or self._prompts.is_open)

    def clean_lines(self, first: int, block: str) -> list[Line]:
        """`block` is whole lines, each with its line feed."""
        plain = block.replace("\r\n", "\n") if "\r" in block else block
        plain = _USUAL_COLOUR.sub("", plain) if self._takes_short_cuts and "\x1b" in plain else plain
        if self._is_whole(plain) and not self._has_long_line(plain):
            texts = plain.split("\n")[:-1]
            if self._are_bare(texts):
                return list(zip(count(first), repeat(""), texts, _traffic_kinds(plain, texts)))
            if not any(map(plain.__contains__, _HIDING_ENVELOPES)):
                return self._unwrap_only(first, texts)
        lines: list[Line] = []
        for number, text in enumerate(block.split("\n")[:-1], first):
            self._work += prices.LINE
            if (not text or text.startswith(_UNWRAPPED_STARTS)) and self._is_ready(text):
                lines.append((number, "", text, traffic_kind(text) if "INFO" in text else NOT_TRAFFIC))
            else:
                self._repair(self.envelopes.unwrap(number, "", text), lines)
        return lines

    def clean_entries(self, first: int, entries: list[Entry]) -> list[Line]:
        """Each is one line."""
        lines: list[Line] = []
        texts = [entry.text for entry in entries]
        is_bare = self._is_whole("\n".join(texts)) and self._are_bare(texts)
        is_bare = is_bare and not any(each.is_partial or len(each.text) > self._longest for each in entries)
        self._work += len(entries) * prices.ENTRY_LINE
        for position, entry in enumerate(entries, first):
            number = noted(position, given=entry.given, stamp=entry.stamp, is_doubtful=entry.is_doubtful)
            if is_bare:
                text = entry.text
                lines.append(
                    (number, entry.host, text, traffic_kind(text) if "INFO" in text else NOT_TRAFFIC)
                )
            else:
                self._repair(self.envelopes.open(number, entry), lines)
        return lines

    def clean_part(self, whole: LongText, text: str) -> list[Line]:
        _, number, host, _, kind, levels = whole
        lines: list[Line] = []
        parts = text.removesuffix("\n").split("\n")
        if kind == "message":
            self._repair(
                [each for part in parts for each in self.envelopes.unwrap(number, host, part, 1)], lines
            )
        elif kind == "escaped":
            self._add_escaped(number, host, parts, lines, levels)
        elif kind == "redrawn":
            self._add_redrawn(number, host, parts, lines)
        else:
            lines.append((number, host, restore_characters(text), NOT_TRAFFIC))
        return lines

    def finish(self) -> list[Line]:
        lines: list[Line] = []
        self._repair(self.envelopes.flush(), lines)
        for each in self._prompts.release():
            self._add(*each, lines)
        return lines

    def _is_whole(self, text: str) -> bool:
        """Whether the text has no damage, no prompt and no JSON, and no earlier line waits for its rest."""
        if not (self._takes_short_cuts and self.is_calm and needs_no_repair(text)):
            return False
        # Both need quotes, which are far quicker to rule out.
        if "'" not in text and not _QUOTE_OF_NO_FRAME.search(text):
            return True
        return not (has_hint(text) or ("{" in text and '"' in text))

    def _is_ready(self, text: str) -> bool:
        return len(text) <= self._longest and self._is_whole(text)

    def _has_long_line(self, block: str) -> bool:
        return len(block) > self._longest and max(map(len, block.split("\n"))) > self._longest

    def _are_bare(self, texts: list[str]) -> bool:
        return all(map(str.startswith, texts, repeat(_UNWRAPPED_STARTS))) or self.envelopes.are_absent(texts)

    def _unwrap_only(self, first: int, texts: list[str]) -> list[Line]:
        return [
            (number, host, text, traffic_kind(text) if "INFO" in text else NOT_TRAFFIC)
            for position, line in enumerate(texts, first)
            for number, host, text in self.envelopes.unwrap(position, "", line)
        ]

    def _repair(self, unwrapped: list[Unwrapped], lines: list[Line], levels: int = 0) -> None:
        """`levels` says how often the text has been unescaped."""
        for number, host, text in unwrapped:
            if len(text) > self._longest and "\n" in text:
                self._set_aside.append(LongText(len(lines), number, host, text, "message"))
                continue
            self._work += prices.REPAIR + len(text) * prices.REPAIRED_CHAR
            if "\x1b" in text:
                text = strip_colour(text)
            # Prompts go first: one that quotes a log looks like an escaped log.
            for each in self._prompts.filter((number, host, text)):
                self._add(*each, lines, levels)

    def _add(self, number: int, host: str, text: str, lines: list[Line], levels: int = 0) -> None:
        is_long = len(text) > self._longest
        if "INFO" in text and (kind := traffic_kind(text.rstrip("\r"))):
            lines.append((number, host, text, kind))
        elif "\\n" in text and levels < _MOST_ESCAPE_LEVELS and is_escaped_log(text):
            self._work += text.count("\\") * prices.ESCAPE
            parts = escaped_lines(text)
            if is_long:
                self._set_aside.append(
                    LongText(len(lines), number, host, "\n".join(parts), "escaped", levels)
                )
            else:
                self._add_escaped(number, host, parts, lines, levels)
        elif "\r" in text:
            parts = list(filter(None, text.split("\r"))) or [""]
            if is_long:
                self._set_aside.append(LongText(len(lines), number, host, "\n".join(parts), "redrawn"))
            else:
                self._add_redrawn(number, host, parts, lines)
        elif is_long:
            self._set_aside.append(LongText(len(lines), number, host, text, "glued"))
        else:
            lines.append((number, host, restore_characters(text), NOT_TRAFFIC))

    def _add_escaped(self, number: int, host: str, parts: list[str], lines: list[Line], levels: int) -> None:
        if not self._add_together(number, host, parts, lines):
            unwrapped = [(number, *self.envelopes.unwrap_embedded(host, each)) for each in parts]
            self._repair(unwrapped, lines, levels + 1)

    def _add_redrawn(self, number: int, host: str, parts: list[str], lines: list[Line]) -> None:
        for part in () if self._add_together(number, host, parts, lines) else parts:
            part_host, part = self.envelopes.unwrap_embedded(host, restore_characters(part))
            lines.append((number, part_host, part, traffic_kind(part) if "INFO" in part else NOT_TRAFFIC))

    def _add_together(self, number: int, host: str, parts: list[str], lines: list[Line]) -> bool:
        """Add the parts of one line, if none of them needs anything done to it."""
        block = "\n".join(parts)
        if is_bare := self._is_whole(block) and self._are_bare(parts):
            lines += zip(repeat(number), repeat(host), parts, _traffic_kinds(block, parts))
        return is_bare


def _traffic_kinds(block: str, texts: list[str]) -> Iterable[int]:
    return map(traffic_kind, texts) if "INFO" in block else repeat(NOT_TRAFFIC)
