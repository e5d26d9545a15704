"""Decide from the head of a text how all of it is to be read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Protocol

from vllm_triage import lazy
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.direction import is_newest_first
from vllm_triage.parsing.reading.entries import Entry
from vllm_triage.parsing.reading.envelopes import Envelopes
from vllm_triage.parsing.reading.plain_text import PlainText
from vllm_triage.parsing.reading.times import seconds_of
from vllm_triage.parsing.reading.wrapping import Rejoiner, find_wraps

if TYPE_CHECKING:
    from vllm_triage.parsing.reading.exports.html_text import HtmlText

SURVEYED_BYTES = 128 * 1024
_MOST_LINES, _MOST_LINES_OF_EXPORT = 3000, 5000
_MOST_LINES_FOR_ORDER = 600
# Quick looks, which spare a plain log the loading of all that reads exports.
_MAY_HOLD_JSON = lazy.pattern(r"""\n[ \t\x1e]*(?:\[\s*[\[{"']|\{\s*["']|"[\w@.-]+": )""")
_MAY_OPEN_TABLE_OR_YAML = lazy.pattern(
    r"""(?:.*\n){0,12}?(?:(?:"[^"\n]{0,80}"|[\w .@/()#%:+-]{0,80})[,;\t|]"""
    r"""|---|__[A-Z]|.{19,60} \[s=|- \S+(?::| )|"?[\w@]+"?:?\r?\n)"""
)
_MAY_HOLD_BODY = lazy.pattern(r'\{(?:\x1b\[[\d;]*m|\s)*\n(?:\x1b\[[\d;]*m|[ \t])*"(?:error|object|detail)"')
_XML_START = lazy.pattern(r"\s*<(?:(\?xml)|[A-Za-z][\w:.-]{0,80}(?:\s+[\w:]+=[^<>]{1,2000})?>)")
_PAGE_START = lazy.pattern(r"(?i)\s*<(?:!doctype html|html|head|body|meta|pre|p|div|span|table|code)[\s>]")


class Source(Protocol):
    """Gives a text's entries in the order in which they were written."""

    @property
    def work(self) -> float: ...

    def read(self, text: str, final: bool) -> Iterator[list[Entry]]: ...

    def skip(self, lines: int) -> None:
        """Count the line feeds of whole records that are left out."""


class _Joiner(Protocol):
    def rejoin(self, entries: list[Entry], final: bool) -> list[Entry]: ...


class Plan(NamedTuple):
    """Without a `source` each line is an entry as it stands. `unreadable` completes "the input is …"."""

    source: Source | None
    envelopes: Envelopes
    unreadable: str | None = None


class _Lines:
    """Lines that must be rejoined or put in order first."""

    def __init__(
        self, text: PlainText | HtmlText, joiners: Sequence[_Joiner], stamps: Envelopes | None
    ) -> None:
        from vllm_triage.parsing.reading.ordering import Chronology

        self._text, self._joiners, self._stamps = text, joiners, stamps
        self._chronology = Chronology()
        self._work = 0.0

    @property
    def work(self) -> float:
        return (
            self._work + self._text.work + self._chronology.work + (self._stamps.work if self._stamps else 0)
        )

    def skip(self, lines: int) -> None:
        self._text.skip(lines)

    def read(self, text: str, final: bool) -> Iterator[list[Entry]]:
        entries = self._text.read(text, final)
        for joiner in self._joiners:
            self._work += len(entries) * prices.REJOINED
            entries = joiner.rejoin(entries, final)
        if not self._stamps:
            return iter([entries])
        if not self._stamps.are_absent([each.text for each in entries]):
            look = self._stamps.stamp_alone if self._chronology.is_decided else self._stamps.stamp_and_text
            entries = [_for_ordering(each, *look(each.text)) for each in entries]
        return self._chronology.order(entries, final)


def _for_ordering(entry: Entry, stamp: str, inner: str) -> Entry:
    if inner is entry.text:
        return entry
    return Entry(entry.given, entry.text, "", stamp, "", False, entry.is_doubtful, inner[:600])


def survey(head: str, is_whole: bool) -> Plan:
    unreadable = None
    if (opening := _XML_START.match(head)) and not _PAGE_START.match(head):
        from vllm_triage.parsing.reading.exports.detection import find_xml_export
        from vllm_triage.parsing.reading.exports.reader import ExportReader

        if export := find_xml_export(head):
            return Plan(ExportReader(export), Envelopes())
        unreadable = "XML in which no records hold a log's lines and their times" if opening[1] else None
    if _is_page(head):
        from vllm_triage.parsing.reading.exports.html_text import HtmlText

        sample = [each.text for each in HtmlText().read(head, final=True)[:_MOST_LINES]]
        return Plan(_Lines(HtmlText(), (), Envelopes(sample)), Envelopes(sample))
    lines = [line.rstrip("\r") for line in head.split("\n", _MOST_LINES)]
    lines = lines if is_whole and lines[-1] and len(lines) <= _MOST_LINES else lines[:-1]
    if _MAY_HOLD_JSON.search(f"\n{head}") or _MAY_OPEN_TABLE_OR_YAML.match(head):
        from vllm_triage.parsing.reading.exports.detection import Export, find_export
        from vllm_triage.parsing.reading.exports.reader import ExportReader

        found = find_export(_first_lines(head, _MOST_LINES_OF_EXPORT))
        if isinstance(found, Export):
            return Plan(ExportReader(found), Envelopes())
        unreadable = found.reason if found else unreadable
    if wraps := find_wraps(lines):
        lines = [each.text for each in Rejoiner(wraps).rejoin(PlainText().read("\n".join(lines), True), True)]
    stamps = Envelopes(lines)
    is_backward = _is_backward(lines[:_MOST_LINES_FOR_ORDER], stamps)
    joiners: list[_Joiner] = [Rejoiner(wraps)] if wraps else []
    if _has_spread_body(head):
        from vllm_triage.parsing.reading.bodies import BodyJoiner

        joiners.append(BodyJoiner())
    if not (joiners or is_backward):
        return Plan(None, stamps.afresh(), unreadable)
    source = _Lines(PlainText(), joiners, stamps if is_backward else None)
    return Plan(source, stamps.afresh(), unreadable)


def _has_spread_body(head: str) -> bool:
    return ("{\n" in head or "{\r" in head or "{\x1b" in head) and bool(_MAY_HOLD_BODY.search(head))


def _first_lines(text: str, count: int) -> str:
    *lines, rest = text.split("\n", count)
    return text.removesuffix(rest) if len(lines) == count else text


def _is_backward(lines: list[str], envelopes: Envelopes) -> bool:
    looks = [envelopes.stamp_and_text(line) for line in lines]
    times = [time for stamp, _ in looks if stamp and (time := seconds_of(stamp)) is not None]
    return is_newest_first(times, [text for _, text in looks])


def _is_page(head: str) -> bool:
    """Markdown has tags too, but its lines end in line feeds, and its code is fenced."""
    if "<" not in head or "\n```" in head:
        return False
    return bool(_PAGE_START.match(head)) or head.count("<br") > max(2, head.count("\n") / 2)
