"""Random faults among 15 options, without any advice. `python -m tests.trials.simulation` prints the figures."""

import random
import statistics
from typing import NamedTuple

from vllm_triage.report import Change
from vllm_triage.trials.search.ledger import Ledger
from vllm_triage.trials.search.model import Move, Outcome
from vllm_triage.trials.search.strategy import Search

OPTIONS = [f"--option-{number}" for number in range(15)]
# Each gives the faults, in the order in which a start meets them: the options that bring one about, and its name.
KINDS = {
    "one option": lambda a, b, c: [({a}, "first")],
    "two options together": lambda a, b, c: [({a, b}, "first")],
    "three options together": lambda a, b, c: [({a, b, c}, "first")],
    "two faults": lambda a, b, c: [({a}, "first"), ({b}, "second")],
    "either of two options": lambda a, b, c: [({a}, "first"), ({b}, "first")],
}


class Result(NamedTuple):
    kind: str
    starts: int
    is_cured: bool
    is_smallest: bool


def drop(*names, **more):
    return Move(tuple(Change(action="remove", kind="option", name=name) for name in names), **more)


def names(plan):
    return {name for move in plan for name in move.names}


def simulate(seed, budget=12):
    generator = random.Random(seed)
    kind = generator.choice(list(KINDS))
    faults = KINDS[kind](*generator.sample(OPTIONS, 3))

    def outcome(dropped):
        failure = next((name for options, name in faults if not options & dropped), None)
        return Outcome(failure, stage=failure == "second")

    ledger = Ledger(lambda plan: outcome(names(plan)), lambda plan: frozenset(names(plan)), budget)
    Search(ledger, [drop(name) for name in OPTIONS]).run()
    plan = ledger.smallest_success()
    is_smallest = plan is not None and not any(outcome(names(plan) - {name}).worked for name in names(plan))
    return Result(kind, ledger.starts, plan is not None, is_smallest)


if __name__ == "__main__":
    everything = [simulate(seed) for seed in range(1000)]
    for kind in (*KINDS, "all"):
        results = [each for each in everything if kind in (each.kind, "all")]
        starts = [each.starts for each in results]
        print(
            f"{kind}: {len(results)} faults, median {statistics.median(starts)} starts, most {max(starts)}, "
            f"{sum(each.is_cured for each in results)} cured, {sum(each.is_smallest for each in results)} smallest"
        )
