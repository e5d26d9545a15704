"""Read records that give each field a line, as `NAME=value`: the journal's `export` and `verbose`."""

from __future__ import annotations

from vllm_triage import lazy
from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.exports.rows import Fields, Row, cell
from vllm_triage.parsing.reading.plain_text import PlainText

_ASSIGNMENT = lazy.pattern(r" {0,4}(?P<name>[A-Z_][A-Z0-9_]{0,63})=")
_HEADING = lazy.pattern(r".{19,60} \[s=")
_MOST_FIELDS = 200
_LONGEST_VALUE = 64 * 1024


class AssignmentText:
    """A record ends at a blank line, at a heading, or where a name comes again."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.rest: str | None = None
        self.work = 0.0
        self._lines = PlainText(line)
        self._fields: Fields = {}
        self._path = self._indent = ""

    def skip(self, lines: int) -> None:
        self._lines.skip(lines)

    def read(self, text: str, final: bool) -> list[Row]:
        rows: list[Row] = []
        for entry in self._lines.read(text, final):
            self.work += prices.YAML_LINE
            line, self.line = entry.text, entry.given
            if assignment := _ASSIGNMENT.match(line):
                self._path, self._indent = f".{assignment['name']}", " " * assignment.end()
                if self._path in self._fields or len(self._fields) > _MOST_FIELDS:
                    self._end_record(rows)
                self._fields[self._path] = cell(line[assignment.end() :], self.line)
            elif (value := self._fields.get(self._path)) is not None and line.startswith(self._indent):
                self._fields[self._path] = cell(f"{value}\n{line[len(self._indent) :]}", value.line)
                if len(value) > _LONGEST_VALUE:
                    self._end_record(rows)
                    self._fields[self._path] = cell("", self.line)
            elif not line or _HEADING.match(line):
                self._end_record(rows)
                self._fields = {".time": line.partition(" [s=")[0]} if line else {}
            elif line != line.upper():  # A message with colour follows its bare name and its length.
                self._fields[".MESSAGE"] = cell(line[max(0, line.find("\x1b", 0, 9)) :], self.line)
        if final:
            self._end_record(rows)
        return rows

    def _end_record(self, rows: list[Row]) -> None:
        if self._fields:
            rows.append(Row(self.line, self._fields, {}))
        self._fields = {}
