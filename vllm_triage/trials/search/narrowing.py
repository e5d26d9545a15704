"""Find, by halves, the few among many moves that get past one failure."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence

from vllm_triage.trials.search.ledger import Ledger
from vllm_triage.trials.search.model import Move, Outcome, Plan


class Obstacle:
    """The failure that `plan` ends in. `earlier` are those that the plan has got past."""

    def __init__(self, ledger: Ledger, plan: Plan, earlier: Collection[str | None] = ()) -> None:
        self._ledger, self.plan = ledger, plan
        self.outcome = ledger.outcome(plan)
        self.met = {*earlier, self.outcome.failure}

    def stands(self, outcome: Outcome) -> bool:
        return outcome.failure == self.outcome.failure

    def is_passed(self, outcome: Outcome) -> bool:
        """A failure that comes sooner says nothing of this one: the change itself has caused it."""
        return outcome.worked or (outcome.failure not in self.met and outcome.stage >= self.outcome.stage)

    def ways_past(self, moves: Sequence[Move], all_first: bool = False) -> Iterator[Plan]:
        """Plans that were seen to pass, with no more of the moves than they need.

        The likeliest moves come first. `all_first` is for moves of which none may help.
        """
        moves, set_aside = list(moves), []
        if all_first:
            self._ledger.outcome((*self.plan, *moves))
        while count := self._shortest_run(self.plan, moves, lambda outcome: not self.stands(outcome)):
            if found := self._fewest(moves[:count]):
                yield found
            else:
                set_aside.append(moves[count - 1])
            del moves[count - 1]
        # Each spoilt a start in company, which another move or mere chance may have done.
        for move in set_aside:
            if self.is_passed(self._ledger.outcome((*self.plan, move))):
                yield (*self.plan, move)

    def _is_surely_passed(self, outcome: Outcome) -> bool:
        return outcome.worked or (self.is_passed(outcome) and outcome.stage > self.outcome.stage)

    def _fewest(self, run: list[Move]) -> Plan | None:
        """The last of the run has made a difference; alone, or with some of the others."""
        seen = self._ledger.between(self.plan, (*self.plan, *run))
        if not any(map(self.is_passed, seen)):
            return None
        needed = [run.pop()]
        while not self.is_passed(self._ledger.outcome(plan := (*self.plan, *needed))):
            if not any(map(self._is_surely_passed, seen)):
                return None
            if not (count := self._shortest_run(plan, run, self.is_passed)):
                return None
            *run, last = run[:count]
            needed.append(last)
        return plan

    def _shortest_run(
        self, plan: Plan, moves: Sequence[Move], is_enough: Callable[[Outcome], bool]
    ) -> int | None:
        """How many of the first moves it takes; None if all of them are too few."""
        too_few, enough = 0, len(moves) + 1
        # What earlier starts have shown costs nothing.
        for count in range(1, enough):
            most = (*plan, *moves[:count])
            if any(map(self._is_surely_passed, self._ledger.between(plan, most))):
                enough = count
                break
            if self._ledger.survives(self.outcome, most):
                too_few = count
        likely = sum(not move.is_last_resort for move in moves)
        while enough - too_few > 1:
            count = (too_few + (min(enough, likely + 1) if too_few < likely else enough)) // 2
            if is_enough(self._ledger.outcome((*plan, *moves[:count]))):
                enough = count
            else:
                too_few = count
        return enough if enough <= len(moves) else None
