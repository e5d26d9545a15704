"""Build a document from its parts, giving up its rows as it grows so that none is ever held whole."""

from __future__ import annotations

from typing import Any

from vllm_triage.lazy import dataclass
from vllm_triage.parsing.reading.exports.rows import MAX_DEPTH, Fields, Row, flatten, is_identifier, rows_in

# A list or object with more in it than this is no single record.
_MOST_HELD = 200_000
_WEIGHT_OF_VALUE = 20


@dataclass(slots=True)
class _Open:
    """A list or object whose end has not come yet."""

    items: Any
    key: str
    path: str
    line: int
    weight_before: int


class TreeBuilder:
    """Rows gather in `rows`, for the caller to take. Any order of calls is accepted."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self._open: list[_Open] = []
        self._too_deep = self._weight = 0

    @property
    def depth(self) -> int:
        return len(self._open) + self._too_deep

    def begin(self, key: str, is_list: bool, line: int) -> None:
        if len(self._open) >= MAX_DEPTH:
            self._too_deep += 1
            return
        path = ""
        if self._open:
            holder = self._open[-1]
            if isinstance(holder.items, list):
                path = holder.path or "."
            else:
                path = f"{holder.path}.{'*' if is_identifier(key) else key}"
        self._open.append(_Open([] if is_list else {}, key, path, line, self._weight))

    def end(self) -> None:
        if self._too_deep:
            self._too_deep -= 1
        elif self._open:
            ended = self._open.pop()
            self.put(ended.key, ended.items, ended.line)

    def put(self, key: str, value: Any, line: int) -> None:
        self._weight += _WEIGHT_OF_VALUE + (len(value) if isinstance(value, str) else 0)
        if not self._open:
            self.rows += rows_in({key: value} if key else value, line)
            return
        holder = self._open[-1]
        if isinstance(holder.items, list):
            holder.items.append(value)
        else:
            if key in holder.items:  # An excerpt that lost its braces, or a text that comes in pieces.
                self._give_up_rows(everything=True)
            holder.items[key] = value
        if self._weight - holder.weight_before > _MOST_HELD:
            self._give_up_rows(everything=False)

    def finish(self) -> None:
        self._too_deep = 0
        while self._open:
            self.end()

    def _give_up_rows(self, everything: bool) -> None:
        """Turn what has ended into rows, from the outside in. Objects keep their few single fields."""
        around: Fields = {}
        for each in self._open:
            each.weight_before = self._weight
            if isinstance(each.items, list):
                for item in each.items:
                    self.rows += rows_in(item, each.line, each.path or ".", around)
                each.items = []
                continue
            fields: Fields = {}
            lists: list[tuple[str, list[Any]]] = []
            flatten(each.items, each.path, fields, lists)
            if each is self._open[-1] and (everything or len(fields) > _MOST_HELD // 100):
                self.rows += rows_in(each.items, each.line, each.path, around)
                each.items = {}
                continue
            around = around | fields
            for path, items in lists:
                self.rows += [row for item in items for row in rows_in(item, each.line, path, around)]
            if lists:
                each.items = {path[len(each.path) + 1 :]: value for path, value in fields.items()}
