"""Cut a stream into numbered clean lines, holding no more than one line of it."""

from __future__ import annotations

import re
from itertools import count, repeat

from vllm_triage.parsing.reading.decoding import Decoder
from vllm_triage.parsing.reading.envelopes import Envelopes, Unwrapped
from vllm_triage.parsing.reading.repair import restore_characters, split_embedded_lines, strip_colour
from vllm_triage.parsing.reading.traffic import ANSWERED_ENDINGS, NOT_TRAFFIC, end_of_traffic, traffic_kind
from vllm_triage.parsing.reading.wrapping import Line, Unwrapper

# A longer line is read in pieces that share its number.
MAX_PIECE_BYTES = 1024 * 1024
_CUT_WINDOW = 64 * 1024
_GOOD_CUTS = (b"\r", b"Traceback (", b"\\n", b"ERROR ", b"INFO ", b"Error: ", b" ")
# Below this, compiling the patterns that skip traffic costs more than it saves.
_SKIP_AFTER_LINES = 1000
# A block with none of these needs no repair, and a line that starts like this has no envelope.
_DAMAGE_HINTS = ("\x1b", "\r", "\\", "&", "{", "#", "\t")
_COLOUR_WITHOUT_ESCAPE = re.compile(r"\[[0-9][0-9;]*m")
_UNWRAPPED_STARTS = ("(", "ERROR ", "INFO ", "WARNING ", "DEBUG ", "[rank")


class LineReader:
    """`fast=False` takes every line through every step, and gives the same report."""

    def __init__(self, label: str, fast: bool = True) -> None:
        self.has_text = False
        self._fast = fast
        self._decoder = Decoder(label)
        self._envelopes = Envelopes()
        self._unwrapper = Unwrapper()
        self._unfinished = b""
        self._number = 1

    def feed(self, data: bytes, final: bool = False) -> list[Line]:
        """Read a block of at most MAX_PIECE_BYTES."""
        lines: list[Line] = []
        data = self._unfinished + self._decoder.decode(data, final)
        while len(data) > MAX_PIECE_BYTES and data.find(b"\n", 0, MAX_PIECE_BYTES) < 0:
            cut = _cut_point(data)
            self._clean(self._number, data[:cut].decode(errors="replace"), lines)
            data = data[cut:]
        if final and data and not data.endswith(b"\n"):
            data += b"\n"
        end = data.rfind(b"\n") + 1
        self._unfinished = data[end:]
        is_long = self._number > _SKIP_AFTER_LINES or end > _SKIP_AFTER_LINES * 100
        has_info = b"INFO" in data
        if self._fast and is_long and has_info:
            self._read_skipping_traffic(data, end, lines)
        else:
            self._read(data[:end], lines, has_info)
        if final:
            self._repair(self._envelopes.flush(), lines)
        self.has_text = self.has_text or any(line[2].strip() for line in lines)
        return self._unwrapper.rejoin(lines, final)

    def _read_skipping_traffic(self, data: bytes, end: int, lines: list[Line]) -> None:
        unread = start = 0
        while start < end:
            stop = end_of_traffic(data, start, end)
            if stop == start:
                start = data.index(b"\n", start) + 1
                continue
            self._read(data[unread:start], lines)
            # Only the last answer and the last line of a run can matter.
            last = start if self._envelopes.partial else max(start, data.rfind(b"\n", start, stop - 1) + 1)
            answer = _last_answer(data, start, last)
            if answer >= 0:
                answer = max(start, data.rfind(b"\n", start, answer) + 1)
                self._number += data.count(b"\n", start, answer)
                start = data.index(b"\n", answer) + 1
                self._read(data[answer:start], lines)
            self._number += data.count(b"\n", start, last)
            unread, start = last, stop
        self._read(data[unread:end], lines)

    def _read(self, block: bytes, lines: list[Line], has_info: bool = True) -> None:
        text = block.decode(errors="replace")
        texts = text.split("\n")[:-1]
        is_block_clean = self._fast and _needs_no_repair(text)
        if is_block_clean and not has_info and all(map(str.startswith, texts, repeat(_UNWRAPPED_STARTS))):
            lines += zip(count(self._number), repeat(""), texts, repeat(NOT_TRAFFIC))
        else:
            for number, line in enumerate(texts, self._number):
                is_clean = is_block_clean or (self._fast and _needs_no_repair(line))
                if is_clean and line.startswith(_UNWRAPPED_STARTS):
                    lines.append((number, "", line, traffic_kind(line)))
                else:
                    self._clean(number, line, lines)
        self._number += len(texts)

    def _clean(self, number: int, text: str, lines: list[Line]) -> None:
        self._repair(self._envelopes.unwrap(number, strip_colour(text.rstrip("\r"))), lines)

    def _repair(self, unwrapped: list[Unwrapped], lines: list[Line]) -> None:
        for number, host, text in unwrapped:
            if "\x1b" in text:
                text = strip_colour(text)
            if "INFO" in text and (kind := traffic_kind(text.rstrip("\r"))):
                lines.append((number, host, text, kind))
            elif "\r" in text or "\\n" in text:
                for part in split_embedded_lines(text):
                    part_host, part = self._envelopes.unwrap_embedded(host, restore_characters(part))
                    lines.append((number, part_host, part, traffic_kind(part)))
            else:
                lines.append((number, host, restore_characters(text), NOT_TRAFFIC))


def _needs_no_repair(text: str) -> bool:
    return (
        text.isascii()
        and not any(map(text.__contains__, _DAMAGE_HINTS))
        and not _COLOUR_WITHOUT_ESCAPE.search(text)
    )


def _last_answer(data: bytes, start: int, end: int) -> int:
    # A run has one kind of line end, except in files that were joined together.
    found = data.rfind(ANSWERED_ENDINGS[0], start, end)
    return max(found, data.rfind(ANSWERED_ENDINGS[1], max(start, found), end))


def _cut_point(data: bytes) -> int:
    """Cut an over-long line where a message starts, so that the message stays whole."""
    for marker in _GOOD_CUTS:
        found = data.rfind(marker, MAX_PIECE_BYTES - _CUT_WINDOW, MAX_PIECE_BYTES)
        if found > 0:
            return max(data.rfind(b" ", found - 200, found), found - 200) if marker == b"Error: " else found
    return MAX_PIECE_BYTES
