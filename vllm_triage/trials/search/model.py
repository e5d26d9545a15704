"""What the search works with: moves, plans of moves, and how a start ended."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from vllm_triage.report import Change


@dataclass(frozen=True)
class Move:
    """Changes that are made together. A `guess` drops an option of the user's without any advice to."""

    changes: tuple[Change, ...]
    origin: Literal["cure", "test", "guess"] = field(default="guess", compare=False)
    cost: str | None = field(default=None, compare=False)
    # It drops an option that is likely there for a good reason.
    is_last_resort: bool = field(default=False, compare=False)
    # Removals that the other changes may do without.
    loose: tuple[Change, ...] = field(default=(), compare=False)
    # Moves that each drop a part of what this one drops.
    finer: tuple[Move, ...] = field(default=(), compare=False)

    @property
    def names(self) -> set[str]:
        return {change.name.replace("--no-", "--", 1) for change in self.changes}

    @property
    def removals(self) -> int:
        """Of whole options; a JSON option that only loses a key is kept."""
        return sum(change.action == "remove" and "." not in change.name for change in self.changes)


# Made in this order, to the command that the search began with.
Plan = tuple[Move, ...]


@dataclass(frozen=True, eq=False)
class Outcome:
    """`failure` is equal for the same failure, and None for a success. A higher `stage` came later."""

    failure: str | None
    stage: int = 0
    advice: tuple[Move, ...] = ()
    is_beyond_options: bool = False

    @property
    def worked(self) -> bool:
        return self.failure is None
