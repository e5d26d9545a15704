"""What the conditions above a `raise` in vLLM's source ask of the settings, by release.

In `checks.json`, a check's ways are written `GOAL & GOAL | GOAL || GOAL`. Any one way escapes the check, and
needs all its goals. Those after `||` are from outer conditions, and keep vLLM from making the check at all.
`inputs.json` has the same form, with keys of the model's files and fields of a request in place of settings.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from vllm_triage.knowledge.releases import Release, value_in
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import NamedTuple

# It ends the `file:function` before words that other checks have too.
PLACE_END = " @ "
_SHORTEST_UNPLACED = 28


class Goal(NamedTuple):
    """What one setting must be. An empty `setting` is a condition that no setting decides.

    The relations: `on`, `off`, `set` and `unset`; `in` and `not-in`, with a list; `<`, `<=`, `>`, `>=`,
    `multiple` and `divisor`, with a number where it is known; and `other`, where the condition reads it in
    some other way. In place of a list or number, `{"of": SETTING}` is that setting's value, and
    `{"after": WORDS}` is what follows those words in the message.
    """

    setting: str
    relation: str
    value: Any = None


class Way(NamedTuple):
    """One way to escape a check."""

    goals: tuple[Goal, ...]
    is_outer: bool


def ways_out(
    releases: Sequence[Release], message: str, module: str, function: str, source: str = "checks"
) -> list[Way]:
    return parse_ways(entry_for(releases, message, module, function, source) or "")


def entry_for(releases: Sequence[Release], message: str, module: str, function: str, source: str) -> Any:
    """By the newest of the releases that has such a check. `function` is empty where no frame shows it."""
    checks, said = table(source)["checks"], " ".join(message.split())

    def fits(key: str) -> bool:
        place, _, piece = key.partition(PLACE_END)
        if not piece:
            return key in said
        if function:
            return place == f"{module}:{function}" and piece in said
        return place.startswith(f"{module}:") and len(piece) >= _SHORTEST_UNPLACED and piece in said

    keys = sorted(filter(fits, checks), key=len, reverse=True)
    found = (value_in(release, checks[key]) for release in reversed(releases) for key in keys)
    return next(filter(None, found), None)


def parse_ways(text: str) -> list[Way]:
    inner, _, outer = text.partition(" || ")
    return [
        Way(tuple(map(_goal, way.split(" & "))), is_outer)
        for ways, is_outer in ((inner, False), (outer, True))
        for way in ways.split(" | ")
        if way
    ]


def twin(release: Release, flag: str) -> str | None:
    """The key of a JSON option that gives the same field as a flag."""
    key: str | None = value_in(release, table("checks")["twins"].get(flag, {}))
    return key


def _goal(text: str) -> Goal:
    if text == "?":
        return Goal("", text)
    setting, relation, *value = text.split(" ", 2)
    return Goal(setting, relation, *map(json.loads, value))
