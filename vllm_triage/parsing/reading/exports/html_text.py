"""Get the lines that a browser would show of a saved page or a mail."""

from __future__ import annotations

import html
import re
from functools import lru_cache

from vllm_triage import lazy
from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.entries import Entry

_BLOCKS = "p|div|tr|li|pre|h[1-6]|table|ul|ol|body|section|details|summary|blockquote"
_INLINE = "span|a|b|i|u|em|strong|code|font|mark|time|tt|wbr|img|td|th|tbody|thead|html|head|meta|link|o:p"
# Only the tags that HTML has: a log that was not escaped holds `<module>` and `<class 'int'>`.
_MARKUP = lazy.pattern(
    r"<(?:(?P<hidden>script|style|title)\b[^<>]{0,2000}>|(?P<comment>!--)|(?P<br>br ?/?>)"
    rf"|(?P<block>/?(?:{_BLOCKS}))(?:\s[^<>]{{0,2000}})?>|(?P<cell>/t[dh]>)"
    rf"|(?:/?(?:{_INLINE})|!doctype)(?:\s[^<>]{{0,2000}})?/?>)|(?P<newline>\r?\n)",
    re.IGNORECASE,
)
# Lines with no markup but the break at their end, which are split at once.
_PLAIN_LINES = lazy.pattern(r"[^<\n]{0,2000}(?P<br><br ?/?>)(?:[^<\n]{0,2000}(?P=br)){1,1000}")
_ENTITY = lazy.pattern(r"&#?\w{1,32};")
_LONGEST_MARKUP = 2100
_LONGEST_LINE = 1024 * 1024


class HtmlText:
    """Line ends count as in `<pre>`, but for those that only follow a tag which ends a line."""

    def __init__(self) -> None:
        self._line = self._first_line = 1
        self._unread = self._hidden_until = ""
        self._parts: list[str] = []
        self._size = 0
        self._after_tag = True
        self.work = 0.0

    def skip(self, lines: int) -> None:
        self._unread += "<!--" + "\n" * lines + "-->"  # What is unread stands above them.

    def read(self, text: str, final: bool) -> list[Entry]:
        text, position = self._unread + text, 0
        entries: list[Entry] = []
        last = len(text) if final else len(text) - _LONGEST_MARKUP
        while position < last:
            self.work += prices.TAG
            if self._hidden_until:
                found = text.find(self._hidden_until, position)
                end = last if found < 0 else found + len(self._hidden_until)
                self._hidden_until = self._hidden_until if found < 0 else ""
                self._line += text.count("\n", position, end)
            elif (markup := _MARKUP.search(text, position)) and markup.start() < last:
                self._add(text[position : markup.start()], entries)
                self._take(markup, entries)
                end = markup.end()
                if markup["br"] and (lines := _PLAIN_LINES.match(text, end)):
                    end = self._take_plain_lines(lines, entries)
            else:
                end = last
                self._add(text[position:end], entries)
            position = end
        self._unread = text[position:]
        self.work += len(entries) * prices.ENTRY + text.count("&", 0, position) * prices.ENTITY
        if final and self._parts:
            self._end_line(entries)
        return entries

    def _add(self, text: str, entries: list[Entry]) -> None:
        if text:
            self._first_line = self._first_line if self._parts else self._line
            self._parts.append(text)
            self._size += len(text)
            if self._size > _LONGEST_LINE:
                self._end_line(entries)

    def _take(self, markup: re.Match[str], entries: list[Entry]) -> None:
        kind = markup.lastgroup
        if kind in ("hidden", "comment"):
            self._hidden_until = "-->" if kind == "comment" else f"</{markup['hidden']}>"
        elif kind == "cell":
            self._add(" ", entries)
        elif kind:
            is_layout = kind == "block" or (kind == "newline" and self._after_tag)
            if is_layout and not "".join(self._parts).strip():
                self._parts = []
            else:
                self._end_line(entries)
            self._after_tag = kind != "newline"
        self._line += markup[0].count("\n")

    def _take_plain_lines(self, lines: re.Match[str], entries: list[Entry]) -> int:
        texts = lines[0].split(lines["br"])[:-1]
        made = {each: Entry(self._line, _shown(each)) for each in set(texts)}
        entries += map(made.__getitem__, texts)
        return lines.end()

    def _end_line(self, entries: list[Entry]) -> None:
        entries.append(Entry(self._first_line if self._parts else self._line, _shown("".join(self._parts))))
        self._parts, self._size = [], 0


_unescaped = lru_cache(maxsize=256)(html.unescape)


def _shown(text: str) -> str:
    if "&" in text:
        text = _ENTITY.sub(lambda entity: _unescaped(entity[0]), text)
    return text.replace("\xa0", " ")
