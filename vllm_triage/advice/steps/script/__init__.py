"""Steps for a slip in Python code: the failing call or attribute, held against vLLM's own classes."""

from __future__ import annotations

from vllm_triage.advice.steps.model import Situation, Step
from vllm_triage.advice.steps.script import arguments, imports, objects, parameters
from vllm_triage.advice.steps.script.slip import Slip

_MECHANISMS = (
    imports.misplaced_name,
    parameters.unknown_keyword,
    parameters.miscounted,
    objects.missing_attribute,
    objects.result_taken_for_its_value,
    objects.list_taken_for_its_item,
    objects.field_not_asked_for,
    arguments.mistyped_setting,
    arguments.mistyped_argument,
    arguments.refused_by_pydantic,
    arguments.unexplained,
)


def steps(situation: Situation) -> list[Step]:
    """One slip has one correction."""
    slip = Slip(situation.failure)
    found = (mechanism(slip) for mechanism in _MECHANISMS)
    return [step] if (step := next(filter(None, found), None)) else []
