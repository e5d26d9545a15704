"""Read what one line shows of vLLM's progress, by the table `progress.yaml`."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple
from vllm_triage.literal_index import LiteralIndex, by_literal

_LONGEST_SEARCH = 600
_BAR_LITERALS = ("%|", "% Completed |")
_BAR = (
    r"(?P<percent>\d{1,3})%(?:\|[^|]{0,400}\|| Completed \|) *"
    r"(?P<done>[\d.]+[A-Za-z]{0,3}/[\d.]+[A-Za-z]{0,3})"
    r"(?: \[(?P<elapsed>\d{1,4}(?::\d\d){1,2}))?"
)


class Bar(NamedTuple):
    """A tqdm progress bar. `done` is like `3/51`."""

    label: str
    done: str
    is_full: bool
    elapsed_seconds: int

    @property
    def seconds_each(self) -> int:
        """How long one count has taken; 0 before the first, and for a bar of bytes."""
        count = self.done.partition("/")[0]
        return self.elapsed_seconds // int(count) if count.isdigit() and int(count) else 0


class Step(NamedTuple):
    """A line of progress, and the work that follows it."""

    work: str | None
    phase: str | None
    bar: Bar | None


def needed_literals() -> list[str]:
    """A line without any of these is no step."""
    return [*_BAR_LITERALS, *(row["needs"] for row in table("progress")["steps"])]


@cache
def _index() -> LiteralIndex[int]:
    return LiteralIndex(by_literal((text, place) for place, text in enumerate(needed_literals())))


def read_step(text: str) -> Step | None:
    start = text[:_LONGEST_SEARCH]
    places = _index().present(start)
    if not places:
        return None
    rows: list[dict[str, Any]] = table("progress")["steps"]
    candidates = (rows[place - len(_BAR_LITERALS)] for place in sorted(places) if place >= len(_BAR_LITERALS))
    row = next((row for row in candidates if row["needs"] in start and re.search(row["pattern"], start)), {})
    bar = _last_bar(text) if any(map(start.__contains__, _BAR_LITERALS)) else None
    return Step(row.get("work"), row.get("phase"), bar) if row or bar else None


def _last_bar(text: str) -> Bar | None:
    """Where carriage returns were lost, a line holds all the states of its bar."""
    found = list(re.finditer(_BAR, text[-_LONGEST_SEARCH:]))
    if not found:
        return None
    bar, seconds = found[-1], 0
    for part in (bar["elapsed"] or "0").split(":"):
        seconds = seconds * 60 + int(part)
    label = text[:_LONGEST_SEARCH].partition("%")[0].rstrip(" 0123456789")
    return Bar(label, bar["done"], bar["percent"] == "100", seconds)
