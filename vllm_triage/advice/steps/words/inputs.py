"""What the condition above a `raise` asks of the model's files or of the request, by vLLM's source."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.knowledge.checks import Goal, Way, ways_out
from vllm_triage.knowledge.tables import table

_FILES = ("config", "generation_config")
_MOST_KEYS = 3
_IF_EDITED = "If you edited or converted it, restore the publisher's."
_STATES = {"on": "set", "set": "set", "off": "off", "unset": "left out"}
_BOUNDS = {"<": "under", "<=": "at most", ">": "over", ">=": "at least", "multiple": "a multiple of"}


def request_fields(case: Case, said: str) -> list[str]:
    """Those that the check reads. `said` is the server's message."""
    goals = (goal for way in _ways(case, said) for goal in way.goals)
    names = (goal.setting.partition(".") for goal in goals)
    return list(dict.fromkeys(field for holder, _, field in names if holder == "request"))


def model_keys(case: Case) -> set[str]:
    return {key for goal in _model_goals(case) for key in goal.setting.split(".")[1:]}


def shapes_weights(key: str) -> bool:
    return re.search(table("origins")["shaping_keys"], key.rpartition(".")[2]) is not None


def of_the_model(case: Case, rule: str) -> Iterator[Step]:
    """A step only where the source tells more than the message does: a key, its value or its file."""
    goals = _model_goals(case)
    if not goals or all(_is_told(goal, case.message) for goal in goals):
        return
    keys_given = (case.settings.given_key(goal.setting.rpartition(".")[2]) for goal in goals)
    if given := next(filter(None, keys_given), None):  # An option of the user's stands in for the file.
        yield case.step(f"Correct {case.settings.spelled(given)}: {{rule}}.", basis="test", rule=rule)
        return
    file = f"`{goals[0].setting.partition('.')[0]}.json`"
    if f"{goals[0].setting.split('.')[1]}.json" in case.message:
        return  # That key is filled from a file of its own.
    demands = [_demand(goal) for goal in goals]
    if all(demands):
        summary = f"Serve a checkpoint whose {file} has {' and '.join(demands)}. {_IF_EDITED}"
        yield case.step(summary, basis="test")
    elif case.phase != "loading-weights":  # There a key only sizes the tensor that is found wanting.
        keys = " or ".join(dict.fromkeys(map(_key, goals)))
        summary = f"Correct {keys} in the model's {file}, or restore the publisher's: {{rule}}."
        if all(shapes_weights(goal.setting) for goal in goals):
            summary = f"Serve a checkpoint with another {keys} in its {file}: {{rule}}. {_IF_EDITED}"
        yield case.step(summary, basis="test", rule=rule)


def named_key(case: Case) -> str | None:
    """The one key of `config.json` that the check reads and the message names, where an edit can help."""
    keys = {goal.setting.partition(".")[2] for goal in _model_goals(case) if _is_told(goal, case.message)}
    return keys.pop() if len(keys) == 1 and not any(map(shapes_weights, keys)) else None


def _ways(case: Case, said: str) -> list[Way]:
    return ways_out(case.failure.context.setup.version.candidates, said, *case.place, source="inputs")


def _model_goals(case: Case) -> tuple[Goal, ...]:
    """Of the first way that the model's files alone decide."""
    for way in _ways(case, case.message) if case.is_deliberate else ():
        files = {goal.setting.partition(".")[0] for goal in way.goals}
        if len(files) == 1 and files.pop() in _FILES and len(way.goals) <= _MOST_KEYS:
            return way.goals
    return ()


def _is_told(goal: Goal, message: str) -> bool:
    values = goal.value if goal.relation == "in" and isinstance(goal.value, list) else []
    words = (goal.setting.rpartition(".")[2], *map(str, values))
    return goal.setting.startswith("config.") and all(each in message for each in words)


def _key(goal: Goal) -> str:
    return f"`{goal.setting.partition('.')[2]}`"


def _demand(goal: Goal) -> str:
    """Empty where the source shows no plain value."""
    if goal.relation in _STATES:
        return f"{_key(goal)} {_STATES[goal.relation]}"
    if goal.relation == "in" and isinstance(goal.value, list):
        return f"{_key(goal)} set to {' or '.join(map(json.dumps, goal.value))}"
    if goal.relation in _BOUNDS and isinstance(goal.value, int | float):
        return f"{_key(goal)} {_BOUNDS[goal.relation]} {goal.value}"
    return ""
