"""Steps from the conditions above the `raise`, which also judge the steps that its words suggest."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from vllm_triage.advice.edits import DROPPED
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.escapes import UNKNOWN, Escapes
from vllm_triage.advice.steps.words.losses import is_costly
from vllm_triage.advice.steps.words.phrases import phrase
from vllm_triage.advice.steps.words.sentence import Sentence, named_in
from vllm_triage.knowledge.checks import Goal, Way, ways_out
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple
from vllm_triage.redaction import is_secret_name
from vllm_triage.report import Basis

_DIRECTIONS = {
    "set": "Set {}, which vLLM's check needs.",
    "on": "Set {}, which vLLM's check needs.",
    "<": "Lower {}, which is over vLLM's limit.",
    ">": "Raise {}, which is under vLLM's limit.",
    "divisor": "Lower {} to a number that divides what the message names.",
    "multiple": "Set {} to a multiple of what the message names.",
    "not-in": "Give {} another value: vLLM refuses the one in use.",
    "off": "Go without {}, wherever it is set.",
    "unset": "Go without {}, wherever it is set.",
}
_BOUNDS = {
    "<": "less than",
    "<=": "at most",
    ">": "more than",
    ">=": "at least",
    "divisor": "a divisor of",
    "multiple": "a multiple of",
}


class _Rank(NamedTuple):
    """The lower, the sooner."""

    is_test: bool
    is_vague: bool
    is_unshown: bool
    is_costly: bool
    is_outer: bool


class _Offer(NamedTuple):
    rank: _Rank
    step: Step
    goal: Goal
    # The check reads the setting, and no more is known.
    is_loose: bool

    @property
    def is_cure(self) -> bool:
        return not (self.rank.is_test or self.rank.is_vague)


class Check:
    """The check in vLLM's source that raised a failure. It has no ways where the table lacks it."""

    def __init__(self, case: Case, sentences: Sequence[Sentence]) -> None:
        self._case, self._settings, self._escapes = case, case.settings, Escapes(case)
        self._opening = sentences[:1]
        self._named = named_in(sentences)
        self._ways = [
            way._replace(goals=tuple(map(self._escapes.localized, way.goals))) for way in _ways_of(case)
        ]
        self._inner = [way for way in self._ways if not way.is_outer]
        self._offers = sorted(filter(None, map(self._offer, self._ways)), key=lambda each: each.rank)

    def steps(self, stated: Sequence[Step]) -> tuple[list[Step], list[Step]]:
        """The cures, and the weaker leads. Beside what the message asks, only the sure and new are kept."""
        said = " ".join(each.rule.summary for each in stated if each.rule)
        kept = [
            each
            for each in self._offers
            if not (stated and (each.rank.is_unshown or each.is_loose))
            and (each.step.values["changes"] or self._settings.spelled(each.goal.setting) not in said)
        ]
        cures: list[Step] = []
        leads: list[Step] = []
        for each in kept:
            (cures if each.is_cure else leads).extend([*self._mending(each), each.step])
        return cures, leads

    def cheap_cure(self) -> list[Step]:
        """What is safe to set before the advice of a signature, which knows how to put a value right."""
        for offer in self._offers if len(self._inner) <= 1 else ():  # Of several, the signature is to choose.
            new = _new_value(offer.goal.setting, offer.step.values["changes"])
            gives_up = new is None and not offer.rank.is_outer and offer.goal.relation != "off"
            if offer.is_cure and not (
                new is UNKNOWN or gives_up or offer.rank.is_unshown or offer.rank.is_costly
            ):
                return [offer.step]
        return []

    def vetted(self, steps: Iterable[Step | None]) -> list[Step]:
        """Without those that leave the check failing, and with a value in place of `raise it`."""
        kept: list[Step] = []
        for step in filter(None, steps):
            edits = step.values.get("changes")
            if step.rule and not edits and not step.rule.steps:
                summary = f"{step.rule.summary} {step.values.get('said', '')}"
                kept += [each.step for each in self._offers if self._gives_value(each, summary)]
            if not edits or not (self._is_futile(edits) or self._tests_nothing(step)):
                kept.append(step)
        return kept

    def _tests_nothing(self, step: Step) -> bool:
        is_guess = step.rule and step.rule.basis == "test" and "quoted" not in step.values
        edits = step.values["changes"].items()
        return bool(is_guess) and all(new is None and self._settings.is_usual(name) for name, new in edits)

    def _mending(self, offer: _Offer) -> list[Step]:
        """A list that is refused is most often wrong in one entry, and the user wants the rest."""
        case, name = self._case, offer.goal.setting
        if not (offer.is_loose and offer.step.rule and isinstance(self._settings.given.get(name), list)):
            return []
        summary = f"Correct {self._settings.spelled(name)}: {{rule}}."
        return [
            case.step(summary, basis=offer.step.rule.basis or "test", about={name}, rule=each.text)
            for each in self._opening
        ]

    def _offer(self, way: Way) -> _Offer | None:
        goals, is_certain = self._unmet(way)
        changes = [self._escapes.change(goal) for goal in goals]
        new = {name: value for each in changes for name, value in (each or {}).items()}
        is_shown = all(goal.setting in self._settings.given for goal in goals)
        is_offered = bool(new) and all(f"'{value}'" in self._case.message for value in new.values())
        is_named = is_offered or all(map(self._is_named, goals))
        is_vague = is_loose = any(goal.relation == "other" for goal in goals)
        if any(map(_lowers_a_guard, goals)):
            return None
        # Another program's variable may be set by vLLM itself.
        is_foreign = way.is_outer and any(not goal.setting.startswith(("-", "VLLM_")) for goal in goals)
        if is_foreign and not (is_shown or is_named):
            return None
        if way.is_outer and not self._case.failure.context.setup.invocation and self._case.is_direct_call:
            return None  # No option led there.
        if not goals or (way.is_outer and not self._only_avoids(goals, new, is_shown)):
            return None
        if self._case.error.exception == "VLLMValidationError" and (way.is_outer or is_vague):
            return None  # The request is what to correct.
        is_sure = is_certain and self._is_pointed_at(way, goals, new, is_named)
        basis: Basis = "cure" if is_sure else "test"
        if None in changes or (is_vague and not is_shown):
            step = self._in_words(way, goals[0], basis) if len(goals) == 1 else None
            is_vague = True
        else:
            why = "which keeps vLLM from making this check" if way.is_outer else "which meets vLLM's check"
            why = "which vLLM was checking" if is_vague or not (is_sure or way.is_outer) else why
            step = self._case.change(new, f", {why}", basis)
            is_vague = is_vague and not is_sure
        costs_much = any(map(is_costly, new.items()))
        rank = _Rank(
            not is_sure, is_vague and not is_named, not (is_shown or is_named), costs_much, way.is_outer
        )
        return _Offer(rank, step, goals[0], is_loose) if step else None

    def _is_pointed_at(self, way: Way, goals: list[Goal], new: Mapping[str, Any], is_named: bool) -> bool:
        """Whether this is a way that was meant. Others escape the check, and may run into the next."""
        case, is_sole = self._case, self._inner == [way] and not self._case.is_diagnosed
        is_fault = case.error.exception == "AssertionError" and not case.is_refusal
        if is_fault and not all(_is_less(*each) for each in new.items()):
            return False  # Which side of a failed comparison is wrong, nothing says.
        if any(goal.relation == "other" for goal in goals):  # The default is likely to pass.
            return is_named or (is_sole and case.is_refusal and goals[0].setting in self._settings.given)
        flags = [goal for goal in goals if goal.setting[0] == "-" and self._settings.is_complete]
        chosen = [goal for goal in flags if goal.setting not in self._settings.given]
        if chosen and (way.is_outer or (chosen[0].relation[0] == "<" and not is_named)):
            return False  # vLLM chose the value, and may have had to.
        if way.is_outer:  # An error that is no refusal may have a cause that is worth finding.
            return is_named or (case.is_refusal and not (self._inner and any(map(is_costly, new.items()))))
        taken_up = {name: str(value).lower() for name, value in new.items() if not _is_less(name, value)}
        # Another role, or a zero, makes the server do something else, so the name alone is no ground.
        is_modest = is_named and not any(name.endswith("_role") or new[name] == 0 for name in taken_up)
        return is_sole or is_modest or all(value in case.message.lower() for value in taken_up.values())

    def _in_words(self, way: Way, goal: Goal, basis: Basis) -> Step | None:
        """Where only the user can choose the value, or the log does not show the option to edit."""
        case, spelled = self._case, self._settings.spelled(goal.setting)
        if goal.relation == "other":
            may_have_it = goal.setting[0] != "-" or not self._settings.is_complete
            is_suspect = may_have_it and (self._inner == [way] or self._is_named(goal))
            return (
                case.step(f"Correct {spelled}, which vLLM was checking.", basis=basis) if is_suspect else None
            )
        if goal.setting in table("option_effects")["capped"] and goal.relation[0] == ">":
            summary = f"Raise {spelled} if the model allows more"
            return case.step(f"{summary}{', or send less' * (case.phase == 'serving')}.", basis=basis)
        if goal.relation in _BOUNDS and goal.value is not None:
            return case.step(
                f"Set {spelled} to {_BOUNDS[goal.relation]} {{limit}}.", basis=basis, limit=goal.value
            )
        is_default = goal.relation == "not-in" and goal.setting not in self._settings.given
        if (is_default or goal.relation in ("off", "unset")) and self._settings.is_complete:
            return None
        order = _DIRECTIONS.get(goal.relation.rstrip("="))
        return case.step(order.format(spelled), basis=basis) if order else None

    def _is_named(self, goal: Goal) -> bool:
        """Whether the message names the setting, or quotes its value."""
        value = self._settings.given.get(goal.setting)
        is_quoted = isinstance(value, str) and len(value) > 2 and value in self._case.message
        return is_quoted or goal.setting in self._named

    def _unmet(self, way: Way) -> tuple[list[Goal], bool]:
        """The goals that are missed, of which there must be one, and whether it is certain which."""
        known = [goal for goal in way.goals if goal.setting]
        states = [(goal, self._escapes.is_met(goal, self._escapes.now(goal.setting))) for goal in known]
        if missed := [goal for goal, is_met in states if is_met is False]:
            return missed, True
        open_goals = [goal for goal, is_met in states if is_met is None]
        given = [goal for goal in open_goals if goal.setting in self._settings.given]
        if len(known) < len(way.goals):
            return given, False
        return given or open_goals, len(open_goals) == 1 or not self._settings.is_complete

    def _only_avoids(self, goals: list[Goal], new: Mapping[str, Any], is_shown: bool) -> bool:
        """An outer condition may be left by going without something, or by what the check itself is about."""
        if not new:
            return not self._settings.is_complete and goals[0].relation in ("off", "unset")
        inner = {goal.setting for way in self._inner for goal in way.goals}
        return all(_is_less(*each) for each in new.items()) or (is_shown and inner.issuperset(new))

    def _gives_value(self, offer: _Offer, summary: str) -> bool:
        has_value = _new_value(offer.goal.setting, offer.step.values["changes"]) not in (UNKNOWN, None)
        is_own = offer.is_cure and not offer.rank.is_outer
        return is_own and has_value and self._settings.spelled(offer.goal.setting).strip("`") in summary

    def _is_futile(self, edits: Mapping[str, Any]) -> bool:
        """Whether the edits complete no way, though they are about the check's settings or a namesake."""
        if not self._inner or any(self._outcome(way, edits) for way in self._ways):
            return False
        is_namesake = any(
            not self._case.surely_means(name) and name not in self._case.message for name in edits
        )
        return is_namesake or any(self._outcome(way, edits) is False for way in self._inner)

    def _outcome(self, way: Way, edits: Mapping[str, Any]) -> bool | None:
        """None where the edits have nothing to do with the way."""
        escapes, goals = self._escapes, [goal for goal in way.goals if goal.setting]
        new = {goal.setting: _new_value(goal.setting, edits) for goal in goals}
        if all(value is UNKNOWN for value in new.values()):
            return None
        if any(edits.get(name.partition(".")[0], ...) is None for name in new if "." in name):
            return True  # The whole option goes, and its checks with it.
        for goal in goals:
            value = escapes.now(goal.setting) if new[goal.setting] is UNKNOWN else new[goal.setting]
            if escapes.is_met(goal, escapes.unset(goal) if value is None else value) is False:
                return False
        return True


def _ways_of(case: Case) -> list[Way]:
    if not case.is_deliberate:
        return []
    return ways_out(case.failure.context.setup.version.candidates, case.message, *case.place)


def _lowers_a_guard(goal: Goal) -> bool:
    name = goal.setting
    is_guard = (
        is_secret_name(name) or name in table("readers")["protective"] or phrase("safeguards").search(name)
    )
    return bool(is_guard) and goal.relation not in ("on", "set", ">", ">=")


def _is_less(name: str, value: Any) -> bool:
    """Whether the change only goes without something."""
    if value is None or value is False or value in ("0", "NONE") or name == "--enforce-eager":
        return True
    return value == 0 if name[0] != "-" else value == 1 and name.endswith(("-parallel-size", "-count"))


def _new_value(name: str, edits: Mapping[str, Any]) -> Any:
    """What the edits make of a setting: None if they drop it, and UNKNOWN if they leave it alone."""
    value: Any = edits
    for key in [name] if name in edits else name.split("."):
        if not isinstance(value, Mapping) or key not in value:
            return UNKNOWN
        if (value := value[key]) is None or value is DROPPED:
            return None
    return value
