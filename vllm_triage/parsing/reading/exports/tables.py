"""Read CSV and its kin, with any separator. The `csv` module can't be fed in pieces, and limits a cell."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import repeat

from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.exports.rows import STRAY, Row

SEPARATORS = ",;\t|"
_LONGEST_ROW = 1024 * 1024
_QUOTED = r' ?"(?P<quoted>[^"]*(?:""[^"]*)*)'
# A row of nothing but these is a drawn line.
_RULE = "-=+:| ,;\t"


class TableText:
    """`names` are the columns' paths. A row with too many cells has separators in the one at `loose`."""

    def __init__(self, line: int, separator: str, names: Sequence[str] = (), loose: int = -1) -> None:
        self.line = line
        self.rest: str | None = None
        self.work = 0.0
        self._separator, self._names, self._loose = separator, names, loose
        mark = re.escape(separator)
        self._cell = re.compile(rf'(?:{_QUOTED}"|(?P<bare>[^{mark}\n]*?))(?:{mark}|(?P<end>\r?\n))')
        # The usual row: every cell is quoted, and none holds a quote.
        self._quoted_row = re.compile(rf'"([^"]*(?:"{mark}"[^"]*)*)"\r?\n')
        self._unclosed = re.compile(rf'{_QUOTED}(?:"\r?)?\Z')
        self._unread = ""

    def skip(self, lines: int) -> None:
        self.line += lines

    def read(self, text: str, final: bool) -> list[Row]:
        rows, names = [], self._names
        for line, cells in self.split(text, final):
            self.work += len(cells) * prices.TABLE_CELL
            extra = len(cells) - len(names)
            if extra > 0:
                at = self._loose % len(names)
                cells[at : at + extra + 1] = [self._separator.join(cells[at : at + extra + 1])]
            if self._separator == "|":  # Such tables are padded for the eye.
                cells = [each.removeprefix(" ").rstrip(" ") for each in cells]
            if extra < 0:
                rows.append(Row(line, {STRAY: self._separator.join(cells)}, {}))
            else:
                rows.append(Row(line, dict(zip(names, cells)), {}))  # noqa: B905 A keyword slows it.
        return rows

    def split(self, text: str, final: bool) -> list[tuple[int, list[str]]]:
        """The line and cells of each whole row."""
        text = self._unread + text
        if text and not text.endswith("\n") and (final or len(text) - text.rfind("\n") > _LONGEST_ROW):
            text += "\n"
        if '"' not in text:
            *lines, self._unread = text.split("\n")
            self.line += len(lines)
            numbered = enumerate(map(str.rstrip, lines, repeat("\r")), self.line - len(lines))
            return [(line, each.split(self._separator)) for line, each in numbered if each.strip(_RULE)]
        rows, position = [], 0
        while (end := text.find("\n", position) + 1) > 0:
            self.work += prices.ENTRY
            if text.find('"', position, end) < 0:
                cells = text[position:end].rstrip("\r\n").split(self._separator)
            else:
                cells, end = self._quoted_cells(text, position, final or len(text) - position > _LONGEST_ROW)
                if not cells:
                    break
            if text[position:end].rstrip("\r\n").strip(_RULE):
                rows.append((self.line, cells))
            self.line += text.count("\n", position, end)
            position = end
        self._unread = text[position:]
        return rows

    def _quoted_cells(self, text: str, position: int, is_all: bool) -> tuple[list[str], int]:
        """No cells where the row's end has not come yet."""
        if plain := self._quoted_row.match(text, position):
            return plain[1].split(f'"{self._separator}"'), plain.end()
        cells = []
        while match := self._cell.match(text, position):
            self.work += prices.ENTRY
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
