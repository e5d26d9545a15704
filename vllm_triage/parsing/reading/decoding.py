"""Turn a stream's bytes into UTF-8 with LF line ends, the same however it is cut into chunks."""

from __future__ import annotations

import codecs

from vllm_triage.errors import InputError
from vllm_triage.parsing.reading.sniffing import HEAD_BYTES, text_encoding, why_not_text

# A lone CR redraws a progress bar, unless this much of the stream has no LF.
_LINE_END_LOOKAHEAD = 64 * 1024


class Decoder:
    """Raises InputError for what is no text."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._head: bytes | None = b""
        self._encoding = "utf-8"
        self._decoder_state: tuple[bytes, int] | None = None
        self._undecided: bytes | None = b""
        self._cr_ends_lines = False
        self._after_cr = False

    def decode(self, data: bytes, final: bool = False) -> bytes:
        if self._head is not None:
            data = self._head + data
            if len(data) < HEAD_BYTES and not final:
                self._head = data
                return b""
            if reason := why_not_text(data[:HEAD_BYTES]):
                raise InputError(f"{self._label} is {reason}")
            self._head, self._encoding = None, text_encoding(data[:HEAD_BYTES])
            if self._encoding == "utf-8-sig":
                data, self._encoding = data[len(codecs.BOM_UTF8) :], "utf-8"
        if self._encoding != "utf-8":
            data = self._transcode(data, final)
        if b"\0" in data:
            data = data.replace(b"\0", b"")
        return self._end_lines(data, final)

    def _transcode(self, data: bytes, final: bool) -> bytes:
        # Only the state is kept between calls, so that a reader can be copied.
        decoder = codecs.getincrementaldecoder(self._encoding)("replace")
        if self._decoder_state:
            decoder.setstate(self._decoder_state)
        text = decoder.decode(data, final)
        self._decoder_state = decoder.getstate()
        return text.encode(errors="replace")

    def _end_lines(self, data: bytes, final: bool) -> bytes:
        if self._undecided is not None:
            data = self._undecided + data
            # A line feed at the very end is what `echo` and editors add to any text.
            has_lf = 0 <= data.find(b"\n", 0, _LINE_END_LOOKAHEAD) < len(data) - 1
            if not (has_lf or final or len(data) > _LINE_END_LOOKAHEAD):
                self._undecided = data
                return b""
            self._undecided, self._cr_ends_lines = None, not has_lf and b"\r" in data[:_LINE_END_LOOKAHEAD]
        if not self._cr_ends_lines or not data:
            return data
        rest = data[1:] if self._after_cr and data.startswith(b"\n") else data
        self._after_cr = data.endswith(b"\r")
        return rest.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
