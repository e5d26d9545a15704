"""Read CSV and its kin, with any separator. The `csv` module can't be fed in pieces, and limits a cell."""

from __future__ import annotations

import re
from collections.abc import Sequence

from vllm_triage import lazy
from vllm_triage.parsing.reading.exports.rows import STRAY, Row

SEPARATORS = ",;\t|"
_LONGEST_ROW = 1024 * 1024
_QUOTED = r' ?"(?P<quoted>[^"]*(?:""[^"]*)*)'
_RULE = lazy.pattern(r"[-=+:| ,;\t]*")


class TableText:
    """`names` are the columns' paths. A row with too many cells has separators in the one at `loose`."""

    def __init__(self, line: int, separator: str, names: Sequence[str] = (), loose: int = -1) -> None:
        self.line = line
        self.rest: str | None = None
        self._separator, self._names, self._loose = separator, names, loose
        mark = re.escape(separator)
        self._cell = re.compile(rf'(?:{_QUOTED}"|(?P<bare>[^{mark}\n]*?))(?:{mark}|(?P<end>\r?\n))')
        self._unclosed = re.compile(rf'{_QUOTED}(?:"\r?)?\Z')
        self._unread = ""

    def read(self, text: str, final: bool) -> list[Row]:
        rows = []
        for line, cells in self.split(text, final):
            extra = len(cells) - len(self._names)
            if extra > 0:
                at = self._loose % len(self._names)
                cells[at : at + extra + 1] = [self._separator.join(cells[at : at + extra + 1])]
            if self._separator == "|":  # Such tables are padded for the eye.
                cells = [each.removeprefix(" ").rstrip(" ") for each in cells]
            if extra < 0:
                rows.append(Row(line, {STRAY: self._separator.join(cells)}, {}))
            else:
                rows.append(Row(line, dict(zip(self._names, cells, strict=False)), {}))
        return rows

    def split(self, text: str, final: bool) -> list[tuple[int, list[str]]]:
        """The line and cells of each whole row."""
        text = self._unread + text
        if text and not text.endswith("\n") and (final or len(text) - text.rfind("\n") > _LONGEST_ROW):
            text += "\n"
        rows, position = [], 0
        while (end := text.find("\n", position) + 1) > 0:
            if text.find('"', position, end) < 0:
                cells = text[position:end].rstrip("\r\n").split(self._separator)
            else:
                cells, end = self._quoted_cells(text, position, final or len(text) - position > _LONGEST_ROW)
                if not cells:
                    break
            if not _RULE.fullmatch(text, position, end - 1 - (text[end - 2 : end] == "\r\n")):
                rows.append((self.line, cells))
            self.line += text.count("\n", position, end)
            position = end
        self._unread = text[position:]
        return rows

    def _quoted_cells(self, text: str, position: int, is_all: bool) -> tuple[list[str], int]:
        """No cells where the row's end has not come yet."""
        cells = []
        while match := self._cell.match(text, position):
            if match["quoted"] is not None:
                cells.append(match["quoted"].replace('""', '"'))
            elif '"' in match["bare"][:2] and not is_all and self._unclosed.match(text, position):
                break
            else:
                cells.append(match["bare"])
            position = match.end()
            if match["end"]:
                return cells, position
        return [], position
