"""Turn a stream's bytes into numbered clean lines, whatever form the log is in."""

from __future__ import annotations

import codecs
from collections.abc import Iterator
from operator import attrgetter
from typing import TYPE_CHECKING

from vllm_triage.parsing.reading.blocks import count_lines
from vllm_triage.parsing.reading.cleaning import Cleaner
from vllm_triage.parsing.reading.decoding import Decoder
from vllm_triage.parsing.reading.entries import Entry, Line, Span
from vllm_triage.parsing.reading.envelopes import Envelopes
from vllm_triage.parsing.reading.gaps import Content, Gap, LastSigns
from vllm_triage.parsing.reading.plain_text import MAX_PIECE, cut_point
from vllm_triage.parsing.reading.survey import SURVEYED_BYTES, Source, survey

if TYPE_CHECKING:
    from vllm_triage.parsing.reading.sieve import Attention, Sieve

# Below this, preparing the search costs more than it saves.
SIEVED_FROM_BYTES = 200_000


class LineReader:
    """With `attention` it leaves out lines that can't matter; without, each goes through every step."""

    def __init__(self, label: str, attention: Attention | None = None) -> None:
        self.has_text = False
        # Why no log was found in a text that is all data. It completes "the input is …".
        self.unreadable: str | None = None
        self._attention = attention
        self._decoder = Decoder(label)
        self._is_surveyed = False
        self._source: Source | None = None
        self._cleaner = Cleaner(Envelopes())
        self._sieve: Sieve | None = None
        self._signs = LastSigns()
        self._unfinished = b""
        self._number = 1
        self._size = 0

    @property
    def is_sieved(self) -> bool:
        return bool(self._attention) and self._size >= SIEVED_FROM_BYTES

    def feed(self, data: bytes, final: bool = False) -> list[Line]:
        """All of `read` at once, for a reader without `attention`."""
        return [line for lines in self.read(data, final) for line in lines]

    def read(self, data: bytes, final: bool = False) -> Iterator[list[Line]]:
        """Take a block of at most MAX_PIECE bytes. Deal with each batch before asking for the next."""
        self._size += len(data)
        data = self._unfinished + self._decoder.decode(data, final)
        self.has_text = self.has_text or bool(data and not data.isspace())
        if not self._is_surveyed:
            if len(data) <= SURVEYED_BYTES and not final:
                self._unfinished = data
                return
            plan = survey(data[:SURVEYED_BYTES].decode(errors="replace"), len(data) <= SURVEYED_BYTES)
            self._source, self._cleaner = plan.source, Cleaner(plan.envelopes, bool(self._attention))
            self._is_surveyed, self.unreadable = True, plan.unreadable
        if self._source:
            text, used = codecs.utf_8_decode(data, "replace", final)
            self._unfinished = data[used:]
            for entries in self._source.read(text, final):
                yield from self._read_entries(entries)
        else:
            yield from self._read_lines(data, final)
        if final:
            yield from self._release_signs()
            yield self._cleaner.finish()

    def _read_lines(self, data: bytes, final: bool) -> Iterator[list[Line]]:
        while len(data) > MAX_PIECE and data.find(b"\n", 0, MAX_PIECE) < 0:
            cut = cut_point(data.decode("latin-1"))
            yield from self._take(self._number, data[:cut].decode(errors="replace") + "\n")
            data = data[cut:]
        if final and data and not data.endswith(b"\n"):
            data += b"\n"
        end = data.rfind(b"\n") + 1
        self._unfinished = data[end:]
        for span, number in self._numbered_spans(data, end):
            if span.is_gap:
                self._signs.add(Gap(data, span.start, span.end, number, self._number))
            else:
                yield from self._take(number, data[span.start : span.end].decode(errors="replace"))

    def _read_entries(self, entries: list[Entry]) -> Iterator[list[Line]]:
        texts = [entry.text for entry in entries]
        data = "\n".join([*texts, ""]).encode(errors="replace")
        if count_lines(data) > len(entries):
            yield from self._read_entries(list(_single_lines(entries)))
            return
        if any(map(attrgetter("is_partial"), entries)) or max(map(len, texts), default=0) > MAX_PIECE // 2:
            for entry in entries:
                yield from self._take(self._number, [entry])
                self._number += len(entry.text) <= MAX_PIECE // 2  # The pieces of a line share its number.
            return
        first = self._number
        for span, number in self._numbered_spans(data, len(data)):
            content = entries[number - first : self._number - first]
            if span.is_gap:
                self._signs.add(Gap(data, span.start, span.end, number, self._number, content))
            else:
                yield from self._take(number, content)

    def _take(self, number: int, content: Content) -> Iterator[list[Line]]:
        yield from self._release_signs()
        yield self._clean(number, content)

    def _release_signs(self) -> Iterator[list[Line]]:
        return (self._clean(*sign) for sign in self._signs.release())

    def _clean(self, first: int, content: Content) -> list[Line]:
        if isinstance(content, str):
            return self._cleaner.clean_lines(first, content)
        return self._cleaner.clean_entries(first, content)

    def _numbered_spans(self, data: bytes, end: int) -> Iterator[tuple[Span, int]]:
        """Each with the number of its first line. Meanwhile `_number` is that of the line after it."""
        for span in self._spans(data, end):
            number = self._number
            self._number += span.lines or count_lines(data[span.start : span.end])
            yield span, number

    def _spans(self, data: bytes, end: int) -> Iterator[Span]:
        attention = self._attention
        if not (attention and self.is_sieved):
            return iter([Span(0, end)])
        if not self._sieve:
            from vllm_triage.parsing.reading.sieve import Sieve

            self._sieve = Sieve(attention, self._cleaner.envelopes.hiding_patterns())
        return self._sieve.spans(
            data, end, lambda: attention.need(self._number) if self._cleaner.is_calm else "all"
        )


def _single_lines(entries: list[Entry]) -> Iterator[Entry]:
    for entry in entries:
        if "\n" not in entry.text:
            yield entry
            continue
        *whole, last = entry.text.split("\n")
        yield from (entry._replace(text=line, is_partial=False) for line in whole)
        yield entry._replace(text=last)
