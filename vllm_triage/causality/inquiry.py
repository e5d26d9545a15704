"""The worksheet on which the rules judge a whole incident."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from vllm_triage.causality.assessment import Assessment
from vllm_triage.causality.incident import Incident
from vllm_triage.causality.judgement import Judgement, Suspect
from vllm_triage.causality.rule import name_of
from vllm_triage.causality.tie import Tie
from vllm_triage.evidence.model import Observation

if TYPE_CHECKING:
    from vllm_triage.causality.stalls.standstill import Picture


class Inquiry:
    """The rules of `runs` settle `chosen`. The later ones fill in `incident`."""

    def __init__(
        self, by_log: list[list[Judgement]], observations: Sequence[Observation], untied: list[Tie]
    ) -> None:
        self.by_log, self.observations, self.untied = by_log, observations, untied
        # For each log, the run that belongs to the incident.
        self.chosen = [judgements[-1] for judgements in by_log]
        self.root: Suspect | None = None
        # The causes and symptoms that are no fallout of the root.
        self.independent: list[Suspect] = []
        # Those that are known to be its fallout, wherever they stand.
        self.effects: list[Suspect] = []

    @property
    def failed(self) -> list[Judgement]:
        return [each for each in self.chosen if each.has_failed]

    @cached_property
    def causes(self) -> list[Suspect]:
        """The possible roots, best first. Rules reorder this list."""
        found = (each for judgement in self.failed for each in judgement.having("cause"))
        return sorted(found, key=lambda each: each.weight)

    @property
    def symptoms(self) -> list[Suspect]:
        return [each for judgement in self.failed for each in judgement.having("symptom")]

    @cached_property
    def incident(self) -> Incident:
        main = max(self.chosen, key=lambda each: (each.has_failed, each.run.has_vllm_records))
        return Incident("no_failure", "open", main.run, main.context, main.run.phase)

    @property
    def last_run(self) -> Judgement:
        """The last run of the log that the report is about."""
        return next(runs[-1] for runs in self.by_log if any(each.run is self.incident.run for each in runs))

    @cached_property
    def last_parts(self) -> list[Judgement]:
        """The last run of each log."""
        return [judgements[-1] for judgements in self.by_log]

    @cached_property
    def picture(self) -> Picture:
        """Where the last start stands."""
        main = max(self.last_parts, key=lambda each: (each.run.has_vllm_records, each.run.has_opening))
        return self.picture_of(self.last_parts, main)

    def picture_of(self, parts: Sequence[Judgement], main: Judgement) -> Picture:
        from vllm_triage.causality.stalls.standstill import Picture  # A plain crash needs none of it.

        return Picture(parts, main, self.observations)

    def blame(self, suspect: Suspect, rule: Callable[..., Any]) -> None:
        """Make a failure of the log the root."""
        self.root = suspect
        self.incident.run = next(each.run for each in self.failed if suspect in each.suspects)
        died = [each.has_died for each in self.failed]
        self.set_root(suspect.assessment, rule, True if True in died else None if None in died else False)

    def set_root(self, root: Assessment, rule: Callable[..., Any], is_fatal: bool | None) -> None:
        incident = self.incident
        incident.root, incident.context, incident.phase = [root], root.context, root.link.subject.phase
        incident.verdict = (
            "masked" if root.role != "cause" else "diagnosed" if root.link.is_diagnosed else "located"
        )
        incident.decided_by, incident.is_fatal = name_of(rule), is_fatal
