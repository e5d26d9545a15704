"""Turn a stream's bytes into numbered clean lines, whatever form the log is in."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from itertools import count, repeat

from vllm_triage.parsing.reading.cleaning import Cleaner
from vllm_triage.parsing.reading.decoding import Decoder
from vllm_triage.parsing.reading.entries import Entry, Line
from vllm_triage.parsing.reading.envelopes import Envelopes
from vllm_triage.parsing.reading.numbering import noted
from vllm_triage.parsing.reading.plain_text import MAX_PIECE, cut_point
from vllm_triage.parsing.reading.prompts import PROMPT_HINTS
from vllm_triage.parsing.reading.survey import SURVEYED_BYTES, Source, survey
from vllm_triage.parsing.reading.traffic import NOT_TRAFFIC, traffic_kind

# A block with none of these needs no repair, and a line that starts like this has no envelope.
_DAMAGE_HINTS = ("\x1b", "\r", "\\", "&", "{", "#", "\t", *PROMPT_HINTS)
_COLOUR_WITHOUT_ESCAPE = re.compile(r"\[[0-9][0-9;]*m")
_UNWRAPPED_STARTS = ("(", "ERROR ", "INFO ", "WARNING ", "DEBUG ", "[rank")


class LineReader:
    """`fast=False` takes every line through every step, and gives the same report."""

    def __init__(self, label: str, fast: bool = True) -> None:
        self.has_text = False
        # Why no log was found in a text that is all data. It completes "the input is …".
        self.unreadable: str | None = None
        self._fast = fast
        self._decoder = Decoder(label)
        self._is_surveyed = False
        self._source: Source | None = None
        self._cleaner = Cleaner(Envelopes())
        self._unfinished = b""
        self._number = 1
        self._last_given = 0

    def feed(self, data: bytes, final: bool = False) -> list[Line]:
        """All of `read` at once."""
        return [line for lines in self.read(data, final) for line in lines]

    def read(self, data: bytes, final: bool = False) -> Iterator[list[Line]]:
        """Take a block of at most MAX_PIECE bytes. The last one may release the whole of a sorted export."""
        data = self._unfinished + self._decoder.decode(data, final)
        if not self._is_surveyed:
            if len(data) <= SURVEYED_BYTES and not final:
                self._unfinished = data
                return
            plan = survey(data[:SURVEYED_BYTES].decode(errors="replace"), len(data) <= SURVEYED_BYTES)
            self._source, self._cleaner = plan.source, Cleaner(plan.envelopes)
            self._is_surveyed, self.unreadable = True, plan.unreadable
        batches = (
            self._read_entries(self._source, data, final) if self._source else self._read_lines(data, final)
        )
        for lines in batches:
            yield self._seen(lines)
        if final:
            self._cleaner.finish(lines := [])
            yield self._seen(lines)

    def _seen(self, lines: list[Line]) -> list[Line]:
        self.has_text = self.has_text or any(line[2].strip() for line in lines)
        return lines

    def _read_entries(self, source: Source, data: bytes, final: bool) -> Iterator[list[Line]]:
        text, used = codecs.utf_8_decode(data, "replace", final)
        self._unfinished = data[used:]
        self.has_text = self.has_text or bool(text.strip())
        for entries in source.read(text, final):
            lines: list[Line] = []
            for entry in _single_lines(entries):
                number = noted(
                    self._number, given=entry.given, stamp=entry.stamp, is_doubtful=entry.is_doubtful
                )
                self._cleaner.clean_entry(number, entry, lines)
                self._number += len(entry.text) < MAX_PIECE // 2
            yield lines

    def _read_lines(self, data: bytes, final: bool) -> Iterator[list[Line]]:
        lines: list[Line] = []
        while len(data) > MAX_PIECE and data.find(b"\n", 0, MAX_PIECE) < 0:
            cut = cut_point(data.decode("latin-1"))
            self._cleaner.clean_line(self._number, data[:cut].decode(errors="replace"), lines)
            data = data[cut:]
        if final and data and not data.endswith(b"\n"):
            data += b"\n"
        end = data.rfind(b"\n") + 1
        self._unfinished = data[end:]
        self._read(data[:end], lines)
        yield lines

    def _read(self, block: bytes, lines: list[Line]) -> None:
        text = block.decode(errors="replace")
        texts = text.split("\n")[:-1]
        cleaner = self._cleaner
        is_block_clean = self._fast and cleaner.is_calm and _needs_no_repair(text)
        if (
            is_block_clean
            and "INFO" not in text
            and all(map(str.startswith, texts, repeat(_UNWRAPPED_STARTS)))
        ):
            lines += zip(count(self._number), repeat(""), texts, repeat(NOT_TRAFFIC))
        else:
            for number, line in enumerate(texts, self._number):
                is_clean = is_block_clean or (self._fast and cleaner.is_calm and _needs_no_repair(line))
                if is_clean and line.startswith(_UNWRAPPED_STARTS):
                    lines.append((number, "", line, traffic_kind(line)))
                else:
                    cleaner.clean_line(number, line, lines)
        self._number += len(texts)


def _single_lines(entries: list[Entry]) -> Iterator[Entry]:
    for entry in entries:
        if "\n" not in entry.text:
            yield entry
            continue
        *whole, last = entry.text.split("\n")
        yield from (entry._replace(text=line, is_partial=False) for line in whole)
        yield entry._replace(text=last)


def _needs_no_repair(text: str) -> bool:
    return (
        text.isascii()
        and not any(map(text.__contains__, _DAMAGE_HINTS))
        and not _COLOUR_WITHOUT_ESCAPE.search(text)
    )
