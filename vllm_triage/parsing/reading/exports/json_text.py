"""Read JSON of any size and layout as it comes, and what Python prints of the same data."""

from __future__ import annotations

import json

from vllm_triage import lazy
from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.exports.rows import STRAY, Row, cell
from vllm_triage.parsing.reading.exports.tree import TreeBuilder
from vllm_triage.parsing.reading.repair import unescape

_LONGEST_TEXT = 256 * 1024
_STRING = r""""[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'"""
_TOKEN = lazy.pattern(
    rf"[\s,\x1e]*(?:(?P<key>\"[^\"\\\n]{{0,200}}\"|'[^'\\\n]{{0,200}}')[ \t]*:\s*)?"
    rf"(?:(?P<text>{_STRING})(?![ \t]*:)"
    r"|(?P<numbers>\[\s*\d{1,3}(?:,\s*\d{1,3}){0,20000}\s*\])|(?P<begin>[\[{])|(?P<end>[\]}])"
    r"|(?P<word>(?:-?\d[\d.eE+-]{0,60}|true|false|null|True|False|None|NaN|-?Infinity)(?=[\s,\]}]))"
    rf"|(?P<odd_key>(?:{_STRING})[ \t]*:))"
)
_UNFINISHED_TEXT = lazy.pattern(r"""[\s,]*(?P<lead>(?:["'][^"'\n]{0,200}["'][ \t]*:\s*)?["'])""")
_NEXT_DOCUMENT = lazy.pattern(r"""[\s,\x1e]*(?:[\]}]|\[?\s*\{\s*["']|\[\s*[\["'\]]|"[\w@.-]+": )""")
_DAMAGED_LINE = lazy.pattern(r"""[\s,]*(?P<line>[^\s,].*)(?=\n[ \t]*["{}\[\]])""")
_LOOKAHEAD = 4096
_MOST_DAMAGED_LINES = 1000


class JsonText:
    """Goes on until something that is no JSON; `rest` is then the text from there."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.rest: str | None = None
        self.work = 0.0
        self._tree = TreeBuilder()
        self._unread = ""
        self._key = ""
        self._damaged_lines = 0

    def skip(self, lines: int) -> None:
        self._unread += "\n" * lines  # What is unread stands above them.

    def read(self, text: str, final: bool) -> list[Row]:
        text = self._unread + text + "\n" * final
        while True:
            text = text[self._read_tokens(text, final) :]
            if self._tree.depth and (damaged := _DAMAGED_LINE.match(text)) and self._may_skip(text, final):
                self.line += damaged[0].count("\n")
                self._tree.rows.append(Row(self.line, {STRAY: damaged["line"]}, {}))
                text = text[damaged.end() :]
                continue
            cut_short = _UNFINISHED_TEXT.match(text)
            is_one_text = bool(cut_short) and text.find("\n", cut_short.end() if cut_short else 0, -1) < 0
            if not (cut_short and is_one_text and (final or len(text) > _LONGEST_TEXT + _LOOKAHEAD)):
                break
            end = len(text) - 1 if final else _cut_point(text, cut_short.end())
            key = self._key
            self._read_tokens(f"{text[:end].rstrip(chr(92))}{cut_short['lead'][-1]}\n", final=True)
            text, self._key = "" if final else cut_short["lead"] + text[end:], key
        self._unread = text
        if final or (len(text) > _LOOKAHEAD and not is_one_text and text[:-_LOOKAHEAD].strip()):
            self._tree.finish()
            self.rest = text.removesuffix("\n") if final else text
        elif not text.strip():
            self.line, self._unread = self.line + text.count("\n"), ""
        rows, self._tree.rows = self._tree.rows, []
        return rows

    def _may_skip(self, text: str, final: bool) -> bool:
        """Reading also stops short of the end of what has come, which is no damage."""
        is_stuck = final or len(text) > _LOOKAHEAD
        self._damaged_lines += is_stuck
        return is_stuck and self._damaged_lines <= _MOST_DAMAGED_LINES

    def _read_tokens(self, text: str, final: bool) -> int:
        tree, position, counted, line_end = self._tree, 0, 0, -1
        # What lies near the end may be only the start of a token.
        last = len(text) if final else len(text) - _LOOKAHEAD
        while position < last and (token := _TOKEN.match(text, position)):
            self.work += prices.JSON_TOKEN
            kind = token.lastgroup or ""
            if not tree.depth and not _NEXT_DOCUMENT.match(text, position):
                break
            if token.end() == len(text) and not final:
                break
            start, position = token.start(kind), token.end()
            if start > line_end:
                self.line += text.count("\n", counted, start)
                counted, line_end = start, text.find("\n", start) % (len(text) + 1)
            key = token["key"]
            key, self._key = key[1:-1] if key else self._key, ""
            if kind == "text":
                tree.put(key, cell(_decoded(token["text"]), self.line), self.line)
            elif kind == "begin":
                tree.begin(key, token["begin"] == "[", self.line)
            elif kind == "end":
                tree.end()
            elif kind == "numbers":
                self.work += (position - start) * prices.CHAR
                tree.put(key, [int(each) for each in token["numbers"][1:-1].split(",")], self.line)
            elif kind == "word":
                tree.put(key, _word(token["word"]), self.line)
            else:
                self._key = token["odd_key"].rstrip(" \t:")[1:-1][:200]
        self.line += text.count("\n", counted, position)
        return position


def _decoded(literal: str) -> str:
    if "\\" not in literal:
        return literal[1:-1]
    try:
        return str(json.loads(literal, strict=False))
    except ValueError:
        return unescape(literal[1:-1])


def _word(word: str) -> int | str | None:
    return int(word) if word.isdecimal() else None if word in ("null", "None") else word


def _cut_point(text: str, start: int) -> int:
    """Where to end one piece of a text that holds a whole log: after a line of it, if there is one."""
    end = start + _LONGEST_TEXT
    while (end := text.rfind("\\n", start, end)) > 0:
        if text[end - 1] != "\\":
            return end + 2
    return start + _LONGEST_TEXT
