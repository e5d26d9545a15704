"""Get past one failure after another, and then give back every change that was not needed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from vllm_triage.trials.search.ledger import Ledger, OutOfTriesError
from vllm_triage.trials.search.model import Move, Outcome, Plan
from vllm_triage.trials.search.narrowing import Obstacle

Stop = Literal["works", "out-of-tries", "out-of-ideas", "beyond-options"]

_MOST_CURES = 3
# With fewer, trying them together saves no start.
_SWITCHES_AT_ONCE = 3


class Search:
    """`guesses` drop the user's options, the likeliest first. All that it learns outlasts an interruption."""

    def __init__(self, ledger: Ledger, guesses: Sequence[Move]) -> None:
        self._ledger, self._guesses = ledger, guesses
        # The failure that each move was seen to get past.
        self.passed: dict[Move, Outcome] = {}
        # The latest failure in the start that no move has caused.
        self.furthest: Outcome | None = None
        self.is_reduced = False
        # Whether a change that has nothing to do with the one found has worked as well.
        self.is_flaky = False
        self._is_blocked = False

    def run(self) -> Stop:
        try:
            if self._solve(Obstacle(self._ledger, ())):
                self._reduce()
                self.is_reduced = True
                self._control()
        except OutOfTriesError:
            return "out-of-tries" if self._ledger.smallest_success() is None else "works"
        return "works" if self.is_reduced else "beyond-options" if self._is_blocked else "out-of-ideas"

    def worked_around(self) -> Outcome | None:
        """The last failure that the best plan only avoids; or else the last that it cures."""
        moves = [move for move in self._ledger.smallest_success() or () if move in self.passed]
        moves.sort(key=lambda move: move.origin != "cure")
        return self.passed[moves[-1]] if moves else self.furthest

    def shrink(self, most_starts: int) -> None:
        """Bring that failure about with ever fewer options, for a report of the bug."""
        failure = self.worked_around()
        plan = next((plan for plan, outcome in self._ledger.outcomes.items() if outcome is failure), None)
        if plan is None or not self.is_reduced:
            return
        obstacle = Obstacle(self._ledger, plan)
        blamed = {
            name for move, passed in self.passed.items() if obstacle.stands(passed) for name in move.names
        }
        self._ledger.budget = min(self._ledger.budget, self._ledger.starts + most_starts)
        pending = [[move for move in self._unused(plan) if not (move.is_last_resort or move.names & blamed)]]
        with suppress(OutOfTriesError):
            while pending and (some := pending.pop(0)):
                smaller = (*plan, *some)
                if self._ledger.survives(obstacle.outcome, smaller) or obstacle.stands(
                    self._ledger.outcome(smaller)
                ):
                    plan = smaller
                elif half := len(some) // 2:
                    pending += [some[:half], some[half:]]

    def _solve(self, obstacle: Obstacle) -> bool:
        """Depth first: a way past that leads nowhere is given up for the next."""
        if obstacle.outcome.worked:
            return True
        # Another failure of the same stage may be the doing of a guess.
        is_cured = all(move.origin == "cure" for move in obstacle.plan[-1:])
        if self.furthest is None or obstacle.outcome.stage + is_cured > self.furthest.stage:
            self.furthest = obstacle.outcome
        for plan in self._ways_past(obstacle):
            if self._solve(Obstacle(self._ledger, plan, obstacle.met)):
                return True
            if self._is_blocked:
                return False
        # A switch may have led to a kernel that is not installed; the next one need not.
        is_own_doing = any(move.origin == "test" and not move.removals for move in obstacle.plan[-1:])
        self._is_blocked = obstacle.outcome.is_beyond_options and not is_own_doing
        return False

    def _ways_past(self, obstacle: Obstacle) -> Iterator[Plan]:
        setbacks: list[Plan] = []
        yield from self._cures(obstacle, setbacks)
        switches = [move for move in obstacle.outcome.advice if move.origin == "test"]
        for batch in _batches([move for move in switches if move not in obstacle.plan]):
            yield from self._narrowed(obstacle, batch, all_first=len(batch) >= _SWITCHES_AT_ONCE)
        yield from setbacks
        if not obstacle.outcome.is_beyond_options:
            yield from self._narrowed(obstacle, self._unused(obstacle.plan))

    def _cures(self, obstacle: Obstacle, setbacks: list[Plan]) -> Iterator[Plan]:
        """One that is not enough stays while the next is tried, since savings of memory add up."""
        plan, advice = obstacle.plan, obstacle.outcome.advice
        tried = set(plan)
        for _ in range(_MOST_CURES):
            move = next((each for each in advice if each.origin == "cure" and each not in tried), None)
            if move is None:
                return
            tried.add(move)
            outcome = self._ledger.outcome((*plan, move))
            if obstacle.is_passed(outcome):
                self.passed[move] = obstacle.outcome
                yield (*plan, move)
            elif obstacle.stands(outcome):
                plan, advice = (*plan, move), (*outcome.advice, *advice)
            elif outcome.failure not in obstacle.met and any(
                each.origin == "cure" for each in outcome.advice
            ):
                setbacks.append((*plan, move))  # The cure may only need a further one.

    def _narrowed(self, obstacle: Obstacle, moves: Sequence[Move], all_first: bool = False) -> Iterator[Plan]:
        for plan in obstacle.ways_past(moves, all_first):
            self.passed |= dict.fromkeys(plan[len(obstacle.plan) :], obstacle.outcome)
            yield plan

    def _unused(self, plan: Plan) -> list[Move]:
        touched = {name for move in plan for name in move.names}
        return [move for move in self._guesses if not move.names <= touched]

    def _reduce(self) -> None:
        plan = self._ledger.smallest_success() or ()
        for move in plan:
            rest = tuple(each for each in plan if each != move)
            if not self._is_proven(move, rest) and self._ledger.outcome(rest).worked:
                plan = rest
        for move in plan:
            for change in move.loose:
                less = replace(move, changes=tuple(each for each in move.changes if each != change))
                smaller = tuple(less if each == move else each for each in plan)
                if less.changes and self._ledger.outcome(smaller).worked:
                    self.passed |= {less: self.passed[move]} if move in self.passed else {}
                    plan, move = smaller, less
        for move in (each for each in plan if each.finer):
            obstacle = Obstacle(self._ledger, tuple(each for each in plan if each != move))
            finer = (each for each in obstacle.ways_past(move.finer) if self._ledger.outcome(each).worked)
            if not obstacle.outcome.worked and (found := next(finer, None)):
                self.passed |= dict.fromkeys(found[len(obstacle.plan) :], obstacle.outcome)
                plan = found

    def _is_proven(self, move: Move, rest: Plan) -> bool:
        """A later move may have made it needless, which matters unless it is a cure that loses nothing."""
        if move not in self.passed:
            return False
        if move.origin == "cure" and not move.removals:
            return True
        return any(
            outcome.failure == self.passed[move].failure and move not in tried and set(rest) <= set(tried)
            for tried, outcome in self._ledger.outcomes.items()
        )

    def _control(self) -> None:
        """Where every change has worked, the one failure may have been chance. Another change tells."""
        plan = self._ledger.smallest_success() or ()
        for move in plan:
            failure = self.passed.get(move)
            if move.origin == "guess" and failure and self._ledger.times_seen(failure) == 1:
                others = [each for each in self._unused(plan) if not each.is_last_resort]
                others = [each for each in others if not each.names & move.names][-1:]
                control = (*(each for each in plan if each != move), *others)
                self.is_flaky |= bool(others) and self._ledger.outcome(control).worked


def _batches(moves: Sequence[Move]) -> list[list[Move]]:
    """Two values for one setting can't be tried at once."""
    batches: list[list[Move]] = []
    for move in moves:
        fitting = (batch for batch in batches if not any(move.names & each.names for each in batch))
        if batch := next(fitting, None):
            batch.append(move)
        else:
            batches.append([move])
    return batches
