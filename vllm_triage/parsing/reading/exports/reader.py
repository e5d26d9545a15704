"""Turn an export into entries in the order of writing, with any plain text above and below it."""

from __future__ import annotations

from collections.abc import Iterator

from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.entries import Entry
from vllm_triage.parsing.reading.exports.detection import Export
from vllm_triage.parsing.reading.ordering import Chronology
from vllm_triage.parsing.reading.plain_text import PlainText


class ExportReader:
    """Takes the whole text, from its first character."""

    def __init__(self, export: Export) -> None:
        self._title_chars, self._holder, self._columns = export
        self._title, self._chronology = PlainText(), Chronology()
        self._after: PlainText | None = None
        self._rows = 0

    @property
    def work(self) -> float:
        stages = (self._holder, self._chronology, self._after)
        return self._rows * prices.ROW + sum(each.work for each in stages if each)

    def skip(self, lines: int) -> None:
        (self._after or self._holder).skip(lines)

    def read(self, text: str, final: bool) -> Iterator[list[Entry]]:
        if self._title_chars:
            title, text = text[: self._title_chars], text[self._title_chars :]
            self._title_chars -= len(title)
            yield self._title.read(title, final=not self._title_chars)
        if self._after is None:
            rows = self._holder.read(text, final)
            self._rows += len(rows)
            entries = [entry for row in rows if (entry := self._columns.entry(row))]
            yield from self._chronology.order(entries, final or self._holder.rest is not None)
            if self._holder.rest is None:
                return
            self._after, text = PlainText(self._holder.line), self._holder.rest
        yield self._after.read(text, final)
