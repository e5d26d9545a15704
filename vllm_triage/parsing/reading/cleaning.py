"""Take one line through every step that makes it clean: envelopes, prompts, colour and escapes."""

from __future__ import annotations

from vllm_triage.parsing.reading.entries import Entry, Line
from vllm_triage.parsing.reading.envelopes import Envelopes, Unwrapped
from vllm_triage.parsing.reading.prompts import PromptFilter
from vllm_triage.parsing.reading.repair import is_escaped_log, restore_characters, strip_colour, unescape
from vllm_triage.parsing.reading.traffic import NOT_TRAFFIC, traffic_kind

_MOST_ESCAPE_LEVELS = 2


class Cleaner:
    """Each method adds to `lines`."""

    def __init__(self, envelopes: Envelopes) -> None:
        self._envelopes = envelopes
        self._prompts = PromptFilter()

    @property
    def is_calm(self) -> bool:
        """Whether it waits for the rest of nothing."""
        return not (self._envelopes.partial or self._prompts.is_open)

    def clean_line(self, number: int, text: str, lines: list[Line]) -> None:
        self._repair(self._envelopes.unwrap(number, "", text), lines)

    def clean_entry(self, number: int, entry: Entry, lines: list[Line]) -> None:
        self._repair(self._envelopes.open(number, entry), lines)

    def finish(self, lines: list[Line]) -> None:
        self._repair(self._envelopes.flush(), lines)
        for each in self._prompts.release():
            self._add(*each, lines)

    def _repair(self, unwrapped: list[Unwrapped], lines: list[Line], levels: int = 0) -> None:
        """`levels` says how often the text has been unescaped."""
        for number, host, text in unwrapped:
            if "\x1b" in text:
                text = strip_colour(text)
            # Prompts go first: one that quotes a log looks like an escaped log.
            for each in self._prompts.filter((number, host, text)):
                self._add(*each, lines, levels)

    def _unescape(self, number: int, host: str, text: str, lines: list[Line], levels: int) -> None:
        parts = (self._envelopes.unwrap_embedded(host, each) for each in unescape(text).split("\n"))
        self._repair([(number, *part) for part in parts], lines, levels + 1)

    def _add(self, number: int, host: str, text: str, lines: list[Line], levels: int = 0) -> None:
        if "INFO" in text and (kind := traffic_kind(text.rstrip("\r"))):
            lines.append((number, host, text, kind))
        elif "\\n" in text and levels < _MOST_ESCAPE_LEVELS and is_escaped_log(text):
            self._unescape(number, host, text, lines, levels)
        elif "\r" in text:
            for part in [each for each in text.split("\r") if each] or [""]:
                part_host, part = self._envelopes.unwrap_embedded(host, restore_characters(part))
                lines.append((number, part_host, part, traffic_kind(part)))
        else:
            lines.append((number, host, restore_characters(text), NOT_TRAFFIC))
