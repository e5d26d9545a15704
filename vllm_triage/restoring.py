"""Rebuild frozen dataclasses from their JSON, checking each value against its annotation."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from vllm_triage.errors import InputError

Restored = TypeVar("Restored")
_hints = cache(get_type_hints)


def restore(kind: type[Restored], data: object, place: str) -> Restored:
    """Fields that this release does not know are passed over, since a later one may add some."""
    if not isinstance(data, Mapping):
        raise InputError(f"{place} must be a JSON object, not {type(data).__name__}")
    values = {}
    for each in fields(cast(Any, kind)):
        if each.name in data:
            values[each.name] = _value(
                _hints(cast(Any, kind))[each.name], data[each.name], f"{place}.{each.name}"
            )
        elif each.default is MISSING:
            raise InputError(f"{place} lacks the field {each.name}")
    return kind(**values)


def _value(kind: Any, value: object, place: str) -> object:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return None if value is None and NoneType in arguments else _value(arguments[0], value, place)
    if is_dataclass(kind):
        return restore(cast(type, kind), value, place)
    if origin is tuple and isinstance(value, list | tuple):
        return tuple(_value(arguments[0], item, f"{place}[{index}]") for index, item in enumerate(value))
    if (
        (value in arguments)
        if origin is Literal
        else (type(value) is kind or (kind, type(value)) == (float, int))
    ):
        return value
    wanted = f"one of {', '.join(arguments)}" if origin is Literal else "a list" if origin else kind.__name__
    raise InputError(f"{place} must be {wanted}, not {repr(value)[:60]}")
