"""The changes that take the user's settings along one of the ways out of a check."""

from __future__ import annotations

import re
from enum import Enum
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.limits import holds, nearest_for
from vllm_triage.knowledge.checks import Goal
from vllm_triage.knowledge.spelling import scalar
from vllm_triage.knowledge.tables import table

_NUMBER = lazy.pattern(r"\s?(-?\d{1,15}(?:\.\d{1,9})?)(?!\w)")
_LIST = lazy.pattern(r"\s?(?:\w*\()?[\[({](.{1,600}?)[\])}]")
_MEMBER = lazy.pattern(r"""['"]([\w.+-]+)['"]|(?<![\w.])(\d+)(?![\w.])|torch\.(\w+)""")
_MOST_ALIKE = 4


class Unknown(Enum):
    """The log does not show the value, or only the user can choose it."""

    VALUE = 0


UNKNOWN = Unknown.VALUE


class Escapes:
    """Goals, as they stand for one failure's command and message."""

    def __init__(self, case: Case) -> None:
        self._case, self._settings = case, case.settings
        self._message = " ".join(case.message.split())

    def localized(self, goal: Goal) -> Goal:
        """With the setting as the user gave it, and the number or list that the goal refers to."""
        value = goal.value
        if isinstance(value, dict):
            is_list = goal.relation in ("in", "not-in")
            found = (
                self._printed(value["after"], is_list)
                if "after" in value
                else self.now(self._settings.as_given(value["of"]))
            )
            value = (
                None if found is UNKNOWN else [found] if is_list and not isinstance(found, list) else found
            )
        is_bound = goal.relation not in ("in", "not-in")
        relation = goal.relation if is_bound or value else "other"
        return Goal(
            self._settings.as_given(goal.setting),
            relation,
            None if is_bound and not _is_number(value) else value,
        )

    def now(self, name: str) -> Any:
        """The setting's value. Where vLLM works out the default, it is not known."""
        settings, option = self._settings, name.partition(".")[0]
        if name == "--model":  # It is no option of a command, and its default is never the one in use.
            return self._case.failure.context.setup.values.get("model", UNKNOWN)
        if name in settings.given:
            return scalar(settings.given[name]) if name[0] != "-" else settings.given[name]
        is_at_default = settings.is_complete and (option == name or option in settings.given)
        default = settings.default(name) if is_at_default else None
        return UNKNOWN if default in (None, "auto") else default

    def unset(self, goal: Goal) -> Any:
        """The value that dropping the goal's setting leaves."""
        default = self._settings.default(goal.setting)
        if default is None and goal.relation in ("on", "set") and not self._settings.is_switch(goal.setting):
            return None
        return UNKNOWN if default in (None, "auto") or goal.relation == "unset" else default

    def is_met(self, goal: Goal, value: Any) -> bool | None:
        """By this value of the setting; None where that can't be told."""
        if value is UNKNOWN or goal.relation == "other":
            return None
        match goal.relation:
            case "on" | "off":
                return bool(value) == (goal.relation == "on")
            case "set" | "unset":
                return (value is not None and value is not False) == (goal.relation == "set")
            case "in" | "not-in":
                spelled = {plain_value(each) for each in goal.value}
                is_comparable = any(_is_number(each) == _is_number(value) for each in goal.value)
                return (plain_value(value) in spelled) == (goal.relation == "in") if is_comparable else None
        return (
            holds(value, goal.relation, goal.value) if _is_number(value) and _is_number(goal.value) else None
        )

    def change(self, goal: Goal) -> dict[str, Any] | None:
        """The new value, where None drops the setting; nothing where only the user can choose it."""
        name, settings = goal.setting, self._settings
        default, option = settings.default(name), name.partition(".")[0]
        if (
            option != name
            and option not in settings.given
            and settings.is_complete
            and option.endswith(("speculative-config", "transfer-config"))
        ):
            return None  # One key alone is no valid value of these.
        match goal.relation:
            case "on":
                is_empty = name in settings.given and not settings.given[name]
                return {name: True} if settings.is_switch(name) else self._dropped(name) if is_empty else None
            case "off" if settings.is_switch(name) and default is not False and not self._is_off_unset(name):
                return {name: False}
            case "off" if default:
                return {name: 0} if _is_number(default) else None
            case "off" | "unset":
                return self._dropped(name)
            case "not-in" if default is not None and self.is_met(goal, default) is False:
                return {name: 2} if name.endswith("-parallel-size") else None
            case "not-in" | "other":
                return self._dropped(name)
            case "in":
                return self._listed(goal, default)
            case "set":
                return None
        return self._bounded(goal, default)

    def _listed(self, goal: Goal, default: Any) -> dict[str, Any] | None:
        name, takes = goal.setting, self._settings.accepted(goal.setting)
        has_default = None in goal.value or "auto" in goal.value or default in goal.value
        is_method = name.endswith(".method")  # Another needs another draft, or a model that has its own.
        if is_method or (has_default and name in self._settings.given and not _is_number(default)):
            return self._dropped(name)
        choices = {plain_value(each): each for each in takes.choices} if takes else {}
        listed = (each for each in goal.value if each not in (None, "", "auto"))
        values = [each if _is_number(each) else choices.get(plain_value(each), each) for each in listed]
        values = [
            each
            for each in values
            if not takes or takes.is_open or not choices or plain_value(each) in choices
        ]
        asked = re.findall(r"\b[Uu]se ['`]?(\w+)", self._message)
        if offered := next((each for each in values if each in asked), None):
            return {name: offered}
        if _is_number(now := self.now(name)) and values and all(map(_is_number, values)):
            return {name: min(values, key=lambda each: (each > now, abs(each - now)))}
        if (
            len(values) > _MOST_ALIKE and default not in values
        ):  # Its first member is no better than the rest.
            return self._dropped(name) if name in self._settings.given else None
        return {name: default if default in values else values[0]} if values else None

    def _bounded(self, goal: Goal, default: Any) -> dict[str, Any] | None:
        name, now = goal.setting, self.now(goal.setting)
        if goal.value is None or (name in table("option_effects")["capped"] and goal.relation[0] == ">"):
            return None
        is_default_best = goal.relation[0] == ">" or (name.endswith("-parallel-size") and goal.value == 1)
        if is_default_best and name in self._settings.given and self.is_met(goal, default):
            return self._dropped(name)
        if goal.value == 0:  # The edge of a range is seldom a value that anyone wants.
            return self._dropped(name) if name in self._settings.given and "." not in name else None
        new = nearest_for(name, now if _is_number(now) else None, goal.relation, goal.value)
        return {name: new} if new and new > 0 else None

    def _dropped(self, name: str) -> dict[str, Any] | None:
        effects, (option, _, key) = table("option_effects"), name.partition(".")
        whole = option if key in effects["kind_keys"] or name in effects["required_keys"] else name
        return {whole: None} if self._settings.dropping(whole) else None

    def _is_off_unset(self, name: str) -> bool:
        """A flag that can't be negated is off without it, as is one that is a loss to drop."""
        is_loss = name in table("option_effects")["removal_costs"]
        return is_loss or (name[0] == "-" and "." not in name and not self._settings.is_negatable(name))

    def _printed(self, words: str, is_list: bool) -> Any:
        _, found, rest = self._message.partition(words.strip())
        if number := _NUMBER.match(rest):
            return scalar(number[1])
        members = _LIST.match(rest) if found and is_list else None
        return [scalar("".join(each)) for each in _MEMBER.findall(members[1])] if members else UNKNOWN


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def plain_value(value: Any) -> str:
    """One spelling for values that mean the same."""
    text = str(value).lower()
    return {"half": "float16", "float": "float32"}.get(text, text)
