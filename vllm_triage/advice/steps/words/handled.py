"""The values that the code handles, by vLLM's source, where its refusal of a value lists none."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.choices import listing_in
from vllm_triage.knowledge.checks import entry_for
from vllm_triage.knowledge.nearest import nearest_value
from vllm_triage.lazy import NamedTuple

_MOST_VALUES = 16


class Handled(NamedTuple):
    """`variable` gave the refused value, if one did."""

    old: str
    values: list[str]
    variable: str | None

    @property
    def listed(self) -> str:
        return ", ".join(self.values)


def handled_values(case: Case, said: str) -> Handled | None:
    """`said` is vLLM's message."""
    releases = case.failure.context.setup.version.candidates
    if listing_in(said) or not (entry := entry_for(releases, said, *case.place, "choices")):
        return None
    shown = re.search(rf"{re.escape(entry['after'])}['\"`]?([\w./+-]{{0,80}}\w)", said)
    if not shown or len(entry["values"]) > _MOST_VALUES or shown[1] in entry["values"]:
        return None
    return Handled(shown[1], entry["values"], entry.get("variable"))


def in_a_setting(case: Case) -> Iterator[Step]:
    """The refused value is that of a variable, or of just one of the user's options."""
    if not (found := case.is_deliberate and handled_values(case, case.message)):
        return
    holders = [
        name
        for name, value in case.settings.given.items()
        if value == found.old and _may_be_meant(case, name)
    ]
    names = [found.variable] if found.variable else holders
    if len(names) != 1:
        return
    if meant := nearest_value(found.old, found.values):
        yield case.change({names[0]: meant}, ", the nearest value that vLLM handles")
    else:
        summary = (
            f"In place of `{{old}}` in {case.settings.spelled(names[0])}, give one of these: {{listed}}."
        )
        yield case.step(summary, old=found.old, listed=found.listed)


def _may_be_meant(case: Case, name: str) -> bool:
    """The message has the last word of its name, and no table has all of its values already."""
    takes, word = case.settings.accepted(name), re.split("[._-]", name)[-1]
    return not (takes and takes.choices) and word in re.split(r"[\W_]", case.message.lower())


def in_its_place(case: Case, old: str) -> tuple[str, dict[str, Any]]:
    """A sentence with the valid values, to end a step that says whose input `old` is; and what fills it."""
    if found := handled_values(case, case.message):
        return " vLLM handles these: {valid}.", {"valid": found.listed}
    listed = listing_in(case.message) if old else None
    return (" These are valid: {valid}.", {"valid": listed.shortened(old)}) if listed else ("", {})
