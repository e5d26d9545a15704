"""The worksheet on which the rules judge one run."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import wraps
from typing import Literal

from vllm_triage.causality.assessment import Assessment, assess
from vllm_triage.causality.phases import with_true_phases
from vllm_triage.causality.tie import Tie
from vllm_triage.evidence.model import Observation
from vllm_triage.lazy import dataclass, field
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.failures.model import Failure
from vllm_triage.parsing.model import Run
from vllm_triage.signatures.matching import Context

# A cause may be the root. A symptom shows that something failed, but not what.
Status = Literal["cause", "symptom", "survived", "noise"]


class Weight(IntEnum):
    """How good a witness a failure is; the lower the better."""

    FIRST_HAND = 0
    LONE_LINE = 1
    DOUBTFUL = 2
    HEARSAY = 3
    MERE_RECORD = 4


@dataclass(eq=False, repr=False)
class Suspect:
    """A failure, and what the rules have made of it so far."""

    assessment: Assessment
    status: Status
    weight: Weight = Weight.FIRST_HAND
    is_death: bool = False
    # The deliberate stops that it may be a mere effect of.
    stops_before: list[Failure] = field(default_factory=list)
    # For a record from outside the log, what ties it to the run.
    tie: Tie | None = None

    @property
    def failure(self) -> Failure:
        return self.assessment.failure

    @property
    def order(self) -> int:
        return self.failure.first.order

    @property
    def is_diagnosed(self) -> bool:
        return self.assessment.link.is_diagnosed


class Judgement:
    """Starts with every error as a possible cause, and every wrapper or fallout as a symptom."""

    def __init__(
        self, run: Run, context: Context, is_question: bool, observations: Sequence[Observation]
    ) -> None:
        self.run, self.context, self.observations = run, context, observations
        # Someone asks about this text, so an error in it matters even if vLLM lived.
        self.is_question = is_question
        assessed = [assess(failure, run.source, context) for failure in with_true_phases(run.failures)]
        self.stops = [each.failure for each in assessed if each.role == "stop"]
        self.probes = [each for each in assessed if stack.is_environment_probe(each.link.frames)]
        self.suspects = [
            Suspect(each, "cause" if each.role == "cause" else "symptom")
            for each in assessed
            if each.role != "stop"
        ]
        for each in self.suspects:
            each.stops_before = [stop for stop in self.stops if stop.first.order < each.order]
        # Only errors that vLLM outlived are left, and they are what the text asks about.
        self.is_only_asked = False
        self.ties: list[Tie] = []
        self.after_stop_request: list[Suspect] = []

    def having(self, *statuses: Status) -> list[Suspect]:
        """In the order of the log."""
        return [each for each in self.suspects if each.status in statuses]

    @property
    def deaths(self) -> list[Suspect]:
        return [each for each in self.suspects if each.is_death and each.status in ("cause", "symptom")]

    @property
    def has_failed(self) -> bool:
        return bool(self.having("cause", "symptom"))

    @property
    def has_died(self) -> bool | None:
        """None where something failed, and the text does not show what became of vLLM."""
        if self.deaths:
            return True
        return None if self.has_failed and not self.is_only_asked else False

    def next_death(self, suspect: Suspect) -> Suspect | None:
        deaths = (each for each in self.suspects if each.is_death and each.status != "noise")
        return next((each for each in deaths if each.failure.last.order >= suspect.order), None)


Test = Callable[[Suspect, Judgement], object]
RunRule = Callable[[Judgement], None]


def sets_aside(status: Status) -> Callable[[Test], RunRule]:
    """Make a rule of a test: the causes and symptoms that pass it get this status. No death is survived."""

    def make(test: Test) -> RunRule:
        @wraps(test)
        def rule(judgement: Judgement) -> None:
            for each in judgement.having("cause", "symptom"):
                if not (each.is_death and status == "survived") and test(each, judgement):
                    each.status = status

        return rule

    return make


def weakens(weight: Weight) -> Callable[[Test], RunRule]:
    """Make a rule of a test: the causes that pass it count for no more than this."""

    def make(test: Test) -> RunRule:
        @wraps(test)
        def rule(judgement: Judgement) -> None:
            for each in judgement.having("cause"):
                if test(each, judgement):
                    each.weight = max(each.weight, weight)

        return rule

    return make


def clears_of_stop(test: Callable[[Suspect, Failure], object]) -> RunRule:
    """Make a rule of a test on a failure and an earlier stop: one that passes is no effect of that stop."""

    @wraps(test)
    def rule(judgement: Judgement) -> None:
        for each in judgement.suspects:
            each.stops_before = [stop for stop in each.stops_before if not test(each, stop)]

    return rule
