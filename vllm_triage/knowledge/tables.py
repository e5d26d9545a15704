"""Read the tables in `data/`: JSON that a tool generates, and YAML that is written by hand."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from vllm_triage.package_data import cached_json, path_beside, read_json

FOLDER = path_beside(__file__, "data")

# Under these keys, at any depth of a YAML table, stand patterns of which most fit no given log.
_PATTERN_KEYS = ("pattern", "path", "words", "reaches", "frame", "platforms", "entrypoints", "processes")
_LITERALS_KEY = "(literals)"
# For the patterns of the tables read so far, the lower-case texts of which a match holds one.
_literals: dict[str, list[str]] = {}


@cache
def table(name: str) -> dict[str, Any]:
    """A wheel holds every table as JSON, as importing PyYAML would slow each start."""
    stem = os.path.join(FOLDER, name)
    if os.path.exists(f"{stem}.json"):
        data = read_json(f"{stem}.json")
    else:
        source, kept = f"{stem}.yaml", os.path.join(FOLDER, f".cache.{name}.json")
        code = [__file__, path_beside(__file__, "../literals.py")]
        data = cached_json(kept, [source, *code], lambda: compile_table(source))
    _literals.update(data.pop(_LITERALS_KEY, ()))
    return data


def may_match(pattern: str, text: str) -> bool:
    """False where the plain text of a table's pattern is missing, so that it need not even be compiled."""
    literals = _literals.get(pattern)
    return not literals or any(map(_lowered(text).__contains__, literals))


def search(pattern: str, text: str, flags: int = 0) -> re.Match[str] | None:
    """As `re.search`, for a table's pattern."""
    return re.search(pattern, text, flags) if may_match(pattern, text) else None


def compile_table(path: str) -> dict[str, Any]:
    import yaml

    from vllm_triage.literals import required_literals

    with open(path, "rb") as file:
        data = dict(yaml.safe_load(file))
    return data | {_LITERALS_KEY: {each: required_literals(each) for each in _patterns_in(data)}}


def _patterns_in(value: object, is_wanted: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _patterns_in(item, is_wanted or key in _PATTERN_KEYS)
    elif isinstance(value, list):
        for item in value:
            yield from _patterns_in(item, is_wanted)
    elif is_wanted and isinstance(value, str):
        yield value


@lru_cache(maxsize=8)
def _lowered(text: str) -> str:
    return text.lower()
