"""Every start that was made, so that none is made twice and the budget holds."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from vllm_triage.trials.search.model import Outcome, Plan

# A plan that may not be started counts as one that fails before any other.
_NOT_STARTED = Outcome("not started", stage=-1)


class OutOfTriesError(Exception):
    """The budget is spent."""


class Ledger:
    """`identify` gives equal values for plans that lead to one command, and None for a forbidden one."""

    def __init__(
        self, start: Callable[[Plan], Outcome], identify: Callable[[Plan], Hashable | None], budget: int
    ) -> None:
        self._start, self._identify, self.budget = start, identify, budget
        self._by_command: dict[Hashable, Outcome] = {}
        self.outcomes: dict[Plan, Outcome] = {}

    @property
    def starts(self) -> int:
        return len(self._by_command)

    def outcome(self, plan: Plan) -> Outcome:
        """Starts it, unless that command has been started."""
        if (command := self._identify(plan)) is None:
            return _NOT_STARTED
        if command not in self._by_command:
            if self.starts >= self.budget:
                raise OutOfTriesError
            self._by_command[command] = self._start(plan)
        return self.outcomes.setdefault(plan, self._by_command[command])

    def times_seen(self, failure: Outcome) -> int:
        return sum(each.failure == failure.failure for each in self._by_command.values())

    def survives(self, failure: Outcome, plan: Plan) -> bool:
        """Whether it was seen with all these moves made, and perhaps more."""
        return any(
            outcome.failure == failure.failure and set(plan) <= set(tried)
            for tried, outcome in self.outcomes.items()
        )

    def between(self, least: Plan, most: Plan) -> list[Outcome]:
        """Of the plans that had all of `least`, and nothing beyond `most`."""
        return [outcome for tried, outcome in self.outcomes.items() if set(least) <= set(tried) <= set(most)]

    def smallest_success(self) -> Plan | None:
        """The one that loses the fewest options, and then changes the fewest."""
        return min(
            (plan for plan, outcome in self.outcomes.items() if outcome.worked),
            key=lambda plan: (sum(move.removals for move in plan), sum(len(move.changes) for move in plan)),
            default=None,
        )
