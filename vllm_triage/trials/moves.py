"""Turn advice, and the user's own options, into moves that are safe to try."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, Literal, get_args

from vllm_triage.advice.fixes import Adviser
from vllm_triage.host.environment import relevant_variables
from vllm_triage.knowledge.releases import format_release
from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.facts.collection import StatedFacts, settle
from vllm_triage.parsing.facts.invocation import Invocation
from vllm_triage.redaction import Redactor
from vllm_triage.report import Change, Finding, Fix
from vllm_triage.signatures.model import FixRule, Phase
from vllm_triage.trials.result import LeftStep
from vllm_triage.trials.safety import matches, objection
from vllm_triage.trials.search.model import Move, Outcome, Plan
from vllm_triage.trials.variant import LostSecretError, Variant

_STAGES: tuple[str, ...] = get_args(Phase)


class Moves:
    """Plans are made to `base`, which is the `given` command with its certain corrections."""

    def __init__(self, given: Variant, base: Variant, redactor: Redactor) -> None:
        self._given, self._base, self._redactor = given, base, redactor

    def variant(self, plan: Plan) -> Variant | None:
        """None for one that may not be started."""
        variant = self._base
        try:
            for move in plan:
                variant = variant.changed(move.changes)
        except LostSecretError:
            return None
        return None if objection(self._given, variant) else variant

    def guesses(self) -> list[Move]:
        """Each option and variable dropped, with those that need it. The likeliest culprits come first."""
        rules, base = table("trials"), self._base
        variables = relevant_variables(base.variables) | base.stated_variables
        invocation = Invocation("pasted", base.command.model, base.options, variables, is_server=True)
        facts = StatedFacts({"vllm_version": format_release(base.command.target.release)}, None, None)
        setup = settle([facts], [], invocation)
        adviser = Adviser(setup, setup.values, self._redactor)
        ranked = []
        for name in (*base.options, *variables):
            if matches([*rules["only_reveal"], *rules["never_guessed"]], name):
                continue
            fix = adviser.fix(FixRule(summary="Drop it.", remove=(name,)))
            rank = next((at for at, each in enumerate(rules["supports"], 1) if matches([each], name)), 0)
            if fix and self.variant((move := Move(fix.changes, "guess", fix.caveat, bool(rank)),)):
                is_inherited = name[0] != "-" and name not in base.stated_variables
                ranked.append((rank, is_inherited, len(move.changes), _refinable(move, base)))
        return [move for *_, move in sorted(ranked, key=lambda each: each[:-1])]

    def outcome(
        self, finding: Finding, phase: str | None, started: Variant
    ) -> tuple[Outcome, list[LeftStep]]:
        """A failure as the search sees it, and those of its fixes that are the user's to decide on."""
        moves, left = [], []
        for fix in finding.fixes:
            if not fix.changes or all(matches(table("trials")["only_reveal"], c.name) for c in fix.changes):
                continue
            if reason := self._objection(fix, finding, started):
                left.append(LeftStep(fix=replace(fix, command=None), reason=reason, failure=finding.title))
            else:
                origin: Literal["cure", "test"] = fix.basis or "test"
                move = Move(fix.changes, origin, fix.caveat, loose=tuple(_loose(fix)))
                moves.append(_refinable(move, started))
        # Where the only cure is a forbidden one, no other option is to blame.
        is_left = any(each.fix.basis == "cure" for each in left) and all(m.origin != "cure" for m in moves)
        is_left = is_left and finding.fixes[0].changes == left[0].fix.changes
        is_beyond = is_left or _is_beyond_options(finding)
        return Outcome(finding.fingerprint, stage_of(phase), tuple(moves), is_beyond), left

    def _objection(self, fix: Fix, finding: Finding, started: Variant) -> str | None:
        if finding.signature in table("trials")["beyond_options"]["missing_files"]:
            return "it gives up no option whose file is only missing"
        if fix.steps:
            return "it runs no steps"
        try:
            return objection(self._given, started.changed(fix.changes))
        except LostSecretError:
            return "the new value holds a secret"


def stage_of(phase: str | None) -> int:
    """Reading the configuration imports much, so all up to there is one stage."""
    return max(_STAGES.index(phase) if phase in _STAGES else 0, _STAGES.index("configuring"))


def _is_beyond_options(finding: Finding) -> bool:
    rules: Mapping[str, Any] = table("trials")["beyond_options"]
    if not finding.signature or finding.role != "cause":
        return finding.exception in rules["exceptions"]
    is_listed = matches([*rules["signatures"], *rules["missing_files"]], finding.signature)
    return is_listed or (
        finding.category in rules["categories"] and finding.signature not in rules["but_not"]
    )


def _refinable(move: Move, variant: Variant) -> Move:
    change, *others = move.changes
    value = variant.options.get(change.name)
    is_separable = change.action == "remove" and change.name in table("trials")["separable"]
    if others or not is_separable or not isinstance(value, dict) or len(value) < 2:
        return move
    keys = (replace(change, name=f"{change.name}.{key}") for key in value)
    return replace(move, finer=tuple(Move((key,), move.origin) for key in keys))


def _loose(fix: Fix) -> Iterator[Change]:
    effects = table("option_effects")
    bound = {
        name
        for section in ("needs", "tied")
        for option, others in effects[section].items()
        for name in (option, *others)
    }
    # Beside a new setting, a removal is mostly of the flag that it replaces.
    if all(change.action == "remove" for change in fix.changes):
        yield from (change for change in fix.changes if change.name not in bound)
