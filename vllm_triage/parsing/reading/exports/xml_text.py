"""Read XML a tag at a time. A strict parser stops at a log's escape codes, and at a part that is left out."""

from __future__ import annotations

import html
import re

from vllm_triage import lazy
from vllm_triage.lazy import dataclass
from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.exports.rows import MAX_DEPTH, STRAY, Row, cell
from vllm_triage.parsing.reading.exports.tree import TreeBuilder

_MARKUP = lazy.pattern(
    r"<(?:(?P<section>!\[CDATA\[|!--)|[?!][^<>]{0,2000}>"
    r"|(?P<closes>/?)(?P<tag>[A-Za-z_][\w:.-]{0,80})(?P<attributes>(?:\s[^<>]{0,2000}|/)?)>)"
)
_ATTRIBUTE = lazy.pattern(r"""\s([\w:.-]{1,80})\s?=\s?(["'])(.*?)\2""")
_ENTITY = lazy.pattern(r"&(?:#(\d{1,6})|#x([\da-fA-F]{1,5})|\w{2,4});")
_SECTION_ENDS = {"![CDATA[": "]]>", "!--": "-->"}
# An element such as `<field name="message">` stands for the field that it names.
_FIELD_TAGS = ("field", "data", "column", "col", "cell", "attribute", "property", "str", "date")
_NAMING = ("name", "key", "k")
_LONGEST_MARKUP = 2100
_LONGEST_TEXT = 1024 * 1024


@dataclass(slots=True)
class _Element:
    """An open element. It holds others, or text, or nothing as yet."""

    tag: str
    key: str
    attributes: dict[str, str]
    line: int
    holds_text: bool
    holds_others: bool = False


class XmlText:
    """Goes on to the text's end, as an export may have many roots. Tags within a value only mark it up."""

    def __init__(self, line: int) -> None:
        self.line = self._text_line = line
        self.rest: str | None = None
        self.work = 0.0
        self._tree = TreeBuilder()
        self._open: list[_Element] = []
        self._parts: list[str] = []
        self._size = 0
        self._unread = self._section_end = ""

    def skip(self, lines: int) -> None:
        if lines:
            self._unread += "\n"  # What follows is no part of the line that was begun.
            self.line += lines - 1

    def read(self, text: str, final: bool) -> list[Row]:
        text, position = self._unread + text, 0
        end = len(text) if final else _before_any_torn_markup(text)
        while position < end:
            self.work += prices.XML_TOKEN
            take = self._read_section if self._section_end else self._read_markup
            start, position = position, take(text, position, end)
            self.line += text.count("\n", start, position)
        self._unread = text[position:]
        if final:
            self._rescue_text()
            self._close_to(0)
            self.rest = ""
        rows, self._tree.rows = self._tree.rows, []
        return rows

    def _rescue_text(self) -> None:
        """Lines below an export that was cut off belong to no field."""
        first, _, below = "".join(self._parts).partition("\n")
        if below.strip():
            self._parts = [first]
            self._close_to(0)
            self._tree.rows.append(Row(self._text_line + 1, {STRAY: below}, {}))

    def _read_section(self, text: str, start: int, end: int) -> int:
        mark = self._section_end
        found = text.find(mark, start, end)
        if mark == "]]>":
            self._add(text[start : end if found < 0 else found])
        if found < 0:
            return end
        self._section_end = ""
        return found + len(mark)

    def _read_markup(self, text: str, start: int, end: int) -> int:
        markup = _MARKUP.search(text, start, end)
        between = text[start : markup.start() if markup else end]
        # White space with a line's end in it is layout, but for a break within a text.
        if between and not (between.isspace() and "\n" in between and (markup or not self._parts)):
            self._add(self._unescaped(between))
        if not markup:
            return end
        if markup["section"]:
            self._section_end = _SECTION_ENDS[markup["section"]]
        elif markup["closes"]:
            self._close(markup["tag"])
        elif markup["tag"] and not (self._open and self._open[-1].holds_text):
            self._begin(markup["tag"], markup["attributes"], self.line + between.count("\n"))
        return markup.end()

    def _begin(self, tag: str, written: str, line: int) -> None:
        self._close(tag)  # Its end was left out.
        if len(self._open) >= MAX_DEPTH:
            return
        if self._open and not self._open[-1].holds_others:
            self._open[-1].holds_others = True
            self._begin_holder(self._open[-1])
        attributes = {name: self._unescaped(value) for name, _, value in _ATTRIBUTE.findall(written)}
        self.work += prices.XML_TOKEN * (1 + len(attributes))
        key = tag.rpartition(":")[2]
        names = [value for name, value in attributes.items() if name.lower() in _NAMING]
        if names and key.lower() in _FIELD_TAGS:
            self._open.append(_Element(tag, names[0], {}, line, holds_text=True))
        else:
            self._open.append(_Element(tag, key, attributes, line, holds_text=False))
        if written.endswith("/"):
            self._close(tag)

    def _begin_holder(self, element: _Element) -> None:
        self._tree.begin(element.key if self._tree.depth else "", False, element.line)
        for name, value in element.attributes.items():
            self._tree.put(name, cell(value, element.line), element.line)

    def _add(self, text: str) -> None:
        if not self._open or self._open[-1].holds_others:
            if text.strip():
                self._tree.rows.append(Row(self.line, {STRAY: text.strip("\r\n")}, {}))
            return
        self._open[-1].holds_text = True
        self._text_line = self._text_line if self._parts else self.line
        self._parts.append(text)
        self._size += len(text)
        if self._size > _LONGEST_TEXT:  # A whole log in one element is given in pieces.
            whole, is_cut, rest = "".join(self._parts).rpartition("\n")
            self._parts = [whole if is_cut else rest]
            self._put_text(self._open[-1])
            if is_cut:
                self._parts, self._size = [rest], len(rest)
                self._text_line += whole.count("\n") + 1

    def _close(self, tag: str) -> None:
        for depth in reversed(range(len(self._open))):
            if self._open[depth].tag == tag:
                self._close_to(depth)
                return

    def _close_to(self, depth: int) -> None:
        while len(self._open) > depth:
            element = self._open.pop()
            if element.holds_others:
                self._tree.end()
            else:
                self._put_text(element)

    def _put_text(self, element: _Element) -> None:
        text = cell("".join(self._parts), self._text_line if self._parts else element.line)
        self._parts, self._size = [], 0
        if element.attributes:
            self._begin_holder(element)
            self._tree.put("text", text, element.line)
            self._tree.end()
        else:
            self._tree.put(element.key, text, element.line)

    def _unescaped(self, text: str) -> str:
        if "&" not in text:
            return text
        self.work += text.count("&") * prices.ENTITY
        return _ENTITY.sub(_character, text)


def _character(entity: re.Match[str]) -> str:
    """HTML's reading drops the control characters, of which colour codes are made."""
    if entity[1] or entity[2]:
        return chr(int(entity[1]) if entity[1] else int(entity[2], 16))
    return html.unescape(entity[0])


def _before_any_torn_markup(text: str) -> int:
    """After the last tag; or in a long text, before what may open a tag, an entity or a section's end."""
    tail = max(0, len(text) - _LONGEST_MARKUP)
    if (closed := text.rfind(">", tail)) >= 0:
        return closed + 1
    opened = [at for mark in "<&]-" if (at := text.find(mark, tail)) >= 0]
    return min(opened, default=len(text)) if tail else 0
