"""A named step of reasoning."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

# It reads and writes one worksheet: a `Judgement` for a run, or an `Inquiry` for the whole incident.
Rule = Callable[[Any], None]


def name_of(rule: Callable[..., Any]) -> str:
    """As `decided_by` gives it."""
    return rule.__name__.replace("_", "-")
