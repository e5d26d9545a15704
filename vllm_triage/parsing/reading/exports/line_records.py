"""Records that take one line each, among lines that may be plain: JSON lines and logfmt."""

from __future__ import annotations

import json
from collections.abc import Sequence

from vllm_triage import lazy
from vllm_triage.parsing import prices
from vllm_triage.parsing.reading.entries import Entry
from vllm_triage.parsing.reading.exports.columns import Columns
from vllm_triage.parsing.reading.exports.rows import Row, rows_in
from vllm_triage.parsing.reading.repair import unescape
from vllm_triage.recent import Recent

_JSON_START = lazy.pattern(
    r'(?P<prefix>\([\w =]+ pid=\d+\) )?(?:[\w.-]+\t|data: )?[\s\x1e]*[,\[]?\s*(?=\{\s*")'
)
_PAIR = lazy.pattern(r'([\w.@-]+)=(?:"([^"\\]*(?:\\.[^"\\]*)*)"|(\S*))(?: +|$)')
# A record this short has no room for a time, so it may well come again.
_LONGEST_WITHOUT_TIME = 45
_DECODER = json.JSONDecoder(strict=False)


class LineRecords:
    """`sample` are the first lines of the log, without their envelopes."""

    def __init__(self, sample: Sequence[str] = ()) -> None:
        self._columns = Columns([row for line in sample for row in _json_rows(line)[1]])
        self._known: Recent[list[Entry]] = Recent()
        self.keeps_line_ends = self._columns.keeps_line_ends
        pairs = Columns([row for line in sample for row in _logfmt_rows(line)])
        # Many lines look like logfmt, so it is only read where it plainly holds a log.
        self._logfmt_columns = (
            pairs if pairs.times and (pairs.marks or 2 * pairs.lines > len(sample) > 2) else None
        )

    def read(self, line: str) -> tuple[list[Entry], float]:
        """The entries, and the work that they took. There are none where the line is no record of a log."""
        is_short = len(line) <= _LONGEST_WITHOUT_TIME
        if is_short and (known := self._known.get(line)):
            return known, prices.ENTRY
        prefix, rows = _json_rows(line)
        columns = self._columns
        if not rows and self._logfmt_columns:
            rows, columns = _logfmt_rows(line), self._logfmt_columns
        entries = [entry for row in rows if (entry := columns.entry(row))]
        if prefix:
            entries = [
                each._replace(text=prefix + each.text.replace("\n", f"\n{prefix}")) for each in entries
            ]
        if is_short:
            self._known.keep(line, entries)
        fields = sum([len(row.fields) for row in rows])
        return entries, (1 + len(rows)) * prices.ROW + fields * prices.FIELD + line.count(
            "{"
        ) * prices.JSON_TOKEN


def _json_rows(line: str) -> tuple[str, list[Row]]:
    start = _JSON_START.match(line)
    if not start:
        return "", []
    try:
        record, end = _DECODER.raw_decode(line, start.end())
        rest = line[end:].strip(", ]\r")
        records = [record, *_DECODER.decode(f"[{rest}]")] if rest else [record]
        return start["prefix"] or "", [row for each in records for row in rows_in(each, 0)]
    except (ValueError, RecursionError):
        return "", []


def _logfmt_rows(line: str) -> list[Row]:
    fields, position = {}, 0
    while pair := _PAIR.match(line, position):
        fields[f".{pair[1]}"] = pair[3] if pair[2] is None else unescape(pair[2])
        position = pair.end()
    return [Row(0, fields, {})] if len(fields) > 1 and position == len(line) else []
