"""Take one line through every step that makes it clean: envelopes, prompts, colour and escapes."""

from __future__ import annotations

from itertools import count, repeat

from vllm_triage import lazy
from vllm_triage.parsing.reading.entries import Entry, Line
from vllm_triage.parsing.reading.envelopes import Envelopes, Unwrapped
from vllm_triage.parsing.reading.numbering import noted
from vllm_triage.parsing.reading.prompts import PromptFilter, has_hint
from vllm_triage.parsing.reading.repair import escaped_lines, is_escaped_log, restore_characters, strip_colour
from vllm_triage.parsing.reading.traffic import NOT_TRAFFIC, traffic_kind

_MOST_ESCAPE_LEVELS = 2
# A block with none of these needs no repair, and a line that starts like this has no envelope.
_DAMAGE_HINTS = ("\x1b", "\r", "\\", "&", "{", "#", "\t")
_COLOUR_WITHOUT_ESCAPE = lazy.pattern(r"\[[0-9][0-9;]*m")
_UNWRAPPED_STARTS = ("(", "ERROR ", "INFO ", "WARNING ", "DEBUG ", "[rank")


class Cleaner:
    """Holds only lines that wait for their rest."""

    def __init__(self, envelopes: Envelopes) -> None:
        self.envelopes = envelopes
        self._prompts = PromptFilter()

    @property
    def is_calm(self) -> bool:
        return not (self.envelopes.partial or self._prompts.is_open)

    def clean_lines(self, first: int, block: str, takes_short_cuts: bool = False) -> list[Line]:
        """`block` is whole lines, each with its line feed."""
        texts = block.split("\n")[:-1]
        # Python's repr of a prompt always has an apostrophe, and one character is far quicker to rule out.
        is_clean = takes_short_cuts and self.is_calm and _needs_no_repair(block, "'" in block)
        if is_clean and "INFO" not in block and all(map(str.startswith, texts, repeat(_UNWRAPPED_STARTS))):
            return list(zip(count(first), repeat(""), texts, repeat(NOT_TRAFFIC)))
        lines: list[Line] = []
        for number, text in enumerate(texts, first):
            is_bare = takes_short_cuts and (not text or text.startswith(_UNWRAPPED_STARTS))
            if is_bare and (is_clean or (self.is_calm and _needs_no_repair(text))):
                lines.append((number, "", text, traffic_kind(text) if "INFO" in text else NOT_TRAFFIC))
            else:
                self._repair(self.envelopes.unwrap(number, "", text), lines)
        return lines

    def clean_entries(self, first: int, entries: list[Entry]) -> list[Line]:
        """Each is one line."""
        lines: list[Line] = []
        for position, entry in enumerate(entries, first):
            number = noted(position, given=entry.given, stamp=entry.stamp, is_doubtful=entry.is_doubtful)
            self._repair(self.envelopes.open(number, entry), lines)
        return lines

    def finish(self) -> list[Line]:
        lines: list[Line] = []
        self._repair(self.envelopes.flush(), lines)
        for each in self._prompts.release():
            self._add(*each, lines)
        return lines

    def _repair(self, unwrapped: list[Unwrapped], lines: list[Line], levels: int = 0) -> None:
        """`levels` says how often the text has been unescaped."""
        for number, host, text in unwrapped:
            if "\x1b" in text:
                text = strip_colour(text)
            # Prompts go first: one that quotes a log looks like an escaped log.
            for each in self._prompts.filter((number, host, text)):
                self._add(*each, lines, levels)

    def _unescape(self, number: int, host: str, text: str, lines: list[Line], levels: int) -> None:
        parts = (self.envelopes.unwrap_embedded(host, each) for each in escaped_lines(text))
        self._repair([(number, *part) for part in parts], lines, levels + 1)

    def _add(self, number: int, host: str, text: str, lines: list[Line], levels: int = 0) -> None:
        if "INFO" in text and (kind := traffic_kind(text.rstrip("\r"))):
            lines.append((number, host, text, kind))
        elif "\\n" in text and levels < _MOST_ESCAPE_LEVELS and is_escaped_log(text):
            self._unescape(number, host, text, lines, levels)
        elif "\r" in text:
            for part in [each for each in text.split("\r") if each] or [""]:
                part_host, part = self.envelopes.unwrap_embedded(host, restore_characters(part))
                lines.append((number, part_host, part, traffic_kind(part) if "INFO" in part else NOT_TRAFFIC))
        else:
            lines.append((number, host, restore_characters(text), NOT_TRAFFIC))


def _needs_no_repair(text: str, may_have_prompt: bool = True) -> bool:
    return (
        text.isascii()
        and not any(map(text.__contains__, _DAMAGE_HINTS))
        and not (may_have_prompt and has_hint(text))
        and not _COLOUR_WITHOUT_ESCAPE.search(text)
    )
