"""What causality concludes, for advice to put into words."""

from __future__ import annotations

from vllm_triage.causality.assessment import Assessment
from vllm_triage.evidence.command_end import CommandEnd
from vllm_triage.lazy import dataclass, field
from vllm_triage.parsing.model import Run
from vllm_triage.report import Ending, Stall, Verdict
from vllm_triage.signatures.matching import Context

# Copies of one failure: from several ranks, logged and then raised, or quoted in prose. The best is first.
Group = list[Assessment]


@dataclass(eq=False, repr=False)
class Incident:
    """The root cause of one incident, what followed from it, and how it ended."""

    verdict: Verdict
    ending: Ending
    # The run that the report is about, and what is known of it.
    run: Run
    context: Context
    phase: str | None
    root: Group = field(default_factory=list)
    decided_by: str | None = None
    is_fatal: bool | None = None
    is_doubtful: bool = False
    # Who holds the others up, where the root is a hang.
    stall: Stall | None = None
    # The work under way, where the last start never became ready and nothing proves a failure.
    unfinished: Group = field(default_factory=list)
    fallout: list[Group] = field(default_factory=list)
    others: list[Group] = field(default_factory=list)
    # The run that started after the one that failed.
    restart: Run | None = None
    # The last earlier run of the same log that came up, where the reported one failed.
    earlier_good: Context | None = None
    # A process table shows its processes running.
    is_seen_alive: bool = False
    # The wrapper's view of its command.
    command_end: CommandEnd | None = None
    # An error that was set aside only because it followed a request to stop.
    after_stop: Group = field(default_factory=list)


def is_death_of_vllm(ending: Ending, is_fatal: bool | None, category: str | None) -> bool:
    """A script may well carry on after some other program of its has failed."""
    return ending == "crashed" and bool(is_fatal) and category != "external"
