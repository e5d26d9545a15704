"""Put what the starts have shown into a report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import NamedTuple

from vllm_triage.knowledge.tables import table
from vllm_triage.report import Change, Facts, Report
from vllm_triage.trials.preparation import Preparation
from vllm_triage.trials.result import Attempt, FixReport, LeftStep, Outline, StopReason, WeighedChange
from vllm_triage.trials.search.ledger import Ledger
from vllm_triage.trials.search.model import Move, Outcome, Plan
from vllm_triage.trials.search.strategy import Search
from vllm_triage.trials.variant import Variant


class Record(NamedTuple):
    """All that is known of one start."""

    attempt: Attempt
    variant: Variant
    outcome: Outcome
    report: Report | None
    left: Sequence[LeftStep]


def outline(prepared: Preparation, guesses: Sequence[Move], max_tries: int, has_probe: bool) -> FixReport:
    dropped = {name for move in guesses for name in move.names}
    names = (*prepared.base.options, *prepared.base.stated_variables)
    plan = Outline(
        corrections=prepared.changes(prepared.base),
        first_command=prepared.shown(prepared.base),
        suspects=tuple(tuple(change.name for change in move.changes) for move in guesses),
        kept=tuple(prepared.redactor.clean(name) for name in names if name not in dropped),
        test="your probe" if has_probe else "one small request",
        max_tries=max_tries,
    )
    return FixReport(
        cured=False,
        stopped_by="dry-run",
        failure=prepared.obstacle,
        left_to_you=tuple(prepared.left),
        plan=plan,
    )


def conclude(
    prepared: Preparation,
    ledger: Ledger,
    search: Search,
    records: Sequence[Record],
    reason: StopReason,
    notes: Sequence[str],
    logs: str | None,
) -> FixReport:
    plan = ledger.smallest_success()
    worked = None if plan is None else _record_of(ledger.outcomes[plan], records)
    subject = _record_of(search.furthest if plan is None else search.worked_around(), records)
    same = [each for each in records if subject and each.outcome.failure == subject.outcome.failure]
    smallest = min(same, key=lambda each: len(each.variant.settings), default=None)
    failure = subject.attempt.root_cause if subject else prepared.obstacle
    furthest = subject.attempt if subject and not worked else None
    reports = [each.report for each in (worked, subject) if each and each.report]
    facts = {
        name: value for each in reports for name, value in asdict(each.facts).items() if value is not None
    }
    return FixReport(
        cured=worked is not None,
        stopped_by=reason,
        changes=tuple(_weighed(worked, plan or (), prepared, search, records)) if worked else (),
        command=worked.attempt.command if worked else None,
        attempts=tuple(each.attempt for each in records),
        failure=failure,
        failing_command=smallest.attempt.command if smallest else None,
        furthest_command=furthest.command if furthest and furthest.changes else None,
        left_to_you=tuple(subject.left if subject else prepared.left),
        notes=(*notes, *_doubts(plan, ledger, search)),
        facts=replace(Facts(vllm_version=prepared.checked.vllm_version), **facts),
        logs=logs,
    )


def _record_of(outcome: Outcome | None, records: Sequence[Record]) -> Record | None:
    return next((each for each in records if each.outcome is outcome), None)


def _weighed(
    worked: Record, plan: Plan, prepared: Preparation, search: Search, records: Sequence[Record]
) -> Iterator[WeighedChange]:
    said: set[str | None] = set()
    for change in worked.attempt.changes:
        name = change.name.replace("--no-", "--", 1)
        move = next(
            (each for each in reversed(plan) if name in {n.partition(".")[0] for n in each.names}), None
        )
        if move is None:
            yield _correction(change, prepared)
            continue
        failed = _record_of(search.passed.get(move), records)
        cost = move.cost or _usual_cost(change)
        root = failed.attempt.root_cause if failed else None
        is_bug = root is not None and root.category in table("trials")["bugs"]
        yield WeighedChange(
            **asdict(change),
            basis="cure" if move.origin == "cure" and not is_bug else "workaround",
            cost=None if move.cost and cost in said else cost,
            failure=failed.attempt.summary if failed else None,
        )
        said.add(move.cost)


def _correction(change: Change, prepared: Preparation) -> WeighedChange:
    for finding in (*prepared.checked.problems, *prepared.checked.warnings):
        for fix in finding.fixes:
            if change in fix.changes:
                # A flag that vLLM no longer has is no loss.
                cost = fix.caveat or (_usual_cost(change) if change.action == "set" else None)
                return WeighedChange(**asdict(change), basis="cure", cost=cost, failure=finding.title)
    return WeighedChange(**asdict(change), basis="cure")


def _usual_cost(change: Change) -> str | None:
    costs: dict[str, str] = table("trials")["losses" if change.action == "remove" else "new_limits"]
    return costs.get(change.name, "vLLM's default applies instead." if change.action == "remove" else None)


def _doubts(plan: Plan | None, ledger: Ledger, search: Search) -> Iterator[str]:
    if plan is None:
        return
    if not search.is_reduced:
        yield "The search ended early, so fewer changes may do."
    avoided = (search.passed.get(move) for move in plan if move.origin != "cure")
    if search.is_flaky:
        yield (
            "The failure came only once, and an unrelated change worked as well, so it may have been chance. "
            "Start your own command again before you keep this one."
        )
    elif any(each and ledger.times_seen(each) == 1 for each in avoided):
        yield "The failure was seen only once, so a start that fails by chance would look the same."
