"""Rejoin lines that a terminal wrapped at its width before they were copied."""

from __future__ import annotations

import re

Line = tuple[int, str, str, int]  # number, host, text, kind of traffic

_NARROWEST, _WIDEST = 70, 400
_MOST_UNCUT = 200
_LONGEST_REJOINED = 16_000
_RECORD_START = re.compile(
    r"\(\w[\w =]{0,60}pid=\d|(?:INFO|WARNING|ERROR|DEBUG|CRITICAL)[ :]|\[rank\d|Traceback \(|\s*File \"|```"
)
_WHOLE_FRAME = re.compile(r"\s*File .*, in [\w<>]+$")


class Unwrapper:
    """A width is believed once two records were cut at it, and for as long as none is longer."""

    def __init__(self) -> None:
        self._longest = _NARROWEST - 1
        self._cuts = self._uncut = 0
        self._is_ruled_out = False
        self._held: Line | None = None
        self._after_full_line = False

    def rejoin(self, lines: list[Line], final: bool) -> list[Line]:
        if self._is_ruled_out and not self._held:
            return lines
        rejoined: list[Line] = []
        for line in lines:
            length = len(line[2])
            if length < self._longest - 1 and not self._after_full_line:
                rejoined.append(line)
            else:
                self._take(line, rejoined)
        if final and self._held:
            rejoined.append(self._held)
        return rejoined

    def _take(self, line: Line, rejoined: list[Line]) -> None:
        _, host, text, traffic = line
        held, self._held = self._held, None
        starts_record = bool(traffic or _RECORD_START.match(text))
        continues = self._after_full_line and not starts_record and 0 < len(text) <= self._longest
        self._cuts += continues
        self._uncut += self._after_full_line and not continues
        if starts_record and not traffic and len(text) > self._longest:
            self._longest, self._cuts = len(text), 0
        self._is_ruled_out |= self._longest > _WIDEST or (self._uncut > _MOST_UNCUT and not self._cuts)
        # Copying drops a space that fell in the last column.
        is_full = self._longest - 1 <= len(text) <= self._longest and not (traffic or self._is_ruled_out)
        self._after_full_line = is_full and (continues or starts_record) and not _WHOLE_FRAME.match(text)
        if self._after_full_line and self._cuts >= 2:
            text = text.ljust(self._longest)
        if held and continues and held[1] == host and len(held[2]) < _LONGEST_REJOINED:
            line = (held[0], host, held[2] + text, 0)
        else:
            rejoined += [held] if held else []
            line = (line[0], host, text, traffic)
        if self._after_full_line and self._cuts >= 2:
            self._held = line
        else:
            rejoined.append(line)
