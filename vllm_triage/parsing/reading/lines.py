"""Turn a stream's bytes into numbered clean lines, whatever form the log is in."""

from __future__ import annotations

import codecs
from collections.abc import Iterable, Iterator
from itertools import chain
from operator import attrgetter
from typing import TYPE_CHECKING

from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.blocks import count_lines
from vllm_triage.parsing.reading.cleaning import Cleaner, LongText
from vllm_triage.parsing.reading.cuts import last_record_end
from vllm_triage.parsing.reading.decoding import Decoder
from vllm_triage.parsing.reading.entries import Entry, Helping, Line, Need, Span, Unparsed
from vllm_triage.parsing.reading.envelopes import Envelopes
from vllm_triage.parsing.reading.gaps import Content, Gap, LastSigns
from vllm_triage.parsing.reading.numbering import given_number
from vllm_triage.parsing.reading.plain_text import MAX_PIECE, cut_point
from vllm_triage.parsing.reading.survey import SURVEYED_BYTES, Source, survey

if TYPE_CHECKING:
    from vllm_triage.parsing.reading.floods import Floods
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
        self._floods: Floods | None = None
        # Those of an export whose text is being rationed; and the line that its own text has reached.
        self._entries: list[Entry] = []
        self._given = 1
        self._work = 0.0

    @property
    def unparsed(self) -> Unparsed | None:
        return self._floods.unparsed if self._floods else None

    def feed(self, data: bytes, final: bool = False) -> list[Line]:
        """All of `read` at once, for a reader without `attention`."""
        return [line for lines in self.read(data, final) for line in lines]

    def read(self, data: bytes, final: bool = False) -> Iterator[list[Line]]:
        """Take a block of at most MAX_PIECE bytes. Deal with each batch before asking for the next."""
        self._size += len(data)
        data = self._decoder.decode(data, final)
        size = len(data)  # The budget counts decoded bytes, as its gaps do.
        data = self._unfinished + data
        self.has_text = self.has_text or bool(data and not data.isspace())
        if not self._is_surveyed:
            if len(data) <= SURVEYED_BYTES and not final:
                self._unfinished = data
                return
            plan = survey(data[:SURVEYED_BYTES].decode(errors="replace"), len(data) <= SURVEYED_BYTES)
            self._source, self._cleaner = plan.source, Cleaner(plan.envelopes, bool(self._attention))
            self._is_surveyed, self.unreadable = True, plan.unreadable
        if self._attention and not self._floods and self._size >= SIEVED_FROM_BYTES:
            self._begin_sieving(self._attention)
        if self._floods:
            self._floods.earn(size)
        yield from (
            self._read_export(self._source, data, final) if self._source else self._read_lines(data, final)
        )
        if final:
            yield from self._read_helpings(self._floods.lines.finish() if self._floods else ())
            yield from self._release_signs()
            yield self._cleaner.finish()

    def _begin_sieving(self, attention: Attention) -> None:
        from vllm_triage.parsing.reading.floods import Floods
        from vllm_triage.parsing.reading.sieve import Sieve

        self._sieve = Sieve(attention, self._cleaner.envelopes.hiding_patterns())
        self._floods = Floods(self._all_work, self._export_work, attention.novelty)

    def _export_work(self) -> float:
        return self._source.work if self._source else 0

    def _all_work(self) -> float:
        assert self._sieve and self._attention
        return self._work + (
            self._export_work() + self._sieve.work + self._cleaner.work + self._attention.work
        )

    def _read_export(self, source: Source, data: bytes, final: bool) -> Iterator[list[Line]]:
        floods, end = self._floods, len(data)
        if not final:
            end = last_record_end(data) if floods else end
            end = codecs.utf_8_decode(data[:end], "replace")[1]
        self._unfinished = data[end:]
        helpings: Iterable[Helping] = floods.records.serve(data, end) if floods else [(data, Span(0, end))]
        for block, span in chain(helpings, floods.records.finish() if floods and final else ()):
            text = block[span.start : span.end]
            first, lines = self._given, count_lines(text)
            self._given += lines
            if span.is_gap:
                source.skip(lines)
                self._note_gap(len(text), first, self._given - text.endswith(b"\n"), 0)
                continue
            for entries in source.read(text.decode(errors="replace"), False):
                yield from self._read_entries(entries)
        for entries in source.read("", True) if final else ():
            yield from self._read_entries(entries)

    def _read_lines(self, data: bytes, final: bool) -> Iterator[list[Line]]:
        while len(data) > MAX_PIECE and data.find(b"\n", 0, MAX_PIECE) < 0:
            yield from self._read_helpings(self._floods.lines.finish() if self._floods else ())
            cut = cut_point(data.decode("latin-1"))
            yield from self._take(self._number, data[:cut].decode(errors="replace") + "\n")
            data = data[cut:]
        if final and data and not data.endswith(b"\n"):
            data += b"\n"
        end = data.rfind(b"\n") + 1
        self._unfinished = data[end:]
        yield from self._serve(data, end)

    def _read_entries(self, entries: list[Entry]) -> Iterator[list[Line]]:
        data = "\n".join([*map(attrgetter("text"), entries), ""]).encode(errors="replace")
        if count_lines(data) > len(entries):
            yield from self._read_entries(list(_single_lines(entries)))
            return
        self._entries += entries
        yield from self._serve(data, len(data))

    def _serve(self, data: bytes, end: int) -> Iterator[list[Line]]:
        return self._read_helpings(
            self._floods.lines.serve(data, end) if self._floods else [(data, Span(0, end))]
        )

    def _read_helpings(self, helpings: Iterable[Helping]) -> Iterator[list[Line]]:
        for data, (start, end, is_gap, _) in helpings:
            lines = count_lines(data[start:end]) if is_gap or self._source else 0
            entries, self._entries = self._entries[:lines], self._entries[lines:]
            if is_gap:
                given = list(map(attrgetter("given"), entries)) or [self._number, self._number + lines - 1]
                self._note_gap(end - start, min(given), max(given), lines)
                self._number += lines
            elif any(each.is_partial or len(each.text) > MAX_PIECE // 2 for each in entries):
                for entry in entries:
                    yield from self._take(self._number, [entry])
                    self._number += (
                        len(entry.text) <= MAX_PIECE // 2
                    )  # The pieces of a line share its number.
            else:
                yield from self._sift(data, start, end, entries)

    def _sift(self, data: bytes, start: int, end: int, entries: list[Entry]) -> Iterator[list[Line]]:
        first = self._number
        for span in self._sieve.spans(data, start, end, self._need) if self._sieve else [Span(start, end)]:
            number = self._number
            self._number += span.lines or count_lines(data[span.start : span.end])
            own = entries[number - first : self._number - first]
            if span.is_gap:
                self._signs.add(Gap(data, span.start, span.end, number, self._number, own))
            else:
                yield from self._take(number, own or data[span.start : span.end].decode(errors="replace"))

    def _need(self) -> Need:
        return self._attention.need(self._number) if self._attention and self._cleaner.is_calm else "all"

    def _note_gap(self, size: int, first: int, last: int, lines: int) -> None:
        assert self._floods and self._attention
        self._floods.note_gap(size, first, last)
        self._cleaner.note_gap()
        self._attention.note_gap(lines)

    def _take(self, number: int, content: Content) -> Iterator[list[Line]]:
        yield from self._release_signs()
        yield from self._clean(number, content)

    def _release_signs(self) -> Iterator[list[Line]]:
        for sign in self._signs.release():
            yield from self._clean(*sign)

    def _clean(self, first: int, content: Content) -> Iterator[list[Line]]:
        cleaner, floods, done = self._cleaner, self._floods, 0
        if floods:
            cleaner.set_aside_over(floods.longest_line)
        lines = (
            cleaner.clean_lines(first, content)
            if isinstance(content, str)
            else cleaner.clean_entries(first, content)
        )
        self._work += prices.SPAN + len(lines) * prices.LINE
        for long in cleaner.take_set_aside():
            yield lines[done : long.place]
            done = long.place
            yield from self._read_parts(long)
        yield lines[done:] if done else lines

    def _read_parts(self, long: LongText) -> Iterator[list[Line]]:
        assert self._floods
        data, ration, given = (
            long.text.encode(errors="replace"),
            self._floods.parts,
            given_number(long.number),
        )
        for block, span in chain(ration.serve(data, len(data)), ration.finish(reads_end=False)):
            if span.is_gap:
                self._note_gap(span.end - span.start, given, given, 0)
            else:
                lines = self._cleaner.clean_part(long, block[span.start : span.end].decode(errors="replace"))
                self._work += len(lines) * prices.LINE
                yield lines


def _single_lines(entries: list[Entry]) -> Iterator[Entry]:
    for entry in entries:
        if "\n" not in entry.text:
            yield entry
            continue
        *whole, last = entry.text.split("\n")
        made = {line: Entry(entry.given, line, *entry[2:5], False, *entry[6:]) for line in set(whole)}
        yield from map(made.__getitem__, whole)
        yield entry._replace(text=last)
