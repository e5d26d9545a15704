"""Flatten nested data into rows, so that JSON, YAML and tables are all looked at in one way."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from vllm_triage import lazy
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing.reading.times import looks_like_time

Fields = dict[str, Any]  # By path, such as `.hits.hits._source.message`. Lists add nothing to a path.

MAX_DEPTH = 40
# The path of a line that is no part of its document, or is damaged. It is read as a line of the log.
STRAY = ".*.line"
_LONGEST_TUPLE = 100
_PAIR_NAMES = ("field", "key", "name", "Field", "Key", "Name")
_IDENTIFIER = lazy.pattern(r"\d{4}|^\d+$")


class Cell(str):
    """A text of a document, with the line on which it begins."""

    __slots__ = ("line",)
    line: int


def cell(text: str, line: int) -> Cell:
    made = Cell(text)
    made.line = line
    return made


class Row(NamedTuple):
    """One item of a list, or one whole document. `around` has the fields of what holds it."""

    line: int
    fields: Fields
    around: Fields


def rows_in(value: Any, line: int, path: str = "", around: Fields | None = None) -> Iterator[Row]:
    around = around or {}
    if isinstance(value, list):
        named = _as_pairs(value) or (_as_tuple(value) if path else None)
        if named is None:
            for item in value:
                yield from _item_rows(item, line, path, around)
            return
        value = named
    if isinstance(value, str):
        yield Row(line, {path: value}, around)
    elif isinstance(value, dict):
        fields: Fields = {}
        lists: list[tuple[str, list[Any]]] = []
        flatten(value, path, fields, lists)
        yield Row(line, fields, around)
        inner = around | fields if lists else around
        for name, items in lists:
            for item in items:
                yield from _item_rows(item, line, name, inner)


def _item_rows(item: Any, line: int, path: str, around: Fields) -> Iterator[Row]:
    return rows_in(item, line, path or ".", around) if path.count(".") < MAX_DEPTH else iter(())


def flatten(value: dict[str, Any], path: str, fields: Fields, lists: list[tuple[str, list[Any]]]) -> None:
    """Put the single values into `fields`, and what repeats into `lists`."""
    for key, item in value.items():
        name = f"{path}.{key}"
        if isinstance(item, str):  # As nearly all are.
            fields[name] = item
            continue
        if isinstance(item, list):
            item = _as_one_value(item)
        if isinstance(item, dict):
            if is_identifier(key):
                lists.append((f"{path}.*", [item]))
            elif name.count(".") < MAX_DEPTH:
                flatten(item, name, fields, lists)
        elif isinstance(item, list):
            lists.append((name, item))
        elif item is not None:
            fields[name] = item


def is_identifier(key: str) -> bool:
    """Whether an object's key names one of many records, and no field."""
    return bool(_IDENTIFIER.search(key))


def _as_one_value(items: list[Any]) -> Any:
    if not items:
        return None
    if all(type(each) is int and 0 <= each < 256 for each in items):
        return bytes(items).decode(errors="replace")
    if len(items) == 1 and not isinstance(items[0], dict | list):
        return items[0]
    return _as_pairs(items) or items


def _as_pairs(items: list[Any]) -> dict[str, Any] | None:
    """Fields that are written as a list of names with values."""
    named = {}
    for item in items:
        if not isinstance(item, dict) or len(item) != 2 or not ("value" in item or "Value" in item):
            return None
        name = next((item[key] for key in _PAIR_NAMES if key in item), None)
        if not isinstance(name, str):
            return None
        named[name] = item.get("value", item.get("Value"))
    return named or None


def _as_tuple(items: list[Any]) -> dict[str, Any] | None:
    """A short list of a time and other things is one record, whose fields have only their places."""
    if not 1 < len(items) <= _LONGEST_TUPLE:
        return None
    times = sum(not isinstance(each, dict | list) and looks_like_time(str(each)) for each in items)
    if not 0 < times <= min(len(items) - 1, 4):
        return None
    return {f"#{index}": each for index, each in enumerate(items)}
