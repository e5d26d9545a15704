"""Cut text into lines, holding no more than one piece of a line."""

from __future__ import annotations

from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.entries import Entry

# A longer line is read in pieces that share its number.
MAX_PIECE = 1024 * 1024
_CUT_WINDOW = 64 * 1024
_GOOD_CUTS = ("\r", "Traceback (", "\\n", "ERROR ", "INFO ", "Error: ", " ")


class PlainText:
    """Each line is an entry."""

    def __init__(self, line: int = 1) -> None:
        self._line = line
        self._unread = ""
        self.work = 0.0

    def skip(self, lines: int) -> None:
        self._line += lines

    def read(self, text: str, final: bool) -> list[Entry]:
        entries = []
        text = self._unread + text
        while len(text) > MAX_PIECE and text.find("\n", 0, MAX_PIECE) < 0:
            cut = cut_point(text)
            entries.append(Entry(self._line, text[:cut]))
            text = text[cut:]
        lines = text.split("\n")
        self._unread = "" if final and lines[-1] else lines.pop()
        entries += [Entry(number, line.rstrip("\r")) for number, line in enumerate(lines, self._line)]
        self._line += len(lines)
        self.work += len(lines) * prices.ENTRY
        return entries


def cut_point(text: str) -> int:
    """Cut an over-long line where a message starts, so that the message stays whole."""
    for marker in _GOOD_CUTS:
        found = text.rfind(marker, MAX_PIECE - _CUT_WINDOW, MAX_PIECE)
        if found > 0:
            return max(text.rfind(" ", found - 200, found), found - 200) if marker == "Error: " else found
    return MAX_PIECE
