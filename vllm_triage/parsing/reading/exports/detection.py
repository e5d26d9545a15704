"""Find out from the head of a text whether records hold its log, by trying to read it in each way."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Protocol

from vllm_triage import lazy
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.failures.answers import error_answer
from vllm_triage.parsing.reading.exports.assignments import AssignmentText
from vllm_triage.parsing.reading.exports.columns import Columns
from vllm_triage.parsing.reading.exports.json_text import JsonText
from vllm_triage.parsing.reading.exports.rows import STRAY, Row
from vllm_triage.parsing.reading.exports.tables import SEPARATORS, TableText
from vllm_triage.parsing.reading.exports.xml_text import XmlText
from vllm_triage.parsing.reading.exports.yaml_text import YamlText
from vllm_triage.parsing.reading.times import looks_like_time

_MOST_TRIES = 4
_MOST_TITLE_LINES = 12
_FEWEST_AMONG_TEXT = 3
_NEARLY_ALL = 0.95
_JSON_START = lazy.pattern(r"""^[ \t\x1e]*(?:\[\s*[\[{"']|\{\s*["']|"[\w@.-]+": )""", re.MULTILINE)
_YAML_START = lazy.pattern(r"(?:---\r?\n|(?:- )*['\"]?[\w@][\w@./-]*['\"]?:\s|- - )")
_JOURNAL_START = lazy.pattern(r"^(?:__[A-Z_]+=|.{19,60} \[s=\w+;)", re.MULTILINE)
_COLUMN_NAME = lazy.pattern(r"\s*[^\W\d][\w .@/()\[\]#%:+-]{0,80}\s*|\s*[@#][\w .-]{0,60}\s*|\s*")
# Kubernetes' objects and Slurm's accounts have messages and times too, but evidence readers want them whole.
_EVIDENCE = lazy.pattern(r"""^[ \t{\[-]*["']?apiVersion["']?:|\bJobID(?:Raw)?\|""", re.MULTILINE)
_NEARBY_CHARS = 2000


class Holder(Protocol):
    """Reads one kind of document. `rest` is None until it has ended, and then the text after it."""

    line: int
    rest: str | None
    work: float

    def read(self, text: str, final: bool) -> list[Row]: ...

    def skip(self, lines: int) -> None: ...


class Export(NamedTuple):
    """A document that begins at `start` of the text, and how to read its rows."""

    start: int
    holder: Holder
    columns: Columns


class Unreadable(NamedTuple):
    """A text that is all data, with no log in it. `reason` completes "the input is …"."""

    reason: str


def find_export(head: str) -> Export | Unreadable | None:
    if error_answer(head.lstrip()):
        return None
    unreadable = None
    for kind, start, make in _candidates(head):
        holder = make()
        rows = holder.read(head[start:], final=True)
        # The head may be cut off after a comma.
        is_all = not head[:start].strip() and (holder.rest or "").strip() in ("", ",")
        if _EVIDENCE.search(head, max(0, start - _NEARBY_CHARS), start + _NEARBY_CHARS):
            continue
        columns = Columns(rows)
        if kind == "JSON" and _is_line_by_line(rows, columns, head[start:]):
            return None
        if columns.messages and _is_log(kind, columns, rows, is_all):
            return Export(start, make(), columns)
        # A table below other text, or drawn in a box, is some program's output.
        is_all = is_all or (kind == "a table" and head.count("\n", 0, start) == 1 and head[0] != "|")
        if is_all and not unreadable and (names := _field_names(rows, kind)):
            unreadable = Unreadable(f"{kind} in which no field holds a log's lines (it has {names})")
    return unreadable


def find_xml_export(head: str) -> Export | None:
    """Other XML, such as a test report, may have a failure in any element, so it stays plain text."""
    rows = XmlText(1).read(head, final=True)
    columns = Columns(rows)
    records = sum(bool(columns.times) and columns.times[0] in row.fields for row in rows)
    return Export(0, XmlText(1), columns) if records > 1 and columns.messages else None


def _is_log(kind: str, columns: Columns, rows: list[Row], is_all: bool) -> bool:
    if kind in ("a table", "a journal"):
        return bool(columns.times or columns.marks)
    if ".cells.outputs.text" in columns.messages:
        return True
    if is_all:
        return bool(columns.marks or columns.times or (kind == "JSON" and columns.lines > 1))
    return columns.lines >= _FEWEST_AMONG_TEXT and bool(columns.marks and (columns.times or kind == "JSON"))


def _is_line_by_line(rows: list[Row], columns: Columns, text: str) -> bool:
    """JSON lines are left to the line reader, which lets plain lines stand among them."""
    first, is_whole, _ = text.partition("\n")
    is_object = first.lstrip(" \t\x1e").startswith("{") and first.rstrip().endswith("}")
    if not (is_whole and is_object and rows):
        return False
    return sum(row.line == rows[0].line and bool(columns.entry(row)) for row in rows) == 1


def _field_names(rows: list[Row], kind: str) -> str:
    names = list(dict.fromkeys(path.rpartition(".")[2][:30] for row in rows for path in row.fields))
    if kind == "YAML" and len(rows) < _FEWEST_AMONG_TEXT:  # `ValueError: odd` is YAML too.
        return ""
    names = [name for name in names if name] or ["no fields"]
    return ", ".join(names[:8]) + (", …" if len(names) > 8 else "")


def _candidates(head: str) -> Iterator[tuple[str, int, Callable[[], Holder]]]:
    starts = [0, *(each.end() for each in islice(re.finditer("\n", head), _MOST_TITLE_LINES))]
    for line, start in enumerate(starts, 1):
        if table := _table_at(head, start, line):
            yield "a table", *table
            break
    after = 0
    for _ in range(_MOST_TRIES):
        if not (found := _JSON_START.search(head, after)):
            break
        yield "JSON", found.start(), partial(JsonText, head.count("\n", 0, found.start()) + 1)
        gap = re.compile(r"\n[^\s\"'{}\[\]]").search(head, found.end())
        after = gap.end() if gap else len(head)
    if found := _JOURNAL_START.search(head, 0, starts[-1] + _NEARBY_CHARS):
        yield "a journal", found.start(), partial(AssignmentText, head.count("\n", 0, found.start()) + 1)
    yaml_starts = (each for each in enumerate(starts, 1) if _YAML_START.match(head, each[1]))
    for line, start in islice(yaml_starts, 2):
        yield "YAML", start, partial(YamlText, line)


def _table_at(head: str, start: int, line: int) -> tuple[int, Callable[[], Holder]] | None:
    """Where the rows begin and how to read them, if a header or a first row stands at `start`."""
    end = head.find("\n", start) + 1 or len(head)
    first = head[start:end]
    for separator in sorted(SEPARATORS, key=first.count, reverse=True):
        header = next((cells for _, cells in TableText(line, separator).split(first, True)), [])
        has_header = all(map(_COLUMN_NAME.fullmatch, header)) and not any(map(looks_like_time, header))
        if has_header and len(header) == 1:
            has_header = bool(Columns([Row(0, {f".{header[0]}": "x"}, {})]).messages) and " " not in header[0]
        if not header or not (has_header or (len(header) > 1 and any(map(looks_like_time, header)))):
            continue
        # Without a header only tabs or quoting tell a table from a log with a time before each line.
        if not has_header and separator != "\t" and f'{separator}"' not in first:
            continue
        names = [f".{name.strip()}" if has_header else "" for name in header]
        names = [name if name[1:] and names.count(name) == 1 else f".#{at}" for at, name in enumerate(names)]
        body, make = (end, partial(TableText, line + 1)) if has_header else (start, partial(TableText, line))
        sample = [cells for _, cells in make(separator).split(head[body:], final=False)]
        whole = [
            Row(0, dict(zip(names, cells, strict=True)), {}) for cells in sample if len(cells) == len(names)
        ]
        columns = Columns(whole)
        loose = names.index(columns.messages[0]) if columns.messages else -1
        rows = make(separator, names, loose).read(head[body:], final=False)
        is_bare_header = has_header and len(names) > 1 and not start and not head[end:].strip()
        if is_bare_header and Columns([Row(0, dict.fromkeys(names, "x"), {})]).messages:
            return 0, partial(TableText, line, separator, names)  # Read as a row, it has the names to tell.
        if _is_regular(rows, len(whole), columns, 0.5 if has_header else _NEARLY_ALL):
            return body, partial(make, separator, names, loose)
    return None


def _is_regular(rows: list[Row], whole: int, columns: Columns, timed_share: float) -> bool:
    """Prose has commas too, so nearly every row must have the header's length, or a time in its place."""
    if columns.times and columns.messages:
        timed = sum(STRAY not in row.fields and looks_like_time(row.fields[columns.times[0]]) for row in rows)
        return timed > timed_share * len(rows)
    return whole >= max(_FEWEST_AMONG_TEXT, _NEARLY_ALL * len(rows))
