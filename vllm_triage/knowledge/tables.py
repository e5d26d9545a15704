"""Read the tables in `data/`: JSON that a tool generates, and YAML that is written by hand."""

from __future__ import annotations

import os
from functools import cache
from typing import Any

from vllm_triage.package_data import cached_json, path_beside, read_json

FOLDER = path_beside(__file__, "data")


@cache
def table(name: str) -> dict[str, Any]:
    """A wheel holds every table as JSON, as importing PyYAML would slow each start."""
    stem = os.path.join(FOLDER, name)
    if os.path.exists(f"{stem}.json"):
        return read_json(f"{stem}.json")
    source = f"{stem}.yaml"
    return cached_json(os.path.join(FOLDER, f".cache.{name}.json"), [source], lambda: read_source(source))


def read_source(path: str) -> dict[str, Any]:
    import yaml

    with open(path, "rb") as file:
        return dict(yaml.safe_load(file))
