"""Steps for a connector that does not agree with, or can't reach, the instance on its other side."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.phrases import compiled
from vllm_triage.advice.steps.words.sentence import Sentence, named_in
from vllm_triage.knowledge.tables import table

_QUOTED_SENTENCES = 2
_CONNECTORS = ("--kv-transfer-config", "--ec-transfer-config")


def with_the_peer(case: Case, sentences: Sequence[Sentence]) -> Iterator[Step]:
    """Either instance may be the one to change, so there is no command."""
    known = table("peers")
    if not sentences or not _is_a_connector_s(case):
        return
    rule = "; ".join(each.text for each in sentences[:_QUOTED_SENTENCES])
    topics = [row["same"] for row in known["topics"] if compiled(row["pattern"]).search(case.message)]
    same = ", ".join(topics) or known["otherwise"]
    if unreached := compiled(known["unreached"]).search(case.message):
        summary = "Check that the other instance is up, and that this one can reach it at `{address}`."
        yield case.step(summary, category="communication", address=unreached["address"])
    elif compiled(known["difference"]).search(case.message) and _is_about_the_peer(case):
        yield case.step(f"Start both instances with the same {same}: {{rule}}.", rule=rule)
    elif compiled(known["role"]).search(case.message):
        summary = (
            "Give the prefill instance the `kv_role` `kv_producer`, and the decode one `kv_consumer`: {rule}."
        )
        yield case.step(summary, rule=rule)
    elif compiled(known["blamed"]).search(case.message) or _is_of_the_meeting(case, sentences):
        yield case.step(f"Check that both instances have the same {same}: {{rule}}.", basis="test", rule=rule)


def _is_of_the_meeting(case: Case, sentences: Sequence[Sentence]) -> bool:
    """A message that names a setting says more than the place does."""
    return not named_in(sentences) and bool(re.search(table("peers")["meeting"], case.frames, re.MULTILINE))


def _is_about_the_peer(case: Case) -> bool:
    """By its words, or by the name of the function that raised."""
    said = f"{case.message} {case.place[1]}"
    return compiled(table("peers")["peer"]).search(said) is not None


def _is_a_connector_s(case: Case) -> bool:
    if case.frames:
        return case.is_deliberate and compiled(table("peers")["code"]).search(case.raised_in) is not None
    return case.is_from_vllm and any(each in case.settings.given for each in _CONNECTORS)
