"""The worksheet on which the rules judge whether one observation is about one run."""

from __future__ import annotations

from vllm_triage.evidence.model import Observation
from vllm_triage.lazy import dataclass
from vllm_triage.parsing.model import Run

# With this many points it is about the run; with one fewer, likely so; with none, it can't be told.
SURE = 2


@dataclass(eq=False, repr=False)
class Tie:
    """Rules add a point for each thing that agrees, and take one for each that makes it unlikely."""

    observation: Observation
    run: Run
    is_last_run: bool
    # A person put the text together, so the order of its parts says nothing.
    is_pasted: bool
    points: int = 0
    # It is about something else, and not worth a mention.
    is_foreign: bool = False
    # It can't be about this run, but may be about another of the same server.
    is_out_of_time: bool = False

    @property
    def holds(self) -> bool:
        return self.points > 0 and not (self.is_foreign or self.is_out_of_time)
