"""A named step of reasoning."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

# It reads and writes one worksheet: a `Tie`, a `Judgement` of a run, or the `Inquiry` into an incident.
Rule = Callable[[Any], None]


def name_of(rule: Callable[..., Any]) -> str:
    """As `decided_by` gives it."""
    return rule.__name__.replace("_", "-")
