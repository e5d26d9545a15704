"""Turn an export into entries in the order of writing, with any plain text above and below it."""

from __future__ import annotations

from collections.abc import Iterator

from vllm_triage.parsing.reading.entries import Entry
from vllm_triage.parsing.reading.exports.detection import Export
from vllm_triage.parsing.reading.ordering import Chronology
from vllm_triage.parsing.reading.plain_text import PlainText


class ExportReader:
    """Takes the whole text, from its first character."""

    def __init__(self, export: Export) -> None:
        self._title_chars, self._holder, self._columns = export
        self._chronology = Chronology()
        self._after: PlainText | None = None

    def read(self, text: str, final: bool) -> Iterator[list[Entry]]:
        if self._title_chars:
            yield PlainText().read(text[: self._title_chars], final=True)
            text, self._title_chars = text[self._title_chars :], 0
        if self._after is None:
            entries = [entry for row in self._holder.read(text, final) if (entry := self._columns.entry(row))]
            yield from self._chronology.order(entries, final or self._holder.rest is not None)
            if self._holder.rest is None:
                return
            self._after, text = PlainText(self._holder.line), self._holder.rest
        yield self._after.read(text, final)
