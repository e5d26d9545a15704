"""What the look of a log gives away: a range of releases, a platform, an entry point."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

from vllm_triage.knowledge.tables import search, table


def release_bounds(traces: Iterable[str]) -> list[tuple[str | None, str | None]]:
    text = "\n".join(traces)
    rows = (row for row in table("clues")["releases"] if search(row["pattern"], text, re.MULTILINE))
    return [(row.get("first"), row.get("end")) for row in rows]


def platform(traces: Iterable[str]) -> str | None:
    return _first_clue("platforms", traces)


def entrypoint(traces: Iterable[str]) -> str | None:
    return _first_clue("entrypoints", traces)


def has_unified_memory(values: Mapping[str, Any]) -> bool:
    """Whether the GPU's memory is the machine's RAM."""
    patterns = table("clues")["unified_memory"]
    return any(re.search(pattern, str(values.get(name, ""))) for name, pattern in patterns.items())


def _first_clue(section: str, traces: Iterable[str]) -> str | None:
    text, patterns = "\n".join(traces), table("clues")[section]
    return next((name for name, pattern in patterns.items() if search(pattern, text, re.MULTILINE)), None)
