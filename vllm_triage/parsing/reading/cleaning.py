"""Take one line through every step that makes it clean: envelopes, prompts, colour and escapes."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count, repeat

from vllm_triage import lazy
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


class Cleaner:
    """Holds only lines that wait for their rest. A short cut skips a step that a whole block can spare."""

    def __init__(self, envelopes: Envelopes, takes_short_cuts: bool = False) -> None:
        self.envelopes, self._takes_short_cuts = envelopes, takes_short_cuts
        self._prompts = PromptFilter()

    @property
    def is_calm(self) -> bool:
        return not (self.envelopes.partial or self._prompts.is_open)

    def clean_lines(self, first: int, block: str) -> list[Line]:
        """`block` is whole lines, each with its line feed."""
        plain = block.replace("\r\n", "\n") if "\r" in block else block
        plain = _USUAL_COLOUR.sub("", plain) if self._takes_short_cuts and "\x1b" in plain else plain
        if self._is_whole(plain):
            texts = plain.split("\n")[:-1]
            if self._are_bare(texts):
                return list(zip(count(first), repeat(""), texts, _traffic_kinds(plain, texts)))
            if not any(map(plain.__contains__, _HIDING_ENVELOPES)):
                return self._unwrap_only(first, texts)
        lines: list[Line] = []
        for number, text in enumerate(block.split("\n")[:-1], first):
            if (not text or text.startswith(_UNWRAPPED_STARTS)) and self._is_whole(text):
                lines.append((number, "", text, traffic_kind(text) if "INFO" in text else NOT_TRAFFIC))
            else:
                self._repair(self.envelopes.unwrap(number, "", text), lines)
        return lines

    def clean_entries(self, first: int, entries: list[Entry]) -> list[Line]:
        """Each is one line."""
        lines: list[Line] = []
        texts = [entry.text for entry in entries]
        is_bare = self._is_whole("\n".join(texts)) and self._are_bare(texts)
        is_bare = is_bare and not any(entry.is_partial for entry in entries)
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
            if "\x1b" in text:
                text = strip_colour(text)
            # Prompts go first: one that quotes a log looks like an escaped log.
            for each in self._prompts.filter((number, host, text)):
                self._add(*each, lines, levels)

    def _unescape(self, number: int, host: str, text: str, lines: list[Line], levels: int) -> None:
        parts = escaped_lines(text)
        if not self._add_together(number, host, parts, lines):
            unwrapped = [(number, *self.envelopes.unwrap_embedded(host, each)) for each in parts]
            self._repair(unwrapped, lines, levels + 1)

    def _add(self, number: int, host: str, text: str, lines: list[Line], levels: int = 0) -> None:
        if "INFO" in text and (kind := traffic_kind(text.rstrip("\r"))):
            lines.append((number, host, text, kind))
        elif "\\n" in text and levels < _MOST_ESCAPE_LEVELS and is_escaped_log(text):
            self._unescape(number, host, text, lines, levels)
        elif "\r" in text:
            parts = list(filter(None, text.split("\r"))) or [""]
            for part in () if self._add_together(number, host, parts, lines) else parts:
                part_host, part = self.envelopes.unwrap_embedded(host, restore_characters(part))
                lines.append((number, part_host, part, traffic_kind(part) if "INFO" in part else NOT_TRAFFIC))
        else:
            lines.append((number, host, restore_characters(text), NOT_TRAFFIC))

    def _add_together(self, number: int, host: str, parts: list[str], lines: list[Line]) -> bool:
        """Add the parts of one line, if none of them needs anything done to it."""
        block = "\n".join(parts)
        if is_bare := self._is_whole(block) and self._are_bare(parts):
            lines += zip(repeat(number), repeat(host), parts, _traffic_kinds(block, parts))
        return is_bare


def _traffic_kinds(block: str, texts: list[str]) -> Iterable[int]:
    return map(traffic_kind, texts) if "INFO" in block else repeat(NOT_TRAFFIC)
