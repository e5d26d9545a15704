"""Read the package's JSON tables. pathlib and importlib.resources would each slow every start."""

from __future__ import annotations

import contextlib
import json
import os
import zlib
from collections.abc import Callable, Iterable
from typing import Any


def path_beside(module_file: str, name: str) -> str:
    return os.path.join(os.path.dirname(module_file), name)


def read_json(path: str) -> dict[str, Any]:
    with open(path, "rb") as file:
        return dict(json.load(file))


def cached_json(path: str, sources: Iterable[str], build: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """What `build` makes, kept at `path` for as long as the files it was made from stay the same."""
    states = [(each, (status := os.stat(each)).st_mtime_ns, status.st_size) for each in sources]
    stamp = zlib.crc32(repr(states).encode())
    with contextlib.suppress(OSError, ValueError, KeyError):
        kept = read_json(path)
        if kept["stamp"] == stamp:
            return dict(kept["data"])
    data = build()
    with contextlib.suppress(OSError):  # A read-only checkout only starts more slowly.
        scratch = f"{path.removesuffix('.json')}.{os.getpid()}.json"
        with open(scratch, "w", encoding="utf-8") as file:
            file.write(json.dumps({"stamp": stamp, "data": data}))
        os.replace(scratch, path)
    return data
