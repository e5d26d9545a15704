"""What the user loses by a step, and the order that follows from it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from vllm_triage.advice.edits import DROPPED
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.sentence import Sentence, named_in
from vllm_triage.knowledge.tables import table


def least_first(
    stated: Sequence[Step], inferred: Sequence[Step], sentences: Sequence[Sentence]
) -> list[Step]:
    """What the message states, then what was inferred. A check is met before it is waived."""
    steps = [
        *sorted(stated, key=costs_much),
        *sorted(inferred, key=lambda step: not _is_cure(step) or costs_much(step)),
    ]
    if stated and costs_much(steps[0]):  # Of two that clash, the message may order only the dearer to go.
        named = named_in(sentences)
        steps.sort(key=lambda step: not (_meets_the_check(step) and _is_about(step, named)))
    if any(map(_waives_a_check, steps)):
        steps.sort(key=lambda step: not _meets_the_check(step))
    return steps


def named_first(cures: list[Step], refused: Sequence[Step], sentences: Sequence[Sentence]) -> list[Step]:
    """The one setting that the message spells out is less to lose than a feature that leads to the check."""
    named = {each.name for sentence in sentences for each in sentence.mentions if not each.feature}
    if not cures or _is_about(cures[0], named) or not gives_up(cures[0].values["changes"]):
        return cures
    return [*(step for step in refused if _is_cure(step) and _is_about(step, named)), *cures]


def named_key_first(steps: list[Step], sentences: Sequence[Sentence]) -> list[Step]:
    """To drop a key that the message spells out goes before dropping its option, or another key of it."""
    named = {each.name for sentence in sentences for each in sentence.mentions if "." in each.name}
    edits = steps[0].values["changes"] if steps else {}
    if not _only_drops(edits) or _is_about(steps[0], named):
        return steps

    def is_narrower(step: Step) -> bool:
        return _is_about(step, named) and _is_cure(step) and set(step.values["changes"]) == set(edits)

    return sorted(steps, key=lambda step: not is_narrower(step))


def before_the_loss(keeping: list[Step], steps: list[Step]) -> list[Step]:
    """Another value goes first where the first step would drop the setting, or there is no step."""
    if not steps:
        return keeping
    dropped = {name for name, new in steps[0].values["changes"].items() if new is None}
    return [*(each for each in keeping if _is_about(each, dropped)), *steps]


def costs_much(step: Step) -> bool:
    return any(map(is_costly, step.values["changes"].items()))


def is_costly(change: tuple[str, Any]) -> bool:
    """Whether it gives up parallelism, a whole feature such as a connector, or the method of speculation."""
    name, value = change
    if name == "--speculative-config" and isinstance(value, dict):
        return "method" in value
    is_whole_feature = name.endswith(("-transfer-config", "--speculative-config", "--nnodes"))
    return value in (None, 1) and (is_whole_feature or name in table("option_effects")["removal_costs"])


def gives_up(edits: object) -> bool:
    """Whether the edits take anything out, or are none."""
    if isinstance(edits, dict):
        return not edits or any(map(gives_up, edits.values()))
    return edits is None or edits is DROPPED


def _is_about(step: Step, names: set[str]) -> bool:
    return not names.isdisjoint(step.values.get("about", ()))


def _only_drops(edits: object) -> bool:
    if isinstance(edits, dict):
        return bool(edits) and all(map(_only_drops, edits.values()))
    return gives_up(edits)


def _is_cure(step: Step) -> bool:
    return bool(step.rule and step.rule.basis == "cure")


def _waives_a_check(step: Step) -> bool:
    return any(name.startswith("VLLM_ALLOW_") and new for name, new in step.values["changes"].items())


def _meets_the_check(step: Step) -> bool:
    return _is_cure(step) and bool(step.values["changes"]) and not (_waives_a_check(step) or costs_much(step))
